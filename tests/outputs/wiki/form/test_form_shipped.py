"""The forms of the shipped games, built from their definitions alone and with no `repo_url`."""

import pytest

from outputs.wiki.form.form_filling import errors, opened, with_files
from outputs.wiki.showcase import make_wiki
from projects import Project

GAMES = ("backrooms", "scp")
# Follows the suggestions by a fixed series of choices, and ends each sentence as soon as it can.
_WANDER = """count => {
    let seed = 1;
    const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    return Array.from({length: count}, () => {
        let text = "";
        while (!text.endsWith(". ") || !cardwright.form.follow(text.slice(0, -2)).isWhole) {
            const {edits} = cardwright.form.suggestionsFor(text, true);
            const edit = edits.find(({text}) => text === ". ") ?? edits[below(edits.length)];
            if (!edit || text.length > 300) return `${text} (a dead end)`;
            text = text.slice(0, edit.start) + edit.text;
        }
        return text.trim();
    });
}"""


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
            assert page.locator("#cw-verdict").text_content() == "Every field is in order."
            path, files[path] = form.file
        assert page.locator("#cw-write a[href^=http]").count() == 0
        assert f"cards/{game}/core/" in page.locator("#cw-steps").text_content()
        page.evaluate("cardwright.form.names.set('sample-a', 'Sample A')")
        sentences = page.evaluate(_WANDER, 150)

    checked = with_files(shipped, tmp_path, files).check(game=game)
    (loaded,) = checked.games
    assert errors(checked) == []
    assert [card.type for card in loaded.collection.cards.values()] == list(loaded.game.types)
    # What the form calls house wording, Cardwright must understand.
    assert len(set(sentences)) > 60
    for sentence in sentences:
        text = loaded.text_parser.passage(sentence, loaded.game.document, (), "Sample B", is_rules=True).text
        assert [effect for each in text.sentences for effect in each.effects if effect["op"] == "text"] == []
