"""Words that the reader does not know: refused with their line, and settled by its questions."""

from pathlib import Path

import pytest

from pyramid.formats.deck_text import preview
from pyramid.formats.deck_text.stream import read_games
from pyramid.rules import mode_named
from pyramid.rules.shuffle import numbered_deck
from pyramid.text import InputError

SAMPLES = Path(__file__).parents[1] / "fixtures" / "decks" / "under-way"
CLEAN = (SAMPLES / "clean.txt").read_text()
MEANT = preview(CLEAN).sight
P, S, W, N = CLEAN.splitlines()
LAID, STOCK, WASTE = (line.partition(": ")[2] for line in (P, S, W))
DECK = numbered_deck(1)


def backwards(cards):
    return " ".join(cards.split()[::-1])


def rows(cards, down=1, across=1):
    cards = cards.split()
    return [" ".join(cards[n * (n + 1) // 2 :][: n + 1][::across]) for n in range(7)][::down]


def settled(text, meant, **answers):
    """The reading once a writer who means that position has answered every question."""
    piles = {"stock": meant.stock, "waste": meant.waste[::-1], "deck": meant.pyramid}
    while doubt := (shown := preview(text, meant.mode, None, answers)).doubt:
        assert shown.sight is None
        assert doubt.name not in answers, doubt
        if doubt.kind == "pass":
            answer = str(meant.pass_number)
        elif doubt.kind == "pile":
            homes = (name for name in ("stock", "waste") if doubt.cards[0] in piles[name])
            answer = next(homes, "none")
        elif doubt.kind == "top":
            answer = "first" if doubt.cards[0] == piles[doubt.subject][0] else "last"
        else:
            answer = doubt.options[0]
        answers[doubt.name] = answer
    return shown.sight and shown.sight.position


def assert_refused(text, unclear):
    """Alone, before and after another game, and from a writer who pauses after each line."""
    line = next(at for at, each in enumerate(text.splitlines(), 1) if unclear in each)
    problem = preview(text).problem
    assert (problem.key.startswith("deck.unclear"), problem.values.get("line")) == (True, line)
    paused = [chunk for each in text.splitlines() for chunk in (each + "\n", "")]
    for chunks in ([text], paused, [f"{text}\n{CLEAN}"], [f"{text}\n\n{CLEAN}"]):
        with pytest.raises(InputError, match=f"on line {line} is unclear"):
            list(read_games(chunks))
    with pytest.raises(InputError, match="is unclear"):
        list(read_games([f"{CLEAN}\n{text}"]))


PASSES = [
    *("3rd pass", "Third pass", "last pass", "Redeals left: 0", "No redeals", "Round 3", "3/3"),
    *("Deal 3", "Deal: 3", "Draw 3", "Left: 0", "Passes: 3", "Pass #3", "pass three", "(3)", "III"),
    *("Runde: 3", "3. Durchgang", "Vuelta 3 de 3", "Última vuelta", "Tour : 3", "3e passage"),
    *("Rodada: 3", "3周目", "周回: 3", "Ronde 3", "♻♻", "Remaining: 0", "Score 40, pass 3 of 3."),
]


@pytest.mark.parametrize("words", PASSES)
def test_words_that_may_be_the_pass(words):
    for lines in ([P, S, W, words], [words, P, S, W], [P, S, words, W], [P, S, W, "", words]):
        text = "\n".join(lines)
        assert_refused(text, words)
        assert settled(text, MEANT.position) == MEANT.position, text


WASTES = [
    *("Face up:", "Face-up cards:", "Drawn:", "Turned:", "Pile:", "Hand:", "Talon:", "Next:"),
    *("Open", "Seen =", "Offen:", "Abwurf:", "Pozo:", "Rebut :", "Lixo:", "めくった札:", "🗑:"),
    *("Face up\n", "Turned from the stock:", "Reserve:"),
    *("Flipped:", "Cards:", "then", "Stock face up:"),
]
OTHERS = [
    *(([P, S, f"{words} {WASTE}", N], words.strip()) for words in WASTES),
    ([P, f"Face up: {WASTE}", S, N], "Face up"),
    ([P, f"{S} / offen: {WASTE}", N], "offen"),
    ([f"Offen: {WASTE}", P, S, N], "Offen"),
    ([P, f"Nachziehen: {STOCK}", W, N], "Nachziehen"),
    ([P, W, f"Face down: {STOCK}", N], "Face down"),
    ([P, f"Stock (oberste zuletzt): {backwards(STOCK)}", W, N], "oberste"),
    ([P, f"Stock: {backwards(STOCK)} (inversé)", W, N], "inversé"),
    ([P, f"Stock: {backwards(STOCK)} ←", W, N], "←"),
    ([P, f"Stock: {backwards(STOCK)}", "(de abajo arriba)", W, N], "abajo"),
    ([P, "Stock:", "逆順", backwards(STOCK), W, N], "逆順"),
    ([P, "Umgekehrt:", f"Stock: {backwards(STOCK)}", W, N], "Umgekehrt"),
    ([P, f"Stock: {backwards(STOCK)}", W, N, "Der Stapel ist umgekehrt."], "umgekehrt"),
    (["O monte está invertido", P, f"Stock: {backwards(STOCK)}", W, N], "invertido"),
    ([P, f"Stock (nicht reversed): {STOCK}", W, N], "nicht"),
    ([P, f"Stock (top first, right to left): {backwards(STOCK)}", W, N], "right"),
    ([P, S, f"Waste (neueste zuerst): {backwards(WASTE)}", N], "neueste"),
    ([N, P, S, f"Waste: {backwards(WASTE)}", "plus récente d'abord"], "récente"),
    ([P, f"Stock (3rd pass): {STOCK}", W], "3rd"),
    ([P, f"Stock (3): {STOCK}", W], "(3)"),
    ([P, S, f"{W} pass 3"], "pass"),
    ([P, S, f"{W} (3)"], "(3)"),
    ([P, S, W, "Row 3"], "Row"),
    ([P, S, W, "Stock 3/3"], "3/3"),
    ([P, f"Stock <- {backwards(STOCK)}", W, N], "<-"),
    ([P, S, f"Waste (last drawn first): {backwards(WASTE)}", N], "drawn"),
    ([P, S, W, "Pass: 1 left"], "left"),
    ([P, S, W, "Next pass: 2"], "Next"),
    ([P, S, W, "Pass: 2 (done)"], "done"),
    ([P, S, W, N, "Best: Kh"], "Best"),
]


@pytest.mark.parametrize(("lines", "unclear"), OTHERS, ids=[each[1] for each in OTHERS])
def test_words_that_may_be_a_pile_or_its_order(lines, unclear):
    assert_refused("\n".join(lines), unclear)
    assert settled("\n".join(lines), MEANT.position) == MEANT.position


@pytest.mark.parametrize(
    "label", ["Pyramid (rows right to left):", "Pyramid (gespiegelt):", "Pyramid, reversed:"]
)
@pytest.mark.parametrize(("joint", "down"), [("\n", 1), ("\n", -1), (" ", 1), (" ", -1)])
def test_words_about_the_rows(label, joint, down):
    text = "\n".join([label, joint.join(rows(LAID, down, across=-1)), S, W, N])
    assert_refused(text, label)
    answers = {"sides.pyramid": "last", "rows.pyramid": "first" if down == 1 else "last"}
    assert preview(text, answers=answers).sight == MEANT


@pytest.mark.parametrize(
    "lines",
    [
        ["Tuesday's game, 3 March", P, S, W, N, "Can it be won?"],
        ["Pyramid Solitaire", P, S, W, N],
        ["Classic, pass 3", P, S, W, N],
        ["# Runde 2 war schlecht", P, f"{S}  # oberste zuerst", f"{W} # offen: 4", N],
        [f"Pyramide: {LAID}", f"Stock (11 cards): {STOCK}", f"Waste (4): {WASTE}", N],
        ["Pyramid:", *(f"Row {n}: {row}" for n, row in enumerate(rows(LAID), 1)), S, W, N],
        [*(f"Reihe {n}: {row}" for n, row in enumerate(rows(LAID), 1)), S, W, N],
    ],
    ids=lambda lines: lines[0][:12],
)
def test_words_that_no_part_depends_on(lines):
    text = "\n".join(lines)
    assert preview(text).sight == MEANT, preview(text).problem
    count = 2 if "Pyramid:" in text else 1  # that label tells where the next game begins
    games = read_games(["\n\n".join([text] * count)])
    assert [each.sight for each in games] == [MEANT] * count


def test_a_part_that_is_left_out_is_missed_only_beside_unknown_words():
    assert preview(f"{P}\n{S} {WASTE}").sight.position.pass_number == 1
    doubt = preview(f"Four are drawn\n{P}\n{S} {WASTE}\n{N}").doubt
    assert (doubt.name, doubt.line) == ("empty.waste", 1)
    assert preview(f"Tuesday\n{P}\n{S}\n{W}", mode_named("house.passes1")).sight


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.stem)
def test_the_samples(path):
    text = path.read_text()
    assert (preview(text).sight is None) == (path.stem != "clean")
    sides = {"sides.pyramid": "last"} if path.stem == "mirrored" else {}
    assert settled(text, MEANT.position, **sides) == MEANT.position


def test_the_option_settles_the_stocks_order_and_nothing_else():
    text = (SAMPLES / "unknown-order.txt").read_text()
    assert [each.sight for each in read_games([text], stock_top_last=True)] == [MEANT]
    assert preview(text.replace(backwards(STOCK), STOCK), stock_top_last=False).sight == MEANT
    labelled = f"{P}\nStock (top last): {backwards(STOCK)}\nso it goes\n{W}\n{N}"
    assert preview(labelled, stock_top_last=False).sight in (None, MEANT)
    for name in ("other-word-for-waste", "german-pass", "mirrored"):
        assert preview((SAMPLES / f"{name}.txt").read_text(), stock_top_last=False).doubt


@pytest.mark.parametrize(
    ("piles", "drawn", "number"),
    [("Face up: {}", 4, 1), ("Offen: {}\nRunde: 2", 4, 2), ("Runde: 2", 0, 2), ("2nd pass", 0, 2)],
)
def test_a_game_under_way_with_all_52_cards(piles, drawn, number):
    stock, waste = DECK[28 + drawn :], DECK[28 : 28 + drawn]
    text = f"Pyramid: {' '.join(DECK[:28])}\nStock: {' '.join(stock)}\n"
    text += piles.format(" ".join(waste))
    assert_refused(text, piles[:4])
    start = preview(" ".join(DECK)).sight.position
    meant = start._replace(stock=stock, waste=waste, pass_number=number)
    assert settled(text, meant) == meant


@pytest.mark.parametrize(
    "form",
    [
        *("{rest}\nBest: {card}", "Best: {card}\n{rest}", "{rest}\nStart with the {card}"),
        *("Start with the {card}\n{rest}", "{rest} (try {card})", "{rest}\nTipp: {card}"),
        *(
            "{rest} best: {card}",
            "{rest}\nFirst: {card}",
            "{rest}\nPlay {card}",
            "{rest}\n# {card}",
        ),
        *("{rest}\n{card} is the key", "{rest}\n{card} first", "{rest}\nNote: {card}"),
        *("{rest}\nMissing: {card}", "{rest}\n次は {card}", "{rest}\nRow 3 has {card}"),
    ],
)
def test_a_card_in_a_remark_fills_no_hole(form):
    for hole in (0, 30):
        card, rest = DECK[hole], DECK[:hole] + DECK[hole + 1 :]
        labelled = f"Pyramid: {' '.join(rest[:28])}\nStock: {' '.join(rest[28:])}"
        for cards in (" ".join(rest), labelled):
            text = form.format(rest=cards, card=card)
            assert preview(text).problem, text
            with pytest.raises(InputError):
                list(read_games([text]))
