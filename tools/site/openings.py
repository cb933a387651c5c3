"""A first visit's deals, with the engine's answers to their first moves.

The page looks these up until Python has started: see web/bridge/prepared.js. A request's key is
its type and its card, after the card that is held if that changes the answer.
"""

import json
from datetime import date
from pathlib import Path
from typing import Any

from pyramid.app import HANDLERS, KINDS
from pyramid.deals import Deal, find_rated_deal
from pyramid.kinds.regular import RegularGame
from pyramid.record.fields import Data, compact_json
from pyramid.rules import MODES, Position
from pyramid.rules.cards import KING, VALUE, Card
from pyramid.solver import finish
from pyramid.table.activity import Playing
from pyramid.table.game import Game
from pyramid.table.session import Session
from pyramid.table.shapes import GameEvent
from pyramid.table.switching import FIRST_MODE
from pyramid.table.view import whole_view
from pyramid.table.view.advice import advice_view
from tools.site.project import Files, cached, write_tree

OPENINGS = 4
MOVES = 8


def opening_files(app: Files, sources: Files) -> Files:
    """Each deal's answers, and the page's script with the tables that it can paint at once."""

    def prepare(folder: Path) -> None:
        openings = [Opening(opening_deal(seed)) for seed in range(OPENINGS)]
        files = {f"openings/{each.number}.json": packed(each.nodes) for each in openings}
        files["tables"] = [each.nodes[0]["view"] for each in openings]
        write_tree(folder, {name: compact_json(data).encode() for name, data in files.items()})

    folder = cached("openings", sources | {"": Path(__file__).read_bytes()}, prepare)
    script = b"self.OPENINGS=%s;" % (folder / "tables").read_bytes() + app["main.js"]
    answers = {f"openings/{file.name}": file.read_bytes() for file in folder.glob("openings/*")}
    return dict(sorted(answers.items())) | {"main.js": script}


def opening_deal(seed: int) -> Deal:
    return finish(find_rated_deal(MODES[FIRST_MODE], "gentle", seed))


class Opening:
    """A node for each position: its view, and the answer to each request that can be made there."""

    def __init__(self, deal: Deal) -> None:
        self.number = deal.number
        self.nodes: list[Data] = []
        self._numbers: dict[tuple[Position, bool], int] = {}
        self._session = Session(KINDS)
        self._session.today = date.max  # any will do, since a first visit has no record
        self._session.show(RegularGame.of(0, FIRST_MODE, deal))
        self._visit(parent=None)

    def _visit(self, parent: int | None) -> int:
        """The number of the node for the table as it stands."""
        game = self._session.game
        reached = game.position, bool(game.began)
        if reached in self._numbers:
            return self._numbers[reached]
        here = self._numbers[reached] = len(self.nodes)
        game.undone.clear()  # the page knows whether there is a move to redo
        answers: Data = {}
        self.nodes.append({"parent": parent, "view": whole_view(self._session.scene)})
        for key, held, request in _requests(game):
            game.began = game.began if reached[1] else None
            game.undone.clear()
            if answer := self._answer(held, request, here):
                answers[key] = answer
        self.nodes[here]["answers"] = answers
        return here

    def _answer(self, held: Card | None, request: Data, here: int) -> Data | None:
        """A move leads `to` a node, and its undoing `back`. Other requests change a few parts."""
        session, game = self._session, self._session.game
        live, made = Playing(), len(game.moves)
        live.selected = held
        session.enter(live)
        events = self._handle(request)
        if len(game.moves) == made:
            changes: Data = {"advice": advice_view(session.scene)} if events else {}
            if live.selected != held:
                changes["selected"] = live.selected
            if live.selected not in (held, None):
                changes["marks"] = whole_view(session.scene)["marks"]
            return {"events": events, **changes}
        to = self._visit(here) if made < MOVES else None
        session.enter(Playing())
        undone = self._handle({"type": "undo"})
        if to is None:
            return None
        return {"events": events, "to": to, "undone": undone, "back": self._visit(here)}

    def _handle(self, request: Data) -> list[GameEvent]:
        self._session.events = []
        HANDLERS[request["type"]](self._session, request)
        return self._session.events


def _requests(game: Game) -> list[tuple[str, Card | None, Data]]:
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


def packed(nodes: list[Data]) -> list[Any]:
    """Each value once, with the numbers of its parts in their place. The last is the whole."""
    numbers: dict[str, int] = {}

    def number(value: Any) -> int:
        if isinstance(value, dict):
            value = {key: number(part) for key, part in value.items()}
        elif isinstance(value, list | tuple):
            value = [number(part) for part in value]
        return numbers.setdefault(compact_json(value), len(numbers))

    def without_inherited(node: Data) -> Data:
        own = node["answers"]
        theirs = {} if node["parent"] is None else nodes[node["parent"]]["answers"]
        differing = {key: own.get(key) for key in theirs | own if own.get(key) != theirs.get(key)}
        return node | {"answers": differing}

    number([without_inherited(node) for node in nodes])
    return [json.loads(text) for text in numbers]
