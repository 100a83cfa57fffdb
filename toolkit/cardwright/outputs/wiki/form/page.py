"""The form's page, and the description of the game from which its scripts build the form."""

from collections.abc import Iterator
from typing import Any

import msgspec

from cardwright.core import limits
from cardwright.core.formats import Schema
from cardwright.core.svg_metadata import DRAWING_ATTRIBUTE
from cardwright.outputs.wiki.form.card_rules import ISSUE_FORM, CardFormRules
from cardwright.outputs.wiki.game import File, GameWiki
from cardwright.pack.cards import PackCard
from cardwright.pack.definition import PackType
from cardwright.pack.private_fields import is_private

PAGE = "write.md"

_SCRIPTS = """schema names suggestions prose field scalars choices groups controls drafts stripping picture framing
    sheet plain_file correction checker preview peek findings sending draft_list main""".split()  # noqa: SIM905
_FOR_LATER = ("errata", "former_ids")
"""A new card has no past."""


def form(game: GameWiki) -> Iterator[File]:
    if not (authoring := game.authoring):
        return
    contents, settings = game.pack.contents, game.settings
    data = {
        "game": game.id,
        "license": contents.meta.license,
        "repository": settings.repo_url,
        "branch": settings.branch,
        "issueForm": ISSUE_FORM,
        "hasIssueForm": authoring.has_issue_form,
        "mostPixels": limits.IMAGE_PIXELS,
        "mostSvgBytes": limits.SVG_BYTES,
        "svgAttributes": "".join(DRAWING_ATTRIBUTE.pattern.split()),
        "sets": [{"id": each.id, "name": each.name} for each in contents.sets],
        "types": [_type(game, each, authoring.schemas[each.id]) for each in contents.types],
        "keywords": list(_keywords(game, authoring)),
        "icons": [{"id": each.id, "text": each.text, "image": each.image} for each in contents.icons],
        "cards": sorted(authoring.names.items()),
        "formerIds": authoring.former_ids,
        "hasPhrasebook": bool(contents.phrasebook),
        "hasEditor": authoring.has_editor,
        "originals": msgspec.json.decode(msgspec.json.encode(authoring.originals, enc_hook=_as_typed)),
    }
    yield game.script("write", data)
    scripts = [
        f"{game.id}/write.js",
        *(f"assets/gallery/{name}.js" for name in ("text", "sharing")),
        *(f"assets/form/{name}.js" for name in _SCRIPTS),
    ]
    yield game.page(f"{game.id}/{PAGE}", "form.md", scripts=scripts)


def _as_typed(value: object) -> str:
    """For a number that remembers how it was typed, such as `+2`."""
    return str(value)


def _type(game: GameWiki, card_type: PackType, schema: Schema) -> dict[str, Any]:
    cards = [card for card in game.cards.values() if card.type == card_type.id]
    sample = min(cards, key=lambda card: not card.art, default=None)
    fields = {
        # A private field is asked for only if a card needs it, and then without the choices that it has.
        name: {"type": field.get("type", "string")} if is_private(field) else field
        for name, field in schema["properties"].items()
        if name in schema["required"] or not (name in _FOR_LATER or is_private(field))
    }
    # Nor does a new ruling need a date.
    fields["rulings"] = fields["rulings"] | {"items": fields["rulings"]["items"]["anyOf"][0] | {"description": ""}}
    return {
        "id": card_type.id,
        "name": card_type.name,
        "description": card_type.description,
        "schema": schema | {"properties": fields},
        "own": [name for name in fields if name in card_type.fields or is_private(schema["properties"][name])],
        "private": [name for name in fields if is_private(schema["properties"][name])],
        "cards": len(cards),
        "sample": sample and sample.cardwright.face,
        "ranges": [each for name in card_type.fields if (each := _range(name, cards))],
    }


def _range(field: str, cards: list[PackCard]) -> tuple[str, float, float] | None:
    """What the type's cards have there, which gives a newcomer the game's scale."""
    numbers = [card.fields[field] for card in cards if type(card.get(field)) in (int, float)]
    return (field, min(numbers), max(numbers)) if len(set(numbers)) > 1 else None


def _keywords(game: GameWiki, authoring: CardFormRules) -> Iterator[dict[str, Any]]:
    reminders = {each.id: each.reminder.plain for each in game.pack.contents.keywords}
    for each in authoring.keywords:
        yield {
            "id": each.id,
            "name": each.name,
            "reminder": reminders.get(each.id, ""),
            "parameter": each.parameter,
            "types": each.types,
        }
