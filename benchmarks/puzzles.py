"""python -m benchmarks.puzzles: how long puzzles take in Chromium, and what their ratings mean."""

import argparse
from collections import Counter
from collections.abc import Iterable
from functools import reduce
from statistics import correlation, fmean

from benchmarks.browser import run_in_pyodide
from benchmarks.percentiles import percentile
from benchmarks.timing import table_row
from pyramid.deals.plain import PlainPlayer
from pyramid.puzzles import Puzzle, find_rated
from pyramid.puzzles.board import Board
from pyramid.puzzles.lookahead import Lookahead
from pyramid.rules import Position, cards_of
from pyramid.rules.shuffle import SplitMix64
from pyramid.solver import finish

RATINGS = range(600, 2401, 300)
PLAIN_GAMES = 100
# Each slice counts at its quickest over the runs, which leaves out what other programs took.
_IN_PYODIDE = """
from time import perf_counter
from pyramid import Position, numbered_deck, solve
from pyramid.puzzles import find_rated, refute

def timed(search, *arguments):
    runs = []
    for _ in range(RUNS):
        slices, times, ended = search(*arguments), [], None
        while not ended:
            start = perf_counter()
            try:
                next(slices)
            except StopIteration as stop:
                ended = stop
            times.append(1000 * (perf_counter() - start))
        runs.append(times)
    return ended.value, [min(times) for times in zip(*runs)]

def answers(position, moves):
    for played in moves:
        for move in position.removals():
            if move != played and (answer := timed(refute, position, move))[0]:
                yield answer[1]
        position = position.play(played)

found = {"Answer in a puzzle": [], "Answer in a whole game": []}
for rating in RATINGS:
    made = [timed(find_rated, rating, seed) for seed in range(COUNT)]
    found[f"Puzzle at {rating}"] = [times for _, times in made]
    for puzzle, _ in made[:8]:
        found["Answer in a puzzle"] += answers(puzzle.position(), puzzle.moves)
for number in range(1, 21):
    start = Position.start(numbered_deck(number), "classic" if number % 2 else "easy")
    found["Answer in a whole game"] += answers(start, solve(start).moves)
found
"""


def speed(count: int, runs: int) -> None:
    settings = f"RATINGS, COUNT, RUNS = {RATINGS}, {count}, {runs}"
    _heading(["ms", "Cases", "Median", "95th", "Worst", "Longest slice"])
    for name, cases in run_in_pyodide(settings + _IN_PYODIDE).value.items():
        times = [percentile(map(sum, cases), rank) for rank in (50, 95, 100)]
        print(table_row([name, len(cases), *map(round, [*times, max(map(max, cases))])]))


def depth(count: int) -> None:
    by_rating = {
        rating: [finish(find_rated(rating, seed)) for seed in range(count)] for rating in RATINGS
    }
    traits = {puzzle: _traits(puzzle) for puzzles in by_rating.values() for puzzle in puzzles}
    names = list(next(iter(traits.values())))
    _heading(["Rating", *names])
    for rating, puzzles in by_rating.items():
        means = (fmean(traits[puzzle][name] for puzzle in puzzles) for name in names)
        print(table_row([rating, *(f"{mean:.1f}" for mean in means)]))
    upper = [puzzle for puzzle in traits if puzzle.rating > 1350]
    ratings = [puzzle.rating for puzzle in upper]
    links = (correlation(ratings, [traits[puzzle][name] for puzzle in upper]) for name in names)
    print(table_row(["Correlation, from 1,500", *(f"{link:.2f}" for link in links)]))
    print(dict(Counter(puzzle.idea for puzzle in traits).most_common()))
    print(dict(Counter(puzzle.mode for puzzle in traits).most_common()))


def _traits(puzzle: Puzzle) -> dict[str, float]:
    start = puzzle.position()
    trapped = reduce(Position.play, [*puzzle.moves[: puzzle.key], puzzle.trap], start)
    board, player, generator = Board.of(trapped), PlainPlayer(start), SplitMix64(puzzle.number)
    return {
        "Cards": len(start.cards()),
        "Draws": sum(not cards_of(move) for move in puzzle.moves),
        "Trap's depth": Lookahead(board, 10**6).depths[board.shape.start],
        "Plain player wins, %": 100
        * fmean(player.play_out(generator)[0] for _ in range(PLAIN_GAMES)),
    }


def _heading(cells: Iterable[str]) -> None:
    cells = list(cells)
    print(table_row(cells), "|---" * len(cells) + "|", sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("speed", "depth"))
    parser.add_argument("--count", type=int, default=60, help="puzzles at each rating")
    parser.add_argument("--runs", type=int, default=1, help="more, on a busy machine")
    arguments = parser.parse_args()
    if arguments.what == "speed":
        speed(arguments.count, arguments.runs)
    else:
        depth(arguments.count)
