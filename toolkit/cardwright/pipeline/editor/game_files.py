"""The files of one game's editor: its sources, without what is private; its fonts; and its cards' pictures."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import Any

from msgspec import json

from cardwright.authoring.yaml.private_fields import public_definition, public_text
from cardwright.compiler.faces.game_faces import GameFaces
from cardwright.compiler.lint.other_languages import data_files
from cardwright.compiler.lint.text_scanning import language_of_game
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.sources.catalogues import catalogue_paths
from cardwright.compiler.sources.files import game_of_path
from cardwright.core import images
from cardwright.core.content_keys import content_key
from cardwright.core.errors import ContentError
from cardwright.core.package_data import package_data
from cardwright.drawing.face import Asset
from cardwright.drawing.typeset.hyphens import patterns_file
from cardwright.pack.private_fields import is_private
from cardwright.pipeline.editor.toolkit_files import FOLDER, zipped

_PHOTOGRAPHS = (".png", ".jpg", ".jpeg", ".webp")
_LEADS_OUT = re.compile(r"\.\./(?!\.\./|schema/)")
"""A path out of the game's folder, such as to a frame that two games share."""


def private_names(loaded: LoadedGame) -> set[str]:
    return {name for each in loaded.game.types.values() for name, field in each.fields.items() if is_private(field)}


def game_files(loaded: LoadedGame, faces: GameFaces) -> dict[str, Callable[[], bytes]]:
    """How to make each, by its path in the wiki. A picture is named by what it holds."""
    folder, sources = f"{loaded.game.id}/editor", dict(_sources(loaded))
    listing: dict[str, Any] = {"game": sorted(sources), "cards": {}}
    drawn = {asset.source or asset.path: asset for asset in faces.assets.values() if asset.kind != "font"}
    made: dict[str, Callable[[], bytes]] = {}
    for card in loaded.collection.cards.values():
        for path in (printing.art.path for printing in card.printings if printing.art):
            # A page fetches only the pictures of the card that it is correcting.
            sources.setdefault(path, b"")
            if asset := drawn.get(path) or drawn.get(str(loaded.files.root / path)) or _undrawn(loaded, path):
                name = listing["cards"].setdefault(card.id, {})[path] = asset.key + Path(path).suffix.lower()
                made[f"{folder}/pictures/{name}"] = asset.published
    for package, path in data_files(language_of_game(loaded)):
        made[f"{FOLDER}/data/{path}.bin"] = partial(package_data, package, path)
    made[f"{folder}/game.zip"] = lambda: zipped(sources | {"pictures.json": json.encode(listing)})
    return made


def _undrawn(loaded: LoadedGame, path: str) -> Asset | None:
    """For the second of two files with one picture, or a card that was not drawn. It is stripped when published."""
    try:
        data = loaded.files.read(path)
        images.strip_unseen(data)
    except ContentError:
        return None
    return Asset(content_key(data), "image", "", data=data)


def fonts_zip(faces: GameFaces, language: str = "en") -> bytes:
    """Of each package of fonts, only the files that the game uses, laid out as if the package were installed."""
    used, files = {Path(asset.path) for asset in faces.assets.values() if asset.kind == "font"}, dict[str, bytes]()
    folders = {folder.name for path in used for folder in path.parents}
    holders = (
        name for package, names in metadata.packages_distributions().items() if package in folders for name in names
    )
    for package in map(metadata.distribution, set(holders)):
        if own := [each for each in package.files or () if Path(str(each.locate())) in used]:
            own += [each for each in package.files or () if each.stem.lower() in ("license", "licence", "ofl")]
            files |= {each.as_posix(): each.read_binary() for each in own}
            # Its own folder, whose version may be spelt otherwise, since a second one would hide it.
            records = next(each.parts[0] for each in package.files or () if each.parts[0].endswith("-info"))
            files[f"{records}/METADATA"] = f"Name: {package.name}\nVersion: {package.version}\n".encode()
            files[f"{records}/RECORD"] = "".join(f'"{each.as_posix()}",,\n' for each in own).encode()
    if patterns := patterns_file(language):
        files[f"pyphen/dictionaries/{patterns.name}"] = patterns.read_bytes()
    return zipped(files)


def _sources(loaded: LoadedGame) -> Iterator[tuple[str, bytes]]:
    files, game, private = loaded.files, loaded.game, private_names(loaded)
    texts = {path: source.text for path, source in files.sources.items() if game_of_path(path) == game.id}
    texts = {path: text for path, text in texts.items() if not path.startswith("translations/")}
    own_words = (path for language, path in catalogue_paths(files).items() if game.language.startswith(language))
    texts |= {path: files.sources[path].text for path in own_words if path in files.sources}
    for path, text in texts.items():
        if path in loaded.collection.removed.values():
            continue
        if path == game.document.source.path:
            text = public_definition(text, private)
        elif path.startswith("cards/"):
            text = public_text(text, private)
        yield path, text.encode()
    reaches_out = any(_LEADS_OUT.search(text) for path, text in texts.items() if path.startswith("games/"))
    pictures = {icon.file for icon in game.icons.values()} | {each.placeholder for each in game.types.values()}
    for path in sorted(files.used - texts.keys()):
        is_shared = reaches_out and path.startswith("games/") and not path.endswith((".yaml", ".yml", ".md"))
        if path.startswith(f"{game.folder}/") or is_shared:
            is_picture = path.lower().endswith(_PHOTOGRAPHS) or path.removeprefix(f"{game.folder}/") in pictures
            try:
                yield path, images.strip_unseen(files.read(path)) if is_picture else files.read(path)
            except ContentError:
                continue
