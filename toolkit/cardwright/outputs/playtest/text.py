"""A Report for a terminal."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from cardwright.core.messages import count
from cardwright.outputs.figures.win_rates import Rate, interval, percent, points, spread
from cardwright.outputs.playtest import sentences
from cardwright.outputs.playtest.report import PlaytestReport

_WIDTH = 100


def as_text(report: PlaytestReport) -> str:
    blocks = ["\n".join(report.log)] if report.log else []
    blocks.append(f"{report.name} {report.version}: {count(report.games, 'game')}, seed {report.seed}\n{report.note}")
    # The figures of a single game add nothing to its story.
    sections = [] if report.log and report.games == 1 else [*_outcomes(report), *_cards(report)]
    if report.against_random:
        sections.append(("Against random play", _wrapped(sentences.baseline(report))))
    sections.append(("Cards that cannot be played", [*_wrapped(sentences.unplayable(report)), *_reasons(report)]))
    blocks += ("\n".join([title, *(f"  {line}" for line in lines)]) for title, lines in sections)
    # A name in a pack could otherwise send commands to the terminal.
    return "".join(letter if letter >= " " or letter == "\n" else " " for letter in "\n\n".join(blocks)) + "\n"


def _outcomes(report: PlaytestReport) -> Iterator[tuple[str, list[str]]]:
    rates = _rates(report.wins.items())
    if report.match_ups and report.no_winner:
        rates.append(f"Nobody won {count(report.no_winner, 'game')}.")
    yield "Win rates, with 95% intervals", rates
    if report.setups:
        yield (
            "Set-ups",
            _rates((sentences.setup(report.names, s.scenario, s.players), s.wins) for s in report.setups),
        )
    if report.match_ups:
        sides = list(report.match_ups)
        rows = [
            [f"{number} {side}", *(percent(row[rival].share) if rival in row else "-" for rival in sides)]
            for number, (side, row) in enumerate(report.match_ups.items(), 1)
        ]
        fewest = min((rate for row in report.match_ups.values() for rate in row.values()), key=lambda rate: rate.games)
        reach = _widest_reach(fewest.games)
        table = _columns([["", *(f"v {number}" for number in range(1, len(sides) + 1))], *rows])
        note = f"Each has at least {count(fewest.games, 'game')}, and may be out by {100 * reach:.0f} points."
        yield "Match-ups: how often the row won", [*table, note]
    if report.seats:
        yield "Going first", _wrapped(sentences.first_seat(report))
    yield "Game length", _wrapped(sentences.lengths(report))
    for title, won in (("How games were won", True), ("How games were lost" if report.setups else "No winner", False)):
        if endings := [(each.ending, each.rate) for each in report.endings if each.won == won]:
            yield title, _rates(endings)


def _widest_reach(games: int) -> float:
    rate = Rate.of(games // 2, games)
    return rate.high - rate.share


def _cards(report: PlaytestReport) -> Iterator[tuple[str, list[str]]]:
    cards = {each.card: each for each in report.cards}
    rows = [
        [
            card,
            points(lift.value),
            f"({spread(lift)})",
            f"seen {count(cards[card].seen, 'time')}",
        ]
        for card in report.stand_out
        if (lift := cards[card].lift)
    ]
    note = sentences.HOW_CARDS_ARE_JUDGED if rows else sentences.no_stand_outs(report)
    yield "Cards that stand out", [*_columns(rows), *_wrapped(note)]
    seen = ", ".join(f"{card} (seen {cards[card].seen:,})" for card in report.never_played)
    yield "Cards never played", _wrapped(seen or "Every card that was seen was played.")
    if report.never_seen:
        yield "Cards never seen", _wrapped(", ".join(report.never_seen))


def _reasons(report: PlaytestReport) -> Iterator[str]:
    for card, reasons in report.unplayable_reasons.items():
        yield f"{card} ({report.names.cards.get(card, card)}), in {count(report.unplayable_games[card], 'game')}"
        yield from (f"  {reason}" for reason in reasons)


def _rates(rates: Iterable[tuple[str, Rate]]) -> list[str]:
    return _columns(
        [
            [name, percent(rate.share), f"({interval(rate)})", f"{rate.count:,} of {rate.games:,}"]
            for name, rate in rates
        ]
    )


def _columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows]


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, break_on_hyphens=False)
