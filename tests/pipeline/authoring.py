"""Each kind of change that people make between two builds."""

import os
from importlib import metadata
from random import Random

from PIL import Image

from drawing.render.readers import encoded, svg

TEXTS = [
    "Gain 2 {gold}.",
    "Guard 1. Ambush.",
    "Call [[Night Watchman]].",
    "~ rests.",
    "Far too long. " * 150,
    "A  gap.",
]


def font(style):
    return next(
        each for each in metadata.files("font-source-sans-pro") if each.name.endswith(f"-{style}.ttf")
    ).read_binary()


class Author:
    """Makes each kind of change that people make between builds."""

    def __init__(self, project, seed):
        self.project, self.rng, self.options = project, Random(seed), {}
        self.frame = (project.root / "games/demo/frame.svg").read_text(encoding="utf-8")
        self.frame = self.frame.replace("<rect data-art", '{% include "parts/band.svg" %}<rect data-art')
        project.write("games/demo/frame.svg", self.frame)
        project.define("fonts: {body: {regular: own.ttf}}")
        for start in (self.edit_included_frame, self.swap_font, *[self.write_card] * 3):
            start()

    def colour(self):
        return f"#{self.rng.randrange(1 << 24):06x}"

    def cards(self):
        return sorted(self.project.root.glob("cards/demo/*/cub-*.yaml")) or [self.write_card()]

    def write_card(self, texts=TEXTS[:4]):
        number, text = self.rng.randrange(4), self.rng.choice(texts)
        card = f"name: Cub {number}\ntype: creature\ncost: {self.rng.randrange(9)}\ntext: '{text}'"
        return self.project.card(card, id=f"cub-{number}")

    def write_flawed_card(self):
        self.write_card(TEXTS[4:])

    def delete_card(self):
        self.rng.choice(self.cards()).unlink()

    def rename_card(self):
        card = self.rng.choice(self.cards())
        card.replace(card.with_stem(f"cub-{self.rng.randrange(4, 7)}"))

    def rename_the_card_that_others_name(self):
        self.project.card(f"name: {self.rng.choice(['Night', 'NIGHT'])} Watchman\ntype: spell", id="night-watchman")

    def draw_art(self):
        self.rng.choice(self.cards()).with_suffix(".svg").write_text(svg(f'<circle r="90" fill="{self.colour()}"/>'))

    def photograph_art_keeping_its_date(self):
        picture = self.rng.choice(self.cards()).with_suffix(".png")
        picture.write_bytes(encoded(Image.new("RGB", (8, 5), self.colour())))
        os.utime(picture, (0, 0))

    def edit_linked_picture(self):
        self.project.write("cards/demo/core/art/inset.png", encoded(Image.new("RGB", (4, 4), self.colour())))
        self.cards()[0].with_suffix(".svg").write_text(svg('<image href="art/inset.png" width="90" height="90"/>'))

    def delete_art(self):
        for picture in sorted(self.project.root.glob("cards/demo/core/cub-*g"))[:1]:
            picture.unlink()

    def edit_frame(self):
        self.project.write("games/demo/frame.svg", self.frame.replace("#e8e0c8", self.colour()))

    def edit_included_frame(self):
        self.project.write("games/demo/parts/band.svg", '{% include "parts/" ~ "dot" ~ ".svg" %}')
        self.project.write("games/demo/parts/dot.svg", f'<circle r="30" fill="{self.colour()}"/>')

    def reach_outside_the_game(self):
        self.project.write("cards/demo/core/art/dot.svg", f'<circle r="30" fill="{self.colour()}"/>')
        self.project.write("games/demo/parts/dot.svg", '{% include "../../cards/demo/core/art/dot.svg" %}')

    def edit_icon(self):
        self.project.write("games/demo/gold.svg", svg(f'<circle r="80" fill="{self.colour()}"/>'))

    def swap_font(self):
        self.project.write("games/demo/own.ttf", font(self.rng.choice(["Regular", "Bold"])))

    def edit_keyword(self):
        self.project.define(f"keywords: {{ambush: {{name: {self.rng.choice(['Ambush', 'Lurk'])}}}}}")

    def change_options(self):
        choices = {"paper": ["a4", "letter"], "dpi": [40, 50], "bleed": [True, False]}
        self.options = {name: self.rng.choice(values) for name, values in choices.items()}

    def scribble_on_an_output(self):
        for output in sorted(self.project.root.glob("build/packs/demo/png/*.png"))[:1]:
            status = output.stat()
            output.write_bytes(bytes(status.st_size))
            os.utime(output, ns=(status.st_atime_ns, status.st_mtime_ns))


CHANGES = [name for name in vars(Author) if name not in ("colour", "cards") and not name.startswith("_")]
