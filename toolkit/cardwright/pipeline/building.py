"""The back half: from a checked project to its outputs. Each command imports only the stages that it runs."""

from collections.abc import Collection
from pathlib import Path
from typing import Literal

from cardwright.model.errors import UsageError
from cardwright.pack.writing import files_of_pack, write_pack
from cardwright.pipeline.checking import Checked
from cardwright.pipeline.products import Made, packs_of, stage_pdf, suffix_of
from cardwright.pipeline.publishing import build_wiki
from cardwright.render.files import ImageFormat, Job, Output, write_faces
from cardwright.support.outputs import scratch_folder, staging
from cardwright.support.workers import Progress

Product = Literal["pack", "pdf", "wiki"]


def build(checked: Checked, products: Collection[Product], paper: str, progress: Progress) -> Made:
    """Nothing is replaced until every product has been made."""
    folder, made = checked.files.root / "build", Made()
    with staging(folder) as stage:
        packs, staged = packs_of(checked), dict[tuple[str, str], Path]()
        for pack in packs:
            name = pack.meta.game + suffix_of(checked.scope.set)
            if "pack" in products:
                staged[pack.meta.game, "pack"] = draft = stage.folder(folder / "packs" / name, files_of_pack)
                write_pack(pack, draft, progress)
                made.append((f"{pack.meta.name}, pack", folder / "packs" / name))
            if "pdf" in products:
                staged[pack.meta.game, paper] = draft = stage.file(folder / "print" / f"{name}.pdf")
                stage_pdf(pack, draft, paper, progress)
                made.append((f"{pack.meta.name}, to print", folder / "print" / f"{name}.pdf"))
        if "wiki" in products:
            made.append(("Wiki", build_wiki(checked, packs, stage, progress, staged) / "index.html"))
    return made


def render(checked: Checked, kind: ImageFormat, dpi: int, bleed: bool, out: Path | None, progress: Progress) -> Made:
    def draw(folders: list[Path]) -> None:
        jobs = [
            Job(face, (Output(str(folder / f"{name}.{kind}"), kind, dpi, bleed),))
            for proofs, folder in zip(checked.games, folders, strict=True)
            for name, face in proofs.faces.items()
        ]
        assets = {key: asset for proofs in checked.games for key, asset in proofs.assets.items()}
        write_faces(jobs, assets, progress, "faces")

    if out is None:
        build_folder, suffix = checked.files.root / "build", suffix_of(checked.scope.set)
        targets = [build_folder / "faces" / f"{proofs.game.id}{suffix}" / kind for proofs in checked.games]
        with staging(build_folder) as stage:
            draw([stage.folder(target) for target in targets])
        return [(f"{proofs.game.name}, faces", target) for proofs, target in zip(checked.games, targets, strict=True)]
    _refuse_clashes(checked)
    with scratch_folder(out) as scratch:
        draw([scratch] * len(checked.games))
        for file in scratch.iterdir():
            file.replace(out / file.name)
    return [("Faces", out)]


def _refuse_clashes(checked: Checked) -> None:
    owners: dict[str, str] = {}
    for proofs in checked.games:
        for name in proofs.faces:
            if (owner := owners.setdefault(name.casefold(), proofs.game.id)) != proofs.game.id:
                raise UsageError(f"{owner} and {proofs.game.id} both have a card `{name}`; choose one with --game")
