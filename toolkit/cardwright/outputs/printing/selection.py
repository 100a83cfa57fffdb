"""Works out what to print: the whole game, or a part of it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import Struct, structs

from cardwright.core import limits
from cardwright.core.errors import UsageError
from cardwright.core.messages import suggest
from cardwright.core.translated_messages import say
from cardwright.outputs.figures.map_pins import PLACING_OPS
from cardwright.outputs.pack_language import in_language_of_pack
from cardwright.outputs.printing.print_list import PrintList
from cardwright.outputs.printing.printables import Printables
from cardwright.pack.cards import PackCard
from cardwright.pack.contents import Pack
from cardwright.pack.decks import PackDeck
from cardwright.pack.print_notes import FirstGame
from cardwright.pack.scenarios import PackScenario

KIT_SHEETS = 20
_Named = TypeVar("_Named", PackCard, PackDeck, PackScenario)


class Selection(Struct, frozen=True):
    """With nothing set, the whole game."""

    decks: Sequence[str] = ()
    scenario: str | None = None
    cards: Sequence[str] = ()
    """Each an id or a name, perhaps with `=` and a number of copies."""
    kit: bool = False


@in_language_of_pack
def select(pack: Pack, selection: Selection) -> PrintList:
    printables = Printables(pack)
    if selection.kit:
        print_list = _kit(printables)
    elif selection.scenario:
        print_list = _scenario(printables, _find(printables, pack.contents.scenarios, selection.scenario, "scenario"))
    elif selection.decks:
        decks = tuple(_find(printables, pack.contents.decks, name, "deck") for name in selection.decks)
        print_list = PrintList(
            title=", ".join(deck.name for deck in decks), parts_lines=list(map(printables.deck, decks))
        )
    elif selection.cards:
        counts = _named_cards(printables, selection.cards)
        print_list = PrintList(
            title=say("Chosen cards"), parts_lines=[*printables.by_type(counts), *printables.markers(counts)]
        )
    elif pack.meta.only_set:
        print_list = PrintList(
            title=", ".join(each.name for each in pack.contents.sets),
            parts_lines=[*printables.sets(), *printables.markers()],
        )
    else:
        print_list = _whole(printables)
    return structs.replace(
        print_list, parts_lines=[parts_line for parts_line in print_list.parts_lines if parts_line.pieces]
    )


def copies_for_decks(pack: Pack, whole: PrintList) -> str:
    """Says so if the decks make the whole game take more cards than their `copies` add up to."""
    printed = sum(len(parts_line.pieces) for parts_line in whole.parts_lines if parts_line.kind == "card")
    extra = printed - sum(printing.copies for _, printing in pack.all_printings())
    remedy = "To print fewer, list the `decks` that you want in printing.yaml"
    said = f"{pack.meta.name}: {extra} of the {printed} cards are extra copies, so that its decks can be played at once"
    return f"{said}. {remedy}." if whole.decks and extra > 0 else ""


def _whole(printables: Printables) -> PrintList:
    contents, notes = printables.pack.contents, printables.notes
    decks = tuple(deck for deck in contents.decks if notes.decks is None or deck.id in notes.decks)
    to_play = [*map(printables.deck, decks), printables.counted(say("Spare cards"), notes.spares)]
    others = printables.other_pieces(None, [board.id for board in contents.boards])
    return PrintList(
        parts_lines=[*to_play, *printables.sets(beside=to_play), *others],
        dice=contents.dice,
        decks=decks,
        scenarios=contents.scenarios,
        has_rulebook=bool(contents.rulebook),
        opening="cover",
        first_game=_kit(printables),
    )


def _scenario(printables: Printables, scenario: PackScenario) -> PrintList:
    counts = _scenario_cards(printables, scenario)
    parts_lines = [*printables.by_type(counts), *printables.other_pieces(counts, [scenario.board])]
    dice = printables.pack.contents.dice
    return PrintList(title=scenario.name, parts_lines=parts_lines, dice=dice, scenarios=(scenario,), opening="heading")


def _scenario_cards(printables: Printables, scenario: PackScenario) -> dict[str, int]:
    """What it places, deals or names. A role that it never places is whole, as is a type that has no role."""
    placed: set[str] = set()
    wanted: set[str] = set()
    for clause in scenario.clauses():
        wanted.update(clause.references)
        for op in clause.do:
            if op.op in PLACING_OPS and op.role and op.cards is not None:
                placed.add(op.role)
                wanted.update(op.cards)
    wanted.update(card for role in scenario.roles if role.id not in placed for card in role.cards)
    cast = {printables.cards[card].type for role in scenario.roles for card in role.cards if card in printables.cards}
    wanted.update(card.id for card in printables.cards.values() if card.type not in cast)
    return {card: printables.cards[card].copies for card in printables.in_order(wanted)}


def _kit(printables: Printables) -> PrintList:
    contents = printables.pack.contents
    kit = printables.notes.first_game or FirstGame(
        scenario=next((each.id for each in contents.scenarios), None),
        decks=tuple(deck.id for deck in contents.decks[:2]),
    )
    decks = [_find(printables, contents.decks, name, "deck") for name in kit.decks]
    scenarios = (_find(printables, contents.scenarios, kit.scenario, "scenario"),) if kit.scenario else ()
    counts = kit.cards or (
        _scenario_cards(printables, scenarios[0]) if scenarios else printables.notes.spares if decks else {}
    )
    cards = (
        [*map(printables.deck, decks), printables.counted(say("Spare cards"), counts)]
        if decks
        else printables.by_type(counts)
    )
    # Plain paper hides a card as well as a back does, at half the sheets.
    cards = [
        structs.replace(parts_line, pieces=[structs.replace(piece, is_face_down=False) for piece in parts_line.pieces])
        for parts_line in cards or printables.sets()
    ]
    held = Counter(piece.key for parts_line in cards for piece in parts_line.pieces)
    others = printables.other_pieces(held, [each.board for each in scenarios])
    if decks:
        # Each deck is one player's, and nobody needs two of a summary.
        summaries = {each.front.face for each in contents.tokens if each.kind == "summary"}
        others = [
            structs.replace(parts_line, pieces=parts_line.pieces[: len(decks)])
            if parts_line.pieces and parts_line.pieces[0].key in summaries
            else parts_line
            for parts_line in others
        ]
    return PrintList(
        title=say("First-game kit"),
        about=kit.about,
        parts_lines=[*cards, *others],
        dice=contents.dice,
        decks=tuple(decks),
        scenarios=scenarios,
        has_rulebook=bool(contents.rulebook),
        opening="heading",
        most_sheets=KIT_SHEETS,
    )


def _named_cards(printables: Printables, typed: Sequence[str]) -> Counter[str]:
    counts = Counter[str]()
    for each in typed:
        is_a_name = any(card.name.casefold() == each.casefold() for card in printables.cards.values())
        name, equals, copies = ("", "", "") if is_a_name else each.rpartition("=")
        if equals and not (copies.isdecimal() and len(copies) < 9 and 1 <= int(copies) <= limits.COPIES):
            raise UsageError(f"`{each}` needs from 1 to {limits.COPIES} copies after the =")
        card = _find(printables, printables.cards.values(), name if equals else each, "card")
        counts[card.id] += int(copies) if equals else max(1, card.copies)
    return counts


def _find(printables: Printables, among: Iterable[_Named], wanted: str, kind: str) -> _Named:
    by_id = {each.id: each for each in among}
    by_name = (each for each in by_id.values() if each.name.casefold() == wanted.casefold())
    if found := by_id.get(wanted) or next(by_name, None):
        return found
    hint = suggest(wanted, by_id, "check its id") if by_id else "it has none"
    raise UsageError(f"{printables.pack.meta.name} has no {kind} `{wanted}`; {hint}")
