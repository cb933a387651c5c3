"""Why a move loses when every card is known: the idea that it misses, and a line that shows it."""

from collections.abc import Generator
from itertools import combinations
from typing import NamedTuple

from pyramid.coach.reasons import Reason, explain_loss, find_needed_pairs, say_kept_for
from pyramid.puzzles.board import Board, State, each
from pyramid.puzzles.doom import find_doomed
from pyramid.puzzles.lookahead import Lookahead, TooBigError
from pyramid.rules import Move, Position, cards_of
from pyramid.rules.cards import Card, partner_rank
from pyramid.solver import search_verdict
from pyramid.text import Message, say

# Permanent: tries hold them. Each has its name and its line in the catalogue.
IDEAS = (
    "lastPartner",  # a card is left with no partner but those over or under it
    "tooFew",  # some cards of a rank are left with fewer partners than they are
    "crossed",  # cards of the pyramid are left lying on each other's partners
    "dig",  # a card is left on top of one in the waste that is needed
    "wasteFirst",  # one of the pair wins with the waste's top card instead
    "rightPartner",  # one of the pair wins with another card that is in reach
    "forStock",  # every win keeps one of the pair for a card of the stock
    "forPyramid",  # or for a covered card
    "wait",  # neither of the pair wins with any card that is in reach
    "inStep",  # the game is lost only because cards are drawn in threes
    "playFirst",  # turning the stock loses. No numbered puzzle has this as its idea
)
LINE_STATES = 500  # a loss that takes more to follow is not shown move by move

# Reasons that say what went wrong, and give no move away.
_TELLING = ("coach.keptFor.one", "coach.keptFor.either", "coach.keptFor.another", "coach.outOfStep")


class Refutation(NamedTuple):
    message: Message  # it speaks of the move as "that"
    cards: tuple[Card, ...] = ()  # those that it is about, which may be the move's own
    idea: str | None = None
    line: tuple[Move, ...] = ()  # from after the move, the longest defence until the loss is plain
    ending: "Refutation | None" = None  # what is plain at the end of that line
    doomed: tuple[Card, ...] = ()  # those of its cards that can no longer all leave
    better: Move | None = None  # a move that wins, where the idea rests on one. It is not told

    @property
    def reason(self) -> Reason:
        others = tuple(card for card in self.cards if card not in self.doomed)
        return Reason(self.message, self.doomed, others)


def refute(position: Position, move: Move) -> Generator[None, None, Refutation | None]:
    """Why a legal move loses. None unless it is proven that the game cannot be won after it."""
    after = position.play(move)
    board = Board.of(after)
    plain = _plain_loss(board, board.shape.start)
    if not plain and (yield from search_verdict(after)) != "unwinnable":
        return None
    if (before := (yield from search_verdict(position))) != "winnable":
        return Refutation(say("why.lostBefore" if before == "unwinnable" else "why.lost"))
    if plain:
        return plain if cards_of(move) else plain._replace(idea="playFirst")
    refutation = yield from _deep_loss(position, move)
    if refutation.message.key not in _TELLING:
        refutation = yield from _with_doom(board, refutation)
    yield
    line, ending = _longest_defence(board)
    return refutation._replace(line=line, ending=ending)


def _plain_loss(board: Board, state: State) -> Refutation | None:
    left, waste, redeals = state
    shortages = (board.stranded(left, family) for family in board.family.values())
    if short := min(filter(None, shortages), key=int.bit_count, default=0):
        cards = board.named(short)
        shared = board.named(_partners_of(board, short) & left)
        message = _say_stranded(cards, shared)
        partners = board.named(board.family[short & -short] & left)
        partners = tuple(card for card in partners if card[0] != cards[0][0])
        idea = "lastPartner" if short.bit_count() == 1 else "tooFew"
        return Refutation(message, cards + partners, idea, doomed=cards)
    if stuck := board.locked((left, waste, 1)):  # whatever the order of the waste
        knot, wanted = _knot(board, left, 0, stuck)
        cards = board.named(knot)
        message = say("why.crossed", cards=cards)
        return Refutation(message, cards + board.named(wanted), "crossed", doomed=cards)
    if not redeals and (stuck := board.locked(state)):
        knot, wanted = _knot(board, left, waste, stuck)
        (card,) = board.named(knot & waste)
        message = say("why.buried", card=card)
        return Refutation(message, board.named(knot | wanted), "dig", doomed=board.named(knot))
    return None


def _partners_of(board: Board, places: int) -> int:
    return sum({partner for place in each(places) for partner in each(board.partners[place])})


def _say_stranded(cards: tuple[Card, ...], shared: tuple[Card, ...]) -> Message:
    """They have one partner too few. It says why the others of that rank, in sight, are no use."""
    rank = partner_rank(cards[0])
    if not shared:
        return say("why.stranded", card=cards[0], rank=rank)
    key = "why.sameOne" if len(shared) == 1 else "why.tooFew"
    return say(key, cards=cards, partners=shared, rank=rank)


def _with_doom(board: Board, found: Refutation) -> Generator[None, None, Refutation]:
    """What the move has done to the cards, in place of what would have been better."""
    if not (doomed := (yield from find_doomed(board))):
        return found
    cards, partners = board.named(doomed), board.named(board.partners.get(doomed, 0))
    if len(cards) == 2:
        message = say("why.notBoth", first=cards[0], second=cards[1])
    else:
        message = say("why.neverPaired", card=cards[0], rank=partner_rank(cards[0]))
    return found._replace(message=message, cards=cards + partners, doomed=cards)


def _knot(board: Board, left: int, waste: int, stuck: int) -> tuple[int, int]:
    """The fewest stuck cards that lie on all of each other's partners, and those partners."""
    shape = board.shape

    def lies_on(group: int, card: int, partner: int) -> bool:
        if partner & waste:
            return group & waste > partner
        return bool(shape.over.get(partner, 0) & group & ~card)

    candidates = list(each(stuck & (shape.laid | waste)))
    for size in range(1, len(candidates) + 1):
        for cards in combinations(candidates, size):
            group = sum(cards)
            pairs = [(card, one) for card in cards for one in each(board.partners[card] & left)]
            if group & shape.needed and all(lies_on(group, *pair) for pair in pairs):
                return group, sum({partner for _, partner in pairs}) & ~group
    raise AssertionError("all the stuck cards together are such a group")


def _deep_loss(before: Position, move: Move) -> Generator[None, None, Refutation]:
    cards = cards_of(move)
    if cards and before.rules.draw > 1:
        singly = before.mode._replace(rules=before.rules._replace(draw=1))
        if (yield from search_verdict(before.play(move)._replace(mode=singly))) == "winnable":
            return Refutation(say("coach.outOfStep"), before.stock, "inStep")
    if len(cards) < 2:
        idea = None if cards else "playFirst"
        # A reason with no doomed card names the card to play first.
        if (reason := (yield from explain_loss(before, move))) and reason.doomed:
            return Refutation(
                reason.message, reason.doomed + reason.partners, idea, doomed=reason.doomed
            )
        return Refutation(say("why.lost"), (), idea)

    settled = True
    for rival in before.removals():
        if len(shared := [card for card in cards_of(rival) if card in cards]) == 1:
            verdict = yield from search_verdict(before.play(rival))
            settled &= verdict != "unknown"
            if verdict == "winnable":
                (other,) = (card for card in cards_of(rival) if card not in cards)
                idea = "wasteFirst" if other in before.waste else "rightPartner"
                message = say("why.otherPartner", card=shared[0])
                return Refutation(message, (*shared,), idea, better=rival)
    idea = "wait" if settled else None
    if not (kept := (yield from find_needed_pairs(before, move))):
        return Refutation(say("why.wait" if settled else "why.lost"), tuple(cards), idea)
    card, others = kept
    if set(others) <= set(before.stock):
        idea = "forStock"
    elif set(others) <= set(before.pyramid) - set(before.movable()):
        idea = "forPyramid"
    return Refutation(say_kept_for("coach.keptFor", card, others), (card, *others), idea)


def _longest_defence(board: Board) -> tuple[tuple[Move, ...], Refutation | None]:
    if board.shape.rules.passes is None:  # a board knows only of a set number of redeals
        return (), None
    try:
        lookahead = Lookahead(board, LINE_STATES)
    except TooBigError:
        return (), None
    line, state = [], board.shape.start
    while not (ending := _plain_loss(board, state)):
        taken, after = lookahead.defence(state)
        line.append(board.spelled(state, taken))
        state = after
    return tuple(line), ending
