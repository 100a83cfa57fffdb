"""Moves cards between zones, and in and out of play."""

from collections.abc import Sequence

from cardwright.engines import series
from cardwright_engines.backrooms.card_definitions import CardDefinition
from cardwright_engines.backrooms.lasting_effects import expire, refresh
from cardwright_engines.backrooms.state import Card, Game, GameOver, Seat
from cardwright_engines.backrooms.targeting import with_room
from cardwright_engines.backrooms.triggers import happens, happens_to_itself

OUT_OF_CARDS = "the last opponent ran out of cards"
_LAST_ROUND_OF_RETURNS = 100
"""After it, a card that would go back into a deck goes to the Trash, so that decks run out and every game ends."""


def draw(game: Game, seat: Seat, number: int = 1) -> None:
    for _ in range(number):
        if not seat.deck:
            _lose(game, seat)
            return
        card = seat.deck[-1]
        card.move_to(seat.hand)
        seat.seen.add(card.definition.id)
        game.say("{} draws {}.", seat.name, card.definition.name, indent=4)
        if game.round:
            happens(game, "draw", by=seat)


def _lose(game: Game, seat: Seat) -> None:
    if seat.is_out:
        return
    game.say("{} must draw from an empty deck, and loses.", seat.name)
    seat.is_out = True
    for card in (*seat.hand, *seat.trash, *seat.stash, *game.field, *game.face_down):
        if card.owner is seat:
            card.move_to(game.gone)
            card.holder, card.held = None, []
    expire(game, "your_next_turn", seat)
    if len(left := game.in_order()) == 1:
        raise GameOver(left[0], OUT_OF_CARDS)


def attach(card: Card, holder: Card | None) -> None:
    if card.holder:
        card.holder.held.remove(card)
    card.holder = holder
    if holder:
        holder.held.append(card)


def enter(game: Game, card: Card, x: int = 0, *, is_played: bool = False) -> None:
    """Puts a card into play, or face down if it is Bound to another Level."""
    definition, here = card.definition, game.level.definition.id
    card.x, card.was_played = x, is_played
    card.bound_to = (definition.home or here) if definition.is_bound else None
    card.renew(game.serial())
    if card.bound_to not in (None, here):
        card.move_to(game.face_down)
        card.waits_for = card.bound_to
        game.say("{} enters face down, to wait for its Level.", card, indent=4)
        return
    if definition.type == "object" and (holders := with_room(game, card.owner)):
        attach(card, game.ask(card.owner, "holder", holders, card))
        game.say("{} takes {}.", card.holder, definition.name, indent=4)
    card.move_to(game.field)
    refresh(game)
    happens_to_itself(game, "arrival", card)
    happens(game, "any_arrival", to=card)


def create(game: Game, definition: CardDefinition, seat: Seat, copies: int) -> list[Card]:
    owner = game.nobody if "neutral-entity" in definition.kinds else seat
    present = sum(card.is_created and card.owner is owner for card in game.field + game.face_down)
    cards = []
    for _ in range(min(copies, game.rules.numbers.created_limit - present)):
        cards.append(card := Card(definition, owner, game.table, is_created=True))
        game.created.append(card)
        game.say("{} is Created.", card, indent=4)
        enter(game, card)
    return cards


def leave(game: Game, card: Card, zone: list[Card]) -> None:
    """Sends a card to a Trash, to a hand or out of the game. Its Objects stay behind."""
    if card.zone is game.field:
        happens_to_itself(game, "departure", card)
    attach(card, None)
    for held in card.held[:]:
        attach(held, None)
    card.owner = card.first_owner
    card.move_to(game.gone if card.is_created or card.owner.is_out else zone)
    card.disabled_until = 0


def return_to_deck(game: Game, card: Card, place: str) -> None:
    seat = card.first_owner
    game.say("{} {}.", card, "leaves the game" if card.is_created else "goes back into its deck", indent=4)
    leave(game, card, seat.deck if game.round <= _LAST_ROUND_OF_RETURNS else seat.trash)
    if card.zone is seat.deck and place == "bottom":
        seat.deck.insert(0, seat.deck.pop())
    elif card.zone is seat.deck and place == "shuffled":
        game.rng.shuffle(seat.deck)


def change_control(game: Game, card: Card, seat: Seat) -> None:
    """It comes alone, and without its Action."""
    game.say("{} takes control of {}.", seat.name, card, indent=4)
    for each in (card, *card.held):
        attach(each, None)
    card.owner, card.has_action, card.disabled_until = seat, False, 0


def trash(game: Game, cards: Sequence[Card], by: Seat | None = None) -> None:
    """The cards go at the same moment, so each sees the others go."""
    for card in cards:
        game.say("{} is trashed.", card, indent=4)
        happens(game, "trashed", to=card)
        if finisher := by or card.finisher:
            finisher.trashed.append(card)
            if card.was_played:
                finisher.trophies.append(card)
    for card in sorted(cards, key=lambda card: card.definition.type != "object"):
        leave(game, card, card.first_owner.trash)


def trash_from_hand(game: Game, seat: Seat, number: int, *, at_random: bool = False) -> None:
    for _ in range(min(number, len(seat.hand))):
        card = game.rng.choice(seat.hand) if at_random else game.ask(seat, "give up", seat.hand)
        card.move_to(seat.trash)
        game.say("{} trashes {} from their hand.", seat.name, card.definition.name, indent=4)


def is_shielded(game: Game, card: Card) -> bool:
    """Spends a use of its Shield, if it has one."""
    for giver, uses in card.shields:
        if card.spent.get(giver, 0) < uses:
            card.spent[giver] = card.spent.get(giver, 0) + 1
            game.say("{} is saved by its Shield.", card, indent=4)
            return True
    return False


def damage_to(card: Card, amount: int) -> int:
    return 0 if "be_damaged" in card.bans else max(0, amount - card.armor)


def hurt(game: Game, card: Card, amount: int, by: Seat | None) -> None:
    amount = damage_to(card, amount)
    if amount > 0 and not is_shielded(game, card):
        if card.damage < card.hp <= card.damage + amount:
            card.finisher = by
        card.damage += amount
        game.say("{} takes {} damage, and has {} HP left.", card, amount, max(0, card.hp - card.damage), indent=4)
        happens(game, "damaged", to=card)


def holdings(card: Card) -> str:
    """For the log."""
    return f", with {series([each.definition.name for each in card.held], 'and')}" if card.held else ""


def clip_out(game: Game, card: Card) -> None:
    if card.zone is not game.field:  # It went with its holder.
        return
    game.say("{} Clips Out{}.", card, holdings(card), indent=4)
    for each in (card, *card.held):
        happens_to_itself(game, "departure", each)
        each.move_to(game.face_down)
        each.renew(game.serial())
        each.waits_for = each.bound_to or game.level.definition.id
    attach(card, None)


def clip_in(game: Game, card: Card) -> None:
    if card.zone is not game.face_down:
        return
    game.say("{} Clips In.", card, indent=4)
    attach(card, None)
    arriving = [card, *(held for held in card.held if held.bound_to in (None, game.level.definition.id))]
    for held in card.held[:]:
        if card.definition.type == "outpost" or held not in arriving:
            attach(held, None)
    for each in arriving:
        each.move_to(game.field)
    refresh(game)
    for each in arriving:
        happens_to_itself(game, "arrival", each)
        happens(game, "any_arrival", to=each)
