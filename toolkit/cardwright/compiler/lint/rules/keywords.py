"""Rules about the use of keywords."""

import re
from collections.abc import Iterator

from cardwright.compiler.lint.english.corpus import Corpus, contexts
from cardwright.compiler.lint.examples import others
from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.lint.text_scanning import TextProblem, is_english, prose, scan
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.text.game_names import takes_number
from cardwright.core.diagnostic import Severity
from cardwright.core.messages import suggest
from cardwright.core.plurals import singular
from cardwright.core.rich_text import RichText

_GIVING = re.compile(r"(?:^|[.:\n] ?|\b(?:has|have|gains?|gets?) )$")
"""What comes before a keyword that is being used or given, and not just spoken of."""
_SWIFT = "\n# games/demo/game.yaml\nkeywords:\n  swift: {name: Swift, reminder: It acts at once.}"
_AMBUSHERS = others(2, "cost: {n}\ntext: A creature gains Ambush.")
_BEFORE_A_KEYWORD = re.compile(r"gains?|has|have|with|without|gets?|loses?|it|them|ignores?")
_AFTER_A_KEYWORD = re.compile(r"[.,;#($]|until|this|and|for|while|gains?|gets?|have|has|can|cannot|can't")


@rule(Severity.WARNING, flags=["cost: 1" + _SWIFT], allows=["keywords: [Swift]" + _SWIFT, "text: Gain Swift." + _SWIFT])
def unused_keyword(loaded: LoadedGame) -> Iterator[Finding]:
    """The game declares a keyword that no card has or mentions.

    Players would learn it for nothing. Often a card meant to use it, under another spelling.
    """
    collection, lexicon = loaded.collection, loaded.lexicon
    # A card with a mistake may be the one that meant to use it.
    if not collection.paths or len(loaded.facts) < len(collection.paths):
        return
    used = {run.target for passage in loaded.shared(prose) for run in passage.text.runs if run.kind == "keyword"}
    for parsed in loaded.parsed_cards.values():
        used |= {use.keyword.id for _, use in parsed.keywords}
        lists = (value for value in parsed.card.fields.values() if isinstance(value, list))
        triggers = {str(item.get("trigger")) for items in lists for item in items if isinstance(item, dict)}
        used |= {lexicon.spellings[trigger].id for trigger in triggers & lexicon.spellings.keys()}
    for keyword in loaded.game.keywords.values():
        if keyword.id not in used:
            span = loaded.game.document.key_span("keywords", keyword.id)
            yield Finding(span, f"no card uses the keyword `{keyword.name}`", "use it on a card, or remove it")


@rule(Severity.ERROR, flags=["keywords: [Guard 1, Guard 2]"], allows=["keywords: [Ambush, Guard 2]"])
def repeated_keyword(loaded: LoadedGame) -> Iterator[Finding]:
    """A card lists one keyword twice.

    Players cannot tell whether the two add up, or which of them counts.
    """
    for parsed in loaded.parsed_cards.values():
        seen = set()
        for path, use in parsed.keywords:
            if (key := (path[:-1], use.keyword.id)) in seen:
                yield Finding(parsed.card.document.span(*path), f"`{use.keyword.name}` is listed twice", "keep one")
            seen.add(key)


@rule(
    Severity.WARNING,
    flags=["text: Guard. Draw a card.", "text: Your creatures have Guard.", "text: It gains Ambush 2."],
    allows=["text: Guard 2. Destroy a creature with Guard.", "text: If it has Guard, it rests."],
)
def keyword_value_in_text(loaded: LoadedGame) -> Iterator[Finding]:
    """Text gives a keyword without the value that it needs, or with one that it does not take.

    Players cannot tell how much it does.
    """
    keywords = loaded.game.keywords

    def find(text: RichText) -> Iterator[TextProblem]:
        for run in (run for run in text.runs if run.kind == "keyword"):
            keyword, before, after = keywords[run.target], text.markup[: run.start], text.markup[run.end :]
            if run.text != keyword.name or not _GIVING.search(before):
                continue
            if keyword.parameter_required and re.match(r"\.|$| until ", after):
                hint = f"write its value after it, as in `{run.text} 2`" if takes_number(keyword) else "write its value"
                yield TextProblem(run.start, run.end, f"`{run.text}` needs a value", hint)
            elif keyword.parameter is None and (number := re.match(r" \d+(?=\.|$| until )", after)):
                yield TextProblem(
                    run.start, run.end + number.end(), f"`{run.text}` takes no value", "remove the number"
                )

    return scan(loaded, find, "rules")


@rule(
    Severity.WARNING,
    flags=[
        "text: It gains Stealth." + _AMBUSHERS,
        "text: Stealth. Draw a card." + others(2, "cost: {n}\ntext: Ambush."),
    ],
    allows=["text: It gains Ambush." + _AMBUSHERS, "text: It gains Gold." + _AMBUSHERS, "text: Rest. Draw a card."],
    vagueness=2,
)
def undefined_keyword(loaded: LoadedGame) -> Iterator[Finding]:
    """Rules text uses a word as a keyword, and the game has no such keyword.

    It was probably renamed or dropped, and players cannot look it up.
    """
    corpus, spellings = loaded.shared(Corpus), loaded.lexicon.spellings
    listed = {word.lower() for word in spellings} | _listed_words(loaded)
    stands_alone = sum(corpus.contexts["^", word, end] for word in listed for end in (".", ",", "#", "(", "$")) > 0

    def is_a_keywords_place(before: str, after: str) -> bool:
        if before == "^":
            return stands_alone and after in (".", "(", "$", "#.")
        if before != "a" and sum(corpus.contexts[before, word, after] for word in listed) > 1:
            return True
        return bool(_BEFORE_A_KEYWORD.fullmatch(before) and _AFTER_A_KEYWORD.fullmatch(after))

    def find(text: RichText) -> Iterator[TextProblem]:
        for sentence in (each for each in text.sentences if not each.is_understood):
            for token, (before, word, after) in contexts(sentence):
                is_known = word in listed or singular(word) in corpus.declared or corpus.rules_words[word] > 2
                if token.kind != "word" or not token.text.istitle() or len(word) < 3 or is_known:
                    continue
                after = "#." if before == "^" and after == "#" and len(sentence.tokens) <= 3 else after
                if is_a_keywords_place(before, after) and not _is_a_name_or_verb(word, before, corpus):
                    hint = suggest(token.text, spellings, "define it under `keywords` in game.yaml, or use another")
                    yield TextProblem(token.start, token.end, f"the game has no keyword `{token.text}`", hint)

    return scan(loaded, find, "rules") if listed and is_english(loaded) else iter(())


def _listed_words(loaded: LoadedGame) -> set[str]:
    """A game that declares no keywords may still list them on its cards, as the values of a vocabulary."""
    lists = (
        value for card in loaded.collection.cards.values() for value in card.fields.values() if isinstance(value, list)
    )
    return {
        item.lower().partition(" ")[0] for items in lists for item in items if isinstance(item, str) and len(item) < 30
    }


def _is_a_name_or_verb(word: str, before: str, corpus: Corpus) -> bool:
    is_order = before == "^" and (corpus.spellings[word] > 0 or corpus.rules_words[word] > 1)
    return is_order or (word in corpus.name_words and before == "with")
