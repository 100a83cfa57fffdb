"""Draws an icon as SVG. A dark edge and a light rim let it read on any ground."""

from html import escape

from cardwright.compiler.icons.everyday import IconDesign
from cardwright.compiler.icons.library import outline
from cardwright.core.colours import rgb

_INK = "#17141a"


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(rgb(colour), rgb(other), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def is_light(colour: str) -> bool:
    red, green, blue = rgb(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue > 175


def icon_shapes(design: IconDesign, *, under_a_number: bool = False) -> str:
    """In a square of 24 units."""
    colour = design.colour
    light, dark = mixed(colour, "#fff", 0.5), mixed(colour, "#000", 0.68)
    if design.form == "solid" or (design.form == "sign" and not under_a_number):
        path = f'd="{outline(design.outline)}" stroke-linejoin="round"'
        edge = light if sum(rgb(colour)) < 150 else dark
        return (
            f'<g transform="translate(-.6 -.6) scale(1.05)"><path {path} fill="{edge}" stroke="{edge}" '
            f'stroke-width="2.2"/><path {path} fill="{colour}"/></g>'
        )
    shapes = (
        f'<circle cx="12" cy="12" r="12" fill="{dark}"/>'
        f'<circle cx="12" cy="12" r="10.5" fill="{colour}" stroke="{light}" stroke-width=".8"/>'
    )
    if design.form == "coin" and not under_a_number:
        stamp = mixed(colour, "#5a2d00", 0.45)
        shapes += f'<circle cx="12" cy="12" r="7.6" fill="none" stroke="{stamp}" stroke-width="1.1"/>'
        shapes += f'<path d="M12 6.800l3.4 5.2-3.4 5.2-3.4-5.200z" fill="{stamp}"/>'
    elif design.outline:
        ink = dark if is_light(colour) else "#fff"
        opacity = 0.45 if under_a_number else 1
        place = 'transform="translate(3.12 3.12) scale(.74)"'
        shapes += f'<path d="{outline(design.outline)}" {place} fill="{ink}" fill-opacity="{opacity}"/>'
    elif not under_a_number:
        shapes += '<path d="M4.5 11A7.6 7.6 0 0 1 15 5Q7.5 5.8 4.5 11z" fill="#fff" fill-opacity=".65"/>'
    return shapes


def library_icon(design: IconDesign, number: str) -> str:
    shapes = icon_shapes(design, under_a_number=bool(number))
    return _page(shapes + _figures(number, is_dark=is_light(design.colour) and not design.outline))


def numbered_picture(file: str, number: str) -> str:
    """One of the game's own icons, with a number over it."""
    return _page(f'<image href="{escape(file)}" width="24" height="24"/>' + _figures(number, is_dark=False))


def _figures(number: str, is_dark: bool) -> str:
    if not number:
        return ""
    size = {1: 21, 2: 17}.get(len(number), 36 / len(number))
    place = f'x="12" y="{11.8 + size * 0.32:.2f}" font-size="{size:g}" font-weight="bold" text-anchor="middle"'
    if is_dark:
        return f'<text {place} fill="{_INK}">{number}</text>'
    edge = f'<text {place} stroke="{_INK}" stroke-width="2.6" stroke-linejoin="round">{number}</text>'
    return f'{edge}<text {place} fill="#fff">{number}</text>'


def _page(shapes: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{shapes}</svg>'
