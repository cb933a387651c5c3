"""Writes pyramid/puzzles/index.py. Run it as `python3 -m tools.puzzle_index`: it takes ten minutes.

It makes each aim's puzzles in turn, and lists the first of each idea.
"""

from itertools import pairwise
from multiprocessing import Pool

from pyramid.puzzles import IDEAS, find_puzzle
from pyramid.puzzles.finding import LISTED, number_at
from pyramid.puzzles.making import AIMS
from pyramid.solver import finish
from tools.site.project import PACKAGE

HEAD = '''"""Which puzzles have which idea. tools/puzzle_index.py writes this file.

By aim and idea: each one's place among the aim's numbers, counted on from the one before.
"""

INDEX: dict[int, dict[str, str]] = {
'''


def _gaps(places: list[int]) -> str:
    return " ".join(str(later - earlier) for earlier, later in pairwise([0, *places]))


def row(aim: int) -> str:
    places: dict[str, list[int]] = {idea: [] for idea in IDEAS}
    # The easiest are quick to make, and nearly all have one idea.
    for place in range(1500 if aim < 1200 else 500):
        places[finish(find_puzzle(number_at(aim, place))).idea].append(place)
    lines = (
        f'        "{idea}": "{_gaps(found[:LISTED])}",\n' for idea, found in places.items() if found
    )
    return f"    {aim}: {{\n{''.join(lines)}    }},\n"


if __name__ == "__main__":
    with Pool() as pool:
        rows = pool.map(row, AIMS, chunksize=1)
    (PACKAGE / "puzzles" / "index.py").write_text(
        f"{HEAD}{''.join(rows)}}}\n", "utf-8", newline="\n"
    )
