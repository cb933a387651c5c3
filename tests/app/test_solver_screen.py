"""The Solver screen, through the page's requests."""

import json
import random
from functools import reduce
from pathlib import Path

import pytest
from player import Player, words
from solver_user import User

from pyramid import Position, advise, numbered_deck, solve
from pyramid.record.fields import Fields
from pyramid.rules import MODES, cards_of
from pyramid.rules.cards import RANKS
from pyramid.rules.goals import goal_named
from pyramid.solver import finish
from pyramid.solver.goals import search_goal
from pyramid.solver_screen.draft import MOST_UNDOS, SOLVER

KEY = "pyramid:solver"


def first_deck(mode, verdict="winnable"):
    decks = map(numbered_deck, range(1, 99))
    return next(deck for deck in decks if solve(Position.start(deck, mode)).verdict == verdict)


DECK = first_deck("classic")
ENDGAME = "Pyramid: Q 5 K" + " --" * 25 + "\nStock: {}\nWaste: {}\nPass: 3"
RELEASED = json.loads(
    (Path(__file__).parents[1] / "fixtures/solver-drafts/single-undo.json").read_text()
)


def test_typing_correcting_and_used_up_ranks():
    user = User()
    user.type("7777")
    assert "7" not in user.view["keys"]["ranks"]
    user.type("7")
    assert "Erase one first" in user.refusal
    user.do("suit", suit="h")
    user.do("point", place=1)
    assert ("7" in user.view["keys"]["ranks"], user.view["keys"]["suits"]) == (True, list("cds"))
    user.type("Q")
    assert (user.faces[:5], user.marked("cursor")) == (["7", "Q", "7", "7h", ""], [4])
    user.do("erase")
    assert (user.faces[:4], user.marked("cursor")) == (["7", "", "7", "7h"], [1])
    user.do("cursor", across=0, down=1)
    assert user.marked("cursor") == [3]
    user.do("solve")
    assert "25 cards are still missing" in user.refusal
    before = user.faces
    user.do("clear")
    assert not any(user.faces)
    user.reload()
    user.do("restore")
    assert user.faces == before


@pytest.mark.parametrize(
    ("mode", "goal"),
    [
        ("classic", "shortest"),
        ("easy", "score"),
        ("giza", "shortest"),
        ("triangle", "challenge"),
        ("house.reserve", "rank:Q"),
    ],
)
def test_the_steps_reach_the_proven_best_without_a_suit_being_invented(mode, goal):
    deck = first_deck(mode)
    user = User(mode=mode, goal=goal)
    user.player.choose("autoKings")
    user.do("text", text=" ".join(card[0] for card in deck))
    assert user.wait()["stage"] == "cards"  # it never starts by itself
    user.solve()
    assert all(len(face) <= 1 for face in user.faces)
    assert "solver.card" not in json.dumps(user.view)
    position, count = Position.start(deck, mode), 0
    best = finish(search_goal(position, goal_named(goal)))
    assert str(best.value) in user.said
    assert "Nothing beats it" in user.said
    while "next" in user.view["offers"]:
        position, made = user.follow(deck, position)
        count += made
        user.do("next")
    assert goal_named(goal).value(position, count) == best.value


def test_cards_rules_goal_and_step_survive_a_reload():
    user = User(mode="zen", goal="challenge", text=" ".join(DECK))
    user.solve()
    for action in ("next", "next", "next", "back"):
        shown = user.do(action)
    assert [step["state"] for step in shown["steps"][:4]] == ["done", "done", "now", "later"]
    assert user.reload() == shown
    assert User(Player(user.player.storage)).view == shown
    assert KEY not in user.player.export().decode()


def test_a_line_is_not_swapped_once_it_is_being_followed():
    user = User(text=" ".join(DECK))
    user.do("solve")
    while not user.do("view")["steps"]:
        user.player.app.work()
    assert "Looking for better" in user.said
    steps = [step["text"] for step in user.do("next")["steps"]]
    user.player.think()
    assert [step["text"] for step in user.wait()["steps"]] == steps
    assert "There may be a better way" in user.said
    user.do("restart")
    user.wait()
    assert "Nothing beats it" in user.said


def test_a_lost_deck_suggests_checking_and_the_rules_decide():
    deck = next(
        deck
        for deck in map(numbered_deck, range(1, 99))
        if solve(Position.start(deck, "classic")).moves
        and not solve(Position.start(deck, "hard")).moves
    )
    user = User(mode="hard", text=" ".join(deck))
    assert "check" in user.solve()["offers"]
    assert (user.said, user.view["steps"]) == ("This cannot be won.", [])
    user.do("rules", mode="classic")
    assert user.wait()["outlook"] == "good"


@pytest.mark.parametrize("mode", ["classic", "tut"])
def test_playing_along_asks_for_each_card_and_becomes_exact(mode):
    deck = first_deck(mode)
    user, position = User(mode=mode), Position.start(deck, mode)
    user.type(deck[:28])
    user.do("solve")
    given = []
    while user.view["stage"] == "along":
        if asked := user.marked("cursor"):
            given.append(asked[0])
            user.type([deck[asked[0]]])
            assert not user.refusal
        else:  # a move of the user's own, which need not wait for the coach
            user.do("choose", id="draw")
            position = position.play("draw")
    assert given == list(range(28, 28 + len(given)))
    assert 20 < len(given) < 24  # the last follows from the rest
    assert (user.wait()["outlook"] == "good") == (solve(position).verdict == "winnable")
    user.do("back")
    assert (user.view["stage"], user.marked("cursor")) == ("along", given[-1:])


def test_playing_along_gives_the_fair_coachs_move_and_one_tap_makes_a_draw():
    user = User(mode="easy", text=ENDGAME.format("?? ??", ""))
    assert words(user.solve()["steps"][0]["text"]) == "K"
    user.do("next")
    assert (words(user.wait()["steps"][0]["text"]), user.view["keys"]["ranks"]) == (
        "Draw",
        ["A", "8"],
    )
    user.type("9")
    assert "No unseen card" in user.refusal
    user.type("8")
    assert [words(step["text"]) for step in user.wait()["steps"]] == [
        "8 and 5",
        "Draw, then Q and A",
    ]

    user = User(mode="easy", text=" ".join(DECK[:28]))
    user.solve()
    move = advise(Position.start(DECK, "easy")).move
    marked = {DECK[place] for place in user.marked("next")}
    assert marked == set(cards_of(move) or DECK[28:29])


def test_a_game_under_way_from_the_keypad():
    user = User()
    user.type("Q5K")
    for _ in range(3):
        user.do("gone")  # each takes the blanks that lie on it
    user.do("counts", waste=1, stock=1, **{"pass": 3})
    user.do("point", place=28)
    user.type("A9")
    assert "do not pair off" in user.said
    user.type("8")
    user.solve()
    assert "A win in 3 moves" in user.said
    user.do("edit")
    user.do("point", place=0)
    user.do("gone")
    assert "still lies on it" in user.said


def test_a_correction_keeps_the_moves_that_were_made():
    user = User(text=" ".join(DECK))
    user.solve()
    user.do("next")
    user.do("next")
    gone = [tile["state"] for tile in user.tiles[:28]]
    user.do("edit")
    user.do("point", place=0)
    user.do("suit", suit=DECK[0][1])
    user.solve()
    assert [tile["state"] for tile in user.tiles[:28]] == gone
    assert "gone" in gone


def test_pasted_text():
    user = User(text=" ".join(DECK[:5]))
    user.do("text", text=" ".join(DECK[:51] + DECK[:1]))
    assert "there twice" in user.refusal
    user.do("view")
    assert user.faces[:6] == [*DECK[:5], ""]
    user.do("text", text=" ".join(DECK[1:2] + DECK[1:51] + DECK[51:]), anyway=True)
    assert (user.marked("faulty"), user.view["outlook"]) == ([1], "bad")
    user.do("text", text=" ".join(DECK[:28] + DECK[:27:-1]), topLast=True)
    assert user.faces == list(DECK)
    assert [key for key, _ in user.view["notes"]] == ["deck.stockReversed"]
    user.player.send("chosen", mode=user.view["mode"], deck=user.view["deck"])
    assert user.player.position == Position.start(DECK, "classic")


@pytest.mark.parametrize("cards", [28, 52])
@pytest.mark.parametrize("is_shown", [True, False])
def test_an_answer_marks_the_game_with_those_cards_and_says_so_first(cards, is_shown):
    player = Player(mode="classic")
    deck = player.position.cards()
    player.send("draw")
    if not is_shown:
        player.send("mode", mode="hard")
    user = User(player, mode="easy", text=" ".join(card[0] for card in deck[:cards]))
    assert "An answer will count as help" in user.said
    assert not player.app._session.book.game("classic").assisted
    user.solve()
    player.think()
    user.do("view")
    assert "now counts as played with help" in user.said
    assert Player(player.storage).app._session.book.game("classic").assisted


def test_other_cards_mark_nothing_and_closing_ends_the_search():
    player = Player(mode="classic")
    player.send("draw")
    player.think()
    user = User(player, text=" ".join(DECK))
    user.do("solve")
    user.do("close")
    assert player.app.work() == "idle"
    user.wait()
    assert "assisted" not in user.said
    assert not player.app._session.game.assisted


def test_a_damaged_value_falls_back_alone():
    user = User(mode="zen", text=ENDGAME.format("8 A", ""))
    user.solve()
    stored = json.loads(user.player.storage[KEY])
    for key in stored.keys() - {"v", "cards"}:
        for bad in (None, 10**9, [[1]], [{"cards": 1}]):
            user.player.storage[KEY] = json.dumps(stored | {key: bad})
            user.reload()
            assert user.faces[:4] == ["Q", "5", "K", ""], (key, bad)
            assert key in ("solving", "mode") or user.wait()["steps"], (key, bad)
            assert user.do("restore")


def partway():
    user = User(text=" ".join(DECK))
    user.solve()
    for _ in range(3):
        user.do("next")
    return user


def test_a_new_goal_is_solved_from_where_the_player_is():
    user = partway()
    made, shown = user.made, user.view
    user.do("goal", goal="rank:Q")
    assert (user.wait()["steps"][0]["id"], user.made) == (str(len(made)), made)
    assert "Nothing beats it" in user.said
    user.reload()
    assert user.do("restore") == shown


def test_a_line_that_was_read_to_its_end_starts_again_for_a_new_goal():
    user = User(text=ENDGAME.format("8 A", ""))
    while "next" in user.solve()["offers"]:
        user.do("next")
    user.do("goal", goal="score")
    assert (user.made, bool(user.wait()["steps"])) == ((), True)


def test_new_rules_keep_the_moves_that_fit_and_say_if_some_do_not():
    user = partway()
    made = user.made
    assert (user.do("rules", mode="zen")["notes"], user.made) == ([], made)
    assert "no longer fit" in words(user.do("rules", mode="giza")["notes"][0])
    assert len(user.made) < len(made)
    assert (user.do("restore")["mode"], user.made) == ("zen", made)


def test_another_screens_rules_are_taken_only_by_an_empty_table():
    user = partway()
    shown = user.view
    assert user.do("suggest", mode="giza") == shown
    assert User().do("suggest", mode="giza")["mode"] == "giza"


def test_counting_the_waste_moves_no_card_to_another_pile():
    user = User()
    user.do("text", text=" ".join(DECK[:48]), anyway=True)
    user.do("counts", waste=3)
    assert (user.pile("waste"), user.pile("stock")) == ([""] * 3, [*DECK[28:48], ""])
    user.type(DECK[48:51])
    user.do("counts", waste=5)
    assert "Make the stock shorter" in user.refusal
    user.do("counts", waste=1)
    assert (user.pile("waste"), user.pile("stock")) == ([DECK[48][0]], [*DECK[28:48], "", "", ""])
    user.do("restore")
    assert user.pile("waste") == [card[0] for card in DECK[48:51]]


def test_an_erased_stock_card_is_asked_for_again_and_the_later_moves_stay():
    user = User(text=" ".join(DECK[:28]))
    user.do("solve")
    for card in DECK[28:32]:
        user.type([card])
        user.do("choose", id="draw")
    user.do("edit")
    user.do("point", place=29)
    user.do("erase")
    user.do("solve")
    user.reload()
    assert user.marked("cursor") == [29]
    user.type([DECK[29]])
    assert (user.made, user.marked("cursor")) == (("draw",) * 4, [32])


def test_a_tap_on_a_card_of_the_answer_stays_in_the_answer():
    user = partway()
    shown = user.view
    for place in (*user.marked("next"), 0):
        user.do("point", place=place)
        assert "press Cards" in user.refusal
    assert user.do("view") == shown


@pytest.mark.parametrize(("draws", "seen"), [(3, 20), (3, 0), (0, 23)])
def test_leftover_blanks_are_asked_about(draws, seen):
    deck = list(numbered_deck(2))
    deck.insert(28 + draws, deck.pop(31))  # the King that the stock gives up
    real = reduce(Position.play, ["draw"] * draws + ["Kd"], Position.start(deck, "classic"))
    user = User()
    user.type(deck[:28])
    user.do("counts", waste=draws)
    user.type(real.waste + real.stock[:seen])
    assert "left in the stock" in user.said
    assert user.view["deck"] is None
    assert user.view["stockCounts"][-2:] == [len(real.stock), len(real.stock) + 1]
    user.do("solve")
    assert (user.refusal, user.do("view")["stage"]) == ("Count the stock", "cards")
    user.do("solve", stock=len(real.stock))
    assert user.view["picture"]["stockCount"] == len(real.stock)
    if seen:
        user.wait()
        while "next" in user.view["offers"]:
            real, _ = user.follow([*deck[: 28 + draws], *deck[29 + draws :]], real)
            user.do("next")
        assert real.won


def test_a_blank_that_must_be_a_card_is_named_and_not_asked_about():
    user = User()
    user.type(numbered_deck(2)[:51])
    assert "A blank can only be" in user.said
    assert user.do("solve")["stage"] == "line"


def test_a_new_game_is_on_offer(monkeypatch):
    def offered():
        return [each["name"] for each in User().player.send("solver", do="view")["answer"]["modes"]]

    assert offered() == [name for name in MODES if name != "daily"]
    monkeypatch.setitem(MODES, "relaxed", MODES["zen"])
    assert offered()[-1] == "relaxed"


@pytest.mark.parametrize("name", RELEASED)
def test_a_draft_with_a_single_undo_opens_whole(name):
    kept = RELEASED[name]
    user = User(Player({KEY: kept["stored"]}))
    steps = [f"{step['id']} {step['state']}" for step in user.view["steps"]]
    shown = user.view | {"faces": ",".join(user.faces), "steps": steps, "stored": kept["stored"]}
    [shown["goal"]] = [each["name"] for each in shown["goal"]["choices"] if each["chosen"]]
    assert ({key: shown[key] for key in kept}, user.player.notices) == (kept, [])
    if name == "cleared":
        user.type("K")
        user.reload()
        user.do("restore")
        assert "restore" not in user.do("restore")["offers"]
        assert user.faces[:10] == [*DECK[:9], ""]


def test_the_history_is_bounded():
    user = User(text=" ".join(DECK[:40]))
    for turn in range(MOST_UNDOS + 5):
        user.do("goal", goal=("score", "shortest")[turn % 2])
    assert len(user.history.earlier) == MOST_UNDOS
    assert len(user.player.storage[KEY]) < 4000


def with_typo(text, rng):
    at = rng.randrange(len(text))
    return text[:at] + rng.choice(["", "", " ", *"hsx1K?-,é"]) + text[at + rng.randrange(2) :]


def reads_back(user):
    stored = user.player.storage.get(KEY)
    return not stored or SOLVER.read("", Fields(json.loads(stored))) == user.history


def test_a_text_with_typos_goes_on_the_table_and_reads_back():
    rng = random.Random(1)
    user = User()
    user.do("text", text="Qh Ks h", anyway=True)
    user.reload()
    assert (user.faces[:3], user.marked("cursor")) == (["Qh", "Ks", ""], [2])
    texts = [" ".join(DECK), " ".join(DECK[:6]), ENDGAME.format("?? 8h ??", "Ac")]
    for _ in range(80):
        user.do("text", text=with_typo(with_typo(rng.choice(texts), rng), rng), anyway=True)
        assert reads_back(user)


@pytest.mark.parametrize("seed", range(2))
def test_any_run_of_taps_reads_back_and_undo_retraces_it(seed):
    rng = random.Random(seed)
    user, left = User(), []
    texts = [ENDGAME.format("?? ?? ?? 4", "9"), ENDGAME.format("8 A", ""), " ".join(DECK[:40])]
    plain = ["solve", "next"] * 3 + ["back", "gone", "erase", "restart", "edit", "clear"]
    user.do("text", text=texts[0])
    for _ in range(MOST_UNDOS - 1):
        action, details = rng.choice(
            [
                *((name, {}) for name in plain),
                *(("rank", {"rank": rng.choice(RANKS)}) for _ in range(3)),
                ("solve", {"stock": rng.choice([0, *user.view["stockCounts"]])}),
                ("choose", {"id": rng.choice(["draw", "redeal", "0", "1", "2"])}),
                ("suit", {"suit": rng.choice("cdhs")}),
                ("point", {"place": rng.randrange(52)}),
                ("cursor", {"across": rng.randint(-1, 1), "down": rng.randint(-1, 1)}),
                ("counts", {rng.choice(["waste", "stock", "pass"]): rng.randrange(5)}),
                ("rules", {"mode": rng.choice(["easy", "classic", "giza", "house.draw3"])}),
                ("goal", {"goal": rng.choice(["shortest", "rank:Q"])}),
                *(("text", {"text": text}) for text in texts),
            ]
        )
        before, made = user.history, user.made
        user.do(action, **details)
        assert reads_back(user)
        if user.history.earlier != before.earlier:
            left.append((before.draft[:5], made))
        else:
            assert (user.history.draft[:5], user.made) == (before.draft[:5], made)
        for _ in range(5):
            user.player.app.work()
    shown = user.wait()
    user.reload()
    assert user.wait()["picture"] == shown["picture"]
    assert len(left) > 20
    for state in reversed(left):
        user.do("restore")
        assert (user.history.draft[:5], user.made) == state
