"""The PDFs and packs that the wiki offers. What a run has made already is not made again."""

import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cardwright.core.errors import CardwrightError
from cardwright.core.output_files import Staging
from cardwright.core.translated_messages import to_say
from cardwright.core.workers import Progress
from cardwright.outputs.exports.archive import stage_zip, zip_name
from cardwright.outputs.wiki.game import Download
from cardwright.pack.contents import Pack
from cardwright.pack.writing import files_of_pack, write_pack
from cardwright.pipeline.play_downloads import DownloadJob, play_download_jobs
from cardwright.pipeline.products import WIKI_PAPERS, Staged, prepare_pdfs, recipe_of, stage_pdf
from cardwright.pipeline.side_by_side import side_by_side

ROOM_FOR_ZIPS = 600_000_000
"""For all games together. GitHub Pages takes 1 GB, and the pages, faces and PDFs need the rest."""


def write_downloads(
    packs: Sequence[Pack], staged: Staged, wiki: Path, stage: Staging, site_url: str, progress: Progress
) -> dict[str, list[Download]]:
    """By game. The thumbnails must be in `wiki` already."""
    (wiki / "downloads").mkdir(exist_ok=True)
    jobs: list[tuple[str, DownloadJob]] = []
    for pack in packs:
        game, recipe = pack.meta.game, recipe_of(pack)
        prepare_pdfs(pack, progress)
        own: list[DownloadJob] = [
            partial(_pdf, pack, paper, recipe, wiki, staged.pdfs.get((game, paper)), stage) for paper in WIKI_PAPERS
        ]
        # A translation's pack would double the site for the sake of a few engines.
        if game in staged.packs or not pack.meta.translated_from:
            room = ROOM_FOR_ZIPS // len(packs)
            own.append(_zip_job(pack, recipe, staged.packs.get(game), wiki, stage, room, progress))
        jobs += ((game, job) for job in (*own, *play_download_jobs(pack, wiki, stage, site_url)))
    offered: dict[str, list[Download]] = {pack.meta.game: [] for pack in packs}
    progress("wiki: downloads", 0, 1)
    for (game, _), files in zip(jobs, side_by_side([job for _, job in jobs], stage.ledger), strict=True):
        offered[game] += files
    progress("wiki: downloads", 1, 1)
    return offered


def _pdf(pack: Pack, paper: str, recipe: bytes, wiki: Path, copy: Path | None, stage: Staging) -> list[Download]:
    label, path = f"PDF, {WIKI_PAPERS[paper]}", f"downloads/{pack.meta.stem}-{paper}.pdf"
    try:
        stage_pdf(pack, wiki / path, paper, recipe, stage.ledger)
    except CardwrightError as refusal:
        # A game too large for this paper still gets its wiki. A failure with a cause is something else.
        if refusal.__context__ or copy:
            raise
        return [Download(label, problem=str(refusal))]
    if copy:
        stage.ledger.make_or_keep(copy, recipe + paper.encode(), partial(shutil.copyfile, wiki / path))
    return [Download(label, path, (wiki / path).stat().st_size)]


def _zip_job(
    pack: Pack, recipe: bytes, packed: Path | None, wiki: Path, stage: Staging, room: int, progress: Progress
) -> DownloadJob:
    """A pack that has yet to be written is written now, on every core."""
    label, path = to_say("Pack, zip"), f"downloads/{zip_name(pack.meta)}"
    recipe += str(room).encode()
    folder, is_kept = packed or stage.scratch / "packs" / pack.meta.stem, stage.ledger.reuse({str(wiki / path): recipe})
    if not (packed or is_kept):
        write_pack(pack, folder, progress)

    def job() -> list[Download]:
        if not is_kept:
            if sum((folder / name).stat().st_size for name in files_of_pack(folder)) > room:
                problem = "it is too large for the wiki, and `cardwright export --to zip` makes it"
                return [Download(label, problem=problem)]
            stage_zip(folder, wiki / path, recipe, stage.ledger)
        return [Download(label, path, (wiki / path).stat().st_size)]

    return job
