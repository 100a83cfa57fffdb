"""YAML as it is typed by someone who has never seen it."""

from functools import partial

import pytest
from ruamel.yaml import YAML

from cardwright.compiler.sources import yaml_tree
from compiler.sources.readback import HEAD, Read, fix, wolf

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True, params=["C parser", "Python parser"])
def parser(request, monkeypatch):
    """The C parser is not to be had on every Python, nor in a browser."""
    monkeypatch.setattr(yaml_tree, "YAML", partial(YAML, pure=request.param == "Python parser"))


@pytest.mark.parametrize(
    ("typed", "field", "value"),
    [
        ("price: ?", "price", "?"),
        ("price: ?  # by another card", "price", "?"),
        ("price:\t?", "price", "?"),
        ("price: x", "price", "X"),
        ("rulings:\n  - ?", "rulings", ["?"]),
        ("rulings: [a, ?]", "rulings", ["a", "?"]),
        ("text: |\n  Cost: ?\n  Pay it.", "text", "Cost: ?\nPay it."),
        ("number: 096", "number", "096"),
        ("number: 1e3", "number", "1e3"),
        ("artist: .45", "artist", ".45"),
        ("artist: No", "artist", "No"),
        ("artist: null", "artist", "null"),
        ("artist: 2026-01-02", "artist", "2026-01-02"),
        ("flavor: ~", "flavor", "~"),
        ("flavor: “Run.”", "flavor", "“Run.”"),
        ("flavor: It's 3:15, in room no.#4.", "flavor", "It's 3:15, in room no.#4."),
        ("flavor: Cafe\u0301", "flavor", "Café"),
        ("text: Draw.  # to be tested", "text", "Draw."),
        ("COST: 3", "cost", 3),
        ('cost: "3"', "cost", 3),
        ("cost: “3”", "cost", 3),
        ("cost: 3.0", "cost", 3),
        ("cost: 010", "cost", 10),
        ("cost:\u00a03", "cost", 3),
        ("rarity: Rare", "rarity", "rare"),
        ("Former IDs: pup, cub", "former_ids", ["pup", "cub"]),
        ("keywords: Ambush", "keywords", ["Ambush"]),
        ("keywords: Ambush, Guard 1", "keywords", ["Ambush", "Guard 1"]),
        ('keywords: "Ambush, Guard 1"', "keywords", ["Ambush", "Guard 1"]),
        ("keywords:\n  Ambush\n  Guard 1", "keywords", ["Ambush", "Guard 1"]),
        ("keywords: [“Ambush”, Guard: 1]", "keywords", ["Ambush", "Guard 1"]),
        ("rulings: Wait, then draw.", "rulings", ["Wait, then draw."]),
        ("abilities: Draw.", "abilities", [{"text": "Draw."}]),
        ("abilities:\n  Trigger: action\n  Text: Draw.", "abilities", [{"trigger": "Action", "text": "Draw."}]),
        ("copies: 0", "copies", 0),
        ("copies:", "copies", None),
    ],
)
def test_what_can_mean_only_one_thing_is_read_as_meant(game, typed, field, value):
    read = wolf(game, typed)
    assert (read.found, read.fields.get(field)) == ([], value)


def test_capitals_of_type_and_its_value_do_not_matter(game):
    game.card("Name: No\nType: Creature\n")
    read = Read(game)
    assert (read.found, read.fields) == ([], {"name": "No", "type": "creature"})


TEXTS = [
    "Action: Explore.",
    "Action:",
    "{gold}: Draw.",
    "{gold}",
    "{gold}{gold} is yours.",
    "[[Night Watchman]] attacks.",
    "[[Night Watchman]]",
    "[REDACTED]",
    "[REDACTED] was here.",
    "*Hush.*",
    "**Hush** now.",
    '"Run," he said.',
    '"Run," he said, "now."',
    "'Run,' he said, 'now.'",
    'Café 😀: it\'s "open".',
    "Why: go to Room #2.",
    "Q: Why? A: Because.",
    "& more",
    "! Hey",
    "@home",
    "#1 Fan",
]


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize(
    ("lead", "line", "column", "path"),
    [
        ("flavor: ", 3, 9, ("flavor",)),
        ("flavor:\n  ", 4, 3, ("flavor",)),
        ("rulings:\n- ", 4, 3, ("rulings", 0)),
        ("abilities:\n  - trigger: Action\n    text: ", 5, 11, ("abilities", 0, "text")),
    ],
)
def test_text_that_needs_quotes(game, text, lead, line, column, path):
    """One message, whose fix gives the text as typed to any YAML reader, and leaves the comment a comment."""
    read = wolf(game, f"{lead}{text}  # note\ncost: 2")
    assert read.places == [("needs-quotes", line, column)]
    typed, edit = read.collection.cards["wolf"].document.source.text, read.only.fix
    assert edit.replacement in read.only.hint
    for value in read.fields, YAML(typ="safe").load(typed[: edit.start] + edit.replacement + typed[edit.end :]):
        assert value["cost"] == 2
        for step in path:
            value = value[step]
        assert value == text


@pytest.mark.parametrize(
    ("typed", "place", "words"),
    [
        ("text: Go to Room #2 now.", ("dropped-text", 3, 18), '"Go to Room #2 now."'),
        ("text: Go to the café #2 now.", ("dropped-text", 3, 22), "in quotes"),
        ("text: Go to\n  Room #2 now.", ("dropped-text", 4, 8), '"Go to Room #2 now."'),
        ("text: Go to Room\n  #2 now.", ("dropped-text", 4, 3), '"Go to Room #2 now."'),
        ("abilities:\n  - Go to Room #2.", ("dropped-text", 4, 16), "in quotes"),
        ("artist: Studio # 54", ("dropped-text", 3, 16), "in quotes"),
        ("flavor: #later", ("dropped-text", 3, 9), "a line of its own"),
        ("text: “Draw.”", ("needs-quotes", 3, 7), "curly quotes"),
        ("text: “Action: Draw.”", ("needs-quotes", 3, 7), 'text: "Action: Draw."'),
        ("text: Choose one:\n  - Draw.\n  - Heal.", ("needs-quotes", 3, 7), "`text: |`"),
        ("text: Draw.\n  Action: Heal.", ("needs-quotes", 3, 7), "if `Action:` is a field"),
        ('flavor: "a \\0 b"', ("needs-quotes", 3, 9), "backslash"),
        ("flavor: >3", ("needs-quotes", 3, 9), '">3"'),
        ("cost: 1\ncost: 2", ("duplicate-key", 4, 1), "on line 3 and on line 4"),
        ("cost: 1\n\nCost: 2", ("duplicate-key", 5, 1), "on line 3 and on line 5"),
        ("abilities:\n  - text: A.\n    text: B.", ("duplicate-key", 5, 5), "on line 4 and on line 5"),
        ("cost:3", ("yaml-syntax", 3, 5), "cost: 3"),
        ("abilities:\n  - text:Draw.", ("yaml-syntax", 4, 9), "- text: Draw."),
        ("abilities:\n  - trigger:Action\n    text: Draw.", ("yaml-syntax", 4, 12), "trigger: Action"),
        ("abilities:\n  -trigger: Action\n   text: Draw.", ("yaml-syntax", 4, 3), "- trigger: Action"),
        ("abilities:\n  • trigger: Action\n    text: Draw.", ("yaml-syntax", 4, 3), "- trigger: Action"),
        ("rulings:\n  • It stays.", ("yaml-syntax", 4, 3), "- It stays."),
        ("cost = 3", ("yaml-syntax", 3, 1), "cost: 3"),
        ("abilities\n  - text: Draw.", ("yaml-syntax", 3, 1), "abilities:"),
        ("  cost: 3", ("yaml-syntax", 3, 3), "remove 2 spaces"),
        ("abilities:\n  - trigger: Action\n  text: Draw.", ("yaml-syntax", 5, 3), "not lined up"),
        ("text: Draw a card\nand then\nanother one.", ("yaml-syntax", 4, 1), "indent it"),
        ("abilities:\n\t- text: Draw.", ("yaml-syntax", 4, 1), "a tab"),
        ("abilities:\n\u00a0\u00a0- text: Draw.", ("yaml-syntax", 4, 1), "no-break spaces"),
        ("flavor: é\x0bb", ("yaml-syntax", 3, 10), "U+000B"),
        ('flavor: "Run\ncost: 3', ("yaml-syntax", 3, 9), "never closes"),
        ('flavor: "Run\nartist: The 12"', ("yaml-syntax", 3, 9), "never closes"),
        ("keywords: [Ambush\ncost: 3", ("yaml-syntax", 3, 11), "add `]`"),
        ("keywords: [Ambush], [Guard 1]", ("yaml-syntax", 3, 19), "[one, two]"),
        ("---\nname: Bat", ("yaml-syntax", 4, 1), "a file of its own"),
        ("<<<<<<< HEAD\ncost: 1\n=======\ncost: 2\n>>>>>>> main", ("merge-conflict", 3, 1), "merge conflict"),
        ("flavour: Hi.", ("unknown-field", 3, 1), "did you mean `flavor`?"),
        ("id: wolf", ("unknown-field", 3, 1), "its file's name"),
        ("focus: top", ("unknown-field", 3, 1), "inside `art`"),
        ("abilities:\n  - txt: Draw.", ("unknown-field", 4, 5), "did you mean `text`?"),
        ("abilities:\n  - On Arrival: Draw.", ("unknown-field", 4, 5), "`trigger: On Arrival`"),
        ("abilities:\n  - trigger: Action\n  - text: Draw.", ("missing-field", 4, 5), "replace the `-`"),
        ("rarity: comon", ("unknown-value", 3, 9), "did you mean `common`?"),
        ("rarity: [rare]", ("bad-value", 3, 1), "no `- ` or brackets"),
        ("price: 2.5", ("bad-value", 3, 8), "a whole number of 0 or more, `X` or `?`"),
        ("cost: 3 Gold", ("bad-value", 3, 7), "just `3`"),
        ("former_ids: [pup, cub, pup]", ("bad-value", 3, 24), "twice"),
        ("copies: -1", ("bad-value", 3, 9), "from 0 to 500"),
        ("copies: 2.5", ("bad-value", 3, 9), "whole number"),
        ("copies: two", ("bad-value", 3, 9), "`2`"),
        ("copies: 1000000", ("bad-value", 3, 9), "from 0 to 500"),
        ("errata:\n  - date: 01/02/2026", ("bad-value", 4, 11), "year-month-day"),
        ("errata:\n  - date: 2026-02-30", ("bad-value", 4, 11), "year-month-day"),
    ],
)
def test_one_mistake_gives_one_message(game, typed, place, words):
    read = wolf(game, typed)
    assert read.places == [place]
    assert words in f"{read.only.message} {read.only.hint}"


@pytest.mark.parametrize(
    ("content", "place", "words"),
    [
        ("", ("yaml-syntax", 1, 1), "empty"),
        ("A wolf that bites.", ("yaml-syntax", 1, 1), "`field: value`"),
        ("- name: Wolf\n  type: creature", ("yaml-syntax", 1, 1), "a list"),
        (" name: Wolf\ntype: creature", ("yaml-syntax", 1, 2), "remove 1 space"),
        ("name Wolf\ntype: creature", ("yaml-syntax", 1, 1), "name: Wolf"),
        ("name: Big Wolf\n  Type: creature", ("yaml-syntax", 2, 3), "remove 2 spaces"),
        ("name: Wolf\ntype = creature", ("yaml-syntax", 2, 1), "type: creature"),
        (f"```yaml\n{HEAD}```", ("yaml-syntax", 1, 1), "delete the lines"),
        ("{\\rtf1\\ansi name: Wolf}", ("file-encoding", 1, 1), "plain text"),
        ("nmae: Wolf\ntype: creature", ("unknown-field", 1, 1), "did you mean `name`?"),
        ("name: Wolf\ntyp: creature", ("unknown-field", 2, 1), "did you mean `type`?"),
        ("name: Wolf\ntype: creture", ("unknown-value", 2, 7), "did you mean `creature`?"),
        ("name: Wolf", ("missing-field", 1, 1), "`creature`, `spell` or `land`"),
        ("name: Moor\ntype: land\ncost: 1", ("unknown-field", 3, 1), "belongs to `creature` and `spell`"),
    ],
)
def test_a_mistake_in_the_first_lines(game, content, place, words):
    game.card(content.encode())
    read = Read(game)
    assert read.places == [place]
    assert words in f"{read.only.message} {read.only.hint}"


def test_every_mistake_of_a_file_is_reported_at_once(game):
    lines = [
        "cost:3",
        "artist Zoë",
        "rarity: rar",
        "abilities:",
        "\t- text: {gld}: Draw.",
        "flavor: *Hush.*",
        "keywords: [Ambsh]",
        "cost: 4",
        "author: Room #2",
    ]
    assert wolf(game, "\n".join(lines)).places == [
        ("yaml-syntax", 3, 5),
        ("yaml-syntax", 4, 1),
        ("unknown-value", 5, 9),
        ("yaml-syntax", 7, 1),
        ("needs-quotes", 7, 10),
        ("unknown-icon", 7, 10),
        ("needs-quotes", 8, 9),
        ("unknown-keyword", 9, 12),
        ("duplicate-key", 10, 1),
        ("dropped-text", 11, 14),
    ]


@pytest.mark.parametrize(
    ("typed", "mended"),
    [
        ("flavor: Note: run.  # why", 'flavor: "Note: run."  # why'),
        ("flavor: Note: run\n    and hide.\n\n    Now.", 'flavor: "Note: run\n    and hide.\n\n    Now."'),
        ("flavor: 'It's here.'", 'flavor: "It\'s here."'),
        ('flavor: "Say "no" now."', "flavor: 'Say \"no\" now.'"),
        ('flavor: "Five \\* stars."', "flavor: 'Five \\* stars.'"),
        ("flavor: Go to Room #2 now. # why", 'flavor: "Go to Room #2 now." # why'),
        ("cost:3\nrarity:rare", "cost: 3\nrarity: rare"),
        ("rulings:\n  * It stays.\n  * Note: it goes.", 'rulings:\n  - It stays.\n  - "Note: it goes."'),
        ("abilities:\n\t- text: {gold}: Draw a card.", 'abilities:\n  - text: "{gold}: Draw a card."'),
    ],
)
def test_fix_mends_only_the_mistake(game, typed, mended):
    file = game.card(f"# A note.\n{HEAD}\n{typed}\n# The end.".encode())
    assert fix(game)
    assert file.read_bytes().decode() == f"# A note.\n{HEAD}\n{mended}\n# The end."
    assert fix(game) == 0


@pytest.mark.parametrize(
    "typed",
    [
        "flavor: Run. #later",
        "flavor: #later",
        "flavor: “Note: run.”",
        "flavor: Run away now.\n  Artist: Bo",
        "flavor:\n  artist: Bo",
        "flavor: &story Run.",
        "art: {file: a.png, focus: top: left}",
    ],
)
def test_no_fix_is_offered_where_the_meaning_is_in_doubt(game, typed):
    assert wolf(game, typed).only.fix is None


@pytest.mark.parametrize("endings", [["\r\n"] * 3, ["\r"] * 3, ["\n", "\r\n", "\n"]])
@pytest.mark.parametrize(
    ("mark", "codec"), [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")]
)
def test_fix_keeps_the_encoding_and_line_endings(demo, mark, codec, endings):
    def saved(flavor):
        return (mark + "name: Café{}type: creature{}flavor: {}{}".format(*endings[:2], flavor, endings[2])).encode(
            codec
        )

    file = demo.card(saved("Note: run."))
    read = Read(demo)
    assert (read.places, read.fields["name"]) == ([("needs-quotes", 3, 9)], "Café")
    fix(demo)
    assert file.read_bytes() == saved('"Note: run."')


def test_windows_1252_is_read_with_a_warning_and_never_rewritten(demo):
    text = "name: Café\r\ntype: creature\r\nflavor: It’s  late.\r\n"
    file = demo.card(text.encode("cp1252"))
    read = Read(demo)
    assert (read.places, read.fields["flavor"]) == ([("file-encoding", 1, 10)], "It’s  late.")
    fix(demo)
    assert file.read_bytes() == text.encode("cp1252")


@pytest.mark.parametrize(("content", "line"), [("type: a\nname: Дракон".encode("cp1251"), 2), (b"PK\3\4\0\0\xff", 1)])
def test_a_file_that_no_encoding_fits_is_not_guessed_at(demo, content, line):
    demo.card(content)
    only = Read(demo).only
    assert (only.rule, only.severity, only.span.line) == ("file-encoding", "error", line)


def _aliases(first, each, levels):
    lines = (f"a{at + 1}: &a{at + 1} {each.replace('@', f'*a{at}')}" for at in range(levels))
    return "\n".join([f"a0: &a0 {first}", *lines])


@pytest.mark.parametrize(
    "typed",
    [
        pytest.param("rulings: " + "[" * 90_000, id="brackets"),
        pytest.param("rulings:\n" + "- " * 1000 + "a", id="dashes"),
        pytest.param(_aliases("[a]", "[@, @, @, @, @, @, @, @, @]", 12), id="many-aliases"),
        pytest.param(_aliases("[a]", "[[[[[[@]]]]]]", 30), id="deep-aliases"),
        pytest.param(_aliases("a" * 50_000, "[@, @, @, @, @, @, @, @, @]", 2), id="long-aliases"),
        pytest.param("# " + "a" * 100_000, id="bytes"),
    ],
)
def test_limits(demo, typed):
    assert wolf(demo, typed).only.rule == "too-large"


def test_a_flood_of_mistakes_is_cut_short(demo):
    assert 0 < len(wolf(demo, "\n".join(f"field{at}: 1" for at in range(5000))).found) <= 200
