"""What a review shows of the move that lost, and where it lets the player take the game up."""

from player import Player, words

from pyramid import Position, advise, numbered_deck, solve


def reviewing(deal, line, mode="hard"):
    player = Player()
    player.open(f"mode={mode}&deal={deal}")
    player.play(line.split())
    player.send("finish")
    player.ask("review")
    return player


def said(player):
    return " ".join(map(words, player.view["advice"]["sentences"]))


def test_bad_luck_is_marked_and_says_where_a_hidden_card_lay():
    player = reviewing(1271385504, "Kh 7s+6s draw")
    assert said(player) == (
        "Bad luck: this pair lost the game. You needed that 7s for the 6h. The 6h was in the stock."
    )
    assert player.marked("losing") == ["6s", "7s"]
    (mark,) = player.view["playback"]["chart"]["mistakes"]
    assert mark["index"] == 1
    assert words(mark["text"]).startswith("Move 2. Bad luck")
    assert words(player.view["badges"][0]["text"]) == "Move 2 of 3"


def test_a_game_is_not_taken_up_where_it_cannot_be_won():
    player = reviewing(1271385504, "Kh 7s+6s draw")
    assert not player.send("step", by=1)["playback"]["canRetry"]
    assert player.send("retry")["playback"]
    assert said(player) == "It is too late to win from here."
    assert player.send("step", by=-1)["playback"]["canRetry"]
    assert not player.send("retry")["playback"]
    assert solve(player.position).moves


def test_a_move_has_one_figure_in_the_chart_the_text_and_the_advice():
    player = reviewing(2, "9d+4d", "normal")
    chart = player.send("step", to=0)["playback"]["chart"]
    odds = advise(Position.start(numbered_deck(2), "normal")).percents
    assert chart["odds"][0] == odds["9d+4d"]
    assert f"about {odds['9d+4d']}%. The best move gave {max(odds.values())}%" in said(player)
