"""Fills a frame's slots with the art and words of one card or other piece."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import structs

from cardwright.compiler.faces.asset_library import AssetLibrary
from cardwright.compiler.faces.face_cache import CachedFace, FaceCache, key_of
from cardwright.compiler.faces.face_content import CardValues, FaceContent
from cardwright.compiler.faces.fonts import load_families
from cardwright.compiler.faces.frame_mistakes import left_out
from cardwright.compiler.faces.frame_words import FrameWords
from cardwright.compiler.faces.frames import Frames
from cardwright.compiler.faces.icon_assets import IconAssets
from cardwright.compiler.faces.measuring import TextMeasurer
from cardwright.compiler.faces.paragraphs import FILTERS, FrameValues
from cardwright.compiler.faces.picture_slots import art_layer, icon_layer
from cardwright.compiler.faces.slots import PictureSlot, TextSlot
from cardwright.compiler.faces.text_slots import SlotTypesetter
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.card import CardSet
from cardwright.compiler.model.game import CardType
from cardwright.compiler.sources.art import focus_of
from cardwright.compiler.text.card_text import ParsedCard
from cardwright.core.diagnostic import Diagnostic, Span
from cardwright.core.errors import ContentError
from cardwright.core.languages import is_right_to_left
from cardwright.core.messages import suggest
from cardwright.core.translated_messages import Speaker
from cardwright.drawing.face import Asset, Box, Face, GlyphRun, Layer, Mark, Size


def open_composer(loaded: LoadedGame, found: list[Diagnostic], cache: FaceCache | None = None) -> "FaceComposer | None":
    """None after reporting that the game's fonts cannot be loaded."""
    assets: dict[str, Asset] = {}
    if not (families := load_families(loaded.files, loaded.game, assets, found)):
        return None
    library = AssetLibrary(loaded.files, families, assets, found, cache, loaded.game.language)
    return FaceComposer(loaded, library, found, cache)


class FaceComposer:
    def __init__(
        self, loaded: LoadedGame, library: AssetLibrary, found: list[Diagnostic], cache: FaceCache | None
    ) -> None:
        files, game = loaded.files, loaded.game
        self._files, self._game, self.library, self._found, self._cache = files, game, library, found, cache
        own_files = files.digest(game.folder) if cache else b""
        self.cacheable: dict[bytes, CachedFace] = {}
        """The faces that raised no finding. The others are composed and reported on every run."""
        self.has_used_cache = False
        self.uses = Counter[str]()
        """How many faces each frame was asked for."""
        self.values = FrameValues(game, loaded.reminders)
        self.card_values = CardValues(loaded, self.values)
        self.icons = IconAssets(game, library, loaded.lexicon.used_icons)
        self.words = FrameWords(loaded.frame_words, Speaker(game.language, loaded.own_words))
        self.frames = Frames(files, game, library, self.words, found)
        self._measurer = TextMeasurer(library, self.icons, self.frames.sandbox, self.card_values)
        self.frames.sandbox.filters.update(FILTERS | self._measurer.filters)
        self.typesetter = SlotTypesetter(game, self.frames, library, self.icons, found)
        if is_right_to_left(game.language) and loaded.translated_from:
            self.typesetter.was_left_to_right = not is_right_to_left(loaded.translated_from)
        self._placeholders: dict[str, Asset] = {}
        icon_keys = {name: asset.key for name, asset in self.icons.of_game.items() if name in game.icons}
        words = (game.language, list(loaded.frame_words.items()), loaded.own_words, loaded.reminders)
        # A style's frame has these written into it, and a translation changes them.
        types = [(each.name, each.fields) for each in game.types.values()] if loaded.translated_from else None
        self._basis = key_of(own_files, game.document.source.text, library.families, icon_keys, words, types)
        """All that a face depends on, besides its subject."""
        for name, card_type in game.types.items():
            own = card_type.placeholder and self._picture(card_type.placeholder, "types", name, "placeholder")
            self._placeholders[name] = own or library.placeholder()
            frames = {"frame": card_type.frame, "back": card_type.back, "other_side": card_type.other_side.frame}
            for field, frame in frames.items():
                if frame:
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

    def subject(self, reading: ParsedCard, index: int, card_set: CardSet) -> FaceContent:
        """What a frame can show of one printing."""
        card, game = reading.card, self._game
        printing, values = card.printings[index], self.card_values.of(reading, index, card_set)
        subject = FaceContent(card.name, values, card.document, reading.passages, self._placeholders[card.type])
        if art := printing.art:
            values.setdefault("artist", game.artist)
            document, at = card.place(printing, ("art",))
            subject.art = self.library.picture(art.path, document.span(*at))
            subject.focus, subject.zoom = art.focus(focus_of(game.types[card.type].look.focus)), art.zoom
        return subject

    def sides(self, reading: ParsedCard, index: int, card_set: CardSet) -> list[Face]:
        """One printing's face, and its other side if a frame draws one; or nothing, after reporting why."""
        card_type, sides = self._game.types[reading.card.type], []
        other = card_type.other_side.frame
        for frame in filter(None, (card_type.frame, other)):
            subject, shows = self.subject(reading, index, card_set), reading if index == 0 and not other else None
            # What is left out of a card with two sides is only known once both have been composed.
            if not (face := self.compose(frame, card_type.size, subject, shows, may_cache=not other)):
                return []
            sides.append((subject, face))
        if other and index == 0:
            self._found += left_out(reading, card_type.frame, sides)
        return [face for _, face in sides]

    def back_subject(self, card_type: CardType) -> FaceContent:
        return FaceContent(f"{self._game.name}: back", self.values.common | {"type": self.values.types[card_type.id]})

    def back(self, card_type: CardType) -> Face | None:
        return self.compose(card_type.back, card_type.size, self.back_subject(card_type)) if card_type.back else None

    def compose(
        self, frame: str, size: Size, subject: FaceContent, shows: ParsedCard | None = None, *, may_cache: bool = True
    ) -> Face | None:
        """None after reporting why the face cannot be drawn. `shows` is a card of which nothing should be left out."""
        key, reported = None, len(self._found)
        self.uses[frame] += 1
        if may_cache and self._cache and self._basis:
            art = (subject.art and subject.art.key, subject.focus, subject.zoom)
            others = self._measurer.key(subject.values) if self.frames.mentions(frame, "tallest") else None
            key = key_of(self._basis, frame, size, subject.title, subject.values, art, others, bool(shows))
            if key and (cached := self._cache.faces.get(key)):
                self.library.assets |= {layer.key: layer for layer in cached.frame_layers}
                self.cacheable[key], self.has_used_cache = cached, True
                return cached.face
        asked = self._measurer.times_asked
        with self._reading_frames():
            face = self._compose(frame, size, subject)
        if self._measurer.times_asked > asked and not self.frames.mentions(frame, "tallest"):
            key = None  # A file that it includes measured the other cards, which the key leaves out.
        if frame in self.frames.cut_short:
            key = None
        if face and shows:
            self._found += left_out(shows, frame, [(subject, face)])
        if face and key and self._cache and len(self._found) == reported and not subject.is_shortened:
            made = (self.frames.layer_keys, self.typesetter.effects.keys, self.icons.keys)
            layers = {name for name in set(face.asset_keys()) if any(name in each for each in made)}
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
                if isinstance(part, TextSlot):
                    marks += self.typesetter.marks(part, subject, layout)
                else:
                    marks += self._image(part, subject)
            except ContentError as error:
                self.frames.report(error, frame, layout.expanded, part.line)
        width, height, bleed, corner = map(float, structs.astuple(size))
        return Face(subject.title, width, height, bleed, corner, tuple(map(_in_floats, marks)))

    def _image(self, slot: PictureSlot, subject: FaceContent) -> Iterator[Layer]:
        if not slot.expression:
            if subject.art:
                yield art_layer(subject.art, slot, subject.focus, subject.zoom)
        elif name := self.frames.sandbox.evaluate(slot.expression, subject.values):
            if str(name) not in self._game.icons:
                raise ContentError("unknown-icon", f"there is no icon `{name}`", suggest(str(name), self._game.icons))
            if icon := self.icons.get(str(name)):
                yield icon_layer(icon, slot)


def _in_floats(mark: Mark) -> Mark:
    """A face that has been stored has 0.0 for every 0, and must give the same bytes as a fresh one."""
    if isinstance(mark, GlyphRun):
        return mark
    box, view = (Box(*map(float, structs.astuple(each))) for each in (mark.box, mark.view))
    return Layer(mark.asset, box, view, mark.role, float(mark.radius), mark.clips)
