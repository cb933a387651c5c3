"""The project's own shape: its public names, its catalogue and its examples."""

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


def test_the_public_names_stay():
    released = {"Position", "Solution", "numbered_deck", "score", "solve"}
    released |= {"IllegalMoveError", "InputError", "UnreadableMoveError", "Advice", "advise"}
    released |= {"BestLine", "WinningLine", "best_line", "read_position"}
    assert released <= set(pyramid.__all__)
    assert [getattr(pyramid, name).__name__ for name in pyramid.__all__] == pyramid.__all__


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
