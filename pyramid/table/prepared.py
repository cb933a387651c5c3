"""Answers that are given ahead, for the page to look up until Python has started.

A node is a position's view, with the answer to each request that can be made there. A request's key
is its type and its card, after the card that is held if that changes the answer.
web/bridge/prepared.js looks them up.
"""

from collections.abc import Callable, Generator
from typing import Any

from pyramid.record.fields import Data, compact_json
from pyramid.rules import Position
from pyramid.rules.cards import KING, VALUE, Card
from pyramid.table.game import Game
from pyramid.table.session import Session
from pyramid.table.view import whole_view
from pyramid.table.view.advice import advice_view

Act = Callable[[Session, Data], object]


def next_move(visit: Callable[[], Session], act: Act) -> Generator[None, None, str]:
    """For a table as a visit finds it. Not every move can be undone, so each takes a new visit."""
    session = visit()
    if not session.live or session.game.finished:
        return ""
    answers: Data = {}
    nodes: list[Data] = [{"parent": None, "view": whole_view(session.scene), "answers": answers}]
    reached: dict[Position, int] = {}
    for key, held, request in requests_for(session.game):
        yield
        if answer := answer_in_place(session, act, held, request):
            answers[key] = answer
            continue
        # A result is announced once, and only when it is stored.
        if session.live and not session.game.finished:
            to = reached.setdefault(session.game.position, len(nodes))
            answers[key] = {"events": session.events, "to": to}
            if to == len(nodes):
                nodes.append({"parent": None, "view": whole_view(session.scene), "answers": {}})
        yield
        session = visit()
    return compact_json((yield from packed(nodes)))


def answer_in_place(session: Session, act: Act, held: Card | None, request: Data) -> Data | None:
    """The events, and the parts of the view that change. None if the request has made a move."""
    live, session.events = session.live, []
    assert live
    live.selected, live.message = held, None
    act(session, request)
    if session.live is not live:
        return None
    answer: Data = {"events": session.events}
    if session.events:
        answer["advice"] = advice_view(session.scene)
    if live.selected != held:
        answer["selected"] = live.selected
    if live.selected not in (held, None):
        answer["marks"] = whole_view(session.scene)["marks"]
    return answer


def requests_for(game: Game) -> list[tuple[str, Card | None, Data]]:
    """Each with its key, and the card that is held."""
    position = game.position
    in_reach = [card for card in (*position.laid, *position.waste[-1:]) if card]
    plain = ["draw", "putDown", "redo"] + ["undo"] * (not game.moves)
    asked: list[tuple[Card | None, str, Card]] = [(None, kind, "") for kind in plain]
    asked += [(None, kind, card) for kind in ("tap", "lift") for card in in_reach]
    # The many ways to drop a card wrongly are left out. It goes back, with no word of why.
    for held in position.movable():
        partners = [card for card in in_reach if VALUE[card] + VALUE[held] == KING]
        asked += [(held, "putDown", ""), (held, "drop", ""), (held, "tap", held)]
        asked += [(held, "tap", card) for card in partners]
        asked += [(held, "drop", card) for card in partners if card in position.movable()]
    return [
        (
            " ".join(filter(None, (held, kind, card))),
            held,
            {"type": kind, "card": held if kind == "drop" else card, "targets": card.split()},
        )
        for held, kind, card in asked
        if kind != "lift" or card in position.movable()
    ]


def packed(nodes: list[Data]) -> Generator[None, None, list[Any]]:
    """Each value once, with the numbers of its parts in their place. The last is the whole."""
    values: dict[str, tuple[int, Any]] = {}

    def number(value: Any) -> int:
        if isinstance(value, dict):
            value = {key: number(part) for key, part in value.items()}
        elif isinstance(value, list | tuple):
            value = [number(part) for part in value]
        return values.setdefault(repr(value), (len(values), value))[0]

    def without_inherited(node: Data) -> Data:
        own = node["answers"]
        theirs = {} if node["parent"] is None else nodes[node["parent"]]["answers"]
        differing = {key: own.get(key) for key in theirs | own if own.get(key) != theirs.get(key)}
        return node | {"answers": differing}

    whole = []
    for node in nodes:
        whole.append(number(without_inherited(node)))
        yield
    return [*(value for _, value in values.values()), whole]
