import shutil

import pytest

from gamekit.site import extras, libraries
from gamekit.site.layout import ROOT
from gamekit.site.runtime import ensure_runtime
from tools.browsers import game_server, running

pytest_plugins = ["visitors"]


@pytest.fixture(scope="session")
def runtime():
    for package in extras.PINS:
        extras.site_files(package)
    libraries.scripts()
    return ensure_runtime()


@pytest.fixture(scope="session")
def server(runtime):
    with running(game_server(runtime)) as address:
        yield address


@pytest.fixture
def checkout(tmp_path, runtime):
    """A copy of the project with its runtime, in a folder with an awkward name."""
    folder = tmp_path / "mina spel åäö 棋 #1"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__", "tests"))
    return folder


def pytest_collection_modifyitems(items):
    """Start the longest test first, or it would run alone at the end."""
    items.sort(key=lambda item: "webkit" not in item.nodeid)
