"""How far a translation has come."""

from collections import Counter
from typing import Literal

from msgspec import Struct

TextStatus = Literal["translated", "outdated", "faulty", "missing"]


class TranslationProgress(Struct, frozen=True):
    language: str
    path: str
    """Of its catalogue."""
    texts: tuple[tuple[str, str, TextStatus], ...]
    """The context, source and status of each text that a player reads."""

    @property
    def counts(self) -> Counter[TextStatus]:
        return Counter(status for _, _, status in self.texts)

    @property
    def standing_in(self) -> int:
        """How many are printed in the source's language."""
        return len(self.texts) - self.counts["translated"]
