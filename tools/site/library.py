"""The browser's Python library: only what Pyodide, micropip and the engine import, as bytecode."""

import ast
import codecs
import gzip
import importlib.util
import json
import re
from pathlib import Path

from tools.site.programs import guest_inputs, micropip_wheel, run_pyodide
from tools.site.project import Files, SiteError, cached, write_tree
from tools.site.wheel import pack_wheel


def trimmed_library(sources: Files) -> Path:
    """A folder with library.zip, and the same archive gzipped whole as library.bin."""
    wheel_name, wheel = pack_wheel("sample", "1", {"sample.py": b""})
    job = {
        "needs.json": json.dumps(engine_needs(sources) | {"wheel": wheel_name}).encode(),
        "micropip.whl": micropip_wheel().read_bytes(),
        wheel_name: wheel,
    }

    def trim(folder: Path) -> None:
        write_tree(folder, job)
        run_pyodide("trim Python's library", "trim_library.py", folder)
        # One stream packs tighter than a zip's separate entries, and the browser inflates it
        # natively. A name ending in .gz would make some hosts inflate it on the way.
        with gzip.GzipFile(folder / "library.bin", "wb", mtime=0) as packed:
            packed.write((folder / "library.zip").read_bytes())

    return cached("library", job | guest_inputs("trim_library.py"), trim)


def engine_needs(sources: Files) -> dict[str, list[str]]:
    """The outside modules that the sources import at any depth, and the codecs that they name."""
    modules: set[str] = set()
    encodings: set[str] = set()
    for name, source in sources.items():
        if not name.endswith(".py"):
            continue
        try:
            tree = ast.parse(source, name)
        except SyntaxError as error:
            raise SiteError(f"{name}, line {error.lineno}: {error.msg}") from None
        for node in ast.walk(tree):
            match node:
                case ast.Import(names=aliases):
                    modules.update(alias.name for alias in aliases)
                case ast.ImportFrom(module=str(module), names=aliases, level=0):
                    modules.add(module)
                    modules.update(f"{module}.{alias.name}" for alias in aliases)
                case ast.Constant(value=str(text)) if _is_codec(text):
                    encodings.add(text)
    outside = (module for module in modules if module.partition(".")[0] != "pyramid")
    return {"modules": sorted(filter(_is_module, outside)), "codecs": sorted(encodings)}


def _is_module(name: str) -> bool:
    """`from a import b` may name a module or any other object."""
    try:
        return "." not in name or importlib.util.find_spec(name) is not None
    except ModuleNotFoundError:
        return False


def _is_codec(text: str) -> bool:
    if not re.fullmatch(r"[A-Za-z][\w-]{2,20}", text):
        return False
    try:
        return codecs.lookup(text).name not in ("mbcs", "oem")  # those exist only on Windows
    except LookupError:
        return False
