"""Settles what a cell says once its field is known: its bold and italics, its date, or its formula's error."""

import re

from msgspec import structs

from cardwright.authoring.importing.reading.typed import RULES
from cardwright.authoring.importing.sheets import ImportReport, Look, Row
from cardwright.authoring.importing.understanding.cells import is_prose, looks_like_prose, number_of
from cardwright.authoring.importing.understanding.header_names import is_about_dates
from cardwright.authoring.importing.understanding.private_columns import DATE, EMAIL, is_private
from cardwright.compiler.model.source import KeyPath
from cardwright.compiler.sources.schema_queries import alternatives, child_schema, kinds
from cardwright.core.cell_syntax import STAMP
from cardwright.core.formats import Schema

_MONTH = r"(?:jan|ene|f[eé][bv]|m[aä]r|mrz|a[pbv]r|ma[yi]|ju[nli]|a[ug][go]|aoû|sep|o[ck]t|nov|d[eéi][cz])[nrslt]?\.?"
_DAY_AND_MONTH = re.compile(rf"(?i)\d\d?(?:-|\. ){_MONTH}|{_MONTH}-\d\d?")
_STAT = re.compile(r"[\dX*]{1,2}(?: ?[/–-] ?[\dX*]{1,2})?|\d[.,]\d")
_STAT_HEADER = re.compile(r"(?i)/|stats|power|attack|atk|damage|range|players|size|ratio|odds|cost|level|roll|dice")
_WHOLLY = re.compile(r"((?:<[bi]>)+)[^<]*(?:</[bi]>)+")
_NO_LOOK = Look()


def settle_column(rows: list[Row], header: str, path: KeyPath, schema: Schema | None, report: ImportReport) -> None:
    """Changes the rows' cells. `schema` is None for a field that the game does not have yet."""
    texts = [cell for row in rows if isinstance(cell := row.cells.get(header), str)]
    name = next(step for step in reversed(path) if isinstance(step, str))
    is_unprinted = is_private(name, texts) if schema is None else schema.get("printed") is False
    for step in path[1:]:
        schema = schema and child_schema(schema, step)
    for row in (row for row in rows if row.looks.get(header, _NO_LOOK).fault):
        message = f"`{header}` {row.looks[header].fault}"
        if is_unprinted or name == "art":
            report.note(f"{message}. It was taken as empty", row.place)
        else:
            report.problem(f'{message}, or leave the column out with --ignore "{header}"', row.place)
    if is_unprinted:
        return
    if name in ("date", "released") or (schema or {}).get("format") == "date" or _takes_only_numbers(schema):
        _use_values(rows, header, is_numbers=_takes_only_numbers(schema))
    if name not in ("date", "released") and (schema or {}).get("format") != "date" and not is_about_dates(header):
        _refuse_dates(rows, header, texts, schema, report)
    if name == RULES or (
        is_prose(schema) or is_prose(child_schema(schema, 0)) if schema else looks_like_prose(name, texts)
    ):
        _use_styles(rows, header, is_flavor=name == "flavor")
    if name in ("artist", "author"):
        _hide_addresses(rows, header, report)


def _takes_only_numbers(schema: Schema | None) -> bool:
    wanted = {kind for each in alternatives(schema or {}) if "enum" not in each for kind in kinds(each)}
    return bool(wanted) and wanted <= {"integer", "number"}


def _use_values(rows: list[Row], header: str, *, is_numbers: bool) -> None:
    """A field of numbers cannot hold `$3`, nor a field of dates `3 May`."""
    for row in (row for row in rows if header in row.cells):
        look = row.looks.get(header, _NO_LOOK)
        if look.value and (not look.date and number_of(row.cells[header]) is None if is_numbers else look.date):
            row.cells[header] = look.value


def _refuse_dates(rows: list[Row], header: str, texts: list[str], schema: Schema | None, report: ImportReport) -> None:
    """A spreadsheet makes a date of `2/3` or `1-4`, in the year in which it was typed."""
    looks = [row.looks[header] for row in rows if row.looks.get(header, _NO_LOOK).date]
    years = {look.value[:4] for look in looks}
    takes_numbers = any(kinds(each) & {"integer", "number"} for each in alternatives(schema or {}))
    has_stats = takes_numbers or bool(_STAT_HEADER.search(header)) or any(map(_STAT.fullmatch, texts))
    are_meant = (
        not has_stats
        and all(look.date == "whole" for look in looks)
        and (schema is not None or len(years) > 2 or min(years, default="") < "2000")
    )
    for row in rows:
        text = row.cells.get(header)
        is_typed = isinstance(text, str) and (_DAY_AND_MONTH.fullmatch(text) or (has_stats and DATE.fullmatch(text)))
        is_exported = row.cells.get(STAMP) and not row.looks.get(header, _NO_LOOK).date and not takes_numbers
        if (is_typed and not is_exported) or (row.looks.get(header, _NO_LOOK).date and not are_meant):
            report.problem(
                f"`{header}` holds the date `{text}`, which is what a spreadsheet makes of a value such as 2/3 or 1-4; "
                "format the column as text and type the value again, or, if dates are meant, put `date` in its header",
                row.place,
            )


def _use_styles(rows: list[Row], header: str, *, is_flavor: bool) -> None:
    """A style that the whole column has is the sheet's design, and flavor is set in italics anyway."""
    styled = [row.looks.get(header, _NO_LOOK).styled for row in rows if header in row.cells]
    wholes = {whole and whole[1] for whole in map(_WHOLLY.fullmatch, styled)}
    if len(styled) > 2 and len(wholes) == 1 and None not in wholes:
        return
    for row in (row for row in rows if header in row.cells):
        text = row.looks.get(header, _NO_LOOK).styled
        if is_flavor and not re.sub(r"<i>.*?</i>|</?b>|\s", "", text, flags=re.DOTALL):
            text = re.sub("</?i>", "", text)
        row.cells[header] = text or row.cells[header]


def _hide_addresses(rows: list[Row], header: str, report: ImportReport) -> None:
    """A credit is printed, so an e-mail address in one moves to a comment in the card's file."""
    for at, row in enumerate(rows):
        if isinstance(text := row.cells.get(header), str) and EMAIL.search(text):
            row.cells[header] = re.sub(r"[<(\[]\s*[>)\]]", "", EMAIL.sub("", text)).strip(" ,;:-")
            rows[at] = structs.replace(row, remarks=(*row.remarks, f"{header}: {text}"))
            report.note(f"the e-mail address in `{header}` is kept as a comment, and not printed", row.place)
