"""What the owner of an earlier printing has to print, and to take out, to be up to date."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import json, structs

from cardwright.core.translated_messages import say
from cardwright.drawing.face import Face
from cardwright.outputs.figures.rulebook_figures import figure_of
from cardwright.outputs.pack_language import in_language_of_pack
from cardwright.outputs.printing.print_list import PrintList, PrintPiece
from cardwright.outputs.printing.selection import Selection, select
from cardwright.outputs.printing.settings import PrintSettings
from cardwright.pack.contents import Pack
from cardwright.pack.json_form import to_json
from cardwright.pack.pieces import PackDie
from cardwright.pack.rulebook import PackBlock, PackFigure
from cardwright.pack.scenarios import PackScenario


@in_language_of_pack
def changes_since(earlier: Pack, pack: Pack, settings: PrintSettings, since: str = "") -> PrintList:
    """Every copy of a piece that looks different, the extra copies of one that does not, and any changed text."""
    before, now = select(earlier, Selection()), select(pack, Selection())
    old = {piece.key: piece for parts_line in before.parts_lines for piece in parts_line.pieces}
    owned = _copies(before)

    def is_needed(piece: PrintPiece) -> bool:
        owned[piece.key] -= 1
        if owned[piece.key] < 0:
            return True
        return _printed(old[piece.key], settings) != _printed(piece, settings)

    parts_lines = (
        structs.replace(parts_line, pieces=list(filter(is_needed, parts_line.pieces))) for parts_line in now.parts_lines
    )
    old_dice = {die.id: _die(earlier, die) for die in before.dice}
    old_sheets = {each.id: _sheet(earlier, each) for each in before.scenarios}
    old_decks = {_text(to_json(deck)) for deck in before.decks}
    return PrintList(
        title=say("Changes since {base}", base=since or say("version {version}", version=earlier.meta.version)),
        take_out=tuple(_take_out(before, now, settings)),
        parts_lines=[parts_line for parts_line in parts_lines if parts_line.pieces],
        dice=tuple(die for die in now.dice if old_dice.get(die.id) != _die(pack, die)),
        decks=tuple(deck for deck in now.decks if _text(to_json(deck)) not in old_decks),
        scenarios=tuple(each for each in now.scenarios if old_sheets.get(each.id) != _sheet(pack, each)),
        has_rulebook=now.has_rulebook and _rulebook(earlier) != _rulebook(pack),
    )


def _take_out(before: PrintList, now: PrintList, settings: PrintSettings) -> Iterator[str]:
    old = {piece.key: (parts_line.kind, piece) for parts_line in before.parts_lines for piece in parts_line.pieces}
    new = {piece.key: piece for parts_line in now.parts_lines for piece in parts_line.pieces}
    wanted, kinds = _copies(now), {"card": "", "marker": " (" + say("marker") + ")", "tile": " (" + say("tile") + ")"}
    for key, copies in _copies(before).items():
        kind, piece = old[key]
        name = piece.front.title + kinds[kind]
        if key not in new:
            yield say("{copies} × {name}: no longer in the game", copies=copies, name=name)
        elif _printed(piece, settings) != _printed(new[key], settings):
            yield say("{copies} × {name}: replaced", copies=copies, name=name)
        elif copies > wanted[key]:
            yield say("{copies} × {name}: keep {kept}", copies=copies - wanted[key], name=name, kept=wanted[key])


def _copies(print_list: PrintList) -> Counter[str]:
    return Counter(piece.key for parts_line in print_list.parts_lines for piece in parts_line.pieces)


def _printed(piece: PrintPiece, settings: PrintSettings) -> object:
    return _look(piece.front), _look(piece.printed_back(settings))


def _look(face: Face | None) -> object:
    return face and (face.width, face.height, face.marks)


def _die(pack: Pack, die: PackDie) -> object:
    return [_look(pack.pieces[side.face]) for side in die.faces]


def _rulebook(pack: Pack) -> object:
    """Its figures are drawn from cards and boards, which can change while its words do not."""

    def figures(blocks: Sequence[PackBlock]) -> Iterator[object]:
        for block in blocks:
            if isinstance(block, PackFigure):
                yield _look(figure_of(pack, block, (250, 250)))
            yield from figures(getattr(block, "blocks", ()))

    return _text(pack.contents.rulebook), list(figures(pack.contents.rulebook))


def _text(value: object) -> bytes:
    """The same for a pack in memory and one read back, whose tuples have become lists."""
    return json.encode(value, order="sorted")


def _sheet(pack: Pack, scenario: PackScenario) -> bytes:
    layouts = [board.layouts for board in pack.contents.boards if board.id == scenario.board]
    return _text([_shown(to_json(scenario)), layouts])


def _shown(value: object) -> object:
    """Without the lists of a role's cards, which grow with every new card and are not on the sheet."""
    if isinstance(value, dict):
        return {key: _shown(item) for key, item in value.items() if key not in ("cards", "starts", "path")}
    return list(map(_shown, value)) if isinstance(value, list | tuple) else value
