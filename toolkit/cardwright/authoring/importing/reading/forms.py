"""Reads the body of a submitted GitHub issue form: a `### Label` above each answer."""

import re

from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.reading.headers import Recogniser
from cardwright.authoring.importing.reading.json_cards import as_cell
from cardwright.authoring.importing.reading.text import tidy
from cardwright.authoring.importing.sheets import Cell, ImportReport, Row, Sheet, leaves
from cardwright.authoring.yaml.editing import parse, plain
from cardwright.compiler.model.source import Mapping
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.core.diagnostic import Diagnostic

HEADING = re.compile(r"^###[ \t]+(\S.{0,199})$", re.MULTILINE)

_MORE_FIELDS = ("otherfields", "yaml", "cardyaml", "fields")
_OWN_LABELS = ("game", "rights", "notes", *_MORE_FIELDS)
_FENCE = re.compile(r"(`{3,})[\w ]*\n(?P<inside>.*?)\n?\1", re.DOTALL)
_BOX = re.compile(r"^[-*] \[([ xX])\] *(.*)$", re.MULTILINE)
_UNANSWERED = ("_No response_", "")


def read_form(text: str, recognise: Recogniser, report: ImportReport) -> Sheet:
    cells: dict[str, Cell] = {}
    game, more = "", dict[str, Cell]()
    for label, (place, answer) in _answers(text, recognise, report).items():
        fenced = _FENCE.fullmatch(answer)
        answer, boxes = fenced["inside"].strip("\n") if fenced else answer, _BOX.findall(answer)
        # An empty dropdown says `None`, but so might a card's name or its text.
        if answer in _UNANSWERED or (answer == "None" and recognise(label) != "name"):
            continue
        if key(label) == "game":
            game = answer
        elif key(label) == "rights":
            for statement in (statement for mark, statement in boxes if mark == " "):
                report.problem(f"the box `{statement}` is not ticked, so the card may not be used; tick it", place)
        elif key(label) == "notes":
            report.note("the notes are for reviewers, so they were not imported", place)
        elif key(label) in _MORE_FIELDS:
            more |= _more_fields(answer, place, report)
        else:
            cells[label] = [statement for mark, statement in boxes if mark != " "] or "" if boxes else answer
    labels = {recognise(label) or key(label): label for label in cells}
    for name, value in more.items():
        field = recognise(name) or key(name)
        if field in labels and _gist(cells.pop(label := labels.pop(field)), field) != _gist(value, field):
            report.problem(f"`{label}` and the line `{name}:` give different values; keep one", "the form")
        cells[name] = value
    return Sheet("", tuple(cells), (Row("the form", as_cell(cells, "the form", report) or {}),), "form", game)


def _gist(cell: Cell, field: str) -> list[str]:
    """A choice may be given by its name in one place and by its id in the other, but a number's sign counts."""
    texts = [" ".join(text.split()) for text in leaves(cell)]
    return [text if field in ("name", "flavor") or re.search(r"\d", text) else key(text) for text in texts]


def _answers(text: str, recognise: Recogniser, report: ImportReport) -> dict[str, tuple[str, str]]:
    """Each label's place and answer. People can type `###` too, so in a text box an unknown label stays text."""
    answers: dict[str, tuple[str, list[str]]] = {}
    lines, label = text.split("\n"), ""
    for number, line in enumerate(lines):
        place = f"line {number + 1}"
        if heading := HEADING.fullmatch(line.rstrip()):
            title = tidy(heading[1], place, report)
            is_known = key(title) in _OWN_LABELS or recognise(title)
            below = "\n".join(lines[number + 1 : number + 3]).strip()
            is_apart = not lines[number - 1].strip() and not "".join(lines[number + 1 : number + 2]).strip()
            is_field = is_apart and (not _is_text_box(label, recognise) or below == _UNANSWERED[0] or _BOX.match(below))
            if title not in answers and (is_known or is_field or not label):
                answers[label := title] = (place, [])
                continue
            report.note(f"`{title}` is not a new label, so it was kept as part of `{label}`", place)
        if label:
            answers[label][1].append(line)
        elif line.strip():
            report.note("this is above the first label, so it was not imported", place)
    return {label: (place, tidy("\n".join(answer), place, report)) for label, (place, answer) in answers.items()}


def _is_text_box(label: str, recognise: Recogniser) -> bool:
    field = recognise(label)
    return key(label) in ("notes", *_MORE_FIELDS) or field == "flavor" or field not in (None, *builtin_schema("card"))


def _more_fields(answer: str, place: str, report: ImportReport) -> dict[str, Cell]:
    """Text that only lacks its quotes is taken as meant."""
    found: list[Diagnostic] = []
    document = parse(answer + "\n", found)
    if cut := re.search(r"(?m)^[^#\"'\n]*+(?<=\S )(#\S.*)", answer):
        report.note(f"`{cut[1]}` is a comment, so it was not imported; to keep it, put the text in quotes", place)
    for each in (each for each in found if not each.fix):
        report.problem(f"in line {each.span.line} of this answer, {each.message}; {each.hint}", place)
    if document and isinstance(document.root, Mapping):
        return dict(plain(document.root))
    if not found and document and plain(document.root):
        report.problem("write each field on a line of its own, as in `cost: 3`", place)
    return {}
