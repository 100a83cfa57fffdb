"""Moves and scales marks, to cut a part from a face or to put one face on another."""

from collections.abc import Iterable

from msgspec import structs

from cardwright.drawing.face import Box, Clip, Face, GlyphRun, Mark
from cardwright.drawing.svg.geometry import stretching


def placed(marks: Iterable[Mark], source: Box, target: Box, within: Clip | None = None) -> list[Mark]:
    """What lay in `source` lies in `target`, which has the same shape. Layers are cut to `within`."""
    scale, point = target.width / source.width, stretching(source, target).point

    def moved(mark: Mark) -> Mark:
        if isinstance(mark, GlyphRun):
            x, y = point(mark.x, mark.y)
            return structs.replace(mark, x=x, y=y, size=mark.size * scale)
        clips = [tuple(tuple(point(*each) for each in polygon) for polygon in area) for area in mark.clips]
        box = mark.box.mapped(source, target)
        return structs.replace(mark, box=box, radius=mark.radius * scale, clips=(*clips, *filter(None, [within])))

    return list(map(moved, marks))


def window(face: Face, box: Box) -> Face:
    """What lies in `box`, as a face of its own."""
    marks = placed(face.marks, box, Box(0, 0, box.width, box.height))
    return Face(face.title, box.width, box.height, 0, 0, tuple(marks))
