"""In Pyodide: compresses one file with Zstandard, which Python has only from 3.14 on."""

from importlib import import_module
from pathlib import Path

LEVEL = 22


async def main() -> None:
    # The C module, since the trimmed library, which starts sooner, lacks compression.zstd.
    compressor = import_module("_zstd").ZstdCompressor(LEVEL)
    plain = Path("plain").read_bytes()
    Path("packed").write_bytes(compressor.compress(plain, compressor.FLUSH_FRAME))
