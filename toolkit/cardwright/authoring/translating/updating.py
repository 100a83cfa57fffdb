"""Brings a catalogue up to date with the texts that a game has now. No translation is ever thrown away unseen."""

import zlib
from collections.abc import Iterable, Mapping

import polib
from babel import Locale, UnknownLocaleError
from babel.messages.plurals import get_plural

from cardwright.compiler.model.message import Key, Message
from cardwright.compiler.translation.catalogue import OFFERED
from cardwright.compiler.translation.progress import Earlier
from cardwright.core.errors import UsageError
from cardwright.core.languages import base_of
from cardwright.core.translated_messages import forms_of

_WIDTH = 120


def new_catalogue(project: str, language: str) -> polib.POFile:
    """It has no dates, so that the same sources give the same file."""
    try:
        rule = get_plural(Locale.parse(base_of(language)))
    except (UnknownLocaleError, ValueError):
        raise UsageError(f"no language has the code `{language}`; write one such as de, ja or pt-BR") from None
    forms = rule.plural_forms
    if "1000000" in forms:  # French and its kin have a third form for whole millions, which no card needs.
        forms = "nplurals=2; plural=(n > 1);" if base_of(language) in ("fr", "pt") else "nplurals=2; plural=(n != 1);"
    file = polib.POFile()
    file.metadata = {
        "Project-Id-Version": " ".join(project.split()),
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": forms,
    }
    return file


def as_text(file: polib.POFile) -> str:
    file.wrapwidth = _WIDTH
    return str(file)


def plural_count(file: polib.POFile) -> int:
    stated = file.metadata.get("Plural-Forms", "").partition("nplurals=")[2].strip()[:1]
    return int(stated) if stated.isdecimal() and int(stated) else 2


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt or "", entry.msgid


def updated(
    file: polib.POFile, messages: Iterable[Message], earlier: Mapping[Key, Earlier], offers: Mapping[str, str]
) -> polib.POFile:
    """A changed text keeps its old translation, marked fuzzy. That also stays at the end, in case it is undone."""
    result = polib.POFile()
    result.header, result.metadata = file.header, file.metadata
    old = {key_of(each): each for each in sorted(file, key=lambda each: (bool(forms_of(each)), not each.obsolete))}
    moved = set()
    for message in messages:
        entry = old.pop(message.key, None) or polib.POEntry(msgctxt=message.context, msgid=message.text)
        is_offer = entry.fuzzy and OFFERED in entry.comment
        entry.obsolete, entry.occurrences, entry.comment = False, [(message.span.path, "")], message.note
        if message.kind == "sentence" and "<number>" in message.text:
            entry.msgid_plural = message.text
            entry.msgstr_plural = dict.fromkeys(range(plural_count(file)), entry.msgstr) | entry.msgstr_plural
        elif not entry.msgstr and (before := earlier.get(message.key)):
            is_offer = _carry_over(before, old[before.entry.key], entry)
            moved |= {before.entry.key} if before.entry.key[1] == message.text else set()
        carried = old.get((message.context, entry.previous_msgid or ""))
        is_untouched = _mark_of(entry.msgstr) in entry.flags or (carried and carried.msgstr == entry.msgstr)
        offer = offers.get(message.text) if message.kind == "rules" else None
        if offer and (not entry.msgstr or (entry.fuzzy and is_untouched)):
            entry.msgstr, is_offer = offer, True
            set_fuzzy(entry, False)
            entry.flags += ["fuzzy", _mark_of(offer)]
        entry.comment = f"{entry.comment}\n{OFFERED}".strip() if is_offer else entry.comment
        set_fuzzy(entry, entry.fuzzy)
        entry.previous_msgid = (entry.previous_msgid or None) if entry.fuzzy else None
        result.append(entry)
    waiting = {(each.msgctxt, each.previous_msgid) for each in result if each.fuzzy}
    replaced = {each.msgctxt for each in result if "/" in (each.msgctxt or "") and forms_of(each)}
    for key, entry in old.items():
        if forms_of(entry) and not entry.fuzzy and key not in moved and (key in waiting or key[0] not in replaced):
            entry.obsolete, entry.occurrences, entry.comment = True, [], ""
            result.append(entry)
    return result


def _carry_over(before: Earlier, old: polib.POEntry, entry: polib.POEntry) -> bool:
    """Whether what it carried was only an offer."""
    is_moved, is_offer = old.msgid == entry.msgid, before.entry.is_offer and old.fuzzy
    entry.msgstr, entry.tcomment, entry.flags = before.entry.text, old.tcomment, list(old.flags)
    entry.previous_msgid = before.entry.was if is_moved or is_offer else before.text
    set_fuzzy(entry, old.fuzzy or not is_moved)
    return is_offer


def _mark_of(offer: str) -> str:
    """A flag that tells an offer from a draft that a translator has made of it, which must not be replaced."""
    return f"offer-{zlib.crc32(offer.encode()):08x}"


def set_fuzzy(entry: polib.POEntry, is_fuzzy: bool) -> None:
    others = [each for each in entry.flags if each != "fuzzy" and (is_fuzzy or not each.startswith("offer-"))]
    entry.flags = ["fuzzy"] * is_fuzzy + others


def accept_offers(file: polib.POFile, offers: Mapping[str, str]) -> int:
    offered = [
        each for each in file if each.fuzzy and OFFERED in each.comment and each.msgstr == offers.get(each.msgid)
    ]
    for entry in offered:
        set_fuzzy(entry, False)
        entry.previous_msgid, entry.comment = None, entry.comment.replace(OFFERED, "").strip()
    return len(offered)
