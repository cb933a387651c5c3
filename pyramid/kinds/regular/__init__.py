"""A mode's own game, which counts in that mode's statistics."""

from __future__ import annotations

from collections.abc import Generator
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Self

from pyramid.deals import Deal, find_rated_deal
from pyramid.kinds import practice
from pyramid.kinds.puzzle.record import Puzzles
from pyramid.kinds.regular import record
from pyramid.kinds.whole import WholeGame
from pyramid.record.book import Book
from pyramid.record.fields import Fields
from pyramid.record.profile import Player
from pyramid.record.results import RESULTS, Result
from pyramid.record.saves import SavedDeal
from pyramid.record.settings import read_difficulty
from pyramid.record.stats import Streaks, streaks_of
from pyramid.record.store import Store
from pyramid.rules import MODES, mode_named
from pyramid.rules.modes import FAIR_HARD, HOUSE
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import finish
from pyramid.table import switching
from pyramid.table.buttons import Tiles, advice, sends
from pyramid.table.game import Game
from pyramid.table.jobs import Job
from pyramid.table.session import Late, Scene, Session
from pyramid.table.shapes import AdviceView
from pyramid.table.view.advice import EXAMPLES
from pyramid.text import InputError, Message, say

if TYPE_CHECKING:
    from pyramid.record.handover import Lately
    from pyramid.table.result import EndingView, Share


class RegularGame(WholeGame):
    family = own_field = ""  # its saves have their modes' names, and it takes what no other does
    parts = earnings = (RESULTS,)
    requests = {
        "house": Late("kinds.regular.screens", "house"),
        "options": Late("kinds.regular.screens", "mode_options"),
        "difficulty": Late("kinds.regular.screens", "set_difficulty"),
    }
    counts = True

    @classmethod
    def of(cls, game_id: int, mode: str, deal: Deal) -> Self:
        game = cls(game_id, numbered_deck(deal.number), mode, deal.number)
        game.difficulty = deal.difficulty
        return game

    @property
    def save_name(self) -> str:
        return self.mode.name

    @classmethod
    def is_save_name(cls, name: str) -> bool:
        try:
            return mode_named(name).name == name != "daily"
        except InputError:
            return False

    @classmethod
    def from_save(cls, deal: SavedDeal, data: Fields) -> Self:
        return cls(*deal).reading(data)

    def save(self, book: Book, now: int) -> None:
        record.enter(book.store, self, now)
        book.saves.put(self)
        if self.mode.name.startswith(HOUSE):
            book.saves.note_latest(HOUSE, self)

    @classmethod
    def steps(cls, book: Book) -> int:
        return record.count_wins(book.store)

    @classmethod
    def modes_with_results(cls, book: Book) -> set[str]:
        modes = {label.partition(":")[0] for label in book.store.labels(RESULTS)}
        return set(filter(cls.is_save_name, modes))

    @classmethod
    def results(cls, book: Book, mode: str) -> list[Result]:
        return record.results(book.store, mode)

    @classmethod
    def streaks(cls, book: Book, mode: str, today: date) -> Streaks:
        return streaks_of(result.medal is not None for result in book.results(mode))

    @classmethod
    def count_under_way(cls, book: Book, mode: str) -> int:
        return int(bool((game := book.game(mode)) and game.under_way))

    def result_in(self, book: Book) -> Result | None:
        return record.find(book.store, self)

    @classmethod
    def merge(cls, book: Book, other: Book) -> None:
        for mode in cls.modes_with_results(other):
            record.file_once(book.store, mode, [book.game(mode), other.game(mode)])

    @classmethod
    def copy_recent(cls, book: Book, copy: Store, lately: Lately) -> None:
        for mode in cls.modes_with_results(book):
            record.copy_since(book, copy, mode, lately.at * 1000)

    @classmethod
    def deal(cls, session: Session, name: str, replacing: int | None = None) -> None:
        def arrive(deal: Deal) -> None:
            switching.arrive(session, cls.of(session.new_id(), name, deal), replacing)

        job = _next_deal(session, name)
        session.jobs.forget(_deal_key(session, name))
        switching.wait_for(session, job, say("table.dealing"), arrive)

    @classmethod
    def deal_now(cls, session: Session, name: str) -> Game | None:
        if name not in MODES:  # some house rules are slow to deal
            return None
        difficulty, seed = read_difficulty(session.store, name), session.random.word()
        deal = finish(find_rated_deal(MODES[name], difficulty, seed))
        return cls.of(session.new_id(), name, deal)

    def new_game(self, session: Session) -> None:
        switching.ask_before_replacing(session, "ask.newGame", self)
        self.deal(session, self.save_name, replacing=self.id if self.under_way else None)

    def run_again(self, session: Session) -> None:
        practice.PracticeGame.after(session.new_id(), self).start(session)

    def advance(self, session: Session) -> None:
        super().advance(session)
        _next_deal(session, self.save_name)

    @classmethod
    def tend(cls, session: Session) -> None:
        """Grade the finished games that count, one at a time."""
        book = session.book
        while game := book.accuracies.next_waiting():
            job: Job[None, tuple[int | None, int | None]] = session.jobs.want(
                ("accuracy", game.id, tuple(game.moves)), partial(_grade, book, game)
            )
            if job.value is None:
                return
            accuracy, mistake = job.value
            book.accuracies.note(game, session.now, accuracy)
            if mistake is not None:
                Puzzles(book.store).note_mistake(game, mistake, session.now)

    @property
    def proven(self) -> bool:
        return self.mode.proven

    def stake(self, book: Book) -> str | None:
        return "medal" if self.timed else "record"

    @property
    def tags(self) -> list[Message]:
        return super().tags or [say("about.fairHard")] * (self.mode == FAIR_HARD)

    def offer(self, scene: Scene) -> AdviceView | None:
        """A newcomer's first deal says how to play."""
        first = scene.book.is_new and self.save_name == switching.FIRST_MODE and not self.began
        if (news := scene.news) or not first:
            return news
        tutorial = sends("tutorial", type="level", number=1)
        larger = sends("setting", "largePrint", name="largePrint", value=True)
        offers = [tutorial] if scene.book.settings["largePrint"] else [tutorial, larger]
        return advice([say("table.first")], *offers) | {"pairs": EXAMPLES}

    @classmethod
    def tiles(cls, scene: Scene) -> Tiles:
        from pyramid.kinds.regular.screens import tiles

        return tiles(scene)

    def ending(self, session: Session) -> EndingView:
        from pyramid.kinds.regular.screens import ending

        return ending(session, self)

    @property
    def own_link(self) -> str:
        return f"mode={self.save_name}"

    def share(self, book: Book, player: Player) -> Share:
        from pyramid.kinds.whole.result import share_as_challenge

        return share_as_challenge(self, player)


def _next_deal(session: Session, mode: str) -> Job[None, Deal]:
    """It is proven while the player is busy with this one."""
    key, seed = _deal_key(session, mode), session.random.word()
    return session.jobs.want(key, lambda: find_rated_deal(mode_named(mode), key[-1], seed))


def _deal_key(session: Session, mode: str) -> tuple[str, str, str]:
    return "deal", mode, read_difficulty(session.store, mode)


def _grade(book: Book, game: Game) -> Generator[None, None, tuple[int | None, int | None]]:
    """A game's accuracy, and the index of the mistake that lost it."""
    from pyramid.coach.review import find_accuracy, find_blame

    positions, moves, sights = tuple(game.positions), game.moves, game.sights()
    finding = yield from find_blame(positions, moves, sights)
    accuracy = None
    if not book.marks.was_recovered(game):
        accuracy = yield from find_accuracy(moves, sights, book.marks.hinted(game))
    return accuracy, finding.move_index if finding.blame == "mistake" else None


KIND = RegularGame
