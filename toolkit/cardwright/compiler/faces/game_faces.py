"""Step two of a check: composes a game's cards, backs and other pieces."""

from collections.abc import Callable, Iterator

from msgspec import Struct, field

from cardwright.compiler.faces.composer import open_composer
from cardwright.compiler.faces.face_cache import FaceCache
from cardwright.compiler.faces.piece_definitions import read_piece_definitions
from cardwright.compiler.faces.pieces import Drawn, Pieces, compose_pieces
from cardwright.compiler.faces.text_errors import missing_glyphs
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.card import Printing
from cardwright.compiler.sources.unread_files import unread_in
from cardwright.core.diagnostic import Diagnostic
from cardwright.drawing.face import Asset, Face, Family
from cardwright.drawing.typeset.words import StyledText, Typeface

Wanted = Callable[[Printing], bool]


class GameFaces(Struct, frozen=True):
    cards: dict[str, Face] = {}
    """By the name of the printing's face."""
    backs: dict[str, Face] = {}
    """By card type."""
    pieces: Pieces = field(default_factory=Pieces)
    assets: dict[str, Asset] = {}
    families: dict[str, Family] = {}
    icons: dict[str, Asset] = {}
    diagnostics: tuple[Diagnostic, ...] = ()
    """What could not be drawn, or does not fit."""
    cache: FaceCache = field(default_factory=FaceCache)
    """What the next run can use again. Empty unless this one was given a cache."""


def compose(loaded: LoadedGame, cache: FaceCache | None = None, is_wanted: Wanted = lambda _: True) -> GameFaces:
    faces = _compose(loaded, cache, is_wanted, cards_only=False)
    if cache and cache.faces and any(unread_in(loaded.files, loaded.game.folder)):
        # A cached face reads no frame, so only composing it again can tell whether these files are needed.
        return _compose(loaded, FaceCache(), is_wanted, cards_only=False)
    return faces


def compose_cards(loaded: LoadedGame, cache: FaceCache, is_wanted: Wanted) -> GameFaces:
    """Without the backs and other pieces, for a preview."""
    return _compose(loaded, cache, is_wanted, cards_only=True)


def _compose(loaded: LoadedGame, cache: FaceCache | None, is_wanted: Wanted, cards_only: bool) -> GameFaces:
    found: list[Diagnostic] = []
    definitions = None if cards_only else read_piece_definitions(loaded.files, loaded.game, found)
    if not (composer := open_composer(loaded.files, loaded.game, loaded.reminders, found, cache)):
        return GameFaces(diagnostics=tuple(found))
    types = () if cards_only else loaded.game.types.values()
    backs = {card_type.id: back for card_type in types if (back := composer.back(card_type))}
    cards, first_printings = dict[str, Face](), dict[str, Drawn]()
    for parsed, index, card_set in _printings(loaded, is_wanted):
        if face := composer.front(parsed, index, card_set):
            cards[parsed.card.printings[index].face] = face
            first_printings.setdefault(parsed.card.id, (parsed, index, card_set))
    pieces = Pieces()
    if definitions:
        drawn, every_card = first_printings.values(), _printings(loaded, lambda _: True)
        pieces = compose_pieces(definitions, composer, drawn, every_card, loaded.boards_and_scenarios, found)
    if not cards_only:
        found += _missing_from_the_book(loaded, composer.library.typeface("body"))
    library = composer.library
    next_cache = FaceCache(composer.cacheable, library.cacheable)
    return GameFaces(cards, backs, pieces, library.assets, library.families, composer.icons, tuple(found), next_cache)


def _missing_from_the_book(loaded: LoadedGame, typeface: Typeface) -> Iterator[Diagnostic]:
    """The rulebook and the scenarios are on no face, but the PDF sets them in the same fonts."""
    for passage in (*loaded.rulebook.passages, *loaded.boards_and_scenarios.passages):
        words = (word for run in passage.text.runs if run.kind != "icon" for word in run.text.split())
        unusual = " ".join(word for word in words if not word.isascii())
        if unusual and (missing := typeface.prose((StyledText(unusual),)).missing):
            at = max(0, passage.text.markup.find(missing[0]))
            yield missing_glyphs(missing, [], passage.span(at, at + 1))


def _printings(loaded: LoadedGame, is_wanted: Wanted) -> Iterator[Drawn]:
    for parsed in loaded.parsed_cards.values():
        for index, printing in enumerate(parsed.card.printings):
            if parsed.card.id not in loaded.collection.invalid and is_wanted(printing):
                yield parsed, index, loaded.collection.sets[printing.set]
