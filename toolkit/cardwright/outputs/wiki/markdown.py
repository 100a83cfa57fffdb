"""Writes card text as Markdown in which it can only ever be text."""

import re
from typing import Any
from urllib.parse import quote

from cardwright.core.rich_text import Run
from cardwright.core.translated_messages import say
from cardwright.drawing.typeset.punctuation import curl_quotes
from cardwright.outputs.figures.book_lists import BookLists
from cardwright.pack.contents import Pack

_MEANINGFUL = re.compile(r"""[&<>"\\`*_{}\[\]#|~^=!$@]|^[-+]|(?<=\d)[.)](?= |$)|:(?=\S)""")
_WEB_ADDRESS = re.compile(r"https?://\S+")


class Markdown(str):
    """Text that is Markdown already, and is not to be escaped again."""


def escape(value: Any) -> Markdown:
    """Character references mean the same to every Markdown extension, which backslashes do not."""
    if isinstance(value, Markdown):
        return value
    return Markdown(_MEANINGFUL.sub(lambda sign: f"&#{ord(sign[0])};", " ".join(str(value).split())))


def raw(markup: str) -> Markdown:
    """HTML or Markdown that Cardwright made itself."""
    return Markdown(markup)


def address(path: str) -> Markdown:
    return Markdown(quote(path, safe="/:?&=#%+@,;"))


def link(text: str, target: str) -> Markdown:
    """A link if `target` is a web address, and otherwise only the text."""
    return Markdown(f"[{escape(text)}]({address(target)})") if _WEB_ADDRESS.fullmatch(target) else escape(text)


class TextWriter:
    """For pages two folders below the wiki's root, as cards' and keywords' are."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._icons = {icon.id: icon.image for icon in pack.contents.icons}
        self._names = {card.id: card.name for card in pack.contents.cards}
        self.lists = BookLists(pack)

    def card_link(self, card_id: str, text: str = "") -> Markdown:
        shown = escape(text or self._names.get(card_id, card_id))
        return Markdown(f"[{shown}](../cards/{address(card_id)}.md)") if card_id in self._names else shown

    def plain(self, markup: str) -> str:
        return "".join(run.text for run in self._pack.markup[markup])

    def if_parsed(self, markup: str, own_name: str) -> Markdown:
        """For text that a pack of an earlier release holds only as it was typed."""
        return self.write(markup, own_name) if markup in self._pack.markup else escape(markup)

    def write(self, markup: str, own_name: str = "", folder: str = "..") -> Markdown:
        runs = self._pack.markup[markup]
        texts = [own_name if run.kind == "self" and own_name else run.text for run in runs]
        curled, parts = curl_quotes("".join(texts), self._pack.meta.language), []
        for run, text in zip(runs, texts, strict=True):
            parts.append(self._run(run, curled[: len(text)]).replace("](../", f"]({folder}/"))
            curled = curled[len(text) :]
        return Markdown("".join(parts).strip())  # An indented line would be code.

    def _run(self, run: Run, text: str) -> str:
        lines = (re.sub(r"\S(?:.*\S)?", lambda words: escape(words[0]), line) for line in text.split("\n"))
        shown = "<br>".join(lines)
        if run.kind == "icon" and run.target in self._icons:
            shown = f"![{shown}](../{self._icons[run.target]}){{.cw-icon}}"
        elif run.kind == "keyword":
            shown = f"[{shown}](../keywords/{run.target}.md){{.cw-keyword}}"
        elif run.kind == "ruling":
            number, note = self.lists.numbers.get(run.target, "*"), escape(run.target)
            title = escape(say("Our ruling")) + f": {note}"
            shown = f'<sup><a class="cw-mark" href="#ruling.{number}" title="{title}">{number}</a></sup>'
        elif run.kind == "reference":
            shown = self.card_link(run.target, text)
        shown = f"<em>{shown}</em>" if run.italic else shown
        return f"<strong>{shown}</strong>" if run.bold else shown
