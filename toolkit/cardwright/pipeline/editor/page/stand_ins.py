"""Fills in what an unfinished card lacks, so that its face can be drawn from the first key."""

from typing import Any

from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.sources.schema_queries import transform
from cardwright.core.formats import Schema


def with_stand_ins(loaded: LoadedGame, card_id: str, typed: dict[str, Any]) -> dict[str, Any]:
    """The fields that are right, and for each required one that is not, that of another card of its type."""
    cards, schema = loaded.collection.cards, loaded.game.types[typed["type"]].schema
    valid = cards[card_id].fields if card_id in cards else {}
    own = {name: value for name, value in typed.items() if name in valid and _is_whole(valid[name], value)}
    others = (
        card for card in cards.values() if card.type == typed["type"] and card.id not in loaded.collection.invalid
    )
    sample = next(others, None)
    borrowed = transform(sample.fields, schema, _without_words) if sample else {}
    return {name: borrowed[name] for name in schema["required"] if name in borrowed} | {"name": "Your card"} | own


def _is_whole(valid: Any, typed: Any) -> bool:
    """A wrong value inside a list or a group is dropped from it when the card is read."""
    if isinstance(typed, dict) and isinstance(valid, dict):
        return all(name in valid and _is_whole(valid[name], each) for name, each in typed.items())
    return not isinstance(typed, list) or all(map(_is_whole, valid, typed))


def _without_words(value: Any, schema: Schema, _: object) -> Any:
    return "…" if schema.get("format") == "rules-text" else value
