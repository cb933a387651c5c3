"""`python3 build.py test`: sets up the tools, then runs every linter, type checker and test."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.checks.chromium import SETTING, provide_chromium
from tools.site.programs import node_program, npm_install, npm_pins, run, venv_python
from tools.site.project import ROOT, Files, SiteError, digest, read_files

VENV = ROOT / ".venv"
MODULES = ROOT / "node_modules"
BUILT_SITE = "PYRAMID_BUILT_SITE"  # tells the tests of a build that they can share
WINDOWS = ("--platform", "win32", "--cache-dir", ".mypy_cache/win32")
MOST_WORKERS = 4  # each runs a browser

Command = Sequence[str | Path]


def run_checks() -> None:
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        site = Path(scratch) / "site"
        # It needs none of the tools, so a fresh machine builds while it downloads them.
        building: Command = [sys.executable, "build.py", "--out", site]
        built = pool.submit(_passes, "the site", building, dict(os.environ))
        python = set_up_python()
        _once(MODULES, npm_pins(), lambda: npm_install(ROOT, "--include=dev"))
        environment = os.environ | {SETTING: provide_chromium(python), BUILT_SITE: str(site)}
        environment["PYTHONUTF8"] = "1"  # else Windows reads the fixtures in its own code page
        failed = [] if built.result() else ["the site"]
        failed += [
            name for name, each in _checks(python).items() if not _passes(name, each, environment)
        ]
    if failed:
        raise SiteError(f"Failed: {', '.join(failed)}.")
    print("All checks passed.")


def _checks(python: Path) -> dict[str, Command]:
    node = node_program("node")
    biome: Command = [node, MODULES / "@biomejs/biome/bin/biome"]
    tsc: Command = [node, MODULES / "typescript/bin/tsc"]
    workers = min(os.cpu_count() or 1, MOST_WORKERS)
    return {
        "ruff check": [python, "-m", "ruff", "check"],
        "ruff format": [python, "-m", "ruff", "format", "--check"],
        "mypy": [python, "-m", "mypy"],
        "mypy for Windows": [python, "-m", "mypy", *WINDOWS],
        "Python's layers": [python.with_name("lint-imports"), "--no-cache", "--no-logo"],
        "Biome": [*biome, "ci", "--error-on-warnings"],
        "the replies' types": [python, "-m", "tools.reply_types"],
        **{f"tsc {path.name}": [*tsc, "-p", path] for path in sorted(ROOT.glob("tsconfig*.json"))},
        "the page's layers": [node, "tools/checks/layers.js", "web"],
        "the oldest browsers": [node, "tools/checks/browsers.js", "web"],
        "pytest": [python, "-m", "pytest", "-n", str(workers), "--dist", "worksteal"],
    }


def check_other_browsers() -> None:
    command: Command = [set_up_python(), "-m", "pytest", "-rA", "tests/browser/other_browsers.py"]
    if not _passes("Firefox and WebKit", command, dict(os.environ)):
        raise SiteError("Failed: Firefox and WebKit.")


def set_up_python() -> Path:
    """The Python of the checkout's virtual environment, with the pinned tools in it."""
    python = venv_python(VENV)

    def install() -> None:
        run("make a virtual environment", sys.executable, "-m", "venv", VENV)
        requirements = ROOT / "requirements-dev.txt"
        run("install the Python tools", python, "-m", "pip", "install", "-r", requirements)

    _once(VENV, read_files(ROOT, "requirements-dev.txt"), install)
    return python


def _once(folder: Path, pins: Files, install: Callable[[], None]) -> None:
    stamp = folder / ".pins"
    if not stamp.exists() or stamp.read_text() != digest(pins):
        print(f"Setting up {folder.name}", flush=True)
        install()
        stamp.write_text(digest(pins))


def _passes(name: str, command: Command, environment: dict[str, str]) -> bool:
    print(f"== {name}", flush=True)
    start = time.monotonic()
    passed = subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode == 0
    outcome = "passed" if passed else "FAILED"
    print(f"   {name}: {outcome} in {time.monotonic() - start:.0f} s", flush=True)
    return passed
