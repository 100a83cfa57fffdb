import pytest

from cardwright.core import workers
from outputs.printing.print_shop import painted_game


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """These games are too small to repay a worker's start."""
    monkeypatch.setattr(workers, "cores", lambda: 1)


@pytest.fixture(scope="package")
def painted(tmp_path_factory):
    return painted_game(tmp_path_factory.mktemp("painted")).pack()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.pdf"
