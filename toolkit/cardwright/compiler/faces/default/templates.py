"""Writes the default frame and back of a type, as templates that a designer could have written."""

import math
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cardwright.compiler.faces.default.colours import UNCOLOURED, nth_shades, term_shades, type_shades
from cardwright.compiler.faces.default.fields import literal, plan_fields
from cardwright.compiler.model.game import DEFAULT_BACK, DEFAULT_FRAME, CardType, Game

_POKER_AREA = 180 * 252
_NARROWEST = 110
"""The fewest units across which the design works."""
_PLATE = 36
"""The least width of a number's plate."""


def defaulted_type(game: Game, name: str) -> CardType | None:
    """The type whose default frame or back has this name."""
    kind, colon, type_id = name.partition(":")
    return game.types.get(type_id) if kind + colon in (DEFAULT_FRAME, DEFAULT_BACK) else None


def default_template(game: Game, name: str) -> str:
    """Empty for any name but a default frame's or back's."""
    if not (card_type := defaulted_type(game, name)):
        return ""
    return (front_template if name.startswith(DEFAULT_FRAME) else back_template)(game, card_type)


def front_template(game: Game, card_type: CardType) -> str:
    page = _page(game, card_type)
    most_across = max(1, int((page["width"] - 2 * page["margin"]) // _PLATE))
    is_wide = page["width"] > 1.12 * page["height"]
    plan = plan_fields(card_type, most_numbers=1 + most_across * (1 if page["height"] < 200 else 2))
    coloured_by, palettes = term_shades(game, plan.terms)
    return (
        _environment()
        .get_template("front.svg.jinja")
        .render(
            page,
            type=card_type,
            plan=plan,
            most_across=most_across,
            is_wide=is_wide,
            is_only_type=len(game.types) == 1,
            title_font=_title_font(game),
            shades=UNCOLOURED if palettes else type_shades(game, card_type),
            coloured_by=coloured_by,
            palettes=palettes,
        )
    )


def back_template(game: Game, card_type: CardType) -> str:
    """The same for every type of one size, so that a back gives nothing away."""
    template = _environment().get_template("back.svg.jinja")
    return template.render(_page(game, card_type), shades=nth_shades(0), title_font=_title_font(game))


def _title_font(game: Game) -> str:
    return "title" if "title" in game.fonts else "body"


def _page(game: Game, card_type: CardType) -> dict[str, float]:
    """The card in the design's units, of which a poker card has one to a point."""
    size = card_type.size
    # Type grows more slowly than the card, since a small card is read from no nearer than a large one.
    scale = max((size.width * size.height / _POKER_AREA) ** 0.4, 0.82, game.min_text_size / 8)
    scale = round(min(scale, min(size.width, size.height) / _NARROWEST), 3)
    width, height = size.width / scale, size.height / scale
    return {
        "scale": scale,
        "width": round(width, 2),
        "height": round(height, 2),
        "bleed": math.ceil(size.bleed / scale) + 1,
        "margin": math.ceil(min(max(9, game.safe_zone / scale), min(width, height) / 5)),
        "least": game.min_text_size,
    }


@cache
def _environment() -> Environment:
    """Its marks are `<% %>` and `<< >>`, which leaves Jinja's usual ones to the frame that it writes."""
    environment = Environment(
        "<%",
        "%>",
        "<<",
        ">>",
        "<#",
        "#>",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
        loader=FileSystemLoader(Path(__file__).parent),
        finalize=lambda value: f"{round(value, 2):g}" if isinstance(value, float) else value,
    )
    environment.filters["literal"] = literal
    environment.globals |= {"rays": _rays}
    return environment


def _rays(count: int, length: float) -> str:
    """A path of wedges about the origin."""
    angles = (math.pi * (step - 0.5) / count for step in range(2 * count))
    tips = [f"{length * math.sin(angle):.0f} {-length * math.cos(angle):.0f}" for angle in angles]
    return "".join(f"M0 0L{first} {second}z" for first, second in zip(tips[::2], tips[1::2], strict=True))
