"""Following a link: to a screen, to a mode, or wherever the kind that owns it leads."""

from typing import NotRequired, TypedDict

from pyramid.formats import handover
from pyramid.formats.links import find_link, mode_of, read_link
from pyramid.table.session import Late, Session
from pyramid.table.switching import open_mode
from pyramid.text import InputError, quoted

SCREENS = (
    "play",
    "solver",
    "puzzles",
    "journey",
    "daily",
    "stats",
    "settings",
    "help",
    "devices",
    "backup",
    "players",
)


class LinkRequest(TypedDict):
    fragment: NotRequired[str]
    pasted: NotRequired[str]  # text with a link in it


def follow(session: Session, request: LinkRequest) -> None:
    owners = {keys: owner for kind in session.book.kinds for keys, owner in kind.links.items()}
    owners[handover.KEY] = Late("screens.devices", "follow")
    known = {"open"} | {key.partition("=")[0] for keys in owners for key in keys.split("&")}
    if "pasted" in request:
        link = find_link(request["pasted"], ["mode", *sorted(known)])
    else:
        link = read_link(request["fragment"])
    subject, screen = "&".join(sorted(known & link.keys())), link.get("open", "").lower()
    if owner := owners.get(f"open={screen}" if subject == "open" else subject):
        owner(session, link)
    elif not subject:
        open_mode(session, {"mode": mode_of(link).name})
    elif subject != "open":
        raise InputError("link.ambiguous")
    elif screen in SCREENS:
        session.emit("open", screen=screen)
    else:
        raise InputError("link.badScreen", screen=quoted(link["open"]), screens=list(SCREENS))
