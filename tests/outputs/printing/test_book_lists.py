"""A book's parts, marked rulings, index and summary cards, and what it says to print for a first game."""

import re

import pytest

from cardwright.outputs.printing import selection
from cardwright.outputs.printing.selection import Selection
from outputs.printing.print_shop import Printed, painted_game

pytestmark = pytest.mark.slow

FILLER = "\n\n".join(f"Filler {n}. " + "Wait and see. " * 40 for n in range(30))
BOOK = f"""
# Demo

# Learning

## A turn

Spend your **purse**.^[Unspent gold is lost] The youngest starts.^[Who starts]

> [!SUMMARY] Each turn
> 1. **Breathe** deeply.
> 2. Spend {{gold}}.

# Looking up

{FILLER}

## Money

| Word | Means |
|---|---|
| **Purse** | Your gold, for now.^[Unspent gold is lost] |

## Rulings

> [!RULINGS]

## Index

> [!INDEX]
"""


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    project = painted_game(tmp_path_factory.mktemp("lists") / "project")
    project.write("games/demo/rulebook.md", BOOK)
    project.write("games/demo/pieces.yaml", "summaries: {copies: 2}")
    project.write("games/demo/printing.yaml", "first_game: {cards: {blight: 1}}")
    project.define("playing_time: 20 minutes")
    return project.pack()


@pytest.fixture(scope="module")
def whole(pack, tmp_path_factory):
    return Printed(pack, tmp_path_factory.mktemp("lists") / "whole.pdf")


def page_of(printed, words):
    return next(number for number, text in enumerate(printed.texts, 1) if words in text)


def numbers_in(ranges):
    spans = (each.split("–") for each in ranges.split(", "))
    return [page for span in spans for page in range(int(span[0]), int(span[-1]) + 1)]


def test_rulings_are_marked_in_the_text_and_listed_with_their_pages(whole):
    text, first, second = " ".join(whole.texts), page_of(whole, "Spend your"), page_of(whole, "for now")
    assert second > first + 1
    assert re.search(r"purse\. ?[¹1] The youngest starts\. ?[²2]", text)
    assert f"1 Unspent gold is lost. p. {first}, {second} 2 Who starts. p. {first}" in text


def test_the_index_has_headings_and_terms_but_nothing_from_a_summary(whole):
    index = " ".join(whole.texts).rpartition("Index")[2]
    first, second = page_of(whole, "Spend your"), page_of(whole, "for now")
    assert f"A turn {first}" in index
    assert f"Purse {first}, {second}" in index
    assert "Breathe" not in index.partition("The Siege")[0]


def test_a_summary_is_in_the_book_and_on_cards(whole):
    assert "Summary: Each turn 1. Breathe deeply." in " ".join(whole.texts)
    assert whole.on_sheets("Breathe deeply.") == 2


def test_the_opening_names_just_the_pages_of_a_first_game(whole):
    assert "20 minutes" in whole.texts[0]
    to_cut = numbers_in(re.search(r"Print pages ([\d–, ]+)\. Use card", whole.texts[0])[1])
    sheets = {index + 1 for words in ("Blight", "Breathe") for index in whole.sheets(words)}
    assert set(to_cut) == sheets
    assert len(sheets) < len(whole.sheets())
    assert f"Read page {page_of(whole, 'Spend your')}: Learning." in whole.texts[0]


def test_a_kit_that_is_too_long_keeps_the_first_part_of_its_book(pack, out, monkeypatch):
    monkeypatch.setattr(selection, "KIT_SHEETS", 4)
    text = " ".join(Printed(pack, out, selection=Selection(kit=True)).texts)
    assert "Spend your" in text
    assert "Filler" not in text
    assert "The rest of the rulebook is in the PDF of the whole game." in text
