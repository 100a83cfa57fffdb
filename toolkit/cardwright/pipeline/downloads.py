"""The PDFs and packs that the wiki offers. What a run has made already is not made again."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from cardwright.core.errors import CardwrightError
from cardwright.core.output_files import Staging
from cardwright.core.workers import Progress
from cardwright.outputs.exports.archive import write_zip, zip_name
from cardwright.outputs.wiki.game import Download
from cardwright.pack.contents import Pack
from cardwright.pack.writing import write_pack
from cardwright.pipeline.products import recipe_of, stage_pdf

_PAPERS = {"a4": "A4", "letter": "Letter"}


def write_downloads(
    pack: Pack, made: Mapping[tuple[str, str], Path], wiki: Path, stage: Staging, progress: Progress
) -> list[Download]:
    game, offered = pack.meta.game, []
    (wiki / "downloads").mkdir(exist_ok=True)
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

    def make_zip(target: Path) -> None:
        if (packed := made.get((game, "pack"))) is None:
            write_pack(pack, packed := stage.scratch / "packs" / game, progress)
        write_zip(packed, target)

    path = f"downloads/{zip_name(pack.meta)}"
    stage.ledger.make_or_keep(wiki / path, recipe_of(pack), make_zip)
    return [*offered, Download("Pack, zip", path, (wiki / path).stat().st_size)]
