"""Each type of request, with the function that handles it. What that returns is the `answer`."""

from collections.abc import Callable
from importlib import import_module

from pyramid.app import choosing, coaching, controls, playing, slots, watching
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
    answer = _late("queries", "import_record")(session, request)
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
    "back": controls.go_back,
    "restart": controls.restart,
    "finish": controls.give_up,
    "pause": controls.pause,
    "setting": controls.choose_setting,
    "new": choosing.new_game,
    "mode": choosing.open_mode,
    "difficulty": choosing.choose_difficulty,
    "chosen": choosing.play_chosen,
    "level": choosing.play_level,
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
    "solver": _late("solving", "handle"),
    "stats": _late("queries", "statistics"),
    "calendar": _late("queries", "calendar"),
    "tryDaily": _late("queries", "try_daily"),
    "export": _late("queries", "export_record"),
    "backupSize": _late("queries", "check_backup_size"),
    "import": _import_record,
}
