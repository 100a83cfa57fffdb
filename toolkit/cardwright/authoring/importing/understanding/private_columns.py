"""Knows the columns that do not belong on a card: a designer's own records, and another tool's layout."""

import re

from anyascii import anyascii

DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[ T][\d:.]+Z?)?|\d\d?[/.]\d\d?[/.]\d{4}")
EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}\.[\w.]{0,200}\w")

_RECORDS = re.compile(
    r"(^|_)(notes?|remarks?|comments?|todo|to_do|feedback|playtest\w*|dev|devnotes?|designers?|internal|private"
    r"|confidential|changelog|change_log|e_?mails?|phone|assignee|assigned|reviewers?|reviewed|approved|wip"
    r"|notiz\w*|anmerkung\w*|bemerkung\w*|kommentar\w*|remarques?|commentaires?|courriel|notas?|comentarios?"
    r"|observac\w+|correo|comment[io]|opmerking\w*|notities?|uwagi|notatki|komentarz\w*|zametki|primechani\w+"
    r"|kommentari\w+)(_|$)"
    r"|^((art|card|design|print|text|test|review|image|work|balance)_)?(status|statut|estado|stato|done|ready|checked|fertig|erledigt|fait|fini|hecho|listo|fatto|klaar)$"
    r"|^(art|image|illustration|ai|midjourney)_(brief|prompt|idea|direction|description|request|reference)s?$"
    r"|^(design|balance|balancing)_\w+$|^(tested|checked|edited|requested|suggested)_by$|^(contact|mail|tester|tested|finished|issues|rationale|thoughts|ideas?)$|_contact$"
)
_LAYOUT = re.compile(
    r"(^|_)(templates?|layouts?|fonts?|fontsize|css|offset|padding|margin|align|alignment|opacity|bg|hex|rgb|cmyk)(_|$)"
    r"|^(card_)?(frame|border)(_|$)|^(text|title|name|art|image|icon|background|back|front)_"
    r"(x|y|size|width|height|scale|zoom|colou?r|style|position|image|file)$"
)
_HISTORY = re.compile(r"changed|updated|modified|edited|created|added|timestamp")
_ID = re.compile(r"(^|_)(uu|gu)?id$")
_ADDRESS = re.compile(r"(?i)(?:https?://|www\.)\S+|[^\s{<]\S*\.(?:png|jpe?g|webp|svg|gif|psd|html?|css|[to]tf)")
_OPAQUE = re.compile(r"(?=.*\d)[\w-]{16,}", re.ASCII)
_COLOUR = re.compile(
    r"(?i)#(?:[\da-f]{6}|[\da-f]{8}|(?=\d*[a-f])[\da-f]{3})|(?:rgb|hsl|cmyk)a?\(.*\)|[\d.]+ ?(?:px|pt)"
)
_MUSICAL = re.compile(r"(?:[A-H]|Do|R[eé]|Mi|Fa|Sol|La|[ST]i)[#b♯♭]?\d?")


def is_private(name: str, cells: list[str]) -> bool:
    """Remarks, progress, the dates of changes, addresses, other programs' ids, and layout. `name` is the field's."""
    name, cells = anyascii(name).lower(), [cell[:2000] for cell in cells]
    if _RECORDS.search(name):
        return not (name in ("note", "notes") and cells and all(map(_MUSICAL.fullmatch, cells)))
    if _LAYOUT.search(name) or (_ID.search(name) and 1 < len(set(cells)) == len(cells)):
        return True
    # One address makes a column private, unless it is a story's, in the middle of a card's text.
    if not re.search("text|effect|abilit|rules|description", name) and any(
        "@" in each and EMAIL.search(each) for each in cells
    ):
        return True
    patterns = (_ADDRESS, _OPAQUE, _COLOUR, *([DATE] if _HISTORY.search(name) else []))
    return 2 * sum(any(each.fullmatch(cell) for each in patterns) for cell in cells) > len(cells)
