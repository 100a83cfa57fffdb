"""Carries out effects, in order."""

from cardwright_engines.backrooms import effects as fx
from cardwright_engines.backrooms import zones
from cardwright_engines.backrooms.costs import affordable, pay
from cardwright_engines.backrooms.lasting_effects import refresh
from cardwright_engines.backrooms.levels import next_level
from cardwright_engines.backrooms.player_effects import apply_to_players
from cardwright_engines.backrooms.state import AbilityContext, Card, Game, GameOver, Seat
from cardwright_engines.backrooms.targeted_effects import aim
from cardwright_engines.backrooms.targeting import amount_of, counted, fetchable, holds, repeats, scope_of
from cardwright_engines.backrooms.triggers import happens, is_first_use


def win(game: Game, seat: Seat, card: Card) -> None:
    is_goi = card.definition.type == "goi"
    ending = f"{card.definition.name} met its win condition" if is_goi else f"won by {card.definition.name}"
    raise GameOver(seat, ending)


def resolve(game: Game, effects: fx.Effects, scope: AbilityContext) -> None:
    for effect in effects:
        if scope.you.is_out:
            return
        if isinstance(effect, fx.CompoundEffect):
            times = _times(game, effect, scope)
            scope.did = bool(times)
            for _ in range(times):
                resolve(game, effect.then, scope)
            if isinstance(effect, fx.If):
                scope.matched = bool(times) or (scope.matched and bool(effect.condition.roll))
            continue
        scope.did = True
        if isinstance(effect, fx.TargetedEffect):
            aim(game, effect, scope)
        elif isinstance(effect, fx.PlayerEffect):
            apply_to_players(game, effect, scope)
        else:
            _act(game, effect, scope)
        refresh(game)


def _times(game: Game, effect: fx.CompoundEffect, scope: AbilityContext) -> int:
    match effect:
        case fx.If():
            return holds(game, scope.you, effect.condition, scope)
        case fx.May():
            return game.ask(scope.you, "may", (True, False), (effect, scope))
        case fx.Repeat():
            return repeats(game, effect, scope)
        case fx.Activate():
            offers = affordable(game, effect.costs, scope, chooses_x=not scope.card.definition.x)
            if (x := game.ask(scope.you, "pay", [None, *offers], (effect, scope))) is not None:
                scope.x = x
                game.say("{} pays the cost.", scope.you.name, indent=4)
                pay(game, effect.costs, scope)
            return x is not None
    return is_first_use(game, scope.card, effect, in_game=isinstance(effect, fx.OnceAGame))


def _act(game: Game, effect: fx.AnyEffect, scope: AbilityContext) -> None:
    you = scope.you
    match effect:
        case fx.Study():
            _study(game, you, amount_of(effect.amount, scope))
        case fx.Explore() | fx.Scavenge() if game.is_forbidden(you, type(effect).__name__.lower()):
            scope.did = False
        case fx.Roll():
            scope.roll, scope.matched = game.rng.randint(1, 6), False
            game.say("{} rolls a {}.", you.name, scope.roll, indent=4)
        case fx.Flip():
            scope.coin = game.rng.choice(("heads", "tails"))
            game.say("{} flips {}.", you.name, scope.coin, indent=4)
        case fx.PayFood():
            scope.did = (price := amount_of(effect.amount, scope)) <= you.food
            you.food -= price * scope.did
        case fx.Search():
            scope.did = _take(game, effect, you, "searches out")
            game.rng.shuffle(you.deck)
        case fx.Shuffle():
            game.rng.shuffle(you.deck)
        case fx.ForbidPlayer():
            game.round_bans.append((effect, you))
        case fx.Explore():
            _explore(game, you)
        case fx.Create():
            scope.it = zones.create(game, game.rules.definitions[effect.card], you, amount_of(effect.amount, scope))
        case fx.Scavenge():
            for _ in range(amount_of(effect.amount, scope)):
                scope.did = _take(game, effect, you, "Scavenges")
        case fx.PutIntoPlay():
            _put_into_play(game, effect, scope)
        case fx.NextLevel():
            next_level(game)
        case fx.ModifyCost():
            game.turn_prices.append((effect, you))
        case fx.Bound() if scope.card.zone is game.field:
            scope.card.bound_to = effect.card
            if effect.card != game.level.definition.id:
                zones.clip_out(game, scope.card)
        case fx.Win():
            win(game, you, scope.card)


def _take(game: Game, effect: fx.Scavenge | fx.Search, seat: Seat, verb: str) -> bool:
    if options := fetchable(effect, seat):
        card = game.ask(seat, "take", options)
        card.move_to(seat.hand)
        seat.seen.add(card.definition.id)
        game.say("{} {} {}.", seat.name, verb, card.definition.name, indent=4)
    return bool(options)


def _study(game: Game, seat: Seat, number: int) -> None:
    cards = seat.deck[max(0, len(seat.deck) - number) :]
    looked_at, under = len(cards), list[str]()
    while cards:
        card, on_top = game.ask(seat, "study", [(card, on_top) for card in cards for on_top in (True, False)])
        cards.remove(card)
        seat.deck.remove(card)
        seat.deck.insert(len(seat.deck) if on_top else 0, card)
        under += [] if on_top else [card.definition.name]
    kept = [card.definition.name for card in seat.deck[::-1][: looked_at - len(under)]]
    placed = (" then ".join(each) or "nothing" for each in (kept, under))
    game.say("{} Studies {}, leaves {} on top, and puts {} underneath.", seat.name, looked_at, *placed, indent=4)


def _put_into_play(game: Game, effect: fx.PutIntoPlay, scope: AbilityContext) -> None:
    you, options = scope.you, fetchable(effect, scope.you)
    scope.it = [game.ask(you, "take", options)] if options else []
    scope.did = bool(options)
    for card in scope.it:
        game.say("{} puts {} into play.", you.name, card.definition.name, indent=4)
        you.seen.add(card.definition.id)
        you.played.add(card.definition.id)
        zones.enter(game, card)
    if effect.zone == "deck":
        game.rng.shuffle(you.deck)


def _explore(game: Game, seat: Seat) -> None:
    face = game.rng.choice(game.rules.die)
    seat.explorations += 1
    game.say("{} Explores ({} so far), and rolls: {}.", seat.name, seat.explorations, face, indent=4)
    if face == "Blank":
        zones.draw(game, seat)
    elif face == "No-clip":
        if game.ask(seat, "no-clip", (True, False)):
            next_level(game)
    elif not game.is_in_encounter:
        game.is_in_encounter, level = True, game.level
        for ability in level.definition.triggers.get("encounter", ()):
            game.say("{}: {}", level, ability.text, indent=4)
            scope = scope_of(game, level, ability)
            scope.you, scope.x = seat, counted(game, seat, ability.x) if ability.x else 0
            resolve(game, ability.effects, scope)
        game.is_in_encounter = False
    happens(game, "explore", by=seat)
