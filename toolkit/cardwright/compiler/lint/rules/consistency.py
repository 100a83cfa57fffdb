"""Rules that compare a sentence with the game's others of the same shape. They need no phrasebook and few cards."""

from collections.abc import Iterator
from itertools import islice

from cardwright.compiler.lint.english.corpus import Corpus, contexts, counted_things, is_habit, phrases_in
from cardwright.compiler.lint.english.scanning import cased_like
from cardwright.compiler.lint.english.synonyms import PHRASE_GROUPS, synonyms_of
from cardwright.compiler.lint.examples import others
from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.text_scanning import TextProblem, is_english, scan
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.core.diagnostic import Severity
from cardwright.core.messages import NUMBER_WORDS, count
from cardwright.core.plurals import singular
from cardwright.core.rich_text import RichText, Sentence

_SAYS_LITTLE = ("^", "a", "the", "and", "to", ",", ":")
_DEALERS = others(3, "text: Deal {n} damage to a creature.")
_EARNERS = others(3, "text: Gain {n} {gold}.")


def _open_sentences(text: RichText) -> Iterator[Sentence]:
    """A house sentence is right by definition."""
    return (sentence for sentence in text.sentences if not sentence.is_understood)


@rule(
    Severity.WARNING,
    flags=[
        "text: Inflict 9 damage on a land." + _DEALERS,
        "text: Deal 9 damage on a land." + _DEALERS,
        "text: When it is slain, rest." + others(3, "text: When it dies, gain {n} life."),
    ],
    allows=[
        "text: Prevent 9 damage to a land." + _DEALERS,
        "text: Inflict 9 damage." + others(1, "text: Deal 1 damage."),
    ],
    vagueness=5,
)
def minority_wording(loaded: LoadedGame) -> Iterator[Finding]:
    """One card has a word or phrase where several others have a synonym of it.

    Players look for a difference in meaning behind every difference in wording.
    """
    if not is_english(loaded):
        return
    corpus = loaded.shared(Corpus)

    def uses(word: str) -> int:
        return max(corpus.rules_words[form] for form in (word, singular(word), f"{singular(word)}s"))

    def usual_word(before: str, word: str, after: str) -> tuple[int, str]:
        """The synonym that most cards have in this place, and how many do."""
        found = [(0, "")]
        for other, is_always_alike in synonyms_of(word).items():
            cards = corpus.contexts[before, other, after]
            if is_always_alike and word not in corpus.declared and is_habit(uses(other), uses(word), 2):
                # The game hardly has the word at all, so one neighbour in common is enough.
                forms = {other, singular(other), f"{singular(other)}s"}
                near = sum(
                    corpus.pairs[before, each] * (before not in _SAYS_LITTLE) + corpus.pairs[each, after]
                    for each in forms
                )
                found.append((uses(other) if near >= 2 else 0, other))
            elif is_habit(cards, corpus.contexts[before, word, after]) and _is_alone(corpus, before, word, after):
                found.append((cards, other))
        return max(found)

    def oddities(sentence: Sentence) -> Iterator[tuple[int, int, int, str]]:
        for token, context in contexts(sentence):
            if token.kind == "word" and (found := usual_word(*context))[0]:
                yield token.start, token.end, *found
        for start, end, phrase in phrases_in(sentence):
            cards, other = max((corpus.phrases[each], each) for each in PHRASE_GROUPS[phrase] if each != phrase)
            if corpus.phrases[phrase] == 1 and cards >= 3 and phrase not in corpus.declared:
                yield start, end, cards, other

    def find(text: RichText) -> Iterator[TextProblem]:
        for sentence in _open_sentences(text):
            # Only the first, since the words that follow may be right for this one.
            for start, end, cards, other in islice(oddities(sentence), 1):
                typed = text.markup[start:end]
                message = f"{cards} other cards say `{cased_like(typed, other)}` where this one says `{typed}`"
                yield TextProblem(start, end, message, f"write `{cased_like(typed, other)}`, if it means the same")

    yield from scan(loaded, find, "rules")


def _is_alone(corpus: Corpus, before: str, word: str, after: str) -> bool:
    """Whether no other card has the word beside the neighbour that says most."""
    return corpus.pairs[(word, after) if before in ("^", ",", ":") else (before, word)] <= 1


@rule(
    Severity.WARNING,
    flags=[
        "text: Deal nine damage to a land." + _DEALERS,
        "text: Draw 2 cards." + others(3, "cost: {n}\ntext: Draw two cards."),
    ],
    allows=["text: Draw two cards." + _DEALERS],
    vagueness=3,
)
def number_style(loaded: LoadedGame) -> Iterator[Finding]:
    """A number is in words where several other cards count the same thing in digits, or the other way about.

    A game may well count damage in digits and cards in words, so each thing is compared by itself.
    """
    if not is_english(loaded):
        return
    corpus, in_words = loaded.shared(Corpus), {str(number): word for word, number in NUMBER_WORDS.items()}

    def find(text: RichText) -> Iterator[TextProblem]:
        for sentence in _open_sentences(text):
            for token, style, phrase in counted_things(sentence):
                other, thing = "digits" if style == "words" else "words", phrase.partition(" ")[2]
                wanted = str(NUMBER_WORDS[token.text.lower()]) if style == "words" else in_words.get(token.text)
                for key, fewest in ((phrase, 2), (thing, 3)):
                    if wanted and is_habit(cards := corpus.numbers[other, key], corpus.numbers[style, thing], fewest):
                        message = f"{cards} other cards write this number in {other}"
                        yield TextProblem(token.start, token.end, message, f"write `{wanted}`")
                        break

    yield from scan(loaded, find, "rules")


@rule(
    Severity.WARNING,
    flags=["text: Gain 9 gold." + _EARNERS, "text: Pay 9 coins." + _EARNERS],
    allows=["text: Flip a coin." + _EARNERS, "text: Gain 9 Gold."],
    vagueness=0,
)
def word_for_icon(loaded: LoadedGame) -> Iterator[Finding]:
    """Rules text spells out what several other cards show as an icon.

    Players find things by their icons, and may take the word for something else.
    """
    corpus, icons = loaded.shared(Corpus), dict[str, str]()
    for icon in loaded.game.icons.values():
        names = {icon.id.lower(), icon.text.lower()}
        icons |= {other: icon.id for name in names for other in synonyms_of(name) if other not in icons}
        icons |= dict.fromkeys(names, icon.id)

    def find(text: RichText) -> Iterator[TextProblem]:
        for sentence in _open_sentences(text):
            for token, (before, word, after) in contexts(sentence):
                if token.kind != "word" or not (name := icons.get(word) or icons.get(singular(word))):
                    continue
                shown = f"{{{name}}}"
                is_in_its_place = before == "#" or corpus.contexts[before, shown, after] > 1
                spelt_out = max(corpus.pairs[before, form] for form in (word, singular(word)))
                if is_in_its_place and is_habit(corpus.pairs[before, shown], spelt_out, 2):
                    message = f"{count(corpus.icons[name], 'card')} show this as an icon"
                    yield TextProblem(token.start, token.end, message, f"write `{{{name}}}`")

    return scan(loaded, find, "rules")
