"""Plays many games on every core. A game depends only on its set-up and its seed, never on who plays it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from msgspec import Struct, structs

from cardwright.core.workers import Progress, map_batches
from cardwright.engines import GameResult, GameSetup, Policy
from cardwright.outputs.playtest.installed_engines import open_engine

_BATCH = 20


class SeededGame(Struct, frozen=True):
    """One game to be played."""

    setup: GameSetup
    seed: str


def seeded_games(setups: Sequence[GameSetup], seed: str, games: int) -> Iterator[SeededGame]:
    return (SeededGame(setups[index % len(setups)], f"{seed}/{index}") for index in range(games))


def against_random(setups: Iterable[GameSetup]) -> list[GameSetup]:
    """One bot among random players, in each seat in turn. A team is all bots, or all random."""

    def line_ups(sides: int) -> list[tuple[Policy, ...]]:
        if sides == 1:
            return [("bot",), ("random",)]
        return [tuple("bot" if seat == bot else "random" for seat in range(sides)) for bot in range(sides)]

    return [structs.replace(setup, policies=each) for setup in setups for each in line_ups(len(setup.sides))]


def play(
    pack_json: bytes, wanted: Iterable[SeededGame], games: int, progress: Progress, task: str
) -> Iterator[tuple[GameSetup, GameResult]]:
    """The results of the `wanted` games, in their order."""
    remaining, done = iter(wanted), 0
    batches = ((pack_json, batch) for batch in iter(lambda: list(islice(remaining, _BATCH)), []))
    progress(task, 0, games)
    for results in map_batches(_play_batch, batches, -(-games // _BATCH)):
        done += len(results)
        progress(task, done, games)
        yield from results


def _play_batch(batch: tuple[bytes, list[SeededGame]]) -> list[tuple[GameSetup, GameResult]]:
    engine, results = open_engine(batch[0]), []
    for game in batch[1]:
        try:
            results.append((game.setup, engine.play(game.setup, game.seed)))
        except Exception as error:
            error.add_note(f"while playing {game}")
            raise
    return results
