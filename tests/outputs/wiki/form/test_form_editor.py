"""The form with Cardwright running in it."""

import io

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from browsing import PHONE, serious_findings
from outputs.wiki.form.form_filling import errors, with_files
from outputs.wiki.showcase import NAMES, REPO_URL

pytestmark = pytest.mark.slow


def test_every_shape_of_field_is_read_as_it_was_filled_in(editor, relics, tmp_path):
    form, page = editor, editor.page
    form.choose("relic")
    form.fill(name="Élan's Orb", weight="-.5", code="A1", found="2026-02-03", twin="night watchman", track="3, 2 1")
    form.fill(constructor="Me", flavor="It hums.", author="Bo")
    form.button("?").click()
    form.box("shiny").uncheck()
    form.box("size").select_option("huge")
    for name in ("no", "a, b", "Guard It ignores X damage.", "Bound It follows <i>that</i>."):
        page.get_by_role("checkbox", name=name, exact=True).check()
    assert page.get_by_role("checkbox", name="Ambush").count() == 0
    page.get_by_label("Value of Guard").fill("2")
    page.get_by_label("Value of Bound").fill("Wolf")
    form.button("Add tag").click()
    page.keyboard.type("007")
    page.locator("[data-field=upkeep] [name=name]").fill("gold: raw")
    form.fill(value="2")
    page.get_by_label("Reach is written as").select_option("a list")
    form.box("reach").last.fill("1,4")
    form.box("trigger").select_option(label="<b>Gone</b>")
    form.fill(text="Take 1 {gold}.")
    for _ in range(2):
        form.button("Add ability").click()
    form.box("text").last.fill("Summon [[Wolf]].")
    for place in (3, 2):
        form.button(f"Move up: Ability {place}").click()
    form.checked()
    expect(page.locator("#cw-verdict")).to_contain_text("It can be sent")
    assert serious_findings(page) == []

    path, text = form.file
    assert path == "cards/demo/core/elans-orb.yaml"
    assert text.startswith("# yaml-language-server: $schema=../../../schema/demo.card.schema.json\nname: Élan's Orb\n")
    form.button("Start again").click()
    page.locator("#cw-drafts").get_by_role("button", name="Élan's Orb", exact=True).click()
    expect(form.box("code")).to_have_value("A1")
    form.checked()
    assert form.file == (path, text)
    checked = with_files(relics, tmp_path, {path: text}).check()
    assert errors(checked) == []
    assert checked.games[0].collection.cards["elans-orb"].fields == {
        "name": "Élan's Orb",
        "type": "relic",
        "price": "?",
        "worn": False,
        "shiny": False,
        "weight": -0.5,
        "size": "huge",
        "code": "A1",
        "found": "2026-02-03",
        "twin": "night-watchman",
        "track": [3, 2, 1],
        "colors": ["no", "a, b"],
        "tags": ["007"],
        "upkeep": {"gold: raw": 2},
        "reach": [1, 4],
        "constructor": "Me",
        "keywords": ["Guard 2", "Bound Wolf"],
        "flavor": "It hums.",
        "author": "Bo",
        "abilities": [
            {"text": "Summon [[Wolf]].", "uses": 1},
            {"trigger": "leave", "text": "Take 1 {gold}.", "uses": 1},
        ],
    }


def test_a_house_sentence_is_built_by_tapping_or_by_keyboard(editor):
    form = editor
    form.choose("creature")
    text, keyboard = form.box("text"), form.page.keyboard
    text.focus()
    expect(form.suggestions.first).to_have_text("Take ‹number› Gold")
    form.pick("Hit an angry", "owl", "at L", "2", ", then", "summon", "a card’s name…", "Wolf", "End the sentence")
    expect(text).to_have_value("Hit an angry owl at L2, then summon [[Wolf]]. ")
    keyboard.type("ga")
    for offer, keys in (("Gain", ("Tab", "Enter")), ("1", ("Tab", "ArrowRight", "Enter"))):
        expect(form.suggestions.first).to_contain_text(offer)
        for key in keys:
            keyboard.press(key)
    form.button("Icon").click()
    form.pick("Gold")
    keyboard.type(".")
    expect(form.page.locator("#cw-form").get_by_text("That sentence is in house wording.")).to_be_visible()
    keyboard.type(" Then ho")
    expect(form.page.locator("#cw-form").get_by_text("This is a new sentence")).to_be_visible()
    form.pick("Howl")
    keyboard.type(".")
    expect(text).to_have_value("Hit an angry owl at L2, then summon [[Wolf]]. Gain 2 {gold}. Then Howl.")


def test_a_mistake_is_explained_beside_its_field(editor):
    editor.choose("relic")
    mistakes = [
        ("name", "Wolf", "Wolf"),
        ("price", "10", "0 to 9"),
        ("weight", "heavy", "a number"),
        ("code", "a1", "a capital and a figure"),
        ("track", "1 2 3 4", "3"),
        ("text", "Take {glod}.", "gold"),
        ("flavor", "*So", "never closed"),
    ]
    editor.fill(**{name: wrong for name, wrong, _ in mistakes})
    editor.checked()
    for name, _, words in mistakes:
        expect(editor.findings(name)).to_contain_text(words)
    editor.fill(name="Orb", price="1", weight="", code="", track="", text="", flavor="")
    editor.checked()
    expect(editor.page.locator("#cw-form .cw-findings p")).to_have_count(0)


def test_the_face_the_meaning_and_the_fixes_follow_the_typing(editor):
    editor.choose("creature")
    editor.fill(name="Cub", text="Take 2 Gold.  Shufle the deck.")
    assert 'aria-label="Cub"' in editor.face
    expect(editor.page.locator("#cw-meanings")).to_contain_text("Gives 2 Gold.")
    for label in ("Fix it", "Write “Shuffle”"):
        editor.button(label).click()
        editor.checked()
    expect(editor.box("text")).to_have_value("Take 2 Gold. Shuffle the deck.")
    assert "Shuffle the deck." in editor.face


def test_hostile_names_stay_text(editor):
    editor.choose("creature")
    for name in NAMES[::3]:
        editor.fill(name=name, text="See ~")
        editor.checked()
        assert yaml.safe_load(editor.file[1])["name"] == name
    assert editor.page.locator("#cw-write :is(script, img[src=x])").count() == 0


def test_a_picture_is_moved_and_zoomed_by_keyboard(editor):
    Image.new("RGB", (1800, 900), "teal").save(photograph := io.BytesIO(), "PNG")
    editor.choose("creature")
    editor.fill(name="Cub")
    editor.box("art").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": photograph.getvalue()})
    expect(editor.page.locator("#cw-window")).to_be_visible()
    editor.page.locator("#cw-window").press("+")
    before = editor.face
    editor.page.locator("#cw-window").press("ArrowLeft")
    assert editor.face != before
    art = yaml.safe_load(editor.file[1])["art"]
    assert (art["file"], art["zoom"], art["x"] > 0.5, art["y"]) == ("cub.png", 1.1, True, 0.5)


def test_a_correction_keeps_every_other_line_and_can_record_an_erratum(editor, relics):
    page, original = editor.page, (relics.root / "cards/demo/core/owl.yaml").read_text(encoding="utf-8")
    page.goto(page.url.replace("write.html", "cards/owl.html"))
    page.get_by_role("link", name="Correct this card").click()
    expect(page.locator("h1")).to_contain_text("Correct Owl")
    editor.fill(cost="3")
    editor.checked()
    assert editor.file == ("cards/demo/core/owl.yaml", original.replace("4 ", "3 ") + "\n")
    assert (page.locator("#cw-preview img:visible").count(), "data:image/webp" in editor.face) == (2, True)
    page.set_viewport_size(PHONE)
    editor.box("cost").focus()
    page.get_by_role("button", name="See the face").press("Enter")
    expect(page.locator("#cw-true-face")).to_be_in_viewport()
    page.get_by_role("button", name="Back to the form").press("Enter")
    expect(editor.box("cost")).to_be_focused()
    assert editor.link("open a pull request")[0] == f"{REPO_URL}/edit/trunk/cards/demo/core/owl.yaml"
    assert "+cost: 3  # It was 5." in editor.link("Suggest it in an issue")[1]["body"]
    page.get_by_label("Record this change").check()
    page.get_by_label("What changed").fill("It was too dear.")
    editor.checked()
    (erratum,) = yaml.safe_load(editor.file[1])["errata"]
    assert (erratum["was"], erratum["note"]) == ("Cost: 4.", "It was too dear.")
    expect(page.locator("#cw-verdict")).to_contain_text("finds nothing wrong")
