"""Fills a frame's slots with the art and words of one card or other piece."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from time import thread_time
from typing import Any

from msgspec import Struct, structs

from cardwright.compiler.faces import text_errors
from cardwright.compiler.faces.asset_library import AssetLibrary
from cardwright.compiler.faces.face_cache import CachedFace, FaceCache, key_of
from cardwright.compiler.faces.fonts import load_families
from cardwright.compiler.faces.frames import FrameLayout, Frames
from cardwright.compiler.faces.paragraphs import FILTERS, FrameValues, ParagraphWriter
from cardwright.compiler.faces.shortening import plain, shortened_to_fit
from cardwright.compiler.faces.slots import PictureSlot, TextSlot
from cardwright.compiler.model.card import Card, CardSet, Printing
from cardwright.compiler.model.game import CardType, Game
from cardwright.compiler.model.source import Document, KeyPath, Scalar
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.values import with_typed_sign
from cardwright.compiler.text.card_text import CardText, ParsedCard
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic, Span, located, warning
from cardwright.core.errors import ContentError
from cardwright.core.messages import suggest
from cardwright.core.rich_text import RichText
from cardwright.drawing.face import Asset, Box, Face, GlyphRun, Layer, Mark, Size
from cardwright.drawing.typeset.fitting import FittedText, typeset

_CENTRE = (0.5, 0.5)


class FaceContent(Struct):
    """What one face shows."""

    title: str
    values: dict[str, Any]
    document: Document | None = None
    passages: tuple[CardText, ...] = ()
    art: Asset | None = None
    focus: tuple[float, float] = _CENTRE
    shown: set[int] = set()
    named: set[str] = set()
    """The texts that its slots show, and the fields that they read."""
    peers: "Peers | None" = None
    is_shortened: bool = False


class Peers(Struct):
    """The values of faces that must be told apart, such as a game's markers."""

    values: list[dict[str, Any]]
    texts: dict[str, set[str]] = {}
    """What they show for a slot's expression."""


def open_composer(
    files: ProjectFiles,
    game: Game,
    reminders: dict[str, RichText],
    found: list[Diagnostic],
    cache: FaceCache | None = None,
) -> "FaceComposer | None":
    """None after reporting that the game's fonts cannot be loaded."""
    assets: dict[str, Asset] = {}
    families = load_families(files, game, assets, found)
    if not families:
        return None
    return FaceComposer(files, game, AssetLibrary(files, families, assets, found, cache), reminders, found, cache)


class FaceComposer:
    def __init__(
        self,
        files: ProjectFiles,
        game: Game,
        library: AssetLibrary,
        reminders: dict[str, RichText],
        found: list[Diagnostic],
        cache: FaceCache | None,
    ) -> None:
        self._files, self._game, self.library, self._found, self._cache = files, game, library, found, cache
        own_files = files.digest(game.folder) if cache else b""
        self.cacheable: dict[bytes, CachedFace] = {}
        """The faces that raised no finding. The others are composed and reported on every run."""
        self.values = FrameValues(game, reminders)
        self.frames = Frames(files, game, library, found)
        self.frames.sandbox.filters.update(FILTERS)
        self._typeset = lru_cache(maxsize=4_000)(typeset)
        icons = {name: self._picture(icon.file, "icons", name) for name, icon in game.icons.items()}
        self.icons = {name: asset for name, asset in icons.items() if asset}
        self._placeholders: dict[str, Asset] = {}
        icon_keys = {name: asset.key for name, asset in self.icons.items()}
        self._basis = key_of(own_files, game.document.source.text, library.families, icon_keys, reminders)
        """All that a face depends on, besides its subject."""
        for name, card_type in game.types.items():
            own = card_type.placeholder and self._picture(card_type.placeholder, "types", name, "placeholder")
            self._placeholders[name] = own or library.placeholder()
            for field in ("frame", "back"):
                if frame := getattr(card_type, field):
                    self.declare(frame, game.document.span("types", name, field))

    def declare(self, frame: str, named_at: Span) -> None:
        with self._reading_frames():
            self.frames.declare(frame, named_at)

    @contextmanager
    def _reading_frames(self) -> Iterator[None]:
        """A frame that reaches outside its game's folder depends on more than the basis, so nothing is cached."""
        reads = len(self._files.log)
        yield
        if not self._files.read_only_within(self._game.folder, reads):
            self._cache = None

    def _picture(self, file: str, *named_at: str) -> Asset | None:
        return self.library.picture(f"{self._game.folder}/{file}", self._game.document.span(*named_at))

    def card_values(self, reading: ParsedCard, index: int, card_set: CardSet) -> dict[str, Any]:
        card, printing = reading.card, reading.card.printings[index]
        values = self.values.of_card(_with_plus_signs(reading.values[index], card, printing), card.type, reading.names)
        return values | {"id": card.id, "set": structs.asdict(card_set), "art": printing.art is not None}

    def subject(self, reading: ParsedCard, index: int, card_set: CardSet) -> FaceContent:
        """What a frame can show of one printing."""
        card, game = reading.card, self._game
        printing = card.printings[index]
        values = self.card_values(reading, index, card_set)
        subject = FaceContent(card.name, values, card.document, reading.passages, self._placeholders[card.type])
        if art := printing.art:
            values.setdefault("artist", game.artist)
            document, at = card.place(printing, ("art",))
            subject.art, subject.focus = self.library.picture(art.path, document.span(*at)), art.focus
        return subject

    def front(self, reading: ParsedCard, index: int, card_set: CardSet) -> Face | None:
        """The face of one printing, or None after reporting why it cannot be drawn."""
        subject, card_type = self.subject(reading, index, card_set), self._game.types[reading.card.type]
        return self.compose(card_type.frame, card_type.size, subject, reading if index == 0 else None)

    def back(self, card_type: CardType) -> Face | None:
        subject = FaceContent(
            f"{self._game.name}: back", self.values.common | {"type": self.values.types[card_type.id]}
        )
        return self.compose(card_type.back, card_type.size, subject) if card_type.back else None

    def compose(self, frame: str, size: Size, subject: FaceContent, shows: ParsedCard | None = None) -> Face | None:
        """None after reporting why the face cannot be drawn. `shows` is a card of which nothing should be left out."""
        key, art, reported = None, subject.art and subject.art.key, len(self._found)
        if self._cache and self._basis:
            key = key_of(self._basis, frame, size, subject.title, subject.values, art, subject.focus, bool(shows))
            if key and (cached := self._cache.faces.get(key)):
                self.library.assets |= {layer.key: layer for layer in cached.frame_layers}
                self.cacheable[key] = cached
                return cached.face
        with self._reading_frames():
            face = self._compose(frame, size, subject)
        if face and shows:
            self._found += self._left_out(shows, subject, face)
        if face and key and self._cache and len(self._found) == reported and not subject.is_shortened:
            layers = self.frames.layer_keys.intersection(face.asset_keys())
            self.cacheable[key] = CachedFace(face, tuple(self.library.assets[name] for name in sorted(layers)))
        return face

    def _compose(self, frame: str, size: Size, subject: FaceContent) -> Face | None:
        if not (layout := self.frames.layout(frame, size, subject.values)):
            return None
        marks: list[Mark] = []
        for part in (*layout.pictures, *layout.texts):
            if isinstance(part, Layer):
                marks.append(part)
                continue
            try:
                subject.named |= self.frames.sandbox.names_in(part.expression or "0")
                marks += self._text(part, subject, layout) if isinstance(part, TextSlot) else self._image(part, subject)
            except ContentError as error:
                self._found.append(located(error, self.frames.span(frame, layout.expanded, part.line)))
                return None
        width, height, bleed, corner = map(float, structs.astuple(size))
        return Face(subject.title, width, height, bleed, corner, tuple(map(_in_floats, marks)))

    def _image(self, slot: PictureSlot, subject: FaceContent) -> Iterator[Layer]:
        if not slot.expression:
            if art := subject.art:
                yield Layer(art.key, slot.box, _crop(art, slot.box, subject.focus, slot.zoom), slot.role, slot.radius)
        elif name := self.frames.sandbox.evaluate(slot.expression, subject.values):
            if str(name) not in self._game.icons:
                raise ContentError("unknown-icon", f"there is no icon `{name}`", suggest(str(name), self._game.icons))
            if icon := self.icons.get(str(name)):
                yield Layer(icon.key, _within(icon, slot.box), Box(0, 0, icon.width, icon.height), slot.role)

    def _text(self, slot: TextSlot, subject: FaceContent, layout: FrameLayout) -> tuple[Mark, ...]:
        value = self.frames.sandbox.evaluate(slot.expression, subject.values)
        writer = ParagraphWriter(slot, self.icons, reminders=True)
        block = self._set(writer, value, slot, subject)
        if writer.has_reminders and (block.overflow or block.size < slot.text_box.size):
            # Reminder text is a courtesy, given where there is room for it at full size.
            value = self.frames.sandbox.evaluate(slot.expression, subject.values)
            block = self._set(ParagraphWriter(slot, self.icons, reminders=False), value, slot, subject)
        subject.shown.update(map(id, writer.shown))
        if block.overflow or block.missing:
            span = self._blame(slot, subject, writer.shown, layout)
            documents = [each for each in (subject.document, self._game.document) if each]
            self._found += (text_errors.missing_glyphs(characters, documents, span) for _, characters in block.missing)
            if block.overflow:
                self._found.append(text_errors.overflow(block.overflow, slot, span))
        return block.marks

    def _set(self, writer: ParagraphWriter, value: Any, slot: TextSlot, subject: FaceContent) -> FittedText:
        # Filters such as `map` and `select` run only now, as their items are read.
        paragraphs = self.frames.sandbox.guarded(slot.expression, writer.write, value)
        if sum(len(piece.text) for each in paragraphs for piece in each) > (most := limits.EXPANDED_TEXT_CHARACTERS):
            raise ContentError("too-large", f"this box is given more than {most:,} characters", "give it less text")
        typeface, start = self.library.typeface(slot.font), thread_time()
        block = self._typeset(paragraphs, typeface, slot.text_box)
        self.frames.sandbox.time.spend(slot.expression, thread_time() - start)
        if block.overflow and slot.shortens:
            subject.is_shortened = subject.peers is not None  # It then depends on other cards, so is not cached.
            others = self._peers_texts(subject.peers, slot) if subject.peers else set()
            return shortened_to_fit(paragraphs, lambda shorter: typeset(shorter, typeface, slot.text_box), others)
        return block

    def _peers_texts(self, peers: Peers, slot: TextSlot) -> set[str]:
        if slot.expression not in peers.texts:
            sandbox, writer = self.frames.sandbox, ParagraphWriter(slot, self.icons, reminders=False)
            texts = peers.texts[slot.expression] = set()
            for values in peers.values:
                with suppress(ContentError):  # The expression may suit this type's cards alone.
                    texts.add(
                        plain(sandbox.guarded(slot.expression, writer.write, sandbox.evaluate(slot.expression, values)))
                    )
        return peers.texts[slot.expression]

    def _blame(self, slot: TextSlot, subject: FaceContent, shown: list[RichText], layout: FrameLayout) -> Span:
        """The longest thing in the box that the card's author typed."""
        if passages := [each for each in subject.passages if any(each.text is text for text in shown)]:
            return max(passages, key=lambda passage: len(passage.text.markup)).span()
        if document := subject.document:
            names = sorted(self.frames.sandbox.names_in(slot.expression))
            if typed := [name for name in names if document.find((name,))[0]]:
                return document.span(max(typed, key=lambda name: len(str(subject.values.get(name)))))
        return self.frames.span(layout.name, layout.expanded, slot.line)

    def _left_out(self, reading: ParsedCard, subject: FaceContent, face: Face) -> Iterator[Diagnostic]:
        """A card's own words and picture that its face lacks."""
        card, missed = reading.card, list[tuple[Span, str]]()
        for passage in reading.passages:
            is_printed = passage.is_rules or passage.path[0] == "flavor"
            if is_printed and passage.document is card.document and id(passage.text) not in subject.shown:
                missed.append((passage.span(), f"box for `{passage.path[0]}`"))
        for field in {str(path[0]) for path, _ in reading.keywords} - subject.named:
            missed.append((card.document.span(field), f"box for `{field}`"))
        if card.printings[0].art and subject.art and subject.art.key not in face.asset_keys():
            missed.append((card.document.span("art"), "window for art"))
        for span, lack in missed:
            hint = f"remove it, or add one to {self._game.types[card.type].frame}"
            yield warning("not-printed", span, f"this is not printed, because the frame has no {lack}", hint)


def _with_plus_signs(value: Any, card: Card, printing: Printing, path: KeyPath = ()) -> Any:
    """A number typed as `+2` is 2 to a frame's sums, and is printed as it was typed."""
    if isinstance(value, dict):
        return {name: _with_plus_signs(each, card, printing, (*path, name)) for name, each in value.items()}
    if isinstance(value, list):
        return [_with_plus_signs(each, card, printing, (*path, at)) for at, each in enumerate(value)]
    if not isinstance(value, int | float):
        return value
    document, at = card.place(printing, path)
    node = document.find(at)[1]
    return with_typed_sign(value, node.text) if isinstance(node, Scalar) else value


def _in_floats(mark: Mark) -> Mark:
    """A face that has been stored has 0.0 for every 0, and must give the same bytes as a fresh one."""
    if isinstance(mark, GlyphRun):
        return mark
    box, view = (Box(*map(float, structs.astuple(each))) for each in (mark.box, mark.view))
    return Layer(mark.asset, box, view, mark.role, float(mark.radius))


def _crop(art: Asset, window: Box, focus: tuple[float, float], zoom: float) -> Box:
    """The part of the picture that fills the window at this zoom, as nearly centred on the focus as it can be."""
    scale = min(art.width / window.width, art.height / window.height) / zoom
    width, height = window.width * scale, window.height * scale
    x = min(max(art.width * focus[0] - width / 2, 0), art.width - width)
    y = min(max(art.height * focus[1] - height / 2, 0), art.height - height)
    return Box(*(round(value, 4) for value in (x, y, width, height)))


def _within(icon: Asset, slot: Box) -> Box:
    scale = min(slot.width / icon.width, slot.height / icon.height)
    width, height = icon.width * scale, icon.height * scale
    return Box(slot.x + (slot.width - width) / 2, slot.y + (slot.height - height) / 2, width, height)
