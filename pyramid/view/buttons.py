"""The buttons that a message or a result offers."""

from pyramid.text import say
from pyramid.view.shapes import Choice


def sends(action: str, label: str | None = None, **request: str | int | bool) -> Choice:
    """A button that sends a request, by default of its action's name."""
    return {
        "action": action,
        "label": say(f"choice.{label or action}"),
        "request": {"type": action, **request},
        "screen": None,
        "primary": False,
    }


def opens(screen: str, action: str | None = None, label: str | None = None) -> Choice:
    return sends(action or screen, label) | {"request": None, "screen": screen}


def main(choice: Choice) -> Choice:
    return choice | {"primary": True}
