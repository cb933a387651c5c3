"""What a reply hands the page for its next start."""

import json

from player import Player

from pyramid import solve


def test_a_move_builds_one_view_and_it_is_the_one_that_a_reload_shows():
    player = Player(mode="easy")
    for move in solve(player.position).moves[:-1]:
        player.play([move])
        assert player.view["writes"]
        assert player.view["lastTable"] is None
        reloaded = Player(dict(player.storage)).view
        for part in ("table", "advice", "selected", "marks"):
            assert player.view[part] == reloaded[part]


def test_a_save_during_a_hint_or_a_playback_brings_the_table_at_rest():
    player = Player(mode="easy")
    for wish, shown in (("hint", "verdict"), ("show", "playback")):
        player.ask(wish)
        player.choose("sound", wish == "hint")
        assert player.view[shown]
        assert json.loads(player.view["lastTable"])[shown] is None
