"""Writes the wiki's folder: Markdown, styling and scripts."""

from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from cardwright.core.errors import CardwrightError
from cardwright.core.output_files import write
from cardwright.outputs.wiki.form.card_rules import CardFormRules
from cardwright.outputs.wiki.form.links import with_form_links
from cardwright.outputs.wiki.game import Download, File, GameWiki
from cardwright.outputs.wiki.sections import files_of_game
from cardwright.outputs.wiki.settings import SiteSettings
from cardwright.pack.contents import Pack

GAMES_MARKER = "<!-- games -->"
"""Where a project's home page wants the list of its games."""

_DEFAULT_HOME = f"---\ntitle: Home\nhide: [navigation, toc]\n---\n\n# Games\n\n{GAMES_MARKER}\n"
_PACKAGE = files(__package__)


def write_pages(
    packs: Sequence[Pack],
    written: Mapping[str, bytes],
    folder: Path,
    settings: SiteSettings,
    downloads: Mapping[str, Sequence[Download]],
    authoring: Mapping[str, CardFormRules | None],
) -> None:
    """`written` holds the project's own pages and styling, by path, and `downloads` and `authoring` are by game."""
    games = [GameWiki(pack, settings, downloads.get(pack.meta.game, ()), authoring[pack.meta.game]) for pack in packs]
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
    home = written.get("index.md", _DEFAULT_HOME.encode()).decode("utf-8-sig", errors="replace")
    yield "index.md", home.replace(GAMES_MARKER, "\n".join(str(game.page("index.md", "games.md")[1]) for game in games))


def _refuse_clash(path: str, written: Mapping[str, bytes]) -> None:
    if path in written:
        raise CardwrightError(f"site/{path} has the name of a page that the wiki writes itself; rename it")


def _assets(folder: Traversable, path: str) -> Iterator[File]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _assets(entry, f"{path}/{entry.name}")
        else:
            yield f"{path}/{entry.name}", entry.read_bytes()
