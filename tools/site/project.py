"""Where the site's sources are, and the cache of what was made from them."""

import hashlib
import os
import tempfile
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

Files = dict[str, bytes]  # contents by relative path, written with forward slashes

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PACKAGE = ROOT / "pyramid"
CACHE_SETTING = "PYRAMID_CACHE"  # lets a copy of the checkout share this one's cache
CACHE = Path(os.environ.get(CACHE_SETTING) or ROOT / ".cache").resolve()


class SiteError(Exception):
    """The site cannot be built. The text says why, in plain words."""


def cached(kind: str, inputs: Files, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made once for these inputs. It appears whole or not at all."""
    folder = CACHE / f"{kind}-{digest(inputs)}"
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch) / kind
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # else another build finished the same work first
                    raise
    return folder


def digest(files: Mapping[str, bytes]) -> str:
    whole = hashlib.sha256()
    for name in sorted(files):
        whole.update(name.encode() + b"\0" + hashlib.sha256(files[name]).digest())
    return whole.hexdigest()[:12]


def read_files(folder: Path, *names: str) -> Files:
    return {name: (folder / name).read_bytes() for name in names}


def read_tree(folder: Path) -> Files:
    """Every file under a folder, except hidden ones and Python's caches."""
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    }


def write_tree(folder: Path, files: Files) -> None:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)


def read_toml(name: str) -> dict[str, Any]:
    return tomllib.loads((ROOT / name).read_text(encoding="utf-8"))
