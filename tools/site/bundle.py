"""Has esbuild bundle the scripts and styles of web/."""

import json
import re
import tempfile
from pathlib import Path
from typing import NamedTuple

from tools.site.programs import run_node
from tools.site.project import Files, read_tree, write_tree

_PACKAGE = re.compile(r"node_modules/((?:@[^/]+/)?[^/]+)")


class Bundle(NamedTuple):
    files: Files
    chunks: list[str]  # those that main.js imports before it runs
    packages: list[str]  # the npm packages that went into it


def bundle(web: Files) -> Bundle:
    """Other files, such as pages and pictures, pass through."""
    code = {name: data for name, data in web.items() if name.endswith((".js", ".css"))}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        write_tree(folder, code)
        made = json.loads(run_node("bundle the page", "bundle.js", folder))
        files = {name: web[name] for name in web if name not in code} | read_tree(folder / "out")
    imported = {each["path"] for source in made["inputs"].values() for each in source["imports"]}
    imports = made["outputs"]["out/main.js"]["imports"]
    chunks = [Path(each["path"]).name for each in imports if each["kind"] == "import-statement"]
    return Bundle(
        # A sheet that another imports is shipped only as part of that one.
        {name: files[name] for name in files if not (name.endswith(".css") and name in imported)},
        chunks,
        sorted({found[1] for name in made["inputs"] if (found := _PACKAGE.match(name))}),
    )
