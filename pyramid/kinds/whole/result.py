"""A whole game's result: what was earned, one sentence from the coach, and what to do next."""

from collections.abc import Sequence
from datetime import date
from functools import reduce
from typing import cast

from pyramid.coach.review import Review
from pyramid.formats.packing import pack_moves, without_idle_passes
from pyramid.formats.share import SharedRun, write_run
from pyramid.kinds.whole import WholeGame, best_game
from pyramid.record.profile import Player
from pyramid.rules import Position, mode_named
from pyramid.rules.scoring import breakdown, score
from pyramid.solver.goals import Best
from pyramid.table.buttons import main, opens, sends
from pyramid.table.result import (
    BestView,
    EndingView,
    Medal,
    Share,
    message,
    plain_ending,
    with_more,
)
from pyramid.table.session import Session
from pyramid.table.shapes import Choice
from pyramid.text import Message, say

SLICES_FOR_A_RESULT = 120


def whole_ending(
    session: Session, game: WholeGame, facts: Sequence[Message], *ways: Choice
) -> EndingView:
    """The first of the ways is the main step. Two more buttons follow it."""
    book, won, live = session.book, game.won, session.live
    view = plain_ending(session, say("ending.won" if won else "ending.lost"))
    if game.timed and (counted := game.counted(book)):
        view["medal"] = cast(Medal | None, counted.medal)
    key = "challenge.timed" if game.timed else "challenge.score"
    view["headline"], view["facts"] = say(key, score=view["score"], time=game.elapsed), [*facts]
    if won and book.marks.was_recovered(game):
        view["details"].append(say("finding.recovered"))
    elif won:
        view["details"] += filter(None, [_finding(game.review(session), won)])
    elif game.lost:
        view["finding"] = _finding(game.review(session), won)
    view["points"] = [
        {"text": say(f"score.{name}", count=count), "points": points}
        for name, count, points in breakdown(game.position)
        if count
    ]
    offered = live.offered if live else []
    if won:
        search = best_game(session, game.positions[0])
        search.hurry(0 if offered else SLICES_FOR_A_RESULT)  # it may change the title
        view["best"] = search.latest and _best(game, search.latest)
    if is_perfect := bool(view["best"] and view["best"]["perfect"]):
        view["title"] = say("ending.perfect")
    usual = [opens("share"), sends("review")] if won else [sends("review"), sends("undo")]
    choices = [*ways, *usual]
    view["choices"] = offered or [main(choices[0]), *choices[1:3]]
    if live:
        live.offered = view["choices"]
    view["warning"] = _warning(session, game)
    return with_more(view, sends("review"), *[sends("perfect")] * (not is_perfect), opens("share"))


def counted_facts(session: Session, game: WholeGame) -> list[Message]:
    if game.won and game.assisted:
        return [say("ending.assisted" if game.counted(session.book) else "ending.level.assisted")]
    return [say("ending.newBest")] * game.is_new_best(session.book)


def _finding(review: Review | None, won: bool) -> Message | None:
    """It names no move, so it is no help with another try."""
    if review is None or (won and not review.done):
        return say("finding.searching")
    if won and not review.graded:
        return say("odds.unknown")
    if won and review.accuracy is None:  # the player had no choice to make
        return None
    if won:
        key = "finding.slips" if review.mistakes else "finding.flawless"
        return say(key, count=len(review.mistakes), accuracy=review.accuracy or 0)
    return say(f"finding.{review.finding.blame or 'unknown'}")


def _best(game: WholeGame, best: Best) -> BestView:
    end = reduce(Position.play, best.moves, game.positions[0])
    mine, most = score(game.position), score(end)
    # The best game may give points away too, so only the whole difference is named.
    counts = zip(breakdown(end), breakdown(game.position), strict=True)
    gains = {
        "passes" if name == "unused_pass" else "cards"
        for (name, count, _), (_, got, _) in counts
        if count > got
    }
    how = "both" if len(gains) > 1 else "".join(gains)
    key = "ending.possible" if best.proven else "ending.atLeast"
    return {
        "text": say(key, score=mine, best=max(most, mine)),
        "proven": most if best.proven else None,
        "perfect": best.proven and mine == most,
        "missed": say(f"missed.{how}", points=most - mine) if most > mine else None,
    }


def _warning(session: Session, game: WholeGame) -> Message | None:
    """What a review or the best game would cost."""
    if other := game.help_spills_on(session.scene):
        return say("ending.costs.other", mode=other)
    unmarked = game.counts and not (game.assisted or session.book.marks.was_told(game))
    return say("ending.costs.undo") if game.given_up and unmarked else None


def share_as_challenge(game: WholeGame, player: Player) -> Share:
    about = "challenge" if game.timed else "untimed"
    line = figures(game, about, mode=mode_named(game.shared_mode).title)
    return share_run(game, player, about.capitalize(), [line])


def figures(game: WholeGame, key: str, **values: Message) -> Message:
    outcome = "won" if game.won else "lost"
    return say(f"share.{key}.{outcome}", **values, score=score(game.position), time=game.elapsed)


def share_run(
    game: WholeGame, player: Player, about: str, lines: list[Message], day: date | None = None
) -> Share:
    deal = day or game.number or game.deck
    moves = pack_moves(*without_idle_passes(game.positions, game.moves))
    sender, clock = (player.id, player.name), (game.elapsed, game.assisted)
    code = write_run(SharedRun(*sender, game.shared_mode, deal, moves, *clock))
    return message(player, about, lines + [say("share.assisted")] * game.assisted, f"run={code}")
