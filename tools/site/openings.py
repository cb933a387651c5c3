"""A first visit's deals, with the engine's answers to their first moves."""

from datetime import date
from pathlib import Path

from pyramid.app import HANDLERS, KINDS
from pyramid.deals import Deal, find_rated_deal
from pyramid.kinds.regular import RegularGame
from pyramid.record.fields import Data, compact_json
from pyramid.rules import MODES, Position
from pyramid.rules.cards import Card
from pyramid.solver import finish
from pyramid.table.activity import Playing
from pyramid.table.prepared import answer_in_place, packed, requests_for
from pyramid.table.session import Session
from pyramid.table.switching import FIRST_MODE
from pyramid.table.view import whole_view
from tools.site.project import Files, cached, write_tree

OPENINGS = 4
MOVES = 8


def opening_files(app: Files, sources: Files) -> Files:
    """Each deal's answers, and the page's script with the tables that it can paint at once."""

    def prepare(folder: Path) -> None:
        openings = [Opening(opening_deal(seed)) for seed in range(OPENINGS)]
        files = {f"openings/{each.number}.json": finish(packed(each.nodes)) for each in openings}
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
        for key, held, request in requests_for(game):
            game.began = game.began if reached[1] else None
            game.undone.clear()
            if answer := self._answer(held, request, here):
                answers[key] = answer
        self.nodes[here]["answers"] = answers
        return here

    def _answer(self, held: Card | None, request: Data, here: int) -> Data | None:
        """A move leads `to` a node, and its undoing `back`."""
        session = self._session
        session.enter(Playing())
        if answer := answer_in_place(session, _act, held, request):
            return answer
        events = session.events
        to = self._visit(here) if len(session.game.moves) <= MOVES else None
        session.enter(Playing())
        session.events = []
        _act(session, {"type": "undo"})
        undone = session.events
        if to is None:
            return None
        return {"events": events, "to": to, "undone": undone, "back": self._visit(here)}


def _act(session: Session, request: Data) -> None:
    HANDLERS[request["type"]](session, request)
