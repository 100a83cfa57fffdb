"""What a language is called."""

from contextlib import suppress

from babel import Locale, UnknownLocaleError


def english_name(language: str) -> str:
    return _name(language, "en")


def own_name(language: str) -> str:
    """As its speakers call it."""
    name = _name(language, None)
    return name[0].upper() + name[1:]


def _name(language: str, reader: str | None) -> str:
    with suppress(UnknownLocaleError, ValueError):
        return Locale.parse(language, sep="-").get_display_name(reader) or language
    return language
