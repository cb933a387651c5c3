"""A saved game: the deck and the moves, replayed and checked on the way in."""

from pyramid.coach.difficulty import LEVELS
from pyramid.play.game import LONGEST_CLOCK, Challenge, Game
from pyramid.record.fields import LARGEST_ID, LARGEST_SCORE, Data, matching, typed, whole
from pyramid.record.store import Kind
from pyramid.rules import Move
from pyramid.rules.cards import KING, ORDERED_DECK, VALUE
from pyramid.rules.shuffle import numbered_deck, read_date
from pyramid.text.names import read_name

LONGEST_MOVES = 2000  # characters; the longest game needs under 700


def _dump(game: Game) -> Data:
    return {
        "id": game.id,
        "mode": game.mode.name,
        "deck": "".join(game.deck),
        "number": game.number,
        "date": game.day and game.day.isoformat(),
        "practice": game.practice,
        "moves": _write_turns(game.turns),
        "undone": _write_turns(game.undone),
        "began": game.began and game.began.isoformat(),
        "elapsed": game.elapsed,
        "assisted": game.assisted,
        "givenUp": game.given_up,
        "difficulty": game.difficulty,
        "best": game.best,
        "challenge": game.challenge and list(game.challenge),
    }


def _load(slot: str, data: Data) -> Game:
    game = _load_deal(data)
    if game.slot != slot or (game.mode.name == "daily" and not (game.day or game.practice)):
        raise ValueError("saved under another game's name")
    _replay(game, _read_turns(data["moves"]), _read_turns(data["undone"]))
    game.began = None if data["began"] is None else read_date(typed(data["began"], str))
    game.elapsed = whole(data["elapsed"], LONGEST_CLOCK)
    game.assisted = typed(data["assisted"], bool)
    game.given_up = typed(data["givenUp"], bool)
    if game.began is None and (game.finished or game.can_undo or game.can_redo):
        raise ValueError("played, yet never begun")
    game.difficulty = matching(data["difficulty"], (None, *LEVELS))
    game.best = None if data["best"] is None else whole(data["best"], LARGEST_SCORE)
    if data["challenge"] is not None:
        name, score, elapsed = typed(data["challenge"], list)
        game.challenge = Challenge(
            read_name(typed(name, str)), whole(score, LARGEST_SCORE), whole(elapsed, LONGEST_CLOCK)
        )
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
    if day and (mode != "daily" or practice or number is None):
        raise ValueError("only a Daily has a date")
    return Game(whole(data["id"], LARGEST_ID), deck, mode, number, day=day, practice=practice)


def _replay(game: Game, turns: list[list[Move]], undone: list[list[Move]]) -> None:
    kings, *played = turns
    undone = [turn for turn in undone if turn]
    if not all(played) or any(VALUE[king] != KING for king in kings):
        raise ValueError("not a game's turns")
    game.take_turn(kings)
    del game.turns[0]  # the Kings are the deal's own turn
    for turn in played + undone[::-1]:
        game.take_turn(turn)
    for _ in undone:
        game.undo()


def _write_turns(turns: list[list[Move]]) -> str:
    return ",".join(" ".join(turn) for turn in turns)


def _read_turns(value: object) -> list[list[Move]]:
    if len(text := typed(value, str)) > LONGEST_MOVES:
        raise ValueError("longer than any game")
    return [turn.split() for turn in text.split(",")]


GAME = Kind("game", _load, _dump)
