"""Rules about what drafting and pasting leave behind."""

import re
import unicodedata
from collections.abc import Iterator

from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.text_scanning import HTML_TAG, TextProblem, scan
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.core.decoding import GARBLED
from cardwright.core.diagnostic import Severity
from cardwright.core.rich_text import RichText

_PLACEHOLDER = re.compile(
    r"\b(?:TODO|TBD|TBA|FIXME|WIP|XXX+)\b|_{3,}|\?{3,}"
    r"|(?i:\b(?:todo:|lorem ipsum|placeholder\b|(?:text|flavou?r|name) goes here))"
)
_INVISIBLE = re.compile(
    "[\u200b\u2060\ufeff\u00ad\u202a-\u202e\t]|(?<![^\x00-\u05ff])[\u200c-\u200f](?![^\x00-\u05ff])"
)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
_FOREIGN_LETTER = re.compile("(?<=[A-Za-z])[\u0370-\u04ff]|[\u0370-\u04ff](?=[A-Za-z]{2})")
_FOREIGN_MARKUP = [
    (
        re.compile(r"\\[nrt]|(?:(?<=[.!?:\s])|^)/n(?![a-z/])"),
        "a line break",
        "start a new line after `|`, or a new ability",
    ),
    (HTML_TAG, "HTML", "write **bold** and *italic* with asterisks"),
    (re.compile(r"&(?:[a-z]{2,6}|#\d+);"), "HTML", "type the character itself"),
]


def _named(character: str) -> str:
    return f"U+{ord(character):04X} {unicodedata.name(character, 'tab').lower()}"


@rule(
    Severity.WARNING,
    flags=["text: TODO", "text: Deal ____ damage.", "flavor: It says ???"],
    allows=["flavor: What is there to do?"],
)
def placeholder_text(loaded: LoadedGame) -> Iterator[Finding]:
    """Text that marks unfinished work is still there.

    It would be printed.
    """

    def find(text: RichText) -> Iterator[TextProblem]:
        for match in _PLACEHOLDER.finditer(text.markup):
            yield TextProblem(
                *match.span(), f"`{match[0]}` looks like a placeholder", "write the real text, or remove it"
            )

    return scan(loaded, find, "everything")


@rule(
    Severity.ERROR,
    flags=["flavor: It won\ufffdt sleep.", "flavor: It wonâ€™t sleep."],
    allows=["flavor: A café, à Paris."],
)
def garbled_text(loaded: LoadedGame) -> Iterator[Finding]:
    """A character was damaged on its way here, by a program that read the text in the wrong encoding.

    What is left would be printed as it stands.
    """

    def find(text: RichText) -> Iterator[TextProblem]:
        for match in GARBLED.finditer(text.markup):
            try:
                hint = f"it was probably `{match[0].encode('cp1252').decode()}`; type that"
            except UnicodeError:
                hint = "type the right character again"
            what = _named(match[0][0]) if match[0][0] == "\ufffd" else f"`{match[0]}`"
            yield TextProblem(*match.span(), f"{what} is what is left of a damaged character", hint)

    return scan(loaded, find, "everything")


@rule(
    Severity.WARNING,
    flags=[
        "text: Draw a\u200b card.",
        "text: Draw a c\u0430rd.",
        "text: Rest.\\nDraw a card.",
        "text: Draw <b>two</b> cards.",
    ],
    allows=["text: Draw and/or rest, if your total is <3."],
)
def stray_character(loaded: LoadedGame) -> Iterator[Finding]:
    """The text holds an invisible character, a letter from another alphabet, or another tool's markup.

    These come along when text is pasted. They defeat searching, or are printed as typed.
    """

    def find(text: RichText) -> Iterator[TextProblem]:
        markup = text.markup
        for match in _INVISIBLE.finditer(markup):
            between_words = match[0] == "\t" or (
                match[0] == "\u200b" and markup[match.start() - 1 : match.end() + 1 : 2].isalpha()
            )
            sets_direction = "\u200e" <= match[0] <= "\u202e" and (
                match[0] == "\u202e" or _RIGHT_TO_LEFT.search(markup)
            )
            fixed = " " if match[0] == "\t" else None if between_words or sets_direction else ""
            yield TextProblem(*match.span(), f"there is an invisible {_named(match[0])} here", "delete it", fixed)
        for match in _FOREIGN_LETTER.finditer(markup):
            yield TextProblem(
                *match.span(), f"this is {_named(match[0])}, inside a Latin word", "type the letter again"
            )
        for pattern, kind, hint in _FOREIGN_MARKUP:
            if first := pattern.search(markup):
                yield TextProblem(*first.span(), f"`{first[0]}` is printed as typed, and is not read as {kind}", hint)

    return scan(loaded, find, "everything")
