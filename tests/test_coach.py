import random
from collections import Counter
from itertools import accumulate

import pytest

from pyramid.coach.turning import explain_loss, find_turning_point
from pyramid.rules import DRAW, MODES, Position, cards_of
from pyramid.rules.cards import SLOTS
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import finish, solve

RULE_SETS = ["easy", "normal", "hard", "classic"]


def along(position, moves):
    return list(accumulate(moves, Position.play, initial=position))


def random_game(position, rng):
    positions = [position]
    while moves := positions[-1].legal_moves():
        removals = [move for move in moves if cards_of(move)]
        positions.append(positions[-1].play(rng.choice(removals or moves)))
    return positions


def reaches(start, goal, allowed=lambda move: True):
    """Plain search through the engine, sharing nothing with the coach or the solver."""
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        if goal(position):
            return True
        following = {position.play(move) for move in position.legal_moves() if allowed(move)}
        waiting += sorted(following - seen, key=lambda each: (-each.pass_number, str(each[1:])))
        seen |= following
    return False


def table(mode, bottom, stock="", waste="", pass_number=None):
    """An endgame, from the top slots of the pyramid."""
    cards = [None if card == "-" else card for card in bottom.split()]
    pyramid = (*cards, *[None] * (SLOTS - len(cards)))
    rules = MODES[mode]
    piles = tuple(stock.split()), tuple(waste.split())
    return Position(rules, pyramid, *piles, pass_number or rules.rules.passes)


@pytest.mark.parametrize("mode", RULE_SETS)
def test_the_turning_point_is_the_last_winnable_position(mode):
    verdicts = Counter()
    for number in range(1, 60 if mode == "hard" else 16):
        positions = random_game(Position.start(numbered_deck(number), mode), random.Random(number))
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
    game = along(start, [DRAW, DRAW, "8s+5d"])
    assert finish(find_turning_point(game)) == ("winnable", 3, ())
    assert finish(find_turning_point(game[:3])) == ("winnable", 2, ("8s+5d",))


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
            "That was the last 5 that could take the 8s.",
        ),
        (
            table("classic", "Kc 8s 8h", stock="8d 5h", waste="5c"),
            "8d+5c",
            "That left too few 5s to take the 8s, 8h.",
        ),
        (
            table("hard", "8s", stock="2c", waste="5c"),
            DRAW,
            "That buried the 5c, the last card that could take the 8s.",
        ),
        (
            table("easy", "8s 2s Jc", stock="2d", waste="5c Jd"),
            "Jc+2s",
            "After that, no 5 can be freed in time to take the 8s.",
        ),
        (
            table("normal", "8s 9c", waste="5c 2d 4d", pass_number=1),
            "redeal",
            "The 4d had to be played before the waste was turned over.",
        ),
    ],
)
def test_words(before, move, words):
    assert reaches(before, lambda position: position.won)
    assert not reaches(before.play(move), lambda position: position.won)
    assert str(explain_loss(before, move)) == words


def losing_moves(mode, deals):
    """Moves that lose from the ends of winning lines, where plain search can check them."""
    for number in range(1, deals):
        start = Position.start(numbered_deck(number), mode)
        for before in along(start, solve(start).moves):
            if sum(map(bool, before.pyramid)) <= 11 and len(before.stock + before.waste) <= 12:
                for move in before.legal_moves():
                    if solve(before.play(move)).verdict == "unwinnable":
                        yield before, move


def check_claim(before, move, message):
    values = message.values
    if message.key.startswith("coach.playBefore"):
        # No win keeps the card on the table until the stock is next turned.
        card = values["card"]
        assert card in before.waste
        assert not reaches(
            before,
            lambda each: (
                each.won
                or (
                    bool(turn := each.stock_move()) and solve(each.play(turn)).verdict == "winnable"
                )
            ),
            lambda each: bool(cards_of(each)) and card not in cards_of(each),
        )
        return

    def cleared(position):
        return not set(values["cards"]) & set(position.pyramid)

    assert set(values["cards"]) <= set(before.play(move).pyramid)
    assert not reaches(before.play(move), cleared)
    assert reaches(before, cleared)
    if message.key != "coach.outOfReach":
        # The card that is blamed is one that they cannot do without.
        spent = [card for card in cards_of(move) if card[0] == values.get("rank")]
        (blamed,) = spent or [values["card"]]
        assert not reaches(
            before,
            cleared,
            lambda each: not (blamed in each and any(card in each for card in values["cards"])),
        )


def test_every_explanation_is_true():
    kinds = Counter()
    for mode, deals in (("easy", 40), ("normal", 40), ("hard", 150), ("classic", 40)):
        for before, move in losing_moves(mode, deals):
            message = explain_loss(before, move)
            assert message or cards_of(move)
            if message:
                check_claim(before, move, message)
                kinds[message.key] += 1
    assert len(kinds) == 5, kinds
