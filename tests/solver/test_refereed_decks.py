"""The solver against whole decks whose answers come from other programs."""

import csv
from pathlib import Path

import pytest
from plain_search import replay

from pyramid.rules import Position
from pyramid.solver import finish, search

# Verdicts from two programs that share no code with the solver. The last rows are hard decks.
REFEREED = Path(__file__).parents[1] / "fixtures" / "verdicts.tsv"
PUBLIC = Path(__file__).resolve().parents[3] / "shared" / "decks" / "public" / "classic.tsv"


def known(path):
    with path.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert rows
    return [(Position.start(row["deck"].split(), row.get("mode", "classic")), row) for row in rows]


def check(start, row):
    solution = finish(search(start))
    assert solution.verdict == row["verdict"], row
    assert replay(start, solution.moves).won == (row["verdict"] == "winnable"), row


def test_refereed_verdicts_agree_and_lines_win():
    for start, row in known(REFEREED):
        check(start, row)


def test_triangle_and_pharaohs_agree_with_the_referee():
    for start, row in known(REFEREED.with_name("more-games.tsv")):
        check(start, row)


def test_a_nearly_sorted_deck_takes_few_slices():
    start, _ = known(REFEREED)[-1]
    assert sum(1 for _ in search(start)) < 1000  # the plan search alone takes over 10,000


@pytest.mark.skipif(not PUBLIC.exists(), reason="the public decks are not beside the project")
def test_public_verdicts_agree_and_their_lines_win():
    for start, row in known(PUBLIC)[::5]:
        check(start, row)
        assert replay(start, row["shortest_win"].split()).won == (row["verdict"] == "winnable"), row
