"""The rule about fields that players need and cannot see."""

from collections.abc import Iterator
from itertools import islice

from cardwright.compiler.faces.composer import FaceComposer, open_composer
from cardwright.compiler.faces.face_cache import FaceCache
from cardwright.compiler.faces.game_faces import GameFaces
from cardwright.compiler.lint.registry import Finding, face_rule
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.card_text import ParsedCard
from cardwright.core.diagnostic import Diagnostic, Severity

_CARDS_TRIED = 3
_NOT_FOR_PLAYERS = ("id", "set", "type", "copies")
"""Expressions use these to pick out cards that the players know by name or by sight."""


def _asking_for(field: str) -> str:
    return f"cost: 1\nrarity: rare\n# games/demo/scenarios.yaml\nroles:\n  hero: {{cards: {field} is defined}}"


@face_rule(Severity.WARNING, flags=[_asking_for("rarity")], allows=[_asking_for("cost")])
def unprinted_field(loaded: LoadedGame, faces: GameFaces) -> Iterator[Finding]:
    """A scenario, a role, a door or a deck limit depends on a field that a card's frame never draws.

    An engine can read it from the pack, but players have only the printed card.
    """
    limits, composer, failures = loaded.game_decks.limits, None, list[Diagnostic]()
    asked = (limits.names_read() if limits else {}) | loaded.boards_and_scenarios.names_read
    drawn = [each for each in loaded.parsed_cards.values() if each.card.printings[0].face in faces.cards]
    for card_type in loaded.game.types.values():
        for field in sorted(asked.keys() & card_type.schema["properties"].keys() - set(_NOT_FOR_PLAYERS)):
            having = (each for each in drawn if each.card.type == card_type.id and _has_plain_value(each, field))
            if not (tried := list(islice(having, _CARDS_TRIED))):
                continue
            # A frame that fails without a field has shown that it needs it, but its composer then gives it up.
            if composer is None or failures:
                failures.clear()
                if not (composer := open_composer(loaded, failures, FaceCache(pictures=faces.cache.pictures))):
                    return
            if not any(_shows(loaded, composer, each, field) for each in tried):
                message = f"this depends on `{field}`, which is not printed on {card_type.name} cards"
                hint = f'give their frame a box with `data-text="{field}"`, or a place for it under `look`'
                paths = tuple(each.card.document.source.path for each in tried)
                yield Finding(asked[field], message, hint, related=paths)


def _has_plain_value(parsed: ParsedCard, field: str) -> bool:
    """Text and keywords are left to `not-printed`. What is false or empty is rightly shown by nothing."""
    paths = (*(each.path for each in parsed.passages), *(path for path, _ in parsed.keywords))
    is_typed = bool(parsed.card.document.find((field,))[0])
    return is_typed and bool(parsed.values[0].get(field)) and not any(path[0] == field for path in paths)


def _shows(loaded: LoadedGame, composer: FaceComposer, parsed: ParsedCard, field: str) -> bool:
    """A frame may show a field as words, a colour or a shape, so the test is whether the face changes without it."""
    card_type, card_set = loaded.game.types[parsed.card.type], loaded.collection.sets[parsed.card.set]
    for frame in filter(None, (card_type.frame, card_type.other_side.frame)):
        whole, lacking = (composer.subject(parsed, 0, card_set) for _ in range(2))
        for values in (lacking.values, lacking.values["cardwright"]["fields"]):
            values.pop(field, None)
        if composer.compose(frame, card_type.size, whole) != composer.compose(frame, card_type.size, lacking):
            return True
    return field == card_type.look.color_by
