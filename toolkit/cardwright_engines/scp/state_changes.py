"""The smallest changes to the table. Each tells of itself and leaves an event, and none asks whether it is legal."""

from cardwright_engines.scp.board import Door
from cardwright_engines.scp.cards import BACKS, Card
from cardwright_engines.scp.lasting_effects import harm_to, in_force
from cardwright_engines.scp.state import NOWHERE, Event, Game, Piece


def bring_in(game: Game, card: Card, cell: int, is_up: bool = True) -> Piece:
    """Takes an unused card and puts its marker on the board."""
    game.secrets.unused.remove(card)
    game.secrets.placed.add(card.id)
    piece = Piece(card if is_up else BACKS[card.type], cell, home=game.board.region[cell])
    _pile_of(game, piece).append(piece)
    if is_up:
        _lay_out(game, piece)
    else:
        game.secrets.faces[piece] = card
    return piece


def _pile_of(game: Game, piece: Piece) -> list[Piece]:
    return {"character": game.characters, "scp": game.foes}.get(piece.card.type, game.loose)


def _lay_out(game: Game, piece: Piece) -> None:
    card = piece.card
    piece.health, piece.ammo = card.health or 0, card.ammo or 0
    game.seen.add(card.id)
    if card.type != "equipment":
        game.played.add(card.id)
        piece.index_rules()


def turn_up(game: Game, piece: Piece, wakes_in: int = 0) -> None:
    piece.card, piece.wakes_in = game.secrets.faces.pop(piece), wakes_in
    piece.home = game.board.region[piece.cell]
    _lay_out(game, piece)
    game.say("The marker at {} is turned up: {}.", game.board.label(piece.cell), piece)
    game.emit(Event("revealed", card=piece.card.id, cell=piece.cell))


def turn_down(game: Game, piece: Piece) -> None:
    game.say("{} is {}.", piece, "contained" if piece.cell in game.board.chambers else "turned face down")
    game.emit(Event("concealed", card=piece.card.id, cell=piece.cell))
    if piece.carrier:
        drop(game, piece.carrier, piece)
    game.secrets.faces[piece], piece.card = piece.card, BACKS[piece.card.type]
    piece.tokens = piece.slowed = piece.health = 0
    piece.heading, piece.watchers, piece.granted, piece.is_stunned = None, [], {}, False
    piece.index_rules()


def remove(game: Game, piece: Piece, is_destroyed: bool = False) -> None:
    """Its card is unused again, unless it is destroyed or a character's."""
    if piece.carrier:
        drop(game, piece.carrier, piece)
    for equipment in list(piece.gear):
        drop(game, piece, equipment)
    card = game.secrets.faces.pop(piece, piece.card)
    _pile_of(game, piece).remove(piece)
    (game.secrets.destroyed if is_destroyed or card.type == "character" else game.secrets.unused).append(card)
    game.emit(Event("removed", card=card.id, cell=piece.cell))
    piece.cell = NOWHERE


def take(game: Game, character: Piece, equipment: Piece) -> None:
    game.loose.remove(equipment)
    equipment.cell, equipment.carrier = NOWHERE, character
    character.gear.append(equipment)
    character.index_rules()
    card = equipment.card
    if card.damage is None and not card.options:  # Carrying it is all the use that it has.
        game.played.add(card.id)


def drop(game: Game, character: Piece, equipment: Piece) -> None:
    character.gear.remove(equipment)
    equipment.cell, equipment.carrier = character.cell, None
    game.loose.append(equipment)
    character.index_rules()


def move(game: Game, piece: Piece, to: int) -> None:
    origin, piece.cell = piece.cell, to
    for name in ("entered", "stepped"):
        if name in game.scenario.rules:
            game.emit(Event(name, card=piece.card.id, cell=to, origin=origin))


def set_door(game: Game, door: Door, state: str) -> None:
    was_shut, was_locked = bool(game.shut & door.bit), bool(game.locked & door.bit)
    is_shut, is_locked = state != "open", state == "locked" and door.lockable
    game.shut = game.shut | door.bit if is_shut else game.shut & ~door.bit
    game.locked = game.locked | door.bit if is_locked else game.locked & ~door.bit
    if is_locked != was_locked:
        game.emit(Event("locked" if is_locked else "unlocked", door=door))
    if is_shut != was_shut:
        game.emit(Event("closed" if is_shut else "opened", door=door))


def hit(game: Game, source: Piece, victim: Piece, amount: int, damage_type: str) -> None:
    attacker = source.bearer
    harm = harm_to(game, victim, amount, damage_type)
    if any(each.kind == source.card.kind for each in in_force(game, victim, "immune_to_kind")):
        harm = 0
    if harm and _is_prevented(game, victim):
        harm = 0
    _take_health(game, victim, harm)
    if game.log is not None:
        absorbed = "" if harm == amount else f", and takes {harm or 'none'}"
        left = f": {victim.health} health left" if harm and victim.card.health else ""
        game.say("{} is hit by {} for {} {} damage{}{}.", victim, source, amount, damage_type, absorbed, left)
    if attacker is not victim and "hits" in attacker.triggers:
        game.emit(Event("hits", source, victim))
    if victim.card.health is not None and victim.health == 0:
        _die(game, victim, attacker)
        return
    if "hit" in victim.triggers:
        game.emit(Event("hit", victim, None if attacker is victim else attacker, amount, harm, damage_type))
    if "attacked" in victim.triggers and attacker is not victim:
        game.emit(Event("attacked", victim, attacker))


def lose_health(game: Game, victim: Piece, amount: int, by: Piece) -> None:
    if victim.card.health is not None:
        _take_health(game, victim, amount)
        game.say("{} loses health, and has {}.", victim, victim.health)
        if victim.health == 0:
            _die(game, victim, by)


def _is_prevented(game: Game, victim: Piece) -> bool:
    for each in in_force(game, victim, "prevent_first_damage"):
        record = victim.done if each.period == "round" else victim.used_up
        if each.op not in record:
            record.add(each.op)
            return True
    return False


def _take_health(game: Game, victim: Piece, amount: int) -> None:
    if victim.card.health is None:
        return
    victim.health = max(victim.health - amount, 0)
    if not victim.health and "survive" not in victim.used_up and (saves := in_force(game, victim, "survive")):
        victim.used_up.add("survive")
        victim.health = min(saves[0].amount, victim.card.health)


def _die(game: Game, victim: Piece, killer: Piece) -> None:
    game.say("{} {}.", victim, "dies" if victim.card.type == "character" else "is killed")
    if "dies" in victim.triggers:
        # Its marker and equipment are about to go, so a stand-in that is on no list carries out its last rules.
        last = Piece(victim.card, victim.cell, triggers={"dies": []})
        last.triggers["dies"] = [(last, rule) for _, rule in victim.triggers["dies"]]
        game.emit(Event("dies", last))
    if "kills" in killer.triggers and killer is not victim:
        game.emit(Event("kills", killer, victim))
    remove(game, victim)


def healing(game: Game, piece: Piece, amount: int, below_maximum: int = 0) -> int:
    """How much of that amount it would get back."""
    if piece.card.health is None or in_force(game, piece, "cannot_heal"):
        return 0
    return max(min(amount, piece.card.health - below_maximum - piece.health), 0)


def heal(game: Game, piece: Piece, amount: int, below_maximum: int = 0) -> None:
    if gain := healing(game, piece, amount, below_maximum):
        piece.health += gain
        game.say("{} gets back {} health, and has {}.", piece, gain, piece.health)
