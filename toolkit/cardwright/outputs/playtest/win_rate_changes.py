"""What a change does to the win rates: the same games, played with the pack before it and the pack after it."""

from collections import Counter
from collections.abc import Iterator

from msgspec import json

from cardwright.core.errors import CardwrightError
from cardwright.core.messages import count, listed
from cardwright.core.workers import Progress
from cardwright.engines import GameSetup, PlaytestOptions
from cardwright.outputs.figures.win_rates import WinRateChange
from cardwright.outputs.playtest import runner
from cardwright.outputs.playtest.analysis import names_in
from cardwright.outputs.playtest.installed_engines import open_engine
from cardwright.outputs.playtest.statistics import paired_difference
from cardwright.outputs.playtest.totals import WinCounts


def compare_win_rates(
    base: bytes | None, head: bytes, games: int, seed: str, progress: Progress
) -> tuple[tuple[WinRateChange, ...], tuple[str, ...]]:
    """Plays `games` of each scenario, or of a game that has none. Also returns what a reader must know of them."""
    contents, engine = json.decode(head), open_engine(head)
    names, found, held = names_in(contents, ()), list[WinRateChange](), Counter[str]()
    notes: list[str] = []
    for scenario in [each["id"] for each in contents.get("scenarios", ())] or [None]:
        try:
            setups = engine.setups(PlaytestOptions(scenario))
        except CardwrightError as error:
            notes.append(f"Not playtested: {error}.")
            continue
        wanted, task = list(runner.seeded_games(setups, seed, games)), scenario or contents["meta"]["game"]
        was = _winners_before(base, PlaytestOptions(scenario), wanted, progress, task, notes) if base else {}
        before, after, alone = WinCounts[str](), WinCounts[str](), WinCounts[str]()
        turned: Counter[tuple[str, bool]] = Counter()
        results = runner.play(head, wanted, games, progress, f"{task}: after")
        for (setup, result), game in zip(results, wanted, strict=True):
            held.update(set(result.unplayable))
            for seat, side in enumerate(setup.sides):
                won = seat in result.winners
                if game not in was:
                    alone.add(side, won)
                    continue
                before.add(side, seat in was[game])
                after.add(side, won)
                turned[side, won] += won != (seat in was[game])
        old, paired = before.rates(), after.rates()
        # A deck that both sides have is measured against the same opponents in both.
        for side, rate in sorted((alone.rates() | paired).items()):
            label = names.scenarios[scenario] if scenario else names.sides.get(side, side)
            change = paired_difference(turned[side, True], turned[side, False], rate.games) if side in old else None
            found.append(WinRateChange(label, old.get(side), rate, change))
    if held:
        cards = f"{count(len(held), 'card')} that the engine cannot play in full: {listed(sorted(held), 'and')}"
        notes.append(f"The win rates are not those of the cards as written, since the games held {cards}.")
    return tuple(found), tuple(dict.fromkeys(notes))


def _winners_before(
    base: bytes,
    options: PlaytestOptions,
    wanted: list[runner.SeededGame],
    progress: Progress,
    task: str,
    notes: list[str],
) -> dict[runner.SeededGame, tuple[int, ...]]:
    try:
        setups = set(_setups(base, options))
        shared = [game for game in wanted if game.setup in setups]
        results = runner.play(base, shared, len(shared), progress, f"{task}: before") if shared else iter(())
        return {game: result.winners for (_, result), game in zip(results, shared, strict=True)}
    except (CardwrightError, LookupError) as error:
        # An old pack may lack what today's engine reads.
        cause = f"it lacks {error}" if isinstance(error, LookupError) else error
        notes.append(f"The base could not be playtested: {cause}.")
        return {}


def _setups(base: bytes, options: PlaytestOptions) -> Iterator[GameSetup]:
    if options.scenario in (None, *names_in(json.decode(base), ()).scenarios):
        yield from open_engine(base).setups(options)
