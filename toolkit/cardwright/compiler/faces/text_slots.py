"""Typesets what a text box is given, and reports what does not fit."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from time import perf_counter
from typing import Any

from msgspec import structs

from cardwright.compiler.faces import text_errors
from cardwright.compiler.faces.asset_library import AssetLibrary
from cardwright.compiler.faces.face_content import FaceContent, Peers
from cardwright.compiler.faces.frame_mistakes import BoxOverflow
from cardwright.compiler.faces.frames import FrameLayout, Frames
from cardwright.compiler.faces.icon_assets import IconAssets
from cardwright.compiler.faces.paragraphs import ParagraphWriter
from cardwright.compiler.faces.shortening import plain, shortened_to_fit
from cardwright.compiler.faces.slots import TextSlot
from cardwright.compiler.faces.styles.templates import defaulted_type
from cardwright.compiler.faces.text_effects import TextEffects
from cardwright.compiler.model.game import Game
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic, Span
from cardwright.core.errors import ContentError
from cardwright.core.rich_text import RichText
from cardwright.drawing.face import Mark
from cardwright.drawing.typeset.fitting import FittedText, typeset


class SlotTypesetter:
    def __init__(
        self, game: Game, frames: Frames, library: AssetLibrary, icons: IconAssets, found: list[Diagnostic]
    ) -> None:
        self._game, self._frames, self._library, self._icons, self._found = game, frames, library, icons, found
        self.was_left_to_right = False
        """In a translation, whether the frames were drawn for a language that runs from the left."""
        self._typeset = lru_cache(maxsize=4_000)(typeset)
        self._plain: dict[object, Sequence[Mark]] = {}
        """Numbers and labels recur from card to card."""
        self.effects = TextEffects(library)
        self.overflows: list[BoxOverflow] = []
        """Those in the game's own frames, which may be the frame's mistake."""

    def marks(self, slot: TextSlot, subject: FaceContent, layout: FrameLayout) -> Sequence[Mark]:
        value = self._frames.sandbox.evaluate(slot.expression, subject.values)
        if not isinstance(value, str | int) or slot.shortens:
            return self._marks(value, slot, subject, layout)
        key, reported = (slot, type(value), value, getattr(value, "name", "")), len(self._found)
        marks = self._plain.get(key) or self._marks(value, slot, subject, layout)
        if len(self._found) == reported:
            self._plain[key] = marks
        return marks

    def _marks(self, value: Any, slot: TextSlot, subject: FaceContent, layout: FrameLayout) -> Sequence[Mark]:
        box = slot.text_box
        if self.was_left_to_right and (box.max_lines == 1 or box.box.height < 2 * box.size):
            # A label that changed sides would run into its neighbour.
            slot = structs.replace(slot, text_box=structs.replace(box, keeps_side=True))
        writer = ParagraphWriter(slot, self._icons, reminders=True, language=self._game.language)
        block = self._set(writer, value, slot, subject)
        is_squeezed = block.size < slot.text_box.size and not writer.keeps_reminders
        if writer.has_reminders and (block.overflow or is_squeezed):
            # Reminder text is a courtesy, given where there is room for it at full size unless the frame insists.
            value = self._frames.sandbox.evaluate(slot.expression, subject.values)
            shorter = ParagraphWriter(slot, self._icons, reminders=False, language=self._game.language)
            block = self._set(shorter, value, slot, subject)
        subject.shown.update(map(id, writer.shown))
        if block.overflow or block.missing:
            span = self._blame(slot, subject, writer.shown, layout)
            in_frame = self._frames.span(layout.name, layout.expanded, slot.line)
            documents = [each for each in (subject.document, self._game.document) if each]
            for _, characters in block.missing:
                at = in_frame if characters[0] in slot.expression else span
                typed = (each for each in subject.passages if characters[0] in each.text.markup)
                if passage := next(typed, None):
                    at = passage.span(start := passage.text.markup.index(characters[0]), start + 1)
                self._found.append(text_errors.missing_glyphs(characters, [] if passage else documents, at))
            if block.overflow:
                self._found.append(error := text_errors.overflow(block.overflow, slot, span))
                if not defaulted_type(self._game, layout.name):
                    self.overflows.append(BoxOverflow(error, layout.name, in_frame, not block.overflow.characters))
        return self.effects.applied(block.marks, slot)

    def _set(self, writer: ParagraphWriter, value: Any, slot: TextSlot, subject: FaceContent) -> FittedText:
        # Filters such as `map` and `select` run only now, as their items are read.
        paragraphs = self._frames.sandbox.guarded(slot.expression, writer.write, value)
        if sum(len(piece.text) for each in paragraphs for piece in each) > (most := limits.EXPANDED_TEXT_CHARACTERS):
            raise ContentError("too-large", f"this box is given more than {most:,} characters", "give it less text")
        typeface, start = self._library.typeface(slot.font), perf_counter()
        block = self._typeset(paragraphs, typeface, slot.text_box)
        self._frames.sandbox.time.spend(slot.expression, start)
        if block.overflow and slot.shortens:
            subject.is_shortened = subject.peers is not None  # It then depends on other cards, so is not cached.
            others = self._peers_texts(subject.peers, slot) if subject.peers else set()
            return shortened_to_fit(paragraphs, lambda shorter: typeset(shorter, typeface, slot.text_box), others)
        return block

    def _peers_texts(self, peers: Peers, slot: TextSlot) -> set[str]:
        if slot.expression not in peers.texts:
            sandbox, writer = self._frames.sandbox, ParagraphWriter(slot, self._icons, reminders=False)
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
            names = sorted(self._frames.sandbox.names_in(slot.expression))
            if typed := [name for name in names if document.find((name,))[0]]:
                return document.span(max(typed, key=lambda name: len(str(subject.values.get(name)))))
        return self._frames.span(layout.name, layout.expanded, slot.line)
