"""What search engines, chats and portals read in a build."""

import json
import re
import struct
from urllib.parse import urljoin
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from pyramid.text import LANGUAGES, catalogue
from tools.site import SiteError, build
from tools.site.addresses import public_url
from tools.site.project import read_toml, read_tree

URL = "https://example.org/pyramid/"
FOLDERS = {
    f"{'' if language == 'en' else language + '/'}{page}": language
    for language in LANGUAGES
    for page in ("", "rules/", "solver/")
}


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("published")
    return build(scratch / "site", URL, scratch / "site.zip")


def html(site, folder):
    return (site / folder / "index.html").read_text(encoding="utf-8")


def test_each_page_has_its_own_words_and_names_only_files_that_exist(site):
    titles, descriptions = set(), set()
    for folder, language in FOLDERS.items():
        page = html(site, folder)
        assert f'<html lang="{catalogue(language)["language"]}"' in page
        assert len(re.findall(r"<h1[^>]*>[^<]", page)) == 1
        titles.add(re.search(r"<title.*?>(.+?)</title>", page)[1])
        descriptions.add(re.search(r'name="description" content="(.+?)"', page)[1])
        for name in re.findall(r'(?:src|href)="([^"#:]+)[#"]', page):
            assert (site / urljoin(f"/{folder}", name)[1:]).exists(), (folder, name)
        manifest = re.search(r'rel="manifest" href="(.+?)"', page)[1]
        named = json.loads((site / folder / manifest).read_bytes())["name"]
        assert named == catalogue(language)["title"]
        assert not re.search("canonical|>undefined<", page)
    assert len(titles) == len(descriptions) == len(FOLDERS)
    assert not (site / "sitemap.xml").exists()


def test_with_an_address_come_canonical_links_a_preview_and_a_sitemap(published):
    sitemap = ElementTree.parse(published / "sitemap.xml")
    assert {each.text for each in sitemap.iterfind(".//{*}loc")} == {URL + f for f in FOLDERS}
    for folder in FOLDERS:
        page = html(published, folder)
        assert f'rel="canonical" href="{URL}{folder}"' in page
        twins = dict(re.findall(r'rel="alternate" hreflang="(.+?)" href="(.+?)"', page))
        assert twins.keys() == {*LANGUAGES, "x-default"}
        assert twins[FOLDERS[folder]] == URL + folder
    preview = dict(re.findall(r'property="og:(.+?)" content="(.+?)"', html(published, "")))
    picture = (published / preview["image"].removeprefix(URL)).read_bytes()
    size = int(preview["image:width"]), int(preview["image:height"])
    assert struct.unpack(">II", picture[16:24]) == size


def test_the_zip_is_the_site(published):
    with ZipFile(published.with_suffix(".zip")) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == read_tree(published)


def test_cloudflare_gets_netlifys_headers_and_any_server_knows_the_endings(site):
    text = (site / "_headers").read_text(encoding="utf-8")
    for rule in read_toml("netlify.toml")["headers"]:
        lines = [f"  {name}: {value}" for name, value in rule["values"].items()]
        assert "\n".join([rule["for"], *lines]) in text
    endings = {name.rpartition(".")[2] for name in read_tree(site / "assets")}
    assert endings <= {"bin", "css", "js", "json", "svg", "woff2"}


def test_an_address_is_made_a_folders_or_refused(monkeypatch):
    assert public_url("https://example.org/pyramid") == public_url(URL + "index.html") == URL
    monkeypatch.setenv("NETLIFY", "true")
    monkeypatch.setenv("URL", "https://example.org")
    assert public_url(None) == "https://example.org/"
    for bad in ("example.org", "ftp://example.org", URL + "#top", 'https://a"b/'):
        with pytest.raises(SiteError, match="not the address"):
            public_url(bad)
