import pytest

from cardwright.core import workers
from outputs.compare.histories import commit, menagerie


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """Starting workers would take longer than drawing these few faces."""
    monkeypatch.setattr(workers, "cores", lambda: 1)


@pytest.fixture
def zoo(tmp_path):
    project = menagerie(tmp_path / "zoo")
    commit(project.root)
    return project
