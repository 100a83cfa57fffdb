"""Spares the rules for a game of which no file has changed since they last found no error in it."""

import hashlib
from collections.abc import Callable

from msgspec import Struct, msgpack

from cardwright.compiler.lint.linter import RuleChoice
from cardwright.compiler.sources.files import Reads
from cardwright.core.cache import Cache
from cardwright.core.diagnostic import Diagnostic, has_errors


def recipe_of_findings(reads: Reads, *names: object) -> bytes:
    """The rules see only the game and its faces, which come from the bytes that were read and the names around them."""
    return hashlib.sha256(ascii((sorted(reads.versions), names)).encode()).digest()


class KeptFindings(Struct, frozen=True):
    cache: Cache | None
    choice: RuleChoice

    def _entry(self, game: str) -> str:
        return f"findings of {self.choice} rules in {game!r}"

    def load(self, game: str, of_reading: bytes, of_faces: Callable[[], bytes]) -> list[Diagnostic] | None:
        """The faces are asked for only if the game reads as it did."""
        stored = self.cache and self.cache.get(self._entry(game))
        if not (stored and stored.startswith(of_reading) and stored.startswith(recipe := of_reading + of_faces())):
            return None
        return msgpack.decode(stored.removeprefix(recipe), type=list[Diagnostic])

    def save(self, game: str, recipe: bytes, findings: list[Diagnostic]) -> None:
        """An error may come from a limit on time, which the next run need not meet."""
        if self.cache and not has_errors(findings):
            self.cache.put(self._entry(game), recipe + msgpack.encode(findings))
