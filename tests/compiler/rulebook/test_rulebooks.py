"""From rulebook.md to the pack, and what its mistakes are told."""

import json
import re

import pytest
from jsonschema import Draft7Validator

from cardwright.pack.schema import pack_schema
from projects import REPOSITORY

BOOK = "games/demo/rulebook.md"


@pytest.fixture
def game(demo):
    demo.define("data: {hand: 7, costs: {step: 1}, motto: '*a* {b} [[c]] ~ `d`'}")
    demo.card("name: Grey Wolf\ntype: creature\ncost: 3\nkeywords: [Ambush, Guard 1]", id="grey-wolf")
    return demo


def blocks(game, book):
    game.write(BOOK, book)
    return list(game.pack_json()["rulebook"])


def words(text):
    return {"text": text, "plain": text}


def test_a_game_needs_no_rulebook(game):
    assert game.pack_json()["rulebook"] == []


def test_each_kind_of_block_reaches_the_pack(game):
    book = """
        # Play

        <!-- A note for authors. -->

        Pay 2{gold} for
        a *[[grey wolf]]*.

        ## Play

        - One,
          continued.

        3. Three.

        | A | B |
        |---|--:|
        |   | b |

        > [!RULING] Ties
        > Roll
        > again.
        >
        > - Twice.

        > [!example]
        > Like so.

        > [!GLOSSARY]
    """
    assert blocks(game, book) == [
        {"type": "heading", "level": 1, "id": "play", **words("Play")},
        {"type": "paragraph", "text": "Pay 2{gold} for a *[[grey wolf]]*.", "plain": "Pay 2 Gold for a Grey Wolf."},
        {"type": "heading", "level": 2, "id": "play-2", **words("Play")},
        {"type": "list", "start": None, "items": [words("One, continued.")]},
        {"type": "list", "start": 3, "items": [words("Three.")]},
        {
            "type": "table",
            "align": ["left", "right"],
            "header": [words("A"), words("B")],
            "rows": [[words(""), words("b")]],
        },
        {
            "type": "ruling",
            "title": words("Ties"),
            "blocks": [
                {"type": "paragraph", **words("Roll again.")},
                {"type": "list", "start": None, "items": [words("Twice.")]},
            ],
        },
        {"type": "example", "title": None, "blocks": [{"type": "paragraph", **words("Like so.")}]},
        {
            "type": "glossary",
            "entries": [
                {"id": "ambush", "name": "Ambush", **words("It strikes first.")},
                {"id": "guard", "name": "Guard", **words("It ignores X damage.")},
            ],
        },
    ]
    Draft7Validator(json.loads(pack_schema())).validate(game.pack_json())


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("{{ data.hand }} and {{ data.costs.step +\n1 }}", "7 and 2"),
        ("{{ cards['grey-wolf'].cost * 2 / 3 }} in {{ game.name }}", "2 in Demo"),
        ("{{ deck.slots.main.size.most }}, {{ deck.slots.main.copies }}, {{ deck.limits.spells }}", "30, 2, 4"),
        ("{{ data.motto }}", "*a* {b} [[c]] ~ `d`"),
        (r"\{\{ data.hand \}\}", "{{ data.hand }}"),
    ],
)
def test_an_expression_is_filled_in_as_plain_text(game, typed, plain):
    game.write(
        "games/demo/decks.yaml",
        "slots: {main: {types: [creature], size: 30, copies: 2}}\n"
        "limits: [{cards: spells, where: type == 'spell', most: 4}]",
    )
    assert blocks(game, typed)[0]["plain"] == plain


def test_a_bar_inside_markup_does_not_end_a_cell(game):
    (table,) = blocks(game, "| A | B | C |\n|---|---|---|\n| {{ data.hand | at_most(5) }} | [[Grey Wolf|it]] | a\\|b |")
    assert [cell["plain"] for cell in table["rows"][0]] == ["5", "it", "a|b"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("book", "rule", "line", "column", "remedy"),
    [
        ("Draw {{ data.hnad }}.", "bad-reference", 1, 6, "`hand`"),
        ("Draw {{ 'x' ~ data.costs.stpe }}.", "bad-reference", 1, 6, "`step`"),
        ("Draw {{ dta.hand }}.", "bad-reference", 1, 6, "`data`"),
        ("Draw {{ cards['grey-wolf'].atk }}.", "bad-reference", 1, 6, "name"),
        ("Draw {{ cards.grey-wolf.cost }}.", "bad-reference", 1, 6, "brackets"),
        ("Draw {{ data.costs }}.", "bad-template", 1, 6, "`step`"),
        ("Draw {{ [] | first }}.", "bad-template", 1, 6, "single value"),
        ("Draw {{ 1 + }}.", "bad-template", 1, 6, "Jinja"),
        ("Draw {{ }}.", "bad-template", 1, 6, ""),
        ("Draw {{ data.__class__ }}.", "unsafe-template", 1, 6, ""),
        ("Draw {{ 'a' * 6000 }}.", "too-large", 1, 6, "less"),
        ("> [!RULING]\n> Draw {{ data.hand }}\n> and a [[Grey Wlof]].", "bad-reference", 3, 9, "`Grey Wolf`"),
        ("| A | B |\n|---|---|\n| {gold} | {glod} |", "unknown-icon", 3, 12, "`gold`"),
        ("- One.\n- Two *cards.", "bad-markup", 2, 7, "end the italic"),
        ("Draw {{ data.hand }} cards from\nthe oponent.", "misspelling", 2, 5, "`opponent`"),
        ("| A | B |\n|---|---|\n| 1 | 2 | 3 |", "bad-markup", 3, 1, "each column"),
        ("| A | B |\n| a | b |", "bad-markup", 1, 1, "|---|"),
        ("- One.\n  - Two.", "bad-markup", 2, 3, "heading"),
        ("-", "bad-markup", 1, 1, "one paragraph"),
        ("#### Deep", "bad-markup", 1, 1, "###"),
        ("#", "bad-markup", 1, 1, "words"),
        ("##Play", "bad-markup", 1, 1, "space"),
        ("```\nx\n```", "bad-markup", 1, 1, "paragraph"),
        ("One.\n\n    Two.", "bad-markup", 3, 5, "indent"),
        ("<div>x</div>", "bad-markup", 1, 1, "text"),
        ("See [this](page).", "bad-markup", 1, 10, "[[Card Name]]"),
        ("> Quoted.", "bad-markup", 1, 1, "[!EXAMPLE]"),
        ("[!RULING] Ties", "bad-markup", 1, 1, "`> `"),
        ("> [!RULNG]\n> Roll.", "unknown-value", 1, 1, "`[!RULING]`"),
        ("> [!RULING] Ties", "bad-markup", 1, 1, "next lines"),
        ("> [!RULING]\n> ## Ties", "bad-markup", 2, 1, "empty line"),
        ("> [!GLOSSARY]\n> Ambush.", "bad-markup", 1, 1, "game.yaml"),
    ],
)
def test_a_mistake_is_told_once_with_its_place_and_remedy(game, book, rule, line, column, remedy):
    game.write(BOOK, book)
    (found,) = game.diagnostics(BOOK)
    assert (found.rule, found.span.line, found.span.column) == (rule, line, column)
    assert remedy in found.hint


def test_a_broken_card_is_not_reported_again_in_the_book(game):
    game.card("name: Bat\ntype: creature\ncost: many", id="bat")
    game.write(BOOK, "The [[Bat]] costs {{ cards.bat.cost }}.")
    assert game.diagnostics(BOOK) == []


@pytest.mark.slow
def test_a_fix_changes_only_what_was_typed(game):
    file = game.write(BOOK, "> [!RULING]\n> Draw {{ data.hand }}\n> cards , then pass.\n")
    game.run("check", "--fix")
    assert file.read_text() == "> [!RULING]\n> Draw {{ data.hand }}\n> cards, then pass.\n"


def test_the_manuals_example_is_clean(game):
    page = (REPOSITORY / "docs/guides/rulebooks.md").read_text(encoding="utf-8")
    assert blocks(game, re.search(r"(?ms)^```markdown\n(.*?)^```", page)[1])
    assert game.diagnostics(BOOK) == []


def test_a_marked_ruling_stays_out_of_the_plain_words(game):
    paragraph, listing, index = blocks(game, "Roll again.^[Ties] Then stop.\n\n> [!RULINGS]\n\n> [!INDEX]")
    assert paragraph == {
        "type": "paragraph",
        "text": "Roll again.^[Ties] Then stop.",
        "plain": "Roll again. Then stop.",
    }
    assert (listing, index) == ({"type": "rulings"}, {"type": "index"})
    assert game.findings() == []


@pytest.mark.parametrize(
    ("book", "message"),
    [
        ("Roll again.^[Ties]", "does not list its rulings"),
        ("Roll again.^[Ties\n\n> [!RULINGS]", "note of this ruling cannot be read"),
        ("> [!INDEX] Terms", "the index has no text of its own"),
        ("> [!SUMMARY] Turn\n>\n> | A |\n> |---|\n> | b |", "no room for a table"),
    ],
)
def test_mistakes_in_marks_and_lists(game, book, message):
    game.write(BOOK, book)
    assert [message in each.message for each in game.diagnostics()] == [True]
