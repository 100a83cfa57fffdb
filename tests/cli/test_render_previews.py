"""`render --card`, `--backs` and `--guides`, `styles`, and `--style`."""

import pytest
from PIL import Image

from cardwright.cli.options import Style
from cardwright.compiler.model.look import STYLES
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from projects import Project

pytestmark = pytest.mark.slow


def test_the_styles_have_the_same_names_everywhere():
    assert list(Style) == list(STYLES) == builtin_schema("game")["properties"]["look"]["properties"]["style"]["enum"]


def test_one_card_is_drawn_with_its_guides_despite_errors(demo):
    demo.card("name: Wolf\ntype: spell\ntext: " + "Draw a card. " * 200)
    demo.card("name: [", id="broken")
    done = demo.run("render", "--card", "wolf", "--guides", "--dpi", 72)
    assert done.returncode == 1 and "text-overflow" in done.stdout and "broken" not in done.stdout
    (file,) = (demo.root / "build").glob("*/demo/**/*.png")
    image = Image.open(file).convert("RGB")
    assert file.name == "wolf.png" and image.size == (198, 270)
    red, green, _ = image.getpixel((3, 100))
    assert red > green


def test_an_imported_game_has_a_style_a_sheet_of_styles_and_a_back(tmp_path):
    project = Project(tmp_path, "tolls")
    sheet = project.write("tolls.csv", "Name,Text\nBridge,Pay [coin:2] or [blue] to cross the river.\n")
    assert project.run("import", sheet, "--game", "tolls", "--style", "tech").returncode == 0
    assert project.check().games[0].game.look.style == "tech"
    assert list(project.pack().icons) == ["blue", "coin", "coin--2"]
    assert project.run("styles").returncode == 0
    assert Image.open(tmp_path / "build/styles/tolls.png").height > 4 * 3.5 * 130
    assert project.run("render", "--card", "bridge", "--backs", "--format", "svg").returncode == 0
    assert "TOLLS" in (tmp_path / "build/preview/tolls/bridge.back.svg").read_text("utf-8")
