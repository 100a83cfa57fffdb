"""Every kind of page that a game has. A new kind needs a template, a function and a line in SECTIONS."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from cardwright.core.translated_messages import say, speaking, to_say
from cardwright.outputs.wiki import card_pages, play_pages
from cardwright.outputs.wiki.form.page import PAGE, form
from cardwright.outputs.wiki.gallery import gallery
from cardwright.outputs.wiki.game import File, GameWiki
from cardwright.outputs.wiki.scenario_pages import scenarios
from cardwright.outputs.wiki.translations import translations
from cardwright.outputs.wiki.wording import wording


class Section(Struct, frozen=True):
    files: Callable[[GameWiki], Iterator[File]]
    """Its pages, from `GameWiki.page`, and their scripts' data, from `GameWiki.script`."""
    tab: str = ""
    """The label of its link at the top of each of the game's pages, if it has one."""
    page: str = ""
    """Where that link leads, in the game's folder."""
    needs: str = ""
    """The part of the pack's contents without which the game has no such section."""
    offers_downloads: bool = False


SECTIONS = (
    Section(gallery, to_say("Cards"), "gallery.md"),
    Section(card_pages.cards),
    Section(card_pages.sets),
    Section(card_pages.triggers),
    Section(play_pages.rulebook, to_say("Rulebook"), "rulebook.md", needs="rulebook"),
    Section(card_pages.keywords, to_say("Keywords"), "keywords.md", needs="keywords"),
    Section(play_pages.decks, to_say("Decks"), "decks.md", needs="decks", offers_downloads=True),
    Section(scenarios, to_say("Scenarios"), "scenarios.md", needs="scenarios", offers_downloads=True),
    Section(wording, to_say("House wording"), "wording.md", needs="phrasebook"),
    Section(translations, to_say("Translations"), "translations.md"),
    Section(form, to_say("Write a card"), PAGE),
)


def files_of_game(game: GameWiki, *, offering_downloads: bool) -> Iterator[File]:
    sections = [each for each in SECTIONS if not each.needs or getattr(game.pack.contents, each.needs)]
    has: dict[object, object] = {
        form: game.authoring,
        wording: not game.pack.meta.translated_from,
        translations: game.languages.translations,
    }
    sections = [each for each in sections if has.get(each.files, True)]
    with speaking(game.pack.speaker):
        game.tabs = [(say(each.tab), each.page) for each in sections if each.tab]
    if offering_downloads:
        yield game.page(game.page_path, "game.md")
    for files in (section.files(game) for section in sections if section.offers_downloads == offering_downloads):
        while True:
            # The language must not stay set while the caller has the file.
            with speaking(game.pack.speaker):
                file = next(files, None)
            if not file:
                break
            yield file
