"""The browser's Python library: only what Pyodide, micropip and the engine import, as bytecode."""

import ast
import codecs
import importlib.util
import json
import re
from pathlib import Path

from tools.site.packing import compiled, pack_wheel, unzipped, zipped
from tools.site.programs import guest_inputs, micropip_wheel, node_modules, run_pyodide
from tools.site.project import HERE, Files, SiteError, cached, read_files, read_tree, write_tree

_PACKAGING = "micropip._vendored.packaging.src.packaging"
DETECTED_BY_JSON = (
    "utf-8-sig",
    *(f"utf-{bits}{end}" for bits in (16, 32) for end in ("", "-be", "-le")),
)
# Imported as Pyodide starts or micropip installs a local wheel, and then never used.
HOLLOW = {
    *("asyncio.base_subprocess", "asyncio.graph", "asyncio.locks", "asyncio.queues"),
    *("asyncio.selector_events", "asyncio.sslproto", "asyncio.staggered", "asyncio.streams"),
    *("asyncio.subprocess", "asyncio.taskgroups", "asyncio.threads", "asyncio.timeouts"),
    *("asyncio.transports", "asyncio.trsock", "asyncio.protocols"),
    *("socket", "ssl", "subprocess", "ipaddress", "selectors", "signal"),
    *("bz2", "lzma", "compression.zstd", "tarfile", "pyodide.http"),
    *("micropip._mock_package", "micropip.freeze", "micropip._vendored.mousebender.simple"),
    *(f"{_PACKAGING}._elffile", f"{_PACKAGING}._manylinux", f"{_PACKAGING}._musllinux"),
}


def trimmed_library(sources: Files) -> Path:
    """The library as a zip."""
    needs = engine_needs(sources)
    wheel_name, wheel = pack_wheel("sample", "1", {"sample.py": b""})
    job = {"needs.json": json.dumps(needs | {"wheel": wheel_name}).encode(), wheel_name: wheel}

    def trim(folder: Path) -> None:
        whole = folder / "whole.zip"
        write_tree(folder, job | {whole.name: _whole_library(HOLLOW.difference(needs["modules"]))})
        run_pyodide("trim Python's library", "find_modules.py", folder, whole)
        (folder / "library.zip").write_bytes(zipped(compiled(read_tree(folder / "used"))))

    tools = guest_inputs("find_modules.py", "compile_all.py", "hollow.py")
    tools |= read_files(HERE, "library.py", "packing.py")
    micropip = {"micropip": micropip_wheel().read_bytes()}
    return cached("library", job | tools | micropip, trim) / "library.zip"


def _whole_library(hollow: set[str]) -> bytes:
    files = unzipped(node_modules() / "pyodide" / "python_stdlib.zip") | unzipped(micropip_wheel())
    files.setdefault("micropip/_vendored/__init__.py", b"")  # a zip has no namespace packages
    for module in hollow:
        stem = module.replace(".", "/")
        path = f"{stem}.py" if f"{stem}.py" in files else f"{stem}/__init__.py"
        files[path] = (HERE / "guest" / "hollow.py").read_bytes()
    return zipped(files)


def engine_needs(sources: Files) -> dict[str, list[str]]:
    """The outside modules that the sources import at any depth, and the codecs that they name."""
    modules: set[str] = set()
    encodings: set[str] = set()
    for name, source in sources.items():
        if not name.endswith(".py"):
            continue
        try:
            tree = ast.parse(source, name)
        except SyntaxError as error:
            raise SiteError(f"{name}, line {error.lineno}: {error.msg}") from None
        for node in ast.walk(tree):
            match node:
                case ast.Import(names=aliases):
                    modules.update(alias.name for alias in aliases)
                case ast.ImportFrom(module=str(module), names=aliases, level=0):
                    modules.add(module)
                    modules.update(f"{module}.{alias.name}" for alias in aliases)
                case ast.Attribute(attr="strptime"):
                    modules.add("_strptime")  # which the interpreter's C code imports
                case ast.Attribute(attr="detect_encoding"):
                    encodings.update(DETECTED_BY_JSON)
                case ast.Constant(value=str(text)) if _is_codec(text):
                    encodings.add(text)
    outside = (module for module in modules if module.partition(".")[0] != "pyramid")
    return {"modules": sorted(filter(_is_module, outside)), "codecs": sorted(encodings)}


def _is_module(name: str) -> bool:
    """`from a import b` may name a module or any other object."""
    try:
        return "." not in name or importlib.util.find_spec(name) is not None
    except ModuleNotFoundError:
        return False


def _is_codec(text: str) -> bool:
    if not re.fullmatch(r"[A-Za-z][\w-]{2,20}", text):
        return False
    try:
        return codecs.lookup(text).name not in ("mbcs", "oem")  # those exist only on Windows
    except LookupError:
        return False
