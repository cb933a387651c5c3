"""What the Solver screen holds, so that it outlives a reload and a switch of apps.

A *place* is an index into `cards`, which lie in the order of the deal: the layout's slots, the
waste from its bottom, then the stock from its top. Moves name places and not cards, since a card
without a suit has no lasting name.
"""

import re
from typing import NamedTuple

from pyramid.record.fields import Data, Fields, matching, typed, whole
from pyramid.record.store import Kind
from pyramid.rules import mode_named
from pyramid.rules.cards import ORDERED_DECK
from pyramid.rules.goals import goal_named

PLACES = len(ORDERED_DECK)
LAST_PASS = 9999
_MOST_MOVES = 9999
_ENTRY = re.compile(r"(?:[A2-9TJQK][cdhs]?|--)?")
_MOVE = re.compile(r"draw|redeal|[0-9]{1,2}(?:\+[0-9]{1,2})?")
_PREMISES = ("mode", "goal", "waste", "pass", "moves", "origin")
# What is known of the line: nothing yet, or how its search ended.
PROOFS = ("", "proven", "unproven")
VERDICTS = ("", "winnable", "unwinnable", "unknown")


class Draft(NamedTuple):
    mode: str = "classic"
    goal: str = "shortest"
    cards: tuple[str, ...] = ("",) * PLACES  # a card, a rank, `--`, or empty if not given
    waste: int = 0  # how many of the places are the waste's
    pass_number: int = 1
    cursor: int = 0  # the place that the next rank goes to
    latest: int = 0  # and the one that the next suit goes to
    solving: bool = False  # the answer is shown, and not the keypad for the cards
    moves: tuple[str, ...] = ()  # those that were played, then the answer's line
    origin: int = 0  # where the line begins
    step: int = 0  # how many moves are shown as made
    told: tuple[tuple[int, int], ...] = ()  # the step and place of each card that was asked for
    proof: str = ""
    verdict: str = ""  # at the origin
    before: "Draft | None" = None  # what the last sweeping change replaced


def _load(label: str, data: Fields) -> Draft:
    cards = _strings(data["cards"], _ENTRY, PLACES)
    moves: tuple[str, ...] = data.optional(
        "moves", lambda value: _strings(value, _MOVE, _MOST_MOVES), ()
    )
    origin = data.optional("origin", lambda value: whole(value, len(moves)), 0)

    def place(value: object) -> int:
        return whole(value, len(cards) - 1)

    def told(value: object) -> tuple[tuple[int, int], ...]:
        return tuple((whole(step, _MOST_MOVES), place(at)) for step, at in typed(value, list))

    def before(value: object) -> Draft:
        return _load(label, Fields(typed(value, dict) | {"before": None}))

    mode = data.optional("mode", lambda value: mode_named(value).name, "classic")
    draft = Draft(
        mode,
        data.optional("goal", lambda value: goal_named(typed(value, str)).name, "shortest"),
        cards,
        data.optional("waste", lambda value: whole(value, PLACES), 0),
        data.optional("pass", lambda value: whole(value, LAST_PASS, least=1), 1),
        data.optional("cursor", place, 0),
        data.optional("latest", place, 0),
        data.optional("solving", lambda value: typed(value, bool), False),
        moves,
        origin,
        data.optional("step", lambda value: whole(value, len(moves), least=origin), origin),
        data.optional("told", told, ()),
        data.optional("proof", lambda value: matching(value, PROOFS), ""),
        data.optional("verdict", lambda value: matching(value, VERDICTS), ""),
        data.optional("before", before, None),
    )
    read = _dump(draft)
    if any(data.get(key) != read[key] for key in _PREMISES):  # the line is no longer its answer
        draft = draft._replace(moves=moves[:origin], step=origin, proof="", verdict="")
    return fitted(draft)


def fitted(draft: Draft) -> Draft:
    """With a place for each of its layout's slots, and nothing that points past the last place."""
    size = mode_named(draft.mode).rules.layout.size
    cards = draft.cards + ("",) * (size - len(draft.cards))
    last = len(cards) - 1
    return draft._replace(
        cards=cards,
        waste=min(draft.waste, len(cards) - size),
        cursor=min(draft.cursor, last),
        latest=min(draft.latest, last),
        told=tuple(each for each in draft.told if each[1] <= last),
    )


def _strings(value: object, form: re.Pattern[str], most: int) -> tuple[str, ...]:
    parts = tuple(typed(value, str).split(",")) if value != "" else ()
    if len(parts) > most or not all(map(form.fullmatch, parts)):
        raise ValueError("not a list of the expected form")
    return parts


def _dump(draft: Draft) -> Data:
    data: Data = draft._asdict()
    data["pass"] = data.pop("pass_number")
    lists = {"cards": ",".join(draft.cards), "moves": ",".join(draft.moves)}
    return data | lists | {"before": draft.before and _dump(draft.before)}


SOLVER = Kind("solver", _load, _dump, local=True)
