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
from pyramid.coach.deals import find_daily
from pyramid.rules import Position
from pyramid.rules.scoring import score
from pyramid.rules.shuffle import numbered_deck
from pyramid.solver import finish, solve

COMMAND = [sys.executable, "-m", "pyramid"]
ROOT = Path(__file__).parents[1]
DECKS = [numbered_deck(number) for number in range(1, 13)]
LINES = "".join(" ".join(deck) + "\n" for deck in DECKS)
FIRST = " ".join(DECKS[0]) + "\n"
SOLVE = ["solve", "--mode", "easy", "--json", "-"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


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
        ("solve --mode tricky", FIRST, "'tricky'"),
        ("solve", FIRST, "--mode"),
        ("solve --mode easy missing.txt", None, "Cannot read missing.txt"),
        ("solve --mode easy .", None, "Cannot read ."),
        ("solve --mode easy", "\n", "No cards were found"),
        ("solve --mode easy", bytes(range(256)), "not plain text"),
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
    assert errors == b'pyramid: Deck on line 2: "X\\u2660" is not a card (card 1, on line 2).\n'


@posix
def test_a_slow_pipe_is_answered_deck_by_deck_until_ctrl_c():
    # A test run in the background would otherwise hand on its deafness to Ctrl-C.
    with spawn(SOLVE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        for deck in DECKS[:2]:
            process.stdin.write(" ".join(deck).encode() + b"\n")
            process.stdin.flush()
            assert tuple(json.loads(process.stdout.readline())["deck"]) == deck
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, b"")


@posix
def test_a_closed_pipe_ends_it_quietly():
    with spawn(["deal", "--number", "1", "--count", "1000000"]) as process:
        assert process.stdout.readline() == b"Deal 1\n"
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (141, b"")


@posix
def test_a_terminal_gets_a_progress_bar_that_is_wiped(tmp_path):
    (tmp_path / "decks.txt").write_text(LINES)
    screen, terminal = os.openpty()
    with spawn([*SOLVE[:-1], str(tmp_path / "decks.txt")], stderr=terminal) as process:
        output, _ = process.communicate()
    shown = os.read(screen, 4096).decode()
    os.close(screen)
    os.close(terminal)
    assert len(output.splitlines()) == len(DECKS)
    assert shown.startswith("\r[#")
    assert "% 1 deck" in shown
    assert shown.endswith(" \r")
