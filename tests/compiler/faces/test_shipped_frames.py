"""The shipped frames, with cards that strain them."""

import numpy as np
import pytest
from PIL import Image

from cardwright.drawing.face import Layer
from cardwright.drawing.render.pdf_forms import suits_vectors
from cardwright.drawing.render.raster import to_image
from drawing.render.readers import encoded, layers_of, seen_in_pdf, seen_in_png, unlike
from projects import Project

pytestmark = pytest.mark.slow

LONG = (
    "Once in each round, you may spend 2 moves to open a locked door next to you, and then close it again behind you."
)
RULES = f"abilities: [{{name: Master Key, text: '{LONG}'}}, {{name: Second Wind, text: '{LONG}'}}]"
ABILITY = "abilities: [{trigger: On Arrival, text: Deal 2 damage to an opposing Entity. Draw a card.}]"
NAME = "name: Senior Researcher Wilhelmina Featherstonehaugh"
CREDITS = "artist: Maximiliana Oyelaran-Whitcombe, author: Bartholomew Featherstonehaugh, number: 1024"
CARDS = {
    "scp": {
        "twelve": f"{NAME}, type: character, clearance: 5, moves: 20, health: 12, {RULES}, {CREDITS}",
        "seven": f"name: Seven, type: character, clearance: 0, moves: 5, health: 7, {RULES}",
        "one": "name: I, type: character, clearance: 0, moves: 0, health: 1, abilities: [{text: Wait.}]",
        "keter": f"{NAME}, type: scp, object_class: keter, sentient: true, moves: 9, health: 11, {RULES}, "
        f"containment: '{LONG}'",
        "undying": f"name: SCP-1, type: scp, object_class: safe, moves: 0, health: n/a, {RULES}",
        "gun": f"{NAME}, type: equipment, kind: firearm, damage: 12, damage_type: chemical, ammo: 12, {RULES}",
        "bare": "name: Crate, type: equipment",
        "janitor": "name: Janitor, type: character, clearance: 1, moves: 5, health: 6, "
        "abilities: [{name: Master Key, text: Opening a locked door costs you 1 move.}]",
        "rules": f"name: Rules, type: reference, {RULES}",
    },
    "backrooms": {
        "big": f"{NAME}, type: entity, cost: 99, atk: 99, hp: 99, cc: 9, keywords: [Enigmatic, Shield 1], {ABILITY}, "
        f"flavor: '{LONG}', {CREDITS}",
        "bare": "name: I, type: object, cost: '?'",
        "stairwell-lurker": "name: Stairwell Lurker, type: entity, cost: 3, atk: 2, hp: 4, cc: 1, "
        f"keywords: [Shield 1], {ABILITY}, flavor: It is always one landing below you.",
        "level-94": "name: Level 94, type: level, rarity: uncommon, level: 94, static: Entities have +1 ATK., "
        "encounter: Each player draws a card.",
        "post": f"name: Post, type: outpost, cost: X, hp: 12, {ABILITY}",
        "event": f"name: Event, type: phenomenon, cost: 0, {ABILITY}",
        "deep": f"{NAME}, type: level, level: -999, static: '{LONG}', encounter: '{LONG}', {CREDITS}",
        "group": f"{NAME}, type: goi, faction: meg, win: '{LONG}', {ABILITY}",
    },
}


def stressed(root, game):
    project = Project.shipped(root, game)
    for name, fields in CARDS[game].items():
        project.card(f"{{{fields}}}", id=name)
    return project


@pytest.fixture(scope="module", params=CARDS)
def pack(request, tmp_path_factory):
    project = stressed(tmp_path_factory.mktemp("frames"), request.param)
    for name in CARDS[request.param]:
        project.write(f"cards/{request.param}/core/{name}.png", encoded(Image.new("RGB", (9, 6), "teal")))
    # These cards break house rules, which is no concern of a frame's.
    checked = project.check()
    drawing_rules = ("text-overflow", "not-printed", "missing-glyph", "bad-frame", "bad-template")
    assert [each for each in checked.diagnostics if each.rule in drawing_rules] == []
    assert set(checked.packs()[0].faces) == set(CARDS[request.param])
    return checked.packs()[0]


def every_face(pack):
    return [*pack.faces.values(), *pack.backs.values()]


def test_artwork_fills_the_bleed(pack):
    for face in every_face(pack):
        pixels = np.asarray(to_image(face, pack.assets, dpi=72, bleed=True)).copy()
        pixels[9:-9, 9:-9] = 0
        assert not (pixels > 250).all(axis=2).any(), face.title


def test_frames_and_icons_stay_vector_in_the_pdf(pack):
    layers = [mark for face in every_face(pack) for mark in face.marks if isinstance(mark, Layer)]
    for key in {layer.asset for layer in layers if layer.role != "art"} | set(pack.icons.values()):
        assert suits_vectors(pack.assets[key]), pack.assets[key].read()[:400]


def test_the_pdf_looks_like_the_png(pack):
    for face in every_face(pack):
        assert unlike(seen_in_pdf(face, pack.assets), seen_in_png(face, pack.assets), levels=70) < 5, face.title


def test_every_card_shows_its_picture_and_its_games_credit(pack):
    for card in pack.contents.cards:
        face = pack.faces[card.id]
        words = "".join(mark.text for mark in face.marks if not isinstance(mark, Layer))
        assert pack.meta.credit in words
        assert pack.meta.license in words
        assert len(layers_of(face.marks, "art")) == 1
