"""What a first visit shows before Python is up."""

import json
import sys
from pathlib import Path

from tools.site.programs import run
from tools.site.project import Files, cached, write_tree

_PRINT_OPENINGS = "import json, pyramid.app; print(json.dumps(pyramid.app.openings()))"


def openings(sources: Files) -> object:
    """The proven deals that a first visit shows before Python is up."""

    def prove(folder: Path) -> None:
        write_tree(folder, sources)
        command = [sys.executable, "-B", "-E", "-c", _PRINT_OPENINGS]
        printed = run("prepare the opening deals", *command, folder=folder)
        (folder / "openings.json").write_text(printed, encoding="utf-8")

    return json.loads((cached("openings", sources, prove) / "openings.json").read_bytes())
