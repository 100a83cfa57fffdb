"""Where an SVG's shapes lie, once their transforms are applied."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cardwright.drawing.face import Box, Clip, Point
from cardwright.drawing.svg import tree
from cardwright.drawing.svg.tree import Element

_TRANSFORM = re.compile(r"(\w+)\s*\(([^)]*)\)")
_POINTS_ON_A_CURVE = 24
_MOST_SEGMENTS = 2_000
_MEASURES = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry")


class Matrix(NamedTuple):
    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, outer: "Matrix") -> "Matrix":
        turn = outer._replace(e=0, f=0)
        return Matrix(*turn.point(self.a, self.b), *turn.point(self.c, self.d), *outer.point(self.e, self.f))


def stretching(source: Box, target: Box) -> Matrix:
    unit = Box(0, 0, 1, 1).mapped(source, target)
    return Matrix(unit.width, 0, 0, unit.height, unit.x, unit.y)


def rotation(degrees: float, x: float = 0, y: float = 0) -> Matrix:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return Matrix(e=-x, f=-y).then(Matrix(cos, sin, -sin, cos, x, y))


def _step(name: str, values: list[float]) -> Matrix:
    match name, values:
        case "translate", [x, *rest]:
            return Matrix(e=x, f=rest[0] if rest else 0)
        case "scale", [across, *_]:
            return Matrix(across, 0, 0, values[-1])
        case "rotate", [_] | [_, _, _]:
            return rotation(*values)
        case "skewX", [degrees]:
            return Matrix(c=math.tan(math.radians(degrees)))
        case "skewY", [degrees]:
            return Matrix(b=math.tan(math.radians(degrees)))
    return Matrix(*values) if name == "matrix" and len(values) == 6 else Matrix()


def matrix_of(*owners: Element) -> Matrix:
    """Of these elements' transforms, the innermost first."""
    matrix = Matrix()
    for owner in owners:
        for name, arguments in reversed(_TRANSFORM.findall(owner.get("transform", ""))):
            if not all(map(math.isfinite, values := tree.numbers(arguments))):
                raise tree.bad_svg("a number in this `transform` is too large", "use a smaller one", owner)
            matrix = matrix.then(_step(name, values))
    return matrix


def corners(box: Box) -> tuple[Point, ...]:
    return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)


def bounds(points: list[Point]) -> Box:
    across, down = zip(*points or [(0.0, 0.0)], strict=True)
    return Box(min(across), min(down), max(across) - min(across), max(down) - min(down))


def filled_area(shape: Element, matrix: Matrix, rule: str) -> Clip:
    """As polygons that run clockwise, and their holes the other way, so that the areas of several shapes add up."""
    polygons = [[matrix.point(*point) for point in each] for each in _polygons(shape) if len(each) > 2]
    if not all(abs(measure) < 100_000 for each in polygons for point in each for measure in point):
        raise tree.bad_svg("this shape lies far outside the card", "move it onto the card", shape)
    outermost = max(map(_signed_area, polygons), key=abs, default=0)
    area = []
    for polygon in polygons:
        is_backwards = outermost < 0
        if rule == "evenodd":
            is_hole = sum(_encloses(other, polygon[0]) for other in polygons if other is not polygon) % 2 == 1
            is_backwards = (_signed_area(polygon) < 0) != is_hole
        area.append(tuple((round(x, 2), round(y, 2)) for x, y in polygon[:: -1 if is_backwards else 1]))
    return tuple(area)


def _polygons(shape: Element) -> Iterator[list[Point]]:
    import svgelements as svg  # Slow to import, and few frames need it.

    kinds = {"rect": svg.Rect, "circle": svg.Circle, "ellipse": svg.Ellipse}
    try:
        if shape.tag in kinds:
            measures = {name: tree.length(shape, name) for name in _MEASURES if shape.get(name)}
            path = svg.Path(kinds[shape.tag](measures))
        else:
            path = svg.Path(shape.get("d") or (shape.get("points") and f"M{shape.get('points')}z") or "")
    except (ValueError, TypeError, IndexError, AttributeError):
        raise tree.bad_svg("this shape's outline cannot be read", "draw it again", shape) from None
    if len(path) > _MOST_SEGMENTS:
        raise tree.bad_svg(f"a window's outline has more than {_MOST_SEGMENTS:,} parts", "simplify it", shape)
    polygon: list[Point] = []
    for segment in path:
        if isinstance(segment, svg.Move):
            yield polygon
            polygon = []
        steps = 1 if isinstance(segment, svg.Move | svg.Linear) else _POINTS_ON_A_CURVE
        points = (segment.end if step == steps else segment.point(step / steps) for step in range(1, steps + 1))
        polygon += ((float(point.x), float(point.y)) for point in points if point is not None)
    yield polygon


def _signed_area(polygon: list[Point]) -> float:
    return math.fsum(x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise([*polygon, polygon[0]]))


def _encloses(polygon: list[Point], point: Point) -> bool:
    x, y = point
    edges = pairwise([*polygon, polygon[0]])
    crossed = (x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in edges if (y1 > y) != (y2 > y))
    return sum(crossed) % 2 == 1


def path_data(area: Clip) -> str:
    return "".join("M" + " ".join(f"{tree.short(x)} {tree.short(y)}" for x, y in polygon) + "z" for polygon in area)
