"""Plants each kind of mistake in the shipped cards, at seeded places, and expects a finding on that very line."""

import re
import shutil
from random import Random

import pytest

from cardwright.compiler.lint.english.dictionary import is_word
from planting import PLANTERS
from projects import Project

pytestmark = pytest.mark.slow

# Named, so that a new card can neither be chosen nor change the choice.
OURS = """
    agent medic engineer researcher doctor class-d scp-049 scp-058 scp-066 scp-106 scp-682 scp-939 fire-axe hazmat-suit
    acid-sprayer riot-shield meg bntg level-0 level-1 level-2 level-9 smiler meg-pathfinder almond-water flashlight
    base-alpha traders-keep blackout false-wall hermit preacher zealot sermon ambush ledger frowner party-invitation
"""
EXPECTED = {
    "misspelling": {"wrong-word", "misspelling", "off-house-wording", "name-mismatch", "unknown-damage-type"},
    "wrong real word": {"wrong-word", "wrong-article", "off-house-wording"},
    "punctuation": {"missing-full-stop", "stray-punctuation", "unbalanced-bracket"},
    "unbalanced markup": {"bad-markup"},
    "capitals": {"term-capitals", "lowercase-sentence"},
    "whitespace": {"bad-spacing"},
    "off-house wording": {"off-house-wording", "banned-synonym"},
    "unknown icon": {"unknown-icon"},
    "placeholder": {"placeholder-text"},
    "encoding": {"stray-character", "garbled-text"},
    "bad reference": {"bad-reference"},
}


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    """Both games as checked, without the art and tiles, which are slow to read and have no text."""
    tmp_path = tmp_path_factory.mktemp("shipped")
    for game in ("scp", "backrooms"):
        Project.shipped(tmp_path, game, cards=True)
    (tmp_path / "games/scp/pieces.yaml").unlink()
    for art in tmp_path.glob("cards/*/*/art"):
        shutil.rmtree(art)
    for file in tmp_path.glob("cards/*/*/*.yaml"):
        file.write_text(re.sub(r"(?m)^art:.*\n(?: .*\n)*", "", file.read_text(encoding="utf-8")), encoding="utf-8")
    return Project(tmp_path, "backrooms").check()


@pytest.fixture
def project(clean, tmp_path):
    return Project(shutil.copytree(clean.files.root, tmp_path / "project"), "backrooms")


def house_texts(checked):
    """Each card's rules texts that are one plain line of house sentences, where a mistake is certain to be one."""
    for loaded in checked.games:
        for reading in loaded.parsed_cards.values():
            for passage in reading.passages:
                span, text = passage.span(), passage.text
                is_house = passage.is_rules and all(sentence.is_understood for sentence in text.sentences)
                if is_house and reading.card.id in OURS.split() and span.source_line.endswith(f": {text.markup}"):
                    yield reading.card, span, text.markup


def set_line(project, path, number, text):
    lines = (project.root / path).read_text(encoding="utf-8").split("\n")
    lines[number - 1] = text
    project.write(path, "\n".join(lines).encode())


def is_still_english(before, after):
    return all(is_word(word.lower()) for word in set(re.findall(r"\w+", after)) - set(re.findall(r"\w+", before)))


@pytest.mark.parametrize("kind", EXPECTED)
def test_a_mistake_in_text_is_found_on_its_line(clean, project, kind):
    planted = {}
    for card, span, text in house_texts(clean):
        changed = PLANTERS[kind](text, card.name, Random(f"{kind} 1 {card.id}"))
        # A slip that makes another real word can make another sentence.
        if changed and span.path not in planted and not (kind == "misspelling" and is_still_english(text, changed)):
            set_line(project, span.path, span.line, span.source_line.removesuffix(text) + changed)
            planted[span.path] = (span.line, changed)
    assert planted
    found = project.check(paths=tuple(planted)).diagnostics
    for path, (line, changed) in planted.items():
        assert {each.rule for each in found if (each.span.path, each.span.line) == (path, line)} & EXPECTED[kind], (
            changed
        )


def numbered(card, loaded):
    others = (each for each in loaded.collection.cards.values() if (each.set, each.type) == (card.set, card.type))
    earlier = next((each for each in others if "number" in each.fields), card)
    return earlier is not card and f"number: {earlier.fields['number']}"


FIELD_MISTAKES = {
    "duplicate-number": numbered,
    "unknown-field": lambda card, loaded: card.type == "level" and "cost: 2",
    "unknown-keyword": lambda card, loaded: card.type == "entity" and "keywords: [Pacifst]",
    "keyword-parameter": lambda card, loaded: card.type == "entity" and "keywords: [Shield]",
    "misplaced-keyword": lambda card, loaded: card.type == "object" and "keywords: [Pacifist]",
    "misspelt-credit": lambda card, loaded: f"artist: {loaded.game.artist[:-2]}{loaded.game.artist[-1]}",
    "missing-art": lambda card, loaded: "art: nowhere.png",
    "name-mismatch": lambda card, loaded: (
        re.fullmatch(r"[A-Z][a-z]{3,} [A-Z][a-z]{3,}", card.name)
        and f"flavor: Here is {card.name[:2]}q{card.name[2:]}."
    ),
    "duplicate-name": lambda card, loaded: (
        (first := next(iter(loaded.collection.cards.values()))) is not card and f"name: '{first.name}'"
    ),
    "text-contradicts-field": lambda card, loaded: (
        "ammo" in card.fields and f"abilities: [{{text: It can fire all {card.fields['ammo'] + 2} shots.}}]"
    ),
}


@pytest.mark.parametrize("rule", FIELD_MISTAKES)
def test_a_mistake_in_a_field_is_found_on_its_line(clean, project, rule):
    cards = ((card, loaded) for loaded in clean.games for card in loaded.collection.cards.values())
    cards = ((card, loaded) for card, loaded in cards if card.id in OURS.split())
    card, line = Random(rule).choice(
        [(card, line) for card, loaded in cards if (line := FIELD_MISTAKES[rule](card, loaded))]
    )
    source = card.document.source
    rest = re.sub(rf"(?m)^{line.partition(':')[0]}:.*\n(?:[ -].*\n)*", "", source.text.rstrip("\n") + "\n")
    project.write(source.path, f"{rest}{line}\n".encode())
    found = project.check(paths=(source.path,)).diagnostics
    assert (rule, rest.count("\n") + 1) in [
        (each.rule, each.span.line) for each in found if each.span.path == source.path
    ]
