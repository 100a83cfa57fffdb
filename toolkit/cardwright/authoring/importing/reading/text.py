"""Turns bytes into text, and tidies the text of a cell."""

import re
import unicodedata

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.sheets import ImportRefused, ImportReport, too_large
from cardwright.compiler.sources.yaml_tree import CONTROL
from cardwright.core.decoding import decode_text
from cardwright.core.errors import ContentError

_BREAKS = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_REMEDY = "save it as UTF-8, or name its encoding, as in `--encoding cp1251`"


def decode(data: bytes, encoding: str | None, report: ImportReport) -> str:
    try:
        decoded = decode_text(data, encoding)
    except ContentError as error:
        if not error.line:
            raise ImportRefused("this is not a text file or a workbook; save it as CSV, XLSX, ODS or JSON") from None
        raise ImportRefused(f"line {error.line}: {error.message}; {_REMEDY}") from None
    if decoded.is_guess:
        report.note(f"the file is not UTF-8, so it was read as Windows-1252; if letters look wrong, {_REMEDY}")
    return re.sub("\r+\n|\r", "\n", decoded.text.lstrip("\ufeff").removesuffix("\x1a"))


def tidy(text: str, place: str, report: ImportReport) -> str:
    if len(text) > limits.CELL_CHARACTERS:
        raise too_large("a cell", limits.CELL_CHARACTERS, "characters", place)
    if not (text.isascii() and text.isprintable()):
        text, removed = CONTROL.subn("", _BREAKS.sub("\n", text).encode(errors="replace").decode())
        text = unicodedata.normalize("NFC", text).strip("\u200b")
        if removed:
            report.note("invisible control characters were left out", place)
    return text.strip()
