"""A playback on the table: where it stands, what it says, and a review's chart."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pyramid.rules import Position, cards_of
from pyramid.rules.moves import Move, say_move
from pyramid.table.activity import Playback
from pyramid.table.game import Game
from pyramid.table.shapes import BadgeView, ChartView, Mark, MistakeView, PlaybackView
from pyramid.text import Message, say

if TYPE_CHECKING:
    from pyramid.coach.reasons import Reason
    from pyramid.coach.review import Finding, Review


def playback_view(playback: Playback, game: Game, recovered: bool) -> PlaybackView:
    review = playback.review
    stops = sorted(_stops(review))
    # After the last one, the button goes round to the first.
    ahead = [index for index in stops if index > playback.index] or stops
    return {
        "kind": playback.purpose,
        "index": playback.index - playback.first,
        "count": len(playback.moves) - playback.first,
        "running": playback.running,
        "canRetry": playback.can_be_taken_up and "retry" in game.helps,
        "nextMistake": ahead[0] - playback.first if ahead else None,
        "chart": _chart(playback, review, recovered) if review and review.percents else None,
    }


def playback_badge(playback: Playback) -> BadgeView:
    """It numbers the move that is marked and spoken of, which is the one to come."""
    count = len(playback.moves) - playback.first
    index = min(playback.index - playback.first + 1, count)
    key = "playback.friend" if playback.purpose == "watch" else "playback.progress"
    return {"kind": "playback", "text": say(key, name=playback.name, index=index, count=count)}


def playback_marks(playback: Playback) -> dict[Mark, list[str]]:
    """Only a move that is worth playing glows as a hint does."""
    move = playback.next_move
    if not move:
        return reason_marks(playback.closing) if playback.closing else {}
    if playback.purpose in ("show", "perfect"):
        return {"hinted": [move]}
    if not (stop := _stop(playback)):
        return {"losing" if _is_losing(playback) else "mentioned": [move]}
    marks: dict[Mark, list[str]] = {"losing": [move]}
    if stop.better:
        marks["mentioned" if stop.better_loses else "hinted"] = [stop.better]
    return reason_marks(stop.reason) | marks if stop.reason else marks


def reason_marks(reason: "Reason") -> dict[Mark, list[str]]:
    return {"doomed": list(reason.doomed), "mentioned": list(reason.partners)}


def playback_sentences(playback: Playback) -> list[Message]:
    move, review = playback.next_move, playback.review
    if playback.message:
        return [playback.message]
    if playback.purpose == "review" and review is None:
        return [say("review.searching")]
    if move and (stop := _stop(playback)):
        where = [review.where] if review and review.where else []
        return [*where, *_explain(stop, move, playback.game.position)]
    blame = review.finding.blame if review else None
    if playback.index == playback.first and blame in ("never", "unknown") and not _stops(review):
        return [say("coach.never" if blame == "never" else "hint.unknown")]
    if move:
        return [say_move("playback.next", move), *[say("puzzle.loses")] * _is_losing(playback)]
    if playback.closing:
        return [playback.closing.message]
    if playback.game.position.won:
        return [say("playback.won")]
    hope = "level.stillInReach" if review and not review.percents else "review.stillWinnable"
    return [say(hope if review and not blame else "playback.end")]


def _is_losing(playback: Playback) -> bool:
    return playback.purpose == "why" and playback.index == playback.first


def _stops(review: "Review | None") -> dict[int, "Finding"]:
    """The moves that a review dwells on, by index: the mistakes, and the one that lost."""
    found = (*review.mistakes, review.finding) if review else ()
    return {each.move_index: each for each in found if each.move_index is not None}


def _stop(playback: Playback) -> "Finding | None":
    return _stops(playback.review).get(playback.index)


def _verdict(stop: "Finding", move: Move) -> Message:
    if stop.blame == "unknown":
        return say("review.lost")
    if stop.blame == "star":
        return say("level.costAStar", count=stop.stars)
    return say_move(f"review.{stop.blame}", move)


def _explain(stop: "Finding", move: Move, position: Position) -> list[Message]:
    # The reason speaks of the move that was played, so it comes straight after that.
    sentences = [_verdict(stop, move)]
    if stop.reason:
        sentences += [stop.reason.message, *_whereabouts(stop.reason.message, position)]
    named = {*stop.reason.partners} if stop.reason and stop.blame == "star" else None
    if stop.blame in ("mistake", "star") and stop.better and {*cards_of(stop.better)} != named:
        sentences.append(say_move("review.better", stop.better))
    return [*sentences, say("review.betterLoses")] if stop.better_loses else sentences


def _whereabouts(message: Message, position: Position) -> Iterator[Message]:
    """Where the cards lie that a sentence names and the table does not show."""
    named = {
        card
        for value in message.values.values()
        for card in (value if isinstance(value, tuple) else [value])
    }
    rules = position.rules
    piles = {"stock": position.stock[rules.open_stock :], "waste": position.waste[: -rules.draw]}
    for pile, hidden in piles.items():
        if cards := tuple(card for card in hidden if card in named):
            yield say(f"review.lay.{pile}", cards=cards, count=len(cards))


def _chart(playback: Playback, review: "Review", recovered: bool) -> ChartView:
    odds, stops = review.percents, _stops(review)
    marked: list[MistakeView] = [
        {"index": at, "text": say("chart.stop", number=at + 1, text=_verdict(stops[at], move))}
        for at, move in enumerate(playback.moves)
        if at in stops
    ]
    first, last = odds[0], odds[-1]
    summary = say("odds.unknown" if review.done else "review.searching")
    if first is not None and last is not None:
        summary = say("chart.summary", first=first, last=last, count=len(playback.moves))
    return {
        "odds": list(odds),
        "mistakes": marked,
        "accuracy": None if recovered else review.accuracy,
        "summary": [summary, say("chart.estimate")],
    }
