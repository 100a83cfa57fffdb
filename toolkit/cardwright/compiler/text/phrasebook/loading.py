"""Reads games/<game>/phrasebook.yaml, and finds the mistakes in its grammar."""

from collections.abc import Iterator
from typing import Any

from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import Document, KeyPath
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import read_game_file
from cardwright.compiler.text.phrasebook.grammar import (
    BUILT_IN_SLOTS,
    START,
    Gap,
    Phrase,
    Phrasebook,
    Slot,
    literal,
    placeholder,
    wordings_of,
)
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.messages import suggest


def load_phrasebook(files: ProjectFiles, game: Game, found: list[Diagnostic]) -> Phrasebook | None:
    """None if the game has none, or after reporting what is wrong with it."""
    if not (read := read_game_file(files, game, "phrasebook", found)):
        return None
    values, document = read
    loader = _Loader(game, values, document)
    found += loader.mistakes
    return None if loader.mistakes else Phrasebook(loader.slots, values["ops"], values["synonyms"])


class _Loader:
    def __init__(self, game: Game, values: dict[str, Any], document: Document) -> None:
        self._document, self._ops = document, values["ops"]
        self.mistakes: list[Diagnostic] = []
        self.slots = {
            name: Slot(
                f"A value of the vocabulary `{name}`.",
                tuple(
                    Phrase(entry["name"], (words,), value)
                    for value, entry in entries.items()
                    if (words := literal(entry["name"]))
                ),
            )
            for name, entries in game.vocabularies.items()
        }
        for name, slot in values["slots"].items():
            if name in BUILT_IN_SLOTS:
                self._report(("slots", name), f"`{name}` is one of Cardwright's own slots", "give yours another name")
            self.slots[name] = Slot(slot["about"], tuple(self._phrases(name, slot["phrases"])))
        for name, slot in self.slots.items():
            for phrase in slot.phrases:
                self._check_phrase(("slots", name, "phrases", phrase.pattern), phrase)
        if not self.mistakes:
            self._check_left_recursion()
        if not self.mistakes:
            self._check_gives_effects(START, set())

    def _report(self, path: KeyPath, message: str, hint: str) -> None:
        self.mistakes.append(Diagnostic("bad-definition", self._document.key_span(*path), message, hint))

    def _phrases(self, slot: str, phrases: dict[str, Any]) -> Iterator[Phrase]:
        for pattern, meaning in phrases.items():
            try:
                yield Phrase(pattern, wordings_of(pattern), meaning)
            except ValueError as error:
                cause, _, remedy = str(error).partition("; ")
                self._report(("slots", slot, "phrases", pattern), f"this phrase cannot be read: {cause}", remedy)

    def _check_phrase(self, path: KeyPath, phrase: Phrase) -> None:
        known = [*BUILT_IN_SLOTS, *self.slots]
        for slot in dict.fromkeys(slot for slot in phrase.gaps.values() if slot not in known):
            return self._report(path, f"there is no slot `{slot}`", suggest(slot, known, "declare it under `slots`"))
        for wording in phrase.wordings:
            names = [part.name for part in wording if isinstance(part, Gap)]
            for name in (name for name in names if names.count(name) > 1):
                return self._report(
                    path, f"two gaps are called `{name}`", f"name them: <first:{name}>, <second:{name}>"
                )
        parts = list(_parts(phrase.meaning))
        used = list(filter(None, map(placeholder, parts)))
        for name in (name for name in used if name not in phrase.gaps):
            hint = (
                suggest(name, phrase.gaps, f"add <{name}> to the phrase")
                if phrase.gaps
                else f"add <{name}> to the phrase"
            )
            return self._report(path, f"the meaning uses <{name}>, and the phrase has no such gap", hint)
        for op in (part["op"] for part in parts if isinstance(part, dict) and "op" in part):
            if not isinstance(op, str) or op not in self._ops or op == "text":
                hint = suggest(str(op), self._ops.keys() - {"text"}, "say what it does under `ops`")
                self._report(path, f"the op `{op}` is not one of those under `ops`", hint)
        return None

    def _check_left_recursion(self) -> None:
        leads = {
            name: {
                wording[0].slot for phrase in slot.phrases for wording in phrase.wordings if isinstance(wording[0], Gap)
            }
            for name, slot in self.slots.items()
        }
        for name in self.slots:
            reached, frontier = set[str](), leads[name]
            while frontier:
                reached |= frontier
                frontier = {slot for each in frontier for slot in leads.get(each, ())} - reached
            if name in reached:
                hint = "start the phrase with a simpler slot, as in `<action>, then <clause>`"
                return self._report(("slots", name), f"a phrase of `{name}` can begin with `{name}` itself", hint)
        return None

    def _check_gives_effects(self, slot: str, seen: set[str]) -> None:
        seen.add(slot)
        for phrase in self.slots[slot].phrases:
            for part in phrase.meaning if isinstance(phrase.meaning, list) else [phrase.meaning]:
                inner = phrase.gaps.get(placeholder(part) or "")
                is_always_said = all(Gap(placeholder(part) or "", inner or "") in each for each in phrase.wordings)
                if inner in self.slots and (is_always_said or isinstance(phrase.meaning, list)):
                    if inner not in seen:
                        self._check_gives_effects(inner, seen)
                elif not (isinstance(part, dict) and "op" in part):
                    path = ("slots", slot, "phrases", phrase.pattern)
                    self._report(path, "this can be a whole sentence, so it must mean an effect", "write {op: …}")


def _parts(meaning: Any) -> Iterator[Any]:
    yield meaning
    for inner in meaning.values() if isinstance(meaning, dict) else meaning if isinstance(meaning, list) else ():
        yield from _parts(inner)
