"""In Pyodide: does what the browser will do, then copies out the modules that it took."""

import ast
import codecs
import json
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType

# The interpreter's C code imports these on demand, so no import statement shows them.
IMPORTED_FROM_C = ["_pylong", "copyreg", "encodings.ascii", "encodings.latin_1"]
SCRIPT_FUNCTIONS = {"main", "_main", "test", "_test"}


async def main() -> None:
    needs = json.loads(Path("needs.json").read_bytes())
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
    copy_sources(Path("used"))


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


def copy_sources(folder: Path) -> None:
    for module in list(sys.modules.values()):
        if (source := archived_source(module)) is not None:
            assert module.__spec__
            path = module.__spec__.name.replace(".", "/")
            path += "/__init__.py" if module.__spec__.submodule_search_locations else ".py"
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(source, encoding="utf-8")
