"""A mode's results, filed by the month of each game's first move."""

from bisect import bisect_left
from datetime import date

from pyramid.record.book import Book
from pyramid.record.results import RESULTS, Result, Results, order, precedence
from pyramid.record.store import Store
from pyramid.rules.scoring import medal, score
from pyramid.table.game import Game


def enter(store: Store, game: Game, now: int) -> None:
    """Make the results agree with a game. Undo takes a loss back, and a win stands."""
    entered = find(store, game)
    if (entered and (entered.medal or game.given_up)) or not (entered or game.finished):
        return
    month = _month(store, game).without(game.id)
    if game.finished:
        # A system clock that is wrong now, or was once, must not reorder a streak.
        at = max(now, latest(store, game.mode.name) + 1)
        earned = medal(game.mode, game.elapsed, game.assisted) if game.won else None
        points = score(game.position)
        month = month.plus(Result(at, game.id, game.elapsed, points, earned, game.assisted))
    store.put(RESULTS, _label(game), month if month.rows else None)


def find(store: Store, game: Game) -> Result | None:
    return _month(store, game).find(game.id) if game.began else None


def latest(store: Store, mode: str) -> int:
    """The time of a mode's last result, or -1."""
    return max((month.latest for month in _months(store, mode).values()), default=-1)


def results(store: Store, mode: str) -> list[Result]:
    months = _months(store, mode).values()
    return sorted((each for month in months for each in month.unpacked()), key=order)


def count_wins(store: Store) -> int:
    return store.derived(
        "wins", (RESULTS,), lambda: sum(month.wins for month in _months(store).values())
    )


def file_once(store: Store, mode: str, games: list[Game | None]) -> None:
    """Two tabs that cannot see each other may begin one deal in different months."""
    months = _months(store, mode)
    filed = [(result, label) for label, month in months.items() for result in month.unpacked()]
    homes: dict[int, str] = {}
    for result, label in sorted(filed, key=lambda each: precedence(each[0])):
        if homes.setdefault(result.game, label) != label:
            months[label] = months[label].without(result.game)
            store.put(RESULTS, label, months[label] if months[label].rows else None)
    for game in games:
        if game and game.id in homes and not find(store, game):
            game.began = date.fromisoformat(f"{homes[game.id].partition(':')[2]}-01")


def copy_since(book: Book, copy: Store, mode: str, moment: int) -> None:
    """With the last loss before, so that no streak can run across what is left out."""
    known = book.results(mode)
    if (first := bisect_left(known, (moment,))) == len(known):
        return
    loss = next((known[at] for at in reversed(range(first)) if not known[at].medal), None)
    for label, month in _months(book.store, mode).items():
        if month.latest < (loss.at if loss else moment):
            continue
        before = Results.of([loss] if loss and month.find(loss.game) else [])
        if rows := before.rows + month.since(moment).rows:
            copy.put(RESULTS, label, Results(rows))


def _label(game: Game) -> str:
    return f"{game.mode.name}:{str(game.began)[:7]}"


def _month(store: Store, game: Game) -> Results:
    return store.get(RESULTS, _label(game)) or Results()


def _months(store: Store, mode: str = "") -> dict[str, Results]:
    return {label: store.get(RESULTS, label) or Results() for label in store.labels(RESULTS, mode)}
