"""The gallery's page, and the columns of values that its scripts search."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from cardwright.core.translated_messages import say
from cardwright.outputs.figures.balance_charts import hand_size
from cardwright.outputs.figures.chart_fields import ChartField, Scalar, numeric_fields
from cardwright.outputs.wiki.deck_rules import deck_rules
from cardwright.outputs.wiki.game import THUMBNAIL_PIXELS, File, GameWiki
from cardwright.pack.cards import PackCard, PackPrinting

Getter = Callable[[PackCard], Sequence[Scalar]]
Column = tuple[ChartField, Getter]

_SCRIPTS = ("text", "words", "parser", "catalogue", "matching", "editing", "facets", "results")
_BUILDER_SCRIPTS = ("gallery/sharing", "decks/hand", "decks/deck", "decks/builder")
_PRINTED = ("name", "text", "flavor", "number", "artist")
_IN_TABLE = ("number", "choice", "keyword")
_NO_FACET = ("uses", "is")


def gallery(game: GameWiki) -> Iterator[File]:
    cards, path = list(game.cards.values()), f"{game.id}/gallery.md"
    fields, columns = [], []
    for field, getter in _columns(game):
        values = [_cell(getter(card)) for card in cards]
        fields.append(field)
        is_own = field.id in game.fields and not field.within
        columns.append(
            {
                "id": field.id,
                "title": field.title,
                "kind": {"keyword": "choice", "rules": "text"}.get(field.kind, field.kind),
                "choices": list(field.choices.items()),
                "isFacet": field.kind in ("number", "choice") and (is_own or field.id not in _NO_FACET),
                "isInTable": field.id == "name" or (is_own and field.kind in _IN_TABLE),
                "isPrinted": field.id in _PRINTED or (field.id in game.fields and field.kind != "number"),
                "values": values,
            }
        )
    faces = [card.cardwright.face for card in cards]
    data = {
        "fields": columns,
        "pages": [game.settings.url(f"{game.id}/cards/{card.id}.md", path) for card in cards],
        "faces": faces,
        "width": THUMBNAIL_PIXELS,
        "heights": [game.thumbnail_height(face) for face in faces],
        "words": {each: said for each in _script_words() if (said := say(each)) != each},
    }
    yield game.script("gallery", data)
    scripts = [f"{game.id}/gallery.js", *(f"assets/gallery/{name}.js" for name in _SCRIPTS)]
    if rules := deck_rules(game):
        yield game.script("deckRules", rules)
        scripts += [f"{game.id}/deckRules.js", *(f"assets/{name}.js" for name in _BUILDER_SCRIPTS)]
    yield game.page(
        path,
        "gallery.md",
        fields=fields,
        scripts=[*scripts, "assets/gallery/main.js"],
        examples=list(_examples(game)),
        has_builder=bool(rules),
        hand=hand_size(game.pack),
    )


@cache
def _script_words() -> list[str]:
    scripts = (files(__package__).joinpath(f"assets/gallery/{n}.js").read_text("utf-8") for n in (*_SCRIPTS, "main"))
    return [words for script in scripts for words in re.findall(r'\btranslated\("([^"]+)"', script)]


def _cell(values: Sequence[Scalar]) -> Any:
    return values if len(values) > 1 else values[0] if values else None


def _columns(game: GameWiki) -> Iterator[Column]:
    """A game's own field takes the place of a general one of its name, except that `text` is all rules text."""
    general = {field.id: (field, getter) for field, getter in _general(game)}
    yield general.pop("name")
    for field in game.fields.values():
        if not (field.id == "text" and field.kind in ("rules", "text")):
            general.pop(field.id, None)
            yield field, _in_any_printing(field)
    yield from general.values()


def _in_any_printing(field: ChartField) -> Getter:
    def values(card: PackCard) -> list[Scalar]:
        versions: list[PackCard | PackPrinting] = [card, *card.printings]
        return list(dict.fromkeys(value for each in versions for value in field.values(each)))

    return values


def _general(game: GameWiki) -> Iterator[Column]:
    contents, related = game.pack.contents, game.relations
    keywords = {each.id: each.name for each in contents.keywords}
    listing = [field for field in game.fields.values() if field.kind == "keyword"]
    listed = {card.id: [str(each) for field in listing for each in field.values(card)] for card in contents.cards}
    listable = {each for ids in listed.values() for each in ids}

    def text(card: PackCard) -> list[str]:
        rules = (f"{label} {each['plain']}".strip() for label, each in game.describer.rules(card))
        own = [card.fields["text"]] if isinstance(card.get("text"), str) else []
        return [*game.describer.listed_keywords(card), *own, *rules]

    def flavor(card: PackCard) -> list[str]:
        markups = dict.fromkeys(each.flavor for each in card.printings if each.flavor is not None)
        return [game.text.plain(markup) for markup in markups]

    def names(ids: list[str]) -> list[str]:
        return [each.name for each in game.known(ids)]

    def states(card: PackCard) -> list[str]:
        return ["banned"] * card.cardwright.banned + ["reprinted"] * (len(card.printings) > 1)

    yield ChartField("name", say("Name"), "text", say("The card's name.")), lambda card: [card.name]
    yield ChartField("text", say("Text"), "text", say("All of its rules text.")), text
    if keywords:
        about = say("A keyword that it has. For one that no card lists, such as an action, that its text uses.")
        yield (
            ChartField("keyword", say("Keyword"), "choice", about, keywords),
            lambda card: [*dict.fromkeys(listed[card.id]), *sorted(game.keywords[card.id] - listable)],
        )
        about = say("A keyword that it has, or names in its text.")
        yield ChartField("uses", say("Uses"), "choice", about, keywords), lambda card: sorted(game.keywords[card.id])
    sets = ChartField(
        "set", say("Set"), "choice", say("A set that it is printed in."), {each.id: each.name for each in contents.sets}
    )
    yield sets, _in_any_printing(sets)
    if decks := {each.id: each.name for each in contents.decks}:
        yield (
            ChartField("deck", say("Deck"), "choice", say("A deck that holds it."), decks),
            lambda card: [deck.id for deck, _ in related.decks[card.id]],
        )
    if scenarios := {each.id: each.name for each in contents.scenarios}:
        yield (
            ChartField("scenario", say("Scenario"), "choice", say("A scenario that uses it."), scenarios),
            lambda card: [scenario.id for scenario in related.scenarios[card.id]],
        )
    yield (
        ChartField("creates", say("Creates"), "text", say("A card that it creates.")),
        lambda c: names(related.creates[c.id]),
    )
    yield (
        ChartField("mentions", say("Mentions"), "text", say("A card that it names.")),
        lambda c: names(related.mentions[c.id]),
    )
    yield ChartField("flavor", say("Flavor"), "text", say("Its line of story.")), flavor
    for field in (
        ChartField("number", say("Number"), "text", say("Its number in a set.")),
        ChartField("artist", say("Artist"), "text", say("Who drew it.")),
        ChartField("author", say("Author"), "text", say("Who wrote it.")),
    ):
        yield field, _in_any_printing(field)
    yield ChartField("is", say("Is"), "choice", "", {"banned": say("Banned"), "reprinted": say("Reprinted")}), states


def _examples(game: GameWiki) -> Iterator[tuple[str, str]]:
    """Queries in this game's own terms."""
    cards = list(game.cards.values())
    types = [type_id for type_id, _ in Counter(card.type for card in cards).most_common(2)] or list(game.types)[:2]
    draw, damage, words = say("draw"), say("damage"), say("a card")
    yield draw, say("The word is anywhere on the card, whatever its punctuation")
    yield f'text:"{words}"', say("Quotes keep words together, and = asks for the whole value")
    yield f"type:{','.join(types)}", say("Any of the values between commas")
    numeric = numeric_fields(game.fields.values(), cards)
    for field in numeric[:1]:
        yield f"{field.id}<=3", say("Numbers compare with <, <=, =, !=, >= and >")
    if len(together := numeric_fields(numeric, [card for card in cards if card.type == types[0]])) > 1:
        yield f"{together[-2].id}>{together[-1].id}", say("One field against another")
    for each in types[:1]:
        yield f"-type:{each}", say("A minus leaves cards out")
        yield f"type:{each} (text:{draw} or text:{damage})", say("Every part must hold, unless joined by or")
    yield "has:flavor", say("The field is filled in")
