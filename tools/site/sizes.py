"""What a built site costs to download, with each file gzipped on its own."""

import gzip
import re
from collections.abc import Iterable
from pathlib import Path

from tools.site.project import read_tree


def first_paint_files(site: Path) -> set[str]:
    """The page, and the styles and scripts that it loads before anything runs."""
    page = (site / "index.html").read_text(encoding="utf-8")
    return {"index.html", *re.findall(r'(?:src|href)="(assets/[^"]+)"', page)}


def first_paint_size(site: Path) -> int:
    return _gzipped((site / name).read_bytes() for name in first_paint_files(site))


def whole_size(site: Path) -> int:
    return _gzipped(read_tree(site).values())


def _gzipped(files: Iterable[bytes]) -> int:
    return sum(len(gzip.compress(contents, 6)) for contents in files)
