"""A wiki in four languages, made by the real command and read in Chromium."""

import pytest
from playwright.sync_api import expect

from browsing import chromium, served, watched_page
from translating import fill

pytestmark = pytest.mark.slow

WOLF = "name: Wolf\ntype: creature\ntext: Draw 2 cards."


def test_each_language_has_the_same_pages_and_its_own_search(demo):
    demo.card(WOLF)
    demo.write("cards/demo/core/bear.yaml", "name: Bear\ntype: creature")
    demo.write("site/index.md", "# Welcome\n\n<!-- games -->")
    demo.write("site/@de/index.md", "# Willkommen\n\n<!-- games -->")
    fill(demo, {"Wolf": "Grauwolf", "Bear": "Bär", "Draw 2 cards.": "Ziehe 2 Karten."})
    fill(demo, {"Wolf": "ذئب"}, "ar")
    fill(demo, {"Wolf": "Madadh"}, "gd")
    demo.card(WOLF.replace("2", "3"))
    done = demo.run("wiki")
    assert done.returncode == 0, done.stdout + done.stderr
    assert [(demo.root / "build/site" / each / "assets/javascripts/lunr").is_dir() for each in ("", "@de")] == [0, 1]
    with chromium() as browser, served(demo.root / "build/site") as home, watched_page(browser) as page:
        page.goto(f"{home}demo/cards/wolf.html")
        for language, name in (("ar", "ذئب"), ("gd", "Madadh"), ("en", "Wolf"), ("de", "Grauwolf")):
            page.locator(f".cw-language[lang={language}]").click()
            expect(page.locator("h1")).to_have_text(name)
            expect(page.locator("body")).to_have_attribute("dir", "rtl" if language == "ar" else "ltr")
        expect(page.locator("article")).to_contain_text("Draw 3 cards.")
        page.get_by_role("link", name="Übersetzungen").first.click()
        expect(page.locator("article p", has=page.get_by_role("link", name="Grauwolf")).first).to_be_visible()
        page.goto(f"{home}@de/")
        expect(page.locator("h1")).to_have_text("Willkommen")
        page.get_by_label("Karten von Demo durchsuchen").fill("grau")
        page.keyboard.press("Enter")
        expect(page.locator("#cw-count")).to_have_text("1 von 3 Karten")
        page.locator(".md-search__input").press_sequentially("Grauwolf")
        expect(page.locator(".md-search-result h1").get_by_text("Grauwolf")).to_be_attached()
    assert demo.run("wiki", "--language", "de").returncode == 0
    assert "Grauwolf" in (demo.root / "build/site@de/demo/cards/wolf.html").read_text("utf-8")
