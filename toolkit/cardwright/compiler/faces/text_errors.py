"""Says why text cannot be drawn, at the place in the card's file that can cure it."""

import math
import unicodedata

from cardwright.compiler.faces.slots import TextSlot
from cardwright.compiler.model.source import Document
from cardwright.core.diagnostic import Diagnostic, Span
from cardwright.core.messages import count, shortened
from cardwright.drawing.typeset.lines import Overflow

_CHARACTERS_PER_WORD = 5.5
_CJK = ("CJK", "HANGUL", "HIRAGANA", "KATAKANA", "IDEOGRAPHIC", "FULLWIDTH", "BOPOMOFO")
_SCRIPTS = ("ARABIC", "ARMENIAN", "BENGALI", "DEVANAGARI", "GEORGIAN", "HEBREW", "TAMIL", "THAI")


def overflow(over: Overflow, slot: TextSlot, span: Span) -> Diagnostic:
    floor = f"even at {slot.text_box.min_size:g} pt, the smallest size allowed"
    if over.word:
        message = f"`{shortened(over.word, 30)}` is wider than its box, {floor}"
        hint = f"cut about {count(over.characters, 'character')} from it, or break it with a space or a hyphen"
    elif not over.characters:
        message = f"the box for this text is too low for one line of it, {floor}"
        hint = "in the frame, make the box taller or give it a smaller `data-min-size`"
    else:
        message = f"this text does not fit its box, {floor}"
        words = math.ceil(over.characters / _CHARACTERS_PER_WORD)
        hint = f"cut about {count(over.characters, 'character')} ({count(words, 'word')})"
        hint += " from the text in this box, or join its paragraphs" if over.paragraph else ""
    return Diagnostic("text-overflow", span, message, hint)


def missing_glyphs(characters: str, documents: list[Document], otherwise: Span) -> Diagnostic:
    first, span = characters[0], otherwise
    for document in documents:
        if (at := document.source.text.find(first)) >= 0:
            span = document.source.span(at, at + 1)
            break
    name = f"U+{ord(first):04X} {unicodedata.name(first, '').lower()}".strip()
    others = f", or {count(len(characters) - 1, 'other character')} here" if len(characters) > 1 else ""
    hint = (
        "use another character, or put a font that has it in the game's folder and name it in game.yaml: "
        "`fonts: {extra: fonts/YourFont.ttf}`" + _known_font(first)
    )
    return Diagnostic("missing-glyph", span, f"none of the game's fonts has `{first}` ({name}){others}", hint)


def _known_font(character: str) -> str:
    """A character's Unicode name starts with that of its script, as does the name of its Noto font."""
    script = unicodedata.name(character, "").replace("-", " ").partition(" ")[0]
    family = "CJK" if script in _CJK else script.title() if script in _SCRIPTS else ""
    extra = ", once `cardwright[cjk]` is installed" * (family == "CJK")
    return f". Noto Sans {family} is used for a game whose `language` has this script{extra}" if family else ""
