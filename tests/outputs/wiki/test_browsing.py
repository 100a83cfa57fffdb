"""The site in Chromium, under a sub-path. `watched_page` fails a test that asks another host for anything."""

from importlib.resources import files

import pytest
from playwright.sync_api import expect

from browsing import DESKTOP, PHONE, chromium, scrolls_sideways, serious_findings, served, watched_page
from outputs.wiki.showcase import NAMES, make_wiki

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture(scope="module")
def home(site):
    with served(site) as address:
        yield address


def test_from_the_home_page_to_a_card_and_on_by_keyboard(browser, home):
    with watched_page(browser) as page:
        page.goto(home)
        page.get_by_label("Search the cards of Demo").fill("bear")
        page.keyboard.press("Enter")
        expect(page.locator("#cw-count")).to_have_text("2 of 20 cards")
        page.locator("#cw-query").press("Enter")
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("Bear")
        page.get_by_role("link", name="Ambush").press("Enter")
        expect(page.locator("h1")).to_have_text("Ambush")
        page.get_by_role("link", name="Wolf").click()
        page.get_by_role("link", name="Spell").click()
        expect(page.locator("#cw-query")).to_have_value("type:spell")


def test_the_sites_own_search_finds_cards_and_shows_names_as_text(browser, home):
    with watched_page(browser) as page:
        page.goto(home)
        page.locator(".md-search__input").press_sequentially("see")
        for name in NAMES[:4]:
            expect(page.locator(".md-search-result h1").get_by_text(name, exact=True)).to_be_attached()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_former_id_redirects(browser, home, scripts):
    with watched_page(browser, java_script_enabled=scripts) as page:
        page.goto(f"{home}demo/cards/old-wolf.html", wait_until="commit")
        page.wait_for_url(f"{home}demo/cards/wolf.html")


def test_on_a_phone_going_back_keeps_the_filters_open_and_the_place(browser, home):
    with watched_page(browser, PHONE) as page:
        page.goto(f"{home}demo/gallery.html")
        page.get_by_text("Filters").click()
        card = page.locator("#cw-results a").nth(12)
        card.scroll_into_view_if_needed()
        place = card.bounding_box()
        card.click()
        page.wait_for_url("**/cards/*")
        page.go_back()
        expect(card).to_be_in_viewport()
        assert card.bounding_box()["y"] == pytest.approx(place["y"], abs=5)


def test_the_page_for_a_missing_card_finds_the_site_under_its_sub_path(browser, home, site):
    with watched_page(browser, allow_failures=True) as page:
        page.route("**/night-watch.html", lambda route: route.fulfill(status=404, path=site / "404.html"))
        page.goto(f"{home}demo/cards/night-watch.html")
        expect(page.get_by_role("link", name="home page")).to_have_js_property("href", home)
        page.get_by_role("link", name="Look for a card").click()
        expect(page.locator("#cw-results a").first).to_have_text("Night Watchman")


def test_without_scripts_the_gallery_shows_cards_and_no_dead_controls(browser, home):
    with watched_page(browser, java_script_enabled=False) as page:
        page.goto(f"{home}demo/gallery.html")
        expect(page.get_by_role("img", name=NAMES[0])).to_be_visible()
        expect(page.get_by_role("link", name="Promo")).to_be_visible()
        assert page.locator("article :is(input, button):visible").count() == 0


def test_the_gallery_works_from_the_disk(browser, site):
    with watched_page(browser) as page:
        page.goto((site / "demo/gallery.html").as_uri())
        page.locator("#cw-query").fill("café")
        expect(page.locator("#cw-results img")).to_have_js_property("naturalWidth", 360)
        page.locator("#cw-results a").click()
        expect(page.locator("h1")).to_have_text("The café")


def test_the_plain_theme_with_folders_for_addresses(browser, demo):
    demo.card("name: Wolf\ntype: spell\nformer_ids: [dog]")
    plain = files("cardwright.outputs.wiki").joinpath("mkdocs.yml").read_text(encoding="utf-8")
    demo.write("mkdocs.yml", plain.replace("use_directory_urls: false", ""))
    with served(make_wiki(demo)) as address, watched_page(browser) as page:
        page.goto(f"{address}demo/")
        page.get_by_label("Search the cards of Demo").press("Enter")
        page.locator("#cw-results").get_by_role("link", name="Wolf").click()
        page.wait_for_url(f"{address}demo/cards/wolf/")
        assert serious_findings(page) == []
        page.goto(f"{address}demo/cards/dog/", wait_until="commit")
        page.wait_for_url(f"{address}demo/cards/wolf/")


@pytest.mark.parametrize(
    ("viewport", "scheme", "paths"),
    [
        (DESKTOP, "light", ["index.html", "demo/gallery.html?query=cots<3", "demo/gallery.html#deck&in.cards=bear:2"]),
        (
            PHONE,
            "dark",
            [
                "demo/gallery.html?view=table",
                "demo/cards/wolf.html",
                "demo/decks/den.html",
                "demo/scenarios/siege.html",
            ],
        ),
    ],
)
def test_pages_fit_the_screen_and_have_no_serious_axe_finding(browser, home, viewport, scheme, paths):
    with watched_page(browser, viewport, color_scheme=scheme) as page:
        for path in paths:
            page.goto(home + path)
            expect(page.locator("body")).to_have_attribute(
                "data-md-color-scheme", {"light": "default", "dark": "slate"}[scheme]
            )
            assert (path, serious_findings(page), scrolls_sideways(page)) == (path, [], False)
