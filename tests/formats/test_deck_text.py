import json
import random
from itertools import accumulate, pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyramid.formats.deck_text import preview, read_deck
from pyramid.formats.deck_text.stream import read_games
from pyramid.rules.cards import ORDERED_DECK, VALUE
from pyramid.rules.layouts import PYRAMID
from pyramid.rules.shuffle import numbered_deck
from pyramid.text import InputError

SAMPLES = Path(__file__).parents[1] / "fixtures" / "decks"
SLOTS = PYRAMID.size
DECK = numbered_deck(1)
FLAT = " ".join(DECK)
SYMBOLS = str.maketrans("cdhs", "♣♦♥♠")
RANK_NAMES = "Ace two three four five six seven eight nine ten Jack Queen King"
SUIT_NAMES = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}


def picture(card):
    return chr(0x1F0A0 + 16 * "shdc".index(card[1]) + VALUE[card] + (card[0] in "QK"))


# Spellings that need nothing between cards, then those that do.
COMPACT = {
    "plain": str,
    "lower": str.lower,
    "upper": lambda card: card.upper().replace("T", "10"),
    "zero": lambda card: card.replace("T", "0"),
    "symbols": lambda card: card.translate(SYMBOLS).replace("T", "10"),
    "hollow": lambda card: card.translate(str.maketrans("cdhs", "♧♢♡♤")),
    "emoji": lambda card: card.translate(SYMBOLS) + "\ufe0f",
    "suit first": lambda card: card[::-1].upper().replace("T", "10"),
    "numbers": lambda card: f"{VALUE[card]}{card[1]}",
    "full width": lambda card: "".join(chr(ord(char) + 0xFEE0) for char in card),
    "pictures": picture,
    "ranks": lambda card: card[0],
    "ranks with 0": lambda card: card[0].replace("T", "0").lower(),
    "ranks with 1 and 0": lambda card: card[0].replace("T", "0").replace("A", "1"),
    "ranks with 10": lambda card: card[0].replace("T", "10"),
}
SPELLINGS = COMPACT | {
    "ranks as numbers": lambda card: str(VALUE[card]),
    "quoted": lambda card: f'"{card}"',
    "curly": lambda card: f"“{card}”",
    "bracketed": lambda card: f"[{card}]",
    "apart": lambda card: f"{card[0]} {card[1].translate(SYMBOLS)}",
    "names": lambda card: f"{RANK_NAMES.split()[VALUE[card] - 1]} of {SUIT_NAMES[card[1]]}",
}
SEPARATORS = [" ", "  ", ",", ", ", ";", "\t", " | ", "-", "\xa0", " / ", "\u3000"]
TITLES = [
    "",
    "My deal, 3 March",
    "Deal 12345",
    "# 5d is a trap",
    "Game #7 (2026-12-25)",
    "A good one:",
    "Game of 3 March 2026 at 10:30",
    "Saved 25/12/2026 14:05 (3 passes, draw 1)",
]
ROW_LABELS = ["", "Row {}: ", "{}. ", "row {} ", "R{}: ", "- ", "{}) "]


def rows_of(deck):
    return [list(deck[row.start : row.stop]) for row in PYRAMID.rows]


def as_rows(rows, stock=DECK[SLOTS:]):
    return "\n".join(" ".join(row) for row in [*rows, stock])


def ranks(deck):
    return [card[0] for card in deck]


def write(deck, seed):
    """The deck in a random style, and whether that style gives suits."""
    rng = random.Random(seed)
    name = rng.choice(list(SPELLINGS))
    separator = rng.choice(SEPARATORS + [""] * 3 * (name in COMPACT))
    cards = [SPELLINGS[name](card) if card in VALUE else card for card in deck]
    rows = rows_of(cards)[:: rng.choice([1, -1])]
    stock = separator.join(cards[SLOTS:])
    match rng.randrange(6):
        case 0:
            lines = [rng.choice(["", "Deck: "]) + separator.join(cards)]
        case 1:
            lines = cards
        case 2:
            width = rng.choice([4, 7, 10, 13, 26, 28])
            lines = [separator.join(cards[at : at + width]) for at in range(0, len(cards), width)]
        case 3:
            lines = ["[" + ", ".join(f"[{separator.join(row)}]" for row in rows) + f", [{stock}]]"]
        case 4:
            lines = [card for row in rows for card in [*row, ""]] + cards[SLOTS:]
        case _:
            label = rng.choice(ROW_LABELS)
            lines = [label.format(len(row)) + separator.join(row) for row in rows]
            lines = [rng.choice(["", "Pyramid:", "Tableau", "Pyramid (28)"]), *lines]
            lines.append(rng.choice(["", "Stock: ", "Stock (24 cards)\n", "stock "]) + stock)
    text = "\n".join([rng.choice(TITLES), *lines, ""])
    return text.replace("\n", rng.choice(["\n", "\r\n", "\r", "\n\n"])), "ranks" not in name


def streamed(text):
    return [reading.deck for reading in read_games([text])]


def problem(text):
    """The refusal, which the page and the command line must agree on."""
    with pytest.raises(InputError) as single:
        read_deck(text)
    with pytest.raises(InputError) as many:
        streamed(text)
    with pytest.raises(InputError) as paused:
        list(read_games([text + "\n", ""]))
    assert str(many.value).endswith(str(single.value))
    assert str(paused.value) == str(many.value)
    return str(single.value)


def test_every_style_reads_as_the_same_deck():
    for seed in range(200):
        deck = numbered_deck(seed + 1)
        text, has_suits = write(deck, seed)
        shown = preview(text)
        assert shown.problem is None, text
        assert shown.deck == deck if has_suits else ranks(shown.deck) == ranks(deck), text
        assert sorted(shown.deck) == sorted(ORDERED_DECK)
        assert streamed(text) == [shown.deck], text


def test_one_mistake_in_any_style_is_refused():
    for seed in range(150):
        rng = random.Random(seed)
        deck = list(numbered_deck(seed + 1))
        place = rng.randrange(52)
        other = rng.choice([card for card in deck if card[0] != deck[place][0]])
        deck[place : place + 1] = rng.choice([[], ["Xh"], [other], [deck[place], other]])
        text, _ = write(deck, seed)
        assert preview(text).deck is None, text
        with pytest.raises(InputError):
            streamed(text)


def test_decks_in_mixed_styles_stream_however_the_text_is_cut():
    text = "".join(write(numbered_deck(seed), seed)[0] for seed in range(1, 80))
    rng = random.Random(0)
    cuts = accumulate((rng.randrange(40) for _ in text), initial=0)
    chunks = [text[start:end] for start, end in pairwise(cuts)]
    readings = list(read_games(chunks))
    assert readings == list(read_games([text]))
    assert [ranks(each.deck) for each in readings] == [
        ranks(numbered_deck(seed)) for seed in range(1, 80)
    ]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"number": 7, "deck": DECK, "date": "2026-12-25"}),
        json.dumps({"moves": ["Kh", "Qs+Ad"], "deck": DECK, "score": 10}),
        json.dumps({"number": 7, "deck": DECK}, indent=2),
        json.dumps({"stock": DECK[SLOTS:], "pyramid": DECK[:SLOTS]}),
        json.dumps({"pyramid": rows_of(DECK)[::-1], "stock": DECK[SLOTS:]}),
        json.dumps([card.translate(SYMBOLS) for card in DECK]),
        json.dumps([{"rank": VALUE[card], "suit": SUIT_NAMES[card[1]]} for card in DECK]),
        json.dumps(as_rows(rows_of(DECK)[::-1])),
        "https://example.org/play/#mode=classic&deck=" + "".join(DECK),
        json.dumps([[[card] for card in row] for row in [*rows_of(DECK)[::-1], DECK[SLOTS:]]]),
        "%20".join(DECK),
        ":".join(DECK),
        f"1150\t2\t{FLAT}",
        f"hard unwinnable {FLAT} (saved 3 March)",
        f"{FLAT}  # Kh first",
        f"{FLAT}\n\x1a",
        f"7\n{FLAT}",
        f"{FLAT}\nTotal: 52",
        " ".join(f"\x1b[1;31m{card}\x1b[0m" for card in DECK),
        "20261225\n" + "\n".join(DECK),
        "rank,suit\n" + "\n".join(f"{card[0]},{card[1]}" for card in DECK),
        "\n".join(f"{card},{number}" for number, card in enumerate(DECK, 1)),
        "\n".join(f"{number};{card};checked" for number, card in enumerate(DECK, 1)),
        "\n".join(f"{number},{card}" for number, card in enumerate(DECK, 1)),
        as_rows([[str(len(row)), *row] for row in rows_of(DECK)]),
        " ".join(f"{VALUE[card]:02}{card[1]}" for card in DECK),
        " / ".join(" ".join(row) for row in [*rows_of(DECK)[::-1], DECK[SLOTS:]]),
        " ".join(DECK[SLOTS:]) + "\n" + as_rows(rows_of(DECK), []),
        "Bottom row first: " + as_rows(rows_of(DECK)[::-1]).replace("\n", " "),
        as_rows(rows_of(DECK), ["Stock (top last):", *DECK[: SLOTS - 1 : -1]]),
        "Pyramid, then stock: " + FLAT,
        FLAT.translate(str.maketrans("hdcs", "\x03\x04\x05\x06")),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_other_forms(text):
    assert read_deck(text) == DECK
    assert streamed(text) == [DECK]


@pytest.mark.parametrize("form", ["{:02}", "{}.0"])
def test_numbers_from_a_spreadsheet(form):
    assert ranks(read_deck(",".join(form.format(VALUE[card]) for card in DECK))) == ranks(DECK)


def test_suits_are_given_in_turn_around_those_that_are_written():
    shown = preview(" ".join(ranks(ORDERED_DECK)))
    assert shown.deck == ORDERED_DECK
    assert [note.key for note in shown.notes] == ["deck.suitsInTurn"]
    assert read_deck(" ".join(["A", "A", "Ac", "A", *ORDERED_DECK[4:]]))[:4] == (
        "Ad", "Ah", "Ac", "As",
    )  # fmt: skip


def test_a_reordered_reading_is_always_noted():
    assert preview(as_rows(rows_of(DECK))).notes == ()
    text = " ".join(DECK[SLOTS:]) + "\n" + as_rows(rows_of(DECK)[::-1], [])
    shown = preview(text)
    assert shown.deck == DECK
    assert [note.key for note in shown.notes] == ["deck.stockFirst", "deck.bottomFirst"]


def replaced(place, *words, deck=ORDERED_DECK):
    return " ".join([*deck[:place], *words, *deck[place + 1 :]])


UP = rows_of(DECK)[::-1]
MISTAKES = [
    ("", "No cards were found."),
    ("Just a title", "No cards were found."),
    (replaced(12, "Xh"), '"Xh" is not a card (card 13, on line 1).'),
    (replaced(0, "Zz"), '"Zz" is not a card (card 1, on line 1).'),
    (replaced(51, "14s"), '"14s" is not a card (card 52, on line 1).'),
    (replaced(20, "joker"), '"joker" is not a card (card 21, on line 1).'),
    (replaced(20, "??"), "Card 6 of the pyramid's row 6 is ??"),
    (replaced(12, "Xh").replace(" ", ""), '"Xh" is not a card (card 13, on line 1).'),
    (replaced(12, "Xh").replace(" ", "\r\n"), '"Xh" is not a card (card 13, on line 13).'),
    (replaced(3, "14", deck=[str(VALUE[card]) for card in DECK]), '"14" is not a card (card 4'),
    (replaced(40, "Ad"), "The Ad is there twice, as cards 2 and 41. The Jc is missing."),
    (replaced(40, "Ad", "Jc"), "The Ad is there twice, as cards 2 and 41."),
    (replaced(40, "Ad", "Jc").replace(" ", "\n"), "The Ad is there twice, as cards 2 and 41."),
    (replaced(51), "There are 51 cards of 52: the Ks is missing."),
    (replaced(51, deck=ranks(ORDERED_DECK)), "The value K is there fewer than four times."),
    (
        replaced(51, "2", deck=ranks(ORDERED_DECK)),
        "The value 2 is there 5 times, as cards 5, 6, 7, 8, 52. A deck has only four. The value K"
        " is there fewer",
    ),
    ("5d Js As", "There are 3 cards of 52."),
    ("".join(str(VALUE[card]) for card in DECK), "12 could be a Queen, or an Ace and a 2"),
    (as_rows([DECK[SLOTS:]], DECK[:SLOTS]), "Which comes first, the stock or the pyramid?"),
    (as_rows([UP[0], UP[1][1:], UP[2] + UP[1][:1], *UP[3:]]), "line 2 has 5 cards and needs 6."),
    (as_rows([DECK[:27]], ["Stock:", *DECK[27:]]), "The pyramid has 27 cards and needs 28."),
]


@pytest.mark.parametrize(("text", "message"), MISTAKES, ids=[each[1][:30] for each in MISTAKES])
def test_a_mistake_is_named_with_its_place(text, message):
    assert message in problem(text)


def test_many_decks():
    decks = [numbered_deck(number) for number in range(1, 301)]
    assert streamed(json.dumps(decks)) == decks  # one line of over 64 KB
    assert streamed(json.dumps([" ".join(deck) for deck in decks[:3]])) == decks[:3]
    with pytest.raises(InputError, match="There are 104 cards"):
        read_deck(f"{FLAT}\nI got stuck with Kh Qs Ad\n" * 2)


def test_a_faulty_deck_among_many_is_found_by_its_line():
    readings = read_games([f"{FLAT}\n\n{replaced(51)}\n{FLAT}\n"])
    assert next(readings).line == 1
    with pytest.raises(InputError, match=r"Deck on line 3: .* the Ks is missing"):
        next(readings)


def test_a_deck_is_handed_on_when_the_writer_pauses():
    for text in (FLAT, FLAT.lower(), as_rows(UP)):
        chunks = iter([text + "\n", "", "later"])
        assert next(read_games(chunks)).deck == DECK
        assert next(chunks) == "later"


def test_a_faulty_text_is_read_as_far_as_it_goes():
    assert preview(as_rows(UP[:3], [])).table.laid == ("",) * 10 + DECK[10:SLOTS]
    shown = preview(as_rows(rows_of(DECK)).replace(" " + DECK[9], "").replace(DECK[30], "Xh"))
    assert shown.table.entries() == (*DECK[:9], "", *DECK[10:30], "", *DECK[31:])


def test_limits():
    assert preview(FLAT.ljust(65536)).deck == DECK
    assert preview(FLAT.ljust(65537)).problem.key == "deck.tooLarge"
    assert preview("♠" * 22000).problem.key == "deck.tooLarge"
    with pytest.raises(InputError, match="Line 2 is over 64 KB"):
        streamed("\n" + "5d " * 30000)
    with pytest.raises(InputError, match="not plain text"):
        streamed("PK\x03\x04\0\0sheet")


FRAGMENTS = [*DECK[:9], *'015ATKdh♠ \n\r\t,:=#[]"?.\\\ud800²', "stock", "row ", "deal", "moves:["]
FRAGMENTS += [" -- ", " ?? ", "waste:", "pass: 2", "(top last)", "deck", "columns"]


@settings(derandomize=True, deadline=None, max_examples=80)
@given(st.integers(0, 10**6), st.lists(st.tuples(st.integers(0, 300), st.sampled_from(FRAGMENTS))))
def test_damaged_text_gives_a_whole_deck_or_a_message(seed, edits):
    text, _ = write(DECK, seed)
    for place, fragment in edits:
        text = text[:place] + fragment + text[place + 1 :]
    shown = preview(text)
    if shown.problem:
        assert "{" not in str(shown.problem)
    else:
        cards = shown.sight.position.cards()
        assert len(set(cards)) == len(cards)
        assert shown.under_way or len(cards) == 52
    try:
        decks = streamed(text)
    except InputError:
        return
    assert all(sorted(deck) == sorted(ORDERED_DECK) for deck in decks if deck)


@pytest.mark.parametrize("unit", ["5d", "moves:[", 'name:"', "[", "\ud800"])
def test_hostile_text_at_the_limit_is_refused(unit):
    assert preview(unit * (65536 // len(unit.encode(errors="surrogatepass")))).problem


def test_typed_decks():
    texts = {path.stem: path.read_bytes().decode() for path in (SAMPLES / "typed").iterdir()}
    clean = tuple(texts["clean"].split())
    for name, text in texts.items():
        if not name.startswith("bad"):
            deck = read_deck(text)
            assert ranks(deck) == ranks(clean) if name.startswith("ranks") else deck == clean
    assert "Th is there twice" in problem(texts["bad-twice"])
    assert "Kc is missing" in problem(texts["bad-twice"])
    assert "Qd is missing" in problem(texts["bad-short"])
    assert '"Xh"' in problem(texts["bad-card"])


def misread(name):
    """A sample's text, and the cards that it means or that its refusal must name."""
    path = SAMPLES / "misread" / f"{name}.txt"
    return path.read_text("utf-8"), tuple(path.with_suffix(".expected").read_text("utf-8").split())


@pytest.mark.parametrize("name", ["closing-remark", "one-is-ace", "stock-order", "timestamp"])
def test_decks_that_are_easily_misread(name):
    text, meant = misread(name)
    assert streamed(text) == [read_deck(text)] == [meant]


@pytest.mark.parametrize("name", ["two-doubles", "doubles-in-rows", "numbers-one-typo"])
def test_a_refusal_names_every_card_that_is_doubled_or_missing(name):
    text, named = misread(name)
    message = problem(text)
    assert all(f"value {card} " in message if len(card) == 1 else card in message for card in named)


def test_an_order_in_another_language_is_quoted():
    text, meant = misread("order-in-german")
    assert problem(text).startswith(
        '"Talon (oberste zuletzt):" on line 2 is unclear. Give the order'
    )
    assert preview(text, stock_top_last=True).deck == meant


def test_an_unknown_word_before_each_row():
    text, meant = misread("word-before-rows")
    assert [ranks(deck) for deck in streamed(text * 2)] == [ranks(meant)] * 2
    assert ranks(read_deck(text)) == ranks(meant)
    for label in ("fila", "Reihe {}", "die {}. Reihe", "R{}:"):
        rows = [[label.format(len(row)), *row] for row in rows_of(DECK)]
        assert notes_on(as_rows(rows)) == notes_on(as_rows(rows[::-1]))[1:] == []
        assert f"{DECK[9]} is there twice" in problem(as_rows(rows).replace(DECK[0], DECK[9]))


def test_a_card_in_a_sentence_does_not_fill_a_hole():
    for sentence in ("I got stuck on the Ks", "Please take Ks early."):
        assert "Ks is missing" in problem(f"{replaced(51)}\n{sentence}")


def test_a_lone_suit_is_no_entry():
    shown = preview("Qh Ks h")
    assert (shown.table.laid[:3], shown.problem.key) == (("Qh", "Ks", ""), "deck.notCard")


ROWS = as_rows(rows_of(DECK), [])
STOCK, BACKWARDS = " ".join(DECK[SLOTS:]), " ".join(DECK[SLOTS:][::-1])
TOP_LAST = [
    "Deck (top last): {}",
    "Stock (top card is last): {}",
    "Stock (reversed): {}",
    "(reversed) {}",
    "\x1b[1mDeck (top last):\x1b[0m {}",
    "stock_top_last = {}",
    "{} (reversed)",
    "Stock: {}     top last",
    "Stock: {} (top at the end)",
    "Stock, bottom to top:\n{}",
    "Draw pile (last card is on top): {}",
    "Talon, from the bottom: {}",
    "Stock (in reverse order): {}",
    "Stock (right to left): {}",
    "Stock (last card drawn first): {}",
    "Remaining cards, top card on the right: {}",
    "# stock is backwards\n{}",
    "{}\nThe stock is listed with the top card last.",
]
TOP_FIRST = [
    "Deck (top first): {}",
    "Stock (not reversed): {}",
    "Stock (bottom card last): {}",
    "Stock, top to bottom: {}",
    "Stock (face down): {}",
    "Stock (in draw order): {}",
    "Stock, from the top: {}",
    "Stock (first card is on top, last is at the bottom): {}",
]


def notes_on(text, **options):
    """The notes of a text that reads as DECK, both alone and among others."""
    shown = preview(text, **options)
    assert shown.deck == DECK, shown.problem
    readings = list(read_games([f"{text}\n\n{text}"], **options))
    assert [each.deck for each in readings] == [DECK, DECK]
    keys = [note.key for note in shown.notes]
    assert [[note.key for note in each.notes] for each in readings] == [keys, keys]
    return keys


@pytest.mark.parametrize("form", TOP_LAST)
def test_a_reversed_stock(form):
    assert notes_on(ROWS + form.format(BACKWARDS)) == ["deck.stockReversed"]
    assert notes_on(ROWS + form.format(BACKWARDS), stock_top_last=True) == ["deck.stockReversed"]


@pytest.mark.parametrize("form", TOP_FIRST)
def test_a_stock_from_its_top(form):
    assert notes_on(ROWS + form.format(STOCK)) == []


def test_order_from_an_option_a_heading_or_a_whole_deck():
    flat = " ".join(DECK[:SLOTS]) + " " + BACKWARDS
    assert notes_on(flat, stock_top_last=True) == ["deck.stockReversed"]
    assert notes_on(f"{ROWS}Stock (top first): {STOCK}", stock_top_last=True) == ["deck.labelWins"]
    assert streamed(f"The stock is reversed.\n{flat}\n{flat}") == [DECK, DECK]
    assert notes_on("Deck (top last): " + " ".join(DECK[::-1])) == ["deck.wholeReversed"]
    assert notes_on(f"Deck: {STOCK}\nPyramid:\n{ROWS}") == ["deck.stockFirst"]


@pytest.mark.parametrize(
    "label", ["Stock (the usual order)", "Stock (bottom)", "Stock (top first) (stock top last)"]
)
def test_an_order_that_is_not_understood_is_refused(label):
    assert "on line 8 is unclear" in problem(f"{ROWS}{label}: {STOCK}")
    assert notes_on(f"{ROWS}{label}: {STOCK}", stock_top_last=False) == []


@pytest.mark.parametrize(
    "form",
    [
        "{rows}Mazo (invertido): {stock}",
        "{rows}Umgekehrt:\n{stock}",
        "{rows}山札 (逆順): {stock}",
        "{rows}Talon: {stock} (oberste zuletzt)",
        "{rows}Stock (isn't reversed): {stock}",
        "{rows}{stock}\nDer Talon ist umgekehrt.",
        "{rows}{stock} (umgekehrt)",
        "Karten (umgekehrt): {flat}",
    ],
)
def test_unknown_words_on_a_label_are_refused(form):
    assert "(top last):" in problem(form.format(rows=ROWS, stock=STOCK, flat=FLAT))


@pytest.mark.parametrize("label", ["Talon:", "Mazo:", "Pioche :", "Monte:", "山札:"])
def test_the_stock_as_the_game_names_it_needs_no_note(label):
    assert notes_on(f"{ROWS}{label} {STOCK}") == []


@pytest.mark.parametrize(
    "form",
    [
        "My first game\n{}",
        "The Kh and Qs are traps\n{}",
        "{}\nI got stuck with Kh Qs Ad left",
        "{}\nStart with Kh.",
        "{} (take Kh early)",
        '{{"when": 1773044497412, "at": "2026-03-09T08:21:37+01:00",\n"deck": "{}"}}',
        "Mon, 09 Mar 2026 08:21:37 GMT\n{}",
        "2026-03-09 08:21:37.412 {}",
        "{}\n--\nSent from my phone",
    ],
)
def test_words_around_a_deck(form):
    for cards in (FLAT, ROWS + STOCK):
        assert notes_on(form.format(cards)) == []


def test_run_together_ranks_take_the_one_reading_that_makes_a_deck():
    for seed in range(1, 21):
        deck = numbered_deck(seed)
        for ten in ("0", "10"):
            cards = [card[0].replace("T", ten).replace("A", "1") for card in deck]
            rows = ["".join(row) for row in [*rows_of(cards), cards[SLOTS:]]]
            for text in (" ".join(rows), "\n".join(rows), "".join(rows)):
                assert [ranks(each) for each in streamed(text)] == [ranks(deck)], text
    assert ranks(
        read_deck("".join(str(VALUE[card]) for card in ORDERED_DECK[::-1][:-4]) + " 1 1 1 1")
    ) == ranks(ORDERED_DECK[::-1])


def test_a_deck_is_found_after_long_prose_with_its_label():
    prose = "As a rule, two or three of us sat down to a game at 8 and played on.\n" * 2000
    flat = " ".join(DECK[:SLOTS]) + " " + BACKWARDS
    assert streamed(f"{prose}The stock is reversed.\n{flat}") == [DECK]
    assert streamed(prose + ROWS + STOCK) == [DECK]
    with pytest.raises(InputError, match="No cards were found"):
        streamed(prose)
