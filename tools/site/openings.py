"""What a first visit shows before Python is up."""

import sys
from pathlib import Path

from tools.site.programs import run
from tools.site.project import Files, cached, write_tree

_PRINT_OPENINGS = "import json, pyramid.app; print(json.dumps(pyramid.app.openings()))"


def opening_files(app: Files, sources: Files) -> Files:
    """The page's script, with the proven deals that it can show."""

    def prove(folder: Path) -> None:
        write_tree(folder, sources)
        command = [sys.executable, "-B", "-E", "-c", _PRINT_OPENINGS]
        printed = run("prepare the opening deals", *command, folder=folder)
        (folder / "openings.json").write_text(printed, encoding="utf-8")

    views = (cached("openings", sources, prove) / "openings.json").read_bytes()
    return {"main.js": b"const OPENINGS=%s;" % views + app["main.js"]}
