"""From packs to the files of engines, tables, printers and shops. Each target imports only its own libraries."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct, structs

from cardwright.core.errors import ContentError, UsageError
from cardwright.core.ledger import Ledger
from cardwright.core.output_files import Staging, staging, staging_in
from cardwright.core.workers import Progress
from cardwright.outputs.exports.archive import stage_zip, zip_name
from cardwright.outputs.exports.job import ExportJob, ExportOptions, UnsupportedGame
from cardwright.outputs.pack_language import in_language_of_pack
from cardwright.pack.contents import Pack
from cardwright.pack.private_fields import without_private_fields
from cardwright.pack.reading import copy_pack, read_pack
from cardwright.pack.writing import CHECKSUMS, files_of_pack, write_pack
from cardwright.pipeline.products import Made, name_of_part

SPREADSHEETS = ("csv", "xlsx")
"""These are for the designers themselves, so they alone hold a game's private fields."""
_SINGLE_FILES = ("vtt", *SPREADSHEETS)


class Exported(Struct, frozen=True):
    made: Made = []
    notes: list[str] = []
    refusals: list[str] = []
    """Why each game that does not suit the target was skipped."""


def open_pack(source: Path, target: str, game: str | None, only_set: str | None) -> Pack:
    """With `only_set`, the pack holds what one built for that set would."""
    whole = read_pack(source)
    # A pack from an earlier release may hold private fields.
    pack = (whole if target in SPREADSHEETS else without_private_fields(whole)).narrowed(game, only_set)
    if only_set in (None, whole.meta.only_set):
        return pack
    if target == "zip":
        raise UsageError("a pack is zipped as it is; to zip one set, run this in the project, without naming a pack")
    cards = [
        structs.replace(card, printings=tuple(one for one in card.printings if one.set == only_set))
        for card in pack.contents.cards
    ]
    kept = {card.id: card for card in cards if card.printings}
    markers = tuple(marker for marker in pack.contents.markers if marker.card in kept)
    whole_game = dict.fromkeys(("decks", "scenarios", "boards", "rulebook", "tiles", "tokens", "dice"), ())
    contents = structs.replace(pack.contents, cards=tuple(kept.values()), markers=markers, **whole_game)
    return structs.replace(pack, contents=contents)


def export(
    packs: list[Pack],
    target: str,
    options: ExportOptions,
    root: Path,
    out: Path | None,
    progress: Progress,
    source: Path | None,
) -> Exported:
    """`source` is where the one pack was read from, if it was not built just now."""
    done, folder = Exported(), out.resolve() if out else root / "build" / "export"
    for pack in packs:
        name = pack.meta.stem
        file = zip_name(pack.meta) if target == "zip" else f"{name}.{target}" if target in _SINGLE_FILES else None
        final = folder / (file or "+".join((name, *name_of_part("deck", options.decks))) + f"-{target}")
        try:
            with _stages(root / "build", out and folder, target == "zip" and not source) as (stage, in_build):
                stage.scratch.mkdir(parents=True, exist_ok=True)
                draft = stage.file(final) if file else stage.folder(final)
                request = ExportJob(draft, final, stage.scratch, options, progress, stage.ledger)
                if target in ("dtc", "pdfx"):
                    _write_for_press(target, pack, request, None if source else root)
                elif target != "zip":
                    write_export(target, pack, request)
                elif source:
                    copy_pack(source, stage.scratch / "pack")
                    _zip(stage.scratch / "pack", draft, stage.ledger)
                else:
                    # In its usual place, only the faces that have changed are drawn.
                    built = in_build.folder(root / "build" / "packs" / name, files_of_pack)
                    write_pack(pack, built, progress, in_build.ledger)
                    _zip(built, draft, stage.ledger)
        except UnsupportedGame as reason:
            done.refusals.append(f"{pack.meta.name} was not exported: {reason}")
        else:
            done.made.append((pack.meta.name, final))
            done.notes.extend(f"{pack.meta.game}: {note}" for note in request.notes)
    return done


@contextmanager
def _stages(build: Path, out: Path | None, needs_build: bool) -> Iterator[tuple[Staging, Staging]]:
    """One for the export and one for build/. They differ only if it goes to `out` and also `needs_build`."""
    if out and needs_build:
        with staging(build) as in_build, staging_in(out) as stage:
            yield stage, in_build
    else:
        with staging_in(out) if out else staging(build) as stage:
            yield stage, stage


@in_language_of_pack
def write_export(target: str, pack: Pack, request: ExportJob) -> None:
    if target in SPREADSHEETS:
        from cardwright.outputs.exports.spreadsheets import write_csv, write_xlsx

        (write_csv if target == "csv" else write_xlsx)(pack, request.scratch).replace(request.draft)
    elif target == "tts":
        from cardwright.outputs.exports.virtual_tables.tts import write_tts

        write_tts(pack, request)
    elif target == "vtt":
        from cardwright.outputs.exports.virtual_tables.vtt import write_vtt

        write_vtt(pack, request)
    elif target == "cockatrice":
        from cardwright.outputs.exports.cockatrice import write_cockatrice

        write_cockatrice(pack, request)
    elif target == "stl":
        from cardwright.outputs.exports.models_3d.stl import write_stl

        write_stl(pack, request)
    else:
        from cardwright.outputs.exports.shops.order import write_order

        write_order(target, pack, request)


def _write_for_press(target: str, pack: Pack, request: ExportJob, root: Path | None) -> None:
    """A pack may come from anyone, so the profile that it names is looked for only in its own project."""
    from cardwright.compiler.sources.files import ProjectFiles
    from cardwright.outputs.exports.press.settings import press_for
    from cardwright.outputs.exports.press.writing import write_press_files

    press, icc = press_for(target, pack, request.options.profile)
    icc = request.options.icc or icc
    if not icc and press.icc and root:
        try:
            icc = ProjectFiles(root).locate(f"games/{pack.meta.game}/{press.icc}")
        except ContentError as error:
            raise UsageError(f"`icc` in games/{pack.meta.game}/printing.yaml: {error.message}; {error.hint}") from None
    write_press_files(target, pack, press, icc, request)


def _zip(folder: Path, draft: Path, ledger: Ledger) -> None:
    stage_zip(folder, draft, bytes.fromhex(ledger.digest_of(str(folder / CHECKSUMS))), ledger)
