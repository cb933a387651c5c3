"""Writes contact sheets of every screen: `python3 build.py sheets`.

Each set of sheets is one record on one device, in one theme and language.
"""

import argparse
import io
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, product
from pathlib import Path

from conftest import REPEATABLE, START
from host import Host
from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright
from records import AGES
from screens import become, other_screens, record_screens
from table import DESKTOP, PHONE, QUICK, TABLET, Table

from benchmarks.browser import built_site
from pyramid.text import LANGUAGES, catalogue
from tools.checks.chromium import FLAGS, find_chromium

DEVICES = {"phone": PHONE, "tablet": TABLET, "desktop": DESKTOP}
GRIDS = {"phone": (6, 2), "tablet": (6, 2), "desktop": (3, 3)}
SHEET_WIDTH, CAPTION, GAP = 2200, 22, 8


def shots(site, age, device, theme, language, large, only):
    host = Host(site, "", False, []).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        locale = catalogue(language)["language"]
        page = browser.new_page(**DEVICES[device], **QUICK, color_scheme=theme, locale=locale)
        offset = round((START.timestamp() - time.time()) * 1000)
        page.add_init_script(f"{REPEATABLE}\nmakeRepeatable(1, {offset});")
        table, wanted = Table(page, host.url), set(only)
        become(table, age, largePrint=large)
        for name in chain(record_screens(table), other_screens(table)):
            if not only or name in wanted:
                table.settle()
                page.wait_for_timeout(150)  # for pictures that load late
                yield name, Image.open(io.BytesIO(page.screenshot()))
                wanted.discard(name)
            if only and not wanted:
                break
    host.stop()


def sheet(taken, columns):
    width, height = taken[0][1].size
    scale = min((SHEET_WIDTH / columns - GAP) / width, 1)
    size = round(width * scale), round(height * scale)
    across, down = size[0] + GAP, size[1] + CAPTION + GAP
    rows = -(-len(taken) // columns)
    made = Image.new("RGB", (across * min(columns, len(taken)), down * rows), "#777")
    for place, (name, shot) in enumerate(taken):
        x, y = place % columns * across, place // columns * down
        ImageDraw.Draw(made).text((x + 2, y + 2), name, "white", font_size=16)
        made.paste(shot.resize(size, Image.Resampling.LANCZOS), (x, y + CAPTION))
    return made


def write_sheets(job):
    folder, site, age, device, theme, language, large, only = job
    taken, (columns, rows) = (
        list(shots(site, age, device, theme, language, large, only)),
        GRIDS[device],
    )
    name = "-".join([age.replace(" ", "-"), device, theme, language, *["large"] * large])
    for number, first in enumerate(range(0, len(taken), columns * rows), 1):
        sheet(taken[first : first + columns * rows], columns).save(folder / f"{name}-{number}.png")
    return folder / f"{name}-*.png"


def main():
    parser = argparse.ArgumentParser(prog="build.py sheets", description=__doc__)
    for name, choices, default in (
        ("ages", AGES, ["new", "week", "year"]),
        ("devices", DEVICES, list(DEVICES)),
        ("themes", ["light", "dark"], ["light", "dark"]),
        ("languages", LANGUAGES, ["en"]),
    ):
        told = f"(default: {' '.join(default)})"
        parser.add_argument(f"--{name}", nargs="+", choices=choices, default=default, help=told)
    parser.add_argument("--large-print", action="store_true")
    parser.add_argument("--only", nargs="+", default=[], help="screens, by their captions")
    parser.add_argument("--out", type=Path, default=Path("sheets"), help="(default: sheets)")
    parser.add_argument("--site", type=Path, help="a build to use, such as an earlier one")
    given = parser.parse_args()
    given.out.mkdir(parents=True, exist_ok=True)
    kinds = product(given.ages, given.devices, given.themes, given.languages)
    with built_site(given.site) as site, ProcessPoolExecutor() as pool:
        jobs = [(given.out, site, *kind, given.large_print, given.only) for kind in kinds]
        for path in pool.map(write_sheets, jobs):
            print(path, flush=True)


if __name__ == "__main__":
    main()
