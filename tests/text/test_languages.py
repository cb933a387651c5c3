"""Every catalogue has the keys of the English one, and speaks of the same values."""

import re

import pytest

from pyramid.text import LANGUAGES
from tools.site import text
from tools.site.project import PACKAGE, read_tree

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?(?:/(\w+))?\}")
# Kinds that spell the same sort of value, each with the keys that hold its forms.
SORTS = {
    "card": ("card", "card."),
    "cards": ("card", "card."),
    "rank": ("rank", "rank."),
    "ranks": ("rank", "ranks."),
    "arank": ("rank", "aRank."),
    "date": ("date", None),
    "day": ("date", None),
}


def topics(language):
    return text.read_topics(read_tree(PACKAGE / "text" / language))


def entries(language):
    return {key: entry for topic in topics(language).values() for key, entry in topic.items()}


def templates(entry):
    return [entry] if isinstance(entry, str) else list(entry.values())


def values(entry):
    found = [each for template in templates(entry) for each in PLACEHOLDER.findall(template)]
    return {(name, SORTS.get(kind.lower(), [kind.lower()])[0]) for name, kind, _ in found}


def test_each_folder_is_a_language_on_offer():
    folders = {path.parent.name for path in (PACKAGE / "text").glob("*/*.json")}
    assert folders == set(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_has_the_same_keys_each_once(language):
    keys = {name: set(topic) for name, topic in topics(language).items()}
    assert keys == {name: set(topic) for name, topic in topics("en").items()}
    assert sum(map(len, keys.values())) == len(entries(language))
    assert entries(language)["language"].split("-")[0] == language


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_template_speaks_of_the_same_values_as_the_english(language):
    english, count = entries("en"), {("count", "")}
    for key, entry in entries(language).items():
        theirs, ours = values(entry), values(english[key])
        # Where English has plurals, the count is given even if it is not shown.
        assert theirs == ours or (
            theirs | count == ours | count and isinstance(english[key], dict)
        ), key
        assert isinstance(entry, str) or "other" in entry, key
        for template in templates(entry):
            assert template.strip(), key
            assert not re.search(r"[{}]", PLACEHOLDER.sub("", template)), key


@pytest.mark.parametrize("language", ["fr", "pt"])
def test_a_singular_that_serves_zero_too_has_no_figure_written_in(language):
    forms = {key: each for key, each in entries(language).items() if isinstance(each, dict)}
    singulars = {key: each["one"] for key, each in forms.items() if "one" in each}
    assert "{count}" in singulars["games.stars"]
    assert [key for key, each in singulars.items() if "1" in each] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_inflection_that_is_asked_for_is_there(language):
    own = entries(language)
    asked = {
        (SORTS[kind.lower()][1], form)
        for entry in own.values()
        for template in templates(entry)
        for _, kind, form in PLACEHOLDER.findall(template)
        if form and kind
    }
    for prefix, form in asked:
        for rank in "A23456789TJQK":
            assert form in own[prefix + rank], (prefix + rank, form)


def test_a_missing_key_falls_back_to_english(monkeypatch):
    english = topics("en")
    monkeypatch.setattr(text, "LANGUAGES", ("en", "xx"))
    monkeypatch.setattr(
        text, "_topics", lambda code: english if code == "en" else {"cards": {"title": "Xx"}}
    )
    _, files = text.text_files({text.GUARD: b""}, [])
    assert b'"title":"Xx","title.short":"Pyramid"' in files["text/xx.js"]
    assert files["text/xx.json"] == files["text/en.json"]
