"""Finds what tells cards of one name apart."""

from collections import Counter

from cardwright.authoring.importing.names import key
from cardwright.authoring.importing.sheets import leaves
from cardwright.authoring.importing.understanding.card_rows import CardRow
from cardwright.authoring.importing.understanding.cells import whole
from cardwright.authoring.importing.understanding.private_columns import is_private
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.text.game_names import name_key

_MOST_FIELDS, _LONGEST_VALUE, _MOST_VALUES = 3, 20, 40


def distinguishing_fields(entries: list[CardRow]) -> tuple[list[str], bool]:
    """The few short fields that tell cards of one name apart, and whether they tell them all apart."""
    once = list({entry.id.casefold() or index: entry for index, entry in enumerate(entries)}.values())
    names = Counter(name_key(entry.name) for entry in once)
    twins = [entry for entry in once if names[name_key(entry.name)] > 1]
    candidates = []
    for name in dict.fromkeys([*(name for entry in twins for name in entry.fields), "set"]):
        values = {text_of(entry, name) for entry in twins}
        is_short = len(values) <= _MOST_VALUES and all(len(each) <= _LONGEST_VALUE for each in values)
        if (
            is_short
            and not is_private(name, list(filter(None, values)))
            and (name in ("type", "number") or name not in builtin_schema("card"))
        ):
            candidates.append(name)

    def kinds_by(fields: list[str]) -> int:
        return len({(name_key(entry.name), *(key(whole(text_of(entry, each))) for each in fields)) for entry in twins})

    chosen: list[str] = []
    while len(chosen) < _MOST_FIELDS and kinds_by(chosen) < len(twins):
        best = max(candidates, key=lambda name: kinds_by([*chosen, name]), default=None)
        if best is None or kinds_by([*chosen, best]) == kinds_by(chosen):
            break
        chosen.append(best)
    return chosen, kinds_by(chosen) == len(twins)


def text_of(entry: CardRow, name: str) -> str:
    return entry.set if name == "set" else whole(" ".join(leaves(entry.fields.get(name, ""))))
