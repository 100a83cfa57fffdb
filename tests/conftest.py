import pytest

from projects import Project


@pytest.fixture
def demo(tmp_path):
    return Project.demo(tmp_path / "project")
