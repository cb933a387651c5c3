"""Makes Python's files small: bytecode, in zips that are compressed whole, with Zstandard."""

import base64
import io
import re
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools.site.programs import guest_inputs, node_modules, run_pyodide
from tools.site.project import Files, SiteError, cached, read_files, write_tree


def compiled(modules: Files, library: Path | None = None) -> Files:
    """Each module's bytecode. Any library gives the same, and a trimmed one gives it sooner."""

    def compile_all(folder: Path) -> None:
        write_tree(folder, modules)
        run_pyodide("compile Python's modules", "compile_all.py", folder, library)

    folder = cached("bytecode", modules | guest_inputs("compile_all.py"), compile_all)
    return read_files(folder, *(f"{name}c" for name in sorted(modules)))


def compressed(plain: bytes, library: Path) -> bytes:
    def compress(folder: Path) -> None:
        (folder / "plain").write_bytes(plain)
        run_pyodide("compress Python's files", "compress.py", folder, library)
        (folder / "plain").unlink()

    inputs = {"plain": plain} | guest_inputs("compress.py")
    return (cached("packed", inputs, compress) / "packed").read_bytes()


def decoder() -> bytes:
    """Zstandard's decoder, from zstddec, whose own script would fetch it against our policy."""
    script = (node_modules() / "zstddec" / "dist" / "zstddec-stream.mjs").read_bytes()
    if not (found := re.search(rb'const wasm = "([^"]+)"', script)):
        raise SiteError("zstddec no longer holds its WebAssembly where the build looks for it.")
    return base64.b64decode(found[1])


def zipped(files: Files) -> bytes:
    """Stored as they are: one compressed stream is far smaller than an entry at a time."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, contents in files.items():
            archive.writestr(ZipInfo(name), contents)
    return packed.getvalue()


def unzipped(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
