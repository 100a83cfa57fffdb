"""Adds to a lattice who its sentence is about: the card by its own name, other cards, or a subject left out."""

from collections.abc import Mapping

from cardwright.compiler.text.phrasebook.parser import Keys
from cardwright.compiler.text.rewording.alternatives import Lattice
from cardwright.compiler.text.rewording.idioms import THIRD_PERSON
from cardwright.core.plurals import singular

_LONGEST_NAME = 8
_OPENERS = frozenset(("when", "whenever", "if", "while", "at", "once", "on", "as", "after", "each", "every", "instead"))
_MODALS = frozenset(("cannot", "can't", "can", "may", "doesn't", "is", "has", "does", "always", "never", "only"))
_NEED_A_VERB = {"immune": "is", "+": "has", "-": "has", "invulnerable": "is"}
_DONE_TO_OTHERS = frozenset(("deals", "does", "attacks", "heals", "restores", "stuns", "gives", "destroys", "kills"))


def own_name_at(keys: Keys, name: Keys) -> tuple[tuple[int, int], ...]:
    """Where the card is named. "The director" is the Site Director."""
    forms = [name, ("the", *name), ("the", *name[-1:])] if name else []
    forms += [(*form[:-1], f"{form[-1]}'s") for form in forms]
    starts = range(len(keys))
    return tuple((at, at + len(form)) for form in forms for at in starts if keys[at : at + len(form)] == form)


def add_subjects(lattice: Lattice, keys: Keys, named_at: tuple[tuple[int, int], ...], subject: Keys) -> None:
    is_person = subject == ("you",)
    for start, end in named_at:
        if keys[end - 1].endswith("'s"):
            lattice.add(start + 1, end + 1, ["your" if is_person else "its"])
            continue
        for word in ("~", "you") if is_person else ("~",):
            lattice.add(start + 1, end + 1, [word])
    for at, key in enumerate(keys):
        if is_person and key in ("he", "she", "his", "her", "him", "himself", "herself"):
            lattice.add(
                at + 1, at + 2, [{"his": "your", "her": "your"}.get(key, "yourself" if "self" in key else "you")]
            )
        if at == 1 and keys[0] in _OPENERS and key in ("he", "she") and not is_person:
            lattice.add(at + 1, at + 2, ["~"])
        if at == 1 and keys[0] in _OPENERS and key.endswith("ed"):  # "When attacked, …"
            lattice.add(at + 1, at + 2, [*subject, "is", key])
        is_order = is_person and key in THIRD_PERSON
        if is_order or key in _MODALS or key in _NEED_A_VERB or (key.isalpha() and singular(key) != key):
            verb = [_NEED_A_VERB[key]] if key in _NEED_A_VERB else []
            if left_out := _left_out(keys, at, subject):
                lattice.add(at + 1, at + 2, [*left_out, *verb, key])
                if is_person and not at:  # On equipment, "Can be fired twice" is about the card and not its carrier.
                    lattice.add(at + 1, at + 2, ["it", *verb, key])


def _left_out(keys: Keys, at: int, subject: Keys) -> Keys:
    """The subject that a verb at this place would have."""
    before = keys[at - 1] if at else ""
    if before == "and":
        # After "deals 1 damage to a creature and", "it" would be that creature.
        is_about_self = subject in (("you",), ("it",)) or not _DONE_TO_OTHERS.isdisjoint(keys[:at])
        return () if keys[at] in ("+", "-") else subject if is_about_self else ("it",)
    opens_clause = before == ":" or (before == "," and keys[0] in _OPENERS and keys.index(",") == at - 1)
    return subject if not at or opens_clause else ()


def add_card_names(lattice: Lattice, keys: Keys, named: Mapping[Keys, str]) -> None:
    """Names without their brackets, and in the plural."""
    for start in range(len(keys)):
        for end in range(start + 1, min(start + _LONGEST_NAME, len(keys)) + 1):
            words = keys[start:end]
            if card_id := named.get(words) or named.get((*words[:-1], singular(words[-1]))):
                lattice.add(start + 1, end + 1, [f"[[{card_id}]]"], 0)
        if keys[start].startswith("[[") and keys[start + 1 : start + 2] in (("s",), ("es",)):
            lattice.add(start + 1, start + 3, [keys[start]])
