"""The Journey: numbered levels, each played for its goal and up to three stars."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, Self

from pyramid.kinds.exercise import Exercise
from pyramid.record.book import FREE, Book
from pyramid.record.fields import Data, Fields, typed, whole
from pyramid.record.profile import Player
from pyramid.record.saves import SavedDeal
from pyramid.record.store import Part
from pyramid.rules import Move
from pyramid.rules.cards import Deck
from pyramid.solver.slices import reported
from pyramid.table.activity import Playback, Playing
from pyramid.table.buttons import Tiles, advice, main, opens, sends
from pyramid.table.game import Game
from pyramid.table.session import Late, Scene, Session
from pyramid.table.shapes import ALL_STARS, AdviceView, Choice, GoalView
from pyramid.text import InputError, Message, say

if TYPE_CHECKING:  # the levels and their coach are no part of start-up
    from pyramid.coach.hints import Hint
    from pyramid.coach.review import Review
    from pyramid.kinds.journey.levels import Level
    from pyramid.table.result import EndingView, Share

LAST_LEVEL = 9999
_SCREENS = "kinds.journey.screens"


def stars_in(book: Book) -> dict[int, int]:
    """By level."""
    return book.store.get(LEVELS) or {}


def note_stars(book: Book, number: int, stars: int) -> None:
    if stars > stars_in(book).get(number, 0):
        book.store.put(LEVELS, "", stars_in(book) | {number: stars})


def _merge_stars(ours: dict[int, int], theirs: dict[int, int]) -> dict[int, int]:
    return ours | {level: max(stars, ours.get(level, 0)) for level, stars in theirs.items()}


def _load_stars(_: str, data: Fields) -> dict[int, int]:
    def read(level: str, stars: object) -> tuple[int, int]:
        return whole(int(level), LAST_LEVEL, least=1), whole(stars, ALL_STARS)

    return dict(data.each(typed(data["stars"], dict).items(), read))


LEVELS = Part(
    "levels",
    _load_stars,
    lambda stars: {"stars": dict(sorted(stars.items()))},
    _merge_stars,
    damage="levels",
)


class LevelGame(Exercise):
    """A try at a level."""

    family, own_field = "journey", "level"
    parts = earnings = (LEVELS,)
    requests = {"journey": Late(_SCREENS, "journey"), "level": Late(_SCREENS, "play")}
    links = {"level": Late(_SCREENS, "follow")}
    helps = ("hint", "perfect", "review")
    new_game_opens = "journey"

    def __init__(self, game_id: int, deck: Deck, mode: str, level: Level) -> None:
        super().__init__(game_id, deck, mode)
        self.level, self.shows_all = level, not level.hidden

    @classmethod
    def at(cls, game_id: int, number: int | str) -> Self:
        level = _level_numbered(number)
        game = cls(game_id, level.deck, level.mode, level)
        game.begin_with(level.start)
        return game

    def next_try(self, game_id: int) -> Self:
        return self.at(game_id, self.level.number)

    @property
    def finished(self) -> bool:
        return self.given_up or self.position.status != "playing" or self.reached == ALL_STARS

    @property
    def won(self) -> bool:
        return self.stars > 0

    @property
    def can_undo(self) -> bool:
        """Even after a win, since another ending may earn more stars."""
        return self.given_up or len(self.turns) > 1

    @property
    def reached(self) -> int:
        """How many of the level's three targets."""
        return self.level.stars_for(self.position, self.own_moves)

    @property
    def stars(self) -> int:
        return min(self.reached, 1) if self.assisted else self.reached

    @property
    def save_name(self) -> str:
        return f"{self.family}:{self.level.number}"

    @classmethod
    def is_save_name(cls, name: str) -> bool:
        """Version 2 had one save for all levels, under the family's name."""
        number = name.partition(":")[2]
        is_number = number.isascii() and number.isdigit() and len(number) <= 4
        return name == cls.family or (is_number and int(number) > 0)

    def own_fields(self) -> Data:
        return {"level": self.level.number}

    @classmethod
    def from_save(cls, deal: SavedDeal, data: Fields) -> Self:
        return cls(*deal[:3], _level_numbered(whole(data["level"], LAST_LEVEL)))

    def save(self, book: Book, now: int) -> None:
        note_stars(book, self.level.number, self.stars)
        super().save(book, now)

    def leave(self, book: Book) -> None:
        if not self.under_way:
            book.saves.forget(self)

    @classmethod
    def steps(cls, book: Book) -> int:
        return sum(stars_in(book).values())

    @classmethod
    def upgrade(cls, book: Book) -> None:
        store, shelf = book.store, book.saves.shelves["game"]
        if older := store.get(shelf, cls.family):
            if not book.saves.get(older.save_name):
                store.put(shelf, older.save_name, older, store.data(shelf.key(cls.family)))
            store.put(shelf, cls.family, None)

    def is_overtaken(self, book: Book, own: Book) -> bool:
        number = self.level.number
        return stars_in(book).get(number, 0) > stars_in(own).get(number, 0)

    @classmethod
    def deal_now(cls, session: Session, name: str) -> Game | None:
        if name == cls.family:
            return next(iter(session.book.games(cls.family)), None)
        with suppress(InputError):  # a later release may have more levels
            return cls.at(session.new_id(), name.partition(":")[2])
        return None

    def advance(self, session: Session) -> None:
        activity = session.activity
        if isinstance(activity, Playing) and self.finished:
            self.finding(session)
        elif isinstance(activity, Playback) and activity.purpose == "perfect":
            from pyramid.coach.reasons import Reason

            activity.closing = Reason(say("level.solved", goal=self.goal["text"]))

    def finding(self, session: Session) -> Message | None:
        """The one sentence for its result."""
        from pyramid.kinds.journey.coach import find_idea

        level = self.level
        if self.reached == ALL_STARS:
            idea = None
            if not (level.hidden or level.tutorial):
                idea = session.jobs.want(("idea", level), lambda: reported(find_idea(level))).value
            return idea or (say("finding.levelBest") if level.best else None)
        if (review := self.review(session)) is None:
            return say("finding.searching")
        if (blame := review.finding.blame) == "unknown":
            return say("finding.unknown")
        return say(f"level.finding.{blame or 'none'}", count=review.finding.stars)

    def find_hint(self) -> Generator[object, None, Hint]:
        from pyramid.kinds.journey.coach import find_level_hint

        return find_level_hint(self.level, self.sight(), self.position, self.own_moves)

    def solution(self, session: Session) -> Sequence[Move] | None:
        return self.level.moves

    def review(self, session: Session) -> Review | None:
        from pyramid.kinds.journey.coach import review_level

        positions, moves = tuple(self.positions), self.moves
        return session.jobs.want(
            ("review", self.id, positions),
            lambda: reported(review_level(self.level, positions, moves)),
        ).value

    def review_choices(self, playback: Playback) -> list[Choice]:
        return [sends("perfect", "solution")]

    def stake(self, book: Book) -> str | None:
        return FREE if self.level.tutorial else "level"

    @property
    def title(self) -> Message:
        return say("level.title", number=self.level.number)

    @property
    def tags(self) -> list[Message]:
        return [super().title, *super().tags]

    @property
    def goal(self) -> GoalView:
        goal, targets = self.level.goal, self.level.stars
        value = self.own_moves if goal.kind == "shortest" else goal.value(self.position, 0) or 0
        return {
            "text": self.level.aim(targets[-1]),
            "progress": say(f"level.progress.{goal.kind}", count=value),
            "stars": self.stars,
            "targets": list(targets),
            "figures": [],
            "choice": None,
        }

    def prompt(self, today: date) -> list[Message]:
        """A level's own sentence stays. A chapter's idea stands until the first move."""
        level = self.level
        if level.lesson:
            return [say(level.lesson)]
        if self.own_moves:
            return []
        idea = say(f"chapter.{level.place}.idea")
        return [idea, say("level.hidden")] if level.hidden else [idea]

    @classmethod
    def tiles(cls, scene: Scene) -> Tiles:
        from pyramid.kinds.journey.screens import journey_tile

        return {"exercises": [journey_tile(scene)]}

    def last_word(self, scene: Scene, live: Playing) -> AdviceView:
        from pyramid.kinds.journey.screens import way_on

        outcome = say("level.earned", count=self.stars) if self.stars else say("level.noStar")
        onward = way_on(self.level) if self.stars else sends("restart", "tryAgain")
        return advice([outcome], opens("ending", "result"), main(onward))

    def ending(self, session: Session) -> EndingView:
        from pyramid.kinds.journey.screens import ending

        return ending(session, self)

    @classmethod
    def invitation(cls, book: Book) -> Choice | None:
        return None if stars_in(book) else opens("journey", label="explore")

    @property
    def link(self) -> str:
        return f"level={self.level.number}"

    def share(self, book: Book, player: Player) -> Share:
        from pyramid.table.result import drawn, message

        number = self.level.number
        line = say("share.level", level=number, stars=drawn(stars_in(book).get(number, 0)))
        return message(player, "Level", [line], self.link)


def _level_numbered(number: int | str) -> Level:
    from pyramid.kinds.journey.levels import level_numbered

    return level_numbered(number)


KIND = LevelGame
