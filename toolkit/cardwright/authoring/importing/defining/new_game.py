"""Writes the definition of a game that does not exist yet, from its cards."""

import re
from collections import Counter
from typing import Any

from cardwright.authoring.importing.defining.field_inference import FieldInference, note_typos
from cardwright.authoring.importing.defining.icons import icon_files
from cardwright.authoring.importing.defining.keyword_inference import infer_keywords
from cardwright.authoring.importing.merging.namesakes import distinguishing_fields
from cardwright.authoring.importing.names import key, slug, unused
from cardwright.authoring.importing.options import ImportOptions
from cardwright.authoring.importing.reading.typed import PREFIX, RULES
from cardwright.authoring.importing.sheets import ImportReport, leaves, too_large
from cardwright.authoring.importing.understanding.card_rows import CardRow
from cardwright.authoring.importing.understanding.cells import is_prose
from cardwright.authoring.importing.understanding.typos import likely_typos, spelling_counts
from cardwright.authoring.importing.writing.art_folder import read_picture
from cardwright.authoring.yaml.writing import Inline, schema_line, to_yaml
from cardwright.compiler.lint.english.languages import language_of
from cardwright.compiler.sources.game import title_of
from cardwright.core.errors import UsageError
from cardwright.core.formats import FORMAT
from cardwright.core.messages import listed
from cardwright.core.plurals import singular
from cardwright.drawing.face import Box, Size

_SIZES = {
    "poker": "2.5x3.5in",
    "bridge": "2.25x3.5in",
    "tarot": "2.75x4.75in",
    "mini": "1.75x2.5in",
    "square": "2.5x2.5in",
    "jumbo": "3.5x5.5in",
}
_SIZE = re.compile(r"(\d{1,4}(?:\.\d+)?) ?(in|mm|cm|pt)? ?[x×*,] ?(\d{1,4}(?:\.\d+)?) ?(in|mm|cm|pt)?")
MOST_TYPES = 200
_INFERRED = (
    "# An import adds the types, fields, values and icons that are new in a sheet. Delete the next line to stop that."
)
DRAWN_BACK = "back-picture.svg"


def card_size(text: str) -> dict[str, str]:
    """With no unit, a card of more than a foot is in millimetres, and a smaller one in inches."""
    if not (size := _SIZE.fullmatch(_SIZES.get(text.lower(), text.strip().lower()))):
        raise UsageError(f"--size takes a width and height, such as `63x88mm` or `2.5x3.5in`, or {listed(_SIZES)}")
    unit = size[4] or size[2] or ("mm" if max(float(size[1]), float(size[3])) > 12 else "in")
    return Inline(width=size[1] + (size[2] or unit), height=size[3] + unit)


def define_game(
    entries: list[CardRow],
    titles: dict[str, str],
    request: ImportOptions,
    report: ImportReport,
) -> dict[str, bytes]:
    """The files of the game's folder, by their names in it. `titles` has the header of each field."""
    size, back = request.size, request.back
    types, inference = _types(entries, report), FieldInference(report)
    for entry in (each for each in entries if RULES in each.fields):
        entry.fields["abilities"] = entry.fields.pop(RULES)
    fields = inference.fields(entries, titles)
    icons, files = icon_files(inference.icons, report)
    if keywords := infer_keywords(entries, fields):
        names = listed([each["name"] for each in keywords.values()], "and")
        report.note(f"{names} became keywords; game.yaml can give each a `reminder` that says what it means")
    shared: dict[str, Any] = {}
    if back:
        shared["back"] = f"back{back.suffix.lower()}"
        files[DRAWN_BACK if shared["back"] == "back.svg" else shared["back"]] = read_picture(back, "--back")
    definition = {
        "format": FORMAT,
        "name": title_of(request.game).title(),
        "version": "0.1.0",
        "language": _language(entries, fields, report),
        "card": card_size(size) if size else None,
        "look": request.style and Inline(style=request.style),
        "inferred": True,
        "icons": icons,
        "vocabularies": inference.vocabularies,
        "keywords": keywords,
        "fields": fields,
        "unprinted": inference.unprinted,
        "printing_fields": printing_fields(entries, fields),
        "types": {name: _type(name, title, cards, list(fields)) | shared for name, (title, cards) in types.items()},
    }
    text = to_yaml({name: value for name, value in definition.items() if value})
    text = text.replace("\ninferred: true\n", f"\n\n{_INFERRED}\ninferred: true\n")
    files["game.yaml"] = (
        schema_line("game", 2) + re.sub(r"(?m)^(?=\w+:$|unprinted:|printing_fields:)", "\n", text)
    ).encode()
    if rules := _rules(entries, report):
        files["rules.yaml"] = (schema_line("rules", 2) + rules).encode()
    return files


def _language(entries: list[CardRow], fields: dict[str, Any], report: ImportReport) -> str | None:
    prose = ["flavor", *(name for name, field in fields.items() if is_prose(field))]
    language = language_of(text for entry in entries for name in prose for text in leaves(entry.fields.get(name, "")))
    if language != "en":
        named = (
            "names no language yet; add one, such as `language: fi`"
            if language == "und"
            else f"says `language: {language}`"
        )
        report.note(f"the text is not English, so its spelling is not checked; game.yaml {named}")
    return None if language in ("en", "und") else language


def back_frame(size: Size) -> bytes:
    """An SVG back is a frame, which must have the card's shape. This one crops any drawing, over the bleed too."""
    trim = Box(0, 0, size.width, size.height)
    images = "".join(
        f'  <image href="{DRAWN_BACK}" x="{box.x:g}" y="{box.y:g}" width="{box.width:g}" height="{box.height:g}"'
        ' preserveAspectRatio="xMidYMid slice"/>\n'
        for box in (trim.grown(size.bleed), trim)
    )
    page = f"0 0 {trim.width:g} {trim.height:g}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{page}">\n{images}</svg>\n'.encode()


def _types(entries: list[CardRow], report: ImportReport) -> dict[str, tuple[str, list[CardRow]]]:
    """Each type's title and cards. A card with no type has that of its sheet, if there are several."""
    is_typed = any(entry.fields["type"] for entry in entries)
    sheets = {entry.table.name for entry in entries}
    for entry in entries:
        prefix = entry.fields.pop(PREFIX, "")
        if is_typed and len(sheets) == 1 and entry.table.kind == "sheet" and not entry.fields["type"]:
            report.problem("this has no type, although other rows do; give it one, or delete the row", entry.place)
        if prefix and not entry.fields["type"]:
            report.note(f"`{prefix}`, before the colon, was taken for the card's type", entry.place)
        sheet = singular(entry.table.name) if len(sheets) > 1 else ""
        entry.fields["type"] = entry.fields["type"] or prefix or sheet or "card"
    uses = spelling_counts([entry.fields["type"] for entry in entries] or ["card"])
    if len(uses) > MOST_TYPES:
        raise too_large("the type column", MOST_TYPES, "different values")
    note_typos(typos := likely_typos(uses), "`type`", report)
    types: dict[str, tuple[str, list[CardRow]]] = {}
    members: dict[str, list[CardRow]] = {}
    for title in (title.rstrip(".") or title for title in uses if title not in typos and key(title) not in members):
        types[unused(slug(title) or "card", types)] = (title, members.setdefault(key(title), []))
    members |= {key(rare): members[key(common)] for rare, common in typos.items()}
    for entry in entries:
        members.get(key(entry.fields["type"]), []).append(entry)
    return types


def _type(name: str, title: str, cards: list[CardRow], fields: list[str]) -> dict[str, Any]:
    used = Counter(field for card in cards for field, cell in card.fields.items() if cell)
    return type_heading(name, title) | {"optional": [field for field in fields if used[field]]}


def type_heading(name: str, title: str) -> dict[str, Any]:
    return {} if title in (name, title_of(name)) else {"name": title}


def printing_fields(entries: list[CardRow], fields: dict[str, Any]) -> list[str]:
    """The short fields, such as a rarity, in which the printings of one card differ."""
    values: dict[tuple[str, str], set[str]] = {}
    for entry in (each for each in entries if each.id):
        for name in (name for name, cell in entry.fields.items() if name in fields and cell):
            values.setdefault((name, entry.id), set()).add(str(entry.fields[name]))
    differing = {name for (name, _), each in values.items() if len(each) > 1}
    return [
        name
        for name, field in fields.items()
        if name in differing and ("vocabulary" in field or field.get("type") == "string")
    ]


def _rules(entries: list[CardRow], report: ImportReport) -> str:
    """Many games print one name in several versions, or leave blanks to fill, which `check` must be told."""
    (telling, is_enough), severities = distinguishing_fields(entries), Inline()
    if telling:
        report.note(f"some cards share a name, so rules.yaml tells them apart by {listed(telling, 'and')}")
    if not is_enough:
        report.note("some cards share a name and nothing short tells them apart, so `check` will warn of them")
        severities["duplicate-name"] = "warning"
    blanks = sum(any("___" in text for text in leaves(entry.fields)) for entry in entries)
    if blanks > max(1, len(entries) // 10):
        report.note("many cards have a blank, `___`, so rules.yaml turns off `placeholder-text`")
        severities["placeholder-text"] = "off"
    text = "# Some cards share a name.\n" + to_yaml({"unique": ["name", *telling]}) if telling else ""
    return text + (to_yaml({"severity": severities}) if severities else "")
