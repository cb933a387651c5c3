"""Packs the engine's wheel and Python's library: bytecode, in zips that are compressed whole."""

import base64
import hashlib
import io
import re
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools.site.programs import PYODIDE_PYTHON, guest_inputs, node_modules, run_pyodide
from tools.site.project import (
    PACKAGE,
    ROOT,
    Files,
    SiteError,
    cached,
    read_files,
    read_toml,
    read_tree,
    write_tree,
)

NOT_FOR_THE_BROWSER = {"cli", "__main__"}
BYTECODE_TAG = f"cp{PYODIDE_PYTHON.replace('.', '')}-none-any"


def engine_sources() -> Files:
    return {
        f"pyramid/{name}": contents
        for name, contents in read_tree(PACKAGE).items()
        if name.partition("/")[0].removesuffix(".py") not in NOT_FOR_THE_BROWSER
    }


def engine_wheel(sources: Files, library: Path) -> tuple[str, bytes]:
    code = {name: contents for name, contents in sources.items() if name.endswith(".py")}
    # The page words every message itself, so the catalogues stay out.
    data = {name: sources[name] for name in sources.keys() - code if "pyramid/text/" not in name}
    project = read_toml("pyproject.toml")["project"]
    files = data | compiled(code, library)
    return pack_wheel(project["name"], project["version"], files, BYTECODE_TAG)


def pack_wheel(
    name: str, version: str, files: Files, tag: str = "py3-none-any"
) -> tuple[str, bytes]:
    """A wheel's file name and contents. The same files always give the same bytes."""
    stem = f"{name.replace('-', '_')}-{version}"
    info = f"{stem}.dist-info"
    files = dict(sorted(files.items())) | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n".encode(),
        f"{info}/LICENSE": (ROOT / "LICENSE").read_bytes(),
    }
    rows = [f"{path},sha256={_checksum(data)},{len(data)}\n" for path, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"]).encode()
    return f"{stem}-{tag}.whl", zipped(files)


def _checksum(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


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
