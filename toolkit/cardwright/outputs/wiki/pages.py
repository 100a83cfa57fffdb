"""Writes the wiki's folder: Markdown, styling and scripts."""

import html
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import chain
from pathlib import Path

from cardwright.core.errors import CardwrightError
from cardwright.core.ledger import Ledger
from cardwright.core.output_files import write_or_keep
from cardwright.core.translated_messages import Speaker, say, speaking
from cardwright.outputs.wiki.form.links import with_form_links
from cardwright.outputs.wiki.game import File, GameWiki
from cardwright.outputs.wiki.markdown import escape
from cardwright.outputs.wiki.sections import files_of_game

GAMES_MARKER = "<!-- games -->"
"""Where a project's home page wants the list of its games."""

_PACKAGE = files(__package__)
_Finished = tuple[str, bytes]


def files_of_wiki(games: Sequence[GameWiki], written: Mapping[str, bytes]) -> Iterator[_Finished]:
    """All but the pictures and downloads. `written` holds the project's own pages and styling, by path."""
    for game in games:
        yield from files_before_downloads(game, written)
    yield from files_after_downloads(games, written)


def files_before_downloads(game: GameWiki, written: Mapping[str, bytes]) -> Iterator[_Finished]:
    """Those that can be written while the downloads are being made."""
    return _finished(_of_game(game, written, offering_downloads=False))


def files_after_downloads(games: Sequence[GameWiki], written: Mapping[str, bytes]) -> Iterator[_Finished]:
    """The pages that offer them, and the files that belong to no one game."""
    for download in (each for game in games for each in game.downloads):
        _refuse_clash(download.path, written)
    own = ((path, with_form_links(path, data, games)) for path, data in written.items() if path != "index.md")
    styles = sorted((_PACKAGE / "styles").iterdir(), key=lambda file: file.name)
    style_sheet = ("assets/cardwright.css", b"\n".join(file.read_bytes() for file in styles))
    made = (_of_game(game, written, offering_downloads=True) for game in games)
    yield from _finished(chain(own, _assets(_PACKAGE / "assets", "assets"), [style_sheet], *made))
    home = with_form_links("index.md", written.get("index.md", b""), games) or _default_home(games)
    listed = "\n".join(str(game.page("index.md", "games.md")[1]) for game in games)
    yield from _finished([("index.md", home.decode("utf-8-sig", errors="replace").replace(GAMES_MARKER, listed))])


def write_files(files: Iterable[_Finished], folder: Path, ledger: Ledger) -> None:
    for path, data in files:
        write_or_keep(folder / path, data, ledger)


def _of_game(game: GameWiki, written: Mapping[str, bytes], *, offering_downloads: bool) -> Iterator[File]:
    for path, content in files_of_game(game, offering_downloads=offering_downloads):
        _refuse_clash(path, written)
        yield path, content


def _finished(files: Iterable[File]) -> Iterator[_Finished]:
    # In the page itself, since it has to run before the theme's script, and an `extra_javascript` runs after.
    script = (_PACKAGE / "theme.js").read_text(encoding="utf-8").splitlines()
    ending = f"\n\n<script>{''.join(line.strip() for line in script if not line.startswith('//'))}</script>\n".encode()
    for path, content in files:
        data = content.encode() if isinstance(content, str) else content
        yield path, data + ending if path.endswith(".md") else data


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
