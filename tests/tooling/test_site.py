"""The build and its server, without a browser."""

import io
import json
import re
import subprocess
import sys
from http.client import HTTPConnection
from zipfile import ZipFile

import pytest

from benchmarks.startup import first_paint_files, first_paint_size, whole_size
from pyramid.cli import server
from pyramid.cli.server import SiteServer
from pyramid.text import InputError, catalogue
from tools.site import SiteError, build, programs
from tools.site.bundle import bundle
from tools.site.guest import hollow
from tools.site.library import engine_needs, trimmed_library
from tools.site.packing import compressed, engine_sources, engine_wheel, unzipped
from tools.site.page import inline_json
from tools.site.project import ROOT, read_toml, read_tree, write_tree
from tools.site.text import read_topics, split_catalogue


@pytest.fixture
def running(site):
    started = SiteServer(site).start()
    yield started
    started.stop()


def get(running, path):
    connection = HTTPConnection(*running.server_address)
    connection.request("GET", path)
    response = connection.getresponse()
    response.read()
    connection.close()
    return response


def page_data(site, name):
    page = (site / "index.html").read_text(encoding="utf-8")
    return json.loads(re.search(f'id="{name}">(.*?)</script>', page)[1])


def test_what_paints_the_table_is_at_most_60_kb_and_the_page_names_all_of_it(site):
    files = [site / name for name in first_paint_files(site)]
    names = {file.name for file in files}
    assert {"index.html", "main.js", "guard.js", "first.css"} <= names
    code = "".join(file.read_text(encoding="utf-8") for file in files)
    imported = set(re.findall(r'(?:from|import) ?"\./(.*?)"', code))
    assert imported
    assert imported <= names
    assert "litHtmlVersions" not in code
    assert first_paint_size(site) <= 60_000


def test_the_whole_site_is_at_most_4_8_mb(site):
    assert whole_size(site) <= 4_800_000


def test_the_page_holds_the_catalogue(site):
    first = page_data(site, "catalogue")
    later = json.loads(next(site.glob("assets/app-*/text/en.json")).read_bytes())
    assert (first | later).items() <= catalogue().items()
    assert {key.split(".")[0] for key in catalogue().keys() - first.keys() - later.keys()} == {
        "cli",
        "serve",
    }
    assert ("boot.file" in first, "serve.address" in first) == (True, False)
    assert not first.keys() & later.keys()


def test_a_key_that_the_tables_script_names_is_in_the_page():
    topics = {"boot": {"boot.a": "A"}, "other": {"b.named": "B", "b.namedNot": "C", "d.any": "D"}}
    first, later = split_catalogue(topics, b't("b.named");t(`d.${e}`)')
    assert (list(first), list(later)) == (["boot.a", "b.named", "d.any"], ["b.namedNot"])
    with pytest.raises(SiteError, match=r"other\.json: .*line 1"):
        read_topics({"other.json": b"{,}"})


def test_there_is_a_page_for_wrong_addresses(site):
    assert "no page at this address" in (site / "404.html").read_text(encoding="utf-8")


def test_no_text_can_end_the_script_that_holds_it():
    value = {"text": "</script><!-- ♠"}
    assert "<" not in inline_json(value)
    assert json.loads(inline_json(value)) == value


def test_every_file_that_the_page_and_the_manifest_name_exists(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    manifest = json.loads((site / "manifest.json").read_bytes())
    names = re.findall(r'(?:src|href)="([^"#:]+)"', page)
    names += [icon["src"] for icon in manifest["icons"]]
    assert "manifest.json" in names
    shortcuts = [each["url"] for each in manifest["shortcuts"]]
    assert shortcuts == ["./#open=solver", "./#open=daily", "./#open=puzzles"]
    assert [name for name in names if name[0] == "/" or not (site / name).exists()] == []


def test_the_wheel_holds_the_engine_as_bytecode_and_no_tools(site):
    sources = engine_sources()
    library = trimmed_library(sources)
    name, wheel = engine_wheel(sources, library)
    assert next(site.glob(f"assets/wheel-*/{name}.bin")).read_bytes() == compressed(wheel, library)
    names = ZipFile(io.BytesIO(wheel)).namelist()
    assert "pyramid/rules/cards.pyc" in names
    unwanted = r"tools|pyramid/(cli|__main__|text/.*json)|.*\.py$"
    assert [name for name in names if re.match(unwanted, name)] == []


def test_the_library_is_trimmed_bytecode():
    files = unzipped(trimmed_library(engine_sources()))
    assert {"micropip/__init__.pyc", "json/decoder.pyc", "encodings/utf_8_sig.pyc"} <= files.keys()
    assert not {"pydoc.pyc", "html/parser.pyc", "json/decoder.py"} & files.keys()
    assert b"is left out" in files["tarfile.pyc"]


def test_a_hollow_module_can_be_imported_from_but_not_used():
    class Derived(hollow.Anything): ...

    with pytest.raises(ImportError, match="Anything is left out"):
        Derived()


def test_the_library_follows_late_imports_and_named_codecs():
    source = b"""
import pyramid.rules.cards
from collections import Counter, abc
def read(data):
    import zlib
    return data.decode("utf-32-be") + "no codec"
"""
    assert engine_needs({"pyramid/new.py": source, "pyramid/text/en.json": b"{}"}) == {
        "modules": ["collections", "collections.abc", "zlib"],
        "codecs": ["utf-32-be"],
    }


def test_the_library_has_each_codec_that_json_can_detect():
    needs = engine_needs({"pyramid/new.py": b"data.decode(json.detect_encoding(data))"})
    saved = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]
    assert {json.detect_encoding("Qh".encode(each)) for each in saved} == set(needs["codecs"])


SMALL_PAGE = {
    "main.js": b'import { a } from "./table/a.js"; a(); import("./dialogs/b.js");',
    "table/a.js": b"export const a = () => console.log(import.meta.url);",
    "dialogs/b.js": b'export { a } from "../table/a.js"; export { html } from "lit-html";',
    "style/first.css": b'@import "./part.css";',
    "style/part.css": b"@font-face { src: url(../fonts/a.woff2) }",
    "fonts/a.woff2": b"font",
    **dict.fromkeys(("sw.js", "bridge/guard.js", "bridge/reader.js"), b""),
    **dict.fromkeys(("bridge/worker/main.js", "bridge/worker/prepare.js"), b""),
}


def test_a_lazy_screen_brings_its_library_and_a_sheet_its_parts():
    files, [shared], packages = bundle(SMALL_PAGE)
    assert packages == ["lit-html"]
    [lazy] = [name for name in files if b"litHtmlVersions" in files[name]]
    assert lazy not in ("main.js", shared)
    assert b"import.meta.url" in files[shared]
    assert "/" not in lazy + shared  # addresses in the source count on it
    assert [name for name in files if name.endswith(".css")] == ["style/first.css"]
    assert b"url(../fonts/a.woff2)" in files["style/first.css"]
    assert files["fonts/a.woff2"] == b"font"


@pytest.mark.parametrize(
    ("name", "source"),
    [("bridge/guard.js", b"class TooNew {}"), ("table/a.js", b'import "./missing.js";')],
)
def test_a_faulty_script_fails_the_build_with_its_place(name, source):
    with pytest.raises(SiteError, match=f"{name}:1:"):
        bundle(SMALL_PAGE | {name: source})


def test_the_notices_cover_what_is_shipped(site):
    notices = (site / "third-party-notices.txt").read_text(encoding="utf-8")
    assert "Mozilla Public License Version 2.0" in notices
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in notices
    pins = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    lock = json.loads((programs.node_modules() / "pyodide" / "pyodide-lock.json").read_bytes())
    for line in (
        f"Pyodide {pins['pyodide']}",
        *(f"{name} {pins[name]}" for name in pins.keys() - {"pyodide", "esbuild"}),
        (programs.node_modules() / "lit-html" / "LICENSE").read_text(encoding="utf-8"),
        f"micropip {programs.micropip_wheel().name.split('-')[1]}",
        *("Don Owens", "Ma Lin", "UNICODE LICENSE V3", "MagicStack", "Jeffrey Roberson"),
        f"CPython {lock['info']['python']}",
        (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()[2],
    ):
        assert line in notices


def test_builds_at_once_give_one_whole_site_and_drop_old_files(site, tmp_path):
    output = build(tmp_path / "out")
    (output / "left-over.js").write_text("")
    command = [sys.executable, ROOT / "build.py", "--out", output]
    builds = [subprocess.Popen(command) for _ in range(3)]
    assert [each.wait() for each in builds] == [0, 0, 0]
    assert read_tree(output) == read_tree(site)
    assert list(tmp_path.iterdir()) == [output]


def test_a_folder_of_other_files_is_not_replaced(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Ada")
    with pytest.raises(SiteError, match="holds other files"):
        build(tmp_path)
    assert read_tree(tmp_path) == {"letter.txt": b"Dear Ada"}


def test_built_packages_neither_block_a_build_nor_get_lost(site, tmp_path):
    packages = {
        "pyramid_solitaire-1.0.0-py3-none-any.whl": b"1",
        "pyramid_solitaire-1.tar.gz": b"2",
    }
    write_tree(tmp_path, packages | {".gitignore": b"*"})
    assert read_tree(build(tmp_path)) == read_tree(site) | packages


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SiteError, match=r"needs Node\.js 20 or newer.*node is not on PATH"):
        programs.node_program("npm")


def test_an_old_node_is_named(monkeypatch):
    monkeypatch.setattr(programs, "run", lambda *command: "v18.19.0\n")
    with pytest.raises(SiteError, match=r"this is Node\.js v18\.19\.0"):
        programs.node_program("npm")


def test_every_npm_package_has_a_checksum_and_no_address():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    del packages[""]
    assert all("integrity" in each and "resolved" not in each for each in packages.values())


def test_the_server_sends_the_published_headers(site, running):
    everywhere = read_toml("netlify.toml")["headers"][0]["values"]
    wasm = next(site.glob("assets/*/*.wasm.bin")).relative_to(site).as_posix()
    page, asset = get(running, "/?from=friend"), get(running, f"/{wasm}")
    assert everywhere.items() <= dict(page.headers).items()
    assert everywhere.items() <= dict(asset.headers).items()
    assert "'unsafe-" not in page.headers["Content-Security-Policy"]
    assert "max-age=0" in page.headers["Cache-Control"]
    assert "max-age=0" in get(running, "/sw.js").headers["Cache-Control"]
    assert "immutable" in asset.headers["Cache-Control"]


@pytest.mark.parametrize(
    "path", ["/none.js", "/assets", "/../{beside}", "/%2e%2e/{beside}", "/%00"]
)
def test_the_server_gives_only_the_sites_files(site, running, path):
    beside = site.with_name(f"{site.name}-beside.txt")
    beside.write_text("Not part of the site")
    assert get(running, path.format(beside=beside.name)).status == 404


def test_a_port_that_cannot_be_used_is_named(running):
    with pytest.raises(InputError, match=f"Cannot serve on port {running.server_port}"):
        server.serve(running.server_port, False)
    with pytest.raises(InputError, match="70000 is not a port"):
        server.serve(70000, False)


def test_a_busy_default_port_gives_way_with_a_warning(running, monkeypatch, capsys):
    monkeypatch.setattr(server, "DEFAULT_PORT", running.server_port)
    with server.listen(running.folder, None) as other:
        assert other.server_port != running.server_port
    assert "Games saved at one address" in capsys.readouterr().err
