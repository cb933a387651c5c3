"""What just happened, for the page to animate, sound and speak."""

from pyramid.rules import REDEAL, Move, Position, cards_of
from pyramid.rules.moves import say_move
from pyramid.rules.scoring import emptied_rows
from pyramid.table.game import Game
from pyramid.table.shapes import GameEvent
from pyramid.text import Message, say


def played(game: Game, before: Position, moves: list[Move]) -> GameEvent:
    after = game.position
    cards = [card for move in moves for card in cards_of(move)]
    rows = zip(after.rules.layout.rows, emptied_rows(before), emptied_rows(after), strict=True)
    return {
        "kind": "move",
        "words": _narration("done", before, after, moves),
        "sound": "removal" if cards else moves[0],
        "moves": moves,
        "cards": cards,
        "points": game.points(after) - game.points(before),
        "rows": [list(row) for row, was, now in rows if now and not was],
    }


def undone(before: Position, after: Position, moves: list[Move]) -> GameEvent:
    words = _narration("undone", before, after, moves) if moves else [say("undone.giveUp")]
    return {"kind": "undo", "words": words, "sound": "undo", "moves": moves}


def dealt(game: Game) -> GameEvent:
    words = say("table.dealt", mode=game.name, cards=game.position.playable())
    return {"kind": "deal", "words": [words], "sound": "deal"}


def _narration(form: str, before: Position, after: Position, moves: list[Move]) -> list[Message]:
    words = [say_move(form, move) for move in moves]
    if REDEAL in moves:
        words.append(say("table.passNumber", number=after.pass_number))
    # Whatever has come within reach is what a player who cannot see the table needs next.
    known = before.playable()
    for card in after.playable():
        if card not in known:
            place = "waste" if card in after.waste else "stock" if card in after.stock else "laid"
            words.append(say(f"table.free.{place}", card=card))
    return words
