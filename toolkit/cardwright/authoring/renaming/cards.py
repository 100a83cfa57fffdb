"""Renames a card: its name, file and picture, and everything that refers to it."""

import posixpath
import re
from collections.abc import Iterator
from functools import partial

from cardwright.authoring.importing.names import is_id, slug
from cardwright.authoring.renaming.draft import Draft, Place, whole
from cardwright.authoring.renaming.expressions import expressions_in, quoted_word_edits
from cardwright.authoring.renaming.mentions import Mentions, with_article
from cardwright.authoring.yaml.editing import edited, parse
from cardwright.compiler.faces.game_faces import GameFaces
from cardwright.compiler.lint.linter import lint
from cardwright.compiler.loaded_game import LoadedGame, read
from cardwright.compiler.model.card import Card
from cardwright.compiler.text.game_names import name_key
from cardwright.core.diagnostic import Diagnostic, Edit
from cardwright.core.errors import UsageError
from cardwright.core.messages import listed, suggest
from cardwright.core.plurals import plural


def find_card(loaded: LoadedGame, wanted: str) -> Card | None:
    cards = loaded.collection.cards
    named = [card for card in cards.values() if name_key(card.name) == name_key(wanted)]
    if wanted not in cards and len(named) > 1:
        raise UsageError(f"several cards are called `{wanted}`; give the id: {listed(card.id for card in named)}")
    return cards.get(wanted) or next(iter(named), None)


def rename_card(loaded: LoadedGame, old: str, new: str, new_id: str | None) -> tuple[Draft, str]:
    """With a line that says what is renamed. `new` is a name, or an id from which the name follows as it did before."""
    if not (card := find_card(loaded, old)):
        raise UsageError(f"there is no card `{old}`; {suggest(old, loaded.collection.paths, 'give its id or name')}")
    name, new_id = _name_and_id(card, new, new_id)
    _refuse_clashes(loaded, card, name, new_id)
    draft, path = Draft(loaded), card.document.source.path
    if name != card.name:
        _change_mentions(draft, loaded, card, name)
        draft.change_file(
            path, lambda place: whole(place, name) if place.path == ("name",) and not place.is_key else []
        )
    if new_id != card.id:
        draft.moves[path] = _renamed_file(path, new_id)
        _move_pictures(draft, loaded, card, new_id)
        draft.change(partial(_id_in_expressions, old=card.id, new=new_id), [card.id])
    _change_references(draft, loaded, card, name, new_id)
    if new_id != card.id and (document := parse(draft.texts[path], [])):
        former = [*(each for each in card.fields.get("former_ids", ()) if each != new_id), card.id]
        order = list(loaded.game.types[card.type].schema["properties"])
        draft.texts[path] = edited(document, {"former_ids": former}, order)
    return draft, f"{card.name} ({card.id}) to {name} ({new_id})"


def _name_and_id(card: Card, new: str, new_id: str | None) -> tuple[str, str]:
    name = " ".join(new.split())
    if new_id is None and name == slug(name) and not card.name.islower():
        words = (
            word if at and word in ("of", "the", "and") else word.capitalize()
            for at, word in enumerate(name.split("-"))
        )
        return " ".join(words) if slug(card.name) == card.id else card.name, name
    return name, new_id or slug(name, "card")


def _refuse_clashes(loaded: LoadedGame, card: Card, name: str, new_id: str) -> None:
    if not name or not is_id(new_id, "card"):
        raise UsageError(f"`{new_id}` cannot be a card's id; give one of letters, figures and hyphens with --id")
    if (name, new_id) == (card.name, card.id):
        raise UsageError(f"{card.name} has that name already")
    for other in (each for each in loaded.collection.cards.values() if each is not card):
        if new_id.casefold() in map(str.casefold, (other.id, *other.fields.get("former_ids", ()))):
            raise UsageError(f"the id `{new_id}` is taken by {other.document.source.path}; choose another with --id")


def _change_mentions(draft: Draft, loaded: LoadedGame, card: Card, name: str) -> None:
    game, others = loaded.game, [each.name for each in loaded.collection.cards.values() if each is not card]
    terms = [game.name, *loaded.lexicon.spellings, *(each.name for each in game.types.values())]
    terms += (entry["name"] for entries in game.vocabularies.values() for entry in entries.values())
    forms = {plural(card.name): plural(name), card.name: name}
    mentions, is_shared = Mentions(draft, forms, [*others, *terms]), card.name in (*others, *terms)
    is_the_one_referred_to = loaded.lexicon.card_id(card.name) == card.id

    def change(place: Place) -> Iterator[Edit]:
        is_own = place.file == card.document.source.path
        is_a_name = place.path[-1:] == ("name",) and place.file.startswith("cards/")
        if not is_a_name and (is_the_one_referred_to or (is_own and "[[" not in place.text)):
            # In its own text a card's name means that card, unless it is also a term of the game.
            shared = card.name in terms if is_own else is_shared
            yield from mentions.edits(place, may_be_a_word=not is_own, is_shared=shared)

    draft.change(change, [max(re.split(r"\W", card.name), key=len)[:-1]])


def _renamed_file(path: str, stem: str) -> str:
    return f"{posixpath.dirname(path)}/{stem}{posixpath.splitext(path)[1]}"


def _move_pictures(draft: Draft, loaded: LoadedGame, card: Card, new_id: str) -> None:
    """Those that have the card's id as their name. Any card that names one follows it."""
    pictures = {each.art.path for each in card.printings if each.art}
    for old in sorted(path for path in pictures if posixpath.splitext(posixpath.basename(path))[0] == card.id):
        draft.moves[old] = new = _renamed_file(old, new_id)
        if loaded.files.exists(new):
            raise UsageError(f"{new} is in the way of this card's picture; move it, or choose another id with --id")
        printings = (each for other in loaded.collection.cards.values() for each in other.printings)
        file, renamed = posixpath.basename(old), posixpath.basename(new)

        def change(place: Place, file: str = file, renamed: str = renamed) -> list[Edit]:
            is_it = "art" in place.path and posixpath.basename(place.text) == file
            return whole(place, place.text.removesuffix(file) + renamed) if is_it else []

        for path in {each.document.source.path for each in printings if each.art and each.art.path == old}:
            draft.change_file(path, change)


def _id_in_expressions(place: Place, old: str, new: str) -> Iterator[Edit]:
    yield from quoted_word_edits(place, old, new, near=r"\b(?:id|cards?|by_id|source)\b")
    for offset, expression in expressions_in(place):
        for match in re.finditer(rf"\b(?:cards|by_id)(\.{re.escape(old)})(?![\w-])", expression):
            yield Edit(offset + match.start(1), offset + match.end(1), f"['{new}']")


def _change_references(draft: Draft, loaded: LoadedGame, card: Card, name: str, new_id: str) -> None:
    """The compiler knows best what refers to a card: it is whatever breaks once the old id and name are gone."""
    known = {(each.span.path, each.span.line) for each in _broken_references(loaded)}
    originals = {new: old for old, new in draft.moves.items()}
    either = re.compile(rf"(?<![\w-])(?:{re.escape(card.id)}|(?i:{re.escape(card.name)}))(?![\w-])")
    while True:
        with draft.as_files() as files:
            found = _broken_references(read(files, loaded.game.id))
        lines = {(originals.get(each.span.path, each.span.path), each.span.line) for each in found} - known

        def change(place: Place, lines: set[tuple[str, int]] = lines) -> Iterator[Edit]:
            for match in either.finditer(place.text):
                is_marked = place.text[: match.start()].endswith("[[")
                is_a_value = match.end() == len(place.text) and len(place.text.split()) <= len(match[0].split()) + 2
                if (is_marked or is_a_value) and (place.file, draft.line_of(place, match.start())) in lines:
                    yield from with_article(place.text, *match.span(), new_id if match[0] == card.id else name)

        before = dict(draft.texts)
        for path in {path for path, _ in lines} & draft.texts.keys():
            draft.change_file(path, change)
        if draft.texts == before:
            return


def _broken_references(loaded: LoadedGame) -> list[Diagnostic]:
    found = lint(loaded, GameFaces())
    return [each for each in found if each.rule in ("bad-reference", "unknown-ban", "unknown-part")]
