"""Expeditions: runs of Classic boards, open for points or dated with a target."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from datetime import date
from functools import lru_cache, reduce
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from pyramid.formats.packing import pack_moves, to_number, to_text, unpack_moves
from pyramid.kinds.expedition import record
from pyramid.kinds.expedition.routes import GRADES, MODE, Route, start_of
from pyramid.record.book import Book
from pyramid.record.fields import Data, Fields, matching, packed_text, typed, whole
from pyramid.record.profile import Player
from pyramid.record.saves import SavedDeal, read_glimpses
from pyramid.record.store import Store
from pyramid.rules import Move, Position
from pyramid.rules.goals import Challenge
from pyramid.rules.shuffle import LAST_DEAL, numbered_deck, read_date
from pyramid.table.activity import Playing
from pyramid.table.buttons import Tile, Tiles
from pyramid.table.game import Game
from pyramid.table.session import Late, Scene, Session
from pyramid.table.shapes import AdviceView, Choice, FigureGroup, GoalView
from pyramid.text import Message, say

if TYPE_CHECKING:
    from pyramid.coach.hints import Hint
    from pyramid.coach.review import Review
    from pyramid.record.handover import Lately
    from pyramid.table.result import EndingView, Share

OPEN, PRACTICE = "expedition:open", "expedition:practice"
MOST_POINTS = 10**9
_PLAY = "kinds.expedition.play"


class Leg(NamedTuple):
    """A board that has been left."""

    number: int
    packed: str  # its moves
    glimpses: tuple[tuple[int, int], ...]

    @property
    def moves(self) -> list[Move]:
        return unpack_moves(start_of(self.number), to_number(self.packed))


@lru_cache(maxsize=1024)  # a save is read again after each move in another tab
def end_of(leg: Leg) -> Position:
    return reduce(Position.play, leg.moves, start_of(leg.number))


class ExpeditionGame(Game):
    """The board on the table, with those before it. Its id lasts for the whole run."""

    family = own_field = "expedition"
    shelves = ("expedition",)
    parts = (record.DATED, record.RUNS, record.BESTS)
    earnings = parts
    requests = {"expedition": Late(_PLAY, "play"), "nextBoard": Late(_PLAY, "next_board")}
    links = dict.fromkeys(("expedition", "date&expedition"), Late(_PLAY, "follow"))
    whole = True
    helps = ("hint", "rewind", "review")
    new_game_opens = "play"

    practice = False
    to_beat: int | None = None  # a friend's points

    def __init__(self, game_id: int, route: Route, number: int, legs: Sequence[Leg] = ()) -> None:
        super().__init__(game_id, numbered_deck(number), MODE.name, number)
        self.route, self.legs = route, tuple(legs)
        self.before, self.cleared_before = route.start, 0  # as this board was dealt
        for end in map(end_of, legs):
            self.before = self.before.after(route.goal, end)
            self.cleared_before += end.won

    def on_board(self, number: int, legs: Sequence[Leg]) -> Self:
        """The same run, at the start of another of its boards."""
        game = type(self)(self.id, self.route, number, legs)
        game.began, game.elapsed, game.assisted = self.began, self.elapsed, self.assisted
        game.practice, game.to_beat = self.practice, self.to_beat
        return game

    def as_leg(self) -> Leg:
        packed = to_text(pack_moves(self.positions, self.moves))
        return Leg(self.number or 0, packed, tuple(self.glimpses))

    def board(self, index: int) -> Self:
        """One of its boards, as it was left."""
        if index == len(self.legs):
            return self
        leg = self.legs[index]
        game = self.on_board(leg.number, self.legs[:index])
        game.play_all(leg.moves)
        game.glimpses = list(leg.glimpses)
        return game

    @property
    def ends(self) -> list[Position]:
        """Each board as it was left, and this one as it stands."""
        return [*map(end_of, self.legs), self.position]

    @property
    def standing(self) -> Challenge:
        """With this board's part so far. Ending a run spends its last deal."""
        is_spent = self.given_up and self.before.deals == 1 and not self.position.won
        deals = self.before.deals - is_spent
        return self.before._replace(total=self.points(self.position), deals=deals)

    def points(self, position: Position) -> int:
        return self.before.after(self.route.goal, position).total

    @property
    def cleared(self) -> int:
        return self.cleared_before + self.position.won

    @property
    def won(self) -> bool:
        return self.points(self.position) >= self.before.target

    # Its save.

    @property
    def save_name(self) -> str:
        return PRACTICE if self.practice else name_of(self.route)

    @classmethod
    def is_save_name(cls, name: str) -> bool:
        return name in (OPEN, PRACTICE) or bool(route_named(name))

    def own_fields(self) -> Data:
        route = self.route
        which = [str(route.day), route.grade] if route.day else route.number
        return {
            "expedition": which,
            "legs": self.legs,
            "trial": self.practice,
            "beat": self.to_beat,
        }

    @classmethod
    def from_save(cls, deal: SavedDeal, data: Fields) -> Self:
        def read_leg(number: object, packed: object, glimpses: Any) -> Leg:
            return Leg(whole(number, LAST_DEAL), packed_text(packed), (*read_glimpses(glimpses),))

        if isinstance(which := data["expedition"], list):
            day, grade = which
            route = Route.dated(read_date(typed(day, str)), matching(grade, GRADES))
        else:
            route = Route(whole(which, LAST_DEAL, least=1))
        legs = [read_leg(*row) for row in typed(data["legs"], list)]
        game = cls(deal.id, route, typed(deal.number, int), legs)
        if not game.before.need:
            raise ValueError("played on after its end")
        game.practice = data.get("trial") is True
        game.to_beat = data.optional("beat", lambda points: whole(points, MOST_POINTS), None)
        return game

    def save(self, book: Book, now: int) -> None:
        if self.began and not self.practice:
            record.enter(book.store, self)
        book.saves.put(self)

    def leave(self, book: Book) -> None:
        is_spare = self.finished or not (self.began or self.assisted)
        if is_spare and self.save_name != OPEN:
            book.saves.forget(self)

    # Its record.

    @classmethod
    def steps(cls, book: Book) -> int:
        tally = record.tally(book.store)
        return tally.boards + sum(tally.met)

    def is_new_best(self, book: Book) -> bool:
        holders = [best.game for best in record.bests(book.store)]
        return self.finished and self.id in holders and record.tally(book.store).runs > 1

    @classmethod
    def figures(cls, book: Book) -> list[FigureGroup]:
        from pyramid.kinds.expedition.screens import figures

        return figures(book)

    @classmethod
    def met_on(cls, book: Book, day: date) -> list[bool]:
        return [record.outcome(book.store, day, grade) >= record.HELPED for grade in GRADES]

    @classmethod
    def copy_recent(cls, book: Book, copy: Store, lately: Lately) -> None:
        record.copy_since(book.store, copy, lately.day, [*book.saves.ended], lately.entries)

    def is_overtaken(self, book: Book, own: Book) -> bool:
        if not (day := self.route.day):
            return False
        here, there = (record.outcome(each.store, day, self.route.grade) for each in (book, own))
        return here >= record.HELPED and here > there

    def has_deal_of(self, other: Game) -> bool:
        return isinstance(other, ExpeditionGame) and self.route == other.route

    @property
    def history(self) -> list[str]:
        return [*(step for leg in self.legs for step in (*leg.moves, "next")), *self.moves]

    @property
    def summary(self) -> Message:
        from pyramid.kinds.expedition.view import summary

        return summary(self)

    # At the table.

    @classmethod
    def deal_now(cls, session: Session, name: str) -> Game | None:
        from pyramid.kinds.expedition.play import deal_now

        return deal_now(session, name)

    def new_game(self, session: Session) -> None:
        from pyramid.kinds.expedition.play import set_out

        if self.save_name == OPEN:
            set_out(session)
        else:
            super().new_game(session)

    def run_again(self, session: Session) -> None:
        from pyramid.kinds.expedition.play import begin

        begin(session, self.route, practice=not self.route.day, to_beat=self.to_beat)

    def after_move(self, session: Session) -> None:
        from pyramid.kinds.expedition.play import after_move

        after_move(session, self)

    def advance(self, session: Session) -> None:
        from pyramid.kinds.expedition.play import advance

        advance(session, self)

    # Help.

    def find_hint(self) -> Generator[object, None, Hint]:
        from pyramid.kinds.expedition.coach import find_target_hint

        return find_target_hint(self.route.goal, self.before.need, self.position, self.sight())

    def review(self, session: Session) -> Review | None:
        from pyramid.kinds.expedition.coach import fault_in

        fault = fault_in(session, self)
        return fault and fault.review

    def reviewed(self, session: Session) -> Game:
        from pyramid.kinds.expedition.coach import fault_in

        fault = fault_in(session, self)
        return fault.board if fault else self

    def stake(self, book: Book) -> str | None:
        return None if self.practice else "target" if self.route.day else "expedition"

    @property
    def marked_by_deck(self) -> bool:
        return not self.practice

    def help_marks_deck(self, whole_line: bool) -> bool:
        return self.practice

    def help_spills_on(self, scene: Scene) -> Message | None:
        real = scene.book.game(OPEN) if self.practice else None
        return (
            real.name if real and self.has_deal_of(real) and scene.book.help_price(real) else None
        )

    # How it is shown.

    @property
    def title(self) -> Message:
        return say("expedition.title")

    @property
    def name(self) -> Message:
        if day := self.route.day:
            return say(f"expedition.name.{self.route.grade}", date=str(day))
        return say("name.practice", mode=self.title) if self.practice else self.title

    @property
    def tags(self) -> list[Message]:
        if day := self.route.day:
            return [
                say(f"grade.{self.route.grade}"),
                *super().tags,
                say("about.date", date=str(day)),
            ]
        return [say("about.practice")] if self.practice else super().tags

    @property
    def timed(self) -> bool:
        return False

    @property
    def scoring(self) -> list[Message]:
        return [say("expedition.rule.deals"), say("expedition.rule.points")]

    @property
    def goal(self) -> GoalView:
        from pyramid.kinds.expedition.view import goal_view

        return goal_view(self)

    def prompt(self, today: date) -> list[Message]:
        from pyramid.kinds.expedition.view import prompt

        return prompt(self)

    def offer(self, scene: Scene) -> AdviceView | None:
        from pyramid.kinds.expedition.view import when_cleared

        return when_cleared(self) if self.position.won else scene.news

    def ways_on(self, back: list[Choice]) -> list[Choice]:
        from pyramid.kinds.expedition.view import onward

        return [onward(self), *back]

    @classmethod
    def tiles(cls, scene: Scene) -> Tiles:
        from pyramid.kinds.expedition.screens import open_tile, practice_tiles

        today = cls.tiles_for(scene, scene.today)
        return {"today": today, "exercises": [open_tile(scene)], "more": practice_tiles(scene)}

    @classmethod
    def tiles_for(cls, scene: Scene, day: date) -> list[Tile]:
        from pyramid.kinds.expedition.screens import dated_tile

        return [dated_tile(scene, Route.dated(day, grade)) for grade in GRADES]

    def last_word(self, scene: Scene, live: Playing) -> AdviceView:
        from pyramid.kinds.expedition.screens import last_word

        return last_word(scene, self)

    def ending(self, session: Session) -> EndingView:
        from pyramid.kinds.expedition.screens import ending

        return ending(session, self)

    @property
    def link(self) -> str:
        number, day, grade = self.route[:3]
        return f"expedition={grade}&date={day}" if day else f"expedition={number}"

    @property
    def own_link(self) -> str:
        return "expedition=open" if self.save_name == OPEN else self.link

    def share(self, book: Book, player: Player) -> Share:
        from pyramid.kinds.expedition.screens import share

        return share(self, player)


def name_of(route: Route) -> str:
    """The save of a run that counts."""
    return f"expedition:{route.day}:{route.grade}" if route.day else OPEN


def route_named(name: str) -> Route | None:
    """A dated one's, from the name of its save."""
    day, _, grade = name.partition(":")[2].partition(":")
    return Route.dated(read_date(day), grade) if grade in GRADES else None


KIND = ExpeditionGame
