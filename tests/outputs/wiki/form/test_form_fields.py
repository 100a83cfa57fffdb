"""Filling in the form in Chromium, and what `check` makes of its file."""

import random

import pytest
import yaml
from playwright.sync_api import expect

from browsing import PHONE, scrolls_sideways, serious_findings
from outputs.wiki.form.form_filling import opened, with_files
from outputs.wiki.showcase import NAMES

pytestmark = pytest.mark.slow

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


def test_on_a_phone_in_the_dark_from_the_disk(browser, relics):
    address = (relics.root / "build/site/demo/write.html").as_uri()
    with opened(browser, address, viewport=PHONE, color_scheme="dark") as form:
        form.choose("relic")
        form.fill(name="Orb" * 40, price="no", text="Take 1 {gold}")
        expect(form.page.locator("#cw-caption")).to_contain_text("unchecked")
        form.box("art").set_input_files(relics.root / "games/demo/gold.svg")
        form.page.get_by_role("link", name=".svg").click()
        assert serious_findings(form.page) == []
        assert not scrolls_sideways(form.page)
        form.page.reload()
        expect(form.box("price")).to_have_value("no")
