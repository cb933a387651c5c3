"""Hatch's build hook: puts the built site in a wheel, where pyramid/cli/server.py looks for it."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BUNDLE = "pyramid/cli/bundle"


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = TemporaryDirectory()
        if version == "editable":
            return  # that runs from the checkout, which builds the site when it is served
        sys.path.insert(0, self.root)
        from tools.site import SiteError, build
        from tools.site.programs import NoNodeError, node_program

        included = build_data["force_include"]
        included[str(Path(self.root, "netlify.toml"))] = f"{BUNDLE}/netlify.toml"
        try:
            node_program("npm")
            included[str(build(Path(self.scratch.name, "dist")))] = f"{BUNDLE}/dist"
        except NoNodeError as error:
            self.app.display_warning(f"{error} This wheel has every command but `serve`.")
        except SiteError as error:
            self.app.abort(str(error))

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
