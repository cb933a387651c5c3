"""What callers of the solver rely on: lines, slices, limits and memory."""

import gc
import random
from functools import cache
from itertools import islice

import pytest
from plain_search import random_play

from pyramid.rules import DRAW, MODES, REDEAL, Position, cards_of, mode_named, read_move
from pyramid.rules.cards import KING, VALUE
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import MEMORY_LIMIT, Solution, finish, search, search_verdict, solve
from pyramid.solver.moves.verdict import STEPS_A_SLICE, Moves
from pyramid.solver.plans import batch, verdict
from pyramid.solver.plans.playout import TURNS_A_SLICE, Playout

NAMED = [name for name in MODES if name != "daily"]  # the Daily has Classic's rules


def deal(number, mode):
    return Position.start(numbered_deck(number), mode)


def table(mode, pyramid, stock="", waste="", pass_number=1):
    size = mode_named(mode).rules.layout.pyramid_size
    slots = (*pyramid.split(), *[None] * size)[:size]
    return Position(
        mode_named(mode), slots, tuple(stock.split()), tuple(waste.split()), pass_number
    )


@cache
def winnable_deals(mode, count):
    deals = (deal(number, mode) for number in range(1, 10_000))
    return list(
        islice((start for start in deals if finish(search_verdict(start)) == "winnable"), count)
    )


def test_a_won_position_needs_no_moves():
    won = table("classic", "", stock="5c 8c")
    assert solve(won) == Solution("winnable", ())


@pytest.mark.parametrize(
    ("position", "line"),
    [
        (table("hard", "Kc"), "Kc"),
        (table("hard", "5c", stock="8c"), "draw 8c+5c"),
        (table("classic", "5c", stock="8c"), "8c+5c"),
        (table("hard", "Kc 5c 8c", stock="Ac Qc"), "8c+5c Kc"),
        (table("hard", "5c", waste="8c Kc"), "Kc 8c+5c"),
        (table("normal", "5c", waste="8c Ac Qc"), "redeal draw 8c+5c"),
        (table("classic", "5c", stock="Qc", waste="8c Ac", pass_number=3), "Qc+Ac 8c+5c"),
        (table("normal", "5c", stock="Qc", waste="8c Ac", pass_number=2), ""),
        (table("easy", "5c 8c Kc"), ""),  # the only partner lies on it
        (table("easy", "5c", stock="9c"), ""),  # no partner at all
        (table("zen", "5c 8c Kc"), "Kc 8c+5c"),  # a covering pair waits for the other cover
        (  # the deal that docs/solver.md works through
            table("hard", "Kc 5c Qd Ad Kd 8d", stock="Ac 8c Qc 5d"),
            "Kd draw draw draw Qc+Ad 8c+5c draw 8d+5d Qd+Ac Kc",
        ),
        (table("zen", "5c", waste="8c Ac"), "redeal 8c+5c"),
        (table("traditional", "Kc", stock="5c 8c"), "Kc draw 8c+5c"),
        (table("traditional", "Kc", stock="5c Ac 8c Qc"), ""),
        (table("tut", "5c", stock="8c Ac 2c"), ""),  # endless passes never show the Eight
        (table("tut", "5c", stock="Ac 2c Kc 8c Qc Jc"), "draw Kc draw redeal draw 8c+5c"),
        # To take the King would put the Eight in the middle of the next three.
        (table("house.passes1.draw3", "5c", stock="Kc Ac 8c 2c"), "draw 8c+5c"),
    ],
)
def test_small_positions(position, line):
    assert solve(position) == ("winnable" if line else "unwinnable", tuple(line.split()))


@pytest.mark.parametrize("mode", NAMED)
def test_lines_win_and_put_off_no_removal(mode):
    for position in winnable_deals(mode, 6):
        moves = solve(position).moves
        for move in moves:
            legal = position.legal_moves()
            kings = [card for card in position.playable() if VALUE[card] == KING]
            assert move == read_move(move)
            assert move in legal
            if position.rules.draw == 1:  # with more, a removal changes what later draws bring
                assert move in (kings or legal)
            if position.rules.draw == 1 and move in (DRAW, REDEAL):
                assert not any(cards_of(other) for other in legal if other in moves)
            position = position.play(move)
        assert position.won


@pytest.mark.parametrize("mode", NAMED)
def test_a_fresh_hint_at_every_move_wins(mode):
    for position in winnable_deals(mode, 6)[:1]:
        for _ in range(400):
            position = position.play(solve(position).moves[0])
            if position.won:
                break
        assert position.won


@pytest.mark.parametrize("mode", NAMED)
def test_a_position_is_winnable_just_when_one_of_its_moves_keeps_it_so(mode):
    rng = random.Random(mode)
    for start in winnable_deals(mode, 6) * 2:
        position = random_play(start, rng, 40)
        after = {solve(position.play(move)).verdict for move in position.legal_moves()}
        assert (solve(position).verdict == "winnable") == ("winnable" in after)


def test_interleaved_searches_give_the_same_answers():
    starts = [deal(number, mode) for number in range(1, 15) for mode in ("normal", "tut")]
    running = {start: search(start) for start in starts}
    answers = {}
    while running:
        for start, slices in list(running.items()):
            try:
                next(slices)
            except StopIteration as end:
                answers[start] = end.value
                del running[start]
    assert answers == {start: solve(start) for start in starts}


@pytest.mark.parametrize(
    ("mode", "owner", "work", "most"),
    [
        ("classic", Playout, "turn", TURNS_A_SLICE),
        ("tut", Playout, "turn", TURNS_A_SLICE),
        ("tut", Moves, "after", STEPS_A_SLICE),
    ],
)
def test_a_slice_does_a_bounded_amount_of_work(mode, owner, work, most, monkeypatch):
    calls, original = [0], getattr(owner, work)

    def counted(*arguments):
        calls[-1] += 1
        return original(*arguments)

    monkeypatch.setattr(owner, work, counted)
    for number in range(1, 20):
        for _ in search(deal(number, mode)):
            calls.append(0)
        calls.append(0)
    assert most <= max(calls) < 2 * most


@pytest.mark.parametrize(
    ("mode", "limit"), [("normal", 0), ("normal", 200), ("normal", 1500), ("tut", 0), ("tut", 200)]
)
def test_at_the_limit_the_answer_is_unknown_and_never_wrong(mode, limit):
    starts = [deal(number, mode) for number in range(1, 40)]
    answers = [finish(search(start, limit)) for start in starts]
    assert Solution("unknown", ()) in answers
    for start, answer in zip(starts, answers, strict=True):
        assert answer == Solution("unknown", ()) or answer == solve(start)
        assert finish(search_verdict(start, limit)) == answer.verdict


def test_the_default_limit_holds_the_widest_search(monkeypatch):
    """Scaled down, so that ordinary deals fill every batch."""
    share = batch.FULL_WIDTH // 64
    monkeypatch.setattr(verdict, "SAMPLE_WIDTH", 1)
    monkeypatch.setattr(verdict, "FIRST_WIDTH", 64)
    monkeypatch.setattr(batch, "FULL_WIDTH", 64)
    limit = MEMORY_LIMIT // share
    verdicts = {finish(search(deal(number, "hard"), limit)).verdict for number in range(1, 60)}
    assert verdicts == {"winnable", "unwinnable"}


def test_searches_leave_nothing_for_the_collector():
    starts = [deal(number, mode) for number in range(1, 12) for mode in ("classic", "tut")]
    gc.collect()
    gc.disable()
    try:
        for start in starts:
            solve(start)
            finish(search(start, limit=200))
            list(islice(search(start), 6))  # dropped half-way
        assert gc.collect() == 0
    finally:
        gc.enable()
