"""Checks each card that is about to be written."""

from typing import Any

from cardwright.authoring.importing.merging.card_values import CardValues
from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.sheets import ImportReport, leaves
from cardwright.authoring.yaml.editing import plain
from cardwright.compiler.model.game import CardType
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.core import limits


class CardChecker:
    def __init__(self, card_values: CardValues, is_new: bool, report: ImportReport) -> None:
        self._card_values, self._is_new, self._report = card_values, is_new, report

    def checked(self, text: str, card_type: CardType, place: str, known: dict[str, str]) -> dict[str, Any]:
        """A mistake stops the import, unless the file had it already or a new game left it undeclared as a typo."""
        values, mistakes = self._card_values.read_text(text, card_type)
        for message, field in mistakes.items():
            is_left = self._is_new and field and (field == "type" or field not in map(key, builtin_schema("card")))
            if message not in known and not (is_left and _is_short(values, field)):
                self._report.problem(message, place)
        return values


def _is_short(values: dict[str, Any], field: str) -> bool:
    """A text past the limit is no typo."""
    texts = leaves(plain([value for name, value in values.items() if key(name) == field]))
    return all(len(text) <= limits.TEXT_CHARACTERS for text in texts)
