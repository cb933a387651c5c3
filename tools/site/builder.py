"""Puts the site together.

Everything under assets/ lies in a folder named after its contents. So an address never changes
its meaning, a page can only load the files of its own version, and an update fetches only the
folders that changed.
"""

import base64
import hashlib
import re
import tempfile
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tools.site.addresses import PREVIEW, crawler_files, headers_file
from tools.site.bundle import bundle
from tools.site.openings import opening_files
from tools.site.packing import engine_sources, unzipped
from tools.site.page import (
    TEMPLATES,
    filled_pages,
    inline_json,
    manifests,
    not_found_page,
    point_into,
)
from tools.site.programs import micropip_wheel, node_modules
from tools.site.project import (
    HERE,
    ROOT,
    Files,
    SiteError,
    digest,
    read_files,
    read_tree,
    write_tree,
)
from tools.site.runtime import runtime_files
from tools.site.text import text_files

NOTICES = "third-party-notices.txt"
LICENCES_IN_MICROPIP = {
    "Mozilla Public License 2.0": "licenses/LICENSE",
    "Apache License 2.0": "LICENSE.APACHE",
    "packaging": "LICENSE.BSD",
}
TYPEFACE = "@fontsource/atkinson-hyperlegible-next"
FONT = "files/atkinson-hyperlegible-next-latin-{}-normal.woff2"
WORKERS = ("bridge/worker/main.js", "bridge/worker/prepare.js")
# Python's packaging tools write to dist/ too. What they built is kept.
PACKAGES = re.compile(r"pyramid_solitaire-.*\.(whl|tar\.gz)")
LITTER = (".gitignore", ".DS_Store")
SWAP_ATTEMPTS = 20
READABLE_FILE = 0o100644  # by default, an unzipped file would be closed to a web server


def build(output: Path, url: str = "", archive: Path | None = None) -> Path:
    """Write the whole site to a folder, in place of any earlier build there, and to any zip."""
    output = output.resolve()
    try:
        names: set[str] = set()
        with suppress(FileNotFoundError):
            names = {path.name for path in output.iterdir()}
        packages = [name for name in names if PACKAGES.fullmatch(name)]
        if NOTICES not in names and names.difference(packages, LITTER):
            raise SiteError(f"{output} holds other files. Choose a new or empty folder.")
        files = site_files(url)
        _publish(read_files(output, *packages) | files, output)
        if archive:
            _write_zip(files, archive)
    except OSError as error:
        raise SiteError(f"Could not build the site: {error}") from error
    return output


def site_files(url: str) -> Files:
    sources = engine_sources()
    python, release = runtime_files(sources)
    web = {name: data for name, data in read_tree(ROOT / "web").items() if ".d.ts" not in name}
    app, chunks, packages = bundle(web)
    packages.append(TYPEFACE)
    app |= {
        f"fonts/{weight}.woff2": (node_modules() / TYPEFACE / FONT.format(weight)).read_bytes()
        for weight in (400, 700)
    }
    first_scripts = ["main.js", *chunks]
    preview = app.pop(PREVIEW)
    # Installed apps remember these addresses, so they stay the same from one version to the next.
    stable = {name: app.pop(name) for name in web if name.startswith("icons/")}
    stable |= manifests(app.pop("manifest.json")) | {NOTICES: _notices(packages)}
    app |= opening_files(app, sources)
    first_text, with_text = text_files(app, first_scripts)
    app |= with_text
    templates = {name: app.pop(name).decode() for name in TEMPLATES}
    pages = filled_pages(templates, first_text, first_scripts, url)
    service_worker = app.pop("sw.js")
    for name in WORKERS:
        app[name] = _constant("RELEASE", release) + app[name]

    headers = {"_headers": headers_file()}  # a stored page keeps those that it came with
    drafts = {page.file: html.encode() for page, html in pages.items()}
    folder = "assets/app-" + digest(app | stable | headers | drafts | {"sw.js": service_worker})
    assets = python | {f"{folder}/{name}": data for name, data in app.items()}
    # Only a first visit reads the openings, and it can do without them.
    stored = [name for name in assets if not name.startswith(f"{folder}/openings/")]
    site = {
        "app": folder,
        "assets": {name: _integrity(assets[name]) for name in stored},
        "stable": list(stable),
        "pages": list(drafts),
    }
    return {
        **assets,
        **stable,
        **headers,
        **(crawler_files(url) | {PREVIEW: preview} if url else {}),
        **{page.file: point_into(folder, app, page, html).encode() for page, html in pages.items()},
        # Without one, some hosts answer any path with index.html, which stays blank in a folder.
        "404.html": not_found_page(),
        "sw.js": _constant("SITE", site) + service_worker,
    }


def _notices(packages: list[str]) -> bytes:
    """Our list of what the site delivers, and the licences that come with their packages."""
    micropip = unzipped(micropip_wheel())
    texts = {
        package: file.read_bytes()
        for package in packages
        for file in sorted((node_modules() / package).iterdir())
        if file.name.upper().startswith(("LICENSE", "LICENCE"))
    }
    for title, ending in LICENCES_IN_MICROPIP.items():
        texts[title] = next(text for name, text in micropip.items() if name.endswith(ending))
    rule = "=" * 78
    parts = [f"\n{rule}\n{title}\n{rule}\n\n".encode() + text for title, text in texts.items()]
    return b"".join([(HERE / "notices.txt").read_bytes(), *parts])


def _constant(name: str, value: object) -> bytes:
    return f"const {name}={inline_json(value)};\n".encode()


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _write_zip(files: Files, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w") as archive:
        for name, contents in sorted(files.items()):
            entry = ZipInfo(name)
            entry.external_attr = READABLE_FILE << 16
            archive.writestr(entry, contents, ZIP_DEFLATED)


def _publish(files: Files, output: Path) -> None:
    """Swap a finished folder into place, so that builds running at once never mix their files."""
    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output.parent, prefix=".build-") as scratch:
        draft = Path(scratch) / "new"
        write_tree(draft, files)
        for attempt in range(SWAP_ATTEMPTS):
            with suppress(FileNotFoundError):
                output.rename(Path(scratch) / f"old-{attempt}")
            with suppress(OSError):
                draft.rename(output)
                return
        draft.rename(output)
