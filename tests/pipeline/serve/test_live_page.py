"""An open page follows the files, in a real browser. The project is broken when the server starts."""

import pytest

from browsing import DESKTOP, PHONE, chromium, scrolls_sideways, serious_findings, watched_page
from pipeline.serve.serving_project import PATIENCE, WATCHMAN, serving, until
from projects import Project

pytestmark = pytest.mark.slow

CARD = "demo/cards/night-watchman.html"
PIXELS = """() => {
  const face = document.querySelector("img.cw-face"), canvas = document.createElement("canvas");
  if (!face?.complete || !face.naturalWidth) return "";
  canvas.getContext("2d").drawImage(face, 0, 0, 300, 150);
  return canvas.toDataURL();
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def pixels(page):
    return page.wait_for_function(PIXELS).json_value()


def test_a_page_follows_its_card_through_mistakes(browser, tmp_path):
    project = Project.demo(tmp_path / "project")
    definition = (project.root / "games/demo/game.yaml").read_bytes()
    project.write("games/demo/game.yaml", definition.replace(b"min_text_size: 7pt", b"min_text_size: [7pt"))

    def save(text):
        project.card(text + "keywords: [Ambush, Guard 1]\n", id="night-watchman")

    with serving(project) as served, watched_page(browser, allow_failures=True) as page:
        page.set_default_timeout(PATIENCE * 1000)
        panel = page.locator("cardwright-findings details")
        page.goto(served.url + CARD)
        panel.get_by_text("games/demo/game.yaml:8:").wait_for()
        project.write("games/demo/game.yaml", definition)
        first = pixels(page)
        panel.wait_for(state="hidden")

        save(WATCHMAN.format(gold=7))
        page.locator("article").get_by_text("Gain 7").wait_for()
        good = pixels(page)
        assert good != first

        # A change of art alone leaves the page's text as it is, so the picture is swapped in place.
        drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 6"><path d="M0 0h9v6H0z" fill="{}"/></svg>'
        project.write("cards/demo/core/night-watchman.svg", drawing.format("red"))
        page.locator("article").get_by_text("Demo contributors").wait_for()
        red = pixels(page)
        page.evaluate("window.sameVisit = true")
        project.write("cards/demo/core/night-watchman.svg", drawing.format("blue"))
        good = until(lambda: (now := pixels(page)) != red and now)
        assert page.evaluate("window.sameVisit")

        hostile = "<img src=x onerror=alert(1)><script>alert(2)</script>{{ 7*7 }}"
        save(f"name: Night Watchman\ntype: creature\nrarity: {hostile}\n")
        panel.get_by_text("cards/demo/core/night-watchman.yaml:3:9").wait_for()
        served.settled(lambda state: state["errors"])
        assert panel.locator("pre").first.text_content() == f"3rarity: {hostile}"
        assert "Hint: " in panel.inner_text()
        assert panel.locator("img, script").count() == 0
        page.reload()
        panel.wait_for()
        assert pixels(page) == good
        page.set_viewport_size(PHONE)
        assert (serious_findings(page), scrolls_sideways(page)) == ([], False)

        save(WATCHMAN.format(gold=9))
        page.locator("article").get_by_text("Gain 9").wait_for()
        panel.wait_for(state="hidden")
        assert pixels(page) != good

        page.set_viewport_size(DESKTOP)
        page.goto(served.url + "demo/write.html")
        form = page.locator("article")
        form.get_by_label("Name").first.fill("Wolf")

        # The form knows the cards' names, so this changes it; but it is not reloaded under someone who is typing.
        page.evaluate("window.sameVisit = true")
        project.card("name: Newcomer\ntype: spell", id="newcomer")
        page.get_by_role("button", name="This page has changed").wait_for()
        assert page.evaluate("window.sameVisit")
