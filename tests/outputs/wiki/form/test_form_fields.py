"""Filling in the form in Chromium, and what `check` makes of its file."""

import json
import random

import yaml
from playwright.sync_api import expect

from browsing import PHONE, scrolls_sideways, serious_findings
from outputs.wiki.form.form_filling import errors, opened, with_files
from outputs.wiki.showcase import NAMES

AWKWARD = [
    *("No", "y", "null", "~", ".45", "096", "1e3", "0x1F", "12:30", "2026-01-02", "-", "- a", "? a", "=", "<<", "---"),
    *("a: b", "a:b", "a:", "Room #2", "#1 Fan", "a # b", "{gold}", "[[Wolf]]", "[a]", "a, b", "*a*", "&a", "!!str a"),
    *("|", ">", "%a", "@a", "`a`", "'a'", '"a"', 'it\'s "so"', "“curly”", "‘a’", "a\\nb", "a\\", "• a", "Inf", "NaN"),
    *(
        "one\ntwo",
        "one\n\n\ntwo",
        "a: b\nc: d",
        "a\n- b",
        "a \nb",
        "a\n  b",
        "a\n\xa0b",
        "a\tb",
        "# a\n# b",
        "a\n---\nb",
    ),
    *("🐺 wolf 👩‍👩‍👧", "狼", "ذئب", "a  b", "a\xa0b", "word " * 59 + "word", *NAMES),
]


def test_every_shape_of_field_is_read_as_it_was_filled_in(form, relics, tmp_path):
    page = form.page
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
    expect(page.locator("#cw-verdict")).to_have_text("Every field is in order.")
    assert serious_findings(page) == []

    path, text = form.file
    assert path == "cards/demo/core/elans-orb.yaml"
    assert text.startswith("# yaml-language-server: $schema=../../../schema/demo.card.schema.json\nname: Élan's Orb\n")
    page.reload()
    expect(form.box("code")).to_have_value("A1")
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


def test_whatever_is_typed_is_read_back_exactly(form, relics, tmp_path):
    chance, signs = random.Random(6), [*"ab1 :#-'\"\\\n\t[]{},|>&*!?.“”é🐺", "no", ": ", " #"]
    mixed = ("".join(chance.choices(signs, k=chance.randint(1, 7))).strip() for _ in range(120))
    texts = {text: text for text in (*AWKWARD, *mixed) if text}
    texts |= {" a\x07\x85b\u2028c\ufeff ": "a\nb\nc", "e\u0301": "é"}
    form.choose("relic")
    form.fill(name="Orb", price="1", value="1")
    files = form.page.evaluate(
        """texts => texts.map(text => {
            const boxes = document.querySelectorAll("[name=constructor], [data-field=tags] textarea, [name=text]");
            for (const box of boxes) box.value = text;
            boxes[0].dispatchEvent(new Event("input", {bubbles: true}));
            return document.getElementById("cw-yaml").textContent;
        })""",
        list(texts),
    )
    project = with_files(relics, tmp_path, {f"cards/demo/core/c{at}.yaml": text for at, text in enumerate(files)})
    checked = project.check()
    assert {each.rule for each in checked.diagnostics} & {"yaml-syntax", "needs-quotes", "dropped-text"} == set()
    for at, (text, file) in enumerate(zip(texts.values(), files, strict=True)):
        for fields in (checked.games[0].collection.cards[f"c{at}"].fields, yaml.safe_load(file)):
            assert [fields["constructor"], *fields["tags"], fields["abilities"][0]["text"]] == [text] * 3, file


def test_a_mistake_is_explained_beside_its_field_until_it_is_mended(form):
    form.choose("relic")
    for name, wrong, message in [
        ("name", "wolf", "Another card has this name. Choose a new one."),
        ("price", "10", "Write a whole number from 0 to 9, “X” or “?”."),
        ("weight", "heavy", "Write a number."),
        ("code", "a1", "Write a capital and a figure."),
        ("twin", "Wolff", "No card is called “Wolff”. Did you mean “Wolf”?"),
        ("track", "1 2 3 4", "This can have 3 entries at most, and has 4."),
        ("text", "Take {glod}.", "There is no icon “glod”. Did you mean “gold”?"),
        ("flavor", "*So", "A * is never closed. Add another, or type \\* for a real asterisk."),
        ("author", "a" * 302, "This is too long by 2: 300 characters fit."),
    ]:
        form.fill(**{name: wrong})
        expect(form.findings(name)).to_have_text(message)
        expect(form.box(name).first).to_have_attribute("aria-invalid", "true")
        form.fill(**{name: ""})
        expect(form.findings(name)).to_be_empty()
    form.page.get_by_role("checkbox", name="Guard").check()
    expect(form.findings("keywords")).to_have_text("Guard needs a whole number of 1 or more.")
    form.fill(value="1")
    expect(form.page.locator("[data-field=upkeep]")).to_contain_text("Give both a name and a value.")


def test_the_id_is_one_that_a_card_can_have_and_none_has(form, relics, tmp_path):
    ids = {"Wolf!": "wolf-2", "Old Wolf": "old-wolf-2", "Set": "set-card", "NUL": "nul-card", "../../x.y": "x-y"}
    ids |= {"Straße Ø": "strasse-o", "Волк 狼": "волк-狼", "🐺": "new-card", "a" * 200: "a" * 48}
    files = {}
    for name, card_id in ids.items():
        form.fill(name=name)
        path, files[path] = form.file
        assert path == f"cards/demo/core/{card_id}.yaml"
    form.page.get_by_text("Set, number").click()
    form.box("set").select_option(label="A new set…")
    form.fill(name="Cub", id="wolf.yaml", **{"new-set": "Winter Tales"})
    assert form.file[0] == "cards/demo/winter-tales/wolf-2.yaml"
    expect(form.findings("id")).to_contain_text("the file is wolf-2.yaml")
    assert not {"bad-id", "duplicate-id", "former-id-in-use"} & {
        each.rule for each in with_files(relics, tmp_path, files).check().diagnostics
    }


def test_hostile_names_stay_text(form):
    form.choose("creature")
    for name in NAMES:
        form.fill(name=name, text="See ~")
        assert form.page.locator("#cw-words p").all_text_contents() == [name, "Creature", f"See {name}"]
        assert yaml.safe_load(form.file[1])["name"] == name
    for name in NAMES[:4]:
        form.fill(text="[[")
        form.pick(name)
        expect(form.page.locator("#cw-words p").last).to_have_text(name)
        expect(form.findings("text")).to_be_empty()


def test_a_house_sentence_is_built_by_tapping_or_by_keyboard(form):
    form.choose("creature")
    text, keyboard = form.box("text"), form.page.keyboard
    text.focus()
    expect(form.suggestions.first).to_have_text("Take ‹number› Gold")
    form.pick("Hit a", "owl", "at L", "2", ", then", "summon", "a card’s name…", "Wolf", "End the sentence")
    expect(text).to_have_value("Hit an owl at L2, then summon [[Wolf]]. ")
    keyboard.type("ga")
    for key in ("Tab", "Enter", "Tab", "ArrowRight", "Enter"):
        keyboard.press(key)
    form.button("Icon").click()
    form.pick("Gold")
    keyboard.type(".")
    expect(form.page.get_by_text("That sentence is in house wording.")).to_be_visible()
    keyboard.type(" Then ho")
    expect(form.page.get_by_text("This is a new sentence")).to_be_visible()
    form.pick("Howl")
    keyboard.type(".")
    expect(text).to_have_value("Hit an owl at L2, then summon [[Wolf]]. Gain 2 {gold}. Then Howl.")


def test_a_draft_outlasts_another_type_and_starting_again(form):
    form.choose("creature")
    form.fill(name="Cub", cost="2", author="Bo")
    before = form.file
    form.choose("land")
    assert "cost" not in form.file[1]
    form.choose("creature")
    for _ in range(2):
        form.button("Start again").click()
    assert yaml.safe_load(form.file[1]) == {"type": "creature", "author": "Bo"}
    form.button("Bring back the last draft").click()
    assert form.file == before
    stale = json.dumps({"type": "relic", "fields": {"abilities": "x", "price": [1], "size": "gone", "name": "Orb"}})
    key = "Object.keys(localStorage).find(key => /draft/.test(key))"
    form.page.add_init_script(f"localStorage.setItem({key}, {json.dumps(stale)})")  # The open page may yet save.
    form.page.reload()
    expect(form.box("name").first).to_have_value("Orb")


def test_on_a_phone_in_the_dark_from_the_disk(browser, relics):
    address = (relics.root / "build/site/demo/write.html").as_uri()
    with opened(browser, address, viewport=PHONE, color_scheme="dark") as form:
        form.choose("relic")
        form.fill(name="Orb" * 40, price="no", text="Take 1 {gold}")
        form.box("art").set_input_files(relics.root / "games/demo/gold.svg")
        form.page.get_by_role("link", name=".svg").click()
        assert serious_findings(form.page) == []
        assert not scrolls_sideways(form.page)
        form.page.reload()
        expect(form.box("price")).to_have_value("no")
