"""Percentiles and Markdown tables. This also runs inside Pyodide, which has no `statistics`."""

from collections.abc import Iterable


def percentile(values: Iterable[float], rank: float) -> float:
    """For a rank from 0 (the least value) to 100 (the greatest), between the two nearest values."""
    ordered = sorted(values)
    position = (len(ordered) - 1) * rank / 100
    below = int(position)
    above = min(below + 1, len(ordered) - 1)
    return ordered[below] + (ordered[above] - ordered[below]) * (position - below)


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_heading(*cells: object) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")
