"""The pages of the rulebook, decks and scenarios."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardwright.core.messages import count, series
from cardwright.outputs.figures.balance_charts import hand_size, opening_hand_chart
from cardwright.outputs.figures.chart_fields import numeric_fields
from cardwright.outputs.wiki.card_pages import charts
from cardwright.outputs.wiki.game import File, GameWiki
from cardwright.outputs.wiki.pictures import layouts_of
from cardwright.outputs.wiki.rulebook import RulebookWriter
from cardwright.pack.cards import PackCard
from cardwright.pack.scenarios import DiceTable, PackClause, PackCounter, PackScenario, PackVariant, WayToPlay

_Part = PackClause | DiceTable | PackCounter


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
        size = count(len(drawn), "card")
        if beside:
            size += f", plus {series([count(n, f'{game.types[kind].name} card') for kind, n in beside.items()], 'and')}"
        curve = next(iter(numeric_fields(game.fields.values(), drawn)), None)
        groups: dict[tuple[int, str], list[tuple[PackCard, int]]] = {}
        for index, slot in enumerate(slots):
            for card in sorted(game.known(slot), key=lambda card: _place(game, card, curve.id if curve else "")):
                groups.setdefault((index, card.type), []).append((card, slot[card.id]))
        lists = [(game.types[type_id].name, entries) for (_, type_id), entries in groups.items()]
        shown = [*charts(game, drawn), *filter(None, [opening_hand_chart(drawn, game.fields, hand_size(game.pack))])]
        path = f"{game.id}/decks/{deck.id}.md"
        yield game.page(path, "deck.md", deck=deck, size=size, lists=lists, curve=curve, charts=shown)


def _place(game: GameWiki, card: PackCard, field: str) -> tuple[int, float]:
    value = card.get(field)
    number = value if isinstance(value, int | float) else float("inf")
    return list(game.types).index(card.type), number


def scenarios(game: GameWiki) -> Iterator[File]:
    yield game.page(f"{game.id}/scenarios.md", "scenarios.md")
    boards = {board.id: board for board in game.pack.contents.boards}
    for scenario in game.pack.contents.scenarios:
        yield game.page(
            f"{game.id}/scenarios/{scenario.id}.md",
            "scenario.md",
            scenario=scenario,
            board=boards.get(scenario.board or ""),
            layouts=layouts_of(game.pack, scenario),
            variants=[(variant, *_changes(scenario, variant)) for variant in scenario.variants],
        )


def _changes(scenario: PackScenario, variant: PackVariant) -> tuple[dict[str, list[_Part]], list[_Part]]:
    """What a variant adds or rewords in each part, and what it leaves out."""
    usual, changed = _parts(scenario), _parts(variant)
    added = {name: [each for each in changed[name] if not _is_among(each, usual[name])] for name in usual}
    dropped = []
    for name in usual:
        replaced = {each.id for each in added[name] if each.id}
        dropped += [each for each in usual[name] if not _is_among(each, changed[name]) and each.id not in replaced]
    return added, dropped


def _parts(way: WayToPlay) -> dict[str, Sequence[_Part]]:
    before = {"setup": way.setup, "behaviour": way.behaviour, "rules": way.rules}
    return {**before, "tables": way.tables, "counters": way.counters, "win": way.win, "lose": way.lose}


def _is_among(part: _Part, others: Sequence[_Part]) -> bool:
    texts = (other.text for other in others if isinstance(other, PackClause))
    return part in others or (isinstance(part, PackClause) and part.text in texts)
