"""The pages of cards, sets and keywords."""

from collections.abc import Iterator
from itertools import groupby

from cardwright.core.translated_messages import say
from cardwright.outputs.figures.balance import cost_lines
from cardwright.outputs.figures.balance_charts import cost_line_chart
from cardwright.outputs.figures.chart_fields import field_chart, numeric_fields
from cardwright.outputs.wiki.game import File, GameWiki
from cardwright.pack.cards import PackCard

_CARDS_A_PAGE = 120


def cards(game: GameWiki) -> Iterator[File]:
    neighbours: dict[str, tuple[PackCard | None, PackCard | None]] = {}
    for set_id, printings in game.printings.items():
        row = [None, *(card for card, _ in printings), None]
        for before, card, after in zip(row, row[1:], row[2:], strict=False):
            if card and card.printings[0].set == set_id:
                neighbours[card.id] = before, after
    taken = {card_id.casefold() for card_id in game.cards}
    for card_id, card in game.cards.items():
        path = f"{game.id}/cards/{card_id}.md"
        yield game.page(path, "card.md", card=card, neighbours=neighbours.get(card_id, (None, None)))
        for former in card.former_ids:
            if former.casefold() not in taken:
                taken.add(former.casefold())
                yield game.page(f"{game.id}/cards/{former}.md", "redirect.md", card=card, target=path)


def sets(game: GameWiki) -> Iterator[File]:
    for set_id, printings in game.printings.items():
        starts = range(0, max(1, len(printings)), _CARDS_A_PAGE)
        # An id holds no dot, so a later page never takes another set's name.
        names = [f"{set_id}.{number}.md" if start else f"{set_id}.md" for number, start in enumerate(starts, 1)]
        for index, start in enumerate(starts):
            by_type = groupby(printings[start : start + _CARDS_A_PAGE], lambda pair: pair[0].type)
            yield game.page(
                f"{game.id}/sets/{names[index]}",
                "set.md",
                set=game.sets[set_id],
                groups=[(game.types[type_id], list(pairs)) for type_id, pairs in by_type],
                pages=names,
                index=index,
                charts=[] if start else charts(game, [card.as_printed(printing) for card, printing in printings]),
            )


def charts(game: GameWiki, cards: list[PackCard]) -> list[str]:
    """The curve of the cards' main number, their stats for it, then each other field in which they differ."""
    numeric = numeric_fields(game.fields.values(), cards)
    counted = [field for field in game.fields.values() if field.kind in ("choice", "keyword")]
    curve = [field_chart(field, cards, say("{field} curve", field=field.title)) for field in numeric[:1]]
    distinct = {card.id: card for card in cards}.values()
    lines = [cost_line_chart(line, game.fields) for cost in numeric[:1] for line in cost_lines(distinct, cost, numeric)]
    drawn = [*curve, *lines, *filter(None, (field_chart(field, cards) for field in (*numeric[1:], *counted)))]
    return drawn or ([field_chart(game.fields["type"], cards, say("Type"))] if cards else [])


def keywords(game: GameWiki) -> Iterator[File]:
    users: dict[str, list[PackCard]] = {keyword.id: [] for keyword in game.pack.contents.keywords}
    for card_id, used in game.keywords.items():
        for keyword_id in used:
            users[keyword_id].append(game.cards[card_id])
    yield game.page(f"{game.id}/keywords.md", "keywords.md", users=users)
    for keyword in game.pack.contents.keywords:
        yield game.page(f"{game.id}/keywords/{keyword.id}.md", "keyword.md", keyword=keyword, cards=users[keyword.id])


def triggers(game: GameWiki) -> Iterator[File]:
    users: dict[str, dict[str, PackCard]] = {each.page: {} for each in game.describer.triggers}
    for card in game.cards.values():
        for *_, trigger in game.describer.passages(card):
            users.get(trigger.page if trigger else "", {})[card.id] = card
    for each in game.describer.triggers:
        yield game.page(f"{game.id}/{each.page}.md", "trigger.md", trigger=each, cards=[*users[each.page].values()])
