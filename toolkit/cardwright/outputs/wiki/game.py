"""One game's part of the wiki: what all its pages draw on, and how one is filled in."""

import html
import json
import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeVar
from urllib.parse import quote

from jinja2 import BytecodeCache, Environment, PackageLoader, StrictUndefined
from msgspec import Struct

from cardwright.core.languages import sort_key, with_decimal_sign
from cardwright.core.translated_messages import current_language, say, say_count, speaking
from cardwright.drawing.typeset.punctuation import curl_quotes
from cardwright.outputs.figures.chart_fields import fields_of
from cardwright.outputs.pack_language import in_language_of_pack
from cardwright.outputs.wiki.cards import CardDescriber
from cardwright.outputs.wiki.form.card_rules import CardFormRules
from cardwright.outputs.wiki.languages import GameLanguages
from cardwright.outputs.wiki.markdown import Markdown, TextWriter, address, escape, link, raw
from cardwright.outputs.wiki.relations import Relations
from cardwright.outputs.wiki.settings import SiteSettings
from cardwright.pack.cards import PackCard, PackPrinting
from cardwright.pack.contents import Pack
from cardwright.pack.decks import PackDeck
from cardwright.pack.definition import PackKeyword
from cardwright.pack.scenarios import PackScenario

File = tuple[str, str | bytes]
"""A path in the wiki's folder, and what goes there."""

THUMBNAIL_PIXELS = 360
_SAMPLES = 5
_Named = TypeVar("_Named", PackCard, PackDeck, PackKeyword, PackScenario)


class Download(Struct, frozen=True):
    label: str
    path: str = ""
    """In the wiki's folder."""
    size: int = 0
    problem: str = ""
    """Why there is no such file, if there is none."""
    page: str = ""
    """Which page offers it, if not the home page: `game`, `decks/<id>` or `scenarios/<id>`."""
    kind: str = "print"
    """Or the program that it is for: `tts`, `cockatrice`, `cockatrice-cards` or `vtt`."""


UNKNOWN_SITE = "https://site.invalid/"
"""In a table's file, stands for the site's address if mkdocs.yml gives none. The page puts in its own."""


class GameWiki:
    @in_language_of_pack
    def __init__(
        self,
        pack: Pack,
        settings: SiteSettings,
        authoring: CardFormRules | None = None,
        languages: GameLanguages | None = None,
        compiled: BytecodeCache | None = None,
    ) -> None:
        """Without `authoring`, the game has no form for writing a card."""
        contents, self.authoring, self.languages = pack.contents, authoring, languages or GameLanguages()
        self.pack, self.settings, self.id, self._compiled = pack, settings, pack.meta.game, compiled
        self.downloads: Sequence[Download] = ()
        """Set once they have been made."""
        # The game's own page must not take the place of the home page.
        self.page_path = f"{self.id}-game.md" if self.id.lower() in ("index", "readme") else f"{self.id}.md"
        self.cards = {card.id: card for card in _by_name(contents.cards)}
        self.sets, self.types = {each.id: each for each in contents.sets}, {each.id: each for each in contents.types}
        self.printings = {set_id: pack.printings(set_id) for set_id in self.sets}
        self.text = TextWriter(pack)
        self.describer = CardDescriber(pack, self.text)
        self.keywords = {card_id: self.describer.keywords(card) for card_id, card in self.cards.items()}
        self.fields, self.relations = fields_of(pack), Relations(pack, self.cards)
        self.tabs: list[tuple[str, str]] = []
        """The label and page of each link at the top of the game's pages."""

    def page(self, path: str, template: str, **values: Any) -> File:
        """In a template, `root` leads to the wiki's folder and `here` to the game's."""
        root = posixpath.relpath("/", f"/{posixpath.dirname(path)}")
        here = posixpath.relpath(f"/{self.id}", f"/{posixpath.dirname(path)}")
        shared = {"game": self, "meta": self.pack.meta, "path": path, "root": address(root), "here": address(here)}
        with speaking(self.pack.speaker):
            return path, templates(self._compiled).get_template(template).render(shared | values)

    def switch(self, page: str, shown_on: str) -> Iterator[tuple[str, str, str]]:
        """The code and name of each other language, and the address that `page` has in it."""
        # The form and the house wording are for writing in the game's own language.
        page = self.page_path if page in (f"{self.id}/write.md", f"{self.id}/wording.md") else page
        here = self.languages.folder(self.languages.shown) + shown_on
        for language in self.languages.others():
            from cardwright.core.language_names import own_name

            yield language, own_name(language), self.settings.url(self.languages.folder(language) + page, here)

    def script(self, name: str, data: Any) -> File:
        """Data as `cardwright.<name>`, in a script, which unlike JSON also loads in a page opened from the disk."""
        text = json.dumps(json.dumps(data, separators=(",", ":"), ensure_ascii=False))
        return f"{self.id}/{name}.js", f"(window.cardwright ??= {{}}).{name} = JSON.parse({text});\n"

    def thumbnail_height(self, face: str) -> int:
        return round(THUMBNAIL_PIXELS * self.pack.faces[face].height / self.pack.faces[face].width)

    def size(self, face: str) -> Markdown:
        return Markdown(f'width="{THUMBNAIL_PIXELS}" height="{self.thumbnail_height(face)}"')

    def tile(self, card: PackCard, here: str, printing: PackPrinting | None = None) -> Markdown:
        """A thumbnail that links to the card."""
        face = (printing or card).cardwright.face
        image = f"![{escape(card.name)}]({here}/thumbnails/{address(face)}.webp){{loading=lazy {self.size(face)}}}"
        return Markdown(f"[{image}]({here}/cards/{address(card.id)}.md)")

    def search(self, here: str, query: str) -> Markdown:
        """The address of the gallery with this query. Material takes `q` for its own search."""
        return Markdown(f"{here}/gallery.md?query={quote(query, safe='')}")

    def offered(self, *pages: str) -> list[Download]:
        return [each for each in self.downloads if each.page in pages]

    def known(self, ids: Iterable[str]) -> list[PackCard]:
        """A pack of one set may name cards that it does not hold."""
        return [self.cards[card_id] for card_id in ids if card_id in self.cards]


@lru_cache(maxsize=1)
def templates(compiled: BytecodeCache | None) -> Environment:
    """Every value is escaped, unless it is Markdown already."""
    environment = Environment(
        loader=PackageLoader("cardwright.outputs.wiki"),
        finalize=escape,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        bytecode_cache=compiled,
    )
    environment.filters.update(address=address, raw=raw, curled=lambda text: curl_quotes(text, current_language()))
    environment.filters.update(title=_title, quoted=_quoted, file_size=_file_size)
    environment.globals.update(link=link, samples=_samples, say=say, say_count=say_count, around=_around)
    environment.filters.update(by_name=_by_name, escaped=escape)
    return environment


def _by_name(entries: Iterable[_Named]) -> list[_Named]:
    return sorted(entries, key=lambda each: sort_key(each.name, current_language()))


def _around(sentence: str, markdown: str) -> Markdown:
    """Puts a link or code where a translated sentence has `{it}`."""
    before, _, after = (
        re.sub(r"\S(?:.*\S)?", lambda words: escape(words[0]), each) for each in sentence.partition("{it}")
    )
    return Markdown(before + markdown + after)


def _title(text: str) -> Markdown:
    """Themes put a page's title into HTML as it stands."""
    return Markdown(json.dumps(html.escape(text), ensure_ascii=False))


def _quoted(text: str) -> str:
    """As one value of a query."""
    return '"' + re.sub(r'["“”\\]', r"\\\g<0>", text) + '"'


def _file_size(size: int) -> str:
    return (
        with_decimal_sign(f"{size / 1e6:.1f} MB", current_language())
        if size >= 1e6
        else f"{max(1, round(size / 1e3))} kB"
    )


def _samples(cards: Iterable[PackCard]) -> list[PackCard]:
    """A row of cards to stand for the rest: those with a picture first, and of as many types as there are."""
    seen: Counter[str] = Counter()

    def rank(card: PackCard) -> tuple[bool, int]:
        seen[card.type] += bool(card.art)
        return not card.art, seen[card.type]

    return sorted(cards, key=rank)[:_SAMPLES]
