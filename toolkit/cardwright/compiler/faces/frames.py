"""Expands a frame's template, and splits each distinct result into layers and slots."""

import difflib
import posixpath
from collections.abc import Iterator
from itertools import groupby
from math import fsum
from time import perf_counter
from typing import Any

from jinja2 import FunctionLoader
from msgspec import Struct

from cardwright.compiler.faces.asset_library import AssetLibrary
from cardwright.compiler.faces.fixed_text import texts_off_the_card
from cardwright.compiler.faces.frame_words import FILTER, FrameWords
from cardwright.compiler.faces.picture_backs import is_picture, picture_layers
from cardwright.compiler.faces.slots import MARKS, PictureSlot, SlotReader, TextSlot, bad_frame, check_marks, role_of
from cardwright.compiler.faces.styles.templates import default_template, defaulted_type
from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import Source
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core import limits
from cardwright.core.diagnostic import Diagnostic, Span, located
from cardwright.core.errors import ContentError
from cardwright.core.sandbox import Sandbox
from cardwright.core.svg_metadata import svg_time_limit
from cardwright.drawing.face import Asset, Box, Layer, Role, Size
from cardwright.drawing.svg import tree
from cardwright.drawing.svg.assets import DEFINITIONS
from cardwright.drawing.svg.sanitiser import sanitise
from cardwright.drawing.svg.tree import Element

_SPLITTING_MARKS = {"data-art", "data-icon", "data-role"}


class FrameLayout(Struct, frozen=True):
    """An expanded frame."""

    name: str
    expanded: str
    pictures: tuple[Layer | PictureSlot, ...]
    """Back to front."""
    texts: tuple[TextSlot, ...]


class Frames:
    def __init__(
        self, files: ProjectFiles, game: Game, library: AssetLibrary, words: FrameWords, found: list[Diagnostic]
    ) -> None:
        self._files, self._game, self._library, self._found = files, game, library, found
        self.sandbox = Sandbox(FunctionLoader(lambda name: self._source(name).text))
        self.sandbox.rewrite, self.sandbox.filters[FILTER], self._words = words.rewrite, words.say, words
        self.layer_keys: set[str] = set()
        """The asset keys of the drawings that have been cut from frames."""
        self.cut_short: set[str] = set()
        """The frames whose plain text runs off a card."""
        self._sources: dict[str, Source] = {}
        self._pictures: dict[str, Asset] = {}
        self._layouts: dict[tuple[str, str, Size], FrameLayout | None] = {}
        self._broken: set[str] = set()
        self._reported: dict[tuple[str, Span], Diagnostic] = {}

    def _source(self, name: str) -> Source:
        if name not in self._sources and (template := default_template(self._game, name)):
            self._sources[name] = Source(self._game.document.source.path, template)
        elif name not in self._sources:
            path = self._files.normalise(f"{self._game.folder}/{name}")
            self._files.locate(path)
            mistakes: list[Diagnostic] = []
            if (source := self._files.read_text(path, mistakes, limits.SVG_BYTES)) is None:
                raise ContentError(mistakes[0].rule, f"{path}: {mistakes[0].message}", mistakes[0].hint)
            self._sources[name] = source
            self._note_mentions(source)
        return self._sources[name]

    def _note_mentions(self, source: Source) -> None:
        """A file that a frame names counts as read, even if no card takes that branch of the template."""
        for path in self._files.walk(self._game.folder):
            folder, name = posixpath.split(path)
            if name in source.text or f"{posixpath.basename(folder)}/{{{{" in source.text:
                self._files.used.add(path)

    def mentions(self, name: str, word: str) -> bool:
        return name in self._sources and word in self._sources[name].text

    def add_built_in(self, name: str, template: str, used_by: Source) -> None:
        self._sources[name] = Source(used_by.path, template)

    def declare(self, name: str, named_at: Span) -> None:
        """Reports a frame that is missing, whether or not any card uses it."""
        if is_picture(name):
            if picture := self._library.picture(f"{self._game.folder}/{name}", named_at):
                self._pictures[name] = picture
            else:
                self._broken.add(name)
            return
        try:
            self._source(name)
        except ContentError as error:
            self._broken.add(name)
            self._found.append(located(error, named_at))

    def layout(self, name: str, size: Size, values: dict[str, Any]) -> FrameLayout | None:
        """None after reporting why the frame cannot be used."""
        if name in self._broken:
            return None
        if name in self._pictures:
            return FrameLayout(name, "", picture_layers(self._pictures[name], size), ())
        is_own = name in self._sources and self._sources[name].saved
        self._words.sources = self._own_sources if is_own else tuple
        self.sandbox.time.extend(limits.FRAME_SECONDS_FOR_A_FACE)
        try:
            expanded = self.sandbox.expand(name, values)
        except ContentError as error:
            self._broken.add(name)
            self._found.append(located(error, self._default_span(name) or self._source(name).line_span(error.line)))
            return None
        if (key := (name, expanded, size)) not in self._layouts:
            self._layouts[key], start = None, perf_counter()
            try:
                self._layouts[key] = self._split(name, expanded, size)
            except ContentError as error:
                self.report(error, name, expanded, error.line)
            self.sandbox.time.spend(name, start)
        return self._layouts[key]

    def _own_sources(self) -> list[Source]:
        return [*(each for each in self._sources.values() if each.saved), self._game.document.source]

    def report(self, error: ContentError, name: str, expanded: str, line: int) -> None:
        """A line is one mistake, though its message may quote another value for each card."""
        span = self.span(name, expanded, line)
        self._found.append(self._reported.setdefault((error.rule, span), located(error, span)))

    def _default_span(self, name: str) -> Span | None:
        """A default frame has no file, so its type answers for it."""
        card_type = defaulted_type(self._game, name)
        return self._game.document.key_span("types", card_type.id) if card_type else None

    def span(self, name: str, expanded: str, line: int) -> Span:
        """The template's line that most likely became a line of its expansion."""
        if span := self._default_span(name):
            return span
        own = self._source(name)
        if "{%" not in own.text and own.text.strip().count("\n") == expanded.strip().count("\n"):
            return own.line_span(line + own.text.partition("<")[0].count("\n"))
        lines = expanded.lstrip().split("\n")[:line]
        made = next((each for each in reversed(lines) if "<" in each), "")
        files = (source for each, source in self._sources.items() if not defaulted_type(self._game, each))
        sources = [own, *files]
        closest = difflib.get_close_matches(
            made, [each for source in sources for each in source.text.split("\n")], 1, 0.5
        )
        for source in sources:
            if closest and closest[0] in (lines := source.text.split("\n")):
                return source.line_span(lines.index(closest[0]) + 1)
        return sources[0].line_span(line)

    @svg_time_limit
    def _split(self, name: str, expanded: str, size: Size) -> FrameLayout:
        root = tree.parse(expanded)
        view, trim = tree.view_box(root), Box(0, 0, size.width, size.height)
        if abs(view.width / view.height * size.height / size.width - 1) > 0.02:
            hint = f'the page is the trimmed card, and bleed lies outside it: use viewBox="{tree.box_text(trim)}"'
            raise bad_frame("the frame is not the same shape as the card", hint, root)
        for text in root.iter("text"):
            self._words.translate_text(text)
        fixed = [(text, " ".join(text.all_text().split())) for text in root.iter("text")]
        sanitise(root, self._source(name).path, self._library.surroundings)
        check_marks(root)
        for error in texts_off_the_card(fixed, view, trim, self._game.length):
            self.report(error, name, expanded, error.line)
            self.cut_short.add(name)
        slots = SlotReader(view, trim, self._library.own_families, self._game.min_text_size)
        marked = {mark: [each for each in root.iter() if each.get(mark) is not None] for mark in MARKS}
        if sum(map(len, marked.values())) > limits.FRAME_SLOTS:
            raise ContentError("too-large", f"the frame has more than {limits.FRAME_SLOTS:,} marks", "use fewer")
        badges = {element: slots.box(element) for element in marked["data-keep-clear"]}
        texts = tuple(
            slots.text(element, [box for badge, box in badges.items() if badge is not element])
            for element in marked["data-text"]
        )
        self._words.expressions.update(slot.expression for slot in texts)
        for element in {*marked["data-text"], *badges} - {*marked["data-art"], *marked["data-icon"]}:
            tree.remove(element)
        pictures: list[Layer | PictureSlot] = []
        for kind, group in groupby(enumerate(_drawables(root)), lambda pair: _kind(pair[1])):
            members = dict(group)
            _require_few_layers(pictures, trim.grown(size.bleed))
            if kind is None:
                pictures += map(slots.picture, members.values())
                continue
            asset = self._library.add_drawing(_keeping(root, set(members)), view, self._source(name).path)
            self.layer_keys.add(asset.key)
            box = trim.grown(size.bleed)
            pictures.append(Layer(asset.key, box, box.mapped(trim, Box(0, 0, view.width, view.height)), kind))
        _require_few_layers(pictures, trim.grown(size.bleed))
        return FrameLayout(name, expanded, tuple(pictures), texts)


def _require_few_layers(pictures: list[Layer | PictureSlot], canvas: Box) -> None:
    """Each is rasterised and held in memory, so what counts is their area."""
    shown = filter(None, (each.box.overlap(canvas) for each in pictures))
    if fsum(box.width * box.height for box in shown) > limits.FRAME_LAYERS * canvas.width * canvas.height:
        message = f"the frame's layers and picture windows cover the card more than {limits.FRAME_LAYERS} times"
        raise ContentError("too-large", message, "put the shapes that have one `data-role` next to one another")


def _kind(element: Element) -> Role | None:
    """None for a slot; otherwise the role of the layer that the element goes in."""
    is_slot = element.get("data-art") is not None or element.get("data-icon") is not None
    return None if is_slot else role_of(element, "background")


def _drawables(parent: Element) -> Iterator[Element]:
    """The things drawn, in order. A group is one thing, unless it holds a slot or a change of role."""
    for child in parent:
        if child.tag == "g" and any(each.attrib.keys() & _SPLITTING_MARKS for each in child.descendants()):
            yield from _drawables(child)
        elif child.tag not in DEFINITIONS and child.tag != "defs":
            yield child


def _keeping(root: Element, wanted: set[int]) -> Element:
    """A copy that draws only some things. The rest move to <defs>, in case a <use> needs them."""
    duplicate = root.copy()
    unwanted = [element for index, element in enumerate(_drawables(duplicate)) if index not in wanted]
    Element("defs", parent=duplicate).extend(unwanted)
    return duplicate
