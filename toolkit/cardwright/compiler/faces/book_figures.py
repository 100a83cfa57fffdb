"""Loads a rulebook's pictures, and finds on a card's face the fields that its call-outs point at."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from cardwright.compiler.faces.composer import FaceComposer
from cardwright.compiler.faces.slots import PictureSlot, TextSlot
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.rulebook.blocks import CallOutNote, CardFigure, Picture
from cardwright.core.diagnostic import Diagnostic, Span
from cardwright.core.messages import suggest
from cardwright.core.rich_text import RichText
from cardwright.drawing.face import Box, Face, GlyphRun, Layer, Mark

_PICTURE_SIDE = 400.0


class BookFigures(Struct, frozen=True):
    pictures: dict[str, Face] = {}
    picture_names: dict[str, str] = {}
    """The name of each picture's face, by its path."""
    places: dict[Span, Box] = {}
    """What each call-out points at, by where it is written."""


def compose_figures(
    loaded: LoadedGame, composer: FaceComposer, cards: dict[str, Face], found: list[Diagnostic]
) -> BookFigures:
    figures = BookFigures()
    for block in loaded.rulebook.blocks:
        if isinstance(block, Picture) and (asset := composer.library.picture(block.path, block.span)):
            scale, name = _PICTURE_SIDE / max(asset.width, asset.height), f"pictures/{asset.key}"
            box = Box(0.0, 0.0, round(asset.width * scale, 2), round(asset.height * scale, 2))
            layer = Layer(asset.key, box, Box(0.0, 0.0, float(asset.width), float(asset.height)), "art", 0.0)
            figures.pictures[name] = Face("", box.width, box.height, 0.0, 0.0, (layer,))
            figures.picture_names[block.path] = name
        elif isinstance(block, CardFigure) and block.call_outs:
            parsed = loaded.parsed_cards.get(block.cards[0])
            if not parsed or not (face := cards.get(parsed.card.printings[0].face)):
                continue  # It has errors of its own, or is not part of this run.
            card_type = loaded.game.types[parsed.card.type]
            values = composer.subject(parsed, 0, loaded.collection.sets[parsed.card.set]).values
            layout = composer.frames.layout(card_type.frame, card_type.size, values)
            slots = (
                [each for each in (*layout.pictures, *layout.texts) if not isinstance(each, Layer)] if layout else []
            )
            for note in block.call_outs:
                boxes = [_box(each) for each in slots if note.field in _fields_of(each, composer)]
                if note.field not in (fields := {*card_type.schema["properties"], *values}):
                    message = f"a {card_type.name} card has no field `{note.field}`"
                    found.append(Diagnostic("bad-reference", note.span, message, suggest(note.field, fields)))
                elif place := _place(note, face, boxes, values.get(note.field)):
                    figures.places[note.span] = place
                else:
                    hint = f"choose another card, or say where to point, as in `{note.field} at 90% 5%:`"
                    message = f"`{note.field}` is not written on the face of {parsed.card.name}"
                    found.append(Diagnostic("bad-reference", note.span, message, hint))
    return figures


def _fields_of(slot: TextSlot | PictureSlot, composer: FaceComposer) -> Iterable[str]:
    return composer.frames.sandbox.names_in(slot.expression) if slot.expression else ("art",)


def _box(slot: TextSlot | PictureSlot) -> Box:
    return slot.text_box.box if isinstance(slot, TextSlot) else slot.box


def _place(note: CallOutNote, face: Face, slots: list[Box], value: Any) -> Box | None:
    """`slots` are those that read the field. One may hold other fields too, so the value's own words are sought."""
    if note.point:
        return Box(round(face.width * note.point[0], 2), round(face.height * note.point[1], 2), 0, 0)
    if note.field == "art":
        return slots[0].overlap(face.canvas(False).grown(-face.width / 5)) if slots else None
    if value is None or value == []:
        return None
    marks = [each for each in face.marks if isinstance(each, GlyphRun) or each.role in ("text", "emblem")]
    inside = [each for each in marks if any(_holds(slot, _extent(each)) for slot in slots)]
    words = set(_words(value))
    stretches: list[list[Mark]] = [[]]
    for run in (each for each in (inside if slots else marks) if isinstance(each, GlyphRun)):
        if (own := set(_words(run.text))) and own <= words:
            stretches[-1].append(run)
        elif own:
            stretches.append([])
    if not (extents := [_extent(each) for each in max(stretches, key=len) or inside]):
        return None
    left, top = min(each.x for each in extents), min(each.y for each in extents)
    right, bottom = max(each.right for each in extents), max(each.bottom for each in extents)
    return Box(*(round(each, 2) for each in (left, top, right - left, bottom - top)))


def _holds(slot: Box, mark: Box) -> bool:
    is_within = slot.x <= mark.x + mark.width / 2 <= slot.right and slot.y <= mark.y + mark.height / 2 <= slot.bottom
    return is_within and mark.width <= slot.width + mark.height and mark.height <= 2 * slot.height


def _extent(mark: Mark) -> Box:
    if isinstance(mark, Layer):
        return mark.box
    _, last, _, text = mark.glyphs[-1] if mark.glyphs else (0, 0, 0, " ")
    return Box(mark.x, mark.y - 0.8 * mark.size, (last + 0.55 * (not text.isspace())) * mark.size, mark.size)


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _words(item)
    else:
        yield from re.findall(r"\w+", (value.plain if isinstance(value, RichText) else str(value)).casefold())
