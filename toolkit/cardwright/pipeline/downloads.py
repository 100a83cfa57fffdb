"""The PDFs and packs that the wiki offers. What a run has made already is not made again."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from cardwright.exports.archive import write_zip, zip_name
from cardwright.model.pack import Pack
from cardwright.pack.writing import write_pack
from cardwright.pipeline.products import suffix_of
from cardwright.printing.document import write_pdf
from cardwright.support.workers import Progress
from cardwright.wiki.game import Download

_PAPERS = {"a4": "A4", "letter": "Letter"}


def write_downloads(
    pack: Pack, made: Mapping[tuple[str, str], Path], wiki: Path, scratch: Path, progress: Progress
) -> list[Download]:
    game, folder, files = pack.meta.game, wiki / "downloads", {}
    folder.mkdir(exist_ok=True)
    for paper, name in _PAPERS.items():
        files[f"PDF, {name}"] = file = folder / f"{game}{suffix_of(pack.meta.only_set)}-{paper}.pdf"
        if (game, paper) in made:
            shutil.copyfile(made[game, paper], file)
        else:
            write_pdf(pack, file, paper, progress)
    if (packed := made.get((game, "pack"))) is None:
        packed = scratch / "packs" / game
        write_pack(pack, packed, progress)
    files["Pack, zip"] = folder / zip_name(pack.meta)
    write_zip(packed, files["Pack, zip"])
    return [Download(label, f"downloads/{file.name}", file.stat().st_size) for label, file in files.items()]
