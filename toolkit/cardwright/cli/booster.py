"""`booster`."""

import json
import secrets
import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli import options
from cardwright.cli.app import app
from cardwright.cli.options import GameOption, Paper, PaperOption, SetOption
from cardwright.cli.pdf import (
    LowInkOption,
    OffsetXOption,
    OffsetYOption,
    PackArgument,
    Sides,
    SidesOption,
    duplex_offset,
    packs_to_print,
)
from cardwright.cli.progress import shown_progress
from cardwright.core.errors import UsageError
from cardwright.core.translated_messages import say_count, speaking

if TYPE_CHECKING:
    from cardwright.outputs.printing.boosters import Booster
    from cardwright.pack.contents import Pack

_MOST_PRINTED = 1_000


class Format(StrEnum):
    LIST = "list"
    JSON = "json"
    PDF = "pdf"


@app.command()
def booster(
    context: typer.Context,
    source: PackArgument = None,
    game: GameOption = None,
    card_set: SetOption = None,
    language: options.LanguageOption = None,
    count: Annotated[int, typer.Option(metavar="N", min=1, max=1_000_000, help="How many to open.")] = 1,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed opens the same boosters.")] = None,
    kind: Annotated[
        Format | None, typer.Option("--format", case_sensitive=False, help="By default a list, or what --out ends in.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Instead of standard output or build/print/.")
    ] = None,
    paper: PaperOption = Paper.A4,
    sides: SidesOption = Sides.AUTO,
    offset_x: OffsetXOption = 0,
    offset_y: OffsetYOption = 0,
    low_ink: LowInkOption = False,
    strict: options.StrictOption = False,
) -> None:
    """Open booster packs, by the odds that the game declares."""
    from cardwright.outputs.printing.boosters import booster_order, open_boosters
    from cardwright.outputs.printing.settings import PrintSettings
    from cardwright.pipeline import printing

    kind = kind or {".pdf": Format.PDF, ".json": Format.JSON}.get(out.suffix.lower() if out else "", Format.LIST)
    if kind == Format.PDF and count > _MOST_PRINTED:
        raise UsageError(f"a PDF holds at most {_MOST_PRINTED:,} boosters; lower --count")
    if out and out.is_dir():
        raise UsageError(f"--out names a file, and {out} is a folder")
    settings = PrintSettings(paper.value, sides.value, duplex_offset(sides, offset_x, offset_y), low_ink=low_ink)
    with redirect_stdout(sys.stderr):  # Standard output is for the boosters alone.
        packs, root = packs_to_print(context, source, game, card_set, strict, language)
    pack, seed = _with_boosters(packs), secrets.randbelow(1_000_000) if seed is None else seed
    with printing.blaming(source):
        boosters = open_boosters(pack, count, seed)
        if kind == Format.PDF:
            with shown_progress() as progress:
                order = booster_order(pack, list(boosters), seed)
                job = printing.job_for(pack, order, settings, [f"boosters-{count}-seed-{seed}"], progress)
                made = printing.run_jobs([job], out, root)
            return options.say_made(made)
        with speaking(pack.speaker):
            return _write((_as_json if kind == Format.JSON else _as_list)(pack, seed, boosters), out)


def _with_boosters(packs: "list[Pack]") -> "Pack":
    having = [pack for pack in packs if pack.contents.printing.get("booster")]
    if len(having) > 1:
        raise UsageError("several games have boosters; choose one with --game")
    if not having:
        game = packs[0].meta.game if len(packs) == 1 else "<game>"
        raise UsageError(f"there are no boosters to open; declare `booster` in games/{game}/printing.yaml")
    return having[0]


def _write(pieces: Iterable[str], out: Path | None) -> None:
    from cardwright.core.output_files import replacing

    if not out:
        sys.stdout.writelines(pieces)
        return
    with replacing(out) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(pieces)
    options.say_made([("Boosters", out)])


def _as_list(pack: "Pack", seed: int, boosters: "Iterable[Booster]") -> Iterator[str]:
    yield f"{pack.meta.name}, seed {seed}\n"
    field = pack.contents.printing["booster"]["field"]
    schemas = [each.fields.get(field, {}) for each in pack.contents.types if pack.meta.translated_from]
    names = dict(
        pair for each in schemas for pair in zip(each.get("enum", ()), each.get("enumNames", ()), strict=False)
    )
    for each in boosters:
        rarities = [names.get(pull.rarity, pull.rarity) for pull in each.pulls]
        width = max(map(len, rarities))
        yield f"\n{each.title}: " + say_count("{n} card", "{n} cards", len(each.pulls)) + "\n"
        yield from (f"  {name:{width}}  {pull.card.name}\n" for name, pull in zip(rarities, each.pulls, strict=True))


def _as_json(pack: "Pack", seed: int, boosters: "Iterable[Booster]") -> Iterator[str]:
    """A booster a line, so that a million need no more memory than one."""
    yield json.dumps({"game": pack.meta.game, "version": pack.meta.version, "seed": seed})[:-1] + ', "boosters": ['
    for each in boosters:
        cards = [
            {"id": pull.card.id, "name": pull.card.name, "set": pull.printing.set, "rarity": pull.rarity}
            for pull in each.pulls
        ]
        yield (
            "," * (each.number > 1)
            + "\n"
            + json.dumps({"number": each.number, "special": each.special, "cards": cards})
        )
    yield "\n]}\n"
