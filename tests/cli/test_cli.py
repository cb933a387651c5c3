import errno
import json
import os
import signal
import subprocess
import sys
from datetime import date
from functools import reduce
from pathlib import Path

import pytest

from pyramid.cli import main
from pyramid.coach.odds import advise
from pyramid.deals import find_daily
from pyramid.formats.deck_text import preview
from pyramid.kinds.journey.levels import level_count
from pyramid.puzzles import IDEAS, dated_number
from pyramid.rules import MODES, Position
from pyramid.rules.goals import goal_named
from pyramid.rules.scoring import score
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import finish, solve

COMMAND = [sys.executable, "-m", "pyramid"]
ROOT = Path(__file__).parents[2]
DECKS = [numbered_deck(number) for number in range(1, 13)]
LINES = "".join(" ".join(deck) + "\n" for deck in DECKS)
FIRST = " ".join(DECKS[0]) + "\n"
UNSEEN = " ".join(DECKS[0][:28]) + "\nStock:" + " ??" * 24
SOLVE = ["solve", "--mode", "easy", "--json", "-"]


@pytest.fixture
def run(capsys, tmp_path):
    """Run a command in this process, with `text` as its FILE, and expect an exit status."""

    def run(*arguments, text=None, status=0):
        if text is not None:
            path = tmp_path / "decks.txt"
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
            arguments = (*arguments, str(path))
        assert main(arguments) == status
        output, errors = capsys.readouterr()
        if status:
            assert errors.count("\n") == 1
            return errors
        assert not errors
        return list(map(json.loads, output.splitlines())) if "--json" in arguments else output

    return run


def spawn(arguments, **options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen(COMMAND + arguments, cwd=ROOT, **(pipes | options))


def after(deck, mode, moves):
    return reduce(Position.play, moves, Position.start(deck, mode))


def winnable_deck(mode):
    return next(deck for deck in DECKS if solve(Position.start(deck, mode)).verdict == "winnable")


def test_deal_by_number(run):
    assert run("deal", "--number", "2", "--count", "2", "--json") == [
        {"number": 2, "deck": list(DECKS[1])},
        {"number": 3, "deck": list(DECKS[2])},
    ]


@pytest.mark.parametrize("mode", ["easy", "normal", "classic"])
def test_new_deals_are_proven(run, mode):
    deals = run("deal", "--mode", mode, "--count", "3", "--json")
    assert len({deal["number"] for deal in deals}) == 3
    for deal in deals:
        assert tuple(deal["deck"]) == numbered_deck(deal["number"])
        assert solve(Position.start(deal["deck"], mode)).verdict == "winnable"


def test_dailies(run):
    deals = run("deal", "--date", "2027-12-31", "--count", "2", "--json")
    assert [deal["date"] for deal in deals] == ["2027-12-31", "2028-01-01"]
    assert deals[1]["number"] == finish(find_daily(date(2028, 1, 1)))
    days = [date.today().isoformat()]
    (today,) = run("deal", "--mode", "daily", "--json")
    assert today["date"] in [*days, date.today().isoformat()]
    assert [today] == run("deal", "--date", today["date"], "--json")


@pytest.mark.parametrize("which", [["--number", "1"], ["--date", "2026-12-25"]])
def test_printed_deals_can_be_read_back(run, which):
    deals = run("deal", *which, "--count", "3", "--json")
    for text in (run("deal", *which, "--count", "3"), "\n".join(map(json.dumps, deals))):
        replayed = run("replay", "--mode", "easy", "--json", text=text)
        assert [each["deck"] for each in replayed] == [deal["deck"] for deal in deals]


@pytest.mark.parametrize("mode", ["easy", "classic"])
def test_solve(run, mode):
    results = run("solve", "--mode", mode, "--json", text=LINES)
    assert {result["verdict"] for result in results} == {"winnable", "unwinnable"}
    for deck, result in zip(DECKS, results, strict=True):
        assert result["verdict"] == solve(Position.start(deck, mode)).verdict
        assert after(deck, mode, result["moves"]).won == (result["verdict"] == "winnable")


def test_solve_after_moves(run):
    deck = winnable_deck("easy")
    line = solve(Position.start(deck, "easy")).moves
    command = ["solve", "--mode", "easy", "--json", "--after"]
    (result,) = run(*command, " ".join(line[:20]), text=" ".join(deck))
    assert after(deck, "easy", [*line[:20], *result["moves"]]).won
    (result,) = run(*command, " ".join(line), text=" ".join(deck))
    assert (result["verdict"], result["moves"]) == ("winnable", [])
    (result,) = run(*command, " redeal ".join(["draw " * 24] * 3), text=" ".join(deck))
    assert result["verdict"] == "unwinnable"


def test_best_score(run):
    results = run("solve", "--mode", "classic", "--best", "--json", text=LINES[: 4 * len(FIRST)])
    for deck, result in zip(DECKS[:4], results, strict=True):
        plain = solve(Position.start(deck, "classic"))
        assert result["verdict"] == plain.verdict
        if plain.moves:
            assert result["score"] == score(after(deck, "classic", result["moves"]))
            assert result["score"] >= score(after(deck, "classic", plain.moves))
        else:
            assert result["score"] is None


def test_replay(run):
    deck = winnable_deck("classic")
    line = solve(Position.start(deck, "classic")).moves
    for moves, status in (((), "playing"), (line[:30], "playing"), (line, "won")):
        written = ", ".join(moves).upper().replace("+", " + ")
        (result,) = run(
            "replay", "--mode", "classic", "--json", "--moves", written, text=" ".join(deck)
        )
        position = after(deck, "classic", moves)
        assert (result["status"], result["score"]) == (status, score(position))
        assert (result["pass"], result["legal"]) == (position.pass_number, position.legal_moves())
        assert tuple(result["deck"]) == deck


def test_replay_gives_no_score_that_rests_on_a_guess(run):
    two_gone = f"Pyramid: {' '.join(DECKS[1][:26])} -- --\nStock:" + " ??" * 24
    for text, points in ((two_gone, None), (UNSEEN, 0)):
        assert run("replay", "--mode", "normal", "--json", text=text)[0]["score"] == points
    assert "Score ?," in run("replay", "--mode", "normal", text=two_gone)


@pytest.mark.parametrize(
    "mode", ["giza", "tut", "zen", "triangle", "pharaohs", "HOUSE.reserve.passes1"]
)
def test_other_rules_are_dealt_drawn_and_read_back(run, mode):
    printed = run("deal", "--mode", mode, "--number", "2")
    assert ("Columns:" in printed, "Reserve:" in printed) == (mode == "giza", "reserve" in mode)
    (result,) = run("solve", "--mode", mode, "--json", text=printed)
    assert tuple(result["deck"]) == DECKS[1]
    assert result["verdict"] == solve(Position.start(DECKS[1], mode.lower())).verdict


def test_a_deck_drawn_as_a_pyramid_is_not_taken_for_a_triangle_upside_down(run):
    printed = run("deal", "--mode", "classic", "--number", "2")
    assert "has 1 card and needs 7" in run("solve", "--mode", "triangle", text=printed, status=2)


def test_a_bad_mode_is_answered_with_every_good_one(run):
    refusal = run("deal", "--mode", "cheops", status=2)
    assert [name for name in MODES if name not in refusal] == []


def test_each_dated_expedition_comes_with_lines_that_meet_its_target(run):
    printed = run("expedition", "--date", "2027-01-05", "--count", "3", "--json")
    assert [each["grade"] for each in printed] == ["easy", "medium", "hard"] * 3
    for each in printed:
        starts = (Position.start(deck, "classic") for deck in each["decks"])
        ends = [reduce(Position.play, line, next(starts)) for line in each["lines"]]
        total = sum(end.won for end in ends)
        if each["goal"] != "boards":
            total = sum(goal_named(each["goal"]).value(end, 0) for end in ends)
        assert total >= each["target"]
        assert all(end.won for end in ends[:-1])
        assert len(ends) <= {"easy": 2, "medium": 3, "hard": 4}[each["grade"]]
        assert len(each["decks"]) == 12


def test_expeditions_for_people_and_their_refusals(run):
    (numbered,) = run("expedition", "--number", "123", "--json")
    assert (numbered["number"], numbered["deals"], len(numbered["decks"])) == (123, 3, 12)
    assert str(numbered["numbers"][0]) in run("expedition", "--number", "123")
    assert "easy: Score 2000 points in 2 deals" in run("expedition", "--date", "2026-12-25")
    assert "not an expedition number" in run("expedition", "--number", "0", status=2)
    assert "2026-01-01" in run("expedition", "--date", "2025-12-31", status=2)


def test_stock_top_last(run):
    text = " ".join(DECKS[0][:28] + DECKS[0][:27:-1])
    (result,) = run("replay", "--mode", "easy", "--stock-top", "last", "--json", text=text)
    assert tuple(result["deck"]) == DECKS[0]


def endgame(stock, waste=""):
    return f"Pyramid: Qs 5h Kd{' --' * 25}\nStock: {stock}\nWaste: {waste}\nPass: 3"


@pytest.mark.parametrize(
    ("goal", "stock", "verdict", "value", "words"),
    [
        ("shortest", "Ad 8c", "winnable", 4, "the shortest win is these 4 moves"),
        ("score", "Ad 8c", "winnable", 900, "highest possible score is 900"),
        ("challenge", "Ad 8c", "winnable", 1290, "points possible are 1290"),
        ("rank:k", "Ad 8c Kh", "winnable", 4, "At most 4 of the four"),
        ("shortest", "Ad 2c 3c 8c Jc Tc", "unwinnable", None, "Unwinnable"),
        ("rank:5", "Ad 2c 3c 8c Jc Tc", "unwinnable", 4, "Unwinnable"),
    ],
)
def test_goals_in_a_game_under_way(run, goal, stock, verdict, value, words):
    command = ["solve", "--mode", "classic", "--goal", goal]
    (result,) = run(*command, "--json", text=endgame(stock))
    assert (result["verdict"], result["value"], result["deck"]) == (verdict, value, None)
    end = reduce(Position.play, result["moves"], preview(endgame(stock)).sight.position)
    assert goal_named(goal).value(end, len(result["moves"])) == value
    assert words in run(*command, text=endgame(stock))


def test_a_goal_gives_the_best_win_too_and_stops_at_a_need(run):
    text = f"Pyramid: 5c{' --' * 27}\nStock: 8c Ac Kd Qc\nPass: 1"
    command = ["solve", "--mode", "hard", "--goal", "rank:K"]
    (result,) = run(*command, "--json", text=text)
    assert (result["value"], result["winning"]) == (4, {"value": 3, "moves": ["draw", "8c+5c"]})
    assert "met" not in result
    assert "The best win reaches 3:\n  1. draw      2. 8c+5c" in run(*command, text=text)
    for need, met, moves in ("3", True, []), ("4", True, result["moves"]), ("5", False, None):
        (needed,) = run(*command, "--need", need, "--json", text=text)
        assert (needed["met"], needed["moves"]) == (met, moves if met else result["moves"])
        assert ("can be met" in run(*command, "--need", need, text=text)) == met


def test_puzzles_by_number_date_and_rating(run):
    rated = run("puzzle", "--rating", "725", "--count", "3", "--json")
    assert len({each["number"] for each in rated if abs(each["rating"] - 725) <= 100}) == 3
    assert run("puzzle", "--number", str(rated[0]["number"]), "--json") == rated[:1]
    dated = run("puzzle", "--date", "2026-12-28", "--count", "2", "--json")
    assert [each["date"] for each in dated] == ["2026-12-28", "2026-12-29"]
    assert dated[1]["number"] == dated_number(date(2026, 12, 29))
    for each in dated:
        deck, mode, start, moves = (each[key] for key in ("deck", "mode", "start", "moves"))
        assert after(deck, mode, start + moves).won
        trapped = after(deck, mode, [*start, *moves[: each["key"]], each["trap"]])
        assert (solve(trapped).verdict, each["idea"] in IDEAS) == ("unwinnable", True)
    assert f"The trap is {dated[0]['trap']} at" in run("puzzle", "--date", "2026-12-28")


def test_puzzles_of_one_idea(run):
    found = run("puzzle", "--rating", "1200", "--idea", "WasteFirst", "--count", "3", "--json")
    assert len({each["number"] for each in found if each["idea"] == "wasteFirst"}) == 3
    assert all(abs(each["rating"] - 1200) <= 100 for each in found)


def test_solve_deduces_an_unseen_card(run):
    (result,) = run("solve", "--mode", "easy", "--json", text=endgame("??", "Ad"))
    assert result["verdict"] == "winnable"


def test_advice_sees_only_what_a_player_would(run):
    meant = advise(Position.start(DECKS[0], "easy"))
    swapped = " ".join(DECKS[0][:28] + DECKS[0][:27:-1])
    for text in (swapped, UNSEEN):
        (result,) = run("advise", "--mode", "easy", "--json", text=text)
        assert (result["move"], result["odds"], result["exact"]) == (meant.move, meant.odds, False)
    output = run("advise", "--mode", "easy", text=endgame("?? ??"))
    assert "Stock (top first): ?? ??\nPlay Kd." in output
    assert "upper estimates" in output
    (result,) = run("advise", "--mode", "easy", "--after", "Kd", "--json", text=endgame("8c Ad"))
    assert (result["move"], result["odds"], result["exact"]) == ("draw", {"draw": 1}, True)


def test_review(run):
    def finding(moves, text):
        (result,) = run("review", "--mode", "easy", "--moves", moves, "--json", text=text)
        return result["blame"], result["move_number"], result["better"]

    text = endgame("8c Kh Ad")
    assert finding("Kd draw draw draw", text) == ("mistake", 4, "Kh")
    assert finding("Kd draw", text) == (None, None, None)
    assert finding("Kd", endgame("Ad 2c 3c 8c Jc Tc")) == ("never", None, None)
    output = run("review", "--mode", "easy", "--moves", "Kd draw draw draw", text=text)
    assert "A mistake cost this game" in output
    assert "Move 4 (draw) lost it" in output


def test_journey(run):
    levels = run("journey", "--json")
    assert [level["level"] for level in levels] == list(range(1, level_count() + 1))
    (level,) = run("journey", "--level", "2", "--json")
    assert level == levels[1]
    goal, end = (
        goal_named(level["goal"]),
        after(level["deck"], level["mode"], level["start"] + level["moves"]),
    )
    assert goal.reaches(goal.value(end, len(level["moves"])), level["stars"][2])
    assert len(run("journey").splitlines()) == level_count()
    assert "three stars" in run("journey", "--level", "2")


def test_windows_reports_a_closed_pipe_as_an_invalid_argument(monkeypatch, capfd):
    def write(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("pyramid.cli.output.Output.write", write)
    monkeypatch.setattr(os, "dup2", lambda *_: None)
    monkeypatch.setattr(sys, "platform", "win32")
    assert main(["deal", "--number", "1"]) == 141
    assert capfd.readouterr().err == ""


def test_output_for_people(run):
    deck = winnable_deck("classic")
    output = run("solve", "--mode", "classic", "--best", text=" ".join(deck))
    assert f"\n            {deck[0]}\n          {deck[1]}  {deck[2]}\n" in output
    assert "The highest possible score is" in output
    assert "\n  1. " in output
    output = run("replay", "--mode", "hard", "--moves", "draw", text=" ".join(c[0] for c in deck))
    assert "Playing. Score 0, pass 1 of 1." in output
    assert "Waste (top first): " + deck[28][0] in output
    assert "spades in turn" in output


@pytest.mark.parametrize(
    ("arguments", "text", "message"),
    [
        ("", None, "COMMAND"),
        ("solve --mode tricky", FIRST, '"tricky" is not a mode'),
        ("solve --mode house.passes1.wild", FIRST, '"wild" is not a house rule'),
        ("deal --mode house.passes1.endless", None, '"passes1" and "endless" clash'),
        ("solve --mode easy --goal fastest", FIRST, '"fastest" is not a goal'),
        ("solve --mode classic --goal score --best", FIRST, "not allowed with"),
        ("solve --mode easy", UNSEEN, "use advise"),
        ("review --mode easy --moves draw", UNSEEN, "use advise"),
        ("advise --mode classic", UNSEEN, "it is face up"),
        ("advise --mode easy --after draw", UNSEEN, "Move 1 (draw) turns up a card"),
        ("journey --level 0", None, 'There is no level "0"'),
        ("deal --mode hard --difficulty tough", None, "no choice of difficulty"),
        ("solve", FIRST, "--mode"),
        ("solve --mode easy missing.txt", None, "Cannot read missing.txt"),
        ("solve --mode easy .", None, "Cannot read ."),
        ("solve --mode easy", "\n", "No cards were found"),
        ("solve --mode easy", b"PK\x03\x04" + bytes(range(256)), "not plain text"),
        ("solve --mode easy", LINES + FIRST[3:], "Deck on line 13: There are 51 cards"),
        ("solve --mode easy --best", FIRST, "--best needs --mode classic"),
        ("solve --mode easy --after draw,jump", FIRST, 'Move 2: "jump" is not a move'),
        ("replay --mode easy --moves draw,redeal", FIRST, "Move 2 (redeal) is not allowed"),
        ("replay --mode easy --moves \x1b[2J", FIRST, '"\\x1b" is not a move'),
        ("deal --number 0", None, '"0" is not a deal number'),
        ("deal --number 4294967295 --count 2", None, "past the last deal"),
        ("deal --date 2026-02-30", None, '"2026-02-30" is not a date'),
        ("deal --date 9999-12-31 --count 2", None, "past the last deal"),
        ("deal --date 2026-12-25 --mode hard", None, "does not go with --mode hard"),
        ("deal --date 2026-12-25 --number 1", None, "not allowed with"),
        ("deal --count 0", None, '"0" is not a whole number from 1'),
        ("solve --mode easy --need 2", FIRST, "--need goes with a --goal"),
        ("solve --mode easy --goal score --need two", FIRST, '"two" is not a whole number'),
        ("puzzle --number 0", None, '"0" is not a puzzle number'),
        ("puzzle --rating 3000", None, "from 600 to 2400"),
        ("puzzle --date 2026-13-01", None, "is not a date"),
        ("puzzle --number 1 --rating 900", None, "not allowed with"),
        ("puzzle --idea dig", None, "--idea needs --rating"),
        ("puzzle --rating 900 --idea playFirst", None, "Choose one of lastPartner, tooFew"),
        ("serve --port 70000", None, "from 0 to 65535"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_bad_input_gets_one_message(run, arguments, text, message):
    assert message in run(*arguments.split(), text=text, status=2)


def test_serve_passes_on_its_options_and_its_failure(run, monkeypatch):
    from pyramid.cli import server
    from pyramid.text import InputError

    def refuse(port, open_browser):
        raise InputError("cli.failed", reason=f"No site for {port}, {open_browser}.")

    monkeypatch.setattr(server, "serve", refuse)
    assert "No site for 8123, False." in run("serve", "--port", "8123", "--no-browser", status=2)
    assert "No site for None, True." in run("serve", status=2)


def test_too_much_input_is_refused_before_any_output(tmp_path):
    path = tmp_path / "large.txt"
    path.write_text(FIRST * (50 * 2**20 // len(FIRST) + 1))
    with path.open() as file, spawn(SOLVE, stdin=file) as process:
        output, errors = process.communicate()
    path.unlink()
    assert (process.returncode, output) == (2, b"")
    assert b"limit of 50 MB" in errors


def test_any_encoding_in_and_an_ascii_terminal_out():
    with spawn(SOLVE, env=os.environ | {"PYTHONIOENCODING": "ascii"}) as process:
        output, errors = process.communicate((FIRST + "X♠" + FIRST[2:]).encode("utf-16"))
    assert tuple(json.loads(output)["deck"]) == DECKS[0]
    message = b'pyramid: Deck on line 2: "X\\u2660" is not a card (card 1, on line 2).'
    assert errors == message + os.linesep.encode()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_files_as_notepad_powershell_and_excel_save_them(run, encoding):
    cards = "\xa0".join(f"“{card}”" for card in DECKS[0])
    if encoding != "cp1252":
        cards = cards.translate(str.maketrans("cdhs", "♣♦♥♠"))
    text = f"Donne de Zoë, März\r\n{cards}\r\n" * 4
    results = run("replay", "--mode", "easy", "--json", text=text.encode(encoding))
    assert [(tuple(each["deck"]), each["notes"]) for each in results] == [(DECKS[0], [])] * 4


def answered(process, deck):
    process.stdin.write(" ".join(deck).encode() + b"\n")
    process.stdin.flush()
    return tuple(json.loads(process.stdout.readline())["deck"])


def test_a_slow_pipe_is_answered_deck_by_deck():
    with spawn(SOLVE) as process:
        assert [answered(process, deck) for deck in DECKS[:2]] == DECKS[:2]


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl-C to a whole console, pytest too")
def test_ctrl_c_ends_it_quietly():
    # A test run in the background would otherwise hand on its deafness to Ctrl-C.
    with spawn(SOLVE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        answered(process, DECKS[0])
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")


def test_a_closed_pipe_ends_it_quietly():
    with spawn(["deal", "--number", "1", "--count", "1000000"]) as process:
        assert process.stdout.readline() == b"Deal 1" + os.linesep.encode()
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (141, b"")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no os.openpty")
@pytest.mark.parametrize(
    "command", ["solve --mode easy FILE", "deal --count 12", "puzzle --rating 600 --count 12"]
)
def test_a_terminal_gets_a_progress_bar_that_is_wiped(tmp_path, command):
    (path := tmp_path / "decks.txt").write_text(LINES)
    arguments = [str(path) if word == "FILE" else word for word in command.split()]
    screen, terminal = os.openpty()
    with spawn([*arguments, "--json"], stderr=terminal) as process:
        output, _ = process.communicate()
    shown = os.read(screen, 4096).decode()
    os.close(screen)
    os.close(terminal)
    assert len(output.splitlines()) == len(DECKS)
    assert shown.startswith("\r[#")
    assert "% 1 deck" in shown
    assert shown.endswith(" \r")
