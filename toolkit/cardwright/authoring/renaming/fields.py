"""Renames one of a game's own fields: in its definition, its cards, its frames and its expressions."""

import re
from collections.abc import Iterator

from cardwright.authoring.importing.merging.record import read_record, record_path
from cardwright.authoring.renaming.draft import Draft, Place, whole
from cardwright.authoring.renaming.expressions import field_edits
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.sources.builtin_schemas import RESERVED_FIELDS, builtin_schema
from cardwright.core.diagnostic import Edit
from cardwright.core.errors import UsageError
from cardwright.core.messages import suggest

_AS_A_KEY = re.compile(r"(?:game/(?:types/[^/]+/)?fields|rules/rules/[^/]+/(?:flags|allows)/\d+(?:/with/\d+)?)/[^/]+")
_AS_A_VALUE = re.compile(
    r"game/(?:types/[^/]+/(?:required|optional|unprinted|published|look)|printing_fields|unprinted|published|look"
    r"|data/cockatrice/props)/.*|rules/unique(?:/\d+)?|printing/booster/field"
)
"""Each is matched against a file's stem and the path within it."""


def own_fields(loaded: LoadedGame) -> set[str]:
    return {name for card_type in loaded.game.types.values() for name in card_type.fields}


def rename_field(loaded: LoadedGame, old: str, new: str) -> tuple[Draft, str]:
    """With a line that says what is renamed."""
    fields, built_in = own_fields(loaded), {*builtin_schema("card"), *RESERVED_FIELDS}
    if old not in fields:
        hint = "a built-in field keeps its name" if old in built_in else suggest(old, fields, "see game.yaml")
        raise UsageError(f"the game has no field `{old}` of its own; {hint}")
    if new in fields | built_in or not re.fullmatch(r"[^\W\d]\w*", new):
        raise UsageError(f"`{new}` cannot be the field's name: it is taken, or is not letters, figures and underscores")

    def change(place: Place) -> Iterator[Edit]:
        stem, path = place.file.rpartition("/")[2].partition(".")[0], place.path
        if place.file.startswith("cards/"):
            # A card may type a field's name in any capitals.
            is_a_field = len(path) == 3 and path[0] == "reprints" if stem == "set" else len(path) == 1
            is_it = place.is_key and re.sub(r"[ -]", "_", place.text.lower()) == old.lower()
            yield from whole(place, new) if is_a_field and is_it else ()
        elif place.text == old and (_AS_A_KEY if place.is_key else _AS_A_VALUE).fullmatch(
            "/".join(map(str, (stem, *path)))
        ):
            yield from whole(place, new)
        else:
            if stem == "rules" and path[-1:] == ("at",) and re.match(rf"{re.escape(old)}(?:\.|$)", place.text):
                yield Edit(0, len(old), new)
            yield from field_edits(place, old, new)

    draft = Draft(loaded)
    draft.change(change, [old.partition("_")[0]])
    _change_import_record(draft, loaded, old, new)
    return draft, f"the field {old} to {new}"


def _change_import_record(draft: Draft, loaded: LoadedGame, old: str, new: str) -> None:
    """So that the sheet's column goes on filling the field."""
    record = read_record(loaded.files, loaded.game.id)
    for file in record.files:
        for header in [header for header, field in file.columns.items() if field == old]:
            file.columns[header] = new
            file.mapped = {field: column for field, column in file.mapped.items() if field != old} | {new: header}
        reprints = (fields for by_card in file.reprints.values() for fields in by_card.values())
        for fields in (*(card.fields for card in file.cards.values()), *reprints):
            if old in fields:
                fields[new] = fields.pop(old)
    if record.files:
        draft.other_files[record_path(loaded.game.id)] = record.encode()
