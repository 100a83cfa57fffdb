"""A draft is never lost, or mixed with another."""

import pytest
import yaml
from playwright.sync_api import expect

from outputs.wiki.form.form_filling import Form, opened

pytestmark = pytest.mark.slow


def fields_of(form):
    form.page.locator("#cw-form").wait_for()
    return yaml.safe_load(form.file[1])


def test_two_tabs_keep_their_own_words_pictures_and_permissions(form, relics):
    form.fill(name="First")
    other = Form(form.page.context.new_page())
    other.page.goto(form.page.url)
    other.fill(name="Second")
    other.box("art").set_input_files(relics.root / "games/demo/gold.svg")
    other.box("consent").check()
    for tab in (form, other):
        tab.page.reload()
    expect(other.box("consent")).to_be_checked()
    assert [(each["name"], each.get("art")) for each in map(fields_of, (form, other))] == [
        ("First", None),
        ("Second", "second.svg"),
    ]


def test_a_draft_outlasts_another_type_and_starting_again(form):
    form.choose("creature")
    form.fill(name="Cub", cost="2", author="Bo")
    form.page.get_by_role("checkbox", name="Ambush").check()
    before = form.file
    for other in ("land", "spell"):
        form.choose(other)
        assert "Ambush" not in form.file[1]
    form.choose("creature")
    for _ in range(2):
        form.button("Start again").click()
    assert fields_of(form) == {"type": "creature", "author": "Bo"}
    form.page.reload()
    form.page.get_by_text("Your other drafts").click()
    form.button("Cub").click()
    assert form.file == before


def test_a_link_carries_a_draft_to_another_browser(form, browser):
    form.fill(name="Cub & Co #1", flavor="100% 狼")
    form.button("Copy a link to this draft").click()
    expect(form.page.locator("#cw-shared")).to_contain_text("Copied")
    with opened(browser, form.page.evaluate("navigator.clipboard.readText()")) as other:
        assert other.file == form.file


def test_a_draft_for_an_older_game_still_opens(form):
    form.open_draft({"type": "relic", "fields": {"abilities": "x", "price": [1], "size": "gone", "name": "Orb"}})
    expect(form.box("name").first).to_have_value("Orb")


def test_one_like_this_has_the_rules_but_not_the_name_or_the_credit(form):
    form.page.goto(form.page.url.replace("write.html", "cards/owl.html"))
    form.page.get_by_role("link", name="Make one like this").click()
    assert fields_of(form) == {"type": "creature", "cost": 4, "text": "Take 3 Gold."}
