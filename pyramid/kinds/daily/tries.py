"""A date's finished tries at the Daily, and the stars and the streak that follow from them."""

from datetime import date
from typing import NamedTuple

from pyramid.formats.packing import pack_moves, to_text
from pyramid.record.fields import LARGEST_SCORE, flag, packed_text, typed, whole
from pyramid.record.results import Result
from pyramid.record.stats import Streaks, streaks_of
from pyramid.rules import MODES
from pyramid.rules.scoring import LONGEST_CLOCK, medal, score
from pyramid.table.turns import Turns

MODE = MODES["daily"]
PASSES = MODE.rules.passes or 0
_LEAST_WIN = MODE.scoring.win + MODE.scoring.pyramid_card * MODE.rules.layout.pyramid_size

Stars = tuple[bool, bool, bool]


def passes_of_win(points: int) -> int:
    """A spare pass is worth more than the whole stock, so a win's score tells its passes."""
    return PASSES - (points - _LEAST_WIN) // MODE.scoring.unused_pass


class Run(NamedTuple):
    """A finished run, as a leaderboard needs it."""

    moves: str  # packed
    elapsed: int
    score: int
    won: bool
    assisted: bool

    @classmethod
    def of(cls, game: Turns) -> "Run":
        moves = to_text(pack_moves(game.positions, game.moves))
        return cls(moves, game.elapsed, score(game.position), game.position.won, game.assisted)

    @classmethod
    def load(cls, row: object) -> "Run":
        moves, elapsed, points, won, assisted = typed(row, list)
        figures = whole(elapsed, LONGEST_CLOCK), whole(points, LARGEST_SCORE)
        return cls(packed_text(moves), *figures, flag(won), flag(assisted))

    def dump(self) -> list[str | int]:
        return [self.moves, self.elapsed, self.score, int(self.won), int(self.assisted)]


class Try(NamedTuple):
    """One of the player's own finished runs."""

    at: int  # seconds since 1970, when it finished
    run: Run
    number: int  # the date's deal, so that it need not be proven again
    on_time: bool  # its first move was made on its date
    game: int  # the date's ordinal, where the release that stored it kept no id

    def result(self) -> Result:
        run = self.run
        earned = medal(MODE, run.elapsed, run.assisted) if run.won else None
        return Result(self.at * 1000, self.game, run.elapsed, run.score, earned, run.assisted)


class Day(NamedTuple):
    first: Try | None = None  # the one for the leaderboard and the statistics
    later: tuple[Try, ...] = ()
    best: int = 0  # the deal's highest possible score, or 0 until that is proven

    @property
    def tries(self) -> tuple[Try, ...]:
        return (self.first, *self.later) if self.first else self.later

    @property
    def try_count(self) -> int:
        return len({each.game for each in self.tries})  # one game can be won on two devices

    @property
    def fewest_passes(self) -> int | None:
        return passes_of_win(self.best) if self.best else None

    @property
    def unassisted_best(self) -> int:
        runs = [each.run for each in self.tries]
        return max([run.score for run in runs if run.won and not run.assisted], default=0)

    @property
    def stars(self) -> Stars:
        if not (points := self.unassisted_best):
            return any(each.run.won for each in self.tries), False, False
        return True, passes_of_win(points) <= (self.fewest_passes or 1), 0 < self.best <= points

    @property
    def keeps_streak(self) -> bool:
        return any(each.run.won and each.on_time for each in self.tries)

    def find(self, game_id: int) -> Try | None:
        return next((each for each in self.tries if each.game == game_id), None)

    def without(self, game_id: int) -> "Day":
        first = self.first if self.first and self.first.game != game_id else None
        later = tuple(each for each in self.later if each.game != game_id)
        return self._replace(first=first, later=later)

    def plus(self, latest: Try) -> "Day":
        day = self.without(latest.game)
        latest = latest._replace(at=max([latest.at, *(each.at + 1 for each in day.tries)]))
        return day._replace(later=(*day.later, latest)) if day.first else day._replace(first=latest)

    def merged(self, other: "Day") -> "Day":
        """Every win is kept. Of two first runs, a win stands before a loss, then the earlier."""
        # A run that has been through an older release comes back without its id.
        known = {each[:2]: each for each in sorted({*self.tries, *other.tries})}
        firsts = {known[day.first[:2]].game for day in (self, other) if day.first}
        kept: list[Try] = []
        for each in sorted(known.values(), key=lambda each: (not each.run.won, each)):
            if each.run.won or all(each.game != earlier.game for earlier in kept):
                kept.append(each)
        first = next((each for each in kept if each.game in firsts), None)
        later = tuple(sorted(each for each in kept if each != first))
        return Day(first, later, max(self.best, other.best))


def daily_streaks(kept: set[int], today: date) -> Streaks:
    """From the ordinals of the dates that were won in time."""
    last = today.toordinal() - (today.toordinal() not in kept)  # today's can still be won
    current = 0
    while last - current in kept:
        current += 1
    # Only the ends of each run of dates are looked at, however far apart the runs lie.
    dates = sorted(kept | {ordinal + 1 for ordinal in kept})
    return Streaks(current, streaks_of(ordinal in kept for ordinal in dates).best)
