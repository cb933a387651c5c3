"""What each level should be. Add to the end only: a released level keeps its number."""

from collections.abc import Callable
from typing import NamedTuple

from pyramid.kinds.journey.levels import Level
from pyramid.rules import Position, cards_of
from tools.journey.judging import Trap, third_star_in_reach

Idea = Callable[[Level, Position, list[Trap]], bool]  # whether a puzzle turns on a chapter's idea


def any_trap(level: Level, start: Position, traps: list[Trap]) -> bool:
    return True


def needs_overlap(level: Level, start: Position, traps: list[Trap]) -> bool:
    mode = start.mode._replace(rules=start.rules._replace(overlap=False))
    return not third_star_in_reach(level, start._replace(mode=mode))


def pairs_the_piles(level: Level, start: Position, traps: list[Trap]) -> bool:
    piles = {*start.stock, *start.waste}
    return any(len(piles.intersection(cards_of(move))) == 2 for move in level.moves)


def trap_in(*places: str) -> Idea:
    """A trap takes a card from one of these fields of its position."""
    return lambda level, start, traps: any(
        card in getattr(trap.position, place)
        for trap in traps
        for card in cards_of(trap.pair)
        for place in places
    )


def patience(level: Level, start: Position, traps: list[Trap]) -> bool:
    return any(not cards_of(trap.instead) for trap in traps)


# Each chapter's idea and levels. A level is a mode and a goal; `rank` stands for any rank. It is a
# puzzle unless marked `whole`, or `gentle` for a whole game whose third star is short of the best.
CHAPTERS: list[tuple[Idea, str]] = [
    (
        any_trap,
        "easy shortest, easy shortest, easy shortest, easy shortest, easy shortest,"
        "easy score gentle, easy shortest, easy score, easy shortest, easy score gentle",
    ),
    (
        pairs_the_piles,
        "classic shortest, classic score, classic shortest, classic score gentle, classic score,"
        "classic shortest, classic score gentle, classic score, classic shortest,"
        "classic score whole",
    ),
    (
        trap_in("reserve"),
        "giza score, giza score, giza score, giza score, giza rank whole, giza score, giza score,"
        "giza rank, giza score, giza score whole",
    ),
    (
        any_trap,
        "easy challenge, classic challenge, easy challenge, easy challenge gentle,"
        "classic challenge, normal challenge, classic challenge gentle, classic challenge,"
        "easy challenge, classic challenge whole",
    ),
    (
        trap_in("reserve"),
        "house.reserve shortest, house.reserve score, house.closed.reserve challenge,"
        "house.reserve score whole, house.reserve shortest, house.closed.reserve score,"
        "house.closed.reserve challenge whole, house.reserve challenge,"
        "house.closed.reserve shortest, house.passes1.reserve score whole",
    ),
    (
        any_trap,
        "easy rank, classic rank, normal rank, easy rank whole, classic rank, house.reserve rank,"
        "classic rank whole, giza rank, normal rank, normal rank whole",
    ),
    (
        needs_overlap,
        "zen score, house.overlap shortest, zen challenge, zen score whole, zen rank,"
        "house.closed.overlap shortest, house.closed.overlap challenge whole, zen score,"
        "house.overlap shortest, house.passes1.overlap score whole",
    ),
    (
        trap_in("stock", "waste"),
        "classic shortest, easy shortest, classic shortest, classic shortest gentle,"
        "house.reserve shortest, house.overlap shortest, easy shortest gentle, classic shortest,"
        "easy shortest, classic shortest gentle",
    ),
    (
        trap_in("waste"),
        "tut score, house.draw3 shortest, tut challenge, tut rank whole, tut rank,"
        "house.closed.draw3 shortest, tut challenge whole, house.draw3 score, tut score,"
        "tut score whole",
    ),
    (
        patience,
        "normal shortest, house.passes2 score, normal challenge, normal score whole,"
        "house.passes2 shortest, normal rank, house.passes1 challenge whole, house.passes2 score,"
        "normal shortest, hard score whole",
    ),
    (
        trap_in("stock", "waste"),
        "house.all score, house.all shortest, house.passes2.all score, house.all score whole,"
        "house.overlap.all shortest, house.reserve.all score, house.passes2.all score whole,"
        "house.passes2.all shortest, house.all shortest, traditional score whole",
    ),
    (
        any_trap,
        "classic shortest, zen challenge, house.reserve shortest, giza challenge whole, tut score,"
        "house.all shortest, normal challenge whole, giza shortest, traditional challenge whole,"
        "classic shortest whole",
    ),
]
# The last chapter mixes the rules, so its levels repeat the sentence of the one that taught theirs.
REMINDERS = {
    "zen": "chapter.abydos.idea",
    "house.reserve": "chapter.faiyum.idea",
    "giza": "chapter.giza.idea",
    "tut": "chapter.thebes.idea",
    "house.all": "chapter.philae.idea",
    "traditional": "chapter.philae.idea",
}
# The first levels: a lesson, the pyramid's top rows, the stock, the waste and the pass.
TUTORIAL = [
    ("lesson.pairs", "4h  Qs Ad  6d -- 7c", "", "9s", 3),
    ("lesson.kings", "Kh  5s 8d  Jh Ks 2c", "", "", 1),
    ("lesson.stock", "8c  3h Ts  9d -- Jc", "4s 2h 5d", "", 2),
    ("lesson.choice", "Kd  Qc Ah  7s -- 6c  6h", "", "7d", 3),
]
FIRST_STARS, LAST_STARS = 2.3, 0.4  # the plain player's mean, in the first and the last chapter
WITHIN_CHAPTER = 0.4  # and how far it falls from a chapter's first level to its last


class Brief(NamedTuple):
    number: int
    chapter: int
    mode: str
    goal: str
    kind: str  # puzzle, whole or gentle
    idea: Idea
    target: float  # for the plain player's mean stars
    progress: float  # through the Journey, from 0 to 1
    lesson: str


def briefs() -> list[Brief]:
    planned: list[Brief] = []
    for chapter, (idea, text) in enumerate(CHAPTERS, 1):
        entries = [[*entry.split(), "puzzle"] for entry in text.split(",")]
        along = (chapter - 1) / (len(CHAPTERS) - 1)
        for index, (mode, goal, kind, *_) in enumerate(entries):
            within = index / (len(entries) - 1)
            target = FIRST_STARS + (LAST_STARS - FIRST_STARS) * along
            target += WITHIN_CHAPTER * (0.5 - within)
            lesson = REMINDERS.get(mode, "") if chapter == len(CHAPTERS) else ""
            progress = 0.6 * along + 0.4 * within
            planned.append(
                Brief(len(planned) + 1, chapter, mode, goal, kind, idea, target, progress, lesson)
            )
    return planned
