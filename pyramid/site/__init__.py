"""Builds the static site and serves it. Never imported in the browser."""

from pyramid.site.builder import build
from pyramid.site.project import SiteError
from pyramid.site.server import serve

__all__ = ["SiteError", "build", "serve"]
