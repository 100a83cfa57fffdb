"""Set-up, and the four phases of a round."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from cardwright_engines.scp import board_text, combat, lasting_effects, player_actions, scenario_actions, scp_phase
from cardwright_engines.scp.after_actions import announce, check_ending, notice, settle
from cardwright_engines.scp.choices import Action
from cardwright_engines.scp.combat import Attack
from cardwright_engines.scp.state import NOWHERE, Game, GameOver, IllegalMoveError, Piece

_MOST_ACTIONS = 500
"""Some actions are free, so without a limit a turn need never end."""


class Player(Protocol):
    """Decides for every character. It may look at all of the game but its `secrets`, and changes nothing."""

    def turn(self, game: Game, me: Piece) -> Iterable[Action]:
        """Each action is carried out before the next is asked for."""

    def declare(self, game: Game, me: Piece, attacks: Sequence[Attack]) -> Attack | None: ...


def play(game: Game, player: Player) -> GameOver:
    try:
        set_up(game)
        while game.round < game.numbers.round_limit:
            play_round(game, player)
        game.say("Round {} has ended with nothing decided, so the players lose.", game.round)
    except GameOver as over:
        return over
    return GameOver(False, "out of time")


def set_up(game: Game) -> None:
    _head(game, f"{game.scenario.name}, for {game.players} players, on the {game.board.name.lower()}")
    for step in game.scenario.setup:
        scenario_actions.follow(game, step, scenario_actions.ActionContext())
    for piece, card in game.secrets.faces.items() if game.log is not None else ():
        game.say("Unknown to the players, the marker on {} is {}.", game.board.label(piece.cell), card.name)
    for piece in (*game.foes, *game.characters):
        notice(game, piece)
    game.events.clear()  # Set-up sets off no rule.
    rolling = list(range(len(game.seats)))
    while len(rolling) > 1:
        rolls = [game.secrets.dice.randint(1, 6) for _ in rolling]
        game.say("Rolls to start: {}.", ", ".join(f"{game.seats[s]} {r}" for s, r in zip(rolling, rolls, strict=True)))
        rolling = [seat for seat, roll in zip(rolling, rolls, strict=True) if roll == max(rolls)]
    game.first_seat = rolling[0] if rolling else 0
    check_ending(game)


def play_round(game: Game, player: Player) -> None:
    _begin_round(game)
    order = game.seats[game.first_seat :] + game.seats[: game.first_seat]
    _head(game, "Players move", is_phase=True)
    for character in order:
        if character.cell != NOWHERE:
            take_turn(game, character, player)
    _head(game, "SCPs move", is_phase=True)
    for foe in scp_phase.in_order(game):
        if game.is_awake(foe):
            scp_phase.take_turn(game, foe)
    _fight(game, order, player)
    _head(game, "End of the round", is_phase=True)
    game.rounds_ended += 1
    _announce_to_all(game, "round_end")
    check_ending(game)
    game.first_seat = game.seats.index(next(each for each in (*order[1:], order[0]) if each.cell != NOWHERE))


def _begin_round(game: Game) -> None:
    game.round += 1
    _head(game, f"Round {game.round}")
    if game.log is not None:
        game.log += board_text.draw(game, with_key=game.round == 1)
    for piece in (*game.loose, *game.foes, *(each for one in game.characters for each in (one, *one.gear))):
        piece.done.clear()
        if piece.granted:
            piece.granted = {effect: last for effect, last in piece.granted.items() if last >= game.round}
            piece.bearer.index_rules()
    _announce_to_all(game, "round_start")


def _announce_to_all(game: Game, name: str) -> None:
    for piece in (*scp_phase.in_order(game), *game.characters):
        announce(game, name, piece)
    announce(game, name)


def take_turn(game: Game, me: Piece, player: Player) -> None:
    announce(game, "start_of_move", me)
    notice(game, me, is_own_move=True)
    if game.events:
        settle(game)
    if me.cell == NOWHERE:
        return
    me.moves, me.slowed = lasting_effects.moves_of(game, me), 0
    for count, action in enumerate(player.turn(game, me)):
        if count == _MOST_ACTIONS:
            raise IllegalMoveError(f"{me} will not end the turn")
        player_actions.take(game, me, action)
        if me.cell == NOWHERE:
            return
    me.moves = 0
    announce(game, "end_of_move", me)
    for other in (*scp_phase.in_order(game), *game.characters):
        if (
            "approached" in other.triggers
            and NOWHERE not in (me.cell, other.cell)
            and game.is_within(me.cell, other.cell, 1)
        ):
            announce(game, "approached", other, me)


def _fight(game: Game, order: list[Piece], player: Player) -> None:
    ours = []
    for character in order:
        if (attacks := combat.attacks(game, character)) and (attack := player.declare(game, character, attacks)):
            if attack not in attacks:
                raise IllegalMoveError(f"{character} cannot declare that")
            ours.append((character, attack))
    theirs = [(foe, attack) for foe in scp_phase.in_order(game) if (attack := combat.declared_by(game, foe))]
    for piece in (*game.characters, *game.foes):
        piece.is_stunned = False
    _head(game, "Combat", is_phase=True)
    for piece, (source, choice, rule) in ours + theirs if game.log is not None else ():
        means = rule.name if rule else "a strike" if source is piece else source
        game.say("{} declares {}" + (" on {}." if choice else "."), piece, means, choice)
    for piece, attack in theirs + ours:
        combat.resolve(game, piece, attack)


def _head(game: Game, title: str, is_phase: bool = False) -> None:
    if game.log is None:
        return
    if game.log and game.log[-1].endswith(":") and not game.log[-1].startswith(" "):  # Nothing happened in that phase.
        game.log.pop()
    game.log += [f"{title}:"] if is_phase else ["", title] if game.log else [title]
