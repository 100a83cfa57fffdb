"""The back half: from a checked project to its outputs. Each command imports only the stages that it runs."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from cardwright.core.errors import UsageError
from cardwright.core.ledger import NO_LEDGER, Ledger
from cardwright.core.output_files import scratch_folder, staging
from cardwright.core.workers import Progress
from cardwright.drawing.render.image_files import FaceJob, ImageFile, ImageFormat, write_faces
from cardwright.pack.writing import files_of_pack, write_pack
from cardwright.pipeline.checking import CheckResult
from cardwright.pipeline.products import WIKI_PAPERS, Made, Staged, name_of, recipe_of, stage_pdf

if TYPE_CHECKING:
    from cardwright.pipeline.editor.runtime import Runtime

Product = Literal["pack", "pdf", "wiki"]


def build(
    checked: CheckResult,
    products: Collection[Product],
    paper: str,
    progress: Progress,
    runtime: "Runtime | None" = None,
) -> Made:
    """Nothing is replaced until every product has been made."""
    folder, made = checked.files.root / "build", Made()
    with staging(folder) as stage:
        packs, folders, pdfs = checked.packs(), dict[str, Path](), dict[tuple[str, str], Path]()
        for pack in packs:
            name = pack.meta.stem
            if "pack" in products:
                folders[pack.meta.game] = draft = stage.folder(folder / "packs" / name, files_of_pack)
                if "wiki" not in products:
                    write_pack(pack, draft, progress, stage.ledger)
                made.append((f"{pack.meta.name}, pack", folder / "packs" / name))
            if "pdf" in products:
                draft = stage.file(folder / "print" / f"{name}.pdf")
                if "wiki" in products and paper in WIKI_PAPERS:
                    pdfs[pack.meta.game, paper] = draft  # It is made beside the wiki's other downloads.
                else:
                    stage_pdf(pack, draft, paper, recipe_of(pack), stage.ledger, progress)
                made.append((f"{pack.meta.name}, to print", folder / "print" / f"{name}.pdf"))
        if "wiki" in products:
            from cardwright.pipeline.publishing import build_wiki

            site = build_wiki(checked, packs, stage, progress, Staged(folders, pdfs), runtime=runtime)
            made.append(("Wiki", site / "index.html"))
    return made


def render(
    checked: CheckResult, kind: ImageFormat, dpi: int, bleed: bool, out: Path | None, progress: Progress
) -> Made:
    def draw(folders: list[Path], ledger: Ledger) -> None:
        jobs = [
            FaceJob(face, (ImageFile(str(folder / f"{name}.{kind}"), kind, dpi, bleed),))
            for loaded, folder in zip(checked.games, folders, strict=True)
            for name, face in checked.faces[loaded.game.id].cards.items()
        ]
        assets = {key: asset for faces in checked.faces.values() for key, asset in faces.assets.items()}
        write_faces(jobs, assets, progress, "faces", ledger)

    if out is None:
        build_folder, only_set = checked.files.root / "build", checked.scope.set
        targets = [build_folder / "faces" / name_of(loaded, only_set) / kind for loaded in checked.games]
        with staging(build_folder) as stage:
            draw([stage.folder(target) for target in targets], stage.ledger)
        return [(f"{loaded.game.name}, faces", target) for loaded, target in zip(checked.games, targets, strict=True)]
    _refuse_clashes(checked)
    with scratch_folder(out) as scratch:
        draw([scratch] * len(checked.games), NO_LEDGER)
        for file in scratch.iterdir():
            file.replace(out / file.name)
    return [("Faces", out)]


def _refuse_clashes(checked: CheckResult) -> None:
    owners: dict[str, str] = {}
    for loaded in checked.games:
        for name in checked.faces[loaded.game.id].cards:
            if (owner := owners.setdefault(name.casefold(), loaded.game.id)) != loaded.game.id:
                raise UsageError(f"{owner} and {loaded.game.id} both have a card `{name}`; choose one with --game")
