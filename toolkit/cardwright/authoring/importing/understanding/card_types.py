"""Finds each row's card type, and the fields of that type that its rules text belongs in."""

import re

from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.reading.typed import PREFIX, RULES
from cardwright.authoring.importing.sheets import Cell, ImportReport
from cardwright.authoring.importing.understanding.card_rows import CardRow
from cardwright.authoring.importing.understanding.cells import is_blank, is_prose, labelled
from cardwright.compiler.model.game import CardType, Game
from cardwright.compiler.sources.schema_queries import child_schema, kinds
from cardwright.compiler.sources.values import choice_in
from cardwright.core.messages import listed, nearest, suggest
from cardwright.core.plurals import singular


def types_by_key(game: Game) -> dict[str, CardType]:
    types = {key(singular(each.name)): each for each in game.types.values()}
    return types | {key(spelling): each for each in game.types.values() for spelling in (each.name, each.id)}


class TypeFinder:
    def __init__(self, game: Game, is_new: bool, report: ImportReport) -> None:
        self._game, self._is_new, self._report = game, is_new, report
        self._types = types_by_key(game)

    def settle(self, entry: CardRow, current: str) -> CardType | None:
        """Leaves the entry with a type's fields alone. `current` is the type in the card's file, if it has one."""
        candidates = self._by_prefix(entry)
        if not (stated := entry.fields["type"]) and key(current) not in self._types:
            stated = entry.fields["type"] = current
        if not stated:
            card_type = self._unstated(entry, current, candidates)
        elif not (card_type := self._types.get(key(stated))):
            # A new game leaves a misspelt type for `check` to name, and importing it again changes nothing.
            meant = nearest(stated, self._types) if self._is_new or key(stated) == key(current) else None
            if meant:
                return self._with_fields(entry, self._types[meant])
            hint = suggest(stated, self._game.types)
            self._report.problem(f"{self._game.name} has no card type `{stated}`; {hint}", entry.place)
        if card_type:
            entry.fields["type"] = card_type.id
        return card_type and self._with_fields(entry, card_type)

    def _by_prefix(self, entry: CardRow) -> list[CardType]:
        """In the title `Firearm: Name`, the first part is a type, or else the value of a field."""
        types = list(self._game.types.values())
        if not (prefix := entry.fields.pop(PREFIX, "")):
            return types
        if key(prefix) in self._types:
            return [self._types[key(prefix)]]
        owners = [(each, name) for each in types for name, field in each.fields.items() if choice_in(prefix, field)]
        if owners:
            entry.fields.setdefault(owners[0][1], prefix)
        return [each for each, name in owners if name == owners[0][1]] or types

    def restore_title(self, entry: CardRow) -> None:
        """A colon that follows nothing which the game knows is part of the card's name."""
        prefix = entry.fields.get(PREFIX)
        fields = (field for each in self._game.types.values() for field in each.fields.values())
        if prefix and key(prefix) not in self._types and not any(choice_in(prefix, field) for field in fields):
            entry.fields["name"] = f"{entry.fields.pop(PREFIX)}: {entry.name}"

    def _unstated(self, entry: CardRow, current: str, candidates: list[CardType]) -> CardType | None:
        if len(candidates) == 1:
            return candidates[0]
        if known := self._types.get(key(singular(entry.table.name))) or self._types.get(key(current)):
            return known
        given = {name for name, cell in entry.fields.items() if cell} - {RULES}
        fitting = [
            each
            for each in candidates
            if given <= each.schema["properties"].keys()
            and set(each.schema["required"])
            <= {"type", *given, *(rules_fields(each) if entry.fields.get(RULES) else ())}
        ]
        if len(fitting) == 1:
            self._report.note(f"no type is given, and only `{fitting[0].id}` has these fields", entry.place)
            return fitting[0]
        choices = listed(each.id for each in fitting or candidates)
        self._report.problem(
            f"no type is given, and the fields do not settle it; give `type` as {choices}", entry.place
        )
        return None

    def _with_fields(self, entry: CardRow, card_type: CardType) -> CardType:
        fields, known = entry.fields, card_type.schema["properties"]
        numbered = re.fullmatch(r"(.+?)[- ](\d+)", entry.name[:100])
        if entry.table.kind == "typed" and numbered and key(numbered[1]) == key(card_type.name):
            fields.setdefault("number", numbered[2])
        if "text" in fields and "text" not in known and not fields.get(RULES):
            fields[RULES] = fields.pop("text")
        if RULES in fields and rules_fields(card_type):
            self._share_rules(entry, card_type, fields.pop(RULES))
        for name in [name for name in fields if name not in known]:
            if not is_blank(fields.pop(name)):
                remedy = "leave it out, or add the field to that type in game.yaml"
                what = "rules text" if name == RULES else f"field `{name}`"
                self._report.problem(f"a card of type `{card_type.id}` has no {what}; {remedy}", entry.place)
        return card_type

    def _share_rules(self, entry: CardRow, card_type: CardType, rules: Cell) -> None:
        """A line that starts with a field's name, as `Encounter: …` does, goes in that field."""
        fields = [name for name in rules_fields(card_type) if not entry.fields.get(name)]
        names = {key(each): name for name in fields for each in (name, card_type.fields[name].get("title", name))}
        shares: dict[str, list[Cell]] = {}
        rest = []
        lines: list[Cell] = (
            rules.split("\n") if isinstance(rules, str) else rules if isinstance(rules, list) else [rules]
        )
        for rule in lines:
            is_typed = (
                isinstance(rule, dict) and all(isinstance(each, str) for each in rule.values()) and "text" in rule
            )
            label, text = (rule.get("name", ""), rule["text"]) if is_typed else labelled(str(rule)) or ("", "")
            if label and key(label) in names:
                shares.setdefault(names[key(label)], []).append(text)
            else:
                rest.append(rule)
        main = next((name for name in fields if name not in shares), None)
        if any(rest) and main is None:
            self._report.problem("the rules text is given in two columns; empty one of them", entry.place)
        elif main:
            item = child_schema(card_type.fields[main], 0)
            keeps_names = "name" in item.get("properties", ())
            shares[main] = [rule if keeps_names else _as_line(rule) for rule in rest]
        for name, lines in shares.items():
            entry.fields[name] = "\n".join(lines).strip() if all(isinstance(each, str) for each in lines) else lines


def _as_line(rule: Cell) -> Cell:
    if not isinstance(rule, dict) or not rule.keys() <= {"name", "text"} or "text" not in rule:
        return rule
    return f"**{rule['name']}:** {rule['text']}" if "name" in rule else rule["text"]


def rules_fields(card_type: CardType) -> list[str]:
    """Those that a card must have come first."""
    names = [
        name
        for name, field in card_type.fields.items()
        if is_prose(child_schema(field, 0) if "array" in kinds(field) else field)
    ]
    return sorted(names, key=lambda name: name not in card_type.schema["required"])
