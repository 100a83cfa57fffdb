"""A whole playtest: from pack.json and its settings to a PlaytestReport."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import accumulate

from msgspec import Struct, json

from cardwright.core.workers import Progress
from cardwright.engines import GameSetup, PackJson, PlaytestOptions
from cardwright.outputs.figures.win_rates import ABOUT_BOTS, Rate
from cardwright.outputs.playtest import runner
from cardwright.outputs.playtest.installed_engines import open_engine
from cardwright.outputs.playtest.report import (
    BotsAgainstRandom,
    CardFigures,
    DisplayNames,
    Ending,
    GameLengths,
    PlaytestReport,
    SetupFigures,
)
from cardwright.outputs.playtest.statistics import significant, stratified_difference
from cardwright.outputs.playtest.totals import ResultTotals, WinCounts


class PlaytestSettings(Struct, frozen=True):
    options: PlaytestOptions
    games: int
    seed: str
    log: bool = False
    against_random: bool = False


def run_playtest(pack_json: bytes, settings: PlaytestSettings, progress: Progress) -> PlaytestReport:
    engine, contents, totals = open_engine(pack_json), json.decode(pack_json), ResultTotals()
    setups, meta = engine.setups(settings.options), contents["meta"]
    wanted = runner.seeded_games(setups, settings.seed, settings.games)
    for setup, result in runner.play(pack_json, wanted, settings.games, progress, f"{meta['game']}: games"):
        totals.add(setup, result)
    reasons = engine.unplayable()
    unplayable = sorted({*reasons, *totals.unplayable})
    cards, stand_out = _card_figures(totals, set(unplayable))
    wins, meetings = dict(sorted(totals.sides.rates().items())), totals.meetings.rates()
    first = next(runner.seeded_games(setups, settings.seed, 1))
    return PlaytestReport(
        game=meta["game"],
        name=meta["name"],
        version=meta["version"],
        note=ABOUT_BOTS,
        seed=settings.seed,
        games=totals.games,
        win_rates={side: rate.share for side, rate in wins.items()},
        wins=wins,
        no_winner=totals.undecided,
        setups=[SetupFigures(*key, rate) for key, rate in totals.setups.rates().items()],
        match_ups={
            side: row
            for side in wins
            if (row := {rival: meetings[side, rival] for rival in wins if (side, rival) in meetings})
        },
        seats=list(totals.seats.rates().values()),
        rounds=_lengths(totals.rounds),
        endings=[Ending(*key, Rate.of(games, totals.games)) for key, games in totals.endings.most_common()],
        cards=cards,
        stand_out=stand_out,
        never_played=[each.card for each in cards if each.seen and not each.played],
        never_seen=[each.card for each in cards if not each.seen],
        unplayable_cards=unplayable,
        unplayable_reasons={card: reasons.get(card, []) for card in unplayable},
        unplayable_games={card: totals.unplayable[card] for card in unplayable},
        games_with_unplayable=totals.with_unplayable,
        against_random=_baseline(pack_json, setups, settings, progress) if settings.against_random else None,
        names=names_in(contents, {*totals.present, *unplayable}),
        log=engine.play(first.setup, first.seed, with_log=True).log if settings.log else (),
    )


def names_in(contents: PackJson, cards: Container[str]) -> DisplayNames:
    scenarios = contents.get("scenarios", ())
    return DisplayNames(
        sides={"players": "The players"} | {deck["id"]: deck["name"] for deck in contents.get("decks", ())},
        scenarios={scenario["id"]: scenario["name"] for scenario in scenarios}
        | {
            f"{scenario['id']}:{variant['id']}": f"{scenario['name']} ({variant['name']})"
            for scenario in scenarios
            for variant in scenario.get("variants", ())
        },
        cards={card["id"]: card["name"] for card in contents["cards"] if card["id"] in cards},
    )


def _card_figures(totals: ResultTotals, unplayable: set[str]) -> tuple[list[CardFigures], list[str]]:
    """A long game shows more cards, so a card is judged only against games in which as many were seen."""
    figures, p_values, lifts, everything = [], {}, {}, totals.groups
    for card in sorted(totals.present - unplayable):
        seen = totals.seen[card]
        compared = stratified_difference(
            (seen.wins[group], games, everything.wins[group] - seen.wins[group], everything.games[group] - games)
            for group, games in seen.games.items()
        )
        if compared:
            lifts[card], p_values[card] = compared
        wins = Rate.of(seen.wins.total(), seen.games.total())
        figures.append(CardFigures(card, wins.games, totals.played[card], wins, lifts.get(card)))
    return figures, sorted(significant(p_values), key=lambda card: (-lifts[card].value, card))


def _lengths(rounds: Counter[int]) -> GameLengths:
    games, total = dict(sorted(rounds.items())), rounds.total()
    median = next(
        length for length, so_far in zip(games, accumulate(games.values()), strict=True) if 2 * so_far >= total
    )
    mean = sum(length * count for length, count in games.items()) / total
    return GameLengths(round(mean, 2), median, min(games), max(games), games)


def _baseline(
    pack_json: bytes, setups: Sequence[GameSetup], settings: PlaytestSettings, progress: Progress
) -> BotsAgainstRandom:
    scores, games = WinCounts[str](), max(settings.games, 2)
    wanted = runner.seeded_games(runner.against_random(setups), settings.seed, games)
    for setup, result in runner.play(pack_json, wanted, games, progress, "against random play"):
        for seat, policy in enumerate(setup.policies):
            scores.add(policy, seat in result.winners)
    rates = scores.rates()
    return BotsAgainstRandom(games, rates["bot"], rates["random"])
