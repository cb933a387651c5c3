"""The player's first finished run of each Daily, stored by month, and the streak that they make."""

from datetime import date
from typing import NamedTuple

from pyramid.formats.packing import pack_moves, to_number, to_text, unpack_moves
from pyramid.play.game import LONGEST_CLOCK, Game
from pyramid.record.fields import LARGEST_ID, LARGEST_SCORE, Data, flag, packed_text, typed, whole
from pyramid.record.results import Result
from pyramid.record.stats import Streaks, streaks_of
from pyramid.record.store import Kind
from pyramid.rules import MODES
from pyramid.rules.scoring import medal, score
from pyramid.rules.shuffle import LAST_DEAL, numbered_deck, read_date

FIRST_DAILY = date(2026, 1, 1)


class Run(NamedTuple):
    """A finished run, as a leaderboard needs it."""

    moves: str  # packed
    elapsed: int
    score: int
    won: bool
    assisted: bool

    @classmethod
    def of(cls, game: Game) -> "Run":
        moves = to_text(pack_moves(game.positions, game.moves))
        return cls(moves, game.elapsed, score(game.position), game.position.won, game.assisted)

    @classmethod
    def load(cls, row: object) -> "Run":
        moves, elapsed, points, won, assisted = typed(row, list)
        figures = whole(elapsed, LONGEST_CLOCK), whole(points, LARGEST_SCORE)
        return cls(packed_text(moves), *figures, flag(won), flag(assisted))

    def dump(self) -> list[str | int]:
        return [self.moves, self.elapsed, self.score, int(self.won), int(self.assisted)]

    def replayed(self, day: date, number: int) -> Game:
        game = Game(day.toordinal(), numbered_deck(number), "daily", number, day=day)
        game.play_all(unpack_moves(game.position, to_number(self.moves)))
        game.began, game.elapsed, game.assisted = day, self.elapsed, self.assisted
        game.given_up = not game.position.won
        return game


class OwnRun(NamedTuple):
    run: Run
    number: int  # the date's deal, so that it need not be proven again
    at: int  # seconds since 1970, when it finished
    on_time: bool  # its first move was made on its date
    best: int  # the deal's highest possible score, or 0 until that is proven

    @property
    def perfect(self) -> bool:
        return self.run.won and self.run.score == self.best

    def result(self, day: date) -> Result:
        run = self.run
        earned = medal(MODES["daily"], run.elapsed, run.assisted) if run.won else None
        return Result(self.at * 1000, day.toordinal(), run.elapsed, run.score, earned, run.assisted)


Month = dict[date, OwnRun]


def month_label(day: date) -> str:
    return day.isoformat()[:7]


def merge_months(ours: Month, theirs: Month) -> Month:
    merged = theirs | ours
    for day in ours.keys() & theirs.keys():
        first = min(ours[day], theirs[day], key=lambda own: (own.at, own.run))
        merged[day] = first._replace(best=max(ours[day].best, theirs[day].best))
    return merged


def daily_streaks(runs: Month, today: date) -> Streaks:
    kept = {day.toordinal() for day, own in runs.items() if own.run.won and own.on_time}
    last = today.toordinal() - (today not in runs)  # today's breaks nothing until it is finished
    days = range(min(kept, default=last), last + 1)
    current = streaks_of(day in kept for day in days).current
    # A player who flies west can hold a win for a date that has not yet begun there.
    days = range(days.start, max(kept, default=last) + 1)
    return Streaks(current, streaks_of(day in kept for day in days).best)


def _load(label: str, data: Data) -> Month:
    month: Month = {}
    for day, row in typed(data["runs"], dict).items():
        *run, number, at, on_time, best = typed(row, list)
        deal, finished = whole(number, LAST_DEAL, least=1), whole(at, LARGEST_ID)
        own = OwnRun(Run.load(run), deal, finished, flag(on_time), whole(best, LARGEST_SCORE))
        month[read_date(f"{label}-{day}")] = own
    return month


def _dump(month: Month) -> Data:
    return {
        "runs": {
            f"{day.day:02}": [*own.run.dump(), own.number, own.at, int(own.on_time), own.best]
            for day, own in sorted(month.items())
        }
    }


DAILY = Kind("daily", _load, _dump)
