import pytest

from cardwright.compiler.text.game_names import GameNames
from cardwright.compiler.text.keywords import read_keyword
from cardwright.core.errors import ContentError
from compiler.sources.readback import Read
from projects import Project


@pytest.fixture(scope="module")
def lexicon(tmp_path_factory):
    project = Project.demo(tmp_path_factory.mktemp("project"))
    project.define("""
        keywords:
          guard-dog: {name: Guard Dog, reminder: It barks.}
          bound: {name: Bound, reminder: It stays., parameter: {format: card-id}, parameter_required: false}
          ward: {name: Ward, reminder: It is safe., parameter: {vocabulary: rarity}}
    """)
    project.card("name: Moor (North)\ntype: land", id="moor")
    return GameNames(Read(project).collection)


@pytest.mark.parametrize(
    ("typed", "keyword", "value", "shown"),
    [
        ("ambush", "ambush", None, "Ambush"),
        ("Guard 2", "guard", 2, "Guard 2"),
        ("Guard2", "guard", 2, "Guard 2"),
        ("GUARD: 2", "guard", 2, "Guard 2"),
        ("Guard (2)", "guard", 2, "Guard 2"),
        ("guard-dog", "guard-dog", None, "Guard Dog"),
        ("Bound", "bound", None, "Bound"),
        ("Bound [[Night Watchman]]", "bound", "night-watchman", "Bound Night Watchman"),
        ("Bound Moor (North)", "bound", "moor", "Bound Moor (North)"),
        ("Ward rare", "ward", "rare", "Ward rare"),
        ("Ward Rare", "ward", "rare", "Ward rare"),
    ],
)
def test_keyword(lexicon, typed, keyword, value, shown):
    use = read_keyword(typed, "creature", lexicon)
    assert (use.keyword.id, use.value, use.text) == (keyword, value, shown)


@pytest.mark.parametrize(
    ("typed", "card_type", "rule", "words"),
    [
        ("Ambsh", "creature", "unknown-keyword", "did you mean `Ambush`?"),
        ("Gaurd 2", "creature", "unknown-keyword", "did you mean `Guard`?"),
        ("Ambush", "spell", "misplaced-keyword", "`creature`"),
        ("Ambush 2", "creature", "keyword-parameter", "just `Ambush`"),
        ("Ambush Bound", "creature", "keyword-parameter", "comma"),
        ("Guard", "creature", "keyword-parameter", "`Guard 1`"),
        ("Guard 0", "creature", "keyword-parameter", "1 or more"),
        ("Guard two", "creature", "keyword-parameter", "whole number"),
        ("Bound Night Wachman", "creature", "bad-reference", "`Night Watchman`"),
    ],
)
def test_mistake(lexicon, typed, card_type, rule, words):
    with pytest.raises(ContentError) as caught:
        read_keyword(typed, card_type, lexicon)
    assert caught.value.rule == rule
    assert words in f"{caught.value.message} {caught.value.hint}"
