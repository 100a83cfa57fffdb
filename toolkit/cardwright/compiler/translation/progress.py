"""Which of a game's texts a catalogue has, lacks, or has only for an earlier source."""

from collections.abc import Iterable

from msgspec import Struct

from cardwright.compiler.model.message import Key, Message
from cardwright.compiler.translation.catalogue import Catalogue, Entry
from cardwright.compiler.translation.translator import Translator
from cardwright.pack.translation import TextStatus, TranslationProgress

_ALIKE = 55
"""Out of 100, how like an earlier text a new one must be, where its owner has several that could have become it."""
_MOST_COMPARED = 2000


class Earlier(Struct, frozen=True):
    entry: Entry
    text: str
    """The source that it translates."""


def earlier_entries(messages: Iterable[Message], catalogue: Catalogue) -> dict[Key, Earlier]:
    """For each text that has no entry of its own, the one that it had before it was changed or moved."""
    from rapidfuzz import fuzz, process

    known = {each.key: each for each in messages}
    left = {key: entry for key, entry in catalogue.entries.items() if key not in known and entry.forms}
    new = [key for key in known if not (key in catalogue.entries and catalogue.entries[key].forms)]
    by_text = {(text, context.rpartition("/")[2]): entry for (context, text), entry in left.items()}
    by_context: dict[str, dict[str, Entry]] = {}
    for (context, text), entry in left.items():
        by_context.setdefault(context, {})[text] = entry
    found = {}
    for context, text in new:
        own = by_context.get(context, {})
        is_one_of_many = "/" not in context or context.startswith(("scenario/", "board/", "legend/")) or len(own) > 1
        choices = list(own)[:_MOST_COMPARED]
        best = process.extractOne(text, choices, scorer=fuzz.ratio, score_cutoff=_ALIKE * is_one_of_many)
        if before := own[best[0]] if best else by_text.get((text, context.rpartition("/")[2])):
            found[context, text] = Earlier(before, before.was or before.key[1])
    return found


def outdated_entries(translator: Translator) -> dict[Key, Earlier]:
    """With those that `translate` or a translator has marked as needing work. A mere offer was never a translation."""
    catalogue = translator.catalogue
    outdated = earlier_entries(translator.messages.values(), catalogue)
    for key in translator.messages.keys() & catalogue.entries.keys():
        if (entry := catalogue.entries[key]).is_fuzzy and entry.forms:
            outdated[key] = Earlier(entry, entry.was)
    printed = (key for key, message in translator.messages.items() if message.is_printed and key in outdated)
    return {key: outdated[key] for key in printed if outdated[key].entry.was or not outdated[key].entry.is_offer}


def progress_of(translator: Translator, outdated: dict[Key, Earlier]) -> TranslationProgress:
    def status(key: Key) -> TextStatus:
        if key in translator.used:
            return "translated"
        return "outdated" if key in outdated else "faulty" if key in translator.differences else "missing"

    printed = [each for each in translator.messages.values() if each.is_printed]
    return TranslationProgress(
        translator.catalogue.language,
        translator.catalogue.path,
        tuple((*each.key, status(each.key)) for each in printed),
    )
