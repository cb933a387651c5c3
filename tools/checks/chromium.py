"""Finds the browser for tests and benchmarks, and gets one if the machine has none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.site.project import SiteError

SETTING = "PYRAMID_BROWSER"
PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# With Android's font, layout tests see text as wide as a phone draws it.
DEBIAN_PACKAGES = ("chromium", "fonts-roboto-unhinted")
# Pages under this name reach our server, but are not a secure context as 127.0.0.1 is.
PLAIN_HOST = "plain.test"
FLAGS = (
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
)
_PRINT_DOWNLOADED = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""
_MISSING = (
    "The browser tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install"
    f" chromium), or set {SETTING} to its path."
)


def find_chromium(python: str | Path = sys.executable) -> str:
    """The setting, else a browser on PATH, else the one that this Python's Playwright fetched."""
    found = _existing(python)
    if found is None:
        raise SiteError(_MISSING)
    return found


def provide_chromium(python: str | Path) -> str:
    """As `find_chromium`, but tries Playwright's download and then, as root, Debian's package."""
    if found := _existing(python):
        return found
    subprocess.run([python, "-m", "playwright", "install", "--no-shell", "chromium"], check=False)
    if found := _existing(python):
        return found
    if sys.platform == "linux" and shutil.which("apt-get") and os.geteuid() == 0:
        unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for step in (["update"], ["install", "-y", *DEBIAN_PACKAGES]):
            subprocess.run(["apt-get", "-qq", *step], env=unattended, check=False)
    return find_chromium(python)


def _existing(python: str | Path) -> str | None:
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise SiteError(f"{SETTING} is set to {chosen}, which is not a program.")
    for name in PROGRAMS:
        if found := shutil.which(name):
            return found
    asked = subprocess.run(
        [python, "-c", _PRINT_DOWNLOADED], capture_output=True, text=True, check=False
    )
    downloaded = shutil.which(asked.stdout.strip())
    # On a bare Linux the download succeeds, but lacks the system libraries to start.
    if downloaded and sys.platform == "linux":
        tried = subprocess.run([downloaded, "--version"], capture_output=True, check=False)
        return None if tried.returncode else downloaded
    return downloaded
