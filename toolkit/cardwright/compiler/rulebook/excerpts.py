"""Text that remembers where each character was typed, through joined lines and filled-in expressions."""

from collections.abc import Iterable

from msgspec import Struct

from cardwright.compiler.model.source import Document, Scalar, Source
from cardwright.core.diagnostic import Span


class Excerpt(Struct, frozen=True):
    text: str = ""
    places: tuple[tuple[int, int], ...] = ()
    """For each character, the stretch of the file that it stands for."""

    @classmethod
    def typed(cls, source: Source, start: int, end: int) -> "Excerpt":
        return cls(source.text[start:end], tuple((at, at + 1) for at in range(start, end)))

    @classmethod
    def standing_for(cls, text: str, start: int, end: int) -> "Excerpt":
        return cls(text, ((start, end),) * len(text))

    @classmethod
    def joined(cls, parts: Iterable["Excerpt"]) -> "Excerpt":
        parts = list(parts)
        return cls("".join(part.text for part in parts), tuple(place for part in parts for place in part.places))

    def part(self, start: int, end: int | None = None) -> "Excerpt":
        return Excerpt(self.text[start:end], self.places[start:end])

    def extent(self, start: int = 0, end: int | None = None) -> tuple[int, int]:
        """The stretch of the file behind some of the characters. The excerpt must not be empty."""
        places = self.places[start:end] or self.places[start : start + 1] or self.places[-1:]
        return places[0][0], places[-1][1]

    def span(self, source: Source, start: int = 0, end: int | None = None) -> Span:
        return source.span(*self.extent(start, end))

    def document(self, source: Source) -> Document:
        """The excerpt as a file of one value, which is how the text reader and the linter place their findings."""
        # A block style tells the linter that no YAML could misread a fix here.
        return _ExcerptDocument(source, Scalar(*self.extent(), self.text, "|"), excerpt=self)


class _ExcerptDocument(Document, frozen=True):
    excerpt: Excerpt = Excerpt()

    def offsets(self, node: Scalar, start: int, end: int) -> tuple[int, int]:
        return self.excerpt.extent(start, end)
