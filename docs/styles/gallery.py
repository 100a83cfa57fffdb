"""Imports the three example games as a designer would, and draws the pictures of docs/guides/styles.md.

    python docs/styles/gallery.py FOLDER

FOLDER becomes a project with the three games in it.
"""

import csv
import subprocess
import sys
from pathlib import Path

from pictures import landscape, poster, space

from cardwright.drawing.render.contact_sheet import contact_sheet
from cardwright.pipeline.checking import check
from cardwright.pipeline.scope import Scope

HERE = Path(__file__).parent
GAMES = {
    "saltmarket": (
        "{style: ornate, color_by: guild, symbol: anchor, badges: {cost: {icon: coin}, points: {icon: crown}}}",
        landscape,
        {"castle": 215, "sail-boat": 275, "home-silo": 140, "anvil": 8, "crown": 32, "lighthouse-on": 200},
    ),
    "voidfront": (
        "{style: tech, color_by: faction, symbol: orbit, badges: {shield: {hide_zero: true}}}",
        space,
        {"rocket-launch": 215, "robot-industrial": 25, "jellyfish": 150, "space-station": 225, "flare": 355},
    ),
    "tall-tales": (
        "{style: full-art}",
        poster,
        {"wizard-hat": 215, "cat": 350, "pizza": 160, "ghost": 275, "cake-variant": 200},
    ),
}


def import_games(root: Path) -> None:
    for game, (look, paint, subjects) in GAMES.items():
        art, sheet = root / "pictures" / game, HERE / f"{game}.csv"
        art.mkdir(parents=True)
        rows = csv.DictReader(sheet.read_text("utf-8").splitlines())
        for row, (subject, hue) in zip(rows, subjects.items(), strict=True):
            (art / f"{row['Name']}.svg").write_text(paint(subject, hue), "utf-8")
        command = ["-m", "cardwright", "-C", root, "import", sheet, "--game", game, "--art", art]
        subprocess.run([sys.executable, *command], check=True)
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
        contact_sheet([row], assets, 120).save(HERE / f"{game}.webp", quality=80)
    contact_sheet([first_cards], assets, 110).save(HERE / "row.webp", quality=80)


if __name__ == "__main__":
    import_games(project := Path(sys.argv[1]).resolve())
    draw(project)
