"""Imports the three example games as a designer would, and draws the pictures of docs/guides/styles.md.

    python docs/styles/gallery.py FOLDER

FOLDER becomes a project with the three games in it.
"""

import csv
import subprocess
import sys
from pathlib import Path

from pictures import landscape, poster, space
from PIL import Image

from cardwright.compiler.faces.composer import open_composer
from cardwright.compiler.icons.everyday import EVERYDAY
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.drawing.face import Box, Face
from cardwright.drawing.render.contact_sheet import contact_sheet
from cardwright.drawing.typeset.fitting import typeset
from cardwright.drawing.typeset.lines import TextBox
from cardwright.drawing.typeset.words import StyledText
from cardwright.pipeline.checking import check
from cardwright.pipeline.scope import Scope

HERE = Path(__file__).parent
PICTURES = HERE.parent / "pictures"
GAMES = {
    "saltmarket": (
        "{style: ornate, color_by: guild, symbol: anchor, badges: {cost: {icon: coin}, points: {icon: crown}}}",
        landscape,
        {"castle": 215, "sail-boat": 275, "home-silo": 140, "anvil": 8, "crown": 32, "lighthouse-on": 200},
    ),
    "voidfront": (
        "{style: tech, color_by: faction, symbol: orbit, badges: {shield: {hide_zero: true}}}",
        space,
        {"rocket-launch": 215, "robot-industrial": 165, "jellyfish": 285, "space-station": 225, "flare": 355},
    ),
    "tall-tales": (
        "{style: full-art}",
        poster,
        {"wizard-hat": 215, "cat": 350, "pizza": 160, "ghost": 275, "cake-variant": 200},
    ),
}


def run(root: Path, *arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "cardwright", "-C", root, *arguments], check=True)


def import_games(root: Path) -> None:
    for game, (look, paint, subjects) in GAMES.items():
        art, sheet = root / "pictures" / game, HERE / f"{game}.csv"
        art.mkdir(parents=True)
        rows = csv.DictReader(sheet.read_text("utf-8").splitlines())
        for row, (subject, hue) in zip(rows, subjects.items(), strict=True):
            (art / f"{row['Name']}.svg").write_text(paint(subject, hue), "utf-8")
        run(root, "import", sheet, "--game", game, "--art", art)
        with (root / "games" / game / "game.yaml").open("a", encoding="utf-8") as definition:
            definition.write(f"\nartist: Cardwright contributors\nlook: {look}\n")


def draw(root: Path) -> None:
    checked, first_cards, assets = check(root, Scope()), [], {}
    for each in checked.diagnostics:
        print(each.span.path, each.rule, each.message)
    for game, faces in checked.faces.items():
        cards, assets = list(faces.cards.values()), assets | faces.assets
        first_cards += cards[1:3]
        row = [*cards[:4], next(iter(faces.backs.values()))]
        contact_sheet([row], assets, 120).save(PICTURES / f"{game}.webp", quality=80)
    contact_sheet([first_cards], assets, 110).save(PICTURES / "row.webp", quality=80)
    draw_icons(checked.games[0])
    run(root, "styles", "--game", "voidfront")
    run(root, "render", "--card", "harbour-keep", "--guides", "--dpi", "150")
    made = {"styles": "styles/voidfront.png", "guides": "preview/saltmarket/harbour-keep.png"}
    for name, file in made.items():
        picture = Image.open(root / "build" / file)
        picture.thumbnail((1400, 1700))
        picture.save(PICTURES / f"{name}.webp", quality=78)


def draw_icons(loaded: LoadedGame) -> None:
    composer = open_composer(loaded, [])
    assert composer
    names, faces = {design: name for name, design in reversed(EVERYDAY.items())}.values(), []
    for name in reversed(names):
        words = [(StyledText(name, icon=composer.icons.get(name)),), (StyledText(name),)]
        boxes = [TextBox(Box(0, 0, 36, 26), 24, 24, align="center"), TextBox(Box(0, 26, 36, 12), 9, 6, align="center")]
        typeface = composer.library.typeface("body")
        marks = (typeset([each], typeface, box).marks for each, box in zip(words, boxes, strict=True))
        faces.append(Face(name, 36, 38, 0, 0, sum(marks, ())))
    rows = [faces[start : start + 15] for start in range(0, len(faces), 15)]
    contact_sheet(rows, composer.library.assets, 110).save(PICTURES / "icons.webp", quality=80)


if __name__ == "__main__":
    import_games(project := Path(sys.argv[1]).resolve())
    draw(project)
