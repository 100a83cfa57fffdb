"""Paints the pictures of the example games: a subject from the icon library, lit in a generated scene."""

import colorsys
import math
from random import Random

from cardwright.compiler.icons.library import outline


def _colour(hue: float, lightness: float, saturation: float = 0.6) -> str:
    return "#" + bytes(round(255 * each) for each in colorsys.hls_to_rgb(hue % 360 / 360, lightness, saturation)).hex()


def _page(hue: float, glow: float, shapes: str) -> str:
    stops = zip((0, 0.22, 0.55, 1), (glow, glow, hue, hue + 15), (0.93, 0.7, 0.4, 0.13), strict=True)
    sky = "".join(f'<stop offset="{at}" stop-color="{_colour(own, light, 0.7)}"/>' for at, own, light in stops)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 900">'
        f'<radialGradient id="sky" cx="450" cy="400" r="600" gradientUnits="userSpaceOnUse">{sky}</radialGradient>'
        f'<path d="M0 0h900v900H0z" fill="url(#sky)"/>{shapes}</svg>'
    )


def _subject(name: str, y: float, size: float, top: str, bottom: str, rim: str, turn: float = 0) -> str:
    path = f'd="{outline(name)}" stroke-linejoin="round"'
    return (
        '<linearGradient id="body" x1="6" x2="16" y2="22" gradientUnits="userSpaceOnUse">'
        f'<stop stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/></linearGradient>'
        f'<g transform="translate(450 {y}) rotate({turn}) scale({size / 24}) translate(-12 -12)">'
        f'<path {path} fill="{rim}" stroke="{rim}" stroke-width=".25" transform="translate(-.1 -.12)"/>'
        f'<path {path} fill="url(#body)"/></g>'
    )


def _specks(chance: Random, count: int, largest: float, colour: str) -> str:
    spots = ((chance.uniform(0, 900), chance.uniform(0, 900), chance.random() ** 3 * largest) for _ in range(count))
    return "".join(f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{1 + r:.1f}" fill="{colour}"/>' for x, y, r in spots)


def landscape(subject: str, hue: float) -> str:
    chance, shapes = Random(subject), ""
    for _ in range(14):
        x, y, wide = (round(chance.uniform(*span)) for span in ((0, 900), (120, 430), (70, 190)))
        shapes += f'<ellipse cx="{x}" cy="{y}" rx="{wide}" ry="{wide / 14:.0f}" fill="#fff" opacity=".17"/>'
    for depth, (base, rough, light) in enumerate(((455, 130, 0.56), (505, 95, 0.42), (545, 45, 0.29), (580, 14, 0.12))):
        if depth == 3:
            shapes += _subject(subject, 438, 350, _colour(hue, 0.3), _colour(hue, 0.08), "#fff3cf")
        phase = chance.uniform(0, 6)
        heights = (
            (x, base - rough * abs(x - 450) / 450 * (1 + math.sin(x / 55 + phase) / 2) - chance.uniform(0, rough / 6))
            for x in range(0, 901, 15)
        )
        ridge = " ".join(f"{x} {y:.0f}" for x, y in heights)
        shapes += f'<path d="M0 900 {ridge} 900 900z" fill="{_colour(hue, light, 0.42)}"/>'
    for x in (*range(10, 190, 36), *range(730, 900, 36)):
        tall = chance.uniform(0.6, 1) * abs(x - 450) / 2.2
        tops = ((590 - tall * (1 - at / 6), 12 + at * 6) for at in range(5))
        tiers = "".join(f"M{x} {top:.0f}l{wide} {tall / 3:.0f}h{-2 * wide}z" for top, wide in tops)
        shapes += f'<path d="{tiers}" fill="{_colour(hue, 0.08, 0.42)}"/>'
    scene = f'<g transform="translate(-45 5) scale(1.1)">{shapes}</g>'
    return _page(hue, 42, scene + _specks(chance, 50, 2.5, "#ffe9ad"))


def space(subject: str, hue: float) -> str:
    chance = Random(subject)
    shapes = _specks(chance, 260, 2.6, "#fff")
    shapes += f'<circle cx="740" cy="300" r="46" fill="{_colour(hue + 40, 0.7)}"/>'
    shapes += f'<circle cx="751" cy="293" r="41" fill="{_colour(hue + 20, 0.24)}"/>'
    for rise, light, opacity in ((26, 0.7, 0.2), (12, 0.8, 0.4), (4, 0.95, 1), (0, 0.2, 1), (-30, 0.13, 1)):
        shapes += f'<circle cx="250" cy="1450" r="{900 + rise}" fill="{_colour(hue, light)}" opacity="{opacity}"/>'
    shapes += '<path d="M0 402 450 394 900 402 450 410z" fill="#fff" opacity=".7"/>'
    return _page(hue, hue - 35, shapes + _subject(subject, 430, 340, "#47566b", "#080b12", "#fff", -8))


def poster(subject: str, hue: float) -> str:
    chance, shapes = Random(subject), ""
    for turn in range(0, 360, 24):
        shapes += f'<path d="M0 0 900-95V95z" transform="translate(450 370) rotate({turn})" fill="#fff" opacity=".12"/>'
    for _ in range(70):
        x, y, turn, tint = (round(chance.uniform(0, most)) for most in (900, 900, 180, 360))
        place = f"translate({x} {y}) rotate({turn})"
        shapes += f'<rect width="26" height="10" rx="4" transform="{place}" fill="{_colour(tint, 0.7, 0.95)}"/>'
    shapes += '<circle cx="458" cy="372" r="205" opacity=".25"/><circle cx="450" cy="355" r="200" fill="#fffaf0"/>'
    body = (_colour(hue + 30, 0.58, 0.9), _colour(hue - 10, 0.36, 0.8))
    return _page(hue, hue + 20, shapes + _subject(subject, 355, 310, *body, _colour(hue, 0.15), -7))
