"""The project's own shape: its layers, its public names, its catalogue and its examples."""

import ast
import doctest
import re
from pathlib import Path

import pytest

import pyramid
from pyramid.text import catalogue

ROOT = Path(__file__).parent.parent
MODULES = sorted((ROOT / "pyramid").rglob("*.py"))
SHIM = [
    path
    for path in sorted((ROOT / "web").rglob("*.js"))
    if path.parent.name != "art"  # drawings, full of coordinates
]
# A module may import from its own layer and those before it.
LAYERS = [
    {"text", "cards", "decoding"},
    {"rules", "scoring", "shuffle", "names", "packing", "deck_text"},
    {"solver"},
    {"game", "deals", "coach", "difficulty", "playback", "__init__"},
    {"share", "links", "record"},
    {"view"},
    {"app"},
    {"cli", "site", "__main__"},
]
OUTSIDE_WORLD = {"js", "pyodide", "time", "os", "pathlib", "random", "secrets", "socket"}


def layer(name):
    return next(index for index, names in enumerate(LAYERS) if name in names)


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_point_one_way_and_the_engine_keeps_to_itself():
    for path in MODULES:
        own = layer(path.relative_to(ROOT / "pyramid").parts[0].removesuffix(".py"))
        names = [name.split(".") for name in imports(path)]
        assert all(layer(name[1]) <= own for name in names if name[0] == "pyramid"), path
        if own < layer("cli"):
            assert not OUTSIDE_WORLD & {name[0] for name in names}, path
            assert not re.search(r"\.(now|today)\(", path.read_text(encoding="utf-8")), path


def test_the_public_names_stay():
    released = {"Position", "Solution", "numbered_deck", "score", "solve"}
    released |= {"IllegalMoveError", "InputError", "UnreadableMoveError"}
    assert released <= set(pyramid.__all__) <= set(dir(pyramid))


def test_the_shim_knows_no_thirteen():
    assert [path.name for path in SHIM if re.search(r"\b13\b", path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("files", "call"),
    [
        (MODULES, r'(?:say|Error)\(\s*"(\w+\.[\w.]+)"'),
        (SHIM, r'\b(?:t|aside|heading)\("([\w.]+)"[,)]'),
    ],
    ids=["python", "shim"],
)
def test_every_message_is_in_the_catalogue(files, call):
    used = {key for path in files for key in re.findall(call, path.read_text(encoding="utf-8"))}
    assert len(used) > 50
    assert used - catalogue().keys() == set()


def test_the_python_examples_run():
    page = "docs/python.md"
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    outcome = doctest.DocTestRunner().run(examples)
    assert (outcome.attempted > 0, outcome.failed) == (True, 0)
