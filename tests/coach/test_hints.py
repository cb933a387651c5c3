import random
import re
from collections import Counter

from coach_cases import GAMBLE, endgames, every_order, hide, reaches, table, wins_with

from pyramid.coach.hints import find_hint
from pyramid.coach.odds import find_advice
from pyramid.deals import find_deal
from pyramid.rules import MODES, Position, cards_of, removal
from pyramid.rules.cards import VALUE
from pyramid.rules.shuffle import numbered_deck
from pyramid.rules.sight import Sight
from pyramid.solver import finish, solve
from pyramid.text import catalogue

KINDS = {key.split(".")[2] for key in catalogue() if key.startswith("coach.hint.")}
# For the rarer sentences.
EXAMPLES = (
    GAMBLE,
    table("house.closed.endless.draw3", "7s Kh 4h 9c", "6h 6d 4d Kd", "7h 4c 7d 9s 6c 9h", 1),
    table("hard", "6c 7c Jd 2s", "Jh 6d 7h 2c"),
    table("normal", "2d Js 2s Jd", "2c", "Jc"),
    table("house.endless", "Ks - 7c - - 6s - - - 5h", "6h 8d", "7d", 1),
    table("hard", "Kc 2d 4s - - 9s - - - 9h", "4c 2s 9c 4d Jh Ks", "Jc"),
    table("house.passes1", "4d 4s 4h - - 9s - - - 2s", "9h 9d Jc Ks"),
    table("house.passes1", "2c 6c 6s - Ks Jc - - 2s", "Jd 7s 2d", "7h Jh"),
    table("house.endless", "8c 3c 5s 8d - 8h - - - 5d - - - - 9s", "5c 4d 5h Th 8s Kd", "", 2),
)


def can_remove(start, cards, allowed=lambda move: True):
    return reaches(start, lambda position: not set(cards) & set(position.cards()), allowed)


def check_reason(position, sight, hint):
    """Holds each kind of sentence to plain search, in every order of the unseen cards."""
    kind, values, cards = hint.reason.key.split(".")[2], hint.reason.values, hint.cards
    after, deals = position.play(hint.move), list(every_order(sight))
    rivals = [move for move in position.removals() if move != hint.move]
    if kind == "wins":
        assert after.won
    elif kind == "king":
        assert VALUE[hint.move] == 13
    elif kind == "lastTwo":
        assert not {values["first"], values["second"]} & {card[0] for card in after.cards()}
    elif kind == "onlyPartner":
        assert hint.move == removal(values["card"], values["partner"])
        assert not any(can_remove(deal, [values["card"]], hint.move.__ne__) for deal in deals)
    elif kind in ("frees", "freesMany"):
        assert set(cards) <= set(after.playable()) - set(position.playable())
    elif kind in ("keepLast", "keepAll"):
        kept, *doomed = cards

        def allowed(move):
            return not (kept in move and any(card in move for card in doomed))

        spenders = [move for move in rivals if kept in move and allowed(move)]
        assert any(not any(can_remove(deal.play(m), doomed) for deal in deals) for m in spenders)
        assert not any(can_remove(deal, doomed, allowed) for deal in deals)
    elif kind == "strands":
        assert not any(can_remove(deal.play(removal(*cards[:2])), cards[2:]) for deal in deals)
    elif kind == "instead":
        (rival,) = (
            m for m in rivals if cards[0] in m and set(cards_of(m)) & set(cards_of(hint.move))
        )
        assert not any(can_remove(deal.play(rival), cards[1:]) for deal in deals)
    elif kind == "keepFor":
        needed = {removal(cards[0], other) for other in cards[1:]}
        assert not sight.unseen
        assert not wins_with(position, lambda move: move not in needed)
    elif kind == "only":
        assert not rivals
    elif kind == "allLose":
        assert not any(wins_with(position.play(move)) for move in rivals)
    elif kind in ("canWait", "lookFirst"):
        assert all(wins_with(deal) == wins_with(deal.play(hint.move)) for deal in deals)
    elif kind == "wait":
        odds = finish(find_advice(sight)).odds
        assert all(odds[hint.move] >= odds[move] for move in rivals)
    elif kind == "looked":
        assert not wins_with(position.play(finish(find_advice(sight)).move))
    else:
        assert kind == "keepsWin"
    return kind


def test_hints_win_under_all_rules_and_tell_the_truth():
    rng, kinds = random.Random(1), Counter()
    for position in [*EXAMPLES, *endgames(rng, 1)]:
        if solve(position).verdict == "unwinnable":
            assert finish(find_hint(position, Sight(position))) == ("unwinnable", None, None, ())
            continue
        unseen, visited = (
            set(hide(position, 3 if position.pass_number == 1 else 0).unseen_cards),
            set(),
        )
        while not position.won:
            unseen &= set(position.stock[position.rules.open_stock :])
            sight = Sight.of(position, unseen)
            state = position._replace(pass_number=position.passes_left), len(unseen)
            assert state not in visited
            visited.add(state)
            hint = finish(find_hint(position, sight))
            assert not unseen & {*hint.cards, *str(hint.reason).replace(".", " ").split()}
            kinds[check_reason(position, sight, hint)] += 1
            if not cards_of(hint.move):
                # Each removal that it passes up loses in some order.
                for move in position.removals():
                    pairs = [(deal, deal.play(move)) for deal in every_order(sight)]
                    assert any(solve(one).verdict != solve(other).verdict for one, other in pairs)
            position = position.play(hint.move)
    assert set(kinds) == KINDS, kinds


def test_hints_alone_win_a_whole_deal_and_give_the_verdict_first():
    position = Position.start(numbered_deck(finish(find_deal(MODES["easy"], 2))), "easy")
    while not position.won:
        slices = find_hint(position, Sight.of(position))
        assert next(filter(None, slices)) == ("winnable", None, None, ())
        position = position.play(finish(slices).move)


def test_a_hint_says_why_to_leave_a_pair():
    position = table("classic", "8s 5h - 2c", stock="8d Jd", waste="5c", pass_number=2)
    hint = finish(find_hint(position, Sight(position)))
    assert (hint.move, hint.cards) == ("draw", ("8d", "5h"))
    assert str(hint.reason) == "Keep this 8. It is the last one for the 5h."


def test_each_reason_fits_a_phone():
    longest = {"card": "Queen of diamonds", "cards": "10 of diamonds and Queen of diamonds"}
    longest |= {"rank": "Queen", "aRank": "a Queen", "ranks": "Queens"}
    for key, text in catalogue().items():
        if key.startswith("coach.hint.") and isinstance(text, str):
            words = re.sub(r"\{\w+:(\w+)\}", lambda found: longest[found[1]], text)
            assert len(words) <= 82, words
