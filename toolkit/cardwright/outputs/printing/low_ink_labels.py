"""Writes on cards, markers, backs and dice what their frames may say only by colour, which a low-ink print loses.

A Pack does not say why a face has its colours. So a field is written out if the faces with one of its values never look
like those with another, and the faces do not already show it in words.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import combinations, groupby

from msgspec import structs

from cardwright.core.formats import Schema
from cardwright.drawing.face import Asset, Box, Face, GlyphRun, Layer
from cardwright.drawing.print_quality import ink_of
from cardwright.drawing.typeset.fitting import typeset
from cardwright.drawing.typeset.lines import TextBox
from cardwright.drawing.typeset.words import StyledText, Typeface, ems_of
from cardwright.outputs.figures.sketch import drawing
from cardwright.outputs.printing.print_list import PrintList, PrintPiece
from cardwright.pack.cards import PackCard
from cardwright.pack.contents import Pack

_LONGEST_VALUE = 30
_SIZE, _SMALLEST, _MARGIN, _STEP = 8.0, 3.0, 2.0, 1.0

_Facts = dict[str, tuple[str, str]]
"""For each field, its value in words, and the same with as much of the field's name as it needs."""


def with_colours_in_words(pack: Pack, print_list: PrintList) -> tuple[Pack, PrintList]:
    labeller, by_id = _Labeller(pack), {card.id: card for card in pack.contents.cards}
    fronts = {each.cardwright.face: card.as_printed(each) for card, each in pack.all_printings()}
    markers = {each.front.face: by_id[each.card] for each in pack.contents.markers if each.card in by_id}
    labels = _labels([(pack.faces[name], card.type, _facts(pack, card)) for name, card in fronts.items()])
    labels |= _labels(
        [(pack.pieces[name], card.type, _facts(pack, card, brief=True)) for name, card in markers.items()]
    )
    for die in pack.contents.dice:
        labels |= _labels([(pack.pieces[side.face], die.id, {"name": (side.name, side.name)}) for side in die.faces])
    labels |= _back_labels(pack)
    labelled = {face: labeller.labelled(face, text) for face, text in labels.items()}

    def piece(each: PrintPiece) -> PrintPiece:
        back = each.back and labelled.get(each.back, each.back)
        return structs.replace(each, front=labelled.get(each.front, each.front), back=back)

    parts_lines = [
        structs.replace(parts_line, pieces=list(map(piece, parts_line.pieces))) for parts_line in print_list.parts_lines
    ]
    pieces = {name: labelled.get(face, face) for name, face in pack.pieces.items()}
    return structs.replace(pack, pieces=pieces, assets=pack.assets | labeller.plates), structs.replace(
        print_list, parts_lines=parts_lines
    )


def _back_labels(pack: Pack) -> dict[Face, str]:
    """The types that have each back, where another back has the same size and words."""
    types, names = {card.id: card.type for card in pack.contents.cards}, dict[Face, dict[str, None]]()
    marker_backs = {(types.get(each.card), each.back.face) for each in pack.contents.markers}
    for each in pack.contents.types:
        backs = [pack.pieces[back] for type_id, back in marker_backs if type_id == each.id]
        for back in (*backs, *([pack.backs[each.back]] if each.back else ())):
            names.setdefault(back, {})[each.name] = None
    drawn = {(face.width, face.height, _words(face), face.marks) for face in names}
    alike = Counter(each[:3] for each in drawn)
    return {face: " / ".join(names[face]) for face in names if alike[face.width, face.height, _words(face)] > 1}


def _facts(pack: Pack, card: PackCard, *, brief: bool = False) -> _Facts:
    """A marker has room only for the `brief` form: the fields that are choices, without their names."""
    card_type = next(each for each in pack.contents.types if each.id == card.type)
    facts = {"type": (card_type.name, card_type.name)}
    for name, schema in card_type.fields.items():
        value = card.fields.get(name)
        if "format" in schema or (brief and "enum" not in schema) or value is None or value is False:
            continue
        title = str(schema.get("title") or name.replace("_", " ").capitalize())
        words = title if value is True else ", ".join(_in_words(value, schema))
        if words and len(words) <= _LONGEST_VALUE * (len(value) if isinstance(value, list) else 1):
            facts[name] = (words, words if brief or value is True else f"{title}: {words}")
    return facts


def _in_words(value: object, schema: Schema) -> Iterator[str]:
    if isinstance(value, list) and isinstance(items := schema.get("items", {}), dict) and "format" not in items:
        yield from (words for item in value for words in _in_words(item, items))
    elif isinstance(value, str | int | float):
        names = dict(zip(map(str, schema.get("enum", ())), schema.get("enumNames", ()), strict=False))
        yield names.get(str(value), str(value))


def _labels(faces: list[tuple[Face, str, _Facts]]) -> dict[Face, str]:
    """Each face comes with its type, whose faces share a frame."""
    said: dict[Face, list[str]] = {}
    looks = {face: _look(face) for face, _, _ in faces}
    for _, group in groupby(sorted(faces, key=lambda each: each[1]), lambda each: each[1]):
        of_type = [(face, facts) for face, _, facts in group]
        for name in dict.fromkeys(name for _, facts in of_type for name in facts):
            compared = [(face, facts) for face, _, facts in faces] if name == "type" else of_type
            looks_by_value: dict[object, set[Hashable]] = {}
            for face, facts in compared:
                looks_by_value.setdefault(facts.get(name), set()).add(looks[face])
            is_in_the_look = any(one.isdisjoint(other) for one, other in combinations(looks_by_value.values(), 2))
            having = [(face, facts[name]) for face, facts in of_type if name in facts]
            if is_in_the_look and not all(_shows(face, words) for face, (words, _) in having):
                for face, (_, labelled) in having:
                    said.setdefault(face, []).append(labelled)
    return {face: " · ".join(parts) for face, parts in said.items()}


def _look(face: Face) -> Hashable:
    """All that gives a face its colours, apart from its own art and the icons among its words."""
    layers = tuple(
        mark.asset for mark in face.marks if isinstance(mark, Layer) and mark.role in ("background", "emblem")
    )
    return layers, frozenset(mark.fill for mark in face.marks if isinstance(mark, GlyphRun))


def _words(face: Face) -> str:
    return " ".join(
        re.findall(r"\w+", " ".join(mark.text for mark in face.marks if isinstance(mark, GlyphRun)).casefold())
    )


def _shows(face: Face, words: str) -> bool:
    shown = set(_words(face).split())
    return shown.issuperset(re.findall(r"\w+", words.casefold()))


class _Labeller:
    def __init__(self, pack: Pack) -> None:
        self._assets, self._typeface = (
            pack.assets,
            Typeface(list(pack.families.values()), pack.assets, pack.meta.language),
        )
        self.plates: dict[str, Asset] = {}

    def labelled(self, face: Face, text: str) -> Face:
        """The words go on a white plate, in the art's empty window if there is one, and clear of all other text."""
        words, taken = (StyledText(text, bold=True),), list(self._text_boxes(face))
        ems = 0.8 + ems_of(self._typeface.prose(words).words)
        windows = [mark.box for mark in face.marks if isinstance(mark, Layer) and mark.role == "art"]
        window = max(windows, key=lambda box: box.width * box.height, default=face.canvas(False))
        window = window.overlap(face.canvas(False)) or face.canvas(False)
        room = face.width * (0.7 if face.width == face.height else 0.9)  # A square face may be cut round.

        def places(size: float) -> list[Box]:
            lines = -(-ems * size // room)
            width, height = min(ems * size, room), (1.25 * lines + 0.2) * size
            left = min(max(window.x + (window.width - width) / 2, _MARGIN), face.width - width - _MARGIN)
            tops = (_MARGIN + step * _STEP for step in range(max(1, int((face.height - height - 2 * _MARGIN) / _STEP))))
            nearest_first = sorted(tops, key=lambda top: abs(top + height / 2 - window.y - window.height / 2))
            return [Box(left, top, width, height) for top in nearest_first]

        choices = ((size, box) for size in (_SIZE, 6.0, 4.5) for box in places(size))
        size, box = next((each for each in choices if not any(map(each[1].overlap, taken))), (4.5, places(4.5)[-1]))
        whole = Box(0, 0, box.width, box.height)
        plate = drawing(whole, f'<path d="M0 0h{box.width:g}v{box.height:g}H0z" fill="#fff" stroke="#000"/>')
        self.plates[plate.key] = plate
        text_box = TextBox(box, size, _SMALLEST, align="center", valign="middle", leading=1.2)
        marks = typeset([words], self._typeface, text_box).marks
        return structs.replace(face, marks=(*face.marks, Layer(plate.key, box, whole, "text"), *marks))

    def _text_boxes(self, face: Face) -> Iterator[Box]:
        for mark in face.marks:
            if isinstance(mark, GlyphRun) and (ems := ink_of(self._assets[mark.asset], mark.glyphs)):
                yield ems.mapped(Box(0, 0, 1, 1), Box(mark.x, mark.y, mark.size, mark.size))
            elif isinstance(mark, Layer) and mark.role == "text" and mark.box.width < face.width:
                yield mark.box
