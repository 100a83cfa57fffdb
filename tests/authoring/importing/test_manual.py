"""The examples in docs/guides/importing.md do what it says, and other scripts can be drawn."""

import re

import pytest

from projects import REPOSITORY

pytestmark = pytest.mark.slow

MANUAL = "".join(
    (REPOSITORY / "docs" / each).read_text("utf-8") for each in ("guides/importing.md", "reference/import.md")
)
EXAMPLES = dict(re.findall(r"(?ms)^```(\w+)\n(.*?)^```", MANUAL))


def test_the_sheet_makes_a_game_with_no_findings(into_nothing):
    into_nothing.run(EXAMPLES["csv"])
    assert into_nothing.cards()["reef-crab"]["text"]["text"] == "**Scuttle:** Gain 1 {pearl}."
    assert into_nothing.project.findings() == []


def test_the_typed_cards_are_valid(into_shipped):
    scp = into_shipped("scp")
    scp.run(EXAMPLES["text"])
    assert {each: card["type"] for each, card in scp.cards().items()} == {
        "flare-gun": "equipment",
        "janitor": "character",
    }


def test_the_error_for_another_script_says_how_to_name_a_font_and_naming_one_cures_it(into_nothing):
    into_nothing.run("name,text\nअजगर,एक पत्ता लो।\nДракон,Возьмите карту.\n")
    (hint,) = {each.hint for each in into_nothing.project.diagnostics() if each.rule == "missing-glyph"}
    assert ("`fonts: {extra: " in hint, "Noto Sans Devanagari" in hint) == (True, True)
    into_nothing.project.define("fonts: {extra: {package: manimgx-fonts, regular: 'NotoSansDevanagari[wght].ttf'}}")
    assert into_nothing.project.findings() == []
