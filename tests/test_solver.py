"""What callers of the solver rely on: lines, slices, limits and memory."""

import gc
import random
from itertools import islice

import pytest
from plain_search import random_play, replay

from pyramid.rules import DRAW, MODES, REDEAL, Position, cards_of, read_move
from pyramid.rules.cards import KING, VALUE
from pyramid.rules.scoring import score
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import Best, Solution, explore, finish, search, search_best, solve
from pyramid.solver.playout import TURNS_A_SLICE, Playout


def deal(number, mode):
    return Position.start(numbered_deck(number), mode)


def table(mode, pyramid, stock="", waste="", pass_number=1):
    size = MODES[mode].rules.layout.pyramid_size
    slots = (*pyramid.split(), *[None] * size)[:size]
    return Position(MODES[mode], slots, tuple(stock.split()), tuple(waste.split()), pass_number)


def winnable_deals(mode, count):
    deals = (deal(number, mode) for number in range(1, 10_000))
    return list(islice((start for start in deals if solve(start).moves), count))


def test_a_won_position_needs_no_moves():
    won = table("classic", "", stock="5c 8c")
    assert solve(won) == Solution("winnable", ())
    assert finish(search_best(won)) == Best(score(won), (), proven=True)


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
    ],
)
def test_small_positions(position, line):
    assert solve(position) == ("winnable" if line else "unwinnable", tuple(line.split()))


@pytest.mark.parametrize(
    ("position", "line"),
    [
        (table("classic", "Kc", stock="5c 8c Kd"), "draw 8c+5c Kd Kc"),
        (table("classic", "5c", stock="8c Kd Kh"), "draw Kd Kh 8c+5c"),
        # The Kings lie beyond cards that would bury the Eight, and a second pass costs more.
        (table("classic", "5c", stock="8c Ac 2c Qc Jc Kd Kh"), "8c+5c"),
    ],
)
def test_the_best_line_keeps_the_apex_for_last(position, line):
    best = finish(search_best(position))
    assert (best.moves, best.proven) == (tuple(line.split()), True)


@pytest.mark.parametrize("mode", MODES)
def test_lines_win_and_put_off_no_removal(mode):
    for position in winnable_deals(mode, 15):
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


@pytest.mark.parametrize("mode", MODES)
def test_a_fresh_hint_at_every_move_wins(mode):
    for position in winnable_deals(mode, 2):
        for _ in range(400):
            position = position.play(solve(position).moves[0])
            if position.won:
                break
        assert position.won


@pytest.mark.parametrize("mode", MODES)
def test_a_position_is_winnable_just_when_one_of_its_moves_keeps_it_so(mode):
    rng = random.Random(mode)
    for start in winnable_deals(mode, 40):
        position = random_play(start, rng, 40)
        after = {solve(position.play(move)).verdict for move in position.legal_moves()}
        assert (solve(position).verdict == "winnable") == ("winnable" in after)


def test_interleaved_searches_give_the_same_answers():
    starts = [deal(number, "normal") for number in range(1, 30)]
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


@pytest.mark.parametrize("searcher", [search, search_best])
def test_a_slice_plays_a_bounded_number_of_turns(searcher, monkeypatch):
    turns, turn = [0], Playout.turn

    def counted(game, depth):
        turns[-1] += 1
        turn(game, depth)

    monkeypatch.setattr(Playout, "turn", counted)
    for number in range(1, 20):
        for _ in searcher(deal(number, "classic")):
            turns.append(0)
        turns.append(0)
    assert TURNS_A_SLICE <= max(turns) < 2 * TURNS_A_SLICE


@pytest.mark.parametrize("limit", [0, 200, 1500])
def test_at_the_limit_the_answer_is_unknown_and_never_wrong(limit):
    starts = [deal(number, "normal") for number in range(1, 60)]
    answers = [finish(search(start, limit)) for start in starts]
    assert Solution("unknown", ()) in answers
    for start, answer in zip(starts, answers, strict=True):
        assert answer in (solve(start), Solution("unknown", ()))


def test_the_default_limit_holds_the_widest_search(monkeypatch):
    """Scaled down, so that ordinary deals fill every batch."""
    share = explore.FULL_WIDTH // 64
    monkeypatch.setattr(explore, "SAMPLE_WIDTH", 1)
    monkeypatch.setattr(explore, "FIRST_WIDTH", 64)
    monkeypatch.setattr(explore, "FULL_WIDTH", 64)
    limit = explore.MEMORY_LIMIT // share
    verdicts = {finish(search(deal(number, "hard"), limit)).verdict for number in range(1, 60)}
    assert verdicts == {"winnable", "unwinnable"}


def test_the_best_score_is_reported_as_it_rises():
    for start in winnable_deals("classic", 10):
        found = [best for best in search_best(start) if best]
        scores = [best.score for best in found]
        assert scores == sorted(set(scores))
        assert scores == [score(replay(start, best.moves)) for best in found]
        assert not any(best.proven for best in found)
        assert finish(search_best(start)) == found[-1]._replace(proven=True)


def test_a_best_score_that_the_limit_cuts_short_is_not_proven():
    cut_short = 0
    for start in winnable_deals("classic", 40):
        exact, limited = finish(search_best(start)), finish(search_best(start, limit=1500))
        if limited and not limited.proven:
            assert score(replay(start, limited.moves)) == limited.score <= exact.score
            cut_short += 1
        else:
            assert limited in (None, exact)
    assert cut_short


def test_only_scoring_by_cards_has_a_best_score():
    with pytest.raises(ValueError, match="easy"):
        finish(search_best(deal(1, "easy")))


def test_searches_leave_nothing_for_the_collector():
    starts = [deal(number, "classic") for number in range(1, 20)]
    gc.collect()
    gc.disable()
    try:
        for start in starts:
            solve(start)
            finish(search(start, limit=200))
            finish(search_best(start))
            list(islice(search_best(start), 20))  # dropped half-way
        assert gc.collect() == 0
    finally:
        gc.enable()
