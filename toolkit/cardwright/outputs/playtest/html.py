"""A Report as a page with charts."""

from collections import Counter

from cardwright.core.messages import count
from cardwright.outputs.figures.html_page import templates
from cardwright.outputs.figures.win_rates import Rate
from cardwright.outputs.playtest import sentences
from cardwright.outputs.playtest.report import GameLengths, PlaytestReport

_MOST_COLUMNS = 16


def as_html(report: PlaytestReport) -> str:
    page = templates("cardwright.outputs.playtest").get_template("playtest.html")
    scenarios: dict[str, dict[str, Rate]] = {}
    for setup in report.setups:
        name = report.names.scenarios.get(setup.scenario or "", setup.scenario or "Win rate")
        scenarios.setdefault(name, {})[count(setup.players, "player")] = setup.wins
    return page.render(
        report=report,
        sentences=sentences,
        side_names=[report.names.sides.get(side, side) for side in report.wins],
        scenarios=scenarios,
        cards={each.card: each for each in report.cards},
        ranked=sorted(report.cards, key=lambda each: (each.lift is None, -each.lift.value if each.lift else 0)),
        lengths=_histogram(report.rounds),
    )


def _histogram(rounds: GameLengths) -> list[tuple[str, int]]:
    step = (rounds.longest - rounds.shortest) // _MOST_COLUMNS + 1
    games: Counter[int] = Counter()
    for length, number in rounds.games.items():
        games[length - (length - rounds.shortest) % step] += number
    return [
        (f"{start}–{start + step - 1}" if step > 1 else str(start), games[start])
        for start in range(rounds.shortest, rounds.longest + 1, step)
    ]
