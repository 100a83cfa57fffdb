"""`cardwright new`."""

import re

import pytest

from cardwright.core.errors import UsageError
from cardwright.core.output_files import files_under
from cardwright.pipeline.starting import open_game, start_card
from projects import Project


def new(project, card_type, name, card_set=None, card_id=None):
    return start_card(open_game(project.root, project.game, []), card_type, name, card_set, card_id)


def with_every_field(text):
    """The card with each optional field but the picture in use."""
    required, _, optional = text.partition("# The fields below are optional")
    entries = re.findall(r"(?m)^# (?!art:)(\w+:(?: .*)?\n(?:#   .*\n)*)(?=\n|\Z)", optional)
    return required + "".join(entries).replace("\n# ", "\n")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["scp", "backrooms"])
def test_a_card_of_every_shipped_type_passes_as_written(tmp_path, game):
    project = Project.shipped(tmp_path, game)
    types = open_game(tmp_path, game, []).types
    paths = [new(project, name, f"{name.title()} 94") for name in types]
    assert project.diagnostics("cards") == []
    assert len(project.faces().cards) == len(types)
    for path in paths:
        project.write(path, with_every_field((tmp_path / path).read_text(encoding="utf-8")))
    assert project.check().games[0].collection.invalid == set()


@pytest.mark.slow
def test_the_command_says_where_the_card_is_and_never_overwrites(demo):
    done = demo.run("new", "demo", "Creature", "Dire Wolf")
    assert (done.returncode, done.stdout) == (0, "cards/demo/core/dire-wolf.yaml\n")
    text = (demo.root / done.stdout.strip()).read_text(encoding="utf-8")
    assert text.startswith("# yaml-language-server: $schema=../../../schema/demo.card.schema.json\n")
    assert "# The Gold that it takes to play. Write a whole number of 0 or more.\n# cost: 1\n" in text
    assert demo.run("new", "demo", "spell", "Dire Wolf").returncode == 2
    assert (demo.root / done.stdout.strip()).read_text(encoding="utf-8") == text


def test_any_name_is_kept_and_gets_a_portable_id(demo):
    names = ["No", ".45", "096", "CON", "Set", "a/b", "test.", "Волк", "???", "Rule #1: Run", 'It\'s "Here" \\', "~"]
    names += ["<script>", "{{ 7*7 }}", "[x](y)", "- x", "null"]
    ids = [new(demo, "spell", name, card_id=f"x{n}" if name == "~" else None) for n, name in enumerate(names)]
    assert all(re.fullmatch(r"cards/demo/core/[a-z0-9][a-z0-9-]*\.yaml", path) for path in ids)
    collection = demo.check().games[0].collection
    assert collection.invalid == set()
    assert sorted(card.name for card in collection.cards.values()) == sorted([*names, "Night Watchman"])


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("spell", "Grey Wolf"), "cards/demo/promo/Grey-Wolf.yml"),
        (("spell", "Night Watchman", "promo"), "cards/demo/core/night-watchman.yaml"),
        (("spell", "Old Wolf"), "Grey-Wolf.yml"),
        (("spel", "Zap"), "did you mean `spell`"),
        (("spell", "  "), "from 1 to 300"),
        (("spell", "Zap", "../up"), "cannot be a set's id"),
        (("spell", "Zap", None, "a.b"), "try `a-b`"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(demo, arguments, said):
    demo.write("cards/demo/promo/Grey-Wolf.yml", "name: Grey Wolf\ntype: creature\nformer_ids: [old-wolf]")
    before = files_under(demo.root)
    with pytest.raises(UsageError, match=said):
        new(demo, *arguments)
    assert files_under(demo.root) == before


def test_the_set_is_the_only_one_or_is_asked_for(demo):
    (demo.root / "cards/demo/core").rename(demo.root / "cards/demo/Alpha")
    assert new(demo, "spell", "One") == "cards/demo/Alpha/one.yaml"
    assert new(demo, "spell", "Two", "alpha") == "cards/demo/Alpha/two.yaml"
    assert new(demo, "spell", "Three", "beta") == "cards/demo/beta/three.yaml"
    with pytest.raises(UsageError, match="--set"):
        new(demo, "spell", "Four")


def test_required_fields_of_any_shape_get_a_value_that_they_allow(demo):
    demo.define("""
        types:
          relic:
            required: [age, weight, odds, code, found, tags, size, twin, marks, cursed, keywords, serial]
            fields:
              age: {type: integer, minimum: 101, multipleOf: 5}
              weight: {type: integer, exclusiveMaximum: 0}
              odds: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 1}
              code: {type: string, maxLength: 3}
              found: {type: string, format: date}
              tags: {type: array, minItems: 2, uniqueItems: true, items: {type: string}}
              size: {type: object, required: [width], properties: {width: {type: integer}}}
              twin: {format: card-id}
              marks: {enum: ["007", "no"]}
              cursed: {type: boolean}
              serial: {type: string, pattern: "^R-[0-9]+$", examples: [R-1]}
    """)
    new(demo, "relic", "Old Bell")
    assert demo.diagnostics() == []
