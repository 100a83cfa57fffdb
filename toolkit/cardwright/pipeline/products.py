"""What every command that makes something shares."""

import hashlib
import re
import zlib
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from msgspec import Struct, json, msgpack

from cardwright.compiler.loaded_game import LoadedGame
from cardwright.core.ledger import Ledger
from cardwright.core.workers import Progress, silent
from cardwright.pack.contents import Pack
from cardwright.pack.definition import output_name

Made = list[tuple[str, Path]]
"""What was made, and where it is."""
WIKI_PAPERS = {"a4": "A4", "letter": "Letter"}
_LONGEST_NAME = 60


class Staged(Struct, frozen=True):
    """The run's other outputs."""

    packs: Mapping[str, Path] = {}
    """Their folders, by game."""
    pdfs: Mapping[tuple[str, str], Path] = {}
    """Where a PDF is wanted too, by its game and paper."""
    unwritten: Collection[str] = ()
    """The games whose packs are to be written with the wiki's faces."""


NOTHING_STAGED = Staged()


def name_of(loaded: LoadedGame, only_set: str | None) -> str:
    return output_name(loaded.game.id, only_set, loaded.game.language if loaded.translated_from else None)


def recipe_of(pack: Pack) -> bytes:
    """A hash of all that a pack holds, and so of all that can be made from it."""
    assets = [(asset.key, asset.license) for asset in pack.assets.values()]
    digest = hashlib.sha256(
        json.encode((pack.contents, assets, pack.families, pack.icons, pack.markup, pack.safe_zone))
    )
    for kind, faces in enumerate((pack.faces, pack.backs, pack.pieces)):
        for name, face in faces.items():
            digest.update(msgpack.encode((kind, name, face)))
    return digest.digest()


def prepare_pdfs(pack: Pack, progress: Progress) -> None:
    """Does on every core what all of a game's PDFs need."""
    from cardwright.drawing.render.pdf_layers import fill_cache

    faces = (*pack.faces.values(), *pack.backs.values(), *pack.pieces.values())
    fill_cache(faces, pack.assets, progress, f"{pack.meta.game}: PDF")


def stage_pdf(pack: Pack, draft: Path, paper: str, recipe: bytes, ledger: Ledger, progress: Progress = silent) -> None:
    """The whole game's PDF, which is kept from the last build if the pack's `recipe` is the same."""

    def make(path: Path) -> None:
        from cardwright.outputs.printing.document import write_pdf

        write_pdf(pack, path, paper, progress)

    ledger.make_or_keep(draft, recipe + paper.encode(), make)


def name_of_part(kind: str, names: Sequence[str]) -> list[str]:
    """What sets the file of some decks or cards apart from the whole game's. Empty if there are no names."""
    name = re.sub(r"\W+", "-", " ".join((kind, *names)).casefold()).strip("-")
    if len(name.encode()) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME // 2]}-{zlib.crc32(name.encode()):08x}"
    return [name] if names else []
