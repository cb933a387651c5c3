"""A playback on the table: where it stands, what it says, and a review's chart."""

from typing import TYPE_CHECKING, NamedTuple

from pyramid.play.game import Game
from pyramid.play.playback import Playback
from pyramid.rules.moves import Move, say_move
from pyramid.text import Message, say
from pyramid.view.shapes import BadgeView, ChartView, Mark, MistakeView, PlaybackView

if TYPE_CHECKING:
    from pyramid.coach.reasons import Reason
    from pyramid.coach.review import Review


class _Slip(NamedTuple):
    better: Move
    reason: "Reason | None"
    unlucky: bool = False


def playback_view(playback: Playback, game: Game) -> PlaybackView:
    review = playback.review
    stops = sorted(_stops(review)) if review else []
    # After the last one, the button goes round to the first.
    ahead = [index for index in stops if index > playback.index] or stops
    return {
        "kind": playback.kind,
        "index": playback.index - playback.first,
        "count": len(playback.moves) - playback.first,
        "running": playback.running,
        "canRetry": playback.kind == "review" and not (playback.game.finished or game.level_number),
        "nextMistake": ahead[0] if ahead else None,
        "chart": _chart(playback, review) if review else None,
    }


def playback_badge(playback: Playback) -> BadgeView:
    index, count = playback.index - playback.first, len(playback.moves) - playback.first
    key = "playback.friend" if playback.kind == "watch" else "playback.progress"
    return {"kind": "playback", "text": say(key, name=playback.name, index=index, count=count)}


def playback_marks(playback: Playback) -> dict[Mark, list[str]]:
    move = playback.next_move
    if not (move and (slip := _slip(playback))):
        return {"hinted": [move]} if move else {}
    marks: dict[Mark, list[str]] = {"losing": [move], "hinted": [slip.better]}
    if slip.reason:
        marks |= {"doomed": list(slip.reason.doomed), "mentioned": list(slip.reason.partners)}
    return marks


def playback_sentences(playback: Playback) -> list[Message]:
    move, review = playback.next_move, playback.review
    if playback.message:
        return [playback.message]
    if playback.kind == "review" and review is None:
        return [say("review.searching")]
    if move and (slip := _slip(playback)):
        # The reason speaks of the move that was played, so it comes straight after that.
        reason = [slip.reason.message] if slip.reason else []
        if slip.unlucky:
            return [say_move("review.luck", move), *reason]
        return [say_move("review.mistake", move), *reason, say_move("review.better", slip.better)]
    blame = review.finding.blame if review else None
    if blame in ("never", "unknown") and not playback.index:
        return [say("coach.never" if blame == "never" else "hint.unknown")]
    if move:
        return [say_move("playback.next", move)]
    if playback.game.position.won:
        return [say("playback.won")]
    return [say("review.stillWinnable" if review and not blame else "playback.end")]


def _stops(review: "Review") -> dict[int, _Slip]:
    """The moves that a review dwells on, by index: the mistakes, and the one that lost."""
    stops = {each.move_index: _Slip(each.better, each.reason) for each in review.mistakes}
    blame, index, better, reason = review.finding
    if index is not None and better:
        stops[index] = _Slip(better, reason, unlucky=blame == "luck")
    return stops


def _slip(playback: Playback) -> _Slip | None:
    return _stops(playback.review).get(playback.index) if playback.review else None


def _chart(playback: Playback, review: "Review") -> ChartView:
    known = [round(100 * share) for share in review.odds]
    mistakes: list[MistakeView] = []
    for slip in review.mistakes:
        text = say(
            "chart.mistake",
            number=slip.move_index + 1,
            move=say_move("toDo", playback.moves[slip.move_index]),
            odds=round(100 * slip.odds),
            best=round(100 * slip.better_odds),
        )
        mistakes.append({"index": slip.move_index, "text": text})
    summary = say("review.searching")
    if review.done:
        summary = say("chart.summary", first=known[0], last=known[-1], count=len(playback.moves))
    return {
        "odds": [*known, *[None] * (len(playback.positions) - len(known))],
        "mistakes": mistakes,
        "accuracy": review.accuracy,
        "summary": [summary, say("chart.estimate")],
    }
