"""Every output in another language, through the real command."""

import json
import shutil

import pytest
from pypdfium2 import PdfDocument

from translating import fill

pytestmark = pytest.mark.slow

WOLF = "name: Wolf\ntype: creature\nrarity: rare\ntext: Draw 2 cards."


@pytest.fixture
def german(demo):
    demo.card(WOLF)
    fill(demo, {"Wolf": "Grauwolf", "Draw 2 cards.": "Ziehe 2 Karten."})
    return demo


def test_no_output_replaces_that_of_the_source(german):
    german.write("games/demo/printing.yaml", "booster: {size: {least: 1, most: 1}, field: rarity, odds: {rare: 100}}")
    for command in (["pack"], ["pdf"], ["render"], ["export", "--to", "csv"]):
        done = german.run(*command, "--language", "de")
        assert (done.returncode, "the source stands in for" in done.stdout) == (0, True), done.stdout
    assert "Grauwolf" in german.run("booster", "--language", "de").stdout
    build = german.root / "build"
    made = {each.name for folder in ("packs", "print", "faces", "export") for each in (build / folder).glob("demo*")}
    assert made == {"demo@de", "demo@de.pdf", "demo@de.csv"}
    assert json.loads((build / "packs/demo@de/pack.json").read_bytes())["meta"]["language"] == "de"
    text = "".join(page.get_textpage().get_text_range() for page in PdfDocument(build / "print/demo@de.pdf"))
    assert ("Teileliste" in text, "Ziehe 2 Karten." in text, "Parts list" in text) == (True, True, False)
    assert "this pack is in `de`" in german.run("pdf", build / "packs/demo@de", "--language", "fr").stderr


def test_strict_refuses_a_partial_translation_and_spares_the_source(german):
    german.card(WOLF.replace("2", "3"))
    assert german.run("pack", "--strict", "--language", "de").returncode == 1
    assert not (german.root / "build/packs").exists()
    assert german.run("pack", "--strict").returncode == 0
    assert "cardwright translate fr" in german.run("pack", "--language", "fr").stderr


def test_a_review_shows_what_is_outdated_and_a_translators_faces(german, tmp_path_factory):
    base = shutil.copytree(german.root, tmp_path_factory.mktemp("base") / "project")
    german.card(WOLF.replace("2", "3"))
    fill(german, {"Wolf": "Eiswolf"})
    done = german.run("review", base)
    assert "This outdates 1 text in German: `card/wolf/text`" in done.stdout
    assert "demo@de: 1 card" in done.stdout
    page = (german.root / "build/review/index.html").read_text("utf-8").partition("Demo, in German")[2]
    assert ("Eiswolf" in page, page.count("data:image/webp") >= 2) == (True, True)
