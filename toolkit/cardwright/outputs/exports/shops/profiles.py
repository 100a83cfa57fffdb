"""What a shop sells."""

import math
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from cardwright.core.errors import UsageError
from cardwright.drawing.face import POINTS_PER_INCH, Pt, Size

_POINTS = {"in": POINTS_PER_INCH, "mm": POINTS_PER_INCH / 25.4}
_SAME_SIZE = 0.2 * _POINTS["mm"]
_Length = Annotated[float, Meta(gt=0)]
_Pixels = Annotated[int, Meta(ge=1, le=8000)]


class Product(Struct, frozen=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern=r"\A\w[\w-]*\Z")]
    name: str
    trim: tuple[_Length, _Length]
    pixels: tuple[_Pixels, _Pixels]
    unit: Literal["in", "mm"] = "in"
    shape: Literal["rectangle", "circle"] = "rectangle"

    @property
    def points(self) -> tuple[Pt, Pt]:
        return self.trim[0] * _POINTS[self.unit], self.trim[1] * _POINTS[self.unit]

    def distance(self, size: Size) -> Pt:
        """Whichever way up the piece is."""
        return math.dist(sorted(self.points), sorted((size.width, size.height)))

    def __str__(self) -> str:
        return f"{self.name} ({self.trim[0]:g} × {self.trim[1]:g} {self.unit})"


class Shop(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    products: tuple[Product, ...]
    dpi: Annotated[int, Meta(ge=72, le=1200)] = 300

    def nearest(self, size: Size, shape: str) -> list[Product]:
        return sorted((each for each in self.products if each.shape == shape), key=lambda each: each.distance(size))

    def product(self, size: Size, shape: str) -> Product | None:
        return next((each for each in self.nearest(size, shape) if each.distance(size) <= _SAME_SIZE), None)


def load_shop(name: str, profile: Path | None = None) -> Shop:
    file = profile or Path(__file__).with_name(f"{name}.yaml")
    try:
        shop = msgspec.convert(YAML(typ="safe").load(file.read_bytes()), Shop)
    except (YAMLError, msgspec.ValidationError) as error:
        raise UsageError(f"{file} is not a shop profile: {error}. docs/guides/exports.md shows one") from None
    for product in shop.products:
        needed = (round(points * shop.dpi / POINTS_PER_INCH) for points in product.points)
        if any(pixels < least for pixels, least in zip(product.pixels, needed, strict=True)):
            raise UsageError(f"{file}: {product} does not fit in its `pixels` at {shop.dpi} dpi; correct one of them")
    return shop
