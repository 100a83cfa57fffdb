"""Turns bytes into text, and tidies the text of a cell."""

import json
import re
import unicodedata

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.sheets import ImportRefused, ImportReport, too_large
from cardwright.compiler.sources.yaml_tree import CONTROL

_BREAKS = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_REMEDY = "save it as UTF-8, or name its encoding, as in `--encoding cp1251`"


def decode(data: bytes, encoding: str | None, report: ImportReport) -> str:
    codec = encoding or json.detect_encoding(data)
    if not encoding and codec == "utf-8" and not data.isascii() and _is_legacy(data):
        codec = _legacy_encoding(data)
        shown = "Windows-1252" if codec == "cp1252" else codec
        report.note(f"the file is not UTF-8, so it was read as {shown}; if letters look wrong, {_REMEDY}")
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ImportRefused(f"line {line}: this is not {codec} text; {_REMEDY}") from None
    if "\0" in text:
        raise ImportRefused("this is not a text file or a workbook; save it as CSV, XLSX, ODS or JSON")
    return re.sub("\r+\n|\r", "\n", text.lstrip("\ufeff").removesuffix("\x1a"))


def _is_legacy(data: bytes) -> bool:
    """A file that is mostly UTF-8 would be garbled by any other reading."""
    text = data.decode(errors="replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    return damaged > len(text) - len(text.encode("ascii", "ignore")) - damaged


def _legacy_encoding(data: bytes) -> str:
    """Western text has an accent here and there. Other scripts have whole words of high bytes."""
    runs = [len(run) for run in re.findall(rb"[\x80-\xff]+", data[:200_000])]
    if 2 * sum(length for length in runs if length > 2) <= sum(runs):
        return "cp1252"
    from charset_normalizer import from_bytes

    best = from_bytes(data[:200_000]).best()
    return best.encoding if best else "cp1252"


def tidy(text: str, place: str, report: ImportReport) -> str:
    if len(text) > limits.CELL_CHARACTERS:
        raise too_large("a cell", limits.CELL_CHARACTERS, "characters", place)
    if not (text.isascii() and text.isprintable()):
        text, removed = CONTROL.subn("", _BREAKS.sub("\n", text).encode(errors="replace").decode())
        text = unicodedata.normalize("NFC", text).strip("\u200b")
        if removed:
            report.note("invisible control characters were left out", place)
    return text.strip()
