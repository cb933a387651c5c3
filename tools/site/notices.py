"""The notices that the licences of the site's third-party files ask for."""

from zipfile import ZipFile

from tools.site.programs import micropip_wheel, node_modules
from tools.site.project import HERE

RULE = "=" * 78
# The rest of the texts come with micropip. Each is found by the end of its path there.
IN_MICROPIP = {
    "Mozilla Public License 2.0": "licenses/LICENSE",
    "Apache License 2.0": "LICENSE.APACHE",
    "packaging": "LICENSE.BSD",
}


def third_party_notices() -> bytes:
    texts = {"lit-html": (node_modules() / "lit-html" / "LICENSE").read_bytes()}
    with ZipFile(micropip_wheel()) as wheel:
        for title, ending in IN_MICROPIP.items():
            name = next(name for name in wheel.namelist() if name.endswith(ending))
            texts[title] = wheel.read(name)
    parts = [f"\n{RULE}\n{title}\n{RULE}\n\n".encode() + text for title, text in texts.items()]
    return b"".join([(HERE / "notices.txt").read_bytes(), *parts])
