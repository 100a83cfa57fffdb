"""Writes the wiki's Markdown and pictures."""

import html
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from cardwright.model.errors import CardwrightError
from cardwright.model.face import POINTS_PER_INCH
from cardwright.model.pack import Pack, PackCard
from cardwright.render.files import Job, Output, write_faces
from cardwright.support.outputs import write
from cardwright.support.wording import count
from cardwright.support.workers import Progress
from cardwright.wiki.cards import CardDescriber
from cardwright.wiki.markdown import Markdown, TextWriter, address, escape, link
from cardwright.wiki.rulebook import RulebookWriter

STYLE_SHEET = "assets/cardwright.css"
GAMES_MARKER = "<!-- games -->"
"""Where a project's home page wants the list of its games."""

_THUMBNAIL_PIXELS = 440
_SAMPLES = 5
_DEFAULT_HOME = f"# Games\n\n{GAMES_MARKER}\n"


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("cardwright.wiki"),
        finalize=escape,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    # Themes put a page's title into HTML as it stands.
    environment.filters.update(
        address=address, title=lambda text: Markdown(json.dumps(html.escape(text), ensure_ascii=False))
    )
    environment.globals.update(link=link, count=count, samples=_samples, page_of=lambda game: address(_page_of(game)))
    return environment


def _page_of(game: str) -> str:
    """A game's own page, which must not take the place of the home page."""
    return f"{game}-game.md" if game.lower() in ("index", "readme") else f"{game}.md"


def write_pages(packs: Sequence[Pack], written: Mapping[str, bytes], folder: Path, progress: Progress) -> None:
    """`written` holds the project's own pages and styling, by path."""
    environment = _environment()
    for name, data in written.items():
        write(folder / name, data)
    home = written.get("index.md", _DEFAULT_HOME.encode()).decode("utf-8-sig", errors="replace")
    games = environment.get_template("games.md").render(packs=packs)
    write(folder / "index.md", home.replace(GAMES_MARKER, games))
    write(folder / STYLE_SHEET, files(__package__).joinpath("cardwright.css").read_bytes())
    for pack in packs:
        _write_game(pack, environment, folder, written)
        _write_pictures(pack, folder / pack.meta.game, progress)


def _samples(cards: Sequence[PackCard]) -> list[PackCard]:
    """A row of cards to stand for the rest: those with a picture first, and of as many types as there are."""
    seen: Counter[str] = Counter()

    def rank(card: PackCard) -> tuple[bool, int]:
        seen[card["type"]] += "art" in card
        return "art" not in card, seen[card["type"]]

    return sorted(cards, key=rank)[:_SAMPLES]


def _write_game(pack: Pack, environment: Environment, folder: Path, written: Mapping[str, bytes]) -> None:
    contents, text = pack.contents, TextWriter(pack)
    describer = CardDescriber(pack, text)
    sets, types = {each.id: each for each in contents.sets}, {each.id: each for each in contents.types}

    def thumbnail_size(name: str) -> Markdown:
        face = pack.faces[name]
        return Markdown(f'width="{_THUMBNAIL_PIXELS}" height="{round(_THUMBNAIL_PIXELS * face.height / face.width)}"')

    shared = {"pack": pack, "meta": pack.meta, "sets": sets, "types": types, "text": text, "size": thumbnail_size}

    def page(path: str, template: str, **values: Any) -> None:
        if path in written:
            raise CardwrightError(f"site/{path} has the name of a page that the wiki writes itself; rename it")
        write(folder / path, environment.get_template(template).render(shared | values))

    game = pack.meta.game
    page(_page_of(game), "game.md")
    if contents.rulebook:
        page(f"{game}/rulebook.md", "rulebook.md", blocks=contents.rulebook, book=RulebookWriter(text))
    for card_set in contents.sets:
        page(f"{game}/sets/{card_set.id}.md", "set.md", set=card_set)
    users: dict[str, list[PackCard]] = {keyword.id: [] for keyword in contents.keywords}
    for card in contents.cards:
        facts, rules = describer.facts(card), describer.rules(card)
        page(f"{game}/cards/{card['id']}.md", "card.md", card=card, facts=facts, rules=rules)
        for keyword_id in describer.keywords(card):
            users[keyword_id].append(card)
    for keyword in contents.keywords:
        page(f"{game}/keywords/{keyword.id}.md", "keyword.md", keyword=keyword, cards=users[keyword.id])


def _write_pictures(pack: Pack, folder: Path, progress: Progress) -> None:
    for icon in pack.contents.icons:
        write(folder / icon.image, pack.assets[pack.icons[icon.id]].read())
    jobs = []
    for name, face in pack.faces.items():
        dpi = _THUMBNAIL_PIXELS / face.width * POINTS_PER_INCH
        full, small = folder / "faces" / f"{name}.svg", folder / "thumbnails" / f"{name}.webp"
        jobs.append(Job(face, (Output(str(full), "svg"), Output(str(small), "webp", dpi))))
    write_faces(jobs, pack.assets, progress, f"{pack.meta.game}: wiki")
