"""Holds a pack's values to the forms that an engine counts on, since game.yaml and pack.json can both be edited."""

from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, ValidationError, convert

from cardwright.core.errors import CardwrightError

Shape = TypeVar("Shape")
Count = Annotated[int, Meta(ge=0)]


class Keyword(Struct):
    id: str


class AnyCard(Struct, kw_only=True):
    id: str
    name: str
    type: str
    keywords: list[Keyword] | None = None


def shaped(value: Any, shape: type[Shape], what: str) -> Shape:
    try:
        return convert(value, shape)
    except ValidationError as error:
        raise CardwrightError(
            f"the engine cannot read {what}: {error}. Correct its source, or pack.json if you edited that"
        ) from None
