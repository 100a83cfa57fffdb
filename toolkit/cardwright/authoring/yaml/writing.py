"""Writes values as YAML that looks typed by hand: short lists on one line, and quotes only where they are needed."""

import json
import re
import textwrap
from collections.abc import Iterable
from typing import Any

from cardwright.compiler.sources.values import SignedInt, TypedFloat
from cardwright.compiler.sources.yaml_quoting import cause_of, in_curly_quotes, quoted
from cardwright.compiler.sources.yaml_repairs import TIGHT_COLON

WIDTH = 120
# Cardwright would read these as text, but an editor or another program would not.
_NOT_TEXT = re.compile(
    r"(?i)true|false|yes|no|on|off|null|~|=|<<|[-+]?\.?(?:\d[\d_:]*+\.?\d*(?:e[-+]?\d+)?|0[xob]\w+)|\.inf"
)
_NEEDS_ESCAPES = re.compile("\t|^\\s|\n *\xa0|\\s$")


class Inline(dict[str, Any]):
    """A group of fields to write on one line, if it fits."""


def schema_line(name: str, depth: int = 3) -> str:
    """Makes an editor complete and explain the fields. `depth` counts the folders above the file."""
    return f"# yaml-language-server: $schema={'../' * depth}schema/{name}.schema.json\n"


def card_yaml(game_id: str, fields: dict[str, Any], order: Iterable[str], comments: Iterable[str] = ()) -> str:
    """A card's file, with its fields in `order`, which is usually that of its type's `schema["properties"]`."""
    ordered = {name: fields[name] for name in order if name in fields} | fields
    notes = "".join(f"# {' '.join(comment.split())}\n" for comment in comments)
    return schema_line(f"{game_id}.card") + notes + to_yaml(ordered)


def to_yaml(fields: dict[str, Any], indent: int = 0) -> str:
    return "".join(f"{' ' * indent}{entry(name, value, indent)}\n" for name, value in fields.items())


def entry(name: str, value: Any, indent: int) -> str:
    """A field that starts `indent` spaces into a line, without those spaces or a last newline."""
    lead = f"{scalar(name, in_brackets=True)}:"
    text = _value(value, indent, WIDTH - indent - len(lead))
    return lead + (text if text.startswith("\n") else f" {text}")


def scalar(value: Any, *, in_brackets: bool = False) -> str:
    """On one line."""
    if isinstance(value, SignedInt | TypedFloat):
        return str(value)
    if isinstance(value, float):
        return repr(value) if "e" not in repr(value) else f"{value:.15f}".rstrip("0")
    if not isinstance(value, str):
        return json.dumps(value)
    if "\n" in value or _NEEDS_ESCAPES.search(value):
        return json.dumps(value, ensure_ascii=False)
    is_plain = value and not (cause_of(value) or in_curly_quotes(value) or _NOT_TEXT.fullmatch(value))
    if is_plain and not (
        TIGHT_COLON.match(value) or value[0] == "•" or (in_brackets and re.search(r"[][{},:?]", value))
    ):
        return value
    return quoted(value)


def _value(value: Any, indent: int, room: int) -> str:
    margin = "\n" + " " * (indent + 2)
    if isinstance(value, list | dict):
        is_names = isinstance(value, list) and all(
            not isinstance(each, list | dict) and _is_name(each) for each in value
        )
        if (is_names or isinstance(value, Inline) or not value) and len(line := bracketed(value)) < room:
            return line
        if isinstance(value, dict):
            return "\n" + to_yaml(value, indent + 2).removesuffix("\n")
        if is_names and len(value) > 12:
            return f"{margin}[" + f"{margin} ".join(_wrapped(value, WIDTH - len(margin))).removesuffix(",") + "]"
        return "".join(f"{margin}- {_item(each, indent + 2)}" for each in value)
    if isinstance(value, str) and not _NEEDS_ESCAPES.search(value):
        if "\n" in value:
            return "|-" + "".join(margin + line if line else "\n" for line in value.split("\n"))
        if len(value) >= room and " " in value and " ".join(value.split()) == value:
            lines = textwrap.wrap(value, max(40, WIDTH - len(margin)), break_long_words=False, break_on_hyphens=False)
            return ">-" + margin + margin.join(lines)
    return scalar(value)


def _item(value: Any, indent: int) -> str:
    if isinstance(value, dict) and value and not isinstance(value, Inline):
        return to_yaml(value, indent + 2).strip(" ").removesuffix("\n")
    return bracketed(value) if isinstance(value, list | dict) else _value(value, indent, WIDTH - indent - 2)


def _is_name(value: Any) -> bool:
    return not isinstance(value, str) or (len(value) <= 60 and not value.endswith(".") and "\n" not in value)


def _wrapped(items: list[Any], width: int) -> list[str]:
    lines = [""]
    for item in (f"{scalar(each, in_brackets=True)}," for each in items):
        if lines[-1] and len(lines[-1]) + len(item) >= width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {item}".lstrip(" ")
    return lines


def bracketed(value: Any) -> str:
    """On one line, whatever it holds."""
    if isinstance(value, list):
        return f"[{', '.join(map(bracketed, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{bracketed(name)}: {bracketed(each)}" for name, each in value.items()) + "}"
    return scalar(value, in_brackets=True)
