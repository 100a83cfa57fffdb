"""What a change does to the win rates: the same games, played with the pack before it and the pack after it."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct, json

from cardwright.model.errors import CardwrightError
from cardwright.playtest import runner
from cardwright.playtest.engine import Request, Table
from cardwright.playtest.engines import open_engine
from cardwright.playtest.statistics import Difference, Rate, paired_difference
from cardwright.playtest.study import names_in
from cardwright.playtest.tally import Scores
from cardwright.support.wording import count, listed
from cardwright.support.workers import Progress


class Shift(Struct, frozen=True):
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
) -> tuple[tuple[Shift, ...], tuple[str, ...]]:
    """Plays `games` of each scenario, or of a game that has none. Also returns what a reader must know of them."""
    contents, engine = json.decode(head), open_engine(head)
    names, found, held = names_in(contents, ()), list[Shift](), Counter[str]()
    notes: list[str] = []
    for scenario in [each["id"] for each in contents.get("scenarios", ())] or [None]:
        try:
            tables = engine.tables(Request(scenario))
        except CardwrightError as error:
            notes.append(f"Not playtested: {error}.")
            continue
        wanted, task = list(runner.fixtures(tables, seed, games)), scenario or contents["meta"]["game"]
        was = _winners_before(base, Request(scenario), wanted, progress, task, notes) if base else {}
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
            found.append(Shift(label, old.get(side), rate, change))
    if held:
        cards = f"{count(len(held), 'card')} that the engine cannot play in full: {listed(sorted(held), 'and')}"
        notes.append(f"The win rates are not those of the cards as written, since the games held {cards}.")
    return tuple(found), tuple(dict.fromkeys(notes))


def _winners_before(
    base: bytes, request: Request, wanted: list[runner.Fixture], progress: Progress, task: str, notes: list[str]
) -> dict[runner.Fixture, tuple[int, ...]]:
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


def _tables(base: bytes, request: Request) -> Iterator[Table]:
    if request.scenario in (None, *names_in(json.decode(base), ()).scenarios):
        yield from open_engine(base).tables(request)
