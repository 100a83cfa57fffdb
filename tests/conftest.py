import gc
import os

import pytest

from engine_packages import write_package
from projects import Project

# The tests give the same results in a GitHub workflow as anywhere else.
os.environ.pop("GITHUB_REPOSITORY", None)
# Frequent collections of all that pytest holds cost about a tenth of the time of the tests that check a project.
gc.set_threshold(100_000)


@pytest.fixture
def demo(tmp_path):
    return Project.demo(tmp_path / "project")


@pytest.fixture
def install_engines(tmp_path_factory, monkeypatch):
    def install(package="test-engines", **engines):
        folder = tmp_path_factory.mktemp("packages")
        write_package(folder, package, engines)
        monkeypatch.syspath_prepend(folder)

    return install
