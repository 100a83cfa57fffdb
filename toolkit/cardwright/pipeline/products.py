"""What every command that makes something shares."""

from pathlib import Path

from cardwright.model.pack import Pack
from cardwright.pack.assembly import assemble
from cardwright.pipeline.checking import Checked

Made = list[tuple[str, Path]]
"""What was made, and where it is."""


def suffix_of(only_set: str | None) -> str:
    """A run narrowed to a set writes beside the full outputs, never over them."""
    return "" if only_set is None else f".{only_set}"


def packs_of(checked: Checked) -> list[Pack]:
    return [assemble(proofs, checked.scope.set) for proofs in checked.games]
