"""The notices that the licences of the site's third-party files ask for."""

from zipfile import ZipFile

from tools.site.programs import micropip_wheel
from tools.site.project import HERE

RULE = "=" * 78
# The rest of the texts come with micropip. Each is found by the end of its path there.
IN_MICROPIP = {
    "Mozilla Public License 2.0": "licenses/LICENSE",
    "Apache License 2.0": "LICENSE.APACHE",
    "packaging": "LICENSE.BSD",
}


def third_party_notices() -> bytes:
    parts = [(HERE / "notices.txt").read_bytes()]
    with ZipFile(micropip_wheel()) as wheel:
        for title, ending in IN_MICROPIP.items():
            name = next(name for name in wheel.namelist() if name.endswith(ending))
            parts += [f"\n{RULE}\n{title}\n{RULE}\n\n".encode(), wheel.read(name)]
    return b"".join(parts)
