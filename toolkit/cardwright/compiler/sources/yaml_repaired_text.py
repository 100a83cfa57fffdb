"""A working copy of a file, which is fixed until it parses."""

import re

from cardwright.compiler.model.source import Scalar, Source

QUESTION_MARK = "\U0010fffd"
"""Stands in for a lone `?`, which YAML takes for syntax and an author can only mean as itself."""

LOST_NAME = "\U0010fffc"
"""Starts the name that stands in for a missing line such as `rows:`. Only a schema can say which field that was."""

_LONE_QUESTION_MARK = re.compile(r"(?<=[:,\[-])([ \t]*)\?(?=[ \t]*(?:$|[#,\]}]))", re.MULTILINE)
_BLANK_WITH_TABS = re.compile(r"^(?=.*[\t\u00a0])[ \t\u00a0]+$", re.MULTILINE)
_ODD_SPACE = re.compile(r"^( *(?:- +)?[\w-]+:| *-)[\t\u00a0]", re.MULTILINE)


class RepairedText:
    """Every character remembers its place in the file, so that mistakes are reported where they were typed."""

    def __init__(self, source: Source) -> None:
        text = source.text
        if "\t" in text or "\u00a0" in text:
            text = _ODD_SPACE.sub(r"\1 ", _BLANK_WITH_TABS.sub(lambda blank: " " * len(blank[0]), text))
        self.source = source
        self.text = _LONE_QUESTION_MARK.sub(rf"\1{QUESTION_MARK}", text) if "?" in text else text
        self.masked: dict[int, Scalar] = {}
        """The values that a placeholder stands for, by their place in the file."""
        self.doubtful: list[str] = []
        """The lines whose meaning could only be guessed."""
        self._origins: list[int] = []

    def origin(self, offset: int) -> int:
        """The place in the file of a place in the draft."""
        offset = offset if offset < len(self.text) else len(self.text)
        return self._origins[offset] if self._origins else offset

    def replace(self, start: int, end: int, text: str) -> None:
        self._origins = self._origins or list(range(len(self.text) + 1))
        self._origins[start:end] = [self._origins[start]] * len(text)
        self.text = self.text[:start] + text + self.text[end:]

    def mask(self, start: int, end: int, value: Scalar) -> None:
        self.masked[self.origin(start)] = value
        self.replace(start, end, '"x"')

    def skip(self, start: int, end: int) -> None:
        self.doubtful.append(self.text[start:end])
        self.replace(start, end, "")
