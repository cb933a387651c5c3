"""The files from which the worker starts Python: Pyodide, its library and our wheel."""

import json

from tools.site.library import trimmed_library
from tools.site.packing import compressed, decoder, engine_wheel
from tools.site.programs import node_modules
from tools.site.project import Files, digest

ROLES = ("loader", "glue", "decoder", "wasm", "library", "wheel")


def runtime_files(sources: Files) -> tuple[Files, dict[str, object]]:
    """The files, and the description by which the worker loads them."""
    pyodide = node_modules() / "pyodide"
    library = trimmed_library(sources)
    wheel_name, wheel = engine_wheel(sources, library)
    # Only .js and .bin: many hosts give .mjs a type that browsers refuse to run, and IIS does not
    # serve an extension that it does not know, such as .zst or, in older releases, .wasm.
    folders = {
        "pyodide": {
            "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
            "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
            "zstd.bin": decoder(),
            "pyodide.asm.wasm.bin": compressed(
                (pyodide / "pyodide.asm.wasm").read_bytes(), library
            ),
        },
        "library": {"library.zip.bin": compressed(library.read_bytes(), library)},
        "wheel": {f"{wheel_name}.bin": compressed(wheel, library)},
    }
    files = {
        f"assets/{kind}-{version}/{name}": data
        for kind, contents in folders.items()
        for version in [digest(contents)]
        for name, data in contents.items()
    }
    release: dict[str, object] = {
        role: {"path": path, "size": len(files[path])}
        for role, path in zip(ROLES, files, strict=True)
    }
    release["platform"] = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    return files, release
