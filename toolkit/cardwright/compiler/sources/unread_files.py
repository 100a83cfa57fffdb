"""Flags the files that nothing read, since a card in the wrong place would otherwise vanish in silence."""

import posixpath
import re
from collections.abc import Iterable, Iterator

from cardwright.compiler.sources.catalogues import catalogue_paths
from cardwright.compiler.sources.documents import find_yaml, yaml_stem
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.diagnostic import Diagnostic, Span, warning
from cardwright.core.messages import nearest, suggest

SOURCE_FOLDERS = ("games", "cards", "scenarios", "translations")
_NOTES = re.compile(r"(readme|licen[cs]e|copying|credits|ofl)([.-].*)?", re.IGNORECASE)
_BY_PRODUCT = re.compile(r"translations/.*\.(mo|pot|xlsx|ods|csv)")
_PICTURE = re.compile(r".*\.(svg|png|jpe?g|webp|gif|bmp|tiff?|heic|avif|psd)", re.IGNORECASE)


def unread_in(files: ProjectFiles, folder: str) -> Iterator[str]:
    unread = (path for path in files.walk(folder) if path not in files.used)
    return (path for path in unread if not _NOTES.fullmatch(posixpath.basename(path)))


def stray_files(files: ProjectFiles, unfinished: Iterable[str]) -> Iterator[Diagnostic]:
    """`unfinished` lists the path prefixes that this run did not get to the end of."""
    skipped, games = tuple(unfinished), files.folders("games")
    # A run reads only the languages that it needs.
    catalogues = {path for game in ("", *games) for path in catalogue_paths(files, game).values()}
    for folder in SOURCE_FOLDERS:
        if (files.root / folder).is_symlink():
            hint = "replace the link with the folder itself"
            yield Diagnostic("outside-reference", Span(folder), f"`{folder}` is a link, and is not followed", hint)
        for path in unread_in(files, folder):
            if not path.startswith(skipped) and path not in catalogues and not _BY_PRODUCT.fullmatch(path):
                yield warning("unread-file", Span(path), "nothing reads this file", _hint(files, path, games))
    for folder, reason in files.closed.items():
        yield Diagnostic("missing-file", Span(folder), f"this folder cannot be read: {reason}", "check its permissions")


def _hint(files: ProjectFiles, path: str, games: list[str]) -> str:
    folder, *middle, name = path.split("/")
    if (files.root / path).is_symlink() and (files.root / path).is_dir():
        return "links to folders are not followed: replace it with the folder itself"
    if middle and middle[0] not in games:
        return f"there is no game `{middle[0]}`; {suggest(middle[0], games, 'define it in games/')}"
    if folder == "translations":
        return "a translation is named by its language's code, as translations/<game>/de.po or pt-BR.po is"
    if folder != "cards":
        return "if the game needs it, name it in game.yaml or in a frame; if not, delete it"
    if _PICTURE.fullmatch(name):
        stems = filter(None, map(yaml_stem, files.files("/".join([folder, *middle[:2]]))))
        similar = nearest(posixpath.splitext(name)[0], stems)
        card = f"{similar}.yaml" if similar else "a card"
        return f"art is SVG, PNG, JPEG or WebP; to use this, write `art: {name}` in {card}"
    if len(middle) != 2:
        return "a card's file goes in a set's folder: cards/<game>/<set>/<id>.yaml"
    if yaml_stem(name) == "set":
        return "a set has one set.yaml: merge the two files"
    stem = name.partition(".")[0]
    if find_yaml(files, posixpath.dirname(path), stem):
        return f"if it is an old copy of {stem}.yaml, delete it"
    return f"if it is a card, save it as plain text with the name `{stem}.yaml`"
