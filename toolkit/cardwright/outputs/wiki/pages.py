"""Writes the wiki's folder: Markdown, styling and scripts."""

import html
import json
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from cardwright.core.errors import CardwrightError
from cardwright.core.output_files import write
from cardwright.core.translated_messages import Speaker, say, speaking
from cardwright.outputs.wiki.form.card_rules import CardFormRules
from cardwright.outputs.wiki.form.links import with_form_links
from cardwright.outputs.wiki.game import Download, File, GameWiki
from cardwright.outputs.wiki.languages import GameLanguages
from cardwright.outputs.wiki.markdown import escape
from cardwright.outputs.wiki.sections import files_of_game
from cardwright.outputs.wiki.settings import SiteSettings
from cardwright.pack.contents import Pack

GAMES_MARKER = "<!-- games -->"
"""Where a project's home page wants the list of its games."""

_PACKAGE = files(__package__)


def write_pages(
    packs: Sequence[Pack],
    written: Mapping[str, bytes],
    folder: Path,
    settings: SiteSettings,
    downloads: Mapping[str, Sequence[Download]],
    authoring: Mapping[str, CardFormRules | None],
    languages: Mapping[str, GameLanguages],
) -> None:
    """`written` holds the project's own pages and styling, by path. The other mappings are by game."""
    games = [
        GameWiki(pack, settings, downloads.get(game, ()), authoring.get(game), languages.get(game))
        for pack in packs
        for game in [pack.meta.game]
    ]
    for path, content in files_of_wiki(games, written):
        write(folder / path, content)


def files_of_wiki(games: Sequence[GameWiki], written: Mapping[str, bytes]) -> Iterator[File]:
    """Everything but the pictures and downloads, one file at a time."""
    # In the page itself, since it has to run before the theme's script, and an `extra_javascript` runs after.
    script = (_PACKAGE / "theme.js").read_text(encoding="utf-8").splitlines()
    ending = f"\n\n<script>{''.join(line.strip() for line in script if not line.startswith('//'))}</script>\n".encode()
    for path, content in _files(games, written):
        data = content.encode() if isinstance(content, str) else content
        yield path, data + ending if path.endswith(".md") else data


def _files(games: Sequence[GameWiki], written: Mapping[str, bytes]) -> Iterator[File]:
    written = {path: with_form_links(path, data, games) for path, data in written.items()}
    yield from ((path, data) for path, data in written.items() if path != "index.md")
    yield from _assets(_PACKAGE / "assets", "assets")
    styles = sorted((_PACKAGE / "styles").iterdir(), key=lambda file: file.name)
    yield "assets/cardwright.css", b"\n".join(file.read_bytes() for file in styles)
    for game in games:
        for download in game.downloads:
            _refuse_clash(download.path, written)
        for path, content in files_of_game(game):
            _refuse_clash(path, written)
            yield path, content
    home = (written.get("index.md") or _default_home(games)).decode("utf-8-sig", errors="replace")
    yield "index.md", home.replace(GAMES_MARKER, "\n".join(str(game.page("index.md", "games.md")[1]) for game in games))


def _default_home(games: Sequence[GameWiki]) -> bytes:
    with speaking(games[0].pack.speaker if len({each.pack.meta.language for each in games}) == 1 else Speaker()):
        title, heading = json.dumps(html.escape(say("Home")), ensure_ascii=False), escape(say("Games"))
    return f"---\ntitle: {title}\nhide: [navigation, toc]\n---\n\n# {heading}\n\n{GAMES_MARKER}\n".encode()


def _refuse_clash(path: str, written: Mapping[str, bytes]) -> None:
    if path in written:
        raise CardwrightError(f"site/{path} has the name of a page that the wiki writes itself; rename it")


def _assets(folder: Traversable, path: str) -> Iterator[File]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _assets(entry, f"{path}/{entry.name}")
        else:
            yield f"{path}/{entry.name}", entry.read_bytes()
