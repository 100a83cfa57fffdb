"""What a deck's page offers for the table."""

import json
import re
import zipfile

import pytest
from lxml import etree
from playwright.sync_api import expect
from pypdf import PdfReader

from browsing import chromium, served, watched_page
from outputs.wiki.showcase import article, make_wiki

pytestmark = pytest.mark.slow


def test_one_pdf_fits_both_papers_and_has_the_deck_and_what_else_it_needs(site):
    with PdfReader(site / "downloads/demo/decks/den.pdf") as pdf:
        assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pdf.pages} == {(595, 792)}
        cards = "".join("".join(page.extract_text() for page in pdf.pages[1:]).split())
    assert [cards.count(each) for each in ("SummonaCub", "Draw2cards", "Theindex", "Howl")] == [2, 5, 2, 0]
    assert "demo/kit.pdf" in " ".join(article(site, "demo").xpath(".//a[@download]/@href"))


def test_the_tables_files_point_at_pictures_that_the_site_has_and_a_hand_comes_from_the_deck(site):
    with chromium() as browser, served(site) as home, watched_page(browser) as page:
        page.goto(f"{home}demo/decks/den.html")

        def download(name):
            with page.expect_download() as waiting:
                page.get_by_role("link", name=name).click()
            return waiting.value.path()

        save, cards = (download(name).read_text(encoding="utf-8") for name in ("Tabletop Sim", "Cockatrice, the cards"))
        for text in (save, cards):
            addresses = re.findall(r'"(https?://[^"]+)"', text)
            assert addresses
            assert all((site / each.removeprefix(home)).is_file() for each in addresses)
        stacks = {each["Nickname"]: len(each.get("DeckIDs", ())) for each in json.loads(save)["ObjectStates"]}
        assert (stacks["<script>: Beast"], stacks["Cub"], "Creature" in stacks) == (5, 2, False)
        listed = etree.parse(download("Cockatrice, the deck")).xpath("//card/@name")
        assert {"Bear", "Cub"} <= set(listed) <= set(etree.fromstring(cards.encode()).xpath("//card/name/text()"))
        with zipfile.ZipFile(download("VirtualTabletop.io")) as table:
            assert (site / "demo/thumbnails/bear.webp").read_bytes() in map(table.read, table.namelist())

        page.get_by_role("button", name="Draw a hand of 5").press("Enter")
        drawn = page.locator("#cw-hand img").evaluate_all("all => all.map(each => each.alt)")
        assert sorted(drawn) == ["Bear", "Bear", "Cub", "Cub", "Cub"]
        expect(page.locator("#cw-draw")).to_be_hidden()


def test_an_edit_remakes_only_the_files_of_the_decks_that_hold_the_card(demo):
    demo.write("games/demo/decks.yaml", "slots: {cards: {types: [creature], size: 1}}")
    for deck, card in (("a", "wolf"), ("b", "night-watchman")):
        demo.write(f"scenarios/demo/decks/{deck}.yaml", f"name: {deck}\ncards: {card}")
    stamps = []
    for cost in (1, 2):
        demo.card(f"name: Wolf\ntype: creature\ncost: {cost}")
        folder = make_wiki(demo, downloads=True).parent / "wiki/downloads/demo"
        stamps.append({each.name: each.stat().st_mtime_ns for each in folder.glob("decks/*") if each.suffix != ".cod"})
        assert len(list(folder.glob("images/*"))) == 3
    assert {name for name in stamps[0] if stamps[0][name] != stamps[1][name]} == {"a.pdf", "a.json"}
