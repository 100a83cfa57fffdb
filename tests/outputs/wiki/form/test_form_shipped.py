"""The forms of the shipped games, built from their definitions alone and with no `repo_url`."""

import pytest

from outputs.wiki.form.form_filling import errors, opened, with_files
from outputs.wiki.showcase import make_wiki
from projects import Project

pytestmark = pytest.mark.slow

GAMES = ("backrooms", "scp")


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    root = tmp_path_factory.mktemp("shipped")
    for game in GAMES:
        project = Project.shipped(root, game)
    make_wiki(project)
    return project


@pytest.mark.parametrize("game", GAMES)
def test_a_card_of_every_type_passes_the_check(browser, shipped, tmp_path, game):
    files = {}
    with opened(browser, (shipped.root / f"build/site/{game}/write.html").as_uri()) as form:
        page = form.page
        for number, radio in enumerate(page.locator("#cw-types input").all()):
            radio.check()
            for box in page.locator("#cw-own :is(input, textarea)[aria-required]").all():
                box.fill("Draw a card." if box.get_attribute("rows") else "2")
            for menu in page.locator("#cw-own select[aria-required]").all():
                menu.select_option(index=1)
            for box in form.box("win").all():
                box.fill("You win if you control an Outpost.")
            form.fill(name=f"Sample {'ABCDEFGHIJKLMNOP'[number]}")
            assert page.locator("#cw-verdict").text_content().startswith("This card is unchecked")
            path, files[path] = form.file
        assert page.locator("#cw-write a[href^=http]").count() == 0
        assert f"cards/{game}/core/" in page.locator("#cw-steps").text_content()

    checked = with_files(shipped, tmp_path, files).check(game=game)
    (loaded,) = checked.games
    assert errors(checked) == []
    assert [card.type for card in loaded.collection.cards.values()] == list(loaded.game.types)
