"""A report's sentences, the same in every format."""

from cardwright.core.messages import count
from cardwright.outputs.figures.win_rates import interval, percent, points
from cardwright.outputs.playtest.report import DisplayNames, PlaytestReport

HOW_CARDS_ARE_JUDGED = (
    "A card's lift is how many points more often its side won when it saw the card than when it did not, among games "
    "in which that side saw as many cards. A card stands out only if luck is unlikely to explain its lift, allowing "
    "for the number of cards compared."
)
ABOUT_UNPLAYABLE = "The engine cannot play these cards in full, so they are never ranked."


def setup(names: DisplayNames, scenario: str | None, players: int) -> str:
    return ", ".join(filter(None, (names.scenarios.get(scenario or "", scenario), count(players, "player"))))


def lengths(report: PlaytestReport) -> str:
    rounds = report.rounds
    return (
        f"The median game took {count(rounds.median, 'round')} (mean {rounds.mean:.1f}), "
        f"the shortest {rounds.shortest} and the longest {rounds.longest}."
    )


def first_seat(report: PlaytestReport) -> str:
    first, fair = report.seats[0], 1 / len(report.seats)
    verdict = "an advantage" if first.low > fair else "a handicap" if first.high < fair else "within noise"
    return (
        f"The first seat won {percent(first.share)} ({interval(first)}) of the games that had a winner. "
        f"Against a fair share of {percent(fair)}, that is {verdict}."
    )


def baseline(report: PlaytestReport) -> str:
    assert report.against_random
    bot, random = report.against_random.bot, report.against_random.random
    verdict = "" if bot.low > random.high or bot.high < random.low else ", and the intervals overlap"
    return (
        f"In {count(report.against_random.games, 'more game')}, the bots won {percent(bot.share)} ({interval(bot)}) "
        f"and random players {percent(random.share)} ({interval(random)}): "
        f"{points(bot.share - random.share)} points{verdict}."
    )


def unplayable(report: PlaytestReport) -> str:
    if not report.unplayable_cards:
        return "The engine can play every card."
    if not report.games_with_unplayable:
        return f"{ABOUT_UNPLAYABLE} None was in any of these games."
    held = f"{report.games_with_unplayable:,} of {count(report.games, 'game')} held one"
    return f"{ABOUT_UNPLAYABLE} {held}, so the win rates are not those of the cards as written."


def no_stand_outs(report: PlaytestReport) -> str:
    lifts = sorted(
        (each.lift.value, report.names.cards.get(each.card, each.card)) for each in report.cards if each.lift
    )
    if len(lifts) < 2:
        return "These games are too few, or too one-sided, to compare cards."
    best, worst = (f"{name} ({points(lift)} points)" for lift, name in (lifts[-1], lifts[0]))
    return (
        f"None of the {len(lifts):,} cards compared stands out. The best was {best} and the worst {worst}, "
        "but luck could explain that. More games would show smaller differences."
    )
