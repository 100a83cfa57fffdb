import pytest

from compiler.sources.readback import ABILITIES


@pytest.fixture
def game(demo):
    """The demo game, with abilities and a `price` that may be `X` or `?`."""
    demo.define(ABILITIES)
    return demo
