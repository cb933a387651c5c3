"""Someone at the Solver screen, through the page's requests."""

from functools import reduce

from player import Player, messages_in, words

from pyramid import Position
from pyramid.rules import cards_of, removal
from pyramid.solver_screen.draft import SOLVER


class User:
    def __init__(self, player=None, **choices):
        self.player = player or Player()
        self.do("view")
        for name, value in choices.items():
            self.do("rules" if name == "mode" else name, **{name: value})

    def do(self, action, **details):
        reply = self.player.send("solver", do=action, **details)
        self.refusal = reply.get("error") and words(reply["error"])
        if not self.refusal and action != "close":
            self.view = reply["answer"]
            assert all(map(words, messages_in(self.view)))
        return self.view

    def wait(self):
        while self.do("view")["outlook"] == "searching":
            while self.player.app.work() == "busy":
                pass
        return self.view

    def solve(self):
        self.do("solve")
        return self.wait()

    def type(self, ranks):
        for rank in ranks:
            self.do("rank", rank=rank[0])

    def reload(self):
        self.player.reload()
        return self.do("view")

    @property
    def said(self):
        return " ".join(map(words, self.view["sentences"]))

    @property
    def tiles(self):
        picture = self.view["picture"]
        laid = [card for row in picture["rows"] for card in row["cards"]]
        return laid + picture["waste"] + picture["stock"]

    @property
    def faces(self):
        return [tile["face"] for tile in self.tiles]

    @property
    def history(self):
        return self.player.app._session.store.get(SOLVER)

    @property
    def made(self):
        draft = self.history.draft
        return draft.moves[: draft.step]

    def pile(self, name):
        return [tile["face"] for tile in self.view["picture"][name]]

    def marked(self, mark):
        return [tile["place"] for tile in self.tiles if tile["mark"] == mark]

    def follow(self, deck, position):
        """Do on a real table what the step says, reading only its words and its marks."""
        (step,) = [step for step in self.view["steps"] if step["state"] == "now"]
        key, values = step["text"]
        moves = ["draw"] * values["count"] + ["redeal"] * key.endswith("redeal")
        if step["notes"]:
            moves.append(removal(*(deck[place] for place in self.marked("next"))))
            assert [note[1]["rank"] for note in step["notes"]] == [
                c[0] for c in cards_of(moves[-1])
            ]
        return reduce(Position.play, moves, position), len(moves)
