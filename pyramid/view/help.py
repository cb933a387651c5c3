"""How to play, for the rules that are on the table."""

from typing import TypedDict

from pyramid.rules import BY_ROWS, Mode
from pyramid.rules.cards import ORDERED_DECK
from pyramid.text import Message, say
from pyramid.view.advice import EXAMPLES
from pyramid.view.games import share_in_words


class HelpView(TypedDict):
    title: Message
    goal: Message
    pairs: list[list[str]]
    steps: list[Message]
    scoring: list[Message]


def help_view(mode: Mode) -> HelpView:
    rules, layout = mode.rules, mode.rules.layout
    steps = [say("rule.pair"), say("rule.overlap" if rules.overlap else "rule.noOverlap")]
    reserve = layout.slots[layout.pyramid_size :]
    if reserve:
        steps.append(say("rule.columns" if reserve[-1].row else "rule.reserve"))
    if layout.size < len(ORDERED_DECK):
        steps.append(say("rule.openStock" if rules.open_stock else "rule.closedStock"))
        steps += [say("rule.drawThree")] if rules.draw > 1 else []
        passes = rules.passes
        steps.append(say("rule.passes", count=passes) if passes else say("rule.endless"))
    steps += [say("rule.proven")] if mode.proven else [say("rule.unproven"), *share_in_words(rules)]
    scoring = [say("rule.byRows" if mode.scoring == BY_ROWS else "rule.byCards")]
    if (rules.passes or 1) > 1:
        scoring.append(say("rule.passBonus", points=mode.scoring.unused_pass))
    if mode.medal_seconds:
        gold, silver = mode.medal_seconds
        scoring.append(say("rule.medals", gold=gold * 1000, silver=silver * 1000))
    else:
        scoring.append(say("rule.noMedals"))
    return {
        "title": mode.title,
        "goal": say("rule.clearAll" if rules.clear_all else "rule.clearPyramid"),
        "pairs": EXAMPLES,
        "steps": steps,
        "scoring": scoring,
    }
