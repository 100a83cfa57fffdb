"""Reads cards typed as plain text: a title, `(Picture)`, lines of `Label: value`, then `Rules` and its bullets."""

import re
from itertools import pairwise

from cardwright.authoring.importing import limits
from cardwright.authoring.importing.reading.headers import Recogniser
from cardwright.authoring.importing.reading.rule_names import split_rule
from cardwright.authoring.importing.reading.text import tidy
from cardwright.authoring.importing.sheets import Cell, ImportReport, Row, Sheet, too_large
from cardwright.core.messages import shortened

PREFIX, RULES = "(title prefix)", "(rules)"
"""The columns for the `Firearm` of `Firearm: Name`, and for the list of rules."""

MARKER = re.compile(r"(?i)[(\[] *(?:picture|image|art)\w* *[)\]]|(?:special )?rules *[:-]?")

_LABEL = r"[^\W\d_][^\W\d]{0,30}"
_DASH = r" ?(?::|[-–—](?= )|(?<= )[-–—]|(?<=[a-z])-(?=\d|L\d|n/a)) *"
_STAT = re.compile(rf"({_LABEL}(?: {_LABEL}){{0,3}}){_DASH}(.*)")
_NEXT_STAT = re.compile(rf"(?<=\S) +(?={_LABEL}(?::|- ))(?![^(]*\))")
_BULLET = re.compile(r"[•◦▪●·‣\uf0b7]\s*|[-*–o]\s+(?=[A-Z*])")
_REMARK = re.compile(r"(.+?) ?[(\[]([^()\[\]]*)[)\]]\.?")
_DIVIDER = re.compile(r"[-=_*~— ]{3,}")
_LONGEST_TITLE, _LONGEST_STATS = 80, 400

_Line = tuple[str, str]
"""Its place and its text."""


def looks_typed(text: str) -> bool:
    lines = [line.strip() for line in text[:20_000].split("\n") if line.strip()]
    return any(map(MARKER.fullmatch, lines)) or (len(lines) > 1 and _is_title(lines[0]) and _is_stats(lines[1]))


def read_typed(text: str, recognise: Recogniser, report: ImportReport) -> Sheet:
    if text.count("\n") > 10 * limits.ROWS:
        raise too_large("the file", 10 * limits.ROWS, "lines")
    places = ((f"line {number}", line) for number, line in enumerate(text.split("\n"), 1))
    lines = [(place, tidy(line, place, report).replace("\xa0", " ").replace("\n", " ")) for place, line in places]
    lines = [(place, "" if _DIVIDER.fullmatch(line) else line) for place, line in lines]
    starts = _starts(lines)
    for place, _ in (line for line in lines[: starts[0] if starts else None] if line[1]):
        report.note("this is above the first card, so it was not imported", place)
    rows = [_card(lines[start:end], recognise, report) for start, end in zip(starts, [*starts[1:], None], strict=False)]
    headers = tuple(dict.fromkeys(header for row in rows for header in row.cells))
    if len(headers) > limits.COLUMNS:
        raise too_large("the file", limits.COLUMNS, "different labels")
    return Sheet("", headers, tuple(rows), "typed")


def _is_title(line: str) -> bool:
    return len(line) <= _LONGEST_TITLE and not (MARKER.fullmatch(line) or _BULLET.match(line) or "|" in line)


def _is_stats(line: str) -> bool:
    return len(line) <= _LONGEST_STATS and bool(_STAT.fullmatch(line))


def _starts(lines: list[_Line]) -> list[int]:
    """A title is the line before `(Picture)`. With no picture, it follows a blank line and comes before a field."""
    filled = [index for index, (_, line) in enumerate(lines) if line]
    starts: list[int] = []
    has_rules = has_picture = False
    for position, (index, after) in enumerate(pairwise(filled)):
        line, following = lines[index][1], lines[after][1]
        is_picture = bool(MARKER.fullmatch(following)) and following[0] in "(["
        is_apart = not position or filled[position - 1] < index - 1
        may_follow = not starts or has_rules or not (has_picture or _is_stats(line))
        is_headed = is_apart and may_follow and not line.endswith((".", ":", ","))
        if _is_title(line) and (is_picture or (is_headed and (_is_stats(following) or MARKER.fullmatch(following)))):
            starts.append(index)
            has_rules, has_picture = False, is_picture
        has_rules = has_rules or bool(_BULLET.match(line)) or (bool(MARKER.fullmatch(line)) and line[0] not in "([")
    return starts


def _card(lines: list[_Line], recognise: Recogniser, report: ImportReport) -> Row:
    (place, title), remarks = lines[0], list[str]()
    prefix, _, name = title.partition(":")
    cells: dict[str, Cell] = {PREFIX: prefix.strip(), "name": name.strip()} if name.strip() else {"name": title}
    if prefix.lower() in ("name", "card name", "title"):
        cells.pop(PREFIX, None)
    rules: list[tuple[str, bool, list[str]]] = []
    in_rules = after_blank = False
    for where, line in lines[1:]:
        if not line:
            after_blank = True
            continue
        bullet, labelled = _BULLET.match(line), _STAT.fullmatch(line[:_LONGEST_STATS])
        if MARKER.fullmatch(line):
            in_rules = in_rules or line[0] not in "(["
        elif labelled and labelled[1].lower().startswith(("flavor", "flavour")):
            cells[labelled[1]] = line[labelled.start(2) :]
        elif not in_rules and not bullet and labelled and _is_stats(line) and not _is_prose(labelled, recognise):
            _read_stats(line, where, cells, remarks, report)
        else:
            start = bullet.end() if bullet else labelled.start(2) if labelled and labelled[1].lower() == "rules" else 0
            has_ended = not rules or "".join(rules[-1][2][-1:]).endswith((*'.!?)"”',))
            if bullet or not rules or (has_ended and after_blank):
                rules.append((where, bool(bullet), []))
            rules[-1][2].append(line[start:])
            in_rules = True
        after_blank = False
    if texts := [(where, named, text) for where, named, parts in rules if (text := " ".join(parts).strip())]:
        cells[RULES] = [
            _rule(text, cells["name"], at, report) if named else {"text": text} for at, named, text in texts
        ]
    return Row(place, cells, tuple(remarks))


def _is_prose(line: re.Match[str], recognise: Recogniser) -> bool:
    """Equipment's rules may follow its fields with no heading, and hold a colon or a dash of their own."""
    words = re.sub(r"\([^)]*\)", "", line[2]).split()
    is_sentence = len(words) > 4 and not re.search(r"[|:]", line[2])
    return line[1].lower() == "rules" or (is_sentence and not recognise(line[1]))


def _read_stats(line: str, place: str, cells: dict[str, Cell], remarks: list[str], report: ImportReport) -> None:
    for group in filter(None, map(str.strip, line.split("|"))):
        if not (first := _STAT.fullmatch(group)):
            report.problem(f"`{shortened(group)}` has no label; write it as in `Moves: 6`", place)
            continue
        value, *later = _NEXT_STAT.split(first[2])
        stats = [(first[1], value)]
        # In `Damage: 2 Type: Kinetic`, the type is that of the damage.
        for stat in filter(None, map(_STAT.fullmatch, later)):
            stats.append((f"{first[1]} {stat[1]}" if stat[1].lower() in ("type", "name") else stat[1], stat[2]))
        for label, value in stats:
            if remark := _REMARK.fullmatch(value):
                value = remark[1]
                remarks.append(f"{label}: {remark[2]}")
                report.note(f"the remark `({remark[2]})` is not part of `{label}`, so it is kept as a comment", place)
            if not value:
                report.note(f"`{label}:` has no value, so it was taken as a heading", place)
            elif cells.setdefault(label, value) != value:
                report.problem(f"`{label}` is given twice; if a new card starts here, put `(Picture)` below it", place)


def _rule(rule: str, card_name: str, place: str, report: ImportReport) -> dict[str, str]:
    name, text, is_guess = split_rule(rule, card_name)
    if is_guess:
        outcome = f"was taken to be called `{name}`" if name else "was taken to have no name"
        report.note(f"this rule {outcome}; a colon after its name settles it", place)
    return {"name": name, "text": text} if name else {"text": text}
