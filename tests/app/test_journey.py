"""The Journey's levels, their generator, the map's data, and the looks that stars unlock."""

import re
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean

import pytest
from player import Player

from pyramid import InputError, Position
from pyramid.app import KINDS
from pyramid.kinds.journey import note_stars
from pyramid.kinds.journey.levels import CHAPTERS, level_count, level_numbered, levels, read_level
from pyramid.kinds.journey.screens import next_level
from pyramid.puzzles.endgames import random_endgame, way_to
from pyramid.record.book import Book
from pyramid.record.ranks import LOOKS
from pyramid.record.store import Store
from pyramid.rules import mode_named
from pyramid.rules.sight import face_down_so_far
from pyramid.solver import finish
from pyramid.solver.goals import search_goal
from pyramid.table.progress import looks_view
from pyramid.text import catalogue
from tools.journey.judging import simulated_stars, traps
from tools.journey.making import LISTED, make_row
from tools.journey.plan import briefs

WEB = Path(__file__).parents[2] / "web"
LEVELS = levels()
# For each release that added levels: the last one, and the digest of all up to it. Never edit one.
RELEASED = {120: "d9b30a2117a32a4c"}


def book_with(stars, book=None):
    book = book or Book(Store(), KINDS)
    for number, earned in stars.items():
        note_stars(book, number, earned)
    return book


def test_released_levels_keep_their_number_cards_and_stars():
    for last, digest in RELEASED.items():
        kept = [(each.mode, each.deck, each.start, each.goal.name, each.stars) for each in LEVELS]
        assert sha256(repr(kept[:last]).encode()).hexdigest()[:16] == digest


def test_every_line_earns_its_third_star_with_its_last_move():
    for level in LEVELS:
        position = level.position()
        assert level.stars_for(position, 0) == 0, level.number
        for played, move in enumerate(level.moves):
            assert level.stars_for(position, played) < 3, level.number
            assert move in position.legal_moves(), level.number
            position = position.play(move)
        assert level.stars_for(position, len(level.moves)) == 3, level.number
        assert not any(level.goal.reaches(*pair) for pair in pairwise(level.stars)), level.number


def test_a_third_star_that_is_called_the_best_is_the_best():
    for level in LEVELS:
        if level.start or level.position().rules.draw == 1:  # the few others take seconds each
            best = finish(search_goal(level.position(), level.goal, None)).value
            assert (best == level.stars[-1]) == level.best, level.number
    assert sum(level.best for level in LEVELS) > 0.8 * len(LEVELS)


def test_the_chapters_are_full_varied_and_worded():
    assert [level.chapter for level in LEVELS] == [brief.chapter for brief in briefs()]
    assert len({(level.mode, level.goal.kind) for level in LEVELS}) >= 12
    assert len({level.position() for level in LEVELS}) == len(LEVELS) >= 120
    assert all(mode_named(level.mode).name == level.mode for level in LEVELS)
    for chapter, name in enumerate(CHAPTERS, 1):
        assert {bool(each.start) for each in LEVELS if each.chapter == chapter} == {True, False}
        assert {f"chapter.{name}", f"chapter.{name}.idea"} <= catalogue().keys()
    assert {level.lesson for level in LEVELS} - {""} <= catalogue().keys()


def test_a_level_shows_every_card_unless_it_says_otherwise():
    for level in LEVELS:
        start = level.position()
        if not level.hidden:
            assert not face_down_so_far(start), level.number
            assert len(start.stock + start.waste) <= LISTED, level.number
    player = Player()
    player.open("level=3")
    player.play(["draw", "draw"])
    ranks = {pile: [card[0] for card in cards] for pile, cards in player.table["ahead"].items()}
    assert ranks == {"stock": ["5"], "waste": ["4", "2"]}
    hidden = next(level for level in LEVELS if level.hidden)
    assert player.open(f"level={hidden.number}")["table"]["ahead"] is None


def test_the_tutorial_is_short_and_its_choice_matters():
    tutorial = LEVELS[:4]
    lessons = [level.lesson.removeprefix("lesson.") for level in tutorial]
    assert lessons == ["pairs", "kings", "stock", "choice"]
    assert sum(len(level.moves) for level in tutorial) < 20
    choice = tutorial[-1].position()
    assert choice.removals() == ["7d+6c", "7d+6h"]
    assert [trap.pair for trap in traps(tutorial[-1], choice)] == ["7d+6c"]


def test_each_third_of_the_journey_is_harder_for_the_plain_player():
    means = [fmean(simulated_stars(level, level.position(), 10, seed=7)) for level in LEVELS]
    early, middle, late = (fmean(means[first : first + 40]) for first in (0, 40, 80))
    assert early - 0.4 > middle > late + 0.4


@pytest.mark.parametrize(
    "number", [0, -1, level_count() + 1, "", "x", "1.5", "²", None, "9" * 5000]
)
def test_a_bad_level_number_is_refused(number):
    with pytest.raises(InputError, match="has levels 1 to"):
        level_numbered(number)


def test_the_generator_makes_the_same_level_again():
    brief = briefs()[3]
    assert read_level(4, make_row(brief))[:7] == level_numbered("4")[:7]
    brief = briefs()[25]
    assert make_row(brief) == make_row(brief)


@pytest.mark.parametrize(
    ("mode", "reserve", "piles"),
    [("easy", 0, 6), ("classic", 0, 2), ("tut", 0, 8), ("house.reserve", 3, 5), ("giza", 9, 0)],
)
def test_the_way_to_a_puzzle_is_a_legal_game(mode, reserve, piles):
    rng = Random(1)
    puzzles = [random_endgame(rng, mode_named(mode), 10, reserve, piles) for _ in range(10)]
    ways = {puzzle: way for puzzle in puzzles if (way := way_to(puzzle, rng))}
    assert len(ways) >= 5
    for puzzle, (deck, line) in ways.items():
        position = Position.start(deck, mode)
        for move in line:
            position = position.play(move)
        assert position == puzzle


@pytest.mark.parametrize(
    ("stars", "following", "last_open"),
    [
        ({}, 1, 3),
        ({1: 3, 4: 1}, 5, 7),
        ({1: 3, 120: 1}, 2, 120),
        ({1: 3, 500: 2}, 2, 120),
        (dict.fromkeys(range(1, 121), 3) | {9: 2, 50: 1}, 50, 120),
        (dict.fromkeys(range(1, 121), 3), None, 120),
    ],
)
def test_the_map_offers_a_next_level_and_keeps_three_open(stars, following, last_open):
    player = Player()
    book = book_with(stars, player.app._session.book)
    view = player.send("journey")["answer"]
    shown = [level for chapter in view["chapters"] for level in chapter["levels"]]
    assert view["next"] == following == getattr(next_level(book), "number", None)
    assert [each["number"] for each in shown if not each["locked"]] == [*range(1, last_open + 1)]
    assert [each["stars"] for each in shown] == [stars.get(each.number, 0) for each in LEVELS]


CLOTHS = ["felt", "claret", "lapis", "ebony", "royal"]


def test_stars_unlock_the_looks_in_turn():
    short = looks_view(book_with({1: 3, 2: 3, 3: 3}))
    enough = looks_view(book_with({1: 3, 2: 3, 3: 3, 4: 1}))
    assert (short["next"]["id"], enough["next"]["id"]) == ("lotus", "river")
    unlocked = [look["id"] for look in enough["looks"] if look["open"]]
    assert unlocked == ["sun", "lotus", "dusk", "desert", *CLOTHS, "ivory", "papyrus"]
    assert looks_view(book_with(dict.fromkeys(range(1, 121), 3)))["next"]["id"] == "harbour"
    assert {f"look.{kind}.{name}" for kind in LOOKS for name in LOOKS[kind]} <= catalogue().keys()


def luminance(colour):
    parts = [part / 255 for part in bytes.fromhex(colour)]
    linear = [part / 12.92 if part < 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(*luminances):
    return (max(luminances) + 0.05) / (min(luminances) + 0.05)


def test_text_is_legible_on_every_colour_of_every_scene():
    theme = (WEB / "style/theme.css").read_text(encoding="utf-8")
    by_day, by_night = map(luminance, re.findall(r"--ink-soft: #(\w+)", theme)[:2])
    sheet = (WEB / "style/looks.css").read_text(encoding="utf-8")
    on_cloth = luminance(re.search(r"--ink-soft: #(\w+)", sheet)[1])
    inks = {"": by_day, 'dark"] ': by_night, ".cloth": on_cloth}
    palettes = re.findall(r'(dark"\] |\.cloth)?\[data-scene="(\w+)"\] \{(.*?)\}', sheet, re.DOTALL)
    assert {name for _, name, _ in palettes} == LOOKS["scene"].keys() - {"dusk", "desert"}
    by_theme = {name for kind, name, _ in palettes if kind}
    for kind, name, palette in palettes:
        ink = inks[kind] if name in by_theme else by_night
        # A cloth's glow is only a faint weave.
        for colour in re.findall(r"sky-\w+: #(\w+)" if kind == ".cloth" else r"#(\w+)", palette):
            assert contrast(luminance(colour), ink) >= 4.5, colour


def test_red_ranks_are_legible_on_every_card_face():
    red = re.search(r"--art-suit-red: #(\w+)", (WEB / "art/art.css").read_text(encoding="utf-8"))[1]
    sheet = (WEB / "style/looks.css").read_text(encoding="utf-8")
    papers = re.findall(r"--card-(?:paper|covered): #(\w+)", sheet)
    assert len(papers) >= len(LOOKS["cardFace"])
    assert [each for each in papers if contrast(luminance(each), luminance(red)) < 4.5] == []
