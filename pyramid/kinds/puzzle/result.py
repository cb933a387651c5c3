"""What every puzzle's result holds, in a climb too."""

from pyramid.kinds.puzzle.tries import PuzzleTry
from pyramid.puzzles import IDEAS
from pyramid.rules.moves import say_move
from pyramid.table.buttons import main, opens, sends
from pyramid.table.result import EndingView, plain_ending, with_more
from pyramid.table.session import Session
from pyramid.table.shapes import Choice
from pyramid.text import Message, say


def puzzle_ending(
    session: Session, game: PuzzleTry, title: Message, others: list[Choice]
) -> EndingView:
    view = plain_ending(session, title)
    if game.won and game.trap:
        if game.puzzle.idea < len(IDEAS):  # a later release may know more
            view["idea"] = say(f"idea.{IDEAS[game.puzzle.idea]}")
        view["finding"] = say("puzzle.trap", move=say_move("toDo", game.trap[-1]))
        others = [sends("trap"), *others]
    view["choices"] = [main(game.onward), *[*others, opens("puzzles")][:2]]
    return with_more(view, *others, opens("puzzles"))
