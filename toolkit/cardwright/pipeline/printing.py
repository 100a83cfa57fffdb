"""From a pack to a PDF."""

from pathlib import Path

from cardwright.model.errors import UsageError
from cardwright.model.pack import Pack
from cardwright.pipeline.products import Made, suffix_of
from cardwright.support.outputs import replacing, staging
from cardwright.support.workers import Progress


def print_pack(pack: Pack, out: Path | None, root: Path, paper: str, progress: Progress) -> Made:
    from cardwright.printing.document import write_pdf

    target = out or root / "build" / "print" / f"{pack.meta.game}{suffix_of(pack.meta.only_set)}.pdf"
    if out and out.is_dir():
        raise UsageError(f"--out names the PDF itself, and {out} is a folder")
    if out:
        with replacing(out) as draft:
            write_pdf(pack, draft, paper, progress)
    else:
        with staging(root / "build") as stage:
            write_pdf(pack, stage.file(target), paper, progress)
    return [(f"{pack.meta.name}, to print", target)]
