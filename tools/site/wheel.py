"""The wheel that micropip installs in the browser: the engine, as Pyodide's bytecode."""

import base64
import hashlib
from pathlib import Path

from tools.site.packing import compiled, zipped
from tools.site.programs import PYODIDE_PYTHON
from tools.site.project import PACKAGE, ROOT, Files, read_toml, read_tree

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
