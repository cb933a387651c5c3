"""Fetches the pinned Pyodide, micropip and npm tools, and runs scripts under Node and Pyodide."""

import importlib.util
import shutil
import subprocess
import sys
from pathlib import Path

from tools.site.project import HERE, ROOT, Files, SiteError, cached, read_files, write_tree

OLDEST_NODE = 20
PYODIDE_PYTHON = "3.14"
MICROPIP = (
    "micropip==0.11.1"
    " --hash=sha256:768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"
)


class NoNodeError(SiteError):
    """Node.js is missing or too old."""


def run(purpose: str, *command: str | Path, folder: Path | None = None) -> str:
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        raise SiteError(f"Could not {purpose}:\n{(done.stderr or done.stdout).strip()[-3000:]}")
    return done.stdout


def node_program(name: str) -> str:
    """The path of `node` or `npm`, from a recent enough Node.js."""
    needed = f"Building the game needs Node.js {OLDEST_NODE} or newer, with npm"
    node, program = shutil.which("node"), shutil.which(name)
    if node is None or program is None:
        raise NoNodeError(f"{needed}, but {name if node else 'node'} is not on PATH.")
    version = run("start Node.js", node, "--version").strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise NoNodeError(f"{needed}, but this is Node.js {version}.")
    return program


def npm_pins() -> Files:
    return read_files(ROOT, "package.json", "package-lock.json")


def npm_install(folder: Path, *options: str) -> None:
    """npm refuses any package whose checksum differs from the lock file's."""
    command = [node_program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund", *options]
    run("fetch the npm packages", *command, folder=folder)


def node_modules() -> Path:
    def fetch(folder: Path) -> None:
        write_tree(folder, npm_pins())
        npm_install(folder, "--omit=dev")

    return cached("npm", npm_pins(), fetch) / "node_modules"


def micropip_wheel() -> Path:
    pin = {"requirements.txt": MICROPIP.encode()}

    def fetch(folder: Path) -> None:
        write_tree(folder, pin)
        options = ["--python-version", PYODIDE_PYTHON, "--only-binary", ":all:", "--no-deps"]
        command = [*_pip(), "download", *options, "--require-hashes", "-r", "requirements.txt"]
        run("fetch micropip", *command, folder=folder)

    return next(cached("micropip", pin, fetch).glob("*.whl"))


def _pip() -> list[str]:
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]

    # The environments that uv and pipx make have no pip.
    def make(folder: Path) -> None:
        run("set up pip, which fetches micropip", sys.executable, "-m", "venv", folder)

    return [str(venv_python(cached("pip", {"python": sys.executable.encode()}, make))), "-m", "pip"]


def venv_python(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def run_node(purpose: str, script: str, *arguments: str | Path) -> str:
    return run(purpose, node_program("node"), HERE / "guest" / script, node_modules(), *arguments)


def run_pyodide(purpose: str, script: str, job: Path, library: Path | None = None) -> None:
    """Run a script from guest/ in Pyodide, with the job's folder as its working directory."""
    libraries = [library] if library else []
    run_node(purpose, "pyodide.js", HERE / "guest" / script, job, *libraries)


def guest_inputs(*scripts: str) -> Files:
    """All that the result of `run_pyodide` depends on, besides its job."""
    release = read_files(node_modules(), "pyodide/package.json")
    return release | read_files(HERE / "guest", "pyodide.js", *scripts)
