"""Rules about the names of cards and of people."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice

from cardwright.compiler.lint.english.corpus import Corpus
from cardwright.compiler.lint.english.dictionary import is_word
from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.text_scanning import TextProblem, is_english, placed, prose_texts, scan
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.card_text import ParsedCard
from cardwright.compiler.text.game_names import name_key
from cardwright.core import limits
from cardwright.core.diagnostic import Severity
from cardwright.core.rich_text import RichText

_SHORTEST_NAME, _MOST_WORDS = 6, 6
_BAT = "\n# cards/demo/core/bat.yaml\nname: Bat\ntype: creature\ncost: 1\n"


def _slips_allowed(name: str) -> int:
    return 0 if len(name) < _SHORTEST_NAME else 1 if len(name) < 14 else 2


def _is_variant(one: str, other: str) -> bool:
    """Whether two names differ as `Level 1` and `Level 2`, or `Wolf` and `Wolves`, do."""
    if "".join(filter(str.isdigit, one)) != "".join(filter(str.isdigit, other)):
        return True
    short, long = sorted((one, other), key=len)
    if long.strip("!?.") == short or short in (long.partition(" ")[2], long.rpartition(" ")[0]):
        return True
    return long in (
        short + "s",
        short + "e" * short.endswith("a"),
        short + "es",
        short + "'s",
        short + "'",
        short[:-1] + "ies",
        short[:-1] + "ves",
    )


def _capitalised_phrases(text: RichText) -> Iterator[tuple[str, int, int]]:
    """Each stretch of words that begins with a capital, the longest first."""
    for sentence in text.sentences:
        tokens = sentence.tokens
        for index, first in enumerate(tokens):
            if first.kind == "word" and first.text[0].isupper():
                for last in reversed(tokens[index : index + _MOST_WORDS]):
                    if last.kind == "word" and last.text[0].isupper():
                        yield name_key(text.markup[first.start : last.end].replace("*", "")), first.start, last.end


def _own_name_in_other_capitals(parsed: ParsedCard) -> Iterator[Finding]:
    name = parsed.card.name
    for passage in (each for each in parsed.passages if each.is_rules and " " in name):
        start = passage.text.markup.lower().find(name.lower())
        typed = passage.text.markup[start : start + len(name)]
        if start >= 0 and typed[1:] != name[1:] and typed.lower() == name.lower() and not typed.islower():
            message = f"the text says `{typed}`, but the card's name is `{name}`"
            yield placed(TextProblem(start, start + len(name), message, "write `~`, which cannot differ"), passage)


@rule(
    Severity.WARNING,
    flags=[
        "text: Dire wolf cannot rest.",
        "name: Dire Wollf\ntext: Dire Wolf cannot rest.",
        "text: The Night Watchmen cannot rest.",
    ],
    allows=["text: Dire Wolf's owner pays each Night Watchman.", "text: Dire Wolves hunt in packs."],
)
def name_mismatch(loaded: LoadedGame) -> Iterator[Finding]:
    """Text has a name that is nearly, but not quite, a card's.

    Half the time it is the card's `name` that is wrong, so both are shown. Writing `~` for the card itself and
    `[[Name]]` for another avoids the problem.
    """
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    cards = {name_key(card.name): card for card in loaded.collection.cards.values()}
    names, corpus = list(cards), loaded.shared(Corpus)
    terms = {name_key(term) for term in (*loaded.lint_config.settings.terms, *loaded.lexicon.spellings)}

    @cache
    def about_as_long(length: int, slips: int) -> list[str]:
        return [name for name in names if abs(len(name) - length) <= slips]

    @cache
    def nearly(phrase: str) -> str | None:
        if phrase in terms or not _slips_allowed(phrase):
            return None
        slips = _slips_allowed(phrase)
        best = process.extractOne(phrase, about_as_long(len(phrase), slips), scorer=OSA.distance, score_cutoff=slips)
        return best[0] if best and not _is_variant(phrase, best[0]) else None

    def suspects(text: RichText) -> list[tuple[str, str, int, int]]:
        found, covered = [], 0
        for phrase, start, end in _capitalised_phrases(text):
            if start >= covered and (phrase in cards or phrase.removesuffix("'s") in cards or nearly(phrase)):
                covered = end
                found += [(phrase, name, start, end)] if phrase not in cards and (name := nearly(phrase)) else []
        return found

    suspected = {key: suspects(text) for key, text in loaded.shared(prose_texts).items()}
    for reading in loaded.parsed_cards.values():
        yield from _own_name_in_other_capitals(reading)
        found = ((passage, each) for passage in reading.passages for each in suspected.get(id(passage.text), ()))
        for passage, (phrase, name, start, end) in islice(found, limits.FINDINGS_IN_A_FILE):
            card, typed = cards[name], passage.text.markup[start:end]
            is_own = name == name_key(reading.card.name)
            is_ordinary = " " not in phrase and (corpus.words[phrase] > 2 or (is_english(loaded) and is_word(phrase)))
            if is_own or not is_ordinary:
                where = (reading.card if is_own else card).document.span("name")
                message = f"the text says `{typed}`, but the card's name is `{card.name}` ({where.path}:{where.line})"
                hint = f"correct whichever is wrong; then write `{'~' if is_own else '[[Name]]'}`, which cannot differ"
                yield placed(TextProblem(start, end, message, hint, related=(where.path,)), passage)


@rule(
    Severity.WARNING,
    flags=["artist: Demo contributers", f"author: The Night Shfit{_BAT}author: The Night Shift"],
    allows=[f"author: Playtest Group 1{_BAT}author: Playtest Group 2"],
)
def misspelt_credit(loaded: LoadedGame) -> Iterator[Finding]:
    """An artist's or author's name is nearly, but not quite, one that is already in use.

    It would credit one person as two. The rarer spelling is the one reported.
    """
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    uses = [
        (fields[field], printing.document, (*printing.at, field))
        for card in loaded.collection.cards.values()
        for printing, fields in zip(
            card.printings, (card.fields, *(each.changes for each in card.printings[1:])), strict=True
        )
        for field in ("artist", "author")
        if field in fields
    ]
    counts = Counter(credit for credit, _, _ in uses)
    ranked = list(dict.fromkeys(filter(None, [loaded.game.artist, *(credit for credit, _ in counts.most_common())])))
    first_paths = {credit: document.source.path for credit, document, _ in reversed(uses)}
    usual = {}
    for index, credit in enumerate(ranked):
        best = process.extractOne(
            credit, ranked[:index], scorer=OSA.distance, processor=str.casefold, score_cutoff=_slips_allowed(credit)
        )
        if best and "".join(filter(str.isdigit, credit)) == "".join(filter(str.isdigit, best[0])):
            usual[credit] = best[0]
    for credit, document, path in uses:
        if other := usual.get(credit):
            elsewhere = first_paths.get(other, loaded.game.document.source.path)
            message = f"`{credit}` is very like `{other}`, who is credited in {elsewhere}"
            yield Finding(
                document.span(*path), message, "if they are one person, spell them alike", related=(elsewhere,)
            )


@rule(
    Severity.WARNING,
    flags=[
        f"text: Summon a Cave Flier.{_BAT}former_ids: [cave-flier]",
        "name: Grey Hunter\ntext: Dire Wolf cannot rest.",
    ],
    allows=[f"text: Summon a Bat.{_BAT}former_ids: [cave-flier]", "name: Dire Wolf King\ntext: Dire Wolf cannot rest."],
    vagueness=1,
)
def former_name(loaded: LoadedGame) -> Iterator[Finding]:
    """Text has a name that a card no longer goes by.

    Players will not find that card. Its old names are known from `former_ids`, and from the name of its file.
    """
    names = loaded.lexicon
    if not names.former_names:
        return iter(())
    corpus = loaded.shared(Corpus)

    def find(text: RichText) -> Iterator[TextProblem]:
        covered, starts = 0, {sentence.start for sentence in text.sentences}
        for phrase, start, end in _capitalised_phrases(text):
            is_ordinary = " " not in phrase and (phrase in corpus.declared or (start in starts and is_word(phrase)))
            if start >= covered and names.has_card(phrase):
                covered = end
            elif start >= covered and not is_ordinary and (now := names.renamed(phrase)):
                covered, typed = end, text.markup[start:end]
                yield TextProblem(start, end, f"`{typed}` is now called `{now}`", f"write `[[{now}]]`")

    return scan(loaded, find)
