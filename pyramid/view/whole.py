"""All that the page draws, from a scene that drawing leaves as it is."""

from pyramid.play.activity import Playing
from pyramid.play.playback import Playback
from pyramid.rules import DRAW, Move, cards_of
from pyramid.rules.cards import KING, VALUE
from pyramid.text import say
from pyramid.view.advice import advice_view
from pyramid.view.playback import playback_badge, playback_marks, playback_view, reason_marks
from pyramid.view.scene import Scene
from pyramid.view.shapes import BadgeView, Mark, View
from pyramid.view.table import table_view

Marks = dict[Mark, list[str]]


def whole_view(scene: Scene) -> View:
    activity = scene.activity
    view: View = {
        "table": table_view(scene),
        "advice": advice_view(scene),
        "selected": None,
        "marks": {},
        "odds": {},
        "badges": [],
        "verdict": None,
        "playback": None,
    }
    if isinstance(activity, Playback):
        view["playback"] = playback_view(activity, scene.game, scene.book.was_recovered(scene.game))
        view["marks"] = _by_target(playback_marks(activity))
        view["badges"] = [playback_badge(activity)]
    elif isinstance(activity, Playing) and not scene.game.finished:
        view["selected"], view["verdict"] = activity.selected, activity.verdict
        view["marks"] = _by_target(_marks(scene, activity))
        view["odds"] = _odds(activity)
        view["badges"] = _badges(activity)
    return view


def _targets(moves_and_cards: list[Move]) -> list[str]:
    """What a player touches to make these moves."""
    return [target for move in moves_and_cards for target in cards_of(move) or [DRAW]]


def _by_target(marks: Marks) -> dict[str, list[Mark]]:
    by_target: dict[str, list[Mark]] = {}
    for mark, moves_and_cards in marks.items():
        for target in _targets(moves_and_cards):
            by_target.setdefault(target, []).append(mark)
    return by_target


def _marks(scene: Scene, live: Playing) -> Marks:
    position, settings = scene.game.position, scene.book.settings
    marks: Marks = {}
    if live.loss:
        marks = reason_marks(live.loss.why.reason)
    elif (hint := live.hint) and hint.move:
        marks["hinted"] = [hint.move]
        marks["mentioned"] = [card for card in hint.cards if card not in cards_of(hint.move)]
    elif settings["stir"] and scene.game.whole and not (live.selected or live.wish):
        marks["stirring"] = position.removals()[:1]
    if (held := live.selected) and settings["markPartners"]:
        # Covered partners too: seeing where they lie is the point of the setting.
        in_sight = {*position.laid, *position.playable()}
        marks["partner"] = [card for card in in_sight if card and VALUE[card] + VALUE[held] == KING]
    return marks


def _odds(live: Playing) -> dict[str, int]:
    """Each card shows its best move's odds, or once one is picked up, those of pairing with it."""
    odds: dict[str, int] = {}
    for move, percent in live.advice.percents.items() if live.advice else ():
        if live.selected in (None, *cards_of(move)) or not cards_of(move):
            for target in _targets([move]):
                odds[target] = max(odds.get(target, 0), percent)
    return odds


def _badges(live: Playing) -> list[BadgeView]:
    badges: list[BadgeView] = []
    if live.light:
        badges.append({"kind": live.light, "text": say(f"light.{live.light}")})
    if live.advice:
        key = "odds.exact" if live.advice.exact else "odds.estimated"
        key = key if live.advice.odds else "odds.unknown"
        badges.append({"kind": "odds", "text": say(key)})
    if live.price:
        badges.append({"kind": "note", "text": say(f"hint.cost.{live.price}")})
    return badges
