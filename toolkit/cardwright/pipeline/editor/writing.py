"""Adds the editor to a wiki's folder."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path

from msgspec import json

from cardwright.compiler.faces.game_faces import GameFaces
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.core.ledger import Ledger
from cardwright.core.output_files import write
from cardwright.pipeline.editor.game_files import fonts_zip, game_files
from cardwright.pipeline.editor.runtime import Runtime
from cardwright.pipeline.editor.toolkit_files import FOLDER, toolkit_files


def write_editor(runtime: Runtime, games: Iterable[tuple[LoadedGame, GameFaces]], wiki: Path, ledger: Ledger) -> None:
    def keep(name: str, recipe: bytes, make: Callable[[], bytes]) -> None:
        ledger.make_or_keep(wiki / name, recipe, lambda path: write(path, make()))

    # The ledger forgets everything when Cardwright or a library changes, so the shared files need no recipe.
    shared = cache(lambda: dict(toolkit_files(runtime)))
    keep(f"{FOLDER}/files.json", b"", lambda: json.encode(list(shared())))
    for name in json.decode((wiki / FOLDER / "files.json").read_bytes()):
        keep(f"{FOLDER}/{name}", b"", partial(lambda name: shared()[name], name))
    for loaded, faces in games:
        language = loaded.game.language
        keep(
            f"{loaded.game.id}/editor/fonts.zip",
            json.encode((faces.families, language)),
            partial(fonts_zip, faces, language),
        )
        for name, make in game_files(loaded, faces).items():
            write(wiki / name, make()) if name.endswith(".zip") else keep(name, b"", make)
