"""Parses card markup: {icon}, [[Card Name]], ~, *italic*, **bold** and backslash escapes."""

import re

from msgspec import Struct, structs

from cardwright.compiler.text.game_names import GameNames
from cardwright.core.errors import ContentError
from cardwright.core.messages import suggest
from cardwright.core.rich_text import RichText, Run, RunKind

_TOKEN = re.compile(
    r"""\\(?P<escaped>[!-/:-@\[-`{-~])
    |\{(?P<icon>[^{}\n]*)\}
    |\[\[(?P<reference>(?:[^\[\]\n]|\[[^\[\]\n]*\])*)\]\]
    |(?P<stars>\*{1,3})
    |(?P<self>~)
    |(?P<stray>[{}]|\[\[|\]\])""",
    re.VERBOSE,
)
_BOOK_TOKEN = re.compile(r"(?P<ruling>\^\[(?:[^\[\]{}\n]*\])?)|" + _TOKEN.pattern, re.VERBOSE)
_ARITHMETIC = re.compile(
    r"""(?<=[0-9A-Za-z])~ | ~(?=[0-9]|[XYN]\b) | (?<=[0-9][ ])~(?=[ ][0-9])
    |(?<=[0-9])\*(?=[0-9A-Za-z{]|\((?:[0-9]|[A-Z]\b))
    |(?<=[A-Za-z)}])\*(?=[0-9]|[XYN]\b)
    |(?<=[A-Z])\*(?=[A-Z]{2}|[A-Z]\b|\((?:[0-9]|[A-Z]\b))""",
    re.VERBOSE,
)
"""Where a tilde or an asterisk is only that sign: `1~6`, `~3` and `2*X`."""
_STRAYS = {
    "{": ("this `{` is never closed", "an icon is written {name}; for a real brace, write \\{"),
    "}": ("this `}` was never opened", "an icon is written {name}; for a real brace, write \\}"),
    "[[": ("this `[[` is never closed", "end the card's name with `]]`"),
    "]]": ("this `]]` was never opened", "start the card's name with `[[`"),
}
_MOST_MISTAKES = 20


class Mistake(Struct, frozen=True):
    error: ContentError
    start: int
    end: int


def parse_markup(
    markup: str, lexicon: GameNames, own_name: str, *, keywords: bool, rulings: bool = False
) -> tuple[RichText, list[Mistake]]:
    """With `rulings`, as in a rulebook, `^[note]` marks a ruling."""
    parser = _Parser(markup, lexicon, own_name, keywords)
    parser.parse(_BOOK_TOKEN if rulings else _TOKEN)
    return RichText(markup, tuple(parser.runs)), parser.mistakes[:_MOST_MISTAKES]


def former_text(markup: str, lexicon: GameNames, own_name: str) -> RichText:
    """For an erratum, which may name a card or an icon that is gone. Such a name is shown as plain words."""
    text, mistakes = parse_markup(markup, lexicon, own_name, keywords=True)
    names = {
        each.start: named[1] or named[2]
        for each in mistakes
        if (named := re.fullmatch(r"\[\[(?:.*\|)?(.+)\]\]|\{(.+)\}", markup[each.start : each.end]))
    }
    return RichText(markup, tuple(structs.replace(run, text=names.get(run.start, run.text)) for run in text.runs))


class _Parser:
    def __init__(self, markup: str, lexicon: GameNames, own_name: str, keywords: bool) -> None:
        self._markup, self._lexicon, self._own_name, self._keywords = markup, lexicon, own_name, keywords
        self._open: dict[str, int] = {}
        self.runs: list[Run] = []
        self.mistakes: list[Mistake] = []

    def parse(self, tokens: re.Pattern[str]) -> None:
        at = 0
        for token in tokens.finditer(self._markup):
            if _ARITHMETIC.match(self._markup, token.start()):
                continue
            self._plain(at, token.start())
            at = token.end()
            try:
                self._token(token)
            except ContentError as error:
                self.mistakes.append(Mistake(error, *token.span()))
                self._add(token[0], *token.span())
        self._plain(at, len(self._markup))
        # `***` opens two styles, and is still one mistake.
        for start in dict.fromkeys(self._open.values()):
            stars = "".join(mark for mark, opened in self._open.items() if opened == start)
            style = "italic" if stars == "*" else "bold"
            hint = f"end the {style} text with `{stars}`; for a real asterisk, write \\*"
            unclosed = ContentError("bad-markup", f"this `{stars}` is never closed", hint)
            self.mistakes.append(Mistake(unclosed, start, start + len(stars)))

    def _add(self, text: str, start: int, end: int, kind: RunKind = "text", target: str = "") -> None:
        if text:
            self.runs.append(Run(text, kind, target, "**" in self._open, "*" in self._open, start, end))

    def _plain(self, start: int, end: int) -> None:
        text, at = self._markup[start:end], 0
        for first, last, keyword in self._lexicon.keywords_in(text) if self._keywords else ():
            self._add(text[at:first], start + at, start + first)
            self._add(text[first:last], start + first, start + last, "keyword", keyword)
            at = last
        self._add(text[at:], start + at, end)

    def _token(self, token: re.Match[str]) -> None:
        kind = token.lastgroup or ""
        content = token[kind]
        if kind == "escaped":
            self._add(content, *token.span())
        elif kind == "self":
            self._add(self._own_name or "~", *token.span(), "self")
        elif kind == "icon":
            icons = self._lexicon.game.icons
            if not content.strip():
                raise ContentError("unknown-icon", "these braces name no icon", suggest("", icons, "remove them"))
            icon = self._lexicon.icon(content)
            self._add(icon.text, *token.span(), "icon", icon.id)
        elif kind == "reference":
            name, _, shown = content.partition("|")
            card_id = self._lexicon.card_id(name.strip())
            self._add(shown.strip() or self._lexicon.names[card_id], *token.span(), "reference", card_id)
        elif kind == "ruling":
            if not (note := " ".join(content[2:-1].split())):
                hint = "write it in plain words, as in ^[Unspent gold is lost], with no card, icon or bracket"
                raise ContentError("bad-markup", "the note of this ruling cannot be read", hint)
            self.runs.append(Run("", "ruling", note, start=token.start(), end=token.end()))
        elif kind == "stars":
            self._emphasis(content, *token.span())
        else:
            raise ContentError("bad-markup", *_STRAYS[content])

    def _emphasis(self, stars: str, start: int, end: int) -> None:
        """As in Markdown, an asterisk with a space on both sides is only an asterisk."""
        may_open, may_close = bool(self._markup[end : end + 1].strip()), bool(self._markup[start - 1 : start].strip())
        if not may_open and not (may_close and start):
            self._add(stars, start, end)
            return
        for mark in {1: ("*",), 2: ("**",), 3: ("**", "*")}[len(stars)]:
            if mark in self._open:
                del self._open[mark]
            elif may_open:
                self._open[mark] = start
            elif self._open:
                opened = self._open.popitem()[0]
                raise ContentError("bad-markup", f"`{opened}` is closed with `{mark}`", f"write `{opened}` here too")
            else:
                hint = f"start the text with `{mark}` too; for a real asterisk, write \\*"
                raise ContentError("bad-markup", f"this `{mark}` was never opened", hint)
