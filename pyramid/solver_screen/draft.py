"""What the Solver screen holds, so that it outlives a reload and a switch of apps.

A *place* is an index into `cards`, which lie in the order of the deal: the layout's slots, the
waste from its bottom, then the stock from its top. Moves name places and not cards, since a card
without a suit has no lasting name.
"""

import re
from typing import NamedTuple, Required, TypedDict

from pyramid.record.fields import MALFORMED, Data, Fields, matching, typed, whole
from pyramid.record.store import Part
from pyramid.rules import mode_named
from pyramid.rules.cards import ORDERED_DECK
from pyramid.rules.goals import Challenge, goal_named

PLACES = len(ORDERED_DECK)
LAST_PASS = 9999
MOST_UNDOS = 100
_MOST_MOVES = 9999
_ENTRY = re.compile(r"(?:[A2-9TJQK][cdhs]?|--)?")
_MOVE = re.compile(r"draw|redeal|[0-9]{1,2}(?:\+[0-9]{1,2})?")
_GONE = re.compile("(?:[A2-9TJQK][0-4])?")
_PREMISES = ("mode", "goal", "waste", "pass", "moves", "origin")
# What is known of the line: nothing yet, or how its search ended.
PROOFS = ("", "proven", "unproven")
# Where the best value and a win exclude each other, the line that the player has asked for.
LINES = ("", "most", "win")
LARGEST_FIGURE = 9_999_999
VERDICTS = ("", "winnable", "unwinnable", "unknown")


# `do` names a change to the draft, and the rest are its details.
SolverRequest = TypedDict(
    "SolverRequest",
    {
        "do": Required[str],
        "place": int,
        "across": int,
        "down": int,
        "rank": str,
        "suit": str,
        "text": str,
        "topLast": bool,
        "anyway": bool,
        "answers": dict[str, str],
        "waste": int,
        "stock": int,
        "pass": int,
        "mode": str,
        "goal": str,
        "target": str,
        "total": str,
        "deals": str,
        "id": str,
        "count": int,
    },
    total=False,
)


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
    counted: bool = False  # the player has said how many cards the stock has
    challenge: Challenge = Challenge()
    line: str = ""
    other: int | None = None  # the value of the line that is not shown
    overview: bool = False  # the whole line is shown at once
    gone: str = ""  # a rank and how many of it had gone before the first move, if that was asked
    typed: tuple[str, ...] = ()  # the challenge's figures that were given since it was last played
    shelved: tuple[tuple[str, Challenge], ...] = ()  # other goals' unfinished challenges


class History(NamedTuple):
    """The draft, and those that Undo leads back to."""

    draft: Draft = Draft()
    # As they are stored, and read only by Undo. The last is whole, and to save space each of the
    # others has only the values in which it differs from the next.
    earlier: tuple[Data, ...] = ()

    def then(self, draft: Draft) -> "History":
        left, earlier = _dump_draft(self.draft), list(self.earlier[1 - MOST_UNDOS :])
        if earlier:
            earlier[-1] = {key: old for key, old in earlier[-1].items() if old != left.get(key)}
        return History(draft, (*earlier, left))

    def undone(self) -> "History":
        if not self.earlier:
            return self
        *earlier, last = self.earlier
        if earlier:
            earlier[-1] = last | earlier[-1]
        try:
            return History(_load_draft(Fields(last)), tuple(earlier))
        except MALFORMED:
            return History(self.draft)


def fitted(draft: Draft) -> Draft:
    """As it can be stored: a place for each slot, a blank for what is no card, and nothing that
    points past the last place."""
    size = mode_named(draft.mode).rules.layout.size
    cards = tuple(entry if _ENTRY.fullmatch(entry) else "" for entry in draft.cards[:PLACES])
    cards += ("",) * (size - len(cards))
    last = len(cards) - 1
    return draft._replace(
        cards=cards,
        waste=min(draft.waste, len(cards) - size),
        cursor=min(draft.cursor, last),
        latest=min(draft.latest, last),
        told=tuple(each for each in draft.told if each[1] <= last),
    )


def _load(_: str, data: Fields) -> History:
    earlier: tuple[Data, ...] = data.optional(
        "earlier", lambda value: tuple(typed(each, dict) for each in value), ()
    )
    history = History(_load_draft(data), earlier)
    try:  # older releases keep one draft for Undo, as `before`
        before = _load_draft(Fields(typed(data["before"], dict)))
    except MALFORMED:
        return history
    return history._replace(draft=before).then(history.draft)


def _load_draft(data: Fields) -> Draft:
    cards = tuple(typed(data["cards"], str).split(","))
    moves: tuple[str, ...] = data.optional("moves", _moves, ())
    origin = data.optional("origin", lambda value: whole(value, len(moves)), 0)

    def place(value: object) -> int:
        return whole(value, len(cards) - 1)

    def told(value: object) -> tuple[tuple[int, int], ...]:
        return tuple((whole(step, _MOST_MOVES), place(at)) for step, at in typed(value, list))

    draft = Draft(
        data.optional("mode", lambda value: mode_named(value).name, "classic"),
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
        data.optional("counted", lambda value: typed(value, bool), len(cards) < PLACES),
        data.optional("challenge", _challenge, Challenge()),
        data.optional("line", lambda value: matching(value, LINES), ""),
        data.optional("other", lambda value: whole(value, LARGEST_FIGURE), None),
        data.optional("overview", lambda value: typed(value, bool), False),
        data.optional("gone", _gone, ""),
        data.optional("typed", _figure_names, ()),
        data.optional("shelved", _shelved, ()),
    )
    read = _dump_draft(draft)
    if any(data.get(key) != read[key] for key in _PREMISES):  # the line is no longer its answer
        draft = draft._replace(moves=moves[:origin], step=origin, proof="", verdict="", other=None)
    return fitted(draft)


def _challenge(value: object) -> Challenge:
    target, total, deals = (whole(each, 2 * LARGEST_FIGURE) for each in typed(value, list))
    return Challenge(target, total, deals)


def _gone(value: object) -> str:
    if not _GONE.fullmatch(text := typed(value, str)):
        raise ValueError("not a rank and a count")
    return text


def _figure_names(value: object) -> tuple[str, ...]:
    return tuple(matching(name, Challenge._fields) for name in typed(value, list))


def _shelved(value: object) -> tuple[tuple[str, Challenge], ...]:
    return tuple((goal_named(goal).name, _challenge(each)) for goal, each in typed(value, list))


def _moves(value: object) -> tuple[str, ...]:
    moves = tuple(typed(value, str).split(",")) if value != "" else ()
    if len(moves) > _MOST_MOVES or not all(map(_MOVE.fullmatch, moves)):
        raise ValueError("not a list of moves")
    return moves


def _dump(history: History) -> Data:
    return _dump_draft(history.draft) | {"earlier": history.earlier, "before": None}


def _dump_draft(draft: Draft) -> Data:
    data: Data = draft._asdict()
    data["pass"] = data.pop("pass_number")
    data["challenge"] = list(draft.challenge)
    data["typed"] = list(draft.typed)
    data["shelved"] = [[goal, list(challenge)] for goal, challenge in draft.shelved]
    told = [list(each) for each in draft.told]
    return data | {"cards": ",".join(draft.cards), "moves": ",".join(draft.moves), "told": told}


SOLVER = Part("solver", _load, _dump, local=True)
