"""Pyodide's interpreter, with the tables of its East Asian codecs blanked so that it packs smaller.

Nothing moves and no code changes. A blank table reads as one that maps no character.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from tools.site.programs import guest_inputs, node_modules, run_pyodide
from tools.site.project import HERE, SiteError, cached, read_files

NAME = "pyodide.asm.wasm"
HEADER_BYTES = 8
DATA_SECTION = 11
AT_A_FIXED_ADDRESS = b"\x00\x41"  # how a segment begins: active, then i32.const


def interpreter() -> bytes:
    def blank(folder: Path) -> None:
        run_pyodide("find the codecs' tables", "find_tables.py", folder)
        found = json.loads((folder / "tables.json").read_bytes())
        tables = {start: bytes.fromhex(contents) for start, contents in found}
        stock = (node_modules() / "pyodide" / NAME).read_bytes()
        (folder / NAME).write_bytes(without(tables, stock))

    inputs = guest_inputs("find_tables.py") | read_files(HERE, "interpreter.py")
    return (cached("interpreter", inputs, blank) / NAME).read_bytes()


def without(tables: dict[int, bytes], module: bytes) -> bytes:
    """The module, with zeros where its initial memory holds these bytes at these addresses."""
    segments = list(_segments(module))
    memory = bytearray(max(address + size for address, _, size in segments))
    for address, start, size in segments:
        memory[address : address + size] = module[start : start + size]
    if any(memory[address : address + len(table)] != table for address, table in tables.items()):
        raise SiteError(f"{NAME} does not hold the codecs' tables where Python finds them.")
    for address, table in tables.items():
        memory[address : address + len(table)] = bytes(len(table))
    blanked = bytearray(module)
    for address, start, size in segments:
        blanked[start : start + size] = memory[address : address + size]
    return bytes(blanked)


def _segments(module: bytes) -> Iterator[tuple[int, int, int]]:
    """Each data segment's address in memory, its start in the file, and its size."""
    at = HEADER_BYTES
    while module[at] != DATA_SECTION:
        size, at = _number(module, at + 1)
        at += size
    _, at = _number(module, at + 1)
    count, at = _number(module, at)
    for _ in range(count):
        if not module.startswith(AT_A_FIXED_ADDRESS, at):
            raise SiteError(f"{NAME} has a data segment with no fixed address.")
        address, at = _number(module, at + len(AT_A_FIXED_ADDRESS))
        size, at = _number(module, at + 1)
        yield address, at, size
        at += size


def _number(module: bytes, at: int) -> tuple[int, int]:
    """A LEB128 number that is not negative, and where the next field starts."""
    value = shift = 0
    while True:
        value |= (module[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
        if module[at - 1] < 0x80:
            return value, at
