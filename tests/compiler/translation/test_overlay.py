"""A game in another language: what is translated, what stays shared, and what is never printed."""

import json

import polib
import pytest
from PIL import Image

from cardwright.compiler.assembly.boards import pack_boards
from cardwright.compiler.assembly.scenarios import pack_scenarios
from cardwright.compiler.loaded_game import read
from cardwright.compiler.model.message import Message
from cardwright.compiler.model.source import Source
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.translation.catalogue import Catalogue, catalogue_of
from cardwright.compiler.translation.differences import differences
from cardwright.compiler.translation.overlay import overlay
from cardwright.core.diagnostic import Span
from cardwright.drawing.render import layers
from cardwright.drawing.render.raster import to_image
from cardwright.pack.common import Words
from cardwright.pack.json_form import encode_contents, to_json
from projects import Project
from translating import catalogue, entry, fill, pack_in, printed, update

WOLF = """
name: Wolf
type: creature
cost: 2
rarity: rare
keywords: [Guard 2]
text: Deal 2 damage to [[Night Watchman]]. ~ has Ambush.
flavor: It waits.
"""
GERMAN = {
    "Wolf": "Grauwolf",
    "Night Watchman": "Nachtwächter",
    "Guard": "Wache",
    "Ambush": "Hinterhalt",
    "Rare": "Selten",
    "It ignores X damage.": "Es ignoriert X Schaden.",
    "Deal 2 damage to [[Night Watchman]]. ~ has Ambush.": "Füge [[Night Watchman]] 2 Schaden zu. ~ hat Hinterhalt.",
    "It waits.": 'Er "wartet".',
}


@pytest.fixture
def german(demo):
    demo.card(WOLF)
    fill(demo, GERMAN)
    return demo


def wolf_of(pack):
    return next(each for each in json.loads(encode_contents(pack.contents))["cards"] if each["id"] == "wolf")


def frame_with(project, extra):
    frame = project.root / "games/demo/frame.svg"
    frame.write_text(frame.read_text().replace("</svg>", f"{extra}</svg>"))


@pytest.mark.slow
def test_words_change_and_all_else_is_shared(german):
    source, pack = wolf_of(german.pack()), pack_in(german)
    card = wolf_of(pack)
    assert (card["name"], card["text"]["plain"]) == (
        "Grauwolf",
        "Füge Nachtwächter 2 Schaden zu. Grauwolf hat Hinterhalt.",
    )
    assert [card[name] for name in ("cost", "rarity", "keywords")] == [2, "rare", source["keywords"]]
    assert card["text"]["effects"] == source["text"]["effects"]
    assert (pack.meta.language, pack.meta.translated_from, pack.meta.stem) == ("de", "en", "demo@de")
    assert pack.contents.vocabularies["rarity"]["rare"]["name"] == "Selten"
    assert [run.target for run in pack.markup[card["text"]["text"]] if run.kind == "keyword"] == ["ambush"]
    assert "Wache 2" in printed(pack.faces["wolf"])
    assert "Er „wartet“." in printed(pack.faces["wolf"])
    assert german.findings() == []


@pytest.mark.slow
def test_an_erratum_is_never_printed_with_the_old_number(german):
    german.card(WOLF.replace("Deal 2", "Deal 3"))
    for _ in ("before", "after"):
        (found,) = german.diagnostics()
        assert (found.rule, found.related) == ("stale-translation", ("cards/demo/core/wolf.yaml",))
        assert "`Deal 2 damage" in found.message
        assert "Füge" in found.span.source_line
        assert wolf_of(pack_in(german))["text"]["plain"] == "Deal 3 damage to Nachtwächter. Grauwolf has Ambush."
        assert german.check(language="de").translations[0].progress.counts["outdated"] == 1
        update(german)


def test_a_change_that_is_undone_gets_its_translation_back(german):
    german.card(WOLF.replace("Deal 2", "Deal 3"))
    update(german)
    german.card(WOLF)
    update(german)
    assert german.findings() == []
    assert wolf_of(pack_in(german))["text"]["plain"].startswith("Füge")


def test_a_card_keeps_its_translation_under_a_new_id(german):
    (german.root / "cards/demo/core/wolf.yaml").rename(german.root / "cards/demo/core/hound.yaml")
    assert {rule for rule, _ in german.findings()} == {"stale-translation"}
    update(german)
    assert (german.findings(), entry(german, "Wolf").msgctxt) == ([], "card/hound/name")
    assert "Grauwolf" in printed(pack_in(german).faces["hound"])


def test_updating_twice_changes_nothing_and_keeps_comments(german):
    file = catalogue(german)
    file.find("Wolf").tcomment = "As in the fairy tale."
    file.save()
    update(german)
    assert [each.is_changed for each in update(german)] == [False]
    assert entry(german, "Wolf").tcomment == "As in the fairy tale."


@pytest.mark.slow
@pytest.mark.parametrize(
    ("translation", "is_printed"),
    [
        ("Füge [[Night Watchman]] 3 Schaden zu. ~ hat Hinterhalt.", False),
        ("Füge [[Grauwolf]] 2 Schaden zu. ~ hat Hinterhalt.", False),
        ("Füge [[Nachtwächter]] 2 {gold} zu. ~ hat Hinterhalt.", False),
        ("Füge [[Nachtwächter|der Wache]] zwei Schaden zu. ~ hat Hinterhalt.", True),
        ("Füge [[Nachtwächter]] 2 Schaden zu. ~ hat Wache.", True),
    ],
)
def test_a_translation_that_says_something_else_is_withheld(german, translation, is_printed):
    fill(german, {"Deal 2 damage to [[Night Watchman]]. ~ has Ambush.": translation})
    assert {rule for rule, _ in german.findings()} == {"translation-mismatch"}
    assert wolf_of(pack_in(german))["text"]["plain"].startswith("Füge") == is_printed


def test_a_translator_can_waive_a_mismatch(german):
    fill(german, {"It waits.": "Er wartet 7 Tage."})
    assert [rule for rule, _ in german.findings()] == ["translation-mismatch"]
    file = catalogue(german)
    file.find("It waits.").tcomment = "cardwright: allow translation-mismatch -- it is a saying"
    file.save()
    assert german.findings() == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "translation", "rule"),
    [
        ("It waits.", "Er wartet lange. " * 200, "text-overflow"),
        ("Wolf", "Donaudampfschifffahrtsgesellschaftskapitänswolf" * 2, "text-overflow"),
        ("It waits.", "Er 待つ.", "missing-glyph"),
        ("It waits.", "Er *wartet.", "bad-markup"),
        ("It waits.", "Er (wartet.", "unbalanced-bracket"),
    ],
)
def test_a_mistake_is_placed_in_the_catalogue(german, source, translation, rule):
    fill(german, {source: translation})
    (found,) = german.diagnostics()
    assert (found.rule, found.span.path) == (rule, "translations/demo/de.po")
    assert translation[:2] in found.span.source_line
    assert german.pack().meta.language == "en"


def test_a_frame_needs_no_marks_and_its_conditions_keep_working(demo):
    demo.define(
        "{fields: {tribe: {type: string}}, types: {creature: {optional: [cost, tribe]}}, data: {motto: Ever on}}"
    )
    demo.write("cards/demo/core/night-watchman.yaml", "name: Night Watchman\ntype: land")
    demo.card("name: Wolf\ntype: creature\ncost: 2\ntribe: Beast")
    boxes = """'Costs ' ~ cost ~ ' in all', tribe, 'Wild' if tribe == 'Beast', data.motto, cost | label('Price')"""
    frame_with(
        demo, f'<text x="20" y="99">A CARD</text><rect data-text="{boxes}" x="20" y="20" width="140" height="80"/>'
    )
    words = {
        "Costs {cost} in all": "Insgesamt {cost} Kosten",
        "Wild": "Ungezähmt",
        "Ever on": "Voran",
        "Price": "Preis",
    }
    before = demo.pack().faces["wolf"].asset_keys()
    fill(demo, words | {"A CARD": "EINE KARTE", "Beast": "Bestie"})
    assert {each.msgid for each in catalogue(demo) if each.msgctxt == "frame"} >= {*words, "A CARD"}
    face = pack_in(demo).faces["wolf"]
    assert "Insgesamt 2 KostenBestieUngezähmtVoranPreis: 2" in printed(face)
    assert set(face.asset_keys()) != set(before)


def test_a_template_may_put_a_name_among_its_words(demo):
    frame_with(demo, """<rect data-text="'One {{ type.name }}'" x="20" y="20" width="140" height="20"/>""")
    demo.card(WOLF)
    fill(demo, {"Creature": "Kreatur", "One Creature": "Eine Kreatur"})
    assert "Eine Kreatur" in printed(pack_in(demo).faces["wolf"])


@pytest.mark.parametrize(
    ("source", "translation", "is_same"),
    [
        ("At Site-19.", "В Зоне-19.", True),
        ("It has -1 ATK.", "ATKが－１される。", True),
        ("It has -1 ATK.", "Es hat +1 ANG.", False),
        ("Pay 1,000 or 2.5.", "Zahle 1.000 oder 2,5.", True),
        ("For 3 to 6 players.", "Für 3–6 Personen.", True),
        ("Draw 3.", "اسحب ٣.", True),
        ("Deal X damage.", "Füge 3 Schaden zu.", False),
        ("Explore twice.", "2回探索する。", True),
    ],
)
def test_numbers_are_compared_however_a_language_writes_them(source, translation, is_same):
    assert (list(differences(Message("", source, "rules", Span("")), translation, str)) == []) == is_same


@pytest.mark.slow
def test_cached_faces_follow_the_catalogue(demo):
    frame_with(demo, """<rect data-text="'Wild'" x="20" y="20" width="140" height="20"/>""")
    for word in ("Ungezähmt", "Frei"):
        fill(demo, {"Wild": word})
        for _ in ("composed", "cached"):
            assert word in printed(demo.check(cached=True, language="de").faces["demo"].cards["night-watchman"])


@pytest.mark.slow
def test_art_is_prepared_once_for_all_languages(german, monkeypatch):
    Image.effect_noise((900, 600), 50).convert("RGB").save(german.root / "cards/demo/core/wolf.jpg")
    prepared, rasterise = [], layers.rasterise
    monkeypatch.setattr(
        layers, "rasterise", lambda asset, *rest: prepared.append(asset.kind) or rasterise(asset, *rest)
    )
    counts = []
    for language in (None, "de"):
        layers._at_print_size.cache_clear()
        faces = german.check(cached=True, language=language).faces["demo"]
        to_image(faces.cards["wolf"], faces.assets, dpi=300, bleed=False)
        counts.append(prepared.count("image"))
    assert counts == [1, 1]


def test_the_rulebook_takes_its_numbers_from_the_game(german):
    german.write("games/demo/rulebook.md", "# Play\n\nA {{ cards.wolf.name }} costs {{ cards.wolf.cost / 4 }}.\n")
    source = "A {{ cards.wolf.name }} costs {{ cards.wolf.cost / 4 }}."
    fill(german, {"Play": "Spielen", source: "Ein {{ cards.wolf.name }} kostet {{ cards.wolf.cost / 4 }}."})
    german.card(WOLF.replace("cost: 2", "cost: 6"))
    assert [each.plain for each in pack_in(german).contents.rulebook] == ["Spielen", "Ein Grauwolf kostet 1,5."]


def test_private_fields_stay_out_of_the_catalogue(demo):
    demo.define("{fields: {notes: {type: string}}, types: {land: {optional: [notes]}}, unprinted: [notes]}")
    demo.card("name: Wolf\ntype: land\nnotes: Too strong.")
    update(demo)
    assert "Too strong" not in str(catalogue(demo))


@pytest.mark.slow
def test_boards_and_scenarios_are_translated_and_play_the_same(tmp_path):
    source = read(ProjectFiles(Project.shipped(tmp_path, "scp", cards=True).root), "scp")
    messages = overlay(source, (), Catalogue("de", "de.po")).translator.messages
    file = polib.POFile()
    file += (polib.POEntry(msgctxt=context, msgid=text, msgstr=f"{text}¡") for context, text in messages)
    marked = catalogue_of("de", polib.pofile(str(file)), Source("de.po", str(file)))

    def packed(loaded):
        parts = loaded.boards_and_scenarios
        both = pack_boards(parts), pack_scenarios(parts, lambda text: Words(text.markup, text.plain))
        return [list(map(to_json, each)) for each in both]

    boards, scenarios = translated = packed(overlay(source, (), marked).loaded)
    assert str(translated).replace("¡", "") == str(packed(source))
    assert all(each["name"].endswith("¡") for each in (*boards, *scenarios, *boards[0]["layouts"][0]["regions"]))
    assert all(step["text"].endswith("¡") for each in scenarios for step in each["setup"])
