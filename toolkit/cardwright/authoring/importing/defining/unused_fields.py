"""Takes a field out of an inferred definition once its column has become another field."""

import re

from cardwright.authoring.importing.import_state import ImportState
from cardwright.authoring.importing.names import key
from cardwright.authoring.yaml.editing import parse, plain
from cardwright.authoring.yaml.extending import without
from cardwright.compiler.sources.game import is_inferred


def without_unused_fields(state: ImportState, text: str) -> str:
    """`text` is that of game.yaml. A field stays while a card has it, or another of the game's files names it."""
    files, game = state.existing.files, state.game
    others = [path for path in files.walk(game.folder) if re.search(r"(?<!game)\.(ya?ml|svg|jinja|md)$", path)]
    for name in sorted(state.dropped_fields) if is_inferred(game) and (document := parse(text, [])) else ():
        definition = plain(document.root) if document else {}
        if name not in (definition.get("fields") or ()) or _is_on_a_card(state, name):
            continue
        if any(
            re.search(rf"(?<![\w-]){re.escape(name)}(?![\w=-])", files.read(path).decode(errors="replace"))
            for path in others
        ):
            continue
        for path in (
            ("fields",),
            ("unprinted",),
            ("published",),
            ("printing_fields",),
            *(("types", each, "optional") for each in game.types),
        ):
            text = without(text, path, name)
        if len(re.findall(rf"\b{re.escape(name)}\b", text)) == 1:
            text = without(text, ("vocabularies",), name)
    return text


def _is_on_a_card(state: ImportState, name: str) -> bool:
    writes = state.changes.writes
    written = (data for path, data in writes.items() if path.startswith("cards/") and isinstance(data, bytes))
    if any(re.search(rf"(?im)^{re.escape(name)} *:", data.decode(errors="replace")) for data in written):
        return True
    return any(key(name) in card.cells for card in state.existing.cards.values() if card.path not in writes)
