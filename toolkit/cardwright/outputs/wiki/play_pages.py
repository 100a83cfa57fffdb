"""The pages of the rulebook and the decks."""

from collections import Counter
from collections.abc import Iterator

from cardwright.core.translated_messages import say, say_count, say_series
from cardwright.outputs.figures.balance_charts import hand_size, opening_hand_chart
from cardwright.outputs.figures.chart_fields import numeric_fields
from cardwright.outputs.wiki.card_pages import charts
from cardwright.outputs.wiki.deck_needs import extra_cards
from cardwright.outputs.wiki.deck_rules import builder_link
from cardwright.outputs.wiki.game import UNKNOWN_SITE, File, GameWiki
from cardwright.outputs.wiki.rulebook import RulebookWriter
from cardwright.pack.cards import PackCard


def rulebook(game: GameWiki) -> Iterator[File]:
    blocks = game.pack.contents.rulebook
    yield game.page(f"{game.id}/rulebook.md", "rulebook.md", blocks=blocks, book=RulebookWriter(game.text))


def decks(game: GameWiki) -> Iterator[File]:
    yield game.page(f"{game.id}/decks.md", "decks.md", slots=game.pack.deck_slots)
    for deck in game.pack.contents.decks:
        slots = game.pack.deck_slots(deck).values()
        # The largest slot is the one that is shuffled and drawn from.
        largest = max(slots, key=Counter.total, default=Counter[str]())
        drawn = game.known(largest.elements())
        beside = Counter(card.type for slot in slots if slot is not largest for card in game.known(slot.elements()))
        size = say_count("{n} card", "{n} cards", len(drawn))
        if beside:
            others = [
                say_count("{n} {type} card", "{n} {type} cards", n, type=game.types[kind].name)
                for kind, n in beside.items()
            ]
            size += ", " + say("plus {more}", more=say_series(others))
        curve = next(iter(numeric_fields(game.fields.values(), drawn)), None)
        groups: dict[tuple[int, str], list[tuple[PackCard, int]]] = {}
        for index, slot in enumerate(slots):
            for card in sorted(game.known(slot), key=lambda card: _place(game, card, curve.id if curve else "")):
                groups.setdefault((index, card.type), []).append((card, slot[card.id]))
        lists = [(game.types[type_id].name, entries) for (_, type_id), entries in groups.items()]
        shown = [*charts(game, drawn), *filter(None, [opening_hand_chart(drawn, game.fields, hand_size(game.pack))])]
        path = f"{game.id}/decks/{deck.id}.md"
        extra = extra_cards(game.pack, deck, game.relations)
        yield game.page(
            path,
            "deck.md",
            deck=deck,
            size=size,
            lists=lists,
            curve=curve,
            charts=shown,
            extra=[(card, extra[card.id]) for card in game.known(extra)],
            drawn=Counter(card.id for card in drawn),
            hand=min(len(drawn), hand_size(game.pack)),
            files={each.kind: each for each in game.offered("decks", f"decks/{deck.id}")},
            built_for=game.settings.site_url or UNKNOWN_SITE,
            in_builder=builder_link(game.pack, deck),
            scripts=[f"assets/{name}.js" for name in ("gallery/text", "gallery/sharing", "decks/hand", "decks/page")],
        )


def _place(game: GameWiki, card: PackCard, field: str) -> tuple[int, float]:
    value = card.get(field)
    number = value if isinstance(value, int | float) else float("inf")
    return list(game.types).index(card.type), number
