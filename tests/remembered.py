"""Searches that tests of the app repeat on the same few deals are worked out once in a process.

Each is played back slice by slice, so the app meets the same waits and the same reports.
"""

from importlib import import_module
from pkgutil import walk_packages

import pyramid

# One that was first imported during a test would keep its stand-in for good.
for _module in walk_packages(pyramid.__path__, "pyramid."):
    if not _module.name.endswith("__main__"):
        import_module(_module.name)

_FOUND = {}
# Where each is looked up, and what its answer follows from.
SEARCHES = {
    "pyramid.deals.search_verdict": lambda *given: given,
    "pyramid.deals.rate": lambda position: position,
    "pyramid.puzzles.finding.make": lambda number: number,
    "pyramid.solver.goals.search_goal": lambda *given, **named: (given, *named.items()),
    # Under draws of three a grade may run out of slices, so there the rest of its review counts.
    "pyramid.coach.review.find_grade": lambda weighing, move: (
        None if weighing.costly else (weighing.sight, move)
    ),
}


def _remembering(path, search, key_of):
    def again(*given, **named):
        if (key := key_of(*given, **named)) is None:
            return (yield from search(*given, **named))
        if (path, key) in _FOUND:
            reports, value = _FOUND[path, key]
            yield from reports
            return value
        reports, slices = [], search(*given, **named)
        try:
            while True:
                reports.append(next(slices))
                yield reports[-1]
        except StopIteration as end:
            _FOUND[path, key] = reports, end.value
            return end.value

    return again


def remember_searches(monkeypatch):
    for path, key_of in SEARCHES.items():
        module, _, name = path.rpartition(".")
        search = getattr(import_module(module), name)
        monkeypatch.setattr(path, _remembering(path, search, key_of))
