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
UTF_8 = {"PYTHONUTF8": "1"}  # else Windows reads the fixtures in its own code page
MOST_WORKERS = 4  # each runs a browser

Command = Sequence[str | Path]


def run_checks() -> None:
    workers = min(os.cpu_count() or 1, MOST_WORKERS)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(workers) as pool:
        site = Path(scratch) / "site"
        # It needs none of the tools, so a fresh machine builds while it downloads them.
        started = {
            "the site": pool.submit(
                _passes, "the site", [sys.executable, "build.py", "--out", site]
            )
        }
        python = set_up_python()
        _once(MODULES, npm_pins(), lambda: npm_install(ROOT, "--include=dev"))
        run("write the replies' types", python, "-m", "tools.reply_types", folder=ROOT)
        started |= {
            name: pool.submit(_passes, name, each) for name, each in _linters(python).items()
        }
        settings = {SETTING: provide_chromium(python), BUILT_SITE: str(site)}
        failed = [name for name, check in started.items() if not check.result()]
        if not _tests_pass(python, settings, "-n", str(workers), "--dist", "worksteal"):
            failed.append("pytest")
    if failed:
        raise SiteError(f"Failed: {', '.join(failed)}.")
    print("All checks passed.")


def _linters(python: Path) -> dict[str, Command]:
    """The slowest come first, since several run at once."""
    node = node_program("node")
    tsc: Command = [node, MODULES / "typescript/bin/tsc"]
    return {
        "mypy": [python, "-m", "mypy"],
        "mypy for Windows": [python, "-m", "mypy", *WINDOWS],
        "ruff check": [python, "-m", "ruff", "check"],
        "ruff format": [python, "-m", "ruff", "format", "--check"],
        "Python's layers": [python.with_name("lint-imports"), "--no-cache", "--no-logo"],
        "Biome": [node, MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
        **{f"tsc {path.name}": [*tsc, "-p", path] for path in sorted(ROOT.glob("tsconfig*.json"))},
        "the page's layers": [node, "tools/checks/layers.js", "web"],
        "the oldest browsers": [node, "tools/checks/browsers.js", "web"],
    }


def check_other_browsers() -> None:
    if not _tests_pass(set_up_python(), {}, "-rA", "tests/browser/other_browsers.py"):
        raise SiteError("Failed: Firefox and WebKit.")


def write_sheets(options: Sequence[str]) -> None:
    python = set_up_python()
    paths = os.pathsep.join(map(str, (ROOT, ROOT / "tests")))
    environment = os.environ | UTF_8 | {SETTING: provide_chromium(python), "PYTHONPATH": paths}
    command: Command = [python, ROOT / "tests/browser/sheets.py", *options]
    if subprocess.run(command, env=environment, check=False).returncode:
        raise SiteError("Failed: the contact sheets.")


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


def _passes(name: str, command: Command) -> bool:
    start = time.monotonic()
    done = subprocess.run(
        command,
        cwd=ROOT,
        env=os.environ | UTF_8,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    outcome = "FAILED" if done.returncode else "passed"
    heading = f"== {name}: {outcome} in {time.monotonic() - start:.0f} s\n"
    # In one piece, so that checks which run at once do not mix their lines.
    sys.stdout.buffer.write(heading.encode() + (done.stdout if done.returncode else b""))
    sys.stdout.flush()
    return done.returncode == 0


def _tests_pass(python: Path, settings: dict[str, str], *options: str) -> bool:
    command: Command = [python, "-m", "pytest", *options]
    environment = os.environ | UTF_8 | settings
    return subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode == 0
