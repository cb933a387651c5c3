"""The kinds of game beside a mode's own. Each says where it differs from `Game`."""

from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from pyramid.play.game import FREE, Game
from pyramid.rules import mode_named
from pyramid.rules.cards import Deck
from pyramid.rules.shuffle import numbered_deck, read_date
from pyramid.text import InputError, Message, say

if TYPE_CHECKING:  # the Journey is no part of start-up
    from pyramid.play.journey import Level

PRACTICE = "practice"
JOURNEY = "journey"
PUZZLE = "puzzle"
ALL_STARS = 3
_OWN = "own"


class DailyGame(Game):
    """A try at a date's deal."""

    new_game_opens = "play"

    def __init__(self, game_id: int, number: int, day: date) -> None:
        super().__init__(game_id, numbered_deck(number), "daily", number)
        self.day: date = day

    @property
    def slot(self) -> str:
        return daily_slot(self.day)

    @property
    def worth_keeping(self) -> bool:
        return bool(self.began) or self.assisted  # a glance at a date takes up no room

    @property
    def link(self) -> str:
        return f"mode=daily&date={self.day.isoformat()}"

    @property
    def shared_mode(self) -> str:
        return self.mode.name

    @property
    def help_price(self) -> str | None:
        return super().help_price and "daily"

    @property
    def name(self) -> Message:
        return say("name.daily", date=self.day.isoformat())

    @property
    def tags(self) -> list[Message]:
        return [say("about.date", date=self.day.isoformat()), *super().tags]

    def prompt(self, today: date) -> list[Message]:
        late = self.day < today and not self.began
        return [say("table.lateDaily")] if late else super().prompt(today)

    def next_try(self, game_id: int) -> Game:
        return DailyGame(game_id, self.number or 0, self.day).knowing(self)


class PracticeGame(Game):
    """A deal that the player chose, or a second go at a finished one."""

    counts = False
    chosen = True

    @classmethod
    def of(cls, game_id: int, mode: str, deal: int | Deck) -> "PracticeGame":
        if isinstance(deal, int):
            return cls(game_id, numbered_deck(deal), mode, deal)
        return cls(game_id, deal, mode)

    @classmethod
    def after(cls, game_id: int, game: Game) -> "PracticeGame":
        """The same deal from its start."""
        return cls(game_id, game.deck, game.mode.name, game.number).knowing(game)

    @property
    def slot(self) -> str:
        return PRACTICE

    @property
    def help_price(self) -> str | None:
        return None

    @property
    def name(self) -> Message:
        return say("name.practice", mode=self.mode.title)

    @property
    def tags(self) -> list[Message]:
        return [say("about.challenge" if self.challenge else "about.practice")]

    def prompt(self, today: date) -> list[Message]:
        if self.challenge:
            return [self.challenge.told("table.challenge", self.timed)]
        return [] if self.began else [say("table.practice")]


class Exercise(Game):
    """A try at a set position. Another try is free, and starts without the mark of any help."""

    counts = False
    whole = False

    @property
    def worth_keeping(self) -> bool:
        return self.under_way

    @property
    def timed(self) -> bool:
        return False

    @property
    def restarts_afresh(self) -> bool:
        return self.finished or self.assisted

    @property
    def name(self) -> Message:
        return self.title


class LevelGame(Exercise):
    """At a level of the Journey, played for the level's goal."""

    new_game_opens = "journey"

    def __init__(self, game_id: int, deck: Deck, mode: str, number: int | str) -> None:
        super().__init__(game_id, deck, mode)
        self.level: Level = _level_numbered(number)
        self.shows_all = not self.level.hidden

    @classmethod
    def start(cls, game_id: int, number: int | str) -> "LevelGame":
        level = _level_numbered(number)
        game = cls(game_id, level.deck, level.mode, number)
        game.begin_with(level.start)
        return game

    @property
    def slot(self) -> str:
        return level_slot(self.level.number)

    @property
    def link(self) -> str:
        return f"level={self.level.number}"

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
    def help_price(self) -> str | None:
        return super().help_price and (FREE if self.level.tutorial else "level")

    @property
    def title(self) -> Message:
        return say("level.title", number=self.level.number)

    @property
    def tags(self) -> list[Message]:
        return [super().title, *super().tags]

    def prompt(self, today: date) -> list[Message]:
        """A level's own sentence stays. A chapter's idea stands until the first move."""
        level = self.level
        if level.lesson:
            return [say(level.lesson)]
        if self.own_moves:
            return []
        idea = say(f"chapter.{level.place}.idea")
        return [idea, say("level.hidden")] if level.hidden else [idea]

    def next_try(self, game_id: int) -> Game:
        return LevelGame.start(game_id, self.level.number)


class PuzzleFacts(NamedTuple):
    number: int
    rating: int = 0  # none for a mistake of the player's own
    idea: int = 0  # its place in IDEAS
    day: date | None = None  # the date whose puzzle it is


class PuzzleGame(Exercise):
    """At a puzzle. A losing move is answered at once, which is help like any other."""

    new_game_opens = "puzzles"
    shows_all = True

    def __init__(self, game_id: int, deck: Deck, mode: str, puzzle: PuzzleFacts) -> None:
        super().__init__(game_id, deck, mode)
        self.puzzle = puzzle
        # In seconds since 1970: when it was opened, and the time under which its try is entered.
        self.opened = self.entered = 0

    @property
    def worth_keeping(self) -> bool:
        """Even before a move, so that the Solver can tell that it has these cards."""
        return not self.finished

    @property
    def slot(self) -> str:
        return f"{PUZZLE}:{'' if self.puzzle.rating else _OWN}{self.puzzle.number}"

    @property
    def link(self) -> str:
        return f"puzzle={self.puzzle.number}" if self.puzzle.rating else super().link

    @property
    def solved(self) -> bool:
        return self.won and not self.assisted

    @property
    def help_price(self) -> str | None:
        return super().help_price and "puzzle"

    @property
    def title(self) -> Message:
        return say("puzzle.title")

    @property
    def tags(self) -> list[Message]:
        _, rating, _, day = self.puzzle
        if day:
            return [say("about.date", date=day.isoformat())]
        return [say("about.rated", rating=rating) if rating else say("about.own")]

    def prompt(self, today: date) -> list[Message]:
        """The aim, and each rule that Easy does not have, so that none comes as a surprise."""
        rules = self.mode.rules
        lessons = {
            "open": rules.open_stock and rules.layout.size < len(self.deck),
            "draw3": rules.draw > 1,
            "overlap": rules.overlap,
            "reserve": rules.layout.size > rules.layout.pyramid_size,
        }
        aim = say("puzzle.clearAll" if rules.clear_all else "puzzle.clear")
        return [aim, *(say(f"puzzle.rule.{rule}") for rule, holds in lessons.items() if holds)]

    def next_try(self, game_id: int) -> Game:
        game = PuzzleGame(game_id, self.deck, self.mode.name, self.puzzle)
        game.begin_with(self.turns[0])
        return game


def _level_numbered(number: int | str) -> "Level":
    from pyramid.play.journey import level_numbered

    return level_numbered(number)


def daily_slot(day: date) -> str:
    return f"daily:{day.isoformat()}"


def level_slot(number: int) -> str:
    return f"{JOURNEY}:{number}"


def slot_date(slot: str) -> date | None:
    return read_date(slot.removeprefix("daily:")) if slot.startswith("daily:") else None


def slot_level(slot: str) -> int | None:
    family, _, number = slot.partition(":")
    is_number = number.isascii() and number.isdigit() and len(number) <= 4
    return int(number) if family == JOURNEY and is_number else None


def is_mode(slot: str) -> bool:
    """Whether it is the slot of a mode's own game."""
    try:
        return mode_named(slot).name == slot != "daily"
    except InputError:
        return False


def is_slot(text: str) -> bool:
    family, _, label = text.partition(":")
    if family == PUZZLE:
        return label.isascii() and label.removeprefix(_OWN).isdigit()
    try:
        return bool(text in (PRACTICE, JOURNEY) or slot_level(text) or slot_date(text)) or is_mode(
            text
        )
    except InputError:
        return False
