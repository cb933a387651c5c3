"""Going on with a climb, and its tile, result and shared message."""

from pyramid.kinds.climb import ClimbGame, longest
from pyramid.kinds.puzzle.play import finding
from pyramid.kinds.puzzle.record import PuzzleFacts
from pyramid.kinds.puzzle.result import puzzle_ending
from pyramid.puzzles import IDEAS, RATINGS, Puzzle, rated_number
from pyramid.record.profile import Player
from pyramid.table import switching
from pyramid.table.buttons import Tile, opens, sends, tile
from pyramid.table.jobs import Job
from pyramid.table.result import EndingView, Share, message
from pyramid.table.session import Scene, Session
from pyramid.text import say

RISE = 100  # in rating, from one puzzle to the next
MOST_DRAWN = 30  # blocks in a shared message


def rating_at(below: int) -> int:
    return min(RATINGS[0] + RISE * below, RATINGS[-1])


def play(session: Session, _: object) -> None:
    """Go on with the climb, or begin one."""
    game = session.book.game(ClimbGame.family)
    # Its next puzzle may have ended it on another device.
    if not isinstance(game, ClimbGame) or game.is_over or game.id + 1 in session.book.saves.ended:
        begin(session)
    elif game.solved:
        _open(session, game.id + 1, game.height)
    else:
        switching.switch(session, game.save_name)


def begin(session: Session) -> None:
    _open(session, session.new_id() // 2, 0)  # with room to count up


def following(session: Session, game: ClimbGame) -> None:
    if not game.is_over:
        _finding(session, game.id + 1, game.below + 1)


def _finding(session: Session, game_id: int, below: int) -> Job[None, Puzzle]:
    return finding(session, rated_number(rating_at(below), game_id))


def _open(session: Session, game_id: int, below: int) -> None:
    def arrive(puzzle: Puzzle) -> None:
        facts = PuzzleFacts(puzzle.number, idea=IDEAS.index(puzzle.idea))
        game = ClimbGame.of(game_id, puzzle, facts)
        game.below, game.began = below, session.today if below else None
        old = session.book.game(game.save_name)
        switching.replace(session, game)
        if old and old.under_way:  # so that no copy brings it back
            session.book.saves.note_ended(old, won=False)

    switching.wait_for(session, _finding(session, game_id, below), say("table.puzzling"), arrive)


def climb_tile(scene: Scene) -> Tile:
    game, best = scene.book.game(ClimbGame.family), longest(scene.book).height
    is_on = isinstance(game, ClimbGame) and game.height and not game.is_over
    tags = [say("games.underWay")] if is_on else [say("climb.best", count=best)] * (best > 0)
    return tile(say("climb.title"), say("climb.line"), sends("climb"), "climb") | {
        "tags": tags,
        "current": scene.game.save_name == ClimbGame.family,
    }


def ending(session: Session, game: ClimbGame) -> EndingView:
    title = say("climb.ended" if game.is_over else "ending.puzzle.solved")
    others = [opens("share")] * (game.is_over and game.height > 0)
    view = puzzle_ending(
        session, game, title, others + [sends("perfect", "solution")] * (not game.won)
    )
    view["headline"] = game.summary
    if game.is_new_best(session.book):
        view["facts"].append(say("ending.newBest"))
    elif (best := longest(session.book).height) > game.height:
        view["facts"].append(say("climb.best", count=best))
    return view


def share(game: ClimbGame, player: Player) -> Share:
    blocks = "🟩" * min(game.height, MOST_DRAWN) + "🟥" * game.is_over
    top = rating_at(max(game.height - 1, 0))
    line = say("share.climb", count=game.height, rating=top, blocks=blocks)
    return message(player, "Climb", [line], game.own_link)
