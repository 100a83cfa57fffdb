"""The languages in which a game's pages exist. Each translation is a site of its own, inside the source's."""

from msgspec import Struct

from cardwright.pack.translation import TranslationProgress


def folder_of(language: str) -> str:
    """No game's id starts with this sign."""
    return f"@{language}"


class GameLanguages(Struct, frozen=True):
    source: str = ""
    translations: tuple[TranslationProgress, ...] = ()
    shown: str = ""
    """The translation that these pages are in; empty for the source."""

    @property
    def catalogue(self) -> str:
        return next((each.path for each in self.translations if each.language == self.shown), "")

    def folder(self, language: str) -> str:
        """With a final slash, unless it is the site's root."""
        return "" if language in ("", self.source) else f"{folder_of(language)}/"

    def others(self) -> list[str]:
        every = (self.source, *(each.language for each in self.translations))
        return [each for each in every if each != (self.shown or self.source)]
