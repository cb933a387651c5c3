"""Each verdict, idea and line that `refute` gives, held against plain search."""

from collections import Counter
from functools import cache

import pytest
from plain_search import can_win, replay, samples

from pyramid.puzzles import IDEAS, find_puzzle, refute
from pyramid.rules import Position, cards_of, mode_named, removal
from pyramid.rules.cards import KING, VALUE
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import finish, solve
from pyramid.text import catalogue

MODES = ("easy", "classic", "traditional", "zen", "tut", "giza", "house.reserve", "house.draw3")
ONE_OF_EACH = (8, 9, 12, 14, 15, 16, 45, 122, 423)  # puzzles, by idea
SHORT = ("why.stranded", "why.sameOne", "why.tooFew")


def futures(start):
    """Every position that can follow, with each move that it allows."""
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        for move in position.legal_moves():
            yield position, move
            after = position.play(move)
            after = after if after.rules.passes else after._replace(pass_number=1)
            if after not in seen:
                seen.add(after)
                waiting.append(after)


def ever_taken(position):
    return {card for _, move in futures(position) for card in cards_of(move)}


def lies_over(position, card):
    covers = position.covers(position.laid.index(card)) if card in position.laid else []
    return {*covers, *(other for cover in covers for other in lies_over(position, cover))}


def check_plain(position, found):
    """The sentence about a loss that needs no line."""
    values = found.message.values
    if found.message.key in SHORT:
        cards = set(found.doomed)
        assert all(cards & set(later.play(move).cards()) for later, move in futures(position))
        apart = {
            other
            for card in cards
            for other in position.cards()
            if VALUE[card] + VALUE[other] == KING
            and card not in lies_over(position, other)
            and other not in lies_over(position, card)
        }
        assert len(apart) < len(cards)
        assert apart == set(values.get("partners", ()))  # each other lies on or under them all
    elif found.message.key == "why.crossed":
        cards = set(values["cards"])
        assert len(cards) > 1
        assert not cards & ever_taken(position)
        assert all(lies_over(position, other) & cards for other in set(found.cards) - cards)
    else:
        assert values["card"] in position.waste[1:]
        assert values["card"] not in ever_taken(position)


def check_idea(before, move, found):
    after, values = before.play(move), found.message.values
    if crossed_out := set(found.reason.doomed):
        assert all(crossed_out & set(later.play(each).cards()) for later, each in futures(after))
    if found.idea in ("lastPartner", "tooFew"):
        assert (len(found.doomed) == 1) == (found.idea == "lastPartner")
    if found.idea in ("wasteFirst", "rightPartner"):
        (other,) = set(cards_of(found.better)) - set(cards_of(move))
        assert can_win(before.play(found.better))
        assert (other in before.waste) == (found.idea == "wasteFirst")
    if found.message.key == "why.notBoth":  # though each can go by itself
        assert {values["first"], values["second"]} == crossed_out <= ever_taken(after)
    if found.message.key == "why.neverPaired":
        assert {values["card"]} == crossed_out
    if found.idea in ("forStock", "forPyramid"):
        card, *others = found.cards
        place = before.stock if found.idea == "forStock" else before.pyramid
        assert card in cards_of(move)
        assert set(others) <= set(place)
        pairs = {pair for _, pair in futures(before)} - {removal(card, other) for other in others}
        assert not can_win(before, pairs)
    if found.idea == "wait":
        rivals = [pair for pair in before.removals() if set(cards_of(pair)) & set(cards_of(move))]
        assert not any(can_win(before.play(pair)) for pair in rivals)
    if found.idea == "inStep":
        assert can_win(after._replace(mode=after.mode._replace(rules=after.rules._replace(draw=1))))
    if found.idea == "playFirst":
        assert not cards_of(move)


@cache
def moments():
    """Each move along the wins of puzzles, and of late positions under all sorts of rules."""
    puzzles = [finish(find_puzzle(number)) for number in ONE_OF_EACH]
    wins = [(puzzle.position(), puzzle.moves) for puzzle in puzzles]
    wins += [(start, solve(start).moves) for start in samples(80, MODES, most_pairs=6)]
    found = []
    for start, line in wins:
        position = start
        for played in line:
            if len(moves := position.legal_moves()) > 1:
                found += [(position, move, finish(refute(position, move))) for move in moves]
            position = position.play(played)
    return found


def test_a_move_is_refuted_exactly_when_plain_search_finds_no_win_after_it():
    for position, move, found in moments():
        assert bool(found) != can_win(position.play(move)), (position, move)


@pytest.mark.parametrize("idea", IDEAS)
def test_plain_search_bears_out_an_idea_and_its_line(idea):
    own = [moment for moment in moments() if moment[2] and moment[2].idea == idea]
    assert own
    for position, move, found in own[:12]:
        assert set(found.cards) <= set(position.cards())
        assert "{" not in str(found.message)
        check_idea(position, move, found)
        if found.message.key in (*SHORT, "why.crossed", "why.buried"):
            check_plain(position.play(move), found)
        if found.line:
            check_plain(replay(position, [move, *found.line]), found.ending)


def test_no_reason_names_the_move_that_would_have_won():
    keys = Counter(found.message.key for *_, found in moments() if found)
    assert min(keys[key] for key in ("why.notBoth", "why.neverPaired", "why.sameOne")) > 0
    assert not [key for key in keys if key.startswith("coach.play")]


def test_too_few_partners_says_why_those_in_sight_are_no_use():
    before = replay(finish(find_puzzle(122)).position(), ["Ts+3d", "draw", "draw", "draw"])
    said = "The 6c, 6h both need the 7d. Every other 7 lies on or under them."
    assert str(finish(refute(before, "7c+6d")).message) == said


def test_each_idea_has_a_name_and_a_line():
    keys = Counter(key.split(".")[1] for key in catalogue() if key.startswith("idea."))
    assert keys == dict.fromkeys(IDEAS, 2)


def test_a_move_in_a_lost_game_is_not_blamed():
    position = Position(mode_named("easy"), ("9s", "4c", "Kd", *[None] * 25), ())
    assert finish(refute(position, "Kd"))[:3] == (("why.lostBefore", {}), (), None)


@pytest.mark.parametrize("mode", ["easy", "classic", "tut", "giza"])
def test_each_losing_move_along_a_whole_game_gets_a_reason(mode):
    starts = (Position.start(numbered_deck(number), mode) for number in range(1, 50))
    position = next(start for start in starts if solve(start).moves)
    losing = 0
    for played in solve(position).moves:
        for move in set(position.legal_moves()) - {played}:
            found = finish(refute(position, move))
            assert bool(found) == (solve(position.play(move)).verdict == "unwinnable")
            if found:
                losing += 1
                assert str(found.message)
                replay(position, [move, *found.line])
        position = position.play(played)
    assert losing
