"""Reads games/<game>/rules.yaml: a game's terms, word list, severities and house rules."""

from typing import Any, Literal

from msgspec import Struct, convert

from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import Document
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import read_game_file, unknown_names
from cardwright.core.diagnostic import Diagnostic


class HouseRule(Struct, frozen=True):
    reason: str
    when: str
    message: str
    hint: str
    flags: list[dict[str, Any]]
    allows: list[dict[str, Any]]
    severity: str
    scope: Literal["card", "game"]
    types: list[str] | None = None
    each: str = ""
    at: str = ""
    unsure: str = ""
    let: dict[str, str] = {}


class AvoidedTerm(Struct, frozen=True):
    use: str
    unless: list[str]


class LintSettings(Struct, frozen=True):
    severity: dict[str, str] = {}
    terms: list[str] = []
    words: list[str] = []
    avoid: dict[str, AvoidedTerm] = {}
    unique: tuple[str, ...] = ("name",)
    rules: dict[str, HouseRule] = {}


class LintConfig(Struct, frozen=True):
    settings: LintSettings
    document: Document


def load_lint_config(files: ProjectFiles, game: Game, found: list[Diagnostic]) -> LintConfig:
    """A game with no such file, or a broken one, gets the defaults."""
    if not (read := read_game_file(files, game, "rules", found)):
        return LintConfig(LintSettings(), game.document)
    settings, document = convert(read[0], LintSettings), read[1]
    fields = {"set", *(name for each in game.types.values() for name in each.schema["properties"])}
    found += unknown_names(document, ("unique",), settings.unique, fields, "field")
    for name, rule in settings.rules.items():
        found += unknown_names(document, ("rules", name, "types"), rule.types or (), game.types, "type")
    return LintConfig(settings, document)
