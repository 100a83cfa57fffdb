"""Cuts styled text at its line-break opportunities, and shapes each piece in the first font that has it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from math import fsum

from msgspec import Struct

from cardwright.core.languages import is_right_to_left
from cardwright.drawing.face import Asset, Assets, Family
from cardwright.drawing.typeset.breaks import graphemes, line_break_units
from cardwright.drawing.typeset.direction import embedding_levels
from cardwright.drawing.typeset.fonts import Font, Shaped, load_font
from cardwright.drawing.typeset.hyphens import hyphenation_points
from cardwright.drawing.typeset.punctuation import curl_quotes, punctuated

ICON_HEIGHT, ICON_DROP, ICON_MARGIN = 0.88, 0.11, 0.04
"""In ems. An icon stands on the baseline, with the slight overshoot that centres it on the capitals."""

_OBJECT = "\ufffc"
_ICON_IN_A_WORD = re.compile(rf"(?<=[\w+−×]){_OBJECT}|{_OBJECT}(?=\w)")
"""Unicode allows a break on both sides of an object, which would part `2{food}`."""
_INVISIBLE = {"Cf", "Cc", "Zl", "Zp"}
_SPACES = str.maketrans({"\t": " ", "\n": " ", "\r": " ", "\u2028": " ", "\u2029": " ", "\u00ad": None})


class StyledText(Struct, frozen=True):
    text: str
    bold: bool = False
    italic: bool = False
    fill: str = ""
    """Empty for the colour of the box."""
    icon: Asset | None = None


Paragraph = tuple[StyledText, ...]
Parts = tuple[tuple[str, StyledText, int], ...]
"""Stretches of text, each with its style and the level of its direction."""


class Fragment(Struct, frozen=True):
    """Part of a word in one font, colour and direction; or an icon."""

    asset: Asset
    text: str
    fill: str
    level: int
    shaped: Shaped


class Word(Struct, frozen=True):
    """What lies between two line-break opportunities, measured in ems."""

    text: str
    fragments: tuple[Fragment, ...]
    width: float
    space: float
    """The width of the spaces after it, which hang outside the line."""
    above: float
    below: float
    parts: Parts = ()
    """What it was shaped from."""


def ems_of(words: Iterable[Word]) -> float:
    """Their width on one line, with the spaces after each."""
    return fsum(word.width + word.space for word in words)


class ShapedText(Struct, frozen=True):
    words: tuple[Word, ...]
    right_to_left: bool
    missing: str
    """The characters that no font has."""
    divide: Callable[[Word, float], tuple[Word, Word] | None] | None = None
    """As much of a word as fits in so many ems, with a hyphen, and the rest. None in a language that has none."""


class Typeface:
    """A family and the families to fall back on, in order."""

    def __init__(self, families: Sequence[Family], assets: Assets, language: str = "en") -> None:
        self._families, self._assets, self.language = families, assets, language
        self._is_english = language.partition("-")[0] == "en"
        self._primary = {
            (bold, italic): self._load(families[0], bold, italic) for bold in (False, True) for italic in (False, True)
        }
        self.cap_height = self._primary[False, False].cap_height
        self.prose = lru_cache(maxsize=4_000)(self._prose)
        self._word = lru_cache(maxsize=30_000)(self._shape_word)

    def _load(self, family: Family, bold: bool, italic: bool) -> Font:
        return load_font(self._assets[family.pick(bold, italic)])

    def _prose(self, paragraph: Paragraph, tracking: float = 0) -> ShapedText:
        texts = [
            _OBJECT if piece.icon else unicodedata.normalize("NFC", piece.text).translate(_SPACES)
            for piece in paragraph
        ]
        texts = texts if self._is_english else punctuated(texts, self.language)
        text = curl_quotes("".join(texts))
        styles = [StyledText("", piece.bold, piece.italic, piece.fill, piece.icon) for piece in paragraph]
        owners = [index for index, part in enumerate(texts) for _ in part]
        base, levels = embedding_levels(text, is_right_to_left(self.language))
        words, start = [], 0
        for length in map(len, line_break_units(_ICON_IN_A_WORD.sub("x", text))):
            end = start + length
            unit = text[start:end]
            if levels is None and owners[start] == owners[end - 1]:
                parts: Parts = ((unit, styles[owners[start]], 0),)
            else:
                # A word's spaces stand apart, since at the end of a line they take the paragraph's direction.
                spaces = start + len(unit.rstrip(" ")) if levels else end
                keys = [(owners[at], levels[at] if levels else 0, at >= spaces) for at in range(start, end)]
                parts = tuple(
                    ("".join(letter for _, letter in group), styles[owner], level)
                    for (owner, level, _), group in groupby(zip(keys, unit, strict=True), lambda pair: pair[0])
                )
            words.append(self._word(parts, tracking))
            start = end
        divide = None if self._is_english or levels or tracking else self._divide
        return ShapedText(tuple(words), bool(base), "" if self._surely_covers(text) else _missing(words), divide)

    def _divide(self, word: Word, room: float) -> tuple[Word, Word] | None:
        letters = [(letter, style) for text, style, _ in word.parts for letter in text]

        def shaped(stretch: list[tuple[str, StyledText]]) -> Word:
            groups = groupby(stretch, lambda pair: pair[1])
            return self._word(tuple(("".join(each for each, _ in group), style, 0) for style, group in groups), 0)

        for at in reversed(hyphenation_points("".join(text for text, _, _ in word.parts), self.language)):
            if (head := shaped([*letters[:at], ("-", letters[at - 1][1])])).width <= room:
                return head, shaped(letters[at:])
        return None

    def _surely_covers(self, text: str) -> bool:
        letters = set(text)
        return all(font.characters >= letters for font in self._primary.values())

    def _shape_word(self, parts: Parts, tracking: float) -> Word:
        fragments = [fragment for part in parts for fragment in self._fragments(*part, tracking)]
        space = 0.0
        for fragment in reversed(fragments):
            spaces = fragment.text[len(fragment.text.rstrip(" ")) :]
            if spaces:
                space += load_font(fragment.asset).shape(spaces, tracking).advance
            if spaces != fragment.text:
                break
        return Word(
            text="".join(fragment.text for fragment in fragments),
            fragments=tuple(fragments),
            width=fsum(fragment.shaped.advance for fragment in fragments) - space - tracking,
            space=space + tracking,
            above=max(fragment.shaped.above for fragment in fragments),
            below=max(fragment.shaped.below for fragment in fragments),
            parts=parts,
        )

    def _fragments(self, text: str, style: StyledText, level: int, tracking: float) -> Iterator[Fragment]:
        if icon := style.icon:
            advance = ICON_HEIGHT * icon.width / icon.height + 2 * ICON_MARGIN
            yield Fragment(icon, _OBJECT, "", level, Shaped((), advance, ICON_HEIGHT - ICON_DROP, ICON_DROP))
            return
        clusters = (
            [text] if text and self._primary[style.bold, style.italic].characters.issuperset(text) else graphemes(text)
        )
        for font, group in groupby(clusters, lambda cluster: self._font_for(cluster, style)):
            letters = "".join(group)
            shaped = font.shape(letters, tracking, level % 2 == 1, "und" if self._is_english else self.language)
            yield Fragment(font.asset, letters, style.fill, level, shaped)

    def _font_for(self, cluster: str, style: StyledText) -> Font:
        primary = self._primary[style.bold, style.italic]
        if primary.characters.issuperset(cluster):
            return primary
        needed = {letter for letter in cluster if unicodedata.category(letter) not in _INVISIBLE}
        needed -= {"\ufe0e", "\ufe0f"}
        for bold, italic in ((style.bold, style.italic), (False, False)):
            for family in self._families:
                if (font := self._load(family, bold, italic)).characters >= needed:
                    return font
        return primary


def _missing(words: list[Word]) -> str:
    glyphs = (glyph for word in words for fragment in word.fragments for glyph in fragment.shaped.glyphs)
    return "".join(dict.fromkeys("".join(text or "\ufffd" for glyph, _, _, text in glyphs if glyph == 0)))
