"""What the kinds share that are played from their deal for a win: the coach, and the best game."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from datetime import date
from typing import TYPE_CHECKING, Self

from pyramid.deals.difficulty import DIFFICULTIES
from pyramid.formats.share import FIRST_MODES
from pyramid.record.book import Book
from pyramid.record.fields import LARGEST_SCORE, Data, Fields, matching, whole
from pyramid.record.results import Result
from pyramid.record.stats import BESTS, Bests
from pyramid.rules import MODES, Move, Position
from pyramid.rules.modes import FAIR_HARD
from pyramid.table.activity import Playback, Playing
from pyramid.table.buttons import advice, main, opens, sends
from pyramid.table.game import Game
from pyramid.table.jobs import Job
from pyramid.table.session import Scene, Session
from pyramid.table.shapes import AdviceView, Choice
from pyramid.text import Message, say

if TYPE_CHECKING:  # the coach and the goals' searches are no part of start-up
    from pyramid.coach.review import Review
    from pyramid.solver.goals import Best


class WholeGame(Game):
    whole = True

    difficulty: str | None = None
    best: int | None = None  # the highest possible score, once proven

    def knowing(self, other: WholeGame) -> Self:
        """Take over what another game knows of the same deal."""
        self.difficulty, self.best = other.difficulty, other.best
        return self

    @property
    def save_version(self) -> int:
        return 1 if self.mode.name in FIRST_MODES else 2

    def own_fields(self) -> Data:
        return {"difficulty": self.difficulty, "best": self.best}

    def reading(self, data: Fields) -> Self:
        self.difficulty = data.optional("difficulty", lambda it: matching(it, DIFFICULTIES), None)
        self.best = data.optional("best", lambda best: whole(best, LARGEST_SCORE), None)
        return self

    def counted(self, book: Book) -> Result | None:
        """Its result, if the statistics hold that."""
        return self.result_in(book)

    def is_new_best(self, book: Book) -> bool:
        """Whether a win has just beaten an earlier best score, or the time that was shown."""
        if not (self.won and self.counts) or self.assisted:
            return False
        results = book.results(self.mode.name)
        if not results or (last := results[-1]).game != self.id:
            return False
        kept = book.store.get(BESTS, self.mode.name) or Bests()
        _, time, score = Bests.of(results[:-1]).merged(kept)
        if time is None or score is None:
            return False
        return last.score > score or (self.timed and last.elapsed // 1000 < time // 1000)

    def advance(self, session: Session) -> None:
        if session.live and self.finished and (self.won or self.lost):
            if self.won:
                best_game(session, self.positions[0])
            self.review(session)
        if self.won:
            self.prove_best(session)

    def prove_best(self, session: Session) -> None:
        best = self.best is None and best_game(session, self.positions[0]).value
        if best and best.proven:
            self.best = best.value
            session.save()

    def solution(self, session: Session) -> Sequence[Move] | None:
        best = best_game(session, self.positions[0]).value
        return best and best.moves

    def review(self, session: Session) -> Review | None:
        def search() -> Generator[Review | None, None, Review]:
            from pyramid.coach.review import review_game

            hinted = session.book.marks.hinted(self)
            return review_game(tuple(self.positions), self.moves, self.sights(), hinted)

        key = "review", self.id, tuple(self.moves), tuple(self.glimpses)
        return session.jobs.want(key, search).latest

    def review_choices(self, playback: Playback) -> list[Choice]:
        return [sends("own-puzzle", "asPuzzle", type="ownPuzzle")] * playback.at_mistake

    @property
    def name(self) -> Message:
        return self.mode.title

    def prompt(self, today: date) -> list[Message]:
        if self.began:
            return []
        if self.mode == FAIR_HARD:
            return [say("mode.fairHard.line")]
        return [say(f"mode.{self.mode.name}.line") if self.mode.name in MODES else self.mode.title]

    def last_word(self, scene: Scene, live: Playing) -> AdviceView:
        result = opens("ending", "result")
        if news := scene.news:
            return advice(news["sentences"], result, *news["choices"])
        if self.given_up:
            return advice(
                [live.message or say("table.gaveUp")], sends("undo"), result, main(sends("new"))
            )
        return advice(
            [live.message or say("table.won")], result, main(self.ways_after_win(scene)[0])
        )

    def ways_after_win(self, scene: Scene) -> list[Choice]:
        """The first goes forward."""
        return [sends("new")]


def best_game(session: Session, start: Position) -> Job[Best, Best]:
    def search() -> Generator[Best | None, None, Best]:
        from pyramid.rules.goals import GOALS
        from pyramid.solver.goals import search_goal

        return (yield from search_goal(start, GOALS["score"]))

    return session.jobs.want(("best", start), search)
