"""Mutated saves, backups and links: each loads or is refused cleanly, and play goes on."""

import json
import os
import struct
from binascii import crc32
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from quick_player import Player

from pyramid.formats.packing import to_number, to_text
from pyramid.record.backup import _checksum


def fixtures(name):
    return [
        path.read_text()
        for path in sorted(Path(__file__).parents[1].glob(f"fixtures/version-*/{name}"))
    ]


STORAGES = [json.loads(text) for text in fixtures("storage*.json")]
BACKUPS = fixtures("backup*.json")
LINKS = [link for text in fixtures("links.json") for link in json.loads(text).values()]

seeded = settings(max_examples=int(os.environ.get("PYRAMID_SEEDS", "40")))
odd_values = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        1,
        2**70,
        1.5,
        float("nan"),
        "",
        "Kh",
        "draw",
        "daily",
        "9999-12-31",
        "\ud800",
    ]
) | st.sampled_from([[], {}, [[]], [0, 0], {"": {}}, "z" * 5000, "0001-01-01", "z" * 90])


@st.composite
def with_one_odd_value(draw, data):
    if not data or not isinstance(data, dict | list) or draw(st.integers(0, 9)) == 0:
        return draw(odd_values)
    copy = data.copy()
    key = draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    copy[key] = draw(with_one_odd_value(copy[key]))
    return copy


@st.composite
def spliced(draw, text):
    start = draw(st.integers(0, len(text)))
    return text[:start] + draw(st.text(max_size=3)) + text[start + draw(st.integers(0, 3)) :]


def mutated(text):
    return spliced(text) | with_one_odd_value(json.loads(text)).map(json.dumps)


def look_at_everything(player):
    for mode in ("easy", "practice", "daily"):
        assert "error" not in player.send("mode", mode=mode)
        player.send("draw")
        assert player.stats()["played"] >= 0
    player.send("games")
    player.send("puzzles")
    for row in player.calendar()["board"]:
        player.send("watch", date="2026-12-25", friend=row["friend"])
    assert json.loads(player.export())["parts"]


@seeded
@given(st.sampled_from(STORAGES), st.data())
def test_a_mutated_part_loads_or_is_set_aside(storage, data):
    key = data.draw(st.sampled_from(sorted(storage)))
    text = data.draw(mutated(storage[key]))
    player = Player(storage | {key: text})
    look_at_everything(player)
    if set(player.notices) - {"storage.damaged.moves"}:
        assert text in player.storage.values()


@seeded
@given(mutated(BACKUPS[0]))
def test_a_mutated_backup_loads_unchanged_or_changes_nothing(text):
    player = Player()
    reply = player.restore(text.encode())
    assert reply["writes"] == {} if "error" in reply else player.tally("easy") == (3, 1, 0)


@seeded
@given(st.sampled_from([json.loads(text)["parts"] for text in BACKUPS]).flatmap(with_one_odd_value))
def test_a_checksum_is_not_all_that_guards_an_import(parts):
    file = json.loads(BACKUPS[-1]) | {"parts": parts, "checksum": _checksum(parts)}
    player = Player()
    reply = player.restore(json.dumps(file).encode())
    assert "error" not in reply or reply["writes"] == {}
    look_at_everything(player)


@seeded
@given(st.sampled_from([*LINKS, "level=2", "mode=daily&date=2026-12-01"]).flatmap(spliced))
def test_a_mutated_link_opens_or_changes_nothing(fragment):
    reply = Player().open(fragment)
    assert "error" not in reply or reply["writes"] == {}


@seeded
@given(st.sampled_from(LINKS), st.integers(0, 90), st.binary(max_size=4))
def test_a_checksum_is_not_all_that_guards_a_run(link, place, patch):
    number = to_number(link[len("run=1") :])
    body = number.to_bytes((number.bit_length() + 7) // 8)[:-4]
    place %= len(body)
    body = body[:place] + patch + body[place + (len(patch) or len(body)) :]
    player = Player()
    reply = player.open(
        f"{link[:5]}{to_text(int.from_bytes(body + struct.pack('>I', crc32(body))))}"
    )
    assert "error" not in reply or reply["writes"] == {}
    player.reload().export()
    assert player.notices == []
