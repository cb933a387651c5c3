"""The programs in examples/ run, and the bot plays fair."""

from examples import fair_bot, house_rules
from pyramid import Position, numbered_deck


def test_the_bot_and_the_coach_each_get_a_win_rate(capsys, monkeypatch):
    monkeypatch.setattr(fair_bot, "numbered_deck", lambda _: numbered_deck(2))
    fair_bot.main(1)
    first, bot, coach = capsys.readouterr().out.splitlines()
    assert first.startswith("Of 1 Easy deals, 1 can be won")
    assert (bot[:12], coach[:14]) == ("The bot wins", "The coach wins")


def test_the_bot_does_not_peek():
    for number in range(1, 7):
        position = Position.start(numbered_deck(number), "classic")
        other = position._replace(stock=position.stock[:1] + position.stock[:0:-1])
        assert position.seen_stock == other.seen_stock == (position.stock[0], *[None] * 23)
        assert fair_bot.bot(position) == fair_bot.bot(other)


def test_the_study_finds_that_fewer_passes_hurt_and_the_covering_pair_helps(capsys):
    house_rules.main(12)
    rows = {row[0]: row[1:] for row in map(str.split, capsys.readouterr().out.splitlines())}
    assert len(rows) == 1 + len(house_rules.RULES)
    assert float(rows["house.passes1"][1]) < 0 < float(rows["house.overlap"][1])
