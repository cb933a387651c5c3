"""Reviews: where a game was lost, why, and whose fault that was."""

import random
from collections import Counter

import pytest
from coach_cases import GAMBLE, along, endgames, every_order, hide, reaches, table, wins_with

from pyramid.coach.reasons import explain_loss
from pyramid.coach.review import Finding, find_accuracy, find_blame, find_turning_point, review_game
from pyramid.deals.plain import plain_line
from pyramid.rules import DRAW, MODES, Position, cards_of, mode_named, removal
from pyramid.rules.shuffle import numbered_deck
from pyramid.rules.sight import Sight
from pyramid.solver import finish, solve

RULE_SETS = ["normal", "classic", "zen", "giza"]


def game(start, moves):
    positions = along(start, moves)
    return positions, moves, [Sight.of(position) for position in positions]


@pytest.mark.parametrize("mode", RULE_SETS)
def test_the_turning_point_is_the_last_winnable_position(mode):
    verdicts = Counter()
    for number in range(1, 10):
        start = Position.start(numbered_deck(number), mode)
        positions = along(start, plain_line(start, number))
        point = finish(find_turning_point(positions))
        verdicts[point.verdict] += 1
        if point.verdict == "never":
            assert solve(positions[0]).verdict == "unwinnable"
            continue
        assert along(positions[point.index], point.line)[-1].won
        if point.verdict == "lost":
            assert solve(positions[point.index + 1]).verdict == "unwinnable"
        else:
            assert positions[point.index] == positions[-1]
    assert verdicts["never"]
    assert verdicts["lost"]


def test_a_game_that_is_won_or_can_still_be_won():
    start = table("easy", "8s", stock="2c 5d")
    won = along(start, [DRAW, DRAW, "8s+5d"])
    assert finish(find_turning_point(won)) == ("winnable", 3, ())
    assert finish(find_turning_point(won[:3])) == ("winnable", 2, ("8s+5d",))


def test_a_search_at_its_limit_proves_nothing():
    starts = [Position.start(numbered_deck(number), "normal") for number in range(1, 20)]
    points = [finish(find_turning_point([start], limit=1)) for start in starts]
    assert any(point.verdict == "unknown" for point in points)
    for start, point in zip(starts, points, strict=True):
        if point.verdict == "never":
            assert solve(start).verdict == "unwinnable"


@pytest.mark.parametrize(
    ("before", "move", "words"),
    [
        (
            table("classic", "8s", stock="8d", waste="5c"),
            "8d+5c",
            "That was the last 5 for the 8s.",
        ),
        (
            table("classic", "Kc 8s 8h", stock="8d 5h", waste="5c"),
            "8d+5c",
            "That left too few partners for the 8s, 8h.",
        ),
        (
            table("hard", "8s", stock="2c", waste="5c"),
            DRAW,
            "That buried the 5c, the last partner for the 8s.",
        ),
        (
            table("easy", "8s 2s Jc", stock="2d", waste="5c Jd"),
            "Jc+2s",
            "Now no 5 comes free in time for the 8s.",
        ),
        (
            table("normal", "8s 9c", waste="5c 2d 4d", pass_number=1),
            "redeal",
            "You had to play the 4d before turning the waste over.",
        ),
    ],
)
def test_words(before, move, words):
    assert wins_with(before)
    assert not wins_with(before.play(move))
    assert str(finish(explain_loss(before, move)).message) == words


def check_claim(before, move, reason):
    kind, after = reason.message.key.split(".")[1], before.play(move)
    if kind.startswith("play"):
        # No win leaves these cards alone until the stock is next turned.
        assert not reaches(
            before,
            lambda each: (
                each.won or (each.stock_move() and wins_with(each.play(each.stock_move())))
            ),
            lambda each: cards_of(each) and not set(reason.partners) & set(cards_of(each)),
        )
    elif kind == "keptFor":
        card, *others = reason.partners
        assert (card in cards_of(move), reason.doomed) == (True, ())
        needed = {removal(card, other) for other in others}
        assert not wins_with(before, lambda each: each not in needed)
    elif kind == "outOfStep":
        assert wins_with(
            after._replace(mode=after.mode._replace(rules=after.rules._replace(draw=1)))
        )
    else:

        def cleared(position):
            return not set(reason.doomed) & set(position.cards())

        assert set(reason.doomed) <= set(after.cards())
        assert not reaches(after, cleared)
        assert reaches(before, cleared)
        if kind != "outOfReach":
            # The card that is blamed is one that they cannot do without.
            pairs = {removal(reason.partners[0], card) for card in reason.doomed}
            assert not reaches(before, cleared, lambda each: each not in pairs)
    return kind


def test_every_explanation_is_true():
    kinds = Counter()
    redeal = table("normal", "8s 9c", waste="5c 2d 4d", pass_number=1)
    for start in [redeal, *endgames(random.Random(1), 3, most_pairs=5)]:
        for before in along(start, solve(start).moves)[:-1]:
            for move in before.legal_moves():
                if solve(before.play(move)).verdict == "unwinnable":
                    reason = finish(explain_loss(before, move))
                    assert reason or cards_of(move)
                    kinds[reason and check_claim(before, move, reason)] += 1
    assert len(kinds.keys() - {None}) == 8, kinds
    assert kinds[None] < kinds.total() / 20


def test_findings():
    start = table("hard", "8s", stock="5c 2c Jd")
    positions, moves, sights = game(start, [DRAW, DRAW, DRAW])
    finding = finish(find_blame(positions, moves, sights))
    assert finding[:3] == ("mistake", 1, "8s+5c")
    assert (finding.reason.doomed, finding.reason.partners) == (("8s",), ("5c",))
    assert finish(find_blame(*game(start, [DRAW, "8s+5c"]))) == Finding(None)
    assert finish(find_blame(*game(table("hard", "8s 5c", stock="Kc"), [DRAW]))).blame == "never"


def test_the_better_move_is_the_one_that_decides_and_not_a_king():
    start = table("hard", "Kd 8s Kc", stock="2c Jd", waste="5c")
    assert finish(find_blame(*game(start, [DRAW])))[:3] == ("mistake", 0, "8s+5c")


def test_a_mistake_is_told_from_bad_luck():
    blames, modes = Counter(), (MODES["hard"], mode_named("house.passes1"))
    for start in [GAMBLE, *endgames(random.Random(1), 40, modes=modes)]:
        sight, moves = hide(start, 3), start.legal_moves()
        losing = [move for move in moves if solve(start.play(move)).verdict == "unwinnable"]
        for move in losing if losing != moves else ():
            deals = list(every_order(sight))
            wins = {each: sum(wins_with(deal.play(each)) for deal in deals) for each in moves}
            finding = finish(find_blame(along(start, [move]), [move], [sight]))
            assert finding.blame == ("luck" if wins[move] == max(wins.values()) else "mistake")
            assert wins_with(start.play(finding.better))
            assert finding.reason
            blames[finding.blame] += 1
    assert blames.keys() == {"luck", "mistake"}


def test_grades_depend_on_nothing_unseen():
    start = Position.start(numbered_deck(4), "hard")
    twin = start._replace(stock=start.stock[:-21] + start.stock[:-22:-1])
    moves = plain_line(start, 1)
    moves = moves[: [len(position.stock) for position in along(start, moves)].index(21) + 1][:-1]
    review, other = (finish(review_game(*game(each, moves))) for each in (start, twin))
    assert review[1:] == other[1:]
    assert len(set(review.percents)) > 1
    assert review.accuracy is not None


def test_a_review_grows_from_its_finding():
    start = Position.start(numbered_deck(3), "giza")
    positions, moves, sights = game(start, plain_line(start, 1))
    slices = review_game(positions, moves, sights)
    first, review = next(filter(None, slices)), finish(slices)
    assert (first.finding, first.done) == (finish(find_blame(positions, moves, sights)), False)
    assert first.finding == review.finding
    assert review.finding.blame == "mistake"
    assert review.finding.move_index in [mistake.move_index for mistake in review.mistakes]
    assert solve(positions[first.finding.move_index].play(first.finding.better)).moves
    assert (len(review.percents), review.percents[-1], review.done) == (len(positions), 0, True)
    assert all(review.percents[mistake.move_index] == 0 for mistake in review.mistakes)
    assert 0 <= review.accuracy < 100
    assert review.accuracy == finish(find_accuracy(moves, sights))
