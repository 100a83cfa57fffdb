"""What a change does to the win rates: the same games, played with the pack before it and the pack after it."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct, json

from cardwright.core.errors import CardwrightError
from cardwright.core.messages import count, listed
from cardwright.core.workers import Progress
from cardwright.outputs.playtest import runner
from cardwright.outputs.playtest.engine import GameSetup, PlaytestOptions
from cardwright.outputs.playtest.engines import open_engine
from cardwright.outputs.playtest.full_playtest import names_in
from cardwright.outputs.playtest.statistics import Difference, Rate, paired_difference
from cardwright.outputs.playtest.tally import Scores


class WinRateChange(Struct, frozen=True):
    label: str
    before: Rate | None
    after: Rate
    difference: Difference | None

    @property
    def verdict(self) -> str:
        if not self.difference:
            return "nothing to compare"
        return "within noise" if self.difference.is_noise else "wins more" if self.difference.value > 0 else "wins less"


def shifts(
    base: bytes | None, head: bytes, games: int, seed: str, progress: Progress
) -> tuple[tuple[WinRateChange, ...], tuple[str, ...]]:
    """Plays `games` of each scenario, or of a game that has none. Also returns what a reader must know of them."""
    contents, engine = json.decode(head), open_engine(head)
    names, found, held = names_in(contents, ()), list[WinRateChange](), Counter[str]()
    notes: list[str] = []
    for scenario in [each["id"] for each in contents.get("scenarios", ())] or [None]:
        try:
            tables = engine.tables(PlaytestOptions(scenario))
        except CardwrightError as error:
            notes.append(f"Not playtested: {error}.")
            continue
        wanted, task = list(runner.fixtures(tables, seed, games)), scenario or contents["meta"]["game"]
        was = _winners_before(base, PlaytestOptions(scenario), wanted, progress, task, notes) if base else {}
        before, after, alone = Scores[str](), Scores[str](), Scores[str]()
        turned: Counter[tuple[str, bool]] = Counter()
        results = runner.play(head, wanted, games, progress, f"{task}: after")
        for (table, result), fixture in zip(results, wanted, strict=True):
            held.update(set(result.unplayable))
            for seat, side in enumerate(table.sides):
                won = seat in result.winners
                if fixture not in was:
                    alone.add(side, won)
                    continue
                before.add(side, seat in was[fixture])
                after.add(side, won)
                turned[side, won] += won != (seat in was[fixture])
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
    request: PlaytestOptions,
    wanted: list[runner.SeededGame],
    progress: Progress,
    task: str,
    notes: list[str],
) -> dict[runner.SeededGame, tuple[int, ...]]:
    try:
        tables = set(_tables(base, request))
        shared = [fixture for fixture in wanted if fixture.table in tables]
        results = runner.play(base, shared, len(shared), progress, f"{task}: before") if shared else iter(())
        return {fixture: result.winners for (_, result), fixture in zip(results, shared, strict=True)}
    except (CardwrightError, LookupError) as error:
        # An old pack may lack what today's engine reads.
        cause = f"it lacks {error}" if isinstance(error, LookupError) else error
        notes.append(f"The base could not be playtested: {cause}.")
        return {}


def _tables(base: bytes, request: PlaytestOptions) -> Iterator[GameSetup]:
    if request.scenario in (None, *names_in(json.decode(base), ()).scenarios):
        yield from open_engine(base).tables(request)
