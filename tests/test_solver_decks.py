"""The solver against decks whose answers come from other programs."""

import csv
from pathlib import Path

import pytest
from plain_search import replay

from pyramid.rules import Position
from pyramid.rules.scoring import score
from pyramid.solver import finish, search, search_best

DECKS = Path(__file__).resolve().parents[2] / "shared" / "decks"
pytestmark = pytest.mark.skipif(not DECKS.is_dir(), reason="../shared/decks is not there")


def known(name):
    with (DECKS / name).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert rows
    return [(Position.start(row["deck"].split(), row.get("mode", "classic")), row) for row in rows]


@pytest.mark.parametrize("name", ["public/classic.tsv", "refereed.tsv", "slow.tsv"])
def test_verdicts_agree_and_lines_win(name):
    for start, row in known(name):
        solution = finish(search(start))
        assert solution.verdict == row["verdict"], row
        assert replay(start, solution.moves).won == (row["verdict"] == "winnable"), row


def test_public_lines_win_in_the_engine():
    for start, row in known("public/classic.tsv"):
        assert replay(start, row["shortest_win"].split()).won == (row["verdict"] == "winnable"), row


def test_best_scores_agree():
    for start, row in known("best-scores.tsv"):
        best = finish(search_best(start))
        end = replay(start, best.moves)
        assert (best.proven, end.won, end.pass_number) == (True, True, int(row["passes"])), row
        assert best.score == score(end) == int(row["best_score"]), row
