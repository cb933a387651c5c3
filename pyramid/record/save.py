"""A saved game: the deck and the moves, replayed and checked on the way in."""

from typing import Any

from pyramid.coach.difficulty import LEVELS
from pyramid.formats.share import FIRST_MODES
from pyramid.play.game import LONGEST_CLOCK, Challenge, Game
from pyramid.play.kinds import JOURNEY, DailyGame, LevelGame, PracticeGame, PuzzleFacts, PuzzleGame
from pyramid.record.fields import (
    LARGEST_ID,
    LARGEST_SCORE,
    MALFORMED,
    Data,
    Fields,
    matching,
    typed,
    whole,
)
from pyramid.record.store import Kind
from pyramid.rules import Move
from pyramid.rules.cards import KING, ORDERED_DECK, VALUE
from pyramid.rules.shuffle import numbered_deck, read_date
from pyramid.text.names import read_name

LONGEST_MOVES = 1_000_000  # characters: two days of drawing, once a second
LAST_LEVEL = 9999


def _dump(game: Game) -> Data:
    return {
        "id": game.id,
        "mode": game.mode.name,
        "deck": "".join(game.deck),
        "number": game.number,
        "date": game.day and game.day.isoformat(),
        "practice": game.chosen,
        "moves": _write_turns(game.turns),
        "undone": _write_turns(game.undone),
        "began": game.began and game.began.isoformat(),
        "elapsed": game.elapsed,
        "assisted": game.assisted,
        "givenUp": game.given_up,
        "difficulty": game.difficulty,
        "best": game.best,
        "challenge": game.challenge and list(game.challenge[:3]),
        "challengeAssisted": bool(game.challenge and game.challenge.assisted),
        "level": game.level and game.level.number,
        "puzzle": _write_puzzle(game.puzzle) if isinstance(game, PuzzleGame) else None,
        "puzzleTimes": [game.opened, game.entered] if isinstance(game, PuzzleGame) else None,
        "paused": game.paused,
        "glimpses": game.glimpses,
    }


def _load_saved(slot: str, data: Fields) -> Game:
    game = _load(slot, data)
    # Version 2 had one slot for all levels.
    if slot == "daily" or slot not in (game.slot, JOURNEY if game.level else None):
        raise ValueError("saved under another game's name")
    return game


def _load(_: str, data: Fields) -> Game:
    game = _load_deal(data)
    _replay(game, _read_turns(data["moves"]))
    _restore_redo(game, data.optional("undone", _read_turns, []))
    game.began = None if data["began"] is None else read_date(typed(data["began"], str))
    game.given_up = data.get("givenUp") is True and not game.position.won
    if game.began is None and (game.finished or game.can_undo or game.can_redo):
        raise ValueError("played, yet never begun")
    game.elapsed = data.optional("elapsed", lambda time: whole(time, LONGEST_CLOCK), 0)
    game.assisted = data.get("assisted") is not False  # damage must not clear the mark
    game.paused = data.get("paused") is True
    game.glimpses = data.optional("glimpses", _read_glimpses, game.glimpses)
    game.difficulty = data.optional("difficulty", lambda level: matching(level, LEVELS), None)
    game.best = data.optional("best", lambda best: whole(best, LARGEST_SCORE), None)
    if isinstance(game, PuzzleGame):
        game.opened, game.entered = data.optional("puzzleTimes", _read_times, (0, 0))
    if rival := data.optional("challenge", _read_challenge, None):
        game.challenge = rival._replace(assisted=data.get("challengeAssisted") is True)
    return game


def _load_deal(data: Data) -> Game:
    letters = typed(data["deck"], str)
    if len(letters) != 2 * len(ORDERED_DECK):
        raise ValueError("not a deck")
    deck = tuple(letters[index : index + 2] for index in range(0, len(letters), 2))
    number = None if data["number"] is None else typed(data["number"], int)
    if number is not None and numbered_deck(number) != deck:
        raise ValueError("the deck is not that deal's")
    day = None if data["date"] is None else read_date(typed(data["date"], str))
    mode, practice = typed(data["mode"], str), typed(data["practice"], bool)
    level = None if data.get("level") is None else whole(data["level"], LAST_LEVEL, least=1)
    game_id = whole(data["id"], LARGEST_ID)
    if day:
        if mode != "daily" or practice or level or number is None:
            raise ValueError("only a Daily has a date")
        return DailyGame(game_id, number, day)
    if data.get("puzzle") is not None:
        return PuzzleGame(game_id, deck, mode, _read_puzzle(data["puzzle"]))
    if level:
        return LevelGame(game_id, deck, mode, level)
    return (PracticeGame if practice else Game)(game_id, deck, mode, number)


def _replay(game: Game, turns: list[list[Move]]) -> None:
    opening, *played = turns
    if not all(played) or (game.whole and any(VALUE[king] != KING for king in opening)):
        raise ValueError("not a game's turns")
    game.begin_with(opening)
    for turn in played:
        game.take_turn(turn)


def _restore_redo(game: Game, undone: list[list[Move]]) -> None:
    standing = len(game.turns)
    try:
        for turn in filter(None, reversed(undone)):
            game.take_turn(turn)
    except MALFORMED:
        pass  # Redo goes as far as the moves are legal
    while len(game.turns) > standing:
        game.undo()


def _read_glimpses(pairs: Any) -> list[tuple[int, int]]:
    return [(whole(moves, LONGEST_MOVES), whole(left, len(ORDERED_DECK))) for moves, left in pairs]


def _read_challenge(row: object) -> Challenge:
    name, score, elapsed = typed(row, list)
    figures = whole(score, LARGEST_SCORE), whole(elapsed, LONGEST_CLOCK)
    return Challenge(read_name(typed(name, str)), *figures)


def _write_puzzle(puzzle: PuzzleFacts) -> list[object]:
    return [*puzzle[:3], puzzle.day and puzzle.day.isoformat()]


def _read_puzzle(row: object) -> PuzzleFacts:
    number, rating, idea, day = typed(row, list)
    figures = whole(number, 2**32 - 1), whole(rating, 2550), whole(idea, 127)
    return PuzzleFacts(*figures, None if day is None else read_date(typed(day, str)))


def _read_times(row: Any) -> tuple[int, int]:
    opened, entered = (whole(seconds, 2**32 - 1) for seconds in row)
    return opened, entered


def _write_turns(turns: list[list[Move]]) -> str:
    return ",".join(" ".join(turn) for turn in turns)


def _read_turns(value: object) -> list[list[Move]]:
    if len(text := typed(value, str)) > LONGEST_MOVES:
        raise ValueError("longer than any game")
    return [turn.split() for turn in text.split(",")]


def _version_for(slot: str, game: Game) -> int:
    if not game.whole:
        return 2 if slot == JOURNEY else 3
    return 1 if game.mode.name in FIRST_MODES else 2


GAME = Kind(
    "game", _load_saved, _dump, version=3, version_for=_version_for, subject="id", damage="game"
)
# A Daily's game once its date has a result. The first release would delete it from `game:`.
RERUN = GAME._replace(name="rerun")
# By id: finished games that wait for the coach to find their accuracy.
UNGRADED = Kind("ungraded", _load, _dump, local=True)
