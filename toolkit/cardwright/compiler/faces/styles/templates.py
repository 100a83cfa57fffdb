"""Writes the frame and back of a type in its style, as templates that a designer could have written."""

import math
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cardwright.compiler.faces.styles import ornament
from cardwright.compiler.faces.styles.badges import design_badge, star
from cardwright.compiler.faces.styles.colours import colouring, nth_shades, shades_of, symbol_tints
from cardwright.compiler.faces.styles.fields import literal, plan_fields
from cardwright.compiler.faces.styles.typefaces import font_name
from cardwright.compiler.icons.finding import library_design
from cardwright.compiler.icons.library import outline
from cardwright.compiler.model.game import DEFAULT_BACK, DEFAULT_FRAME, CardType, Game

_POKER_AREA = 180 * 252
_NARROWEST = 110
"""The fewest units across which the designs work."""
_PLATE, _BADGE = 36, 17
"""The least width of a number: on a plate of the plain style, and on a badge of the others."""
_BACK_HUES = {"plain": 0, "ornate": 1, "tech": 5, "full-art": 3}
_USUAL_SYMBOL = "rhombus"


def defaulted_type(game: Game, name: str) -> CardType | None:
    """The type whose default frame or back has this name."""
    kind, colon, type_id = name.partition(":")
    return game.types.get(type_id) if kind + colon in (DEFAULT_FRAME, DEFAULT_BACK) else None


def default_template(game: Game, name: str) -> str:
    """Empty for any name but a default frame's or back's."""
    if not (card_type := defaulted_type(game, name)):
        return ""
    return (front_template if name.startswith(DEFAULT_FRAME) else back_template)(game, card_type)


def draws_icons(card_type: CardType) -> bool:
    """Whether its style may take outlines from the icon library, which is then credited."""
    look = card_type.look
    return look.style != "plain" or bool(look.symbol or look.badges)


def front_template(game: Game, card_type: CardType) -> str:
    look = card_type.look
    page = _page(game, card_type, look.style)
    inner = page["width"] - 2 * page["margin"]
    most_across = max(1, int(inner // _PLATE))
    most_stats = most_across * (1 if page["height"] < 200 else 2) if look.style == "plain" else min(8, inner // _BADGE)
    plan = plan_fields(card_type, int(most_stats))
    shape = "square" if look.style == "tech" else "circle"
    tinted_by, tints = symbol_tints(game, card_type)
    template = _environment().get_template(f"{look.style}/front.svg.jinja")
    return template.render(
        page,
        type=card_type,
        plan=plan,
        corner=plan.corner and design_badge(game, look, plan.corner, shape),
        stats=[design_badge(game, look, each, shape) for each in plan.stats],
        most_across=most_across,
        is_wide=page["width"] > 1.12 * page["height"],
        is_only_type=len(game.types) == 1,
        colours=colouring(game, card_type, plan.terms),
        symbols=_symbols(game, card_type, bool(tints)),
        tinted_by=tinted_by,
        tints=tints,
        credits=_credits(card_type),
    )


def back_template(game: Game, card_type: CardType) -> str:
    """The same for every type of one size, so that a back gives nothing away."""
    style = game.look.style
    shades = shades_of(game.look.color, nth_shades(_BACK_HUES[style]))
    emblem = _symbol(game, game.look.symbol.icon) if game.look.symbol else ("", "")
    template = _environment().get_template(f"{style}/back.svg.jinja")
    return template.render(_page(game, card_type, style), shades=shades, emblem=emblem[0])


def _symbols(game: Game, card_type: CardType, has_rarities: bool) -> dict[str, tuple[str, str]]:
    """Each set's symbol, and under no name that of the rest."""
    if symbol := card_type.look.symbol:
        return {name: _symbol(game, icon) for name, icon in (symbol.sets | {"": symbol.icon}).items()}
    return {"": _symbol(game, _USUAL_SYMBOL)} if has_rarities and card_type.look.style != "plain" else {}


def _symbol(game: Game, name: str) -> tuple[str, str]:
    """An outline to tint, or else the id of one of the game's pictures."""
    design = game.icons[name].design if name in game.icons else library_design(name)
    return (outline(design.outline or "circle"), "") if design else ("", name)


def _credits(card_type: CardType) -> str:
    """Its words are those of STYLE_WORDS."""
    icons = "'Icons: ' ~ cardwright.icons"
    icons = icons if draws_icons(card_type) else f"cardwright.has_library_icons and {icons}"
    return f"artist and 'Art: ' ~ artist, author and 'Text: ' ~ author, game.credit, license, {icons}"


def _page(game: Game, card_type: CardType, style: str) -> dict[str, Any]:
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
        "title_font": font_name(game, style, "title"),
        "body_font": font_name(game, style, "body"),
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
    environment.filters["quoted"] = lambda expression: '"' + expression.replace("\\", "\\\\") + '"'
    environment.globals |= {"rays": ornament.rays, "tiled": ornament.tiled, "flecks": ornament.flecks}
    environment.globals |= {"star": star, "outline": outline}
    return environment
