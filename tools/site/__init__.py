"""Builds the static site."""

from tools.site.builder import build
from tools.site.project import SiteError

__all__ = ["SiteError", "build"]
