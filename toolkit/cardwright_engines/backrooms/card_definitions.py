"""What is printed on a card, sorted by when it matters, and the numbers that a whole game is played by."""

from msgspec import Struct

from cardwright_engines.backrooms.effects import Condition, Cost, Countable, Effects, Kinds, Target


class Ability(Struct, frozen=True, eq=False):
    text: str
    effects: Effects
    x: Countable | None = None
    """What X counts, where the card's text says so."""
    costs: tuple[Cost, ...] = ()
    once_a_turn: bool = False
    who: Target | None = None
    """Which cards the event that it waits for must happen to."""
    kind: Kinds = ()
    """What kind of card must be played, if that is the event."""
    once_a_game: bool = False


class CardDefinition(Struct, eq=False):
    """All that the copies of a card share. Nothing changes it once the card is read."""

    id: str
    name: str
    type: str
    kinds: frozenset[str]
    cost: int | str = 0
    atk: int = 0
    hp: int = 0
    cc: int = 0
    level: int | None = None
    shield: int = 0
    is_pacifist: bool = False
    is_bound: bool = False
    home: str | None = None
    """The Level that it names. Without one, a Bound card is tied to the Level where it was played."""
    x: Countable | None = None
    starting_hand: int | None = None
    extra_costs: tuple[Cost, ...] = ()
    statics: list[Ability] = []
    wins: list[Condition] = []
    uses: list[Ability] = []
    triggers: dict[str, list[Ability]] = {}
    """By event. A Phenomenon's text is under `arrival`, and a Level's Encounter under `encounter`."""
    faults: list[str] = []
    """The text and keywords that were left out, because this engine cannot play them."""

    def is_a(self, kinds: Kinds) -> bool:
        return not kinds or not self.kinds.isdisjoint(kinds)


class RuleNumbers(Struct, frozen=True):
    """From the pack's `data`. The defaults serve packs made before a number was put there."""

    starting_hand: int = 5
    stash_limit: int = 10
    catch_up_cards: int = 0
    catch_up_food: int = 0
    """What each player but the first gets in addition, in their first turn. Food is for each player before them."""
    food_limit: int = 99
    turn_limit: int = 100
    created_limit: int = 30


class Deck(Struct, frozen=True):
    id: str
    name: str
    goi: CardDefinition
    levels: tuple[CardDefinition, ...]
    cards: tuple[CardDefinition, ...]


class Rules(Struct, frozen=True):
    definitions: dict[str, CardDefinition]
    numbers: RuleNumbers
    die: tuple[str, ...]
    first_levels: tuple[CardDefinition, ...]
