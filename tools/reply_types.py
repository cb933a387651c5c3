"""Writes the engine's requests and replies as TypeScript, for tsc to check the page against."""

import json
from collections.abc import Iterable
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pyramid.app import HANDLERS, Envelope
from pyramid.table.session import Late
from pyramid.table.shapes import Reply, View
from pyramid.text import Message

OUTPUT = Path(__file__).parents[1] / "web" / "replies.d.ts"
PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
    object: "unknown",
    Message: "Message",
}


def protocol() -> str:
    """The handlers' signatures give each request's details, and its answer."""
    details, answers = {}, {}
    for name, each in HANDLERS.items():
        *_, details[name], answers[name] = get_type_hints(
            each.load() if isinstance(each, Late) else each
        ).values()
    return declarations([View, Reply, Envelope, *details.values(), *answers.values()]) + "".join(
        f"\ninterface {title} {{\n{''.join(fields)}}}\n"
        for title, hints in (("Requests", details), ("Answers", answers))
        for fields in [[f"  {name}: {typescript(hint)};\n" for name, hint in hints.items()]]
    )


def declarations(hints: Iterable[Any]) -> str:
    """An interface for each of these TypedDicts, and for each that their fields hold."""
    shapes: dict[str, Any] = {}
    waiting = list(hints)
    for hint in waiting:
        waiting += get_args(hint)
        if is_typeddict(hint) and hint not in shapes.values():
            if shapes.setdefault(hint.__name__, hint) is not hint:  # tsc would merge the two
                raise TypeError(f"Two TypedDicts are named {hint.__name__}.")
            waiting += get_type_hints(hint).values()
    return "\n".join(interface(shapes[name]) for name in sorted(shapes))


def interface(shape: Any) -> str:
    """A field that may hold `Any` becomes a type parameter, as in `Reply<Answer>`."""
    parameters, fields = [], []
    for key, hint in get_type_hints(shape, include_extras=True).items():
        # Under postponed annotations, only the hint shows NotRequired.
        marked = get_origin(hint)
        optional = marked is NotRequired or (
            marked is not Required and key in shape.__optional_keys__
        )
        written = typescript(hint)
        if written == PLAIN[Any]:
            written = key.title()
            parameters.append(f"{written} = unknown")
        fields.append(f"  {key}{'?' * optional}: {written};\n")
    generic = f"<{', '.join(parameters)}>" if parameters else ""
    return f"interface {shape.__name__}{generic} {{\n{''.join(fields)}}}\n"


def typescript(hint: Any) -> str:
    """The type that the page sees once a value has passed through JSON."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is None and hint in PLAIN:
        return PLAIN[hint]
    if is_typeddict(hint):
        return str(hint.__name__)
    if origin in (Required, NotRequired):
        return typescript(parts[0])
    if origin is Literal:
        return " | ".join(json.dumps(part) for part in parts)
    if origin in (Union, UnionType):
        return " | ".join(map(typescript, parts))
    if origin is list or (origin is tuple and parts[-1] is ...):
        return f"({typescript(parts[0])})[]"
    if origin is tuple:
        return f"[{', '.join(map(typescript, parts))}]"
    if origin is dict and parts[0] in (str, int):
        return f"Record<string, {typescript(parts[1])}>"
    if origin is dict:
        return f"Partial<Record<{typescript(parts[0])}, {typescript(parts[1])}>>"
    raise TypeError(f"{hint} has no form in JSON.")


if __name__ == "__main__":
    heading = "// Written by `python3 -m tools.reply_types`. The Python source explains them.\n\n"
    OUTPUT.write_text(heading + protocol(), encoding="utf-8")
