"""Writes the reference pages that come from the code: the commands, the source files' fields and the lint rules."""

import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from typer import Context
from typer.main import get_command

from cardwright.cli.commands import app
from cardwright.compiler.lint.reference import as_markdown
from cardwright.compiler.sources.builtin_schemas import builtin_schema

_NOTICE = "<!-- Written by `python3 tasks.py docs`. To change it, edit {}. -->"
_FILES = {
    "card": ("A card", "cards/<game>/<set>/<id>.yaml", "cards"),
    "set": ("set.yaml", "cards/<game>/<set>/set.yaml", "cards"),
    "game": ("game.yaml", "games/<game>/game.yaml", "games"),
    "rules": ("rules.yaml", "games/<game>/rules.yaml", "house-rules"),
    "phrasebook": ("phrasebook.yaml", "games/<game>/phrasebook.yaml", "phrasebook"),
    "decks": ("decks.yaml", "games/<game>/decks.yaml", "decks"),
    "deck": ("A deck", "scenarios/<game>/decks/<id>.yaml", "decks"),
    "pieces": ("pieces.yaml", "games/<game>/pieces.yaml", "pieces"),
    "printing": ("printing.yaml", "games/<game>/printing.yaml", "printing"),
    "scenarios": ("scenarios.yaml", "games/<game>/scenarios.yaml", "scenarios"),
    "board": ("A board", "scenarios/<game>/boards/<id>.yaml", "scenarios"),
    "scenario": ("A scenario", "scenarios/<game>/<id>.yaml", "scenarios"),
}
_DEEPEST = {"scenario": 1}
"""A scenario's lists hold ops, which have a page of their own."""


def pages() -> dict[str, str]:
    """By their names in docs/reference/."""
    return {"commands.md": "\n".join(_commands()), "files.md": "\n".join(_files()), "rules.md": as_markdown()}


def _commands() -> Iterator[str]:
    yield from ("# Commands", "", _NOTICE.format("the command's help"), "")
    yield "Run these in a project's folder, or name it first with `-C DIR`. The exit code is 0 on success, 1 if"
    yield from ("something is wrong with the game, and 2 if the command was typed wrongly.", "")
    group: Any = get_command(app)
    for name, command in group.commands.items():
        context = Context(command, info_name=name)
        usage = " ".join((f"cardwright {name}", *command.collect_usage_pieces(context)))
        yield from (f"## {name}", "", inspect.cleandoc(command.help), "", "```sh", usage, "```", "")
        records = filter(None, (each.get_help_record(context) for each in command.params))
        rows = [_row(f"`{typed}`", meaning) for typed, meaning in records]
        yield from ("| Takes | Meaning |", "|---|---|", *rows, "") if rows else ()


def _files() -> Iterator[str]:
    yield from ("# Source files", "", _NOTICE.format("the schemas"), "")
    yield from (
        "Every field of every YAML file. `*` stands for a name that you choose, and `[]` for each item of a list.",
        "",
    )
    for name, (title, path, guide) in _FILES.items():
        schema = builtin_schema(name)
        schema = {"properties": schema, "required": ["name", "type"]} if name == "card" else schema
        yield from (f"## {title}", "", f"`{path}`. See the [guide](../guides/{guide}.md).", "")
        yield from (
            "| Field | Meaning | Default |",
            "|---|---|---|",
            *dict.fromkeys(_fields(schema, "", _DEEPEST.get(name, 4))),
            "",
        )


def _fields(schema: Any, prefix: str, depth: int) -> Iterator[str]:
    if not isinstance(schema, dict) or not depth:
        return
    for name, field in schema.get("properties", {}).items():
        if isinstance(field, dict) and "description" in field:
            choices = ", ".join(f"`{each}`" for each in field.get("enum", ()))
            about = field["description"] + (
                f" One of {choices}." if choices and "`" not in field["description"] else ""
            )
            yield _row(
                f"`{prefix}{name}`",
                about,
                "Required" if name in schema.get("required", ()) else _default(field.get("default")),
            )
        yield from _fields(field, f"{prefix}{name}.", depth - 1)
    yield from _fields(schema.get("additionalProperties"), f"{prefix}*.", depth)
    yield from _fields(schema.get("items"), f"{prefix.removesuffix('.')}[].", depth)
    for choice in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from _fields(choice, prefix, depth)


def _default(value: object) -> str:
    is_shown = isinstance(value, str | int | float) and value is not False and value != ""
    return f"`{str(value).lower() if value is True else value}`" if is_shown else ""


def _row(*cells: str) -> str:
    return "| " + " | ".join(" ".join(cell.replace("|", "\\|").split()) for cell in cells) + " |"


if __name__ == "__main__":
    for page, text in pages().items():
        (Path(__file__).parent / "reference" / page).write_bytes(text.encode())
