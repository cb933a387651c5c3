"""The ways to a practice game, and its result."""

from datetime import date
from typing import NotRequired, TypedDict

from pyramid.formats.links import Link, mode_of
from pyramid.formats.share import read_run
from pyramid.kinds.daily.sharing import receive_run
from pyramid.kinds.practice import PracticeGame, Rival
from pyramid.kinds.regular.screens import MAIN_MODES, MORE_MODES, own_modes
from pyramid.kinds.whole import WholeGame
from pyramid.kinds.whole.result import whole_ending
from pyramid.rules import MODES, mode_named
from pyramid.rules.cards import Deck
from pyramid.rules.modes import FAIR_HARD
from pyramid.rules.scoring import score
from pyramid.rules.shuffle import read_deal_number
from pyramid.screens import saved_tile
from pyramid.table.activity import Playback
from pyramid.table.buttons import Options, Tiles, opens, options, sends, tile
from pyramid.table.result import EndingView
from pyramid.table.session import Scene, Session
from pyramid.text import say


class ChosenRequest(TypedDict):
    mode: str
    number: NotRequired[str]
    deck: NotRequired[str]


def tiles(scene: Scene) -> Tiles:
    name = PracticeGame.family
    return {
        "more": [saved_tile(scene, name, say("mode.practice"))] if scene.book.game(name) else [],
        "doors": [tile(say("games.chosen"), None, opens("deals"), "deals")],
    }


def rules_on_offer(session: Session, _: object) -> Options:
    """Those that a deal by its number can be played under."""
    game, modes = session.game, [*MAIN_MODES, *MORE_MODES, FAIR_HARD, *own_modes(session.scene)]
    if practice := session.book.game(PracticeGame.family):
        modes += [practice.mode] * (practice.mode not in (*modes, MODES["daily"]))
    shown = mode_named(game.shared_mode) if game.mode in modes else MODES["classic"]
    rows = ((mode.title, mode == shown, {"type": "chosen", "mode": mode.name}) for mode in modes)
    return options("deals.rules", rows)


def play_chosen(session: Session, request: ChosenRequest) -> None:
    deal = _read_deal(request.get("number", ""), request.get("deck"))
    PracticeGame.of(session.new_id(), request["mode"], deal).open(session)


def follow_deal(session: Session, link: Link) -> None:
    mode, deal = mode_of(link), _read_deal(link.get("deal", ""), link.get("deck"))
    PracticeGame.of(session.new_id(), mode.name, deal).open(session)


def follow_run(session: Session, link: Link) -> None:
    """A friend's run is a challenge, unless it is for the Daily's board."""
    run = read_run(link["run"])
    if isinstance(run.deal, date):
        receive_run(session, run, run.deal)
        return
    game = PracticeGame.of(session.new_id(), run.mode, run.deal)
    game.rival = Rival(run.name, score(run.end(game.position)), run.elapsed, run.assisted)
    game.open(session)


def retry(session: Session, _: object) -> None:
    """Carry on from the reviewed position, unless it is known to be lost."""
    playback, played = session.activity, session.game
    if not (isinstance(playback, Playback) and isinstance(played, WholeGame)):
        return
    if playback.lost:
        playback.message = say("review.tooLate")
    elif playback.can_be_taken_up:
        game = PracticeGame.after(session.new_id(), played)
        game.play_all(playback.moves)
        game.rewind(playback.index)  # so the cards that were seen stay seen
        game.undone.clear()
        if playback.index:  # moves that are taken over keep their time
            game.began, game.elapsed = session.today, played.elapsed
        game.start(session)


def ending(session: Session, game: PracticeGame) -> EndingView:
    facts = [say("ending.practiceAssisted" if game.assisted else "ending.practice")]
    if rival := game.rival:
        mine = score(game.position), -(game.elapsed // 1000) * game.timed
        theirs = rival.score, -(rival.elapsed // 1000) * game.timed
        outcome = "tied" if mine == theirs else "beat" if mine > theirs else "notBeat"
        facts.insert(0, rival.told(f"ending.{outcome}", game.timed))
    return whole_ending(session, game, facts, sends("new"))


def _read_deal(number: str, deck: str | None) -> int | Deck:
    if deck is None:
        return read_deal_number(number)
    from pyramid.formats.deck_text import read_deck  # slow to load, and seldom needed

    return read_deck(deck)
