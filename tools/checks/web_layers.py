"""Holds web/ to its layers, and refuses circles of imports."""

import json
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from tools.site.programs import node_program, run
from tools.site.project import ROOT, SiteError

# Each imports only from itself and from those before it.
LAYERS = ("art", "base", "bridge", "table", "input", "dialogs", "main.js", "sw.js")
WITH_PACKAGES = "dialogs"  # the one layer that may use npm's, as it loads after the first paint

Graph = dict[str, list[str]]


def import_graph(web: Path) -> Graph:
    scripts = [path.relative_to(web).as_posix() for path in sorted(web.rglob("*.js"))]
    reader = Path(__file__).with_name("imports.js")
    printed = run("follow the imports", node_program("node"), reader, web.resolve(), *scripts)
    return dict(json.loads(printed))


def faults(graph: Graph) -> list[str]:
    tops = {name: name.partition("/")[0] for name in graph}
    depth = {name: LAYERS.index(top) for name, top in tops.items() if top in LAYERS}
    found = [f"{name} is in no layer." for name in graph if name not in depth]
    found += [
        f"{name} may not import {target}."
        for name in depth
        for target in graph[name]
        if (depth[target] > depth[name] if target in depth else tops[name] != WITH_PACKAGES)
    ]
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        found.append(f"A circle of imports: {' > '.join(reversed(error.args[1]))}.")
    return found


if __name__ == "__main__":
    try:
        sys.exit("\n".join(faults(import_graph(ROOT / "web"))) or None)
    except SiteError as error:
        sys.exit(str(error))
