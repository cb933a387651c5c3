"""Has tsc prove that each TypedDict in pyramid/view/ is the page's interface of the same name."""

import json
import pkgutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Required,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pyramid.text import Message
from tools.site.programs import node_program
from tools.site.project import ROOT, SiteError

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
# Assignability would let an optional field or `any` slip through. This asks for identity, after
# spelling both sides out, so that `readonly` and the way a type is put together do not count.
PRELUDE = """
type Plain<T> = 0 extends 1 & T ? "any" : T extends Message ? (Message extends T ? "Message" : T)
  : T extends object ? { -readonly [K in keyof T]: Plain<T[K]> } : T;
type Same<A, B> = (<T>() => T extends Plain<A> ? 1 : 2) extends <T>() => T extends Plain<B> ? 1 : 2
  ? true : false;
export {};
"""


def view_types() -> list[type]:
    package = import_module("pyramid.view")
    names = [each.name for each in pkgutil.walk_packages(package.__path__, "pyramid.view.")]
    return [
        value
        for module in [package, *map(import_module, names)]
        for value in vars(module).values()
        if is_typeddict(value) and value.__module__ == module.__name__
    ]


def typescript(hint: Any) -> str:
    """The type that the page sees once a value has passed through JSON."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is None and hint in PLAIN:
        return PLAIN[hint]
    if isinstance(hint, TypeVar):
        return "unknown"
    if is_typeddict(hint):
        return str(hint.__name__)
    if is_typeddict(origin):
        return f"{typescript(origin)}<{', '.join(map(typescript, parts))}>"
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
    raise SiteError(f"{hint} has no form in JSON.")


def claims(shapes: Iterable[type]) -> dict[str, str]:
    """Types that come to `true` if the twins agree, by what it means if one does not."""
    found = {}
    for shape in _with_parts(shapes):
        name, hints = shape.__name__, get_type_hints(shape, include_extras=True)
        keys = " | ".join(map(json.dumps, hints)) or "never"
        found[f"{name} should have just the fields {keys}"] = f"Same<keyof {name}, {keys}>"
        for key, hint in hints.items():
            # Under postponed annotations, only the hint shows NotRequired.
            marked = get_origin(hint)
            optional = marked is NotRequired or (
                marked is not Required and key in vars(shape)["__optional_keys__"]
            )
            field = f"{json.dumps(key)}{'?' * optional}: {typescript(hint)}"
            claim = f"Same<Pick<{name}, {json.dumps(key)}>, {{ {field} }}>"
            found[f"{name} should have {field}"] = claim
    return found


def _with_parts(hints: Iterable[Any]) -> list[type]:
    """These TypedDicts and all that their fields hold, wherever those are defined."""
    found: list[type] = []
    waiting = list(hints)
    for hint in waiting:
        waiting += get_args(hint)
        shape = get_origin(hint) or hint
        if is_typeddict(shape) and shape not in found:
            found.append(shape)
            waiting += get_type_hints(shape).values()
    return found


def mismatches(shapes: Iterable[type], web: Path) -> list[str]:
    """What the .d.ts files under a folder would need, to agree with these TypedDicts."""
    wanted = claims(shapes)
    lines = [f"const claim{at}: {claim} = true;" for at, claim in enumerate(wanted.values())]
    settings = {
        "extends": str(ROOT / "tsconfig.json"),
        "include": ["claims.ts", f"{web.resolve().as_posix()}/**/*.d.ts"],
    }
    tsc = ROOT / "node_modules/typescript/bin/tsc"
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "claims.ts").write_text("\n".join([*lines, PRELUDE]), encoding="utf-8")
        Path(scratch, "tsconfig.json").write_text(json.dumps(settings), encoding="utf-8")
        command: list[str | Path] = [node_program("node"), tsc, "--pretty", "false"]
        done = subprocess.run(
            command, cwd=scratch, capture_output=True, encoding="utf-8", check=False
        )
    broken = [text for at, text in enumerate(wanted, 1) if f"claims.ts({at}," in done.stdout]
    if done.returncode and not broken:
        raise SiteError(f"Could not compare the types:\n{done.stdout}{done.stderr}")
    return broken


if __name__ == "__main__":
    sys.exit("\n".join(mismatches(view_types(), ROOT / "web")) or None)
