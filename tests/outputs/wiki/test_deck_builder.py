"""Building a deck in the gallery, and what `check` makes of it."""

from collections import Counter
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from browsing import PHONE, chromium, scrolls_sideways, serious_findings, served, watched_page
from outputs.wiki.showcase import REPO_URL, make_wiki
from projects import REPOSITORY, Project

pytestmark = pytest.mark.slow

_LIMITS = """
    slots:
      leader: {types: [land], size: 1}
      cards: {types: [creature, spell], size: {least: 3, most: 5}, copies: 2, copies_from: "'any' if cost == 0"}
      side: {types: [spell], size: {least: 0, most: 2}, copies: 1}
    limits:
      - {cards: rare cards, where: rarity == 'rare', most: 1}
      - {cards: cards of another side, where: side is defined and side != deck.leader.side, most: 0}
"""
_CARDS = {
    "moor": "type: land\nside: day",
    "no": "type: land\nside: night",
    "ant": "type: creature\ncost: 0",
    "bat": "type: creature\nside: night",
    "cat": "type: creature\nrarity: rare",
    "007": "type: spell\nside: day",
    "zap": "type: spell\nrarity: rare",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    made = Project.demo(tmp_path_factory.mktemp("decks"))
    made.define("""
        banned: [night-watchman]
        fields: {side: {enum: [day, night]}}
        types: {land: {optional: [side]}, creature: {optional: [cost, rarity, keywords, text, side]},
                spell: {optional: [rarity, side]}}
    """)
    made.write("games/demo/decks.yaml", _LIMITS)
    for card, fields in _CARDS.items():
        made.card(f"name: The {card}\n{fields}", card)
    plain = (REPOSITORY / "toolkit/cardwright/outputs/wiki/mkdocs.yml").read_text(encoding="utf-8")
    made.write("mkdocs.yml", f"{plain}repo_url: {REPO_URL}\n")
    make_wiki(made)
    return made


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture
def page(browser, project):
    clipboard = ["clipboard-read", "clipboard-write"]
    with served(project.root / "build/site") as home, watched_page(browser, PHONE, permissions=clipboard) as opened:
        opened.goto(f"{home}demo/gallery.html")
        yield opened


def test_the_page_and_the_command_find_the_same_in_random_decks(page, project):
    chance, cards = Random(1), [*_CARDS, "night-watchman"]

    def some(choices, most):
        return ",".join(
            f"{card}:{chance.choice([1, 1, 2, 3])}" for card in chance.sample(choices, chance.randint(0, most))
        )

    links = [
        f"name=D{number}&in.leader={chance.choice(['moor', 'no'])}"
        f"&in.cards={some(cards[1:], 3)}&in.side={some(cards[4:], 1)}"
        for number in range(150)
    ]
    decks = page.evaluate(
        "links => links.map(link => new cardwright.Deck(link)).map(deck => [deck.file, [...deck.problems()]])", links
    )
    for file, _ in decks:
        project.write(file["path"], file["text"])
    found = [each for each in project.diagnostics("scenarios/") if each.severity == "error"]
    for file, problems in decks:
        wanted = Counter(rule for rule, _ in {(it.rule, it.message) for it in found if it.span.path == file["path"]})
        assert Counter(rule for rule, _ in {tuple(each.values()) for each in problems}) == wanted, file["text"]
    assert len({each.rule for each in found}) == 5
    assert any(not problems for _, problems in decks)


def test_a_deck_is_built_by_keyboard_shared_and_sent(page, browser):
    def press(name):
        page.get_by_role("button", name=name, exact=True).first.press("Enter")

    press("Build a deck")
    for name in ("moor", "cat", "zap", "ant"):
        press(f"Add The {name}")
    expect(page.locator("#cw-results")).not_to_contain_text("The bat")
    expect(page.locator("#cw-deck-state")).to_have_text(
        "A deck may hold 1 rare cards, and this has 2: The cat, The zap."
    )
    page.locator("#cw-builder summary").press("Enter")
    for name in ("Remove The zap", "Add The ant"):
        press(name)
    expect(page.locator("#cw-deck-state")).to_have_text("This deck is legal.")
    page.locator("#cw-deck-name").fill("Ants: #1")
    assert (serious_findings(page), scrolls_sideways(page)) == ([], False)
    sent = dict(parse_qsl(urlsplit(page.locator("#cw-deck-request").get_attribute("href")).query))
    assert sent["filename"] == "scenarios/demo/decks/ants-1.yaml"
    assert sent["value"].endswith('name: "Ants: #1"\nleader: moor\ncards:\n  cat: 1\n  ant: 2\n')

    press("Copy a link")
    expect(page.locator("#cw-deck-said")).to_have_text("Copied.")
    with watched_page(browser) as other:
        other.goto(page.evaluate("navigator.clipboard.readText()"))
        expect(other.locator("#cw-deck-size")).to_have_text("Land 1/1 · Cards 3/3–5 · Spell 0/0–2")

    # Changing someone else's deck does not cost one's own.
    page.evaluate("location.hash = 'deck&in.leader=no&in.cards=<b>gone'")
    expect(page.locator("#cw-deck-state")).to_have_text("The game has no card “<b>gone”.")
    press("Remove <b>gone")
    page.reload()
    page.locator("#cw-builder summary").click()
    page.get_by_label("Your earlier decks").select_option(index=1)
    expect(page.locator("#cw-deck-name")).to_have_value("Ants: #1")
