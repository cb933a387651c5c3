from pyramid.cli.server import headers_for

__all__ = ["headers_for"]
