"""A finished game: all that the PDF builder, the wiki and any engine need."""

from collections import Counter
from typing import Any

from msgspec import Struct, structs

from cardwright.core.errors import UsageError
from cardwright.core.languages import sort_key
from cardwright.core.rich_text import Run
from cardwright.core.translated_messages import OwnWords, Speaker
from cardwright.drawing.face import Asset, Face, Family, Pt
from cardwright.pack.boards import PackBoard
from cardwright.pack.cards import PackCard, PackPrinting
from cardwright.pack.decks import PackDeck, PackDeckLimits
from cardwright.pack.definition import Meta, PackBack, PackIcon, PackKeyword, PackSet, PackType, PhraseSlot
from cardwright.pack.pieces import PackDie, PackMarker, PackTile, PackToken, Side
from cardwright.pack.rulebook import PackBlock, PictureBlock
from cardwright.pack.scenarios import PackScenario

USUAL_SAFE_ZONE = 9.0


class Contents(Struct, frozen=True):
    """pack.json, a whole game for engines and builders.

    Skip the fields that you do not know, and report the ops that you do not know.
    """

    meta: Meta
    sets: tuple[PackSet, ...]
    """The game's sets."""
    types: tuple[PackType, ...]
    """The kinds of card."""
    vocabularies: dict[str, dict[str, dict[str, Any]]]
    """For each vocabulary, each value's name and whatever else the game says of it."""
    keywords: tuple[PackKeyword, ...]
    """The game's keywords."""
    icons: tuple[PackIcon, ...]
    """The symbols that text can show."""
    backs: tuple[PackBack, ...]
    """The distinct card backs."""
    cards: tuple[PackCard, ...]
    """Every card."""
    ops: dict[str, str] = {}
    """What each op does. schema/<game>.effects.schema.json has their exact shapes."""
    deck_limits: PackDeckLimits | None = None
    """What makes a deck legal; null in a game without decks. Banned cards are in `meta`."""
    decks: tuple[PackDeck, ...] = ()
    """The game's decks."""
    scenarios: tuple[PackScenario, ...] = ()
    """The game's scenarios."""
    boards: tuple[PackBoard, ...] = ()
    """The game's boards."""
    rulebook: tuple[PackBlock, ...] = ()
    """The rulebook's blocks, in order, with every expression filled in. Skip a block whose type you do not know."""
    markers: tuple[PackMarker, ...] = ()
    """The round markers that stand for cards on the table, one entry for each such card."""
    tiles: tuple[PackTile, ...] = ()
    """The printed tiles of the boards, at true size and not turned."""
    tokens: tuple[PackToken, ...] = ()
    """The tokens and tracks that keep count, and the cards that sum up the rules."""
    dice: tuple[PackDie, ...] = ()
    """The game's own dice."""
    data: dict[str, Any] = {}
    """The game's own tables and constants, from `data` in its game.yaml."""
    phrasebook: dict[str, PhraseSlot] = {}
    """The house wording. A whole sentence is a phrase of the slot `sentence`."""
    printing: dict[str, Any] = {}
    """What a printed copy needs besides its faces: the game's printing.yaml, as printing.schema.json describes it."""
    words: OwnWords = OwnWords()
    """The project's own versions of the words that Cardwright adds, such as `Parts list`."""

    def sides(self) -> dict[str, Side]:
        """Each side of a piece that is not a card, and each picture of the rulebook, by the name of its face."""
        flat: list[PackMarker | PackTile | PackToken] = [*self.markers, *self.tiles, *self.tokens]
        sides = [side for piece in flat for side in (piece.front, piece.back) if side]
        sides += (block.picture for block in self.rulebook if isinstance(block, PictureBlock))
        return {side.face: side for side in (*sides, *(face for die in self.dice for face in die.faces))}


class Pack(Struct, frozen=True):
    contents: Contents
    faces: dict[str, Face]
    """By a printing's `cardwright.face`."""
    backs: dict[str, Face]
    assets: dict[str, Asset]
    families: dict[str, Family]
    """`body` first."""
    icons: dict[str, str]
    """Each icon's asset key."""
    markup: dict[str, tuple[Run, ...]]
    """What each piece of text in the contents was parsed into."""
    pieces: dict[str, Face] = {}
    """The sides of markers, tiles and dice, by their `face`."""
    safe_zone: Pt = USUAL_SAFE_ZONE
    """How far inside the trim a card's text should stay."""

    @property
    def meta(self) -> Meta:
        return self.contents.meta

    @property
    def speaker(self) -> Speaker:
        return Speaker(self.meta.language, self.contents.words)

    def narrowed(self, game: str | None, set_id: str | None) -> "Pack":
        """The pack with only one of its sets listed. Raises UsageError if it does not hold that game and set."""
        sets = tuple(each for each in self.contents.sets if set_id in (None, each.id))
        if game not in (None, self.meta.game) or (set_id is not None and not sets):
            held = ", ".join(each.id for each in self.contents.sets)
            raise UsageError(f"this pack holds only the game {self.meta.game}, with the sets: {held}")
        meta = structs.replace(self.meta, only_set=set_id or self.meta.only_set)
        return structs.replace(self, contents=structs.replace(self.contents, meta=meta, sets=sets))

    def deck_slots(self, deck: PackDeck) -> dict[str, Counter[str]]:
        """The copies of each card in each of a deck's slots."""
        limits = self.contents.deck_limits
        return {name: deck.cards_in(name) for name in limits.slots} if limits else {}

    def deck_counts(self, deck: PackDeck) -> Counter[str]:
        """The copies of each card, over all of a deck's slots."""
        return sum(self.deck_slots(deck).values(), Counter[str]())

    def barred_from_decks(self) -> set[str]:
        """The cards that a deck limit allows no copy of."""
        limits = self.contents.deck_limits.limits if self.contents.deck_limits else ()
        return {card for limit in limits if not limit.most for card in limit.ids or ()}

    def all_printings(self) -> list[tuple[PackCard, PackPrinting]]:
        return [pair for card_set in self.contents.sets for pair in self.printings(card_set.id)]

    def printings(self, set_id: str) -> list[tuple[PackCard, PackPrinting]]:
        """A set's cards, each with its printing there, by type and then by number or name."""
        order = {card_type.id: index for index, card_type in enumerate(self.contents.types)}
        pairs = [(card, each) for card in self.contents.cards for each in card.printings if each.set == set_id]

        def position(pair: tuple[PackCard, PackPrinting]) -> tuple[int, str, tuple[str, str]]:
            card, printing = pair
            return (
                order[card.type],
                (printing.number or "~" * 40).rjust(40, "0"),
                sort_key(card.name, self.meta.language),
            )

        return sorted(pairs, key=position)
