"""What a typical script does with the same libraries: `png CSV OUT` or `check FOLDER`.

It draws a plainer card than Cardwright does, fits no text and lints nothing, so it errs in its own favour.
"""

import csv
import sys
import textwrap
from pathlib import Path

CARD = """<svg xmlns="http://www.w3.org/2000/svg" width="825" height="1125" font-family="sans-serif">
<linearGradient id="g" x2="0" y2="1">
<stop stop-color="#e8d98a"/><stop offset="1" stop-color="#b09a40"/></linearGradient>
<rect width="825" height="1125" fill="#222"/>
<rect x="60" y="60" width="705" height="1005" rx="24" fill="url(#g)" stroke="#000" stroke-width="3"/>
<rect x="85" y="170" width="655" height="430" rx="10" fill="#456" stroke="#000"/>
<rect x="85" y="670" width="655" height="300" rx="10" fill="#fffbe8" stroke="#000"/>
<circle cx="120" cy="115" r="42" fill="#e6b800"/><circle cx="130" cy="1015" r="42" fill="#c33"/>
<circle cx="695" cy="1015" r="42" fill="#36c"/>
<text x="180" y="126" font-size="38">{name}</text><text x="90" y="645" font-size="33">{type}</text>
<text x="105" y="132" font-size="50">{cost}</text><text x="115" y="1032" font-size="50">{atk}</text>
<text x="680" y="1032" font-size="50">{hp}</text>{lines}</svg>"""

SCHEMA = {
    "type": "object",
    "additionalProperties": False,
    "required": ["name", "type"],
    "properties": {
        **{key: {"type": "string"} for key in ("name", "type", "faction", "rarity", "flavor")},
        **{key: {"type": "integer", "minimum": 0} for key in ("cost", "atk", "hp", "cc")},
        "abilities": {"type": "array", "items": {"type": "object", "required": ["trigger", "text"]}},
    },
}


def illustrated(card: bytes, art: str, path: str) -> None:
    """Pillow places the photograph, since CairoSVG takes over a second for one."""
    from cairosvg.parser import Tree
    from cairosvg.surface import PNGSurface
    from PIL import Image, ImageOps

    surface = PNGSurface(Tree(bytestring=card), None, 96)
    face = Image.frombuffer("RGB", (825, 1125), bytes(surface.cairo.get_data()), "raw", "BGRX")
    face.paste(ImageOps.fit(Image.open(art), (655, 430)), (85, 170))
    face.save(path)


def png(table: str, out: str) -> None:
    import cairosvg

    Path(out).mkdir(parents=True, exist_ok=True)
    with Path(table).open(encoding="utf-8", newline="") as file:
        for number, row in enumerate(csv.DictReader(file)):
            lines = "".join(
                f'<text x="100" y="{710 + 37 * i}" font-size="28">{line}</text>'
                for i, line in enumerate(textwrap.wrap(row["text"], 42))
            )
            card, path = CARD.format(lines=lines, **row).encode(), f"{out}/{number}.png"
            if row["art"]:
                illustrated(card, row["art"], path)
            else:
                cairosvg.svg2png(bytestring=card, write_to=path)


def check(folder: str) -> None:
    from jsonschema import Draft7Validator
    from ruamel.yaml import YAML

    yaml, validator = YAML(), Draft7Validator(SCHEMA)
    for path in Path(folder).glob("*.yaml"):
        validator.validate(yaml.load(path))


if __name__ == "__main__":
    {"png": png, "check": check}[sys.argv[1]](*sys.argv[2:])
