"""Derives the JSON Schema of a game's effects from its phrasebook, so that the two cannot disagree."""

from typing import Any

from cardwright.compiler.text.phrasebook.grammar import BUILT_IN_SLOTS, START, Gap, Phrase, Phrasebook, placeholder
from cardwright.core.formats import Schema

TEXT_OP = (
    "A sentence that is not a house sentence. `text` has its words, and `cards` the ids of any cards that it names."
)
_TEXT: Schema = {
    "description": TEXT_OP,
    "type": "object",
    "required": ["op", "text"],
    "properties": {
        "op": {"const": "text"},
        "text": {"type": "string"},
        "cards": {"type": "array", "items": {"type": "string"}},
    },
}


def effects_schema(phrasebook: Phrasebook, game_name: str) -> Schema:
    deriver = _Deriver(phrasebook)
    items = {"anyOf": [deriver.item(START), _TEXT]}
    return {
        "title": f"{game_name} effects",
        "description": "The `effects` of one piece of rules text in the pack.",
        "type": "array",
        "items": items,
        "definitions": dict(sorted(deriver.definitions.items())),
    }


class _Deriver:
    def __init__(self, phrasebook: Phrasebook) -> None:
        self._phrasebook = phrasebook
        self.definitions: dict[str, Schema] = {}

    def item(self, name: str) -> Schema:
        """One value of a slot; or where the slot gives a list, one item of it."""
        if name in BUILT_IN_SLOTS:
            return BUILT_IN_SLOTS[name]
        if name not in self.definitions:
            slot, own = self._phrasebook.slots[name], {"$ref": f"#/definitions/{name}"}
            self.definitions[name] = {}
            branches: list[Schema] = []
            for phrase in slot.phrases:
                for part in phrase.meaning if isinstance(phrase.meaning, list) else [phrase.meaning]:
                    if (branch := self._part(part, phrase, in_list=True)) not in (*branches, own):
                        branches.append(branch)
            constants = [branch["const"] for branch in branches if branch.keys() == {"const"}]
            choices = {"enum": constants} if len(constants) == len(branches) else {"anyOf": branches}
            self.definitions[name] = {"description": slot.about} | choices
        return {"$ref": f"#/definitions/{name}"}

    def _gives_list(self, name: str, seen: frozenset[str] = frozenset()) -> bool:
        slot = self._phrasebook.slots.get(name)
        return any(
            isinstance(phrase.meaning, list)
            or self._gives_list(phrase.gaps.get(placeholder(phrase.meaning) or "", ""), seen | {name})
            for phrase in (slot.phrases if slot and name not in seen else ())
        )

    def _part(self, meaning: Any, phrase: Phrase, in_list: bool = False) -> Schema:
        if name := placeholder(meaning):
            item = self.item(phrase.gaps[name])
            may_be_list = not in_list and self._gives_list(phrase.gaps[name])
            return {"anyOf": [item, {"type": "array", "items": item}]} if may_be_list else item
        if isinstance(meaning, list):
            parts = [self._part(part, phrase, in_list=True) for part in meaning]
            return {"type": "array"} | ({"items": parts[0] if len(parts) == 1 else {"anyOf": parts}} if parts else {})
        if not isinstance(meaning, dict):
            return {"const": meaning}
        about = {"description": self._phrasebook.ops[meaning["op"]]} if "op" in meaning else {}
        return about | {
            "type": "object",
            "required": [key for key, part in meaning.items() if _is_always_there(part, phrase)],
            "properties": {key: self._part(part, phrase) for key, part in meaning.items()},
        }


def _is_always_there(meaning: Any, phrase: Phrase) -> bool:
    name = placeholder(meaning)
    return not name or all(Gap(name, phrase.gaps[name]) in wording for wording in phrase.wordings)
