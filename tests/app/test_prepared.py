"""The answers that are prepared for the next visit, against what that visit's engine says."""

import json

import pytest
from quick_player import Player

from pyramid.table.prepared import requests_for


def prepare(player):
    while (state := player.app.prepare()) == "busy":
        pass
    return None if state == "idle" else unpacked(json.loads(state))


def unpacked(packed, number=-1):
    value = packed[number]
    if isinstance(value, dict):
        return {key: unpacked(packed, part) for key, part in value.items()}
    return [unpacked(packed, part) for part in value] if isinstance(value, list) else value


@pytest.mark.parametrize(
    "link", ["mode=hard", "mode=giza", "date=2026-12-25", "level=31", "puzzle=122", "open=climb"]
)
def test_each_answer_is_the_next_visits_and_preparing_changes_nothing(link):
    player = Player()
    player.open(link)
    player.choose("markPartners")
    before, view = dict(player.storage), player.send("sync")
    nodes = prepare(player)
    assert (player.send("sync"), player.storage, prepare(player)) == (view, before, None)

    answers = nodes[0]["answers"]
    assert any("to" in answer for answer in answers.values())
    for key, held, request in requests_for(player.shown):
        visit = Player(dict(before))
        if held:
            visit.send("lift", card=held)
        reply = visit.send(request.pop("type"), **request)
        if answer := answers.get(key):
            parts = nodes[answer.pop("to")]["view"] | answer if "to" in answer else answer
            assert parts == {name: reply[name] for name in parts}
        else:
            assert visit.game["result"]


def test_nothing_is_prepared_for_a_result_a_pause_or_a_move_that_ends_the_game():
    player = Player()
    player.open("level=1")
    *moves, last = player.shown.level.moves
    player.play(moves)
    reached = [node["view"]["table"]["game"]["result"] for node in prepare(player)]
    assert set(reached) == {None}
    player.play([last])
    assert prepare(player) is None
    player.open("mode=easy")
    player.send("draw")
    player.send("pause", on=True)
    assert prepare(player) is None
