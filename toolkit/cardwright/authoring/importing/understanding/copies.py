"""Works out how many of each card there are, and asks where that is in doubt."""

import re

from cardwright.authoring.importing.names import field_name
from cardwright.authoring.importing.sheets import ImportReport, Row
from cardwright.authoring.importing.understanding.card_rows import CardRow
from cardwright.authoring.importing.understanding.cells import whole
from cardwright.authoring.importing.understanding.header_names import may_be_count, spelling
from cardwright.compiler.model.source import KeyPath

_COUNT = re.compile(r"(?i)[x×]? ?(\d{1,3})(?:\.0+)? ?[x×]?")
_LARGEST_USUAL_COUNT = 20


def counts_in(rows: list[Row], header: str) -> list[int] | None:
    """None unless the column holds only what could be numbers of copies."""
    found = [_COUNT.fullmatch(str(row.cells[header])) for row in rows if header in row.cells]
    return [int(each[1]) for each in found if each] if found and all(found) else None


def ask_about_counts(
    rows: list[Row], paths: dict[str, KeyPath], unsettled: dict[str, bool], report: ImportReport
) -> None:
    """`unsettled` has each column that neither the user nor the game has named, and whether it can be a field."""
    if ("copies",) in paths.values():
        return
    for header, can_be_field in unsettled.items():
        if not (counts := counts_in(rows, header)) or set(counts) == {1}:
            continue
        if paths.get(header) == ("number",):
            is_doubtful = not _is_numbering(rows, header, paths, counts)
            other = f'if it is each card\'s number in its set, --map "number={header}"'
        else:
            is_doubtful = may_be_count(header) or any(re.search("[x×]", str(row.cells.get(header))) for row in rows[:1])
            other = f'if it is printed on the card, --map "{field_name(header)}={header}"'
            other = other if can_be_field else f'if not, --ignore "{header}"'
        if is_doubtful:
            report.problem(
                f"the column `{header}` may be how many of each card to print. "
                f'If it is, import again with --map "copies={header}"; {other}. Your answer is remembered'
            )


def _is_numbering(rows: list[Row], header: str, paths: dict[str, KeyPath], numbers: list[int]) -> bool:
    """Cards' numbers never repeat in one set and type. They rise, or leave no gap, or are too large for counts."""
    if re.search("card|collector|karten|carta", spelling(header)):
        return True
    if any(re.match(r"0\d", str(row.cells.get(header))) for row in rows):
        return True
    owners = [each for each, path in paths.items() if path in (("set",), ("type",))]
    groups: dict[str, list[int]] = {}
    for row, number in zip((row for row in rows if header in row.cells), numbers, strict=True):
        groups.setdefault(str([row.cells.get(each) for each in owners]), []).append(number)
    distinct = len({str(row.cells) for row in rows if header in row.cells})
    if sum(len(set(group)) for group in groups.values()) < distinct and max(numbers) <= _LARGEST_USUAL_COUNT:
        return False
    runs = [set(group) == set(range(1, len(set(group)) + 1)) for group in (numbers, *groups.values())]
    is_unique = len(set(numbers)) == distinct
    return (
        max(numbers) > _LARGEST_USUAL_COUNT or all(runs[1:]) or (is_unique and (runs[0] or numbers == sorted(numbers)))
    )


def join_identical_rows(entries: list[CardRow], with_files: set[str], report: ImportReport) -> list[CardRow]:
    """Identical rows are copies of one card, unless their name is among those `with_files` for each already."""
    firsts: dict[object, CardRow] = {}
    for index, entry in enumerate(entries):
        if isinstance(cell := entry.fields.get("copies"), str) and (found := _COUNT.fullmatch(cell)):
            entry.fields["copies"] = found[1]
        copies = whole(str(entry.fields.get("copies") or 1))
        can_join = (
            entry.table.kind == "sheet" and copies.isdecimal() and len(copies) < 9 and entry.name not in with_files
        )
        others = str({name: cell for name, cell in entry.fields.items() if name != "copies"})
        identity = (entry.table.name, entry.id, entry.set, others, entry.picture) if can_join else index
        if (first := firsts.setdefault(identity, entry)) is not entry:
            first.fields["copies"] = str(int(whole(first.fields.get("copies") or "1")) + int(copies))
            report.note("this is the same as an earlier row, so it is another copy of that card", entry.place)
    return list(firsts.values())
