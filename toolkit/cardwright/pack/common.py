"""What the pack's other types are built from. Their docstrings become the descriptions in pack.schema.json."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

Id = Annotated[str, Meta(min_length=1, description="Its id, unique among its kind in this game.")]
Name = Annotated[str, Meta(description="Its name as printed.")]
Description = Annotated[str, Meta(description="What it is, in a sentence or two; may be empty.")]
SourcePath = Annotated[str, Meta(description="Its source file in the project.")]

OPEN_FIELDS = "*"
"""The key under which an OpenStruct's `fields` are encoded, until they are spread among its other keys."""


class OpenStruct(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An entry to which a game adds fields of its own. In pack.json they stand beside the typed ones."""

    fields: dict[str, Any] = field(default_factory=dict, name=OPEN_FIELDS)


class Words(Struct, frozen=True):
    text: str
    """The text with its markup."""
    plain: str
    """The words alone: icons, references and ~ are spelt out."""


class Images(Struct, frozen=True):
    """Its pictures, trimmed, as paths inside the pack."""

    png: str
    """A PNG at 300 dpi."""
    svg: str
    """An SVG that needs no font."""

    @classmethod
    def of(cls, name: str) -> "Images":
        return cls(f"png/{name}.png", f"svg/{name}.svg")
