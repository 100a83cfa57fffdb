"""Remembers the cards that were renamed while serving, so that a page which is open on one can follow it."""

from pathlib import Path

from msgspec import json

from cardwright.core.output_files import write

FILE = "moved.json"
"""Beside the site. It has the new id of each card, by `<game>/<old id>`."""


def note_moves(folder: Path, game: str, new_ids: dict[str, str]) -> None:
    moves = {old: new_ids.get(new, new) if old.startswith(f"{game}/") else new for old, new in _moves(folder).items()}
    moves |= {f"{game}/{old}": new for old, new in new_ids.items()}
    write(draft := folder / f"{FILE}.new", json.encode(moves))
    draft.replace(folder / FILE)


def new_address(folder: Path, path: str) -> str | None:
    """For the path of a card's page in the site."""
    game, found, rest = path.partition("/cards/")
    old = rest.removesuffix("/index.html").removesuffix(".html")
    new = _moves(folder).get(f"{game}/{old}") if found else None
    return new and f"{game}/cards/{new}{rest.removeprefix(old)}"


def _moves(folder: Path) -> dict[str, str]:
    return json.decode((folder / FILE).read_bytes(), type=dict[str, str]) if (folder / FILE).is_file() else {}
