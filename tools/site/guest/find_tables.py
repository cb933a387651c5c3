"""In Pyodide: lists where the tables of the Chinese, Japanese and Korean codecs lie in memory.

Each codec module offers its tables in capsules. CPython's cjkcodecs.h has their layout.
"""

import ctypes
import json
import struct
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

MODULES = ("_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw")
OTHER_LAYOUT = "__map_jisx0213_pair"
MAP = struct.Struct("<4xII")  # its name, and the indexes for encoding and for decoding
ROW = struct.Struct("<IBB2x")  # its cells, the first code and the last
ROWS = 256
CELL_BYTES = 2


async def main() -> None:
    pointer_in = ctypes.pythonapi.PyCapsule_GetPointer
    pointer_in.argtypes, pointer_in.restype = (ctypes.py_object, ctypes.c_char_p), ctypes.c_void_p
    spans = [
        span
        for module in MODULES
        for name, capsule in vars(import_module(module)).items()
        if name.startswith("__map_") and name != OTHER_LAYOUT
        for index in MAP.unpack(
            ctypes.string_at(pointer_in(capsule, b"multibytecodec.map"), MAP.size)
        )
        if index
        for span in spans_of(index)
    ]
    # With the contents, by which the build checks that it has found the same bytes in the file.
    tables = [(start, ctypes.string_at(start, size).hex()) for start, size in spans]
    Path("tables.json").write_text(json.dumps(tables))


def spans_of(index: int) -> Iterator[tuple[int, int]]:
    yield index, ROWS * ROW.size
    for cells, first, last in ROW.iter_unpack(ctypes.string_at(index, ROWS * ROW.size)):
        if cells:
            yield cells, (last - first + 1) * CELL_BYTES
