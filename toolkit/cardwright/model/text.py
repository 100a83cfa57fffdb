"""Card text once its markup has been read."""

from typing import Any, Literal

from msgspec import Struct

RunKind = Literal["text", "keyword", "reference", "self", "icon"]
Effect = dict[str, Any]


class Run(Struct, frozen=True, array_like=True):
    """A stretch of text in one style. An icon's text is the word that stands for it."""

    text: str
    kind: RunKind = "text"
    target: str = ""
    """The id of the keyword, card or icon."""
    bold: bool = False
    italic: bool = False
    start: int = 0
    end: int = 0
    """Where the run lies in the markup."""


class RichText(Struct, frozen=True):
    markup: str
    runs: tuple[Run, ...]
    effects: tuple[Effect, ...] = ()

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
