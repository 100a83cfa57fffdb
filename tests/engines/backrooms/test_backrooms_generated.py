"""Cards that nobody has written yet: sentences generated from the phrasebook, in every place where one can stand."""

import json
import re
from functools import cache
from random import Random

import pytest

from cardwright.compiler.text.phrasebook.grammar import Word
from cardwright_engines.backrooms.engine import BackroomsEngine
from engines.backrooms.backrooms_audit import audited_game
from engines.backrooms.backrooms_cards import TRIGGERS, entity, goi, level, outpost, pack, phenomenon, phrasebook, thing

pytestmark = pytest.mark.slow

NUMBERS = {"number": ["0", "1", "2", "3"], "several": ["2", "3"], "signed": ["+1", "+2", "-1"]}
ANY_WORDS = NUMBERS | {"card": ["Moth", "Hound", "Rope", "Tent", "Wolf", "Spark", "Level 1", "Level 3"]}
# With these, no sentence asks for the impossible of a kind of card, as "Stun an Outpost" does.
APT_WORDS = NUMBERS | {"card": ["<card>"], "kind": ["Entity"], "kinds": ["Entities"]}
LOOPS = [
    "Whenever an Entity is damaged, Heal each Entity and deal 1 damage to each Entity.",
    "Whenever an Entity is trashed, Create 2 copies of Wolf, then Trash it.",
    "Whenever you Explore, Explore.",
    "Whenever the Active Level changes, discard the Active Level.",
    "Whenever ~ attacks, Heal and ~ attacks each opposing Entity.",
    "On Arrival | Create 2 copies of Wolf.",
    "On Arrival | Return ~ to your hand and gain 1 Food.",
    "On Departure | Put a Wolf into play from your Trash, then Trash it.",
    "On Departure | Clip In ~, then Clip Out ~.",
    "X Food: Gain X Food for each card in your deck.",
    "0 Food: ~ has +1 ATK.",
]


def said(slot, words, rng, used, covered, depth=0):
    """A random phrase of a slot, most likely one that has not been played yet."""
    if slot in words:
        return [rng.choice(words[slot])]
    phrases = [each for each in phrasebook().slots[slot].phrases if depth < 4 or slot not in each.gaps.values()]
    (phrase,) = rng.choices(phrases, [1 if (slot, each.pattern) in covered else 10 for each in phrases])
    used.add((slot, phrase.pattern))
    parts = rng.choice(phrase.wordings)
    return [
        w
        for p in parts
        for w in ([p.text] if isinstance(p, Word) else said(p.slot, words, rng, used, covered, depth + 1))
    ]


def sentence(words, rng, used, covered):
    text = re.sub(r" (?=[,:])", "", " ".join(said("sentence", words, rng, used, covered))) + "."
    return re.sub(r"(?:(?<=Bound )|(?<=Bound to ))<card>|<card>(?= is the)", "Level 1", text).replace("<card>", "Moth")


def hosts(text):
    """A card of each type with this text, untriggered and then under each trigger."""
    if re.search(r"\b(on (a \d|heads|tails)|if you do|otherwise)\b", text):
        text = re.sub(r"^((?:Once a \w+, )*)(.)", lambda m: f"{m[1]}roll a die and flip a coin. {m[2].upper()}", text)
    for ability in (text, *(f"{trigger} | {text}" for trigger in TRIGGERS)):
        yield from (make(ability, cost="X" if "X" in text else 1) for make in (entity, thing, outpost, phenomenon))
        yield thing(ability, keywords=["consumable"])
        yield entity(ability, keywords=["neutral-entity"], name="Hound")
        yield goi("", ability)
    yield from (level(3, static=text), level(3, encounter=text))


def playable(cards):
    numbered = [card | {"id": f"card-{number}"} for number, card in enumerate(cards)]
    faulty = BackroomsEngine(pack(*numbered)).unplayable()
    return [card for card, twin in zip(cards, numbered, strict=True) if twin["id"] not in faulty]


def unplayed(covered):
    every = {(name, phrase.pattern) for name, slot in phrasebook().slots.items() for phrase in slot.phrases}
    vocabularies = {"faction", "rarity", "trigger", "kind", "kinds"}
    return {(slot, pattern) for slot, pattern in every - covered if slot not in vocabularies}


@cache
def generated():
    """For each sentence, the cards on which it plays. Also the phrases that those sentences used."""
    rng, homes, covered = Random(1), {}, set()
    for number in range(2000):
        # Luck decides how soon the last phrase comes up.
        if number >= 450 and not unplayed(covered):
            break
        text = sentence(APT_WORDS if number % 3 else ANY_WORDS, rng, used := set(), covered)
        cards = list(hosts(text))
        assert '"op": "text"' not in json.dumps(cards[0]), text
        homes[text, bool(number % 3)] = found = playable(cards)
        covered |= used if found else set()
    return homes, covered


def contradicts_itself(text):
    """The only ways in which apt words can still make nonsense."""
    has_a_body = r"~ attacks|(Stun|Disable|to|from|Heal|ever|When) (~|this|it\b)|(~|this Entity|\bit) ha(s|ve)"
    patterns = [
        rf"(?=.*its holder).*({has_a_body})",
        r".*~ attacks (~|this|its holder|one of your|each of your|your)",
        r"(Once a (turn|game), )+(To play|A deck|You begin)",
        r"To play .*Trash (~|this|it)",
        r"(?=.*(~ holds|ATK of ~)).*its holder",
        r".*the other card in the fight",  # Only an attack gives it a meaning.
        r".*~ (has damage|holds).*its holder",
    ]
    return any(re.match(pattern, text) for pattern in patterns)


def test_every_apt_sentence_plays_on_some_card():
    homes, _ = generated()
    homeless = [text for (text, is_apt), cards in homes.items() if is_apt and not cards]
    assert "\n".join(text for text in homeless if not contradicts_itself(text)) == ""
    assert len(homeless) < 0.05 * len(homes)


def test_every_phrase_is_played_but_for_the_kinds_of_card_that_no_effect_can_touch():
    assert unplayed(generated()[1]) == set()


@pytest.mark.parametrize("batch", range(4))
def test_games_of_generated_cards_keep_every_invariant_and_end(batch):
    rng = Random(batch)
    homes = [cards for cards in generated()[0].values() if cards][batch::4]
    for start in range(0, len(homes), 12):
        cards = [rng.choice(each) for each in homes[start : start + 12]]
        # A G.O.I., a Level or a Neutral Entity keeps its id, and takes the place of the plain one.
        own = [c | {"id": f"new-{n}"} for n, c in enumerate(cards) if c["id"] not in ("club", "level-3", "hound")]
        held = dict.fromkeys([card["id"] for card in own], 2) | {"moth": 4, "rope": 2, "tent": 1, "call": 3}
        call = phenomenon("Create 1 Hound. Explore.", name="Call")
        others = [card for card in cards if card["id"] in ("club", "level-3", "hound")]
        engine = BackroomsEngine(pack(*others, *own, call, decks={"new": ("club", held)}))
        audited_game(engine, ["new"] * rng.choice((2, 2, 3, 4)), rng.random(), bots={0, 2})


@pytest.mark.parametrize("loop", LOOPS)
def test_a_loop_of_abilities_ends(loop):
    spark = phenomenon("Explore. Deal 3 damage to a random Entity. Discard the Active Level. Create 1 Moth.", cost=0)
    engine = BackroomsEngine(pack(entity(loop), spark, decks={"loop": ("club", {"wolf": 8, "spark": 5})}))
    assert engine.unplayable() == {}
    log = audited_game(engine, ["loop", "loop"], 1, bots={0}).log
    assert any(loop.rpartition(" | ")[2] in line for line in log)
