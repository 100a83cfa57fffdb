"""Reads games/<game>/phrasebook.yaml, and finds the mistakes in its grammar."""

from collections.abc import Iterator
from typing import Any

from cardwright.compiler.model.game import Game
from cardwright.compiler.model.source import Document, KeyPath
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import read_game_file
from cardwright.compiler.text.phrasebook.grammar import (
    BUILT_IN_SLOTS,
    PLAIN_OP,
    START,
    WORD_CLASSES,
    Gap,
    Phrase,
    Phrasebook,
    Slot,
    Substitution,
    Word,
    Wording,
    literal,
    placeholder,
    wordings_of,
)
from cardwright.compiler.text.phrasebook.plain_lists import ABOUT_PLAIN_OP, plain_phrases
from cardwright.compiler.text.sentences import STOPS
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.messages import suggest


def load_phrasebook(files: ProjectFiles, game: Game, found: list[Diagnostic]) -> Phrasebook | None:
    """None if the game has none, or after reporting what is wrong with it."""
    if not (read := read_game_file(files, game, "phrasebook", found, may_be_list=True)):
        return None
    values, document = read
    loader = _Loader(game, values, document)
    found += loader.mistakes
    return None if loader.mistakes else Phrasebook(loader.slots, loader.ops, loader.synonyms, loader.subjects)


class _Loader:
    def __init__(self, game: Game, values: dict[str, Any] | list[str], document: Document) -> None:
        list_path: KeyPath = () if isinstance(values, list) else ("sentences",)
        values = {"sentences": values} if isinstance(values, list) else values
        self._document, self._icons = document, {icon.id: icon.text for icon in game.icons.values()}
        self._paths: dict[tuple[str, str], KeyPath] = {}
        self.ops: dict[str, str] = dict(values.get("ops", {}))
        self.subjects: dict[str, str] = values.get("subjects", {})
        self.mistakes: list[Diagnostic] = []
        self.slots = {
            name: Slot(
                f"A value of the vocabulary `{name}`.",
                tuple(
                    Phrase(entry["name"], (words,), value)
                    for value, entry in entries.items()
                    if (words := literal(entry["name"]))
                ),
                is_vocabulary=True,
            )
            for name, entries in game.vocabularies.items()
        }
        for name, slot in values.get("slots", {}).items():
            if name in BUILT_IN_SLOTS:
                self._report(("slots", name), f"`{name}` is one of Cardwright's own slots", "give yours another name")
            phrases, idioms = (
                tuple(self._phrases(name, ("slots", name, key), slot.get(key, {}))) for key in ("phrases", "idioms")
            )
            self.slots[name] = Slot(slot.get("about", ""), phrases, idioms)
        start = self.slots.get(START, Slot("An effect.", ()))
        listed = tuple(self._phrases(START, list_path, values.get("sentences", [])))
        self.slots[START] = Slot(start.about, start.phrases + listed, start.idioms)
        if not self.mistakes and not self.slots[START].phrases:
            hint = "list them under `sentences`, or add the slot `sentence`"
            self._report(("slots",), "this phrasebook has no sentences", hint)
        for name, slot in self.slots.items():
            for phrase in (*slot.phrases, *slot.idioms):
                self._check_phrase(self._paths.get((name, phrase.pattern), ()), phrase)
        self.synonyms = tuple(self._synonyms(values.get("synonyms", {})))
        for type_id in (each for each in self.subjects if each not in game.types):
            self._report(("subjects", type_id), f"the game has no type `{type_id}`", suggest(type_id, game.types))
        if not self.mistakes:
            self._check_left_recursion()
        if not self.mistakes:
            self._check_gives_effects(START, set())

    def _report(self, path: KeyPath, message: str, hint: str) -> None:
        is_item = bool(path) and isinstance(path[-1], int)
        span = self._document.span(*path) if is_item or not path else self._document.key_span(*path)
        self.mistakes.append(Diagnostic("bad-definition", span, message, hint))

    def _phrases(self, slot: str, path: KeyPath, phrases: dict[str, Any] | list[str]) -> Iterator[Phrase]:
        for index, pattern in enumerate(phrases):
            place = (*path, index if isinstance(phrases, list) else pattern)
            try:
                if isinstance(phrases, list):
                    read = list(plain_phrases(pattern, self._icons, is_sentence=slot == START))
                    self.ops |= {PLAIN_OP: ABOUT_PLAIN_OP} if slot == START else {}
                else:
                    read = [Phrase(pattern, wordings_of(pattern, self._icons), phrases[pattern])]
            except ValueError as error:
                cause, _, remedy = str(error).partition("; ")
                self._report(place, f"this phrase cannot be read: {cause}", remedy)
                continue
            for phrase in read:
                self._paths[slot, phrase.pattern] = place
                yield Phrase(phrase.pattern, tuple(map(_without_stop, phrase.wordings)), phrase.meaning)

    def _synonyms(self, synonyms: dict[str, list[str]]) -> Iterator[Substitution]:
        for house, others in synonyms.items():
            try:
                meant = wordings_of(house, self._icons)
                typed = tuple(wording for other in others for wording in wordings_of(other, self._icons))
            except ValueError as error:
                cause, _, remedy = str(error).partition("; ")
                self._report(("synonyms", house), f"this synonym cannot be read: {cause}", remedy)
                continue
            gaps = [{part for part in wording if isinstance(part, Gap)} for wording in (*meant, *typed)]
            if any(each != gaps[0] for each in gaps) or any(gap.slot not in WORD_CLASSES for gap in gaps[0]):
                hint = "use the same gaps on both sides, from " + ", ".join(f"<{each}>" for each in WORD_CLASSES)
                self._report(("synonyms", house), "the gaps of this synonym cannot be filled", hint)
            yield Substitution(typed, meant)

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
            if not isinstance(op, str) or op not in self.ops or op == "text":
                hint = suggest(str(op), self.ops.keys() - {"text"}, "say what it does under `ops`")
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
        for phrase in (*self.slots[slot].phrases, *self.slots[slot].idioms):
            for part in phrase.meaning if isinstance(phrase.meaning, list) else [phrase.meaning]:
                inner = phrase.gaps.get(placeholder(part) or "")
                is_always_said = all(Gap(placeholder(part) or "", inner or "") in each for each in phrase.wordings)
                if inner in self.slots and (is_always_said or isinstance(phrase.meaning, list)):
                    if inner not in seen:
                        self._check_gives_effects(inner, seen)
                elif not (isinstance(part, dict) and "op" in part):
                    path = self._paths.get((slot, phrase.pattern), ())
                    self._report(path, "this can be a whole sentence, so it must mean an effect", "write {op: …}")


def _without_stop(wording: Wording) -> Wording:
    """A sentence is matched without its final stop, so a phrase that was copied from a card loses its own."""
    while len(wording) > 1 and isinstance(last := wording[-1], Word) and last.key in STOPS:
        wording = wording[:-1]
    return wording


def _parts(meaning: Any) -> Iterator[Any]:
    yield meaning
    for inner in meaning.values() if isinstance(meaning, dict) else meaning if isinstance(meaning, list) else ():
        yield from _parts(inner)
