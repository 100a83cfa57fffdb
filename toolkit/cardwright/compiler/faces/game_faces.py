"""Step two of a check: composes a game's cards, backs and other pieces."""

from collections.abc import Callable, Iterator

from msgspec import Struct, field

from cardwright.compiler.faces.book_figures import BookFigures, compose_figures
from cardwright.compiler.faces.card_shares import sides_in_shares
from cardwright.compiler.faces.composer import FaceComposer, open_composer
from cardwright.compiler.faces.face_cache import FaceCache
from cardwright.compiler.faces.frame_mistakes import blame_frames
from cardwright.compiler.faces.frame_words import FrameWords
from cardwright.compiler.faces.other_sides import paired_cards, unequal_sides
from cardwright.compiler.faces.piece_definitions import read_piece_definitions
from cardwright.compiler.faces.pieces import Drawn, Pieces, compose_pieces
from cardwright.compiler.faces.text_errors import missing_glyphs
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.mapper import IN_TURN, Mapper
from cardwright.compiler.model.card import Printing
from cardwright.compiler.model.message import Message
from cardwright.compiler.sources.unread_files import unread_in
from cardwright.core.diagnostic import Diagnostic, has_errors
from cardwright.core.translated_messages import Speaker
from cardwright.drawing.face import Asset, Face, Family
from cardwright.drawing.typeset.words import StyledText, Typeface

Wanted = Callable[[Printing], bool]
_FACES_WORTH_SHARING = 24


class GameFaces(Struct, frozen=True):
    cards: dict[str, Face] = {}
    """By the name of the printing's face."""
    backs: dict[str, Face] = {}
    """By card type."""
    pieces: Pieces = field(default_factory=Pieces)
    figures: BookFigures = field(default_factory=BookFigures)
    assets: dict[str, Asset] = {}
    families: dict[str, Family] = {}
    icons: dict[str, Asset] = {}
    diagnostics: tuple[Diagnostic, ...] = ()
    """What could not be drawn, or does not fit."""
    cache: FaceCache = field(default_factory=FaceCache)
    """What the next run can use again. Empty unless this one was given a cache."""
    other_sides: dict[str, Face] = {}
    """The backs of cards that have their own, by the name of the front."""
    messages: tuple[Message, ...] = ()
    """The words that frames and pieces add."""


def compose(
    loaded: LoadedGame, cache: FaceCache | None = None, is_wanted: Wanted = lambda _: True, mapper: Mapper = IN_TURN
) -> GameFaces:
    new = sum(1 for _ in _printings(loaded, is_wanted)) - len(cache.faces if cache else ())
    mapper = mapper if new >= _FACES_WORTH_SHARING else IN_TURN
    faces = _compose(loaded, cache, is_wanted, mapper)
    if mapper.cores > 1 and has_errors(faces.diagnostics):
        # Whether a card or its frame is to blame can only be told from all the cards together.
        faces = _compose(loaded, cache, is_wanted)
    if cache and cache.faces and any(unread_in(loaded.files, loaded.game.folder)):
        # A cached face reads no frame, so only composing it again can tell whether these files are needed.
        return _compose(loaded, FaceCache(), is_wanted)
    return faces


def compose_cards(loaded: LoadedGame, cache: FaceCache, is_wanted: Wanted) -> GameFaces:
    """Without the backs and other pieces, for a preview."""
    return _compose(loaded, cache, is_wanted, cards_only=True)


def _compose(
    loaded: LoadedGame,
    cache: FaceCache | None,
    is_wanted: Wanted,
    mapper: Mapper = IN_TURN,
    *,
    cards_only: bool = False,
) -> GameFaces:
    found: list[Diagnostic] = []
    composer = open_composer(loaded, found, cache)
    words = composer.words if composer else FrameWords({}, Speaker())
    definitions = None if cards_only else read_piece_definitions(loaded.files, loaded.game, words, found)
    if not composer:
        return GameFaces(diagnostics=tuple(found))
    types = () if cards_only else loaded.game.types.values()
    backs = {card_type.id: back for card_type in types if (back := composer.back(card_type))}
    cards, first_printings = dict[str, Face](), dict[str, Drawn]()
    other_sides: dict[str, Face] = {}
    printings = list(_printings(loaded, is_wanted))
    every = sides_in_shares(composer, printings, loaded.files, found, mapper)
    for (parsed, index, card_set), sides in zip(printings, every, strict=True):
        if sides:
            cards[name := parsed.card.printings[index].face] = sides[0]
            if len(sides) > 1:
                other_sides[name] = sides[1]
            first_printings.setdefault(parsed.card.id, (parsed, index, card_set))
    other_sides |= _faces_as_backs(loaded, composer, cards)
    found += unequal_sides(loaded)
    pieces, figures = Pieces(), BookFigures()
    if definitions:
        drawn, every_card = first_printings.values(), _printings(loaded, lambda _: True)
        pieces = compose_pieces(
            definitions, composer, drawn, every_card, loaded.boards_and_scenarios, loaded.rulebook, found
        )
    if not cards_only:
        figures = compose_figures(loaded, composer, cards, found)
        found += _missing_from_the_book(loaded, composer.library.typeface("body"))
    library = composer.library
    earlier = {each.key: each for each in cache.messages} if cache and composer.has_used_cache else {}
    messages = earlier | words.messages
    next_cache = FaceCache(composer.cacheable, library.cacheable, list(messages.values()))
    icons, reported = composer.icons.of_game, tuple(blame_frames(found, composer.typesetter.overflows, composer.uses))
    return GameFaces(
        cards,
        backs,
        pieces,
        figures,
        library.assets,
        library.families,
        icons,
        reported,
        next_cache,
        other_sides,
        tuple(messages.values()),
    )


def _faces_as_backs(loaded: LoadedGame, composer: FaceComposer, cards: dict[str, Face]) -> Iterator[tuple[str, Face]]:
    for printing, _, other in paired_cards(loaded):
        if printing.face in cards and other.id not in loaded.collection.invalid:
            index = next((at for at, each in enumerate(other.printings) if each.set == printing.set), 0)
            own = other.printings[index]
            # A narrowed run may not have composed it.
            drawn = (loaded.parsed_cards[other.id], index, loaded.collection.sets[own.set])
            faces = [cards[own.face]] if own.face in cards else composer.sides(*drawn)
            yield from ((printing.face, face) for face in faces[:1])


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
