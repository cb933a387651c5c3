"""Games under way, and the layouts that have a reserve or columns, as text."""

import json
import random

import pytest

from pyramid.formats.deck_text import preview, read_deck
from pyramid.formats.deck_text.stream import read_games
from pyramid.rules import MODES, Position, mode_named
from pyramid.rules.cards import VALUE
from pyramid.rules.layouts import Layout, RowShape
from pyramid.rules.shuffle import numbered_deck
from pyramid.rules.sight import Sight
from pyramid.text import InputError

NAMES = [*MODES, "house.reserve", "house.closed.draw3.reserve", "house.passes2.overlap.all"]
DECK = numbered_deck(1)
CLASSIC = MODES["classic"]


def positions(name, seed):
    rng = random.Random(seed)
    position = Position.start(numbered_deck(seed), name)
    for _ in range(120):
        yield position
        moves = position.legal_moves()
        if not moves:
            return
        position = position.play(rng.choice(position.removals() or moves))


def masked(sight):
    text = str(sight.position)
    for card in sight.unseen_cards:
        text = text.replace(card, "??")
    return text


def ranks(cards):
    return [card and card[0] for card in cards]


@pytest.mark.parametrize("name", NAMES)
def test_printed_positions_parse_back_alone_and_in_a_row(name):
    mode = mode_named(name)
    played = [*positions(name, 3)][::6] + [*positions(name, 4)][-1:]
    for position in played:
        assert preview(str(position), mode).sight == Sight(position), position
    for gap in ("\n", "\n\nNext game\n"):
        readings = read_games([gap.join(map(str, played))], mode)
        assert [each.sight.position for each in readings] == played


def test_a_won_game_and_a_redeal_with_all_52_cards_parse_back():
    turned = Position.start(DECK, "classic")._replace(pass_number=2)
    won = Position(CLASSIC, (None,) * 28, ())
    readings = read_games([f"{turned}\n{won}\n{turned}"])
    assert [each.sight.position for each in readings] == [turned, won, turned]


@pytest.mark.parametrize("name", ["easy", "classic", "tut", "house.reserve"])
def test_unseen_cards_are_among_those_written_nowhere(name):
    for position in [*positions(name, 5)][:30:2]:
        real = Sight.of(position)
        read = preview(masked(real), position.mode).sight
        assert read.position.laid + read.position.waste == position.laid + position.waste
        if not read.unseen:
            assert ranks(read.position.stock) == ranks(position.stock)
            continue
        assert read.unseen == real.unseen
        assert set(real.unseen_cards) <= {*read.unseen_cards, *read.spare}
        values = [VALUE[card] for card in read.spare if card[0] != "K"]
        assert sorted(values) == sorted(13 - value for value in values)


def game(pyramid="Qs -- --", stock="", waste="", rest="Pass: 1"):
    places = pyramid.split()
    laid = " ".join(places + ["--"] * (28 - len(places)))
    return f"Pyramid: {laid}\nStock: {stock}\nWaste: {waste}\n{rest}"


def test_labels_in_any_order_and_case_with_remarks():
    places = "Qs 5h --" + " --" * 25
    meant = preview(game("Qs 5h", "8c Kd", "Ad 6d 7s", "Pass: 2")).sight
    assert meant.position[2:5] == (("8c", "Kd"), ("Ad", "6d", "7s"), 2)
    as_json = {"pass": 2, "pyramid": meant.position.pyramid, "stock": ["8c", "Kd"]}
    for text in [
        f"PASS: 2\nwaste: Ad 6d 7s\nSTOCK: 8c Kd\npyramid: {places}",
        f"Pyramid: {places}\nStock: 8c Kd      top first\nWaste: Ad 6d 7s    top last\nPass: 2",
        f"Pyramid: {places}; Stock: 8c Kd; Waste (top first): 7s 6d Ad; Pass: 2 of 3",
        f"Stock: 8c Kd\nPyramid: {places.replace('--', '—')}\nPass 2\nDiscards: Ad, 6d, 7s",
        f"Pyramid: {places}\nPioche : 8c Kd\nDéfausse : Ad 6d 7s\nPass: 2",
        f"Pyramid: {places}; Stock: 8c Kd; Waste: Ad 6d 7s; Pass 2",
        json.dumps(as_json | {"waste": ["Ad", "6d", "7s"]}),
    ]:
        assert preview(text).sight == meant, text
        assert [each.sight for each in read_games([f"{text}\n{text}"])] == [meant, meant], text
    without_suits = preview(game("Q 5", "8 K", "1 6 7", "Pass: 2")).sight
    assert ranks(without_suits.position.cards()) == ranks(meant.position.cards())


@pytest.mark.parametrize(
    ("text", "stock"),
    [
        (game("Qs", "??"), "A"),
        (game("Qs", "Ad ??"), "AK"),
        (game("Qs Qd", "?? 6c 7c ??"), "A67A"),
        (game("Qs 5h", "?? ??"), None),
        (game("Qs", "Ad ?? ??"), None),
    ],
)
def test_unseen_cards_are_deduced_where_only_one_order_of_ranks_fits(text, stock):
    sight = preview(text).sight
    assert (None if sight.unseen else "".join(ranks(sight.position.stock))) == stock


KINGS = "Kc Kd Kh Ks"
IMPOSSIBLE = [
    ("classic", game("Qs -- 5h 8c", "Ad"), "Card 1 of the pyramid's row 2 is removed, but"),
    ("classic", game("Qs", "5d"), "do not pair off: A, 8 are left without partners"),
    ("classic", game("Qs"), "do not pair off: A is left without a partner"),
    ("classic", game("Qs 5h", "??"), "only 1 of them can be unseen"),
    ("classic", game("Qs", f"Ad {KINGS} ??"), "one too many or one too few"),
    ("classic", game("Qs", "Ad", "Qs top last"), "The Qs is there twice"),
    ("classic", game("Q Q Q", "Q Q"), "The value Q is there 5 times"),
    ("classic", game("?? --", "Ad"), "row 1 is ??"),
    ("classic", game("Qs", "", "??"), "The waste holds a ??"),
    ("classic", game("Qs", "?? " * 24, "Ad"), "hold 25 cards"),
    ("classic", game("Qs", "Ad", rest="Pass: 4"), "pass 4, but these rules allow only 3"),
    ("classic", game("Qs", "Ad", rest="Pass: 0"), '"0" on line 4 is not a pass'),
    ("classic", game("Qs", "Ad", rest="Pass: two"), '"two" on line 4 is not a pass'),
    ("classic", game("Qs", "Ad").replace(" --", "", 1), "has 27 cards and needs 28"),
    ("classic", game("Qs", "Ad").replace(" --", " -- --", 1), "has 29 cards and needs 28"),
    ("classic", "Pyramid: " + " ".join(DECK[:28]), "add its waste or its pass"),
    ("easy", game(" ".join(DECK[:28]), "?? ??"), "do not pair off"),
    ("easy", game(" ".join(DECK[:28]), "?? " * 18), "Too many cards have left the stock (6)"),
    ("house.reserve", game("Qs", "Ad"), "have 0 cards, and these rules need 7"),
    ("giza", game("Qs", "Ad", rest="Columns:" + " --" * 24), "These rules have no stock"),
    ("giza", game("Qs", rest="Columns:" + " --" * 23 + " Ad"), "Card 2 of column 8 is removed"),
]


@pytest.mark.parametrize(("name", "text", "cause"), IMPOSSIBLE, ids=[e[2] for e in IMPOSSIBLE])
def test_an_impossible_position_is_refused_with_its_cause(name, text, cause):
    assert cause in str(preview(text, mode_named(name)).problem)
    with pytest.raises(InputError) as refusal:
        list(read_games([text], mode_named(name)))
    assert cause in str(refusal.value)


def test_a_link_takes_only_a_whole_deck():
    with pytest.raises(InputError, match="a game under way"):
        read_deck(game("Qs", "Ad"))


def test_reserve_and_columns():
    def cards(start, stop=None, step=1):
        return " ".join(DECK[start:stop:step])

    pyramid, columns = cards(0, 28), [cards(28 + at, None, 8) for at in range(8)]
    for name, text in [
        ("house.reserve", f"Pyramid: {pyramid}\nReserve: {cards(28, 35)}\nStock: {cards(35)}"),
        ("house.reserve", f"Stock: {cards(35)}\nReserve: {cards(28, 35)}\nPyramid: {pyramid}"),
        ("house.reserve", f"{pyramid}\n{cards(28, 35)}\nStock (top last): {cards(51, 34, -1)}"),
        ("house.reserve", f"{pyramid}\nStock: {cards(28)}"),
        ("classic", f"{pyramid}\nReserve: {cards(28)}"),
        ("giza", f"{pyramid}\nStock: {cards(28)}"),
        ("giza", f"{pyramid}\nColumns:\nRow 1: {cards(28, 36)}\nRow 2: {cards(36)}"),
        ("giza", "\n".join([pyramid, *columns])),
        ("giza", "\n".join([pyramid, *(f"Column {n}: {c}" for n, c in enumerate(columns, 1))])),
    ]:
        assert read_deck(text, mode_named(name)) == DECK, text
        assert [each.deck for each in read_games([text], mode_named(name))] == [DECK], text
    flat = f"{cards(0, 35)} {cards(51, 34, -1)}"
    assert preview(flat, mode_named("house.reserve"), stock_top_last=True).deck == DECK


def test_a_king_is_not_lost_in_silence():
    assert preview(game("Qs 5h", "8c Ad Kxx")).problem.values["text"].endswith("Kxx")
    assert preview(game("Qs 5h", "8 A then K")).problem


def test_a_new_layout_needs_nothing_of_the_reader():
    layout = Layout("six rows", RowShape((1, 2, 3, 4, 5, 6)), RowShape((4, 4), "reserve"))
    mode = CLASSIC._replace(name="new", rules=CLASSIC.rules._replace(layout=layout))
    rows = [" ".join(DECK[row.start : row.stop]) for row in layout.rows]
    for text in ("\n".join([*rows[::-1], " ".join(DECK[21:])]), str(Position.deal(DECK, mode))):
        assert [each.deck for each in read_games([text], mode)] == [read_deck(text, mode)] == [DECK]
