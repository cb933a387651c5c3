"""Build the site into dist/, serve it, run every check, or picture every screen."""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Pyramid Solitaire needs Python 3.11 or newer.")

from pyramid.cli.server import serve
from pyramid.text import InputError
from tools.checks.runner import check_other_browsers, run_checks, write_sheets
from tools.site import SiteError, build
from tools.site.addresses import public_url


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    dist = Path(__file__).parent / "dist"
    parser.add_argument("--out", type=Path, default=dist, help="build into this folder instead")
    parser.add_argument(
        "--url", help="the site's public address, like https://example.org/pyramid/"
    )
    parser.add_argument("--zip", type=Path, metavar="FILE", help="also write the site as a zip")
    commands = parser.add_subparsers(dest="command")
    serving = commands.add_parser("serve", help="build, serve on 127.0.0.1 and open the browser")
    serving.add_argument("--port", type=int, help="serve on this port")
    serving.add_argument("--no-browser", action="store_true", help="only print the address")
    testing = commands.add_parser("test", help="set up the tools, then run every linter and test")
    testing.add_argument(
        "--other-browsers", action="store_true", help="instead, play in Firefox and in WebKit"
    )
    commands.add_parser("sheets", add_help=False, help="write contact sheets of every screen")
    if __spec__ is not None:
        sys.exit("Here `python -m build` finds build.py. To build a package, run pyproject-build.")
    options, rest = parser.parse_known_args()
    if rest and options.command != "sheets":
        parser.parse_args()  # which names them
    try:
        if options.command == "serve":
            serve(options.port, not options.no_browser)
        elif options.command == "sheets":
            write_sheets(rest)
        elif options.command == "test" and options.other_browsers:
            check_other_browsers()
        elif options.command == "test":
            run_checks()
        else:
            print(f"Built {build(options.out, public_url(options.url), options.zip)}")
    except (SiteError, InputError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
