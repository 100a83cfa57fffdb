"""Card text once its markup has been read."""

from typing import Any, Literal

from msgspec import Struct

RunKind = Literal["text", "keyword", "reference", "self", "icon", "ruling"]
Effect = dict[str, Any]


class Run(Struct, frozen=True, array_like=True, gc=False):
    """A stretch of text in one style. An icon's text is the word that stands for it."""

    text: str
    kind: RunKind = "text"
    target: str = ""
    """The id of the keyword, card or icon. The mark of a ruling has no text, and has its note here."""
    bold: bool = False
    italic: bool = False
    start: int = 0
    end: int = 0
    """Where the run lies in the markup."""


class Token(Struct, frozen=True, gc=False):
    """A word, number, punctuation mark, icon or card's name, and where it lies in the markup."""

    text: str
    kind: Literal["word", "number", "mark", "icon", "card", "self"]
    start: int
    end: int
    target: str = ""


class Sentence(Struct, frozen=True):
    tokens: tuple[Token, ...]
    effects: tuple[Effect, ...] = ()

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end

    @property
    def is_understood(self) -> bool:
        return bool(self.effects) and all(effect["op"] != "text" for effect in self.effects)


class RichText(Struct, frozen=True):
    markup: str
    runs: tuple[Run, ...]
    sentences: tuple[Sentence, ...] = ()

    @property
    def effects(self) -> list[Effect]:
        return [effect for sentence in self.sentences for effect in sentence.effects]

    @property
    def plain(self) -> str:
        """The words alone. Icons are set apart from their neighbours, so `2{food}` reads "2 Food"."""
        text, after_icon = "", False
        for run in self.runs:
            is_icon = run.kind == "icon"
            if (is_icon or after_icon) and text[-1:].isalnum() and run.text[:1].isalnum():
                text += " "
            text, after_icon = text + run.text, is_icon
        return text

    def __str__(self) -> str:
        return self.plain
