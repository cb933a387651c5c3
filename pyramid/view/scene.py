"""All that a view is drawn from."""

from datetime import date
from typing import NamedTuple

from pyramid.play.activity import Activity
from pyramid.play.game import Game
from pyramid.record.book import Book
from pyramid.record.profile import fingerprint
from pyramid.rules import MODES, Mode
from pyramid.rules.cards import Deck


class Scene(NamedTuple):
    game: Game
    activity: Activity
    book: Book
    today: date = date.min
    new_day: bool = False
    standing_help: bool = False
    todays_deck: Deck | None = None
    steps_before: int | None = None

    @property
    def mode(self) -> Mode:
        """That of the table. A set position's rules are no choice of the player's."""
        return self.game.mode if self.game.whole else self.book.latest_mode()

    @property
    def help_spills_on(self) -> Mode | None:
        """The mode of another game that help on this one would mark."""
        game, book = self.game, self.book
        if not game.chosen or book.was_helped(game.deck):
            return None
        if self.todays_deck and fingerprint(self.todays_deck) == fingerprint(game.deck):
            return MODES["daily"]
        return next((other.mode for other in book.games_on(game.deck)), None)

    @property
    def standing_help_waits(self) -> bool:
        """Whether the light and the odds hold back, since they would mark a game unawares."""
        return not self.standing_help and bool(self.game.help_price or self.help_spills_on)
