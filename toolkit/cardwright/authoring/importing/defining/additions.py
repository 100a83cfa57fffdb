"""Adds to an inferred definition the types, fields, values and icons that a later sheet brings."""

from typing import Any

from cardwright.authoring.importing.defining.field_inference import FieldInference
from cardwright.authoring.importing.defining.icons import icon_files
from cardwright.authoring.importing.defining.keyword_inference import infer_keywords
from cardwright.authoring.importing.defining.new_game import MOST_TYPES, printing_fields, type_heading
from cardwright.authoring.importing.defining.new_values import with_new_values
from cardwright.authoring.importing.merging.existing_cards import ExistingCards
from cardwright.authoring.importing.names import key, slug, unused
from cardwright.authoring.importing.reading.typed import RULES
from cardwright.authoring.importing.sheets import ImportReport, too_large
from cardwright.authoring.importing.understanding.card_rows import CardRow
from cardwright.authoring.importing.understanding.card_types import rules_fields, types_by_key
from cardwright.authoring.importing.understanding.cells import is_blank
from cardwright.authoring.importing.understanding.columns import game_fields
from cardwright.authoring.importing.understanding.typos import new_among
from cardwright.authoring.yaml.editing import saved_like
from cardwright.authoring.yaml.extending import extended, typed_at
from cardwright.compiler.model.game import Game
from cardwright.compiler.sources.schema_queries import is_icon_stat
from cardwright.compiler.text.game_names import name_key
from cardwright.core.plurals import singular


def extend_game(
    game: Game, entries: list[CardRow], titles: dict[str, str], existing: ExistingCards, report: ImportReport
) -> dict[str, bytes]:
    """The changed files of the game's folder, by their names in it. Nothing is ever taken away."""
    source, known = game.document.source, game_fields(game)
    types, members = _types(game, entries, existing, report)
    inference = FieldInference(report, game.vocabularies)
    fields = inference.fields(entries, titles, known)
    prose = list(dict.fromkeys(name for each in game.types.values() for name in rules_fields(each)))
    with_icons = (*prose, RULES, *(name for name, field in known.items() if is_icon_stat(field)))
    inference.count_icons([entry.fields.get(name, "") for name in with_icons for entry in entries])
    text = with_new_values(source.text, game, members, inference, report)
    icons, files = icon_files(inference.icons, report, game.icons)
    shared = [*(name for name in known if typed_at(game.document, "fields", name)), *fields]
    for name, cards in members.items():
        own = game.types[name].fields if name in game.types else {}
        used = {field for card in cards for field, cell in card.fields.items() if not is_blank(cell)}
        if RULES in used and not own.keys() & set(prose):
            used.update(prose[:1])
        if lacking := [field for field in shared if field in used and field not in own]:
            report.addition("field", lacking, f"the type `{name}`")
        if name in types:
            types[name] |= {"optional": lacking} | _common_back(game)
        elif lacking:
            text = extended(text, ("types", name, "optional"), lacking)
    parts: dict[str, Any] = {"icons": icons, "vocabularies": inference.vocabularies, "fields": fields}
    parts["keywords"] = infer_keywords(entries, known | fields, game.keywords.values())
    report.addition("keyword", [each["name"] for each in parts["keywords"].values()])
    reprinted = [name for name in printing_fields(entries, known | fields) if name not in game.printing_fields]
    report.addition("field", reprinted, "reprints")
    parts |= {"unprinted": inference.unprinted, "printing_fields": reprinted}
    for part, more in (parts | {"types": types}).items():
        text = extended(text, (part,), more) if more else text
    return {} if text == source.text else files | {source.path.rpartition("/")[2]: saved_like(source, text)}


def _common_back(game: Game) -> dict[str, str]:
    """A back that differed would give the new type's cards away."""
    (back, *others), first = {each.back for each in game.types.values()}, next(iter(game.types))
    return {"back": back} if back and not others and typed_at(game.document, "types", first, "back") else {}


def _types(
    game: Game, entries: list[CardRow], existing: ExistingCards, report: ImportReport
) -> tuple[dict[str, dict[str, Any]], dict[str, list[CardRow]]]:
    """The new types, and the rows of every type."""
    ids = {spelling: each.id for spelling, each in types_by_key(game).items()}
    _fill_types(entries, ids, existing)
    stated = [entry.fields["type"] for entry in entries if entry.fields["type"]]
    types: dict[str, dict[str, Any]] = {}
    for title in new_among([ids.get(key(each), each) for each in stated], game.types):
        if not (known := ids.get(key(title)) or ids.get(key(singular(title)))):
            known = unused(slug(title) or "card", {*game.types, *types})
            types[known] = type_heading(known, title)
            ids[key(title)] = known
    if len(types) > MOST_TYPES:
        raise too_large("the type column", MOST_TYPES, "different values")
    report.addition("type", list(types))
    members: dict[str, list[CardRow]] = {}
    for entry in entries:
        if name := ids.get(key(entry.fields["type"])):
            members.setdefault(name, []).append(entry)
    return types, members


def _fill_types(entries: list[CardRow], ids: dict[str, str], existing: ExistingCards) -> None:
    """Where a row has no type, its sheet's name or its old card gives it. A wholly new sheet is a new type."""
    by_name: dict[str, set[str]] = {}
    for card in existing.cards.values():
        by_name.setdefault(name_key(card.text("name")), set()).add(card.text("type"))
    sheets: dict[str, list[tuple[CardRow, set[str]]]] = {}
    for entry in entries:
        by_id = existing.cards.get(entry.id.casefold())
        old = {by_id.text("type")} if by_id else by_name.get(name_key(entry.name), set())
        sheets.setdefault(entry.table.name, []).append((entry, old))
    for sheet, rows in sheets.items():
        usual = {name for _, old in rows for name in old}
        if any(row.fields["type"] for row, _ in rows):
            usual = set()
        elif len(sheets) > 1 and (not usual or key(singular(sheet)) in ids):
            rows, usual = [(row, set()) for row, _ in rows], {singular(sheet)}
        elif key(singular(sheet)) in ids:
            usual = {singular(sheet)}
        for row, old in rows:
            if not row.fields["type"] and len(choices := old or usual or set(ids.values())) == 1:
                (row.fields["type"],) = choices
