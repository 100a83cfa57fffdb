"""The page that shows how far each of a game's translations has come."""

from collections import Counter
from collections.abc import Iterator

from cardwright.core.language_names import own_name
from cardwright.core.translated_messages import say, to_say
from cardwright.outputs.wiki.game import File, GameWiki
from cardwright.pack.cards import PackCard
from cardwright.pack.translation import TextStatus, TranslationProgress

_PARTS = {
    "card": to_say("Cards"),
    "keyword": to_say("Keywords"),
    "rulebook": to_say("Rulebook"),
    "scenario": to_say("Scenarios"),
    "deck": to_say("Decks"),
    "": to_say("Everything else"),
}
_MOST_NAMED = 100


def translations(game: GameWiki) -> Iterator[File]:
    rows = [
        (own_name(each.language), each, _parts(each), _unfinished(game, each)) for each in game.languages.translations
    ]
    yield game.page(f"{game.id}/translations.md", "translations.md", languages=rows)


def _parts(progress: TranslationProgress) -> dict[str, Counter[TextStatus]]:
    counts = {kind: Counter[TextStatus]() for kind in _PARTS}
    for context, _, status in progress.texts:
        counts.get(context.partition("/")[0], counts[""])[status] += 1
    return {say(_PARTS[kind]): each for kind, each in counts.items() if each}


def _unfinished(game: GameWiki, progress: TranslationProgress) -> list[PackCard]:
    """Those with an outdated text first."""
    left = sorted((each for each in progress.texts if each[2] != "translated"), key=lambda each: each[2] == "missing")
    owners = (context.split("/")[1].partition(".")[0] for context, _, _ in left if context.startswith("card/"))
    return game.known(dict.fromkeys(owners))[:_MOST_NAMED]
