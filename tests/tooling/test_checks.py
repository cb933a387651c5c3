"""The project's own checks: each passes what is right, and fails on what is wrong."""

import os
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path
from typing import Any, Literal, NotRequired, TypedDict

import pytest

from pyramid.text import Message
from tools import reply_types
from tools.checks import chromium, runner
from tools.site import SiteError
from tools.site.programs import node_program, run
from tools.site.project import ROOT, read_files, read_tree, write_tree


def faults(script, folder, files):
    write_tree(folder, files)
    command = [node_program("node"), ROOT / "tools/checks" / script, folder]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == bool(done.stderr)
    return done.stderr.splitlines()


def test_the_run_shows_and_names_every_check_that_fails(monkeypatch, tmp_path, capfd):
    linters = {"good": [sys.executable, "-V"], "bad": [sys.executable, "-c", "exit('Line 3')"]}
    write_tree(tmp_path, {"pytest.py": b"exit(1)"})
    write_tree(tmp_path, dict.fromkeys(["build.py", "tools/reply_types.py"], b""))
    monkeypatch.setattr(runner, "ROOT", tmp_path)
    monkeypatch.setattr(runner, "_once", lambda *_: None)
    monkeypatch.setattr(runner, "set_up_python", lambda: sys.executable)
    monkeypatch.setattr(runner, "provide_chromium", str)
    monkeypatch.setattr(runner, "_linters", lambda _: linters)
    with pytest.raises(SiteError, match=r"^Failed: bad, pytest\.$"):
        runner.run_checks()
    assert "Line 3" in capfd.readouterr().out


def test_import_linter_sees_late_and_relative_imports_and_the_outside_world(tmp_path):
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    write_tree(tmp_path / "pyramid", read_tree(ROOT / "pyramid"))
    bad = {
        "tools/__init__.py": b"",
        "pyramid/rules/late.py": b"def f():\n    from ..solver import solve",
        "pyramid/table/clock.py": b"from os.path import join\nimport js",
        "pyramid/record/leak.py": b"def f():\n    import pyramid.kinds.daily",
        "pyramid/cli/builder.py": b"import tools",
        "pyramid/loose.py": b"",
        "pyramid/__init__.py": b"import random",
    }
    write_tree(tmp_path, bad)
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 1
    for fault in ["late -> pyramid.solver", "clock -> os", "clock -> js", "builder -> tools"]:
        assert fault in done.stdout
    assert "leak -> pyramid.kinds.daily" in done.stdout
    assert "- pyramid.loose" in done.stdout
    assert "pyramid -> random" in done.stdout


def test_the_pages_layers_see_lazy_imports_circles_and_strays(tmp_path):
    good = {
        "main.js": b'import "./table/a.js"; import("./dialogs/b.js");',
        "table/a.js": b"export const a = 1;",
        "dialogs/b.js": b'export { a } from "../table/a.js"; import "lit-html";',
    }
    assert faults("layers.js", tmp_path, good) == []
    bad = {
        "base/any.js": b"import(location.hash);",
        "base/up.js": b'export const later = () => import("../table/a.js");',
        "dialogs/c.js": b'import "./d.js";',
        "dialogs/d.js": b'import("./c.js");',
        "stray.js": b"",
        "table/heavy.js": b'import "lit-html";',
    }
    assert faults("layers.js", tmp_path, bad) == [
        "base/any.js:1 computes the path of an import.",
        "base/up.js may not import table/a.js.",
        "A circle of imports: dialogs/c.js > dialogs/d.js > dialogs/c.js.",
        "stray.js is in no layer.",
        "table/heavy.js may not import lit-html.",
    ]


def test_features_that_a_stated_browser_lacks_are_named(tmp_path):
    sources = {
        "old.css": b"a:is(b):hover { color: rgb(0 0 0); text-decoration: none; cursor: pointer }",
        "old.js": b"new ResizeObserver(f); a.flatMap(f); a.showModal(); URL.createObjectURL(b);",
        "new.css": b"""a:has(b) { text-decoration: underline 2px; color: light-dark(red, blue) }
            @starting-style { a { field-sizing: content; & b { top: 0 } } }""",
        "new.js": b"new CloseWatcher(); requestIdleCallback(f); a.showPopover(); URL.canParse(b);",
    }
    found = "\n".join(faults("browsers.js", tmp_path, sources))
    assert "old." not in found
    styles = [":has", "text-decoration", "light-dark", "@starting-style", "field-sizing"]
    scripts = ["CloseWatcher", "requestIdleCallback", "showPopover", "URL.canParse"]
    assert [name for name in styles + scripts if name not in found] == []


def test_the_browser_setting_comes_first_and_must_be_a_program(monkeypatch, tmp_path):
    monkeypatch.setenv(chromium.SETTING, sys.executable)
    assert chromium.find_chromium() == sys.executable
    monkeypatch.setenv(chromium.SETTING, str(tmp_path / "nothing"))
    with pytest.raises(SiteError, match="is not a program"):
        chromium.find_chromium()


def test_a_missing_browser_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path))
    with pytest.raises(SiteError, match="apt-get install chromium"):
        chromium.find_chromium()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has Debian's package to try")
def test_playwrights_download_is_tried_before_debians_package(monkeypatch, tmp_path):
    log, browser = tmp_path / "log", tmp_path / "chromium"
    scripts = {
        "python": f'[ "$1" = -m ] && echo "$2 $3" >> {log}; exit 1',
        "apt-get": f'echo "apt-get $2" >> {log}; {shutil.which("ln")} -sf "$0" {browser}',
    }
    for name, script in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(SiteError, match="Install one"):
        chromium.provide_chromium(tmp_path / "python")
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert chromium.provide_chromium(tmp_path / "python") == str(browser)
    steps = ["playwright install", "playwright install", "apt-get update", "apt-get install"]
    assert log.read_text().splitlines() == steps


@pytest.mark.skipif(not shutil.which("git"), reason="It needs git")
def test_a_clone_with_autocrlf_has_the_same_bytes(tmp_path):
    files = {"web/a.js": b"a;\n", "tests/fixtures/a.txt": b"a\n", "tests/fixtures/b.txt": b"b\r\n"}
    write_tree(tmp_path, files | read_files(ROOT, ".gitattributes"))
    for step in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=clone/"]):
        run("clone", "git", "-c", "core.autocrlf=true", *step, folder=tmp_path)
    assert read_tree(tmp_path / "clone") == files


class Part(TypedDict, total=False):
    size: float


class Base(TypedDict):
    kind: Literal["a", "b"]


class Whole(Base):
    name: str | None
    parts: list[Part | int]
    pair: tuple[str, int]
    run: tuple[bool, ...]
    notes: dict[str, list[Message]]
    extra: NotRequired[Any]


def test_typed_dicts_and_their_parts_become_interfaces():
    assert reply_types.declarations([Whole, Whole]).splitlines() == [
        "interface Part {",
        "  size?: number;",
        "}",
        "",
        "interface Whole<Extra = unknown> {",
        '  kind: "a" | "b";',
        "  name: string | null;",
        "  parts: (Part | number)[];",
        "  pair: [string, number];",
        "  run: (boolean)[];",
        "  notes: Record<string, (Message)[]>;",
        "  extra?: Extra;",
        "}",
    ]


def test_a_type_that_json_cannot_carry_or_a_name_used_twice_is_refused():
    with pytest.raises(TypeError, match="has no form in JSON"):
        reply_types.typescript(list[date])
    with pytest.raises(TypeError, match="Two TypedDicts are named Part"):
        reply_types.declarations([Whole, TypedDict("Part", {})])
