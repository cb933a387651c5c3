"""The Solver screen asks about the words that the commands refuse."""

from pathlib import Path

import pytest
from player import words
from solver_user import User

SAMPLES = Path(__file__).parents[1] / "fixtures" / "decks" / "under-way"
CLEAN = (SAMPLES / "clean.txt").read_text()
LAST_PASS = {"pass.": "Pass 3"}
TOP_LAST = {"top.waste": "Last"}
ASKED = {
    "german-pass": TOP_LAST | LAST_PASS,
    "ordinal": LAST_PASS,
    "redeals-left": LAST_PASS,
    "title": LAST_PASS,
    "mirrored": {"sides.pyramid": "Right to left"},
    "other-word-for-waste": {"pile.3:9": "In the waste"} | TOP_LAST,
    "unknown-order": {"top.stock": "Last"},
}


@pytest.mark.parametrize("name", ASKED)
def test_the_answers_give_the_game_that_was_meant(name):
    user, text, answers = User(), (SAMPLES / f"{name}.txt").read_text(), {}
    while question := user.do("text", text=text, topLast=False, answers=answers)["question"]:
        assert not any(user.faces)
        ids = {words(each["text"]): each["id"] for each in question["options"]}
        answers[question["name"]] = ids[ASKED[name][question["name"]]]
    assert answers
    assert user.history.draft == User(text=CLEAN).history.draft


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (CLEAN.replace("Waste: 8c", "Waste (neueste zuerst): 8c"), "top.waste"),
        (CLEAN.replace("Pyramid:", "Pyramid (verkehrt):"), "rows.pyramid"),
        ("Dienstag\n" + CLEAN.replace("\nWaste:", ""), "empty.waste"),
        (
            "Dienstag\n" + CLEAN.replace("Stock:", "Waste:").replace("\nWaste: 8c", " 8c"),
            "empty.stock",
        ),
    ],
)
def test_other_questions(text, name):
    assert User(text=text).view["question"]["name"] == name


def test_a_faulty_text_that_goes_on_the_table_is_asked_about_too():
    user, text = User(), CLEAN.replace("Pass: 3", "3rd pass").replace("Td", "Xd")
    user.do("text", text=text)
    assert "Xd" in user.refusal
    assert user.do("text", text=text, anyway=True)["question"]["name"] == "pass."
    view = user.do("text", text=text, anyway=True, answers={"pass.": "3"})
    assert view["picture"]["passNumber"] == 3
