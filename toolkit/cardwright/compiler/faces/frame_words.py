"""The words that frames and pieces add to a face. They are noted for translators, and translated where they can be.

A frame needs no marks for this: its plain <text> counts, and so does each string that a text box would print.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from jinja2 import nodes

from cardwright.compiler.model.message import FRAME, SOURCE_OF, Key, Message, Translated, has_words
from cardwright.compiler.model.source import Document, KeyPath, Source
from cardwright.core.diagnostic import Span
from cardwright.core.translated_messages import PLACEHOLDER, Speaker, to_say
from cardwright.drawing.svg.tree import Element

STYLE_WORDS = (to_say("Art: {artist}"), to_say("Text: {author}"), to_say("Icons: {icons}"))
"""What the styles print on their own. These come from Cardwright's catalogue."""
FILTER = "translated"

_WORD = re.compile(r"[^\W\d_]+")
_FILTERS_THAT_PRINT = frozenset(("label", "default", "d", "join", "inline"))
_BRANCHES = {
    nodes.CondExpr: ("expr1", "expr2"),
    nodes.And: ("right",),
    nodes.Or: ("left", "right"),
    nodes.Add: ("left", "right"),
    nodes.Pair: ("value",),
    nodes.Getitem: ("node",),
    nodes.Filter: ("node",),
}
"""The parts of each kind of expression whose value it can pass on."""


class FrameWords:
    def __init__(self, translations: Mapping[Key, str], speaker: Speaker) -> None:
        self._translations, self._speaker = translations, speaker
        self.messages: dict[Key, Message] = {}
        self.expressions: set[str] = set()
        """Those of the text boxes."""
        self.sources: Callable[[], Iterable[Source]] = tuple
        """The game's own files that the frame in hand may have taken words from; none for a style's frame."""

    def of_piece(self, context: str, text: str, document: Document, path: KeyPath) -> str:
        if has_words(text):
            self.messages.setdefault((context, text), Message(context, text, "plain", document.span(*path)))
        return Translated(self._translations.get((context, text), text), text)

    def say(self, typed: Any) -> Any:
        if type(typed) is not str or not (words := _WORD.findall(PLACEHOLDER.sub(" ", typed))):
            return typed
        text = " ".join(typed.split())
        own = self._speaker.lookup(text) if text in STYLE_WORDS else None
        if (FRAME, text) not in self.messages and text not in STYLE_WORDS and (span := self._place(words)):
            self.messages[FRAME, text] = Message(FRAME, text, "frame", span)
        if not (translation := self._translations.get((FRAME, text)) or own or self._with_source_names(text)):
            return typed
        return typed[: len(typed) - len(typed.lstrip())] + translation + typed[len(typed.rstrip()) :]

    def _with_source_names(self, text: str) -> str | None:
        """A template may have put a translated name among its words, as `'Item · ' ~ kind.name` does."""
        for (context, name), source in self._translations.items():
            if context == SOURCE_OF and (found := self._translations.get((FRAME, text.replace(name, source)))):
                return found
        return None

    def _place(self, words: list[str]) -> Span | None:
        """None for words that a template took from a card, which has them translated already."""
        sources = list(self.sources())
        typed = " ".join(each.text for each in sources).casefold()
        if not all(word.casefold() in typed for word in words):
            return None
        wanted = re.compile(rf"""['">][^'"<>\w]*({re.escape(words[0])})""")
        found = (each.span(*match.span(1)) for each in sources if (match := wanted.search(each.text)))
        return next(found, Span(sources[0].path))

    def translate_text(self, text: Element) -> None:
        for element in text.iter():
            element.text = self.say(element.text)
            element.tail = element.tail if element is text else self.say(element.tail)

    def rewrite(self, expression: str, tree: nodes.Expr) -> nodes.Expr:
        return self._printed(tree) if expression in self.expressions else tree

    def _printed(self, node: Any) -> Any:
        if isinstance(node, nodes.Const):
            return nodes.Const(self.say(node.value), lineno=node.lineno)
        if isinstance(node, nodes.Concat):
            return self._joined(node)
        if _reads_data(node):
            return nodes.Filter(node, FILTER, [], [], None, None, lineno=node.lineno)
        if isinstance(node, nodes.Tuple | nodes.List | nodes.Dict):
            node.items = list(map(self._printed, node.items))
        if isinstance(node, nodes.Filter) and node.name in _FILTERS_THAT_PRINT:
            node.args = list(map(self._printed, node.args))
        for branch in _BRANCHES.get(type(node), ()):
            setattr(node, branch, self._printed(getattr(node, branch)))
        return node

    def _joined(self, node: nodes.Concat) -> nodes.Concat:
        """`'Level ' ~ level` is the one message `Level {level}`, so that a language can put the two in its order."""
        pattern, gaps = "", dict[str, nodes.Expr]()
        for part in node.nodes:
            if isinstance(part, nodes.Const) and "{" not in str(part.value):
                pattern += str(part.value)
                continue
            name = part.name if isinstance(part, nodes.Name) else part.attr if isinstance(part, nodes.Getattr) else ""
            name = name if name and name not in gaps else str(len(gaps) + 1)
            gaps[name] = part if isinstance(part, nodes.Const) else self._printed(part)
            pattern += f"{{{name}}}"
        pieces = enumerate(PLACEHOLDER.split(self.say(pattern)))
        parts = [gaps[each] if at % 2 and each in gaps else nodes.Const(each) for at, each in pieces]
        return nodes.Concat(parts, lineno=node.lineno).set_lineno(node.lineno)  # type: ignore[return-value]


def _reads_data(node: Any) -> bool:
    inner = node
    while isinstance(inner, nodes.Getattr | nodes.Getitem):
        inner = inner.node
    return inner is not node and isinstance(inner, nodes.Name) and inner.name == "data"
