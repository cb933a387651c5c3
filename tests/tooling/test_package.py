"""The package as others get it: an sdist, the wheel built from that, and what each can do."""

import os
import re
import subprocess
import sys
import tarfile
from contextlib import contextmanager
from urllib.request import urlopen
from zipfile import ZipFile

import pytest

from tools.site.project import CACHE, CACHE_SETTING, ROOT, read_tree, write_tree

SHARING = os.environ | {CACHE_SETTING: str(CACHE)}  # spares the downloads
NO_NODE = SHARING | {"PATH": "", "PYTHONPATH": ""}
PYRAMID = [sys.executable, "-m", "pyramid"]
SERVE = [*PYRAMID, "serve", "--port", "0", "--no-browser"]


def package(kind, source, out, environment=SHARING):
    command = [sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", out]
    subprocess.run(command, cwd=source, env=environment, check=True)
    [built] = out.iterdir()
    return built


def install(source, folder, environment=SHARING):
    ZipFile(package("wheel", source, folder / "wheel", environment)).extractall(folder / "lib")
    return folder / "lib"


@contextmanager
def serving(folder, environment=SHARING):
    with subprocess.Popen(SERVE, cwd=folder, env=environment, stdout=subprocess.PIPE) as run:
        try:
            yield re.search(r"http://\S+", run.stdout.readline().decode())[0]
        finally:
            run.terminate()


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """The unpacked sdist."""
    folder = tmp_path_factory.mktemp("source")
    with tarfile.open(package("sdist", ROOT, tmp_path_factory.mktemp("sdist"))) as archive:
        # extractall() takes a filter only from Python 3.11.4 on, and warns without one from 3.12.
        write_tree(folder, {each.name: archive.extractfile(each).read() for each in archive})
    [top] = folder.iterdir()
    assert not {".venv", "dist", "node_modules"} & {path.name for path in top.iterdir()}
    return top


def test_a_wheel_carries_the_site_and_serves_it_without_node(site, source, tmp_path):
    installed = install(source, tmp_path)
    [info] = installed.glob("*.dist-info")
    assert {path.name for path in installed.iterdir()} == {"pyramid", info.name}
    assert (installed / "pyramid/py.typed").exists()
    metadata = (info / "METADATA").read_text(encoding="utf-8")
    assert "\n# Pyramid Solitaire\n" in metadata
    licences = re.search(r"License-Expression: (.*)", metadata)[1].split(" AND ")
    assert {"MIT", "MPL-2.0", "Python-2.0", "BSD-3-Clause", "Unicode-3.0"} <= set(licences)
    assert (info / "licenses/tools/site/notices.txt").exists()
    assert read_tree(installed / "pyramid/cli/bundle/dist") == read_tree(site)
    with serving(installed, NO_NODE) as url, urlopen(url) as response:
        assert response.read() == (site / "index.html").read_bytes()
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]


def test_without_node_the_other_commands_work_and_serve_says_what_to_do(source, tmp_path):
    options = {"cwd": install(source, tmp_path, NO_NODE), "capture_output": True, "text": True}
    dealt = subprocess.run([*PYRAMID, "deal", "--number", "2", "--json"], check=True, **options)
    assert '"deck"' in dealt.stdout
    refused = subprocess.run(SERVE, check=False, timeout=60, **options)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "Install Node.js" in refused.stderr


def test_a_bare_checkout_builds_the_site_as_it_serves_or_says_why_not(site, source):
    options = {"cwd": source, "capture_output": True, "text": True, "timeout": 60}
    refused = subprocess.run(SERVE, env=NO_NODE, check=False, **options)
    assert refused.returncode == 2
    assert "node is not on PATH" in refused.stderr
    with serving(source) as url, urlopen(f"{url}sw.js") as response:
        assert response.read() == (site / "sw.js").read_bytes()  # it has every file's checksum
