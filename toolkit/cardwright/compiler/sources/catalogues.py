"""Finds and reads the gettext files in translations/."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from cardwright.compiler.model.source import Source
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.languages import LANGUAGE_TAG, base_of
from cardwright.core.translated_messages import OwnWords, words_in

if TYPE_CHECKING:
    import polib

FOLDER = "translations"
_MOST_BYTES = 30_000_000


def catalogue_paths(files: ProjectFiles, game_id: str = "") -> dict[str, str]:
    """By language: a game's, or with no game those of Cardwright's own words. Weblate writes `pt-BR` as `pt_BR`."""
    folder = f"{FOLDER}/{game_id}".rstrip("/")
    names = {name.removesuffix(".po").replace("_", "-"): name for name in files.files(folder) if name.endswith(".po")}
    return {language: f"{folder}/{name}" for language, name in names.items() if LANGUAGE_TAG.fullmatch(language)}


def open_catalogue(files: ProjectFiles, path: str, found: list[Diagnostic]) -> "tuple[polib.POFile, Source] | None":
    """None after reporting why it cannot be read."""
    import polib

    if not (source := files.read_text(path, found, _MOST_BYTES)):
        return None
    line = _unquoted_line(source)
    try:
        if not line:
            # polib would take a text of one line for the name of a file.
            return polib.pofile(source.text + "\n\n#\n", encoding="utf-8"), source
    except (OSError, ValueError, LookupError) as error:
        with suppress(TypeError):
            line = int(re.search(r"line (\d+)", str(error))[1])  # type: ignore[index]
    hint = 'write each entry as msgid "…" and then msgstr "…", with \\" for a quotation mark inside them'
    found.append(Diagnostic("bad-catalogue", source.line_span(line or 1), "this line is not in gettext's format", hint))
    return None


def _unquoted_line(source: Source) -> int:
    """polib cuts a character off each end of a text, whether or not it is a quotation mark."""
    sound = re.compile(r'\s*(?:#.*|(?:msg(?:ctxt|id|id_plural|str|str\[\d\])\s+)?"(?:[^"\\]|\\.)*"\s*|)')
    return next((number for number, line in enumerate(source.text.split("\n"), 1) if not sound.fullmatch(line)), 0)


def read_own_words(files: ProjectFiles, language: str, found: list[Diagnostic]) -> OwnWords:
    paths = catalogue_paths(files)
    path = paths.get(language) or paths.get(base_of(language))
    opened = open_catalogue(files, path, found) if path else None
    return words_in(opened[0]) if opened else OwnWords()
