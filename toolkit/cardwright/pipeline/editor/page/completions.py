"""Follows a half-written sentence through the game's phrasebook, and finds what can come next."""

import re
from collections import Counter
from itertools import pairwise, takewhile

from msgspec import Struct

from cardwright.compiler.lint.text_scanning import is_english
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.markup import parse_markup
from cardwright.compiler.text.phrasebook.grammar import BUILT_IN_SLOTS, START, Gap, Phrasebook, Word, Wording, key_of
from cardwright.compiler.text.sentences import STOPS, split_sentences
from cardwright.core.rich_text import Token

_NUMBERS = {"number": ("1", "2", "3"), "several": ("2", "3", "4"), "signed": ("+1", "+2", "-1")}
_VOWEL = r"[AEFHILMNORSX][.A-Z]|(?i:(?!uni|use|one|eu)[aeiou]|8)"
_LONGEST_SENTENCE = 80


class Completion(Struct, frozen=True):
    label: str
    more: str
    """How its phrase goes on."""
    replaces: str
    """The end of what was typed, which `text` takes the place of."""
    text: str


class Completions(Struct, frozen=True):
    state: str
    """`start` of a sentence, `ended` after a house sentence, `whole` if it could end here, or `partial`."""
    offers: list[Completion]


class Completer:
    def __init__(self, loaded: LoadedGame) -> None:
        self._loaded, self._phrasebook = loaded, loaded.text_parser.phrasebook
        passages = (each for card in loaded.parsed_cards.values() for each in card.passages if each.is_rules)
        sentences = (each.tokens for passage in passages for each in passage.text.sentences)
        self._pairs = Counter(pair for tokens in sentences for pair in pairwise([".", *map(key_of, tokens)]))
        """How often one word follows another in the rules, so that the usual wording is offered first."""
        patterns = (
            [each.pattern for slot in self._phrasebook.slots.values() for each in slot.phrases]
            if self._phrasebook
            else []
        )
        self._tight = {word for each in patterns for word in re.findall(r"(\w+)<", each)}
        """Words that a gap follows with no space, as in `L<number>`."""

    def after(self, typed: str) -> Completions:
        sentences = list(split_sentences(parse_markup(typed, self._loaded.lexicon, "~", keywords=True)[0]))
        tokens = sentences[-1].tokens if sentences and not typed.rstrip(" ").endswith("\n") else ()
        if not self._phrasebook or len(tokens) > _LONGEST_SENTENCE:
            return Completions("partial", [])
        state = "partial" if tokens else "start"
        if tokens and tokens[-1].text in STOPS:
            state, tokens = "ended" if _Walk(self._phrasebook, tokens[:-1]).is_whole else "start", ()
        walk = _Walk(self._phrasebook, tokens)
        found = [(tokens, words, rest) for words, rest in walk.following]
        if tokens and tokens[-1].kind == "word" and tokens[-1].end == len(typed):
            begun, earlier = key_of(tokens[-1]), _Walk(self._phrasebook, tokens[:-1]).following
            found += [
                (tokens[:-1], words, rest)
                for words, rest in earlier
                if words[0].key.startswith(begun) and words[0].key != begun
            ]
        found.sort(key=lambda each: -self._usualness(each[0], each[1]))
        offers: dict[str, Completion] = {}
        for before, words, rest in found:
            start = before[-1].end if before else tokens[0].start if tokens else len(typed)
            offer = self._offer(typed, start, before, words, rest)
            offers.setdefault(offer.label, offer)
        return Completions("whole" if tokens and walk.is_whole else state, list(offers.values()))

    def _usualness(self, before: tuple[Token, ...], words: tuple[Word, ...]) -> int:
        keys = [key_of(before[-1]) if before else ".", *(word.key for word in words[:3])]
        return min(self._pairs[pair] for pair in pairwise(keys))

    def _offer(
        self, typed: str, start: int, before: tuple[Token, ...], words: tuple[Word, ...], rest: Wording
    ) -> Completion:
        text = label = _shown(words)
        if is_english(self._loaded):
            text = label = re.sub(rf"\b([Aa]) (?={_VOWEL})", r"\1n ", text)
        last = before[-1].text if before else ""
        if not before:
            text = label = text[0].upper() + text[1:]
        is_spaced = (last and last not in self._tight) or (not before and typed[:start][-1:].strip())
        lead = " " if is_spaced and text[0] not in ",:;" else ""
        if last.lower() in ("a", "an") and text != "[[" and is_english(self._loaded):
            is_vowel = re.match(_VOWEL, text)
            start, lead = before[-1].start + 1, "n " if is_vowel else " "
        is_open = text == "[[" or (rest and words[-1].text in self._tight)
        label = "a card’s name…" if text == "[[" else label.replace("~", "this card’s name")
        return Completion(label, f" {_shown(rest)}".rstrip(), typed[start:], lead + text + ("" if is_open else " "))


def _shown(parts: Wording) -> str:
    words = (each.text if isinstance(each, Word) else f"‹{re.sub('[-_]', ' ', each.slot)}›" for each in parts)
    return re.sub(r" (?=[,:;]|['’]s\b)", "", " ".join(words))


class _Walk:
    def __init__(self, phrasebook: Phrasebook, tokens: tuple[Token, ...]) -> None:
        self._slots, self._keys = phrasebook.slots, [key_of(token) for token in tokens]
        self._known: dict[tuple[str, int], set[int]] = {}
        self.following: list[tuple[tuple[Word, ...], Wording]] = []
        """Each run of words that can come next, with the rest of its phrase."""
        self.is_whole = START in self._slots and len(self._keys) in self._slot(START, 0, ())

    def _slot(self, name: str, start: int, outer: Wording) -> set[int]:
        """Where it can end. `outer` is how the phrase around it goes on, without which "Your" would say nothing."""
        if name in BUILT_IN_SLOTS:
            return self._built_in(name, start, outer)
        if (name, start) not in self._known:
            self._known[name, start] = set()
            wordings = (wording for phrase in self._slots[name].phrases for wording in phrase.wordings)
            self._known[name, start] = {end for each in wordings for end in self._wording(each, start, outer)}
        return self._known[name, start]

    def _wording(self, wording: Wording, start: int, outer: Wording) -> set[int]:
        places = {start}
        for index, part in enumerate(wording):
            if isinstance(part, Gap):
                rest = () if self._keys else wording[index + 1 :] or outer
                places = {end for at in sorted(places) for end in self._slot(part.slot, at, rest)}
            else:
                if len(self._keys) in places:
                    run = takewhile(lambda each: isinstance(each, Word), wording[index:])
                    words = tuple(each for each in run if isinstance(each, Word))
                    self.following.append((words, wording[index + len(words) :] or outer))
                places = {at + 1 for at in places if self._keys[at : at + 1] == [part.key]}
            if not places:
                break
        return places

    def _built_in(self, name: str, at: int, outer: Wording) -> set[int]:
        if at == len(self._keys):
            self.following += [((Word(each, each),), outer) for each in _NUMBERS.get(name, ("[[",))]
            return set()
        key = self._keys[at]
        if name == "card":
            return {at + 1} if key.startswith("[[") else set()
        is_number = key.lstrip("+-").isdecimal() and (name == "signed") == (key[0] in "+-")
        return {at + 1} if is_number and (name != "several" or key not in ("0", "1")) else set()
