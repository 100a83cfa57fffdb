"""A whole playtest: from pack.json and a request to a PlaytestReport."""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import accumulate

from msgspec import Struct, json

from cardwright.core.workers import Progress
from cardwright.outputs.playtest import runner
from cardwright.outputs.playtest.engine import GameSetup, PackJson, PlaytestOptions
from cardwright.outputs.playtest.engines import open_engine
from cardwright.outputs.playtest.report import (
    ABOUT_BOTS,
    Baseline,
    CardFigures,
    Ending,
    Lengths,
    Names,
    PlaytestReport,
    SetupFigures,
)
from cardwright.outputs.playtest.statistics import Rate, discoveries, stratified_difference
from cardwright.outputs.playtest.tally import Scores, Tally


class PlaytestPlan(Struct, frozen=True):
    request: PlaytestOptions
    games: int
    seed: str
    log: bool = False
    against_random: bool = False


def study(pack_json: bytes, plan: PlaytestPlan, progress: Progress) -> PlaytestReport:
    engine, contents, tally = open_engine(pack_json), json.decode(pack_json), Tally()
    tables, meta = engine.tables(plan.request), contents["meta"]
    wanted = runner.fixtures(tables, plan.seed, plan.games)
    for table, result in runner.play(pack_json, wanted, plan.games, progress, f"{meta['game']}: games"):
        tally.add(table, result)
    reasons = engine.unplayable()
    unplayable = sorted({*reasons, *tally.unplayable})
    cards, stand_out = _card_figures(tally, set(unplayable))
    wins, meetings = dict(sorted(tally.sides.rates().items())), tally.meetings.rates()
    first = next(runner.fixtures(tables, plan.seed, 1))
    return PlaytestReport(
        game=meta["game"],
        name=meta["name"],
        version=meta["version"],
        note=ABOUT_BOTS,
        seed=plan.seed,
        games=tally.games,
        win_rates={side: rate.share for side, rate in wins.items()},
        wins=wins,
        no_winner=tally.undecided,
        setups=[SetupFigures(*key, rate) for key, rate in tally.setups.rates().items()],
        match_ups={
            side: row
            for side in wins
            if (row := {rival: meetings[side, rival] for rival in wins if (side, rival) in meetings})
        },
        seats=list(tally.seats.rates().values()),
        rounds=_lengths(tally.rounds),
        endings=[Ending(*key, Rate.of(games, tally.games)) for key, games in tally.endings.most_common()],
        cards=cards,
        stand_out=stand_out,
        never_played=[each.card for each in cards if each.seen and not each.played],
        never_seen=[each.card for each in cards if not each.seen],
        unplayable_cards=unplayable,
        unplayable_reasons={card: reasons.get(card, []) for card in unplayable},
        unplayable_games={card: tally.unplayable[card] for card in unplayable},
        games_with_unplayable=tally.with_unplayable,
        against_random=_baseline(pack_json, tables, plan, progress) if plan.against_random else None,
        names=names_in(contents, {*tally.present, *unplayable}),
        log=engine.play(first.table, first.seed, tell=True).log if plan.log else (),
    )


def names_in(contents: PackJson, cards: Container[str]) -> Names:
    scenarios = contents.get("scenarios", ())
    return Names(
        sides={"players": "The players"} | {deck["id"]: deck["name"] for deck in contents.get("decks", ())},
        scenarios={scenario["id"]: scenario["name"] for scenario in scenarios}
        | {
            f"{scenario['id']}:{variant['id']}": f"{scenario['name']} ({variant['name']})"
            for scenario in scenarios
            for variant in scenario.get("variants", ())
        },
        cards={card["id"]: card["name"] for card in contents["cards"] if card["id"] in cards},
    )


def _card_figures(tally: Tally, unplayable: set[str]) -> tuple[list[CardFigures], list[str]]:
    """A long game shows more cards, so a card is judged only against games in which as many were seen."""
    figures, p_values, lifts, everything = [], {}, {}, tally.groups
    for card in sorted(tally.present - unplayable):
        seen = tally.seen[card]
        compared = stratified_difference(
            (seen.wins[group], games, everything.wins[group] - seen.wins[group], everything.games[group] - games)
            for group, games in seen.games.items()
        )
        if compared:
            lifts[card], p_values[card] = compared
        wins = Rate.of(seen.wins.total(), seen.games.total())
        figures.append(CardFigures(card, wins.games, tally.played[card], wins, lifts.get(card)))
    return figures, sorted(discoveries(p_values), key=lambda card: (-lifts[card].value, card))


def _lengths(rounds: Counter[int]) -> Lengths:
    games, total = dict(sorted(rounds.items())), rounds.total()
    median = next(
        length for length, so_far in zip(games, accumulate(games.values()), strict=True) if 2 * so_far >= total
    )
    mean = sum(length * count for length, count in games.items()) / total
    return Lengths(round(mean, 2), median, min(games), max(games), games)


def _baseline(pack_json: bytes, tables: Sequence[GameSetup], plan: PlaytestPlan, progress: Progress) -> Baseline:
    scores, games = Scores[str](), max(plan.games, 2)
    wanted = runner.fixtures(runner.against_random(tables), plan.seed, games)
    for table, result in runner.play(pack_json, wanted, games, progress, "against random play"):
        for seat, policy in enumerate(table.policies):
            scores.add(policy, seat in result.winners)
    rates = scores.rates()
    return Baseline(games, rates["bot"], rates["random"])
