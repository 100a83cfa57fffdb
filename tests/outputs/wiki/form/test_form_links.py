"""The ways to the form from the rest of the wiki."""

from msgspec import structs

from cardwright.outputs.wiki.game import GameWiki
from cardwright.outputs.wiki.pages import files_of_wiki
from cardwright.outputs.wiki.settings import SiteSettings
from cardwright.pipeline.wiki_form_rules import authoring_of
from outputs.wiki.showcase import article, links


def test_the_home_page_the_game_the_gallery_and_a_written_page_lead_to_the_form(relics):
    site = relics.root / "build/site"
    assert links(article(site, "index"))["Write a card"] == "demo/write.html"
    assert article(site, "demo").xpath(".//a[contains(@class, 'cw-beside')]/@href") == ["demo/write.html"]
    assert article(site, "demo/gallery").xpath(".//a[contains(@class, 'cw-beside')]/@href") == ["write.html"]
    assert links(article(site, "help/start")) == {"Demo": "../demo/write.html"}


def test_a_game_packed_earlier_takes_no_deck_limit_that_has_changed_since(demo):
    limits = "slots:\n  main: {types: [creature], size: 1}\nlimits:\n  - {cards: dear cards, where: cost > 1, most: 0}"
    demo.write("games/demo/decks.yaml", limits)
    pack = demo.pack()
    assert len(authoring_of(demo.check(), pack).deck_limits) == 1
    demo.write("games/demo/decks.yaml", limits.replace("> 1", "> 2"))
    assert authoring_of(demo.check(), pack).deck_limits == ()


def test_a_game_packed_earlier_has_its_form_while_its_definition_can_be_read(relics):
    pack, elsewhere = relics.pack(), structs.replace(relics.check(), games=[])
    assert authoring_of(elsewhere, pack).schemas["relic"]["required"] == ["name", "type", "price", "worn"]
    gone = structs.replace(pack.contents.types[0], id="gone")
    assert (
        authoring_of(elsewhere, structs.replace(pack, contents=structs.replace(pack.contents, types=(gone,)))) is None
    )

    files = dict(files_of_wiki([GameWiki(pack, SiteSettings())], {"start.md": b"<!-- forms -->"}))
    assert [path for path, data in files.items() if b"write.md" in data or "write" in path] == []
