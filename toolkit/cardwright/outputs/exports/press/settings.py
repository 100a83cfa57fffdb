"""What a printer asks for, from the target, printing.yaml and `--profile`."""

from pathlib import Path

import msgspec
from msgspec import structs
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from cardwright.core.errors import CardwrightError, UsageError
from cardwright.drawing.render.cmyk import Separator, separator_for
from cardwright.pack.contents import Pack
from cardwright.pack.print_notes import Press, notes_of

DRIVETHRUCARDS = Press(standard="X-1a", bleed_mm=3.175, ink_limit=240, order="back-front")
_LARGEST_ICC = 32_000_000
_WHERE_TO_GET = {
    "dtc": "DriveThruCards asks for U.S. Web Coated (SWOP) v2, which is USWebCoatedSWOP.icc in Adobe's free ICC "
    "profiles download",
    "pdfx": "Ask your printer which they use; the usual ones are free at eci.org and color.org",
}


def press_for(target: str, pack: Pack, profile: Path | None) -> tuple[Press, Path | None]:
    """With the ICC profile, if `profile` names one."""
    notes = notes_of(pack)
    if target == "dtc":
        return structs.replace(DRIVETHRUCARDS, icc=notes.dtc.icc), None
    if not profile:
        return notes.pdfx, None
    try:
        stated = YAML(typ="safe").load(profile.read_bytes())
        msgspec.convert(stated, Press)
    except (YAMLError, msgspec.ValidationError) as error:
        raise UsageError(f"{profile} does not describe a press: {error}. docs/guides/press.md shows how") from None
    return structs.replace(notes.pdfx, **stated), profile.parent / stated["icc"] if stated.get("icc") else None


def read_icc(target: str, path: Path | None, press: Press) -> tuple[bytes, Separator]:
    if path is None:
        remedy = f"name it with --icc FILE, or as `{target}: {{icc: FILE}}` in printing.yaml"
        raise UsageError(f"--to {target} needs the printer's colour profile; {remedy}. {_WHERE_TO_GET[target]}")
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST_ICC:
            raise CardwrightError("is too large for an ICC profile" if path.is_file() else "does not exist")
        icc = path.read_bytes()
        separator = separator_for(icc, press.ink_limit)
    except CardwrightError as error:
        raise UsageError(f"{path} {error}. {_WHERE_TO_GET[target]}") from None
    if press.standard == "X-1a" and separator.version >= 4:
        raise UsageError(f"{path} is an ICC version 4 profile, which PDF/X-1a cannot hold; use its version 2 edition")
    return icc, separator
