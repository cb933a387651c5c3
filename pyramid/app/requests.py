"""Each type of request, with the function that handles it. What that returns is the `answer`."""

from collections.abc import Callable
from importlib import import_module

from pyramid.app import coaching, controls, game_requests, playing, slots, watching
from pyramid.app.session import Session
from pyramid.record.fields import Data
from pyramid.text import InputError

Handler = Callable[[Session, Data], object]


def _late(module: str, name: str) -> Handler:
    """A handler whose module is no part of start-up."""
    path = f"{__package__}.{module}"
    return lambda session, request: getattr(import_module(path), name)(session, request)


def _refuse_failed(_: Session, __: Data) -> None:
    """The page sends this in place of a request that has crashed the worker twice."""
    raise InputError("boot.requestFailed")


def _import_record(session: Session, request: Data) -> object:
    answer = _late("record_requests", "import_record")(session, request)
    slots.follow_record(session)
    return answer


HANDLERS: dict[str, Handler] = {
    "sync": lambda session, request: None,  # only collects news
    "failed": _refuse_failed,
    "tap": playing.tap,
    "lift": playing.lift,
    "drop": playing.drop,
    "putDown": playing.put_down,
    "draw": playing.draw,
    "undo": controls.undo,
    "redo": controls.redo,
    "restart": controls.restart,
    "finish": controls.give_up,
    "pause": controls.pause,
    "setting": controls.choose_setting,
    "new": game_requests.new_game,
    "mode": game_requests.open_mode,
    "difficulty": game_requests.choose_difficulty,
    "chosen": game_requests.play_chosen,
    "level": game_requests.play_level,
    "hint": coaching.ask,
    "show": coaching.ask,
    "rewind": coaching.ask,
    "perfect": coaching.ask,
    "review": watching.review,
    "step": watching.step,
    "stop": watching.stop,
    "retry": watching.retry,
    "link": _late("sharing", "open_link"),
    "share": _late("sharing", "share"),
    "watch": _late("sharing", "watch"),
    "removeFriend": _late("sharing", "remove_friend"),
    "games": _late("screens", "games"),
    "house": _late("screens", "house"),
    "ending": _late("screens", "ending"),
    "help": _late("screens", "rules_help"),
    "journey": _late("screens", "journey"),
    "looks": _late("screens", "looks"),
    "puzzles": _late("puzzling", "screen"),
    "puzzle": _late("puzzling", "play"),
    "ownPuzzle": _late("puzzling", "play_own"),
    "why": _late("puzzling", "show_why"),
    "solver": _late("solving", "handle"),
    "stats": _late("record_requests", "statistics"),
    "calendar": _late("record_requests", "calendar"),
    "tryDaily": _late("record_requests", "try_daily"),
    "export": _late("record_requests", "export_record"),
    "backupSize": _late("record_requests", "check_backup_size"),
    "import": _import_record,
}
