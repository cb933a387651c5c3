"""The Daily: one deal for each date, which can be tried any number of times."""

from __future__ import annotations

from collections.abc import Generator
from datetime import date, timedelta
from functools import lru_cache
from typing import TYPE_CHECKING, Self

from pyramid.deals import Deal, find_daily, rated
from pyramid.formats.packing import to_number, unpack_moves
from pyramid.kinds.daily.friends import FRIENDS, friends_in
from pyramid.kinds.daily.record import Dailies
from pyramid.kinds.daily.storage import DAILY, TRIES
from pyramid.kinds.daily.tries import MODE, Run, Try
from pyramid.kinds.whole import WholeGame, best_game
from pyramid.record.book import Book
from pyramid.record.fields import Data, Fields, typed
from pyramid.record.profile import PLAYER, Player
from pyramid.record.ranks import month_of, trophy
from pyramid.record.results import Result, order
from pyramid.record.saves import SavedDeal
from pyramid.record.stats import Streaks
from pyramid.record.store import Store
from pyramid.rules import Position
from pyramid.rules.shuffle import numbered_deck, read_date
from pyramid.solver import finish
from pyramid.table import switching
from pyramid.table.activity import Playback
from pyramid.table.buttons import Tiles, advice, main, opens, sends
from pyramid.table.game import Game
from pyramid.table.jobs import Job
from pyramid.table.session import Late, Scene, Session
from pyramid.table.shapes import AdviceView, Choice
from pyramid.text import InputError, Message, say

if TYPE_CHECKING:
    from pyramid.record.handover import Lately
    from pyramid.table.result import EndingView, Share

FIRST_DAILY = date(2026, 1, 1)
_SCREENS, _SHARING = "kinds.daily.screens", "kinds.daily.sharing"


class DailyGame(WholeGame):
    """A try at a date's deal."""

    family, own_field = "daily", "date"
    # Once a date has a result its game is a `rerun`, as the first release would delete a `game`.
    shelves = ("rerun", "game")
    parts, earnings = (DAILY, TRIES, FRIENDS), (DAILY,)
    requests = {
        "calendar": Late(_SCREENS, "calendar"),
        "tryDaily": Late(_SCREENS, "try_again"),
        "watch": Late(_SHARING, "watch"),
        "removeFriend": Late(_SHARING, "remove_friend"),
    }
    links = {"date": Late(_SHARING, "follow_date")}
    counts = True
    new_game_opens = "play"

    def __init__(self, game_id: int, number: int, day: date) -> None:
        super().__init__(game_id, numbered_deck(number), MODE.name, number)
        self.day = day

    @classmethod
    def of(cls, game_id: int, deal: Deal, day: date) -> Self:
        game = cls(game_id, deal.number, day)
        game.difficulty = deal.difficulty
        return game

    @classmethod
    def of_run(cls, run: Run, number: int, day: date) -> Self:
        game = cls(day.toordinal(), number, day)
        game.play_all(unpack_moves(game.position, to_number(run.moves)))
        game.began, game.elapsed, game.assisted = day, run.elapsed, run.assisted
        game.given_up = not game.won
        return game

    @classmethod
    def of_try(cls, book: Book, finished: Try, day: date) -> Self:
        try:
            game = cls.of_run(finished.run, finished.number, day)
        except InputError:
            book.store.notices.append(say("storage.damaged.moves"))
            game = cls.of_run(finished.run._replace(moves=""), finished.number, day)
        game.id = finished.game
        if not finished.on_time:
            game.began = min(day, date.max - timedelta(1)) + timedelta(1)
        return game

    @property
    def save_name(self) -> str:
        return daily_name(self.day)

    @classmethod
    def is_save_name(cls, name: str) -> bool:
        return bool(_date_of(name))

    def own_fields(self) -> Data:
        return super().own_fields() | {"date": self.day.isoformat()}

    @classmethod
    def from_save(cls, deal: SavedDeal, data: Fields) -> Self:
        if deal.mode != MODE.name or deal.number is None:
            raise ValueError("only a Daily has a date")
        return cls(deal.id, deal.number, read_date(typed(data["date"], str))).reading(data)

    @classmethod
    def find(cls, book: Book, name: str) -> Game | None:
        """The game on a date's table, or else its latest try."""
        when = _date_of(name)
        day, game = Dailies(book.store).on(when), book.saves.get(name)
        if game is None and day.tries:
            game = cls.of_try(book, max(day.tries), when)
        if isinstance(game, DailyGame):
            game.best = game.best or day.best or None
        return game

    def save(self, book: Book, now: int) -> None:
        dailies = Dailies(book.store)
        day = dailies.on(self.day)
        entered = day.find(self.id)
        stands = entered and (entered.run.won or self.given_up)
        if self.finished and not stands:
            on_time = self.began == self.day
            day = day.plus(Try(now // 1000, Run.of(self), self.number or 0, on_time, self.id))
            _fold_finished_games(book)
        elif not stands:
            day = day.without(self.id)
        best = day.best or (self.best or 0 if day.tries else 0)
        dailies.enter(self.day, day._replace(best=best))
        if not (self.finished and stands and book.saves.get(self.save_name) is None):
            book.saves.put(self, "rerun" if day.tries else "game")

    def leave(self, book: Book) -> None:
        if not (self.began or self.assisted):  # a glance at a date takes up no room
            book.saves.forget(self)

    @classmethod
    def steps(cls, book: Book) -> int:
        return Dailies(book.store).steps

    @classmethod
    def trophies(cls, book: Book) -> dict[date, str]:
        months = Dailies(book.store).won_by_month().items()
        return {
            first: metal for first, won in months if (metal := trophy(won, len(month_of(first))))
        }

    @classmethod
    def modes_with_results(cls, book: Book) -> set[str]:
        return {MODE.name} if book.store.has(DAILY) else set()

    @classmethod
    def results(cls, book: Book, mode: str) -> list[Result]:
        days = Dailies(book.store).all().values()
        return sorted((day.first.result() for day in days if day.first), key=order)

    @classmethod
    def streaks(cls, book: Book, mode: str, today: date) -> Streaks:
        return Dailies(book.store).streaks(today)

    @classmethod
    def count_under_way(cls, book: Book, mode: str) -> int:
        dailies, games = Dailies(book.store), book.games(cls.family)
        return sum(g.under_way and not dailies.on(_date_of(g.save_name)).first for g in games)

    def result_in(self, book: Book) -> Result | None:
        finished = Dailies(book.store).on(self.day).find(self.id)
        return finished and finished.result()

    def counted(self, book: Book) -> Result | None:
        first = Dailies(book.store).on(self.day).first
        return first.result() if first and first.game == self.id else None

    @classmethod
    def merge(cls, book: Book, other: Book) -> None:
        store = book.store
        Dailies(store).merge(other.store)
        if (player := store.get(PLAYER)) and store.get(FRIENDS):
            store.put(FRIENDS, "", friends_in(store).without(player.known_as))

    @classmethod
    def copy_recent(cls, book: Book, copy: Store, lately: Lately) -> None:
        Dailies(book.store).copy_since(copy, lately.at)
        if lately.extras:
            book.store.copy_to(copy, FRIENDS, lambda friends: friends.since(lately.day))

    def is_copy_of(self, other: Self) -> bool:
        return True

    def share_start_with(self, other: Self) -> None:
        if self.began and self.day in (self.began, other.began):
            self.began = other.began = self.day  # begun in time on either device

    @classmethod
    def name_asked_for(cls, session: Session, request: switching.ModeRequest) -> str:
        super().name_asked_for(session, request)
        day = read_date(request["date"]) if request.get("date") else session.today
        require_open(day, session.today)
        session.new_day = False
        return daily_name(day)

    @classmethod
    def deal(cls, session: Session, name: str) -> None:
        def arrive(deal: Deal) -> None:
            switching.arrive(session, cls.of(session.new_id(), deal, day))

        day = _date_of(name)
        switching.wait_for(session, Job[None, Deal](_find(day)), say("table.dealing"), arrive)

    @classmethod
    def deal_now(cls, session: Session, name: str) -> Game | None:
        if min(FIRST_DAILY, session.today) <= (day := _date_of(name)) <= session.today:
            return cls.of(session.new_id(), dated_deal(day), day)
        return None

    def resume(self, session: Session) -> None:
        session.new_day = self.day < session.today

    def run_again(self, session: Session) -> None:
        again = DailyGame(session.new_id(), self.number or 0, self.day)
        switching.start(session, again.knowing(self))

    def advance(self, session: Session) -> None:
        super().advance(session)
        if self.began:
            self.prove_best(session)

    @classmethod
    def tend(cls, session: Session) -> None:
        """Prove the best scores that may give stars, one date at a time."""
        dailies = Dailies(session.store)
        for day, number in dailies.unproven():
            best = best_game(session, Position.deal(numbered_deck(number), MODE)).value
            if best is None:
                return
            if best.proven:
                dailies.enter(day, dailies.on(day)._replace(best=best.value or 0))

    def after_playback(self, session: Session, playback: Playback) -> None:
        if playback.purpose == "watch":
            session.emit("open", screen="daily", date=self.day.isoformat())

    def stake(self, book: Book) -> str | None:
        return "dailyAgain" if Dailies(book.store).on(self.day).first else "daily"

    def question_before_help(self, book: Book, whole_line: bool) -> str | None:
        """A whole line marks the later tries too, so it waits for a yes while a star is open."""
        is_free = all(Dailies(book.store).on(self.day).stars) or book.marks.was_helped(self.deck)
        return "ask.line" if whole_line and not is_free else None

    def help_marks_deck(self, whole_line: bool) -> bool:
        return whole_line

    @property
    def name(self) -> Message:
        return say("name.daily", date=self.day.isoformat())

    @property
    def tags(self) -> list[Message]:
        return [say("about.date", date=self.day.isoformat()), *super().tags]

    def prompt(self, today: date) -> list[Message]:
        late = self.day < today and not self.began
        said = [say("table.lateDaily")] if late else super().prompt(today)
        return said + [say(f"daily.{self.difficulty}")] * bool(said and self.difficulty)

    @classmethod
    def news(cls, scene: Scene) -> AdviceView | None:
        """Today's, once the date has changed or an older one is finished."""
        shown = scene.game.day if isinstance(scene.game, DailyGame) else None
        if shown == scene.today or not (scene.new_day or (shown and scene.game.finished)):
            return None
        todays = main(sends("today", type="mode", mode=MODE.name))
        return advice([say("table.newDaily")], todays) if cls.waits(scene) else None

    @classmethod
    def waits(cls, scene: Scene) -> bool:
        game = scene.book.saves.get(daily_name(scene.today))
        return not (Dailies(scene.book.store).on(scene.today).tries or (game and game.began))

    @classmethod
    def tiles(cls, scene: Scene) -> Tiles:
        from pyramid.kinds.daily.screens import todays_tile

        return {"today": [todays_tile(scene)]}

    def ways_after_win(self, scene: Scene) -> list[Choice]:
        """The date's stars, while more can be had. Then the calendar, or today's other games."""
        can_gain = not (
            all(Dailies(scene.book.store).on(self.day).stars)
            or scene.book.marks.was_helped(self.deck)
        )
        calendar = opens("daily") | {"day": self.day.isoformat()}
        onward = opens("play", label="playOn") if self.day == scene.today else calendar
        return [onward, *[sends("restart", "threeStars")] * can_gain]

    def ending(self, session: Session) -> EndingView:
        from pyramid.kinds.daily.screens import ending

        return ending(session, self)

    @classmethod
    def invitation(cls, book: Book) -> Choice | None:
        return None if MODE.name in book.modes_played() else opens("daily", label="today")

    @property
    def shared_mode(self) -> str:
        return self.mode.name

    @property
    def link(self) -> str:
        return f"mode=daily&date={self.day.isoformat()}"

    def to_share(self, book: Book) -> Game | None:
        """The run that a friend's board takes."""
        first = Dailies(book.store).on(self.day).first
        return first and self.of_try(book, first, self.day)

    def share(self, book: Book, player: Player) -> Share:
        from pyramid.kinds.daily.sharing import share

        return share(book, self, player)


def daily_name(day: date) -> str:
    return f"daily:{day.isoformat()}"


def require_open(day: date, today: date) -> None:
    if day > today:
        raise InputError("daily.notYet", date=day.isoformat())
    if day < min(FIRST_DAILY, today):
        raise InputError("daily.tooEarly", date=FIRST_DAILY.isoformat())


def _date_of(name: str) -> date:
    return read_date(name.partition(":")[2])


@lru_cache(maxsize=64)
def dated_deal(day: date) -> Deal:
    return finish(_find(day))


def _find(day: date) -> Generator[None, None, Deal]:
    return (yield from rated(MODE, (yield from find_daily(day))))


def _fold_finished_games(book: Book) -> None:
    """Their tries hold them in a sixth of the space, so only the latest is kept whole."""
    reruns = book.saves.shelves["rerun"]
    for name in book.store.labels(reruns):
        if (game := book.store.get(reruns, name)) and game.finished:
            book.store.put(reruns, name, None)


KIND = DailyGame
