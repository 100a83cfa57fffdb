"""Rules about whether a scenario's set-up can be done with the game's cards."""

from collections.abc import Iterator

from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.rules.board_examples import BACKS, DEAL, PLACE, scenario
from cardwright.compiler.lint.rules.scenario_findings import in_every_staging, setting
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.scenarios.playable_setups import PlayableSetup
from cardwright.compiler.scenarios.setup_simulation import Shortfall
from cardwright.core.diagnostic import Severity
from cardwright.core.messages import count, listed

_HIDE = PLACE.replace("[cage]", "[cage], face: down")
_REVEAL = "{{text: Turn some up., do: [{{op: reveal, role: curse, count: {}}}]}}"


def _shortfalls(playable: PlayableSetup, *ops: str) -> list[Shortfall]:
    return [each for simulation in playable.rehearsals[:1] for each in simulation.shortfalls if each.op.op in ops]


def _supply(playable: PlayableSetup, short: Shortfall) -> str:
    is_all = short.there == playable.rehearsals[0].copies(short.op)
    cards = count(short.there, f"{playable.role(short.op).name} card")
    if is_all and len(short.op.cards) == len(playable.role(short.op).pieces):
        return f"the game has {cards}"
    return f"this step has {cards} to draw from"


@rule(Severity.ERROR, flags=[scenario(players="{min: 1, max: 2}")], allows=[scenario()])
def too_few_to_deal(loaded: LoadedGame) -> Iterator[Finding]:
    """A scenario deals more cards than the game has, when it has the most players that it allows.

    Somebody would have nothing to play. Each copy of a card counts, and a banned card does not.
    """

    def check(playable: PlayableSetup) -> Iterator[Finding]:
        for short in _shortfalls(playable, "deal"):
            players = count(playable.play.players[1], "player")
            message = f"{setting(playable)}dealing to {players} takes {short.wanted}, and {_supply(playable, short)}"
            hint = f"add {count(short.wanted - short.there, 'more card')}, or lower the most `players`"
            yield Finding(playable.span((*short.op.at, "role")), message, hint)

    return in_every_staging(loaded, check)


@rule(Severity.ERROR, flags=[scenario(row="#c2. .2c#")], allows=[scenario(row="#c2. .2c#", curse="cost: 1\ncopies: 2")])
def too_few_to_place(loaded: LoadedGame) -> Iterator[Finding]:
    """A scenario puts more pieces on the board than the game has cards for.

    Some rooms would stay empty, and the scenario would be easier than its author meant.
    """

    def check(playable: PlayableSetup) -> Iterator[Finding]:
        for short in _shortfalls(playable, "place", "spread"):
            rooms = count(len(playable.places(*short.op.fields["in"])), "region")
            where = f"{rooms} tagged {listed(short.op.fields['in'])}"
            message = f"{setting(playable)}filling the {where} takes {short.wanted}, and {_supply(playable, short)}"
            hint = f"add {count(short.wanted - short.there, 'more card')}, or place fewer"
            yield Finding(playable.span((*short.op.at, "role")), message, hint, related=playable.board_paths)

    return in_every_staging(loaded, check)


@rule(
    Severity.ERROR,
    flags=[BACKS + scenario(DEAL, _HIDE, _REVEAL.format(2))],
    allows=[BACKS + scenario(DEAL, _HIDE, _REVEAL.format(1))],
)
def too_many_reveals(loaded: LoadedGame) -> Iterator[Finding]:
    """Set-up turns up more pieces than it has put face down.

    The step cannot be done as it is written.
    """

    def check(playable: PlayableSetup) -> Iterator[Finding]:
        for short in _shortfalls(playable, "reveal"):
            pieces = count(short.wanted, f"{playable.role(short.op).name} piece")
            message = f"{setting(playable)}this turns up {pieces}, and set-up has left {short.there} face down"
            span = playable.span((*short.op.at, "count" if "count" in short.op.fields else "per_player"))
            yield Finding(span, message, "turn up fewer, or place more", related=playable.board_paths)

    return in_every_staging(loaded, check)


@rule(Severity.ERROR, flags=[scenario(DEAL, _HIDE)], allows=[BACKS + scenario(DEAL, _HIDE)])
def face_down_without_back(loaded: LoadedGame) -> Iterator[Finding]:
    """A scenario plays something face down whose type has no back.

    Nothing would be printed on the side that the players see, and the other side would show through.
    """
    game, reported = loaded.game, set[str]()
    for each in loaded.boards_and_scenarios.scenarios.values():
        for op in (op for play in each.plays for op in play.ops("place", "spread", "deal", "conceal")):
            if op.op != "conceal" and op.fields["face"] != "down":
                continue
            types = {loaded.collection.cards[card].type for card in op.cards if card in loaded.collection.cards}
            if bare := sorted(name for name in types - reported if not game.types[name].back):
                reported.update(bare)
                span, path = (
                    each.document.span(*op.at, "face" if "face" in op.fields else "op"),
                    game.document.source.path,
                )
                message = f"this is played face down, and there is no back for the type {listed(bare)}"
                yield Finding(span, message, f"give the type a `back` in {path}, or play it face up", related=(path,))
