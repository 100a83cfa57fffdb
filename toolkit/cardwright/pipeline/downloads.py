"""The PDFs and packs that the wiki offers. What a run has made already is not made again."""

import shutil
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from cardwright.core.errors import CardwrightError
from cardwright.core.output_files import Staging
from cardwright.core.translated_messages import to_say
from cardwright.core.workers import Progress
from cardwright.outputs.exports.archive import write_zip, zip_name
from cardwright.outputs.wiki.game import Download
from cardwright.pack.contents import Pack
from cardwright.pack.writing import files_of_pack, write_pack
from cardwright.pipeline.products import recipe_of, stage_pdf

_PAPERS = {"a4": "A4", "letter": "Letter"}
ROOM_FOR_ZIPS = 600_000_000
"""For all games together. GitHub Pages takes 1 GB, and the pages, faces and PDFs need the rest."""

Staged = Mapping[tuple[str, str], Path]
"""What a run has made so far, by its game and by `pack` or the PDF's paper."""


def write_downloads(
    packs: Sequence[Pack], made: Staged, wiki: Path, stage: Staging, progress: Progress
) -> dict[str, list[Download]]:
    """By game. A translation's pack is not offered, since it would double the site for the sake of a few engines."""
    (wiki / "downloads").mkdir(exist_ok=True)
    offered = {}
    for pack in packs:
        packed = made.get((pack.meta.game, "pack"))
        zipped = partial(_zip, pack, packed, wiki, stage, ROOM_FOR_ZIPS // len(packs), progress)
        with ThreadPoolExecutor(1) as beside:
            # Zipping a pack that is ready runs almost wholly outside Python, so it can go on beside the PDFs.
            finish = beside.submit(zipped).result if packed else zipped
            offered[pack.meta.game] = _pdfs(pack, made, wiki, stage, progress)
            offered[pack.meta.game] += [finish()] if packed or not pack.meta.translated_from else []
    return offered


def _pdfs(pack: Pack, made: Staged, wiki: Path, stage: Staging, progress: Progress) -> list[Download]:
    game, offered = pack.meta.game, []
    for paper, name in _PAPERS.items():
        label, path = f"PDF, {name}", f"downloads/{pack.meta.stem}-{paper}.pdf"
        try:
            if (game, paper) in made:
                shutil.copyfile(made[game, paper], wiki / path)
            else:
                stage_pdf(pack, wiki / path, paper, progress, stage.ledger)
        except CardwrightError as refusal:
            # A game too large for this paper still gets its wiki. A failure with a cause is something else.
            if refusal.__context__:
                raise
            offered.append(Download(label, problem=str(refusal)))
        else:
            offered.append(Download(label, path, (wiki / path).stat().st_size))
    return offered


def _zip(pack: Pack, packed: Path | None, wiki: Path, stage: Staging, room: int, progress: Progress) -> Download:
    label, path = to_say("Pack, zip"), f"downloads/{zip_name(pack.meta)}"
    recipe = recipe_of(pack) + str(room).encode()
    if stage.ledger.reuse({str(wiki / path): recipe}):
        return Download(label, path, (wiki / path).stat().st_size)
    if packed is None:
        write_pack(pack, packed := stage.scratch / "packs" / pack.meta.stem, progress)
    if sum((packed / name).stat().st_size for name in files_of_pack(packed)) > room:
        return Download(label, problem="it is too large for the wiki, and `cardwright export --to zip` makes it")
    stage.ledger.make_or_keep(wiki / path, recipe, partial(write_zip, packed))
    return Download(label, path, (wiki / path).stat().st_size)
