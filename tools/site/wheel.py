"""The wheel that micropip installs in the browser: the engine, with Pyodide's bytecode for it."""

import base64
import hashlib
import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tools.site.programs import guest_inputs, run_pyodide
from tools.site.project import PACKAGE, ROOT, Files, cached, read_toml, read_tree, write_tree

NOT_FOR_THE_BROWSER = {"cli", "__main__"}
TAG = "py3-none-any"


def engine_sources() -> Files:
    return {
        f"pyramid/{name}": contents
        for name, contents in read_tree(PACKAGE).items()
        if name.partition("/")[0].removesuffix(".py") not in NOT_FOR_THE_BROWSER
    }


def engine_wheel(sources: Files, library: Path) -> tuple[str, bytes]:
    code = {name: contents for name, contents in sources.items() if name.endswith(".py")}

    def compile_all(folder: Path) -> None:
        write_tree(folder, code)
        run_pyodide("compile the engine", "compile_wheel.py", folder, library)

    folder = cached("bytecode", code | guest_inputs("compile_wheel.py"), compile_all)
    bytecode = {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.pyc")
    }
    project = read_toml("pyproject.toml")["project"]
    # The page words every message itself, so the catalogues stay out.
    data = {name: data for name, data in sources.items() if not name.startswith("pyramid/text/")}
    return pack_wheel(project["name"], project["version"], data | code | bytecode)


def pack_wheel(name: str, version: str, files: Files) -> tuple[str, bytes]:
    """A wheel's file name and contents. The same files always give the same bytes."""
    stem = f"{name.replace('-', '_')}-{version}"
    info = f"{stem}.dist-info"
    files = dict(sorted(files.items())) | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {TAG}\n".encode(),
        f"{info}/LICENSE": (ROOT / "LICENSE").read_bytes(),
    }
    rows = [f"{path},sha256={_checksum(data)},{len(data)}\n" for path, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"]).encode()
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for path, data in files.items():
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED)
    return f"{stem}-{TAG}.whl", packed.getvalue()


def _checksum(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
