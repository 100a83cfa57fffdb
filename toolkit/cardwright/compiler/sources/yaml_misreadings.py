"""YAML that parses, but not as its author meant. Only the schema can tell, so this follows the parsing."""

import re
from collections.abc import Iterator
from itertools import takewhile

from cardwright.compiler.model.source import Mapping, Node, Scalar, Sequence, Source
from cardwright.compiler.sources.schema_queries import alternatives, child_schema, kinds, main_field
from cardwright.compiler.sources.yaml_quoting import (
    COMMENT,
    as_text,
    in_curly_quotes,
    indent_of,
    needs_quotes,
    quoted,
    value_end,
)
from cardwright.compiler.sources.yaml_repaired_text import LOST_NAME
from cardwright.compiler.sources.yaml_repairs import BULLET, TIGHT_COLON, missing_colon, missing_space, wrong_bullet
from cardwright.core.diagnostic import Diagnostic, Edit, warning
from cardwright.core.formats import Schema
from cardwright.core.messages import nearest

_HASH = re.compile(r"(?:[ \t]+|[ \t]*\n +(?=#\d))(#.*)")
_MEANT_HASH = re.compile(r"#(?:\d|(?:[0-9a-fA-F]{3}){1,2}$)")
_BULLETED = re.compile(rf"^ *({BULLET})(\S.*)", re.MULTILINE)


class Misreadings:
    """Each method reports one kind, and gives what was meant, so that it is still checked."""

    def __init__(self, source: Source, found: list[Diagnostic]) -> None:
        self._source, self._text, self._found = source, source.text, found
        ours = takewhile(lambda each: each.span.path == source.path, reversed(found))
        self._asked = [each for each in ours if each.rule == "needs-quotes"]

    def text_of(self, node: Node, schema: Schema) -> Scalar | None:
        """`text: [[Smiler]]` and `- Note: it stays.` parse as a list and as a field."""
        if not (field := _text_field(schema)):
            return None
        opening = self._text[node.start : node.start + 2]
        only = only_entry(node)
        if only and field.get("format") == "keyword" and isinstance(only[1], Scalar):
            return Scalar(only[0].start, only[1].end, f"{only[0].text} {only[1].text}")
        if not _is_text(node, opening, schema, field):
            return None
        lead = self._text[self._source.line_bounds(node.start)[0] : node.start]
        is_indented_field = only and opening[0] != "{" and not lead.strip() and only[0].text.islower()
        if is_indented_field or not re.fullmatch(r" *(?:- +)*(?:[\w -]+: +)?", lead):
            return None
        depth = len(lead) - len(lead.lstrip(" -")) if ":" in lead else indent_of(lead) - ("-" not in lead)
        end = value_end(self._text, node.start, depth)
        if only and end < only[1].end:
            return None
        return self._quote(as_text(self._source, node.start, end))

    def _quote(self, value: Scalar) -> Scalar:
        self._withdraw(value)
        self._found.append(needs_quotes(self._source, value))
        return value

    def _withdraw(self, node: Scalar) -> None:
        """Takes back the quotes that were asked for before the schema was known."""
        for asked in self._asked[:]:
            if self._source.span(node.start, node.start) <= asked.span < self._source.span(node.end, node.end):
                self._asked.remove(asked)
                self._found.remove(asked)

    def behind_hash(self, node: Node, schema: Schema) -> Node:
        """`name: #1 Fan` is all comment to YAML."""
        if not isinstance(node, Scalar) or node.start != node.end or not (found := _HASH.match(self._text, node.end)):
            return node
        if not _text_field(schema) and any(map(kinds, alternatives(schema))):
            return node
        start, end = self._hash_bounds(found)
        if _MEANT_HASH.match(text := self._text[start:end]):
            return self._quote(Scalar(start, end, text))
        if text[1:2].strip():
            self._dropped(start, end, quoted(text))
        return node

    def check_text(self, node: Scalar, schema: Schema) -> None:
        if node.style:
            return
        if schema.get("format") == "rules-text" and in_curly_quotes(node.text) and ": " not in node.text:
            message = "curly quotes do not count as quotes in YAML, so these would be printed"
            hint = f"write: {quoted(node.text[1:-1])}; or, to print them: {quoted(node.text)}"
            self._found.append(warning("needs-quotes", self._source.span(node.start, node.end), message, hint))
        if not node.text or not (found := _HASH.match(self._text, node.end)):
            return
        (start, end), note = self._hash_bounds(found), found[1][1:]
        # A comment that is set well apart, or follows a whole sentence, was meant as one.
        is_close = node.text[-1].isalnum() and start == node.end + 1
        is_unfinished = is_close and (_is_prose(schema) or note.lstrip()[:1].isdigit())
        if note.strip() and not note.lstrip().startswith("cardwright:") and (is_unfinished or not note[0].isspace()):
            is_sure = note[0].isdigit() and node.text[-1] not in ".!?" and self._text[node.start] == node.text[0]
            fix = Edit(node.start, end, quoted(self._text[node.start : end])) if is_sure else None
            self._dropped(start, end, quoted(f"{node.text} {self._text[start:end]}"), fix)

    def _hash_bounds(self, found: re.Match[str]) -> tuple[int, int]:
        """From the `#` to the end of its line, or to a real comment after it."""
        comment = COMMENT.search(found[1], 1)
        return found.start(1), found.start(1) + len(found[1][: comment.start() if comment else None].rstrip())

    def _dropped(self, start: int, end: int, whole: str, fix: Edit | None = None) -> None:
        hint = f"to keep it, put the text in quotes: {whole}; for a note to editors, put it on a line of its own"
        span = self._source.span(start, end)
        self._found.append(warning("dropped-text", span, "YAML drops everything from this `#` on", hint, fix))

    def tight_field(self, node: Scalar, schema: Schema) -> dict[str, tuple[Scalar, Node]] | None:
        """`- text:Draw a card.` is one piece of text to YAML."""
        tight = None if node.style else TIGHT_COLON.match(self._text, node.start, node.end)
        if not tight or (name := tight[0][:-1]) not in schema.get("properties", ()):
            return None
        self._found.append(missing_space(self._source, tight.end()))
        return {name: (Scalar(node.start, tight.end() - 1, name), as_text(self._source, tight.end(), node.end))}

    def entries_of(self, node: Mapping, schema: Schema) -> Iterator[tuple[str, Scalar, Node]]:
        """`{op place}` is a field with a long name and no value to YAML."""
        for name, (key, value) in node.entries.items():
            if name.startswith(LOST_NAME):
                if lost := _lost_field(node, value, schema):
                    yield lost, key, value
                continue
            word, _, rest = name.partition(" ")
            is_bare = isinstance(value, Scalar) and not value.text and self._text[key.end : key.end + 1] != ":"
            is_field = word in schema.get("properties", ()) and word not in node.entries
            if rest and is_bare and is_field and self._text.startswith(word, key.start):
                self._found.append(missing_colon(self._source, key.start, end := key.start + len(word)))
                start = key.end - len(self._text[end : key.end].lstrip())
                yield word, Scalar(key.start, end, word), as_text(self._source, start, key.end)
            else:
                yield name, key, value

    def bulleted(self, node: Scalar) -> tuple[Scalar, ...]:
        """A list pasted from a word processor is one piece of text to YAML."""
        first = self._source.line_bounds(node.start)[0]
        bullets = [] if node.style else list(_BULLETED.finditer(self._text, first, node.end))
        # An asterisk with no space after it starts emphasis.
        if not bullets or bullets[0].start(1) != node.start or any(each[1] == "*" for each in bullets):
            return ()
        self._withdraw(node)
        self._found.extend(wrong_bullet(self._source, *each.span(1)) for each in bullets)
        ends = [*(each.start() - 1 for each in bullets[1:]), node.end]
        return tuple(as_text(self._source, each.start(2), end) for each, end in zip(bullets, ends, strict=True))


def _lost_field(parent: Mapping, value: Node, schema: Schema) -> str | None:
    """The required field that lines with no name above them would make."""
    kind = "array" if isinstance(value, Sequence) else "object"
    missing = (name for name in schema.get("required", ()) if name not in parent.entries)
    return next((name for name in missing if kind in kinds(child_schema(schema, name))), None)


def _is_prose(schema: Schema) -> bool:
    return any(each.get("format") in ("rules-text", "markup") for each in alternatives(schema))


def _text_field(schema: Schema) -> Schema | None:
    """The schema that a piece of free text would be read by here."""
    for branch in alternatives(schema):
        field = child_schema(branch, name) if (name := main_field(branch)) else branch
        if "string" in kinds(field) and "enum" not in field:
            return field
    return None


def only_entry(node: Node) -> tuple[Scalar, Node] | None:
    return next(iter(node.entries.values())) if isinstance(node, Mapping) and len(node.entries) == 1 else None


def _is_text(node: Node, opening: str, schema: Schema, field: Schema) -> bool:
    """Whether a list or a group of fields, which starts with `opening`, was meant as the text `field`."""
    allowed = {kind for each in alternatives(schema) for kind in kinds(each)}
    if not isinstance(node, Mapping):
        # `name: [REDACTED]` is a name, but `art: [a.png]` is a list where none belongs.
        is_free = opening == "[[" or _is_prose(field) or not field.keys() & {"pattern", "format", "expects"}
        return is_free and opening.startswith("[") and "array" not in allowed
    if not (only := only_entry(node)) or not isinstance(only[1], Scalar):
        return False
    if opening.startswith("{"):
        return only[1].start == only[1].end and ("object" not in allowed or _is_prose(field))
    # A name in small letters, or one like a field's, was meant as a field.
    names = [name for each in alternatives(schema) for name in each.get("properties", ())]
    is_label = _is_prose(field) and not only[0].text.islower() and not nearest(only[0].text, names)
    return "object" not in allowed or is_label
