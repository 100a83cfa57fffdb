import pytest
from hypothesis import given, settings, strategies

from cardwright.compiler.text.game_names import GameNames
from cardwright.compiler.text.markup import parse_markup
from compiler.sources.readback import Read, wolf
from projects import Project


@pytest.fixture(scope="module")
def parse(tmp_path_factory):
    project = Project.demo(tmp_path_factory.mktemp("project"))
    project.card("name: Dr. [REDACTED]\ntype: land", id="doctor")
    project.card("name: Wolf's Den\ntype: land", id="den")
    lexicon = GameNames(Read(project).collection)
    return lambda markup, keywords=True: parse_markup(markup, lexicon, "Wolf", keywords=keywords)


@pytest.mark.parametrize(
    ("markup", "plain", "marked"),
    [
        ("Pay 2{gold}.", "Pay 2 Gold.", [("icon", "Gold", "gold")]),
        ("{ GOLD }", "Gold", [("icon", "Gold", "gold")]),
        ("~ bites.", "Wolf bites.", [("self", "Wolf", "")]),
        ("[[night watchman]]", "Night Watchman", [("reference", "Night Watchman", "night-watchman")]),
        ("[[den|the den]]", "the den", [("reference", "the den", "den")]),
        ("[[Wolf’s Den]]", "Wolf's Den", [("reference", "Wolf's Den", "den")]),
        ("[[Dr. [REDACTED]]]", "Dr. [REDACTED]", [("reference", "Dr. [REDACTED]", "doctor")]),
        ("Gain Guard 2.", "Gain Guard 2.", [("keyword", "Guard 2", "guard")]),
        ("Ambush 2 foes.", "Ambush 2 foes.", [("keyword", "Ambush", "ambush")]),
        ("Guardians guard.", "Guardians guard.", []),
        (r"\{a\} \~ \* \[\[ \\ \d", r"{a} ~ * [[ \ \d", []),
        ("2 * 3 [sic]", "2 * 3 [sic]", []),
    ],
)
def test_markup(parse, markup, plain, marked):
    text, mistakes = parse(markup)
    assert (mistakes, text.plain) == ([], plain)
    assert [(run.kind, run.text, run.target) for run in text.runs if run.kind != "text"] == marked


@pytest.mark.parametrize(
    ("markup", "italic", "bold"),
    [("*a* **b**", "a", "b"), ("***a***b", "a", "a"), ("**a *b***", "b", "a b"), ("*a **b** c*", "a b c", "b")],
)
def test_emphasis(parse, markup, italic, bold):
    text, mistakes = parse(markup)
    assert mistakes == []
    assert "".join(run.text for run in text.runs if run.italic) == italic
    assert "".join(run.text for run in text.runs if run.bold) == bold


def test_keywords_are_not_styled_in_flavor(parse):
    assert [run.kind for run in parse("Ambush!", keywords=False)[0].runs] == ["text"]


@pytest.mark.parametrize(
    ("markup", "rule", "culprit", "words"),
    [
        ("Pay {gld}.", "unknown-icon", "{gld}", "did you mean `gold`?"),
        ("Pay {}.", "unknown-icon", "{}", "`gold`"),
        ("Pay {gold.", "bad-markup", "{", "{name}"),
        ("Pay gold}.", "bad-markup", "}", "{name}"),
        ("[[Night Wachman]]", "bad-reference", "[[Night Wachman]]", "did you mean `Night Watchman`?"),
        ("[[Night Watchman]", "bad-markup", "[[", "`]]`"),
        ("[Night Watchman]]", "bad-markup", "]]", "`[[`"),
        ("**Stun", "bad-markup", "**", "end the bold"),
        ("***Stun", "bad-markup", "***", "`***`"),
        ("**Stun* it", "bad-markup", "*", "write `**`"),
        ("Stun* it", "bad-markup", "*", "\\*"),
    ],
)
def test_one_mistake_gives_one_message(parse, markup, rule, culprit, words):
    (mistake,) = parse(markup)[1]
    assert (mistake.error.rule, markup[mistake.start : mistake.end]) == (rule, culprit)
    assert words in mistake.error.hint


@pytest.mark.parametrize(
    "typed",
    [
        "Café 😀 {gld}",
        "Cafe\u0301 e\u0301 {gld}",
        "'It''s ''so'' {gld}'",
        '"  \\"A\\" \\u00e9\\n{gld}"',
        '"One \\\n   two {gld}"',
        "One\n    two\n\n    three {gld}",
        "|  # note\n  One\n\n    two {gld}",
        ">-\n\n  One\n  two\n\n  {gld}",
        "Note: one\n  two {gld}",
        "&a One {gld}\nartist: *a",
    ],
)
def test_a_mistake_is_shown_where_it_was_typed(demo, typed):
    (span,) = [each.span for each in wolf(demo, f"text: {typed}").found if each.rule == "unknown-icon"]
    assert span.source_line[span.column - 1 :][: span.length] == "{gld}"


PIECES = strategies.sampled_from([*"{}[]*~\\| \né😀", "[[", "]]", "**", "{gold}", "den", "Guard", "2"])


@pytest.mark.slow
@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(markup=strategies.lists(PIECES, max_size=20).map("".join))
def test_any_text_parses_into_parts_that_lie_in_order_inside_it(parse, markup):
    text, mistakes = parse(markup)
    bounds = [0, *(at for run in text.runs for at in (run.start, run.end)), len(markup)]
    assert bounds == sorted(bounds)
    assert all(0 <= each.start < each.end <= len(markup) for each in mistakes)
