"""A card's words on its face, and what is said when they cannot be put there."""

import re
from importlib import metadata

import pytest

from cardwright.drawing.typeset.fonts import load_font
from drawing.render.readers import layers_of, lines_of, runs_of, svg

SENTENCE = "Each player draws a card and then discards a card. "


def errors(project):
    return [each for each in project.diagnostics() if each.severity == "error"]


def styles(pack, name="wolf"):
    """Each word's font style."""
    runs = [run for run in runs_of(pack.faces[name].marks) if run.text.strip()]
    return {run.text.strip(): load_font(pack.assets[run.asset]).face.get_name(6).split("-")[1] for run in runs}


def test_markup_and_keywords_are_styled(demo):
    demo.card("""
        name: Wolf
        type: creature
        text: Plain *slanted* **heavy** ***both*** Ambush [[Night Watchman]] isn't
        flavor: Told *stressed*
    """)
    assert styles(demo.pack()) == {
        **dict.fromkeys(("Wolf", "heavy", "Ambush", "Night", "Watchman"), "Bold"),
        **dict.fromkeys(("Plain", "isn’t", "stressed"), "Regular"),
        **dict.fromkeys(("slanted", "Told"), "It"),
        "both": "BoldIt",
    }


def test_a_face_shows_its_fields_in_order(demo):
    pack = demo.pack()
    face = pack.faces["night-watchman"]
    assert [run.text for run in runs_of(face.marks)][:3] == ["Night ", "Watchman", "2"]
    assert lines_of(face.marks)[-2:] == ["Ambush, Guard 1", "Gain 1 ."]
    assert [layer.asset for layer in layers_of(face.marks, "text")] == [pack.icons["gold"]]


@pytest.mark.slow
@pytest.mark.parametrize("flavor", ["", "flavor: Hush.\n"])
@pytest.mark.parametrize("extra", [0, 1, 2, 9])
def test_cutting_what_the_message_says_makes_the_text_fit(demo, flavor, extra):
    text = (SENTENCE * (13 + extra)).strip()
    demo.card(f"name: Wolf\ntype: spell\ntext: {text}\n{flavor}")
    (error,) = errors(demo)
    assert (error.rule, error.span.path, error.span.line) == ("text-overflow", "cards/demo/core/wolf.yaml", 3)
    assert "even at 7 pt" in error.message
    cut = int(re.search(r"cut about (\d+) characters", error.hint)[1])
    demo.card(f"name: Wolf\ntype: spell\ntext: {text[:-cut]}\n{flavor}")
    assert errors(demo) == []
    demo.card(f"name: Wolf\ntype: spell\ntext: {text[: -cut + 30]}\n{flavor}")
    assert [each.rule for each in errors(demo)] == ["text-overflow"]


def test_many_breaks_suggest_joining_them(demo):
    demo.card("name: Wolf\ntype: spell\ntext: |\n" + "  Draw.\n" * 20)
    (error,) = errors(demo)
    assert "join its paragraphs" in error.hint


@pytest.mark.parametrize("name", ["The Very Long Name of a Card That Goes On and On and On", "W" * 40])
def test_a_title_that_cannot_fit_is_blamed_on_the_name(demo, name):
    demo.card(f"type: spell\nname: {name}\n")
    assert [(each.rule, each.span.line) for each in errors(demo)] == [("text-overflow", 2)]


def test_a_missing_glyph_is_shown_where_it_was_typed(demo):
    demo.card("name: Wolf\ntype: spell\ntext: Summon a 龍.\n")
    (error,) = errors(demo)
    assert (error.rule, error.span.line, error.span.column) == ("missing-glyph", 3, 16)
    assert "U+9F8D" in error.message


def test_text_that_no_box_shows_is_reported(demo):
    frame = demo.root / "games/demo/frame.svg"
    frame.write_text(frame.read_text().replace(", flavor | italic", ""))
    demo.card("name: Wolf\ntype: spell\ntext: Draw a card.\nflavor: Unseen.\n")
    assert [each for each in demo.findings() if each[0] == "not-printed"] == [("not-printed", 4)]


def test_reminders_give_way_to_rules(demo):
    frame = demo.root / "games/demo/frame.svg"
    frame.write_text(frame.read_text().replace('"keywords,', '"keywords | reminders,'))
    demo.card("name: Wolf\ntype: creature\nkeywords: [Guard 2]\n")
    demo.card(f"name: Bear\ntype: creature\nkeywords: [Guard 2]\ntext: {SENTENCE * 7}\n", id="bear")
    faces = demo.pack().faces
    assert lines_of(faces["wolf"].marks)[1] == "Guard 2 (It ignores 2 damage.)"
    assert lines_of(faces["bear"].marks)[1] == "Guard 2"


def test_a_font_in_the_games_folder_fills_gaps_and_brings_its_own_notice(demo):
    font = next(each for each in metadata.files("fontpkg-noto-sans-arabic") if each.suffix == ".ttf")
    demo.card("name: ذئب\ntype: spell\n")
    assert "cardwright-symbols" in demo.pack().families
    demo.write("games/demo/fonts/extra.ttf", font.read_binary())
    demo.define("fonts: {extra: fonts/extra.ttf}")
    pack = demo.pack()
    (run,) = runs_of(pack.faces["wolf"].marks)
    assert run.asset == pack.families["extra"].regular
    assert "SIL Open Font License" in pack.assets[run.asset].license


@pytest.mark.parametrize(
    ("font", "rule"),
    [
        ("{package: no-such-font-package, regular: A.ttf}", "missing-font"),
        ("{package: font-source-sans-pro, regular: Arial.ttf}", "missing-font"),
        ("gold.svg", "missing-font"),
        ("absent.ttf", "missing-file"),
        ("../../../font.ttf", "outside-reference"),
    ],
)
def test_a_font_that_cannot_be_loaded_is_reported(demo, font, rule):
    demo.define(f"fonts: {{extra: {font}}}")
    assert [(each.rule, each.span.path) for each in errors(demo)] == [(rule, "games/demo/game.yaml")]


def test_a_label_that_recurs_is_judged_on_every_card(demo):
    demo.define("vocabularies: {rarity: {common: {name: Usual}, rare: {name: Scarce}}}")
    box = '<rect data-text="rarity or artist" x="20" y="20" width="60" height="12"/>'
    demo.write("games/demo/frame.svg", svg(box, "0 0 180 252"))
    demo.card("name: Bear\ntype: spell\nrarity: rare", id="bear")
    demo.card("name: Boar\ntype: spell\nartist: rare", id="boar")
    faces = demo.pack().faces
    assert [lines_of(faces[name].marks) for name in ("bear", "boar")] == [["Scarce"], ["rare"]]
    for name in ("wolf", "fox"):
        demo.card(f"name: {name.title()}\ntype: spell\nartist: {'Long ' * 20}", id=name)
    overflowing = [each.span.path for each in demo.diagnostics() if each.rule == "text-overflow"]
    assert overflowing == ["cards/demo/core/fox.yaml", "cards/demo/core/wolf.yaml"]
