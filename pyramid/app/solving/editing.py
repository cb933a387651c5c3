"""Changes to the Solver's cards, rules and goal. Each gives the new draft."""

from pyramid.formats.deck_text import preview
from pyramid.formats.deck_text.words import UNSEEN
from pyramid.record.fields import Data
from pyramid.record.solving import LAST_PASS, PLACES, Draft, fitted
from pyramid.rules import mode_named
from pyramid.rules.goals import goal_named
from pyramid.rules.position import REMOVED
from pyramid.text import InputError, Message
from pyramid.view.solving.study import Study

# A text that only stops short is no mistake here, since the keypad can give the rest.
_UNFINISHED = ("deck.short", "deck.shortLabelled")


def point(study: Study, request: Data) -> Draft:
    """A tap on a card, at any stage, is the way to correct it."""
    place = min(max(request["place"], 0), len(study.draft.cards) - 1)
    return study.draft._replace(cursor=place, latest=place, solving=False)


def move_cursor(study: Study, request: Data) -> Draft:
    layout, cursor = study.layout, study.draft.cursor
    starts = [slot for slot, each in enumerate(layout.slots) if each.column == 0]
    edges = sorted({*starts, layout.size, study.stock_at, len(study.draft.cards)})
    row = sum(edge <= cursor for edge in edges) - 1
    to = min(max(row + request["down"], 0), len(edges) - 2)
    place = min(edges[to] + cursor - edges[row], edges[to + 1] - 1)
    return point(study, {"place": place + request["across"]})


def type_rank(study: Study, request: Data) -> Draft:
    rank, cursor = request["rank"], study.draft.cursor
    if rank not in study.ranks_left(cursor):
        raise InputError("solver.usedUp", rank=rank)
    old = study.draft.cards[cursor]
    return _advanced(written(study, {cursor: old if old[:1] == rank else rank}))


def type_suit(study: Study, request: Data) -> Draft:
    """For the latest card. The same suit again takes it off."""
    suit, place = request["suit"], study.draft.latest
    entry = study.draft.cards[place]
    if suit not in study.suits_left(place):
        return study.draft
    return written(study, {place: entry[0] if entry[1:] == suit else entry[0] + suit})


def mark_gone(study: Study, _: Data) -> Draft:
    """A card cannot leave before those that lie on it, so blanks among them are gone too."""
    cards, covers = study.draft.cards, study.layout.covers
    gone = [study.draft.cursor]
    for slot in gone:
        lower = covers[slot] if slot < len(covers) else ()
        gone += [each for each in lower if not cards[each] and each not in gone]
    return _advanced(written(study, dict.fromkeys(gone, REMOVED)))


def erase(study: Study, _: Data) -> Draft:
    """The card at the cursor, or at a blank the one that was typed last."""
    draft = study.draft
    place = draft.cursor
    if not draft.cards[place]:
        place = draft.latest if draft.cards[draft.latest] else max(place - 1, 0)
    return written(study, {place: ""})._replace(cursor=place, latest=place)


def clear(study: Study, _: Data) -> Draft:
    draft = study.draft
    return _replacing(draft, Draft(draft.mode, draft.goal))


def restore(study: Study, _: Data) -> Draft:
    return study.draft.before or study.draft


def read_text(study: Study, request: Data) -> tuple[Draft, list[Message]]:
    """With `anyway`, a faulty text goes on the table as far as it can be read."""
    read = preview(request["text"], study.mode, request.get("topLast", False))
    table, problem = read.table, read.problem
    is_refused = problem and problem.key not in _UNFINISHED and not request.get("anyway")
    if problem and (is_refused or not any(table.entries())):
        raise InputError(problem.key, **problem.values)
    entries = (*table.laid, *table.waste, *table.stock)[:PLACES]
    cards = tuple("" if entry == UNSEEN else entry for entry in entries)
    if not read.under_way:
        cards += ("",) * (PLACES - len(cards))
    cursor = cards.index("") if "" in cards else 0
    old = study.draft
    new = Draft(old.mode, old.goal, cards, len(table.waste), table.pass_number, cursor, cursor)
    notes = [note for note in read.notes if note.key != "deck.suitsInTurn"]
    return _replacing(old, fitted(new)), notes


def count_piles(study: Study, request: Data) -> Draft:
    """The waste and the stock are one run of cards, so the waste grows at the stock's cost."""
    draft, size = study.draft, study.layout.size
    waste = min(max(request.get("waste", draft.waste), 0), PLACES - size)
    length = max(len(draft.cards), size + waste)
    if "stock" in request:
        length = min(size + waste + max(request["stock"], 0), PLACES)
    number = min(max(request.get("pass", draft.pass_number), 1), LAST_PASS)
    cards = (draft.cards + ("",) * PLACES)[:length]
    new = Draft(draft.mode, draft.goal, cards, waste, number, draft.cursor, draft.latest)
    loses_work = any(draft.cards[length:]) or draft.origin
    return fitted(_replacing(draft, new) if loses_work else new._replace(before=draft.before))


def choose_rules(study: Study, request: Data) -> Draft:
    mode = mode_named(request["mode"])
    if mode == study.mode:
        return study.draft
    return fitted(afresh(study.draft, study.draft.origin)._replace(mode=mode.name))


def choose_goal(study: Study, request: Data) -> Draft:
    goal = goal_named(request["goal"])
    if goal == study.goal:
        return study.draft
    return afresh(study.draft, study.draft.origin)._replace(goal=goal.name)


def afresh(draft: Draft, played: int) -> Draft:
    """With so many of its moves as made, and an answer still to be found from there."""
    told = tuple((step, place) for step, place in draft.told if step <= played)
    return draft._replace(
        moves=draft.moves[:played], origin=played, step=played, told=told, proof="", verdict=""
    )


def written(study: Study, entries: dict[int, str]) -> Draft:
    """The moves that were made stay made, unless the whole line was only looked through."""
    draft = study.draft
    cards = tuple(entries.get(place, entry) for place, entry in enumerate(draft.cards))
    if cards == draft.cards:
        return draft
    played = draft.step if draft.step < len(draft.moves) else draft.origin
    return afresh(draft, played)._replace(cards=cards, before=None)


def _advanced(draft: Draft) -> Draft:
    """The cursor goes on to the next blank, round the end if need be."""
    at, count = draft.cursor, len(draft.cards)
    blanks = (place % count for place in range(at, at + count) if not draft.cards[place % count])
    return draft._replace(cursor=next(blanks, at), latest=at)


def _replacing(old: Draft, new: Draft) -> Draft:
    return new._replace(before=old._replace(before=None) if any(old.cards) else old.before)
