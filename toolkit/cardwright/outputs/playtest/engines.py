"""Finds a game's engine."""

from functools import lru_cache
from importlib import import_module

from msgspec import json

from cardwright.core.errors import UsageError
from cardwright.core.messages import listed
from cardwright.outputs.playtest.engine import Engine

ENGINES = {
    "backrooms": "cardwright_engines.backrooms.engine:BackroomsEngine",
    "scp": "cardwright_engines.scp.engine:ScpEngine",
}


def require_engine(game: str) -> None:
    if game not in ENGINES:
        raise UsageError(f"there is no engine that plays `{game}`; only {listed(ENGINES, 'and')} can be playtested")


@lru_cache(maxsize=2)
def open_engine(pack_json: bytes) -> Engine:
    """Remembered, so that a worker makes it once for all its batches."""
    contents = json.decode(pack_json)
    require_engine(contents["meta"]["game"])
    module, _, name = ENGINES[contents["meta"]["game"]].partition(":")
    engine: Engine = getattr(import_module(module), name)(contents)
    return engine
