"""In Pyodide: does what the browser will do, then packs the modules that it took, as bytecode."""

import ast
import codecs
import json
import marshal
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import ModuleType
from zipfile import ZipFile, ZipInfo

# The interpreter's C code imports these on demand, so no import statement shows them.
IMPORTED_FROM_C = ["_pylong", "_strptime", "copyreg", "encodings.ascii", "encodings.latin_1"]
SCRIPT_FUNCTIONS = {"main", "_main", "test", "_test"}
SOURCELESS_HEADER = MAGIC_NUMBER + bytes(12)


async def main() -> None:
    needs = json.loads(Path("needs.json").read_bytes())
    sys.path.append("/job/micropip.whl")
    await import_module("micropip").install(f"emfs:/job/{needs['wheel']}", deps=False)
    try:
        json.loads("{")
    except ValueError:
        traceback.format_exc()  # a crash has to be reportable
    for name in needs["codecs"]:
        codecs.lookup(name)
    for name in needs["modules"]:
        for late in late_imports(import_module(name)):
            with suppress(ImportError):
                import_module(late)
    for name in IMPORTED_FROM_C:
        import_module(name)
    pack(Path("library.zip"))


def late_imports(module: ModuleType) -> set[str]:
    """What a module's functions import only once they are called."""
    tree = ast.parse(archived_source(module) or "")
    names: set[str] = set()
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef) and function.name not in SCRIPT_FUNCTIONS:
            for node in ast.walk(function):
                if isinstance(node, ast.Import):
                    names.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    names.add(node.module)
    return names


def archived_source(module: ModuleType) -> str | None:
    """None for a module that is built into the interpreter."""
    spec = getattr(module, "__spec__", None)
    if spec is None or not hasattr(spec.loader, "archive"):
        return None
    source: str = spec.loader.get_source(spec.name)
    return source


def pack(target: Path) -> None:
    entries: dict[str, bytes] = {}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec is None:
            continue
        path = spec.name.replace(".", "/")
        if (source := archived_source(module)) is not None:
            path += "/__init__.py" if spec.submodule_search_locations else ".py"
            # Pyodide reads its own docstrings as it starts.
            optimize = 0 if path.startswith(("pyodide/", "_pyodide/")) else 2
            code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
            entries[f"{path}c"] = SOURCELESS_HEADER + marshal.dumps(code)
        elif type(spec.loader).__name__ == "NamespaceLoader":
            entries[f"{path}/"] = b""
    with ZipFile(target, "w") as archive:
        for name in sorted(entries):
            archive.writestr(ZipInfo(name), entries[name])
