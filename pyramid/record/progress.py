"""What the player has earned beside results: the Journey's stars, and accuracy in recent games."""

from pyramid.formats.packing import to_number, to_text
from pyramid.record.fields import LARGEST_ID, Data, Fields, flag, packed_text, typed, whole
from pyramid.record.save import LAST_LEVEL
from pyramid.record.store import Kind

MOST_STARS = 3
MOST_ACCURACIES = 60  # for each mode
MOST_ENDED = 200

# The games that leave no result, such as tries at levels: by id, whether each was won.
Ended = dict[int, bool]
Accuracies = dict[int, tuple[int, int]]  # by game id: seconds since 1970, and the per cent


def merge_levels(ours: dict[int, int], theirs: dict[int, int]) -> dict[int, int]:
    return ours | {level: max(stars, ours.get(level, 0)) for level, stars in theirs.items()}


def merge_accuracies(ours: Accuracies, theirs: Accuracies) -> Accuracies:
    latest = sorted([*ours.items(), *theirs.items()], key=lambda item: (item[1], item[0]))
    return dict(list(dict(latest).items())[-MOST_ACCURACIES:])


def merge_ended(ours: Ended, theirs: Ended) -> Ended:
    joined = ours | {game: won or ours.get(game, False) for game, won in theirs.items()}
    return dict(list(joined.items())[-MOST_ENDED:])


def _load_ended(_: str, data: Fields) -> Ended:
    def read(code: str, won: object) -> tuple[int, bool]:
        return to_number(packed_text(code)), flag(won)

    return dict(data.each(typed(data["games"], list), read))


def _dump_ended(games: Ended) -> Data:
    return {"games": [[to_text(game), int(won)] for game, won in games.items()]}


def _load_levels(_: str, data: Fields) -> dict[int, int]:
    def read(level: str, stars: object) -> tuple[int, int]:
        return whole(int(level), LAST_LEVEL, least=1), whole(stars, MOST_STARS)

    return dict(data.each(typed(data["stars"], dict).items(), read))


def _load_accuracies(_: str, data: Fields) -> Accuracies:
    def read(code: object, at: object, percent: object) -> tuple[int, tuple[int, int]]:
        return to_number(packed_text(code)), (whole(at, LARGEST_ID), whole(percent, 100))

    return dict(data.each(typed(data["games"], list), read))


def _dump_accuracies(games: Accuracies) -> Data:
    return {"games": [[to_text(game), *figures] for game, figures in games.items()]}


LEVELS = Kind(
    "levels", _load_levels, lambda stars: {"stars": dict(sorted(stars.items()))}, damage="levels"
)
ENDED = Kind("ended", _load_ended, _dump_ended)
ACCURACY = Kind("accuracy", _load_accuracies, _dump_accuracies, damage="results")
