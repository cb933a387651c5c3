"""Practice: a deal that the player chose, or a second go at a finished one. Nothing is counted."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, NamedTuple, Self

from pyramid.deals import find_daily
from pyramid.kinds.whole import WholeGame
from pyramid.record.book import Book
from pyramid.record.fields import LARGEST_SCORE, Data, Fields, typed, whole
from pyramid.record.marks import fingerprint
from pyramid.record.profile import Player
from pyramid.record.saves import SavedDeal
from pyramid.rules import MODES
from pyramid.rules.cards import Deck
from pyramid.rules.scoring import LONGEST_CLOCK
from pyramid.rules.shuffle import numbered_deck
from pyramid.table import switching
from pyramid.table.buttons import Tiles
from pyramid.table.coaching import verdict_of
from pyramid.table.session import Late, Scene, Session
from pyramid.table.shapes import AdviceView
from pyramid.text import Message, say
from pyramid.text.names import read_name

if TYPE_CHECKING:
    from pyramid.table.result import EndingView, Share

_SCREENS = "kinds.practice.screens"


class Rival(NamedTuple):
    """A friend's result on the same deal."""

    name: str
    score: int
    elapsed: int
    assisted: bool = False

    def told(self, key: str, timed: bool) -> Message:
        result = say(
            "challenge.timed" if timed else "challenge.score", score=self.score, time=self.elapsed
        )
        result = say("challenge.assisted", result=result) if self.assisted else result
        return say(key, name=self.name, result=result)


class PracticeGame(WholeGame):
    family = own_field = save_name = "practice"
    requests = {
        "deals": Late(_SCREENS, "rules_on_offer"),
        "chosen": Late(_SCREENS, "play_chosen"),
        "retry": Late(_SCREENS, "retry"),
    }
    links = {
        **dict.fromkeys(("deal", "deck"), Late(_SCREENS, "follow_deal")),
        "run": Late(_SCREENS, "follow_run"),
    }

    rival: Rival | None = None

    @classmethod
    def of(cls, game_id: int, mode: str, deal: int | Deck) -> Self:
        if isinstance(deal, int):
            return cls(game_id, numbered_deck(deal), mode, deal)
        return cls(game_id, deal, mode)

    @classmethod
    def after(cls, game_id: int, game: WholeGame) -> Self:
        """The same deal from its start."""
        again = cls(game_id, game.deck, game.mode.name, game.number).knowing(game)
        again.rival = game.rival if isinstance(game, PracticeGame) else None
        return again

    @classmethod
    def is_save_name(cls, name: str) -> bool:
        return name == cls.family

    def own_fields(self) -> Data:
        return super().own_fields() | {
            "practice": True,
            "challenge": self.rival and list(self.rival[:3]),
            "challengeAssisted": bool(self.rival and self.rival.assisted),
        }

    @classmethod
    def from_save(cls, deal: SavedDeal, data: Fields) -> Self:
        def read_rival(row: object) -> Rival:
            name, score, elapsed = typed(row, list)
            figures = whole(score, LARGEST_SCORE), whole(elapsed, LONGEST_CLOCK)
            return Rival(
                read_name(typed(name, str)), *figures, data.get("challengeAssisted") is True
            )

        game = cls(*deal).reading(data)
        game.rival = data.optional("challenge", read_rival, None)
        return game

    @classmethod
    def name_asked_for(cls, session: Session, request: switching.ModeRequest) -> str:
        return cls.family if session.book.game(cls.family) else switching.FIRST_MODE

    def start(self, session: Session) -> None:
        if old := session.book.game(self.save_name):
            switching.ask_before_replacing(session, "ask.newPractice", old)
        switching.start(session, self)

    def open(self, session: Session) -> None:
        """Carry on with the saved game if it is this deal, and any rival is the same too."""
        old = session.book.game(self.save_name)
        same_rival = isinstance(old, PracticeGame) and self.rival in (None, old.rival)
        if not (same_rival and switching.carries_on(session, self)):
            self.start(session)

    def new_game(self, session: Session) -> None:
        """Leaving practice must not cost the player a real game."""
        mode, book = self.mode.name, session.book
        if mode == "daily":
            session.emit("open", screen="play")
        elif (real := book.game(mode)) and real.under_way:
            switching.switch(session, mode)
            if session.live:
                session.live.message = say("table.backToGame")
        else:
            book.saves.kind_of(mode).deal(session, mode)

    def run_again(self, session: Session) -> None:
        self.after(session.new_id(), self).start(session)

    def advance(self, session: Session) -> None:
        """Say so if it cannot be won, unless that would mark another game."""
        today, live = session.today, session.live
        is_known = session.jobs.want(("daily", today), lambda: find_daily(today)).done
        may_tell = is_known and not (self.finished or self.help_spills_on(session.scene))
        if live and may_tell and verdict_of(session, self.positions[0]) == "unwinnable":
            live.hopeless = True
            session.note_help()
        super().advance(session)

    @property
    def proven(self) -> bool:
        return False

    def stake(self, book: Book) -> str | None:
        return None

    def help_marks_deck(self, whole_line: bool) -> bool:
        return True

    def help_spills_on(self, scene: Scene) -> Message | None:
        """Today's Daily is marked too, begun or not."""
        book, todays = scene.book, scene.jobs.found(("daily", scene.today))
        if book.marks.was_helped(self.deck):
            return None
        if todays and fingerprint(numbered_deck(todays)) == fingerprint(self.deck):
            return MODES["daily"].title
        others = book.saves.on_deck(self.deck)
        real = (each for each in others if each.marked_by_deck and book.help_price(each))
        return next((each.name for each in real), None)

    @property
    def name(self) -> Message:
        return say("name.practice", mode=self.mode.title)

    @property
    def tags(self) -> list[Message]:
        return [say("about.challenge" if self.rival else "about.practice")]

    def prompt(self, today: date) -> list[Message]:
        if self.rival:
            return [self.rival.told("table.challenge", self.timed)]
        return [] if self.began else [say("table.practice")]

    def offer(self, scene: Scene) -> AdviceView | None:
        return None if self.rival else scene.news

    @classmethod
    def tiles(cls, scene: Scene) -> Tiles:
        from pyramid.kinds.practice.screens import tiles

        return tiles(scene)

    def ending(self, session: Session) -> EndingView:
        from pyramid.kinds.practice.screens import ending

        return ending(session, self)

    def share(self, book: Book, player: Player) -> Share:
        from pyramid.kinds.whole.result import share_as_challenge

        return share_as_challenge(self, player)


KIND = PracticeGame
