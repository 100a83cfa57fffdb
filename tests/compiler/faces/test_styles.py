"""The styles, and what `look` changes in them."""

import json

import pytest

from cardwright.compiler.model.look import STYLES
from cardwright.drawing.face import GlyphRun, Layer
from cardwright.drawing.render.pdf_forms import suits_vectors
from cardwright.pipeline.starting import start_frame
from projects import Project

pytestmark = pytest.mark.slow

SIZES = {
    "mini": "{width: 41mm, height: 63mm}",
    "poker": "{}",
    "tarot": "{width: 2.75in, height: 4.75in}",
    "square": "{width: 2.5in, height: 2.5in}",
    "landscape": "{width: 3.5in, height: 2.5in}",
}
GAME = """
    format: 1
    name: Ember Vale
    version: "1"
    artist: Demo Studio
    look: LOOK
    card: SIZE
    vocabularies: {clan: {ash: {name: Ash, color: crimson}, fen: {name: Fen}}, rarity: [common, rare]}
    keywords: {swift: {name: Swift, reminder: It strikes before any other unit does.}}
    fields:
      cost: {type: integer}
      attack: {type: integer}
      armor: {type: integer}
      health: {type: integer}
      speed: {type: integer}
      range: {type: integer}
      luck: {type: integer}
      clan: {vocabulary: clan}
      rarity: {vocabulary: rarity}
      home: {type: string}
      keywords: {type: array, items: {format: keyword}}
      text: {format: rules-text}
    types:
      unit: {optional: [cost, attack, armor, health, speed, range, luck, clan, rarity, home, keywords, text]}
      spell: {optional: [cost, luck, clan, rarity, home, keywords, text]}
"""
ART = '<svg viewBox="0 0 9 6"><path d="M0 0h9v6H0z" fill="#9cd"/><circle cx="4.5" cy="3" r="2" fill="#fe9"/></svg>'
SENTENCE = "Whenever a unit enters the vale, its owner may draw one card. "
NUMBERS = "cost: 3\nattack: 11\narmor: 12\nhealth: 13\nspeed: 14\nrange: 15\nluck: 16"


def vale(root, look, size="poker"):
    project = Project(root, "vale")
    project.write("games/vale/game.yaml", GAME.replace("LOOK", look).replace("SIZE", SIZES[size]))
    project.write("cards/vale/core/sun.svg", ART)
    project.card(f"name: Ash Warden\ntype: unit\nclan: ash\nrarity: rare\n{NUMBERS}\ntext: Draw.", id="warden")
    project.card(f"name: Long Night\ntype: spell\nart: sun.svg\nclan: fen\nluck: 0\ntext: {SENTENCE * 6}", id="night")
    return project


def drawn(project, **options):
    checked = project.check(**options)
    assert [each for each in checked.diagnostics if each.severity == "error" or "safe-zone" in each.rule] == []
    return checked.faces[project.game]


def words(face):
    return " ".join("".join(mark.text + " " for mark in face.marks if isinstance(mark, GlyphRun)).split()).casefold()


def art_box(faces, card):
    art = next(key for key, asset in faces.assets.items() if asset.source.endswith("sun.svg"))
    return next(mark.box for mark in faces.cards[card].marks if mark.asset == art)


def drawings(faces, card):
    return b"".join(faces.assets[mark.asset].read() for mark in faces.cards[card].marks if isinstance(mark, Layer))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("style", STYLES[1:])
def test_six_stats_and_ten_lines_fit_and_stay_vector(tmp_path, style, size):
    faces = drawn(vale(tmp_path, f"{{style: {style}}}", size))
    assert {"ash", "warden", "rare", "3", *map(str, range(11, 17))} <= set(words(faces.cards["warden"]).split())
    assert words(faces.cards["night"]).count("one card.") == 6
    assert words(faces.backs["unit"]) == "ember vale"
    used = {key for face in (*faces.cards.values(), *faces.backs.values()) for key in face.asset_keys()}
    assert all(suits_vectors(faces.assets[key]) for key in used if faces.assets[key].kind == "drawing")


@pytest.mark.parametrize("style", ["plain", "ornate"])
def test_a_types_windows_have_one_height_that_leaves_room_for_reminders(tmp_path, style):
    project = vale(tmp_path, f"{{style: {style}}}")
    project.card("name: Spark\ntype: spell\nart: sun.svg\ntext: Draw.", id="spark")
    project.define(f"keywords: {{swift: {{reminder: It strikes before. {SENTENCE}}}}}".replace("vale,", "vale"))
    heights = []
    for keywords in ("[]", "[Swift]"):
        project.card(f"name: Dusk\ntype: spell\nart: sun.svg\nkeywords: {keywords}\ntext: {SENTENCE * 4}", id="night")
        faces = drawn(project, cached=True)
        assert art_box(faces, "spark") == art_box(faces, "night")
        heights.append(art_box(faces, "spark").height)
    assert heights[1] < heights[0]
    assert "strikes before" in words(faces.cards["night"])


@pytest.mark.parametrize("look", ["{}", "{style: tech}", "{style: tech, color_by: home}"])
def test_a_values_colour_is_used_in_every_type(tmp_path, look):
    project = vale(tmp_path, look)
    for card_type in ("unit", "spell"):
        project.card(f"name: Red {card_type}\ntype: {card_type}\nclan: ash\nhome: Crimson", id=card_type)
    faces, crimson = drawn(project), b"#882035"
    assert [crimson in drawings(faces, card) for card in ("unit", "spell", "night")] == [True, True, False]


@pytest.mark.parametrize("style", ["plain", "tech"])
def test_fields_go_where_the_look_says(tmp_path, style):
    project = vale(tmp_path, f"{{style: {style}, badges: {{luck: {{hide_zero: true}}, cost: {{show: pips}}}}}}")
    before = drawn(project)
    assert "0" not in words(before.cards["night"]).split()
    assert "3" not in words(before.cards["warden"]).split()
    assert sum(mark.role == "text" and isinstance(mark, Layer) for mark in before.cards["warden"].marks) == 3
    places = {"corner": "luck", "type_line": ["clan"], "stats": ["health"], "footer": ["rarity"]}
    project.define(json.dumps({"types": {"unit": {"look": places}}}))
    face = drawn(project).cards["warden"]
    lows = {mark.text.strip(": ").casefold(): mark.y for mark in face.marks if isinstance(mark, GlyphRun)}
    assert lows["16"] < 30 < lows["11"] < lows["13"] and lows["rare"] > 230
    assert "unit" not in lows


def test_the_set_symbol_is_tinted_by_rarity(tmp_path):
    faces = drawn(vale(tmp_path, "{symbol: anchor}"))
    assert [b"#efb821" in drawings(faces, card) for card in ("warden", "night")] == [True, False]


def test_a_look_that_names_what_is_not_there_is_reported(tmp_path):
    project = vale(tmp_path, "{color_by: klan, color: reddish, badges: {cost: {icon: coinn}}}")
    assert [each.hint.partition(",")[0] for each in project.diagnostics()] == [
        "did you mean `clan`?",
        "write a name such as `teal`",
        "did you mean `coin`?",
    ]


@pytest.mark.parametrize("style", STYLES[1:])
def test_a_style_written_to_a_file_draws_the_same(tmp_path, style):
    project = vale(tmp_path, f"{{style: {style}, symbol: anchor}}")
    before, game = drawn(project), project.check().games[0].game
    project.define(json.dumps({"types": {name: start_frame(game, name)[1] for name in game.types}}))
    after = drawn(project)
    assert (after.cards, after.backs) == (before.cards, before.backs)


def test_everyday_icons_need_no_drawing_and_are_credited(tmp_path):
    project = vale(tmp_path, "{}")
    assert project.pack().meta.origins == ()
    project.card("name: Toll\ntype: spell\ntext: Pay {coin:2} or {blue}.", id="toll")
    pack = project.pack()
    assert {each.id: each.text for each in pack.contents.icons} == {"blue": "blue", "coin--2": "2 coin"}
    assert b"#2a6fd0" in pack.assets[pack.icons["blue"]].read()
    assert [f"{each.lead} {each.title}" for each in pack.meta.origins] == ["Icons from Material Design Icons"]
    assert "icons: pictogrammers" in words(pack.faces["toll"])


def test_a_game_that_draws_its_own_icons_declares_the_librarys(tmp_path):
    project = vale(tmp_path, "{}")
    project.write("games/vale/gold.svg", ART)
    project.define("icons: {gold: gold.svg}")
    project.card("name: Toll\ntype: spell\ntext: Pay {gold:3} or {coin}.", id="toll")
    assert [each.hint for each in project.diagnostics() if each.rule == "unknown-icon"] == [
        "use `gold`; or add `coin: coin` under `icons` in game.yaml"
    ]
    project.define("icons: {coin: {file: horseshoe, color: teal}}")
    assert list(project.pack().icons) == ["gold", "coin", "gold--3"]
