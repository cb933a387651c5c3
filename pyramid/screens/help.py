"""How to play. The dialog shows it for the rules on the table, and the page rules/ for all."""

from typing import TypedDict

from pyramid.record.ranks import RANKS, trophy_marks
from pyramid.rules import BY_ROWS, Mode, Rules
from pyramid.rules.cards import ORDERED_DECK
from pyramid.solver.shares import winnable_share
from pyramid.table.session import Session
from pyramid.table.view.advice import EXAMPLES
from pyramid.text import Message, Value, say


class GuideEntry(TypedDict):
    name: str
    title: Message
    text: Message


class GuideChapter(TypedDict):
    name: str
    title: Message
    entries: list[GuideEntry]


class RulesView(TypedDict):
    title: Message
    goal: list[Message]
    steps: list[Message]
    scoring: list[Message]


class HelpView(RulesView):
    pairs: list[list[str]]
    chapters: list[GuideChapter]


def how_to_play(session: Session, _: object) -> HelpView:
    view = help_view(session.game.mode, medals=session.game.whole)
    return view | {"scoring": session.game.scoring or view["scoring"]}


def help_view(mode: Mode, medals: bool = True) -> HelpView:
    return {**rules_view(mode, medals), "pairs": EXAMPLES, "chapters": _chapters()}


def rules_view(mode: Mode, medals: bool = True) -> RulesView:
    rules, layout = mode.rules, mode.rules.layout
    steps = [say("rule.pair"), say("rule.overlap" if rules.overlap else "rule.noOverlap")]
    reserve = layout.slots[layout.pyramid_size :]
    if reserve:
        steps.append(say("rule.columns" if reserve[-1].row else "rule.reserve"))
    if layout.size < len(ORDERED_DECK):
        steps.append(say("rule.openStock" if rules.open_stock else "rule.closedStock"))
        steps += [say("rule.drawThree")] if rules.draw > 1 else []
        steps.append(_passes(rules.passes))
    elif not reserve:
        steps.append(say("rule.noStock"))
    steps += [say("rule.proven")] if mode.proven else [say("rule.unproven"), *share_in_words(rules)]
    scoring = [say("rule.byRows" if mode.scoring == BY_ROWS else "rule.byCards")]
    if (rules.passes or 1) > 1:
        scoring.append(say("rule.passBonus", points=mode.scoring.unused_pass))
    if mode.medal_seconds and medals:
        gold, silver = mode.medal_seconds
        scoring += [say("rule.medals", gold=gold * 1000, silver=silver * 1000), say("rule.bronze")]
    elif medals:
        scoring.append(say("rule.noMedals"))
    return {
        "title": mode.title,
        "goal": [
            say("rule.clearAll" if rules.clear_all or layout.pyramids > 1 else "rule.clearPyramid"),
            say("rule.values"),
        ],
        "steps": steps,
        "scoring": scoring,
    }


def share_in_words(rules: Rules) -> list[Message]:
    """How many deals can be won, if that has been measured, as it has for all house rules."""
    if not (share := winnable_share(rules)):
        return []
    wins, deals = share
    if wins * 10 >= deals:  # to the nearest five, as most samples are small
        return [say("house.share", percent=5 * round(20 * wins / deals))]
    return [say("house.oneIn", count=int(float(f"{deals / wins:.2g}")))]


def _passes(count: int | None) -> Message:
    if count is None:
        return say("rule.endless")
    return say("rule.passes", count=count) if count > 1 else say("rule.onePass")


def _chapters() -> list[GuideChapter]:
    first, *_, last = (say(f"rankTitle.{title}") for title in RANKS)
    chapters = {
        "tips": map(_entry, ("count", "free", "pyramid", "kings", "passes")),
        "stuck": [
            _entry("undo", "action.undo"),
            _entry("restart", "action.restart"),
            _entry("rewind", "choice.rewind"),
            _entry("hint", "action.hint"),
        ],
        "more": map(_entry, ("daily", "expeditions", "journey", "puzzles", "house")),
        "rewards": [
            _entry("rank", count=len(RANKS), first=first, last=last),
            _entry("trophy", **trophy_marks(days=31)),
        ],
        "questions": map(_entry, ("winnable", "luck", "eyes", "saving", "offline")),
    }
    return [
        {"name": name, "title": say(f"guide.{name}"), "entries": list(entries)}
        for name, entries in chapters.items()
    ]


def _entry(name: str, button: str = "", /, **values: Value) -> GuideEntry:
    """One that explains a button has the button's own label for its title."""
    title = say(button or f"guide.{name}.title")
    return {"name": name, "title": title, "text": say(f"guide.{name}", **values)}
