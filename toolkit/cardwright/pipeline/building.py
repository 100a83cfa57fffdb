"""The back half: from a checked project to its outputs. Each command imports only the stages that it runs."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Literal

from msgspec import structs

from cardwright.model.diagnostic import has_errors
from cardwright.model.errors import CardwrightError, ContentError, UsageError
from cardwright.model.pack import Pack
from cardwright.pack.assembly import assemble
from cardwright.pack.writing import files_of_pack, write_pack
from cardwright.pipeline.checking import Checked, check
from cardwright.pipeline.scope import Scope
from cardwright.render.files import ImageFormat, Job, Output, write_faces
from cardwright.support.outputs import Staging, replacing, scratch_folder, staging
from cardwright.support.workers import Progress

Product = Literal["pack", "pdf", "wiki"]
Made = list[tuple[str, Path]]
"""What was made, and where it is."""


def _suffix(only_set: str | None) -> str:
    """A run narrowed to a set writes beside the full outputs, never over them."""
    return "" if only_set is None else f".{only_set}"


def packs_of(checked: Checked) -> list[Pack]:
    return [assemble(proofs, checked.scope.set) for proofs in checked.games]


def build(checked: Checked, products: Collection[Product], paper: str, progress: Progress) -> Made:
    """Nothing is replaced until every product has been made."""
    folder, made = checked.files.root / "build", Made()
    with staging(folder) as stage:
        packs = packs_of(checked)
        if len(products) > 1:
            packs = [_sharing_pixels(pack, stage.scratch) for pack in packs]
        for pack in packs:
            name = pack.meta.game + _suffix(checked.scope.set)
            if "pack" in products:
                write_pack(pack, stage.folder(folder / "packs" / name, files_of_pack), progress)
                made.append((f"{pack.meta.name}, pack", folder / "packs" / name))
            if "pdf" in products:
                from cardwright.printing.document import write_pdf

                write_pdf(pack, stage.file(folder / "print" / f"{name}.pdf"), paper, progress)
                made.append((f"{pack.meta.name}, to print", folder / "print" / f"{name}.pdf"))
        if "wiki" in products:
            made.append(("Wiki", _build_wiki(checked, packs, stage, progress) / "index.html"))
    return made


def _sharing_pixels(pack: Pack, folder: Path) -> Pack:
    assets = {key: structs.replace(asset, scratch=str(folder)) for key, asset in pack.assets.items()}
    return structs.replace(pack, assets=assets)


def _build_wiki(checked: Checked, packs: list[Pack], stage: Staging, progress: Progress) -> Path:
    from cardwright.wiki.pages import write_pages
    from cardwright.wiki.site import build_site

    files, suffix = checked.files, _suffix(checked.scope.set)
    try:
        written = {path.removeprefix("site/"): files.read(path) for path in files.walk("site")}
    except ContentError as error:
        raise CardwrightError(f"{error.message}; {error.hint}") from None
    everything = sorted([*packs, *_other_packs(checked)], key=lambda pack: pack.meta.game)
    pages, site = stage.folder(files.root / "build" / f"wiki{suffix}"), files.root / "build" / f"site{suffix}"
    write_pages(everything, written, pages, progress)
    progress("wiki: MkDocs", 0, 1)
    build_site(files.root / "mkdocs.yml", pages, stage.folder(site))
    progress("wiki: MkDocs", 1, 1)
    return site


def _other_packs(checked: Checked) -> Iterator[Pack]:
    """With --game, the other games stay in the wiki: as they were last packed, or failing that, as they are now."""
    from cardwright.pack.reading import read_pack

    root, scope = checked.files.root, checked.scope
    for game in checked.files.folders("games") if scope.game and not scope.set else ():
        if game == scope.game:
            continue
        if (folder := root / "build" / "packs" / game).is_dir():
            yield read_pack(folder)
        elif (root / "build" / "wiki" / game).is_dir():
            other = check(root, Scope(game), warnings=False)
            if has_errors(other.diagnostics):
                raise CardwrightError(f"the wiki also holds {game}, which has errors; see `cardwright check`")
            yield from packs_of(other)


def print_pack(pack: Pack, out: Path | None, root: Path, paper: str, progress: Progress) -> Made:
    from cardwright.printing.document import write_pdf

    target = out or root / "build" / "print" / f"{pack.meta.game}{_suffix(pack.meta.only_set)}.pdf"
    if out and out.is_dir():
        raise UsageError(f"--out names the PDF itself, and {out} is a folder")
    if out:
        with replacing(out) as draft:
            write_pdf(pack, draft, paper, progress)
    else:
        with staging(root / "build") as stage:
            write_pdf(pack, stage.file(target), paper, progress)
    return [(f"{pack.meta.name}, to print", target)]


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
        build_folder, suffix = checked.files.root / "build", _suffix(checked.scope.set)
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
