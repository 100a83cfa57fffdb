"""What an engine takes a card's rules to mean, in the words of the phrasebook's own descriptions."""

import re
from typing import Any

from msgspec import Struct

from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.sentences import plain_of


class Meaning(Struct, frozen=True):
    text: str
    parts: "tuple[Meaning, ...]" = ()
    """A sentence that has none is not understood."""


def meanings_of(loaded: LoadedGame, card_id: str) -> list[Meaning]:
    """One for each sentence of rules. None in a game without a phrasebook."""
    parsed = loaded.parsed_cards.get(card_id) if loaded.text_parser.phrasebook else None
    return [
        Meaning(plain_of(passage.text, each), _effects(loaded, list(each.effects)) if each.is_understood else ())
        for passage in (parsed.passages if parsed else ())
        for each in passage.text.sentences
        if passage.is_rules and passage.is_sound
    ]


def _effects(loaded: LoadedGame, value: Any) -> tuple[Meaning, ...]:
    return tuple(_effect(loaded, each) for each in (value if isinstance(value, list) else [value]))


def _effect(loaded: LoadedGame, effect: Any) -> Meaning:
    ops = loaded.text_parser.phrasebook.ops if loaded.text_parser.phrasebook else {}
    if not _holds_effects(effect) or isinstance(effect, list):
        return Meaning(_words(loaded, effect))
    # The description's later sentences are about variations that this card may not use.
    about = re.split(r"(?<=[a-z`)]\.) ", ops.get(effect["op"], effect["op"]))[0]
    # A single word or number reads best in its place: "Makes you draw 2 cards".
    simple = {name for name, each in effect.items() if f"`{name}`" in about and type(each) in (str, int, float)}
    about = re.sub(
        r"`(\w+)`", lambda name: f"`{_words(loaded, effect[name[1]])}`" if name[1] in simple else name[0], about
    )
    details = (
        Meaning(f"`{name}`:", _effects(loaded, each))
        if _holds_effects(each)
        else Meaning(f"`{name}`: {_words(loaded, each)}")
        for name, each in effect.items()
        if name != "op" and name not in simple
    )
    return Meaning(about, tuple(details))


def _holds_effects(value: Any) -> bool:
    return any(map(_holds_effects, value)) if isinstance(value, list) else isinstance(value, dict) and "op" in value


def _words(loaded: LoadedGame, value: Any) -> str:
    if isinstance(value, list):
        return " and ".join(_words(loaded, each) for each in value)
    if isinstance(value, dict):
        pairs = (name if each is True else f"{name} {_words(loaded, each)}" for name, each in value.items())
        return ", ".join(pairs).replace("_", " ")
    if isinstance(value, bool):
        return "yes" if value else "no"
    return loaded.lexicon.names.get(value) or str(value).replace("_", " ")
