"""Any request at any moment gets a whole reply, and leaves a game that a reload brings back."""

import random

import pytest
from player import Player

from pyramid.rules.cards import ORDERED_DECK

BUTTONS = "draw undo redo restart finish new hint show rewind perfect review stop retry"
SCREENS = "games ending help house stats calendar putDown"
LINKS = "mode=easy mode=daily mode=zen mode=giza level=1 level=2 mode=tut&deal=5 mode=hard&deal=3"
RUNS = "expedition=open expedition=7 expedition=easy expedition=medium mode=triangle mode=pharaohs"
SETTINGS = ["autoKings", "light", "oneTap", "markPartners", "rankCounts"]


def fumble(player, rng, links):
    card, roll = rng.choice(ORDERED_DECK), rng.random()
    live = not (player.view["playback"] or player.table["paused"] or player.game["result"])
    if roll < 0.3 and live and player.said != "table.dealing":
        for _ in range(rng.choice([1, 5, 40])):
            for target in (player.position.legal_moves() or ["draw"])[0].split("+"):
                player.send("tap", card=target) if len(target) == 2 else player.send("draw")
    elif roll < 0.36 and links == RUNS:
        player.agree("nextBoard", board=rng.randrange(3))
    elif roll < 0.55:
        player.agree(rng.choice(BUTTONS.split()))
    elif roll < 0.62:
        player.send(rng.choice(["tap", "lift"]), card=card)
        player.send("drop", card=card, targets=rng.sample(ORDERED_DECK, 2), onWaste=roll < 0.58)
    elif roll < 0.69:
        player.send(rng.choice(SCREENS.split()))
    elif roll < 0.75:
        player.agree("link", fragment=rng.choice(links.split()))
    elif roll < 0.8:
        player.choose(rng.choice(SETTINGS), rng.random() < 0.5)
    elif roll < 0.85:
        player.send("pause", on=rng.random() < 0.4)
    elif roll < 0.9:
        player.send("step", by=rng.choice([-1, 1]), auto=rng.random() < 0.5)
    else:
        for _ in range(rng.choice([5, 100])):
            if player.app.work() == "news":
                player.send("sync")


@pytest.mark.parametrize("seed", range(5))
def test_two_clumsy_tabs(seed):
    links = LINKS if seed < 3 else RUNS
    rng, storage = random.Random(seed), {}
    tabs = [Player(storage, seed=seed), Player(storage, seed=seed + 1000)]
    for _ in range(80):
        player = tabs[rng.random() < 0.2]
        player.send("sync")
        fumble(player, rng, links)
        assert sorted(card["card"] for card in player.table["cards"]) == sorted(ORDERED_DECK)
        # Tabs that only look must not write, or each would wake the other for ever.
        for tab in tabs * 2:
            tab.send("sync")
        assert [tab.send("sync")["writes"] for tab in tabs] == [{}, {}]
        if rng.random() < 0.1:
            game, position = player.game, player.position
            player.reload(game["slot"])
            assert (player.game, player.position) == (game, position)
    assert tabs[0].notices + tabs[1].notices == []
