"""Seeded, untimed property tests, so that a run depends only on the code; and the built site."""

import os
from pathlib import Path

import pytest
from hypothesis import settings
from remembered import remember_searches

from tools.checks.runner import BUILT_SITE
from tools.site import build

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _searches_once(request, monkeypatch):
    """Never for the searches' own tests, which may ask twice to compare the answers."""
    if request.path.parent.name in ("app", "browser", "record", "view"):
        remember_searches(monkeypatch)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site's folder. Tests must not change it: `build.py test` shares one among all."""
    built = os.environ.get(BUILT_SITE)
    return Path(built) if built else build(tmp_path_factory.mktemp("site"))
