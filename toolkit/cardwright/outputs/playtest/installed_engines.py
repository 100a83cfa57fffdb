"""Finds a game's engine among the installed packages. Nothing in a game's own files can name code to run."""

from functools import lru_cache
from importlib.metadata import EntryPoint, entry_points

from msgspec import json

from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.messages import listed
from cardwright.engines import Engine

_GROUP = "cardwright.engines"


def games_with_engines() -> set[str]:
    return entry_points(group=_GROUP).names


def find_engine(game: str) -> EntryPoint:
    found = list(entry_points(group=_GROUP, name=game))
    if not found:
        playable = listed(sorted(games_with_engines()), "and") or "no game"
        raise UsageError(
            f"there is no engine that plays `{game}`; the installed engines play {playable}. "
            'Install one for this game, or see the guide "Writing an engine"'
        )
    # A shipped engine cannot be uninstalled, so any other takes its place.
    others = [each for each in found if _package(each) != "cardwright"]
    if len(others) > 1:
        packages = listed(sorted(map(_package, others)), "and")
        raise CardwrightError(f"the packages {packages} each have an engine for `{game}`; uninstall all but one")
    return (others or found)[0]


@lru_cache(maxsize=2)
def open_engine(pack_json: bytes) -> Engine:
    """Remembered, so that a worker makes it once for all its batches."""
    contents = json.decode(pack_json)
    entry = find_engine(contents["meta"]["game"])
    try:
        make_engine = entry.load()
    except (ImportError, AttributeError) as error:
        raise CardwrightError(
            f"the engine {entry.value} cannot be loaded: {error}. Fix or reinstall the package `{_package(entry)}`"
        ) from None
    engine: Engine = make_engine(contents)
    return engine


def _package(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else entry.module
