"""From a project or a pack to the JSON that an engine reads."""

from pathlib import Path

from msgspec import DecodeError

from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.formats import FORMAT
from cardwright.core.messages import listed
from cardwright.outputs.playtest.installed_engines import find_engine, games_with_engines
from cardwright.pack.json_form import decode_contents, encode_contents


def game_to_play(root: Path, game: str | None) -> str:
    """Decided before the project is read, so that a wrong call fails at once."""
    from cardwright.compiler.sources.files import ProjectFiles
    from cardwright.pipeline.scope import Scope

    games = Scope(game).games(ProjectFiles(root))
    if not games:
        raise UsageError("there is no game here; add games/<game>/game.yaml")
    playable = [each for each in games if each in games_with_engines()] or games[:1]
    if len(playable) > 1:
        raise UsageError(f"choose a game with --game: {listed(playable)}")
    find_engine(playable[0])
    return playable[0]


def read_pack_json(source: Path, game: str | None) -> bytes:
    """A folder's other files are neither read nor checked, so that pack.json can be edited to try a change."""
    file = source / "pack.json" if source.is_dir() else source
    if file.is_file() and file.suffix.lower() == ".json":
        data = file.read_bytes()
    else:
        from cardwright.pack.reading import read_pack

        data = encode_contents(read_pack(source).contents)
    try:
        meta = decode_contents(data).meta
    except (DecodeError, UnicodeError) as error:
        raise CardwrightError(f"{file} is not a pack's JSON: {error}. Download it, or build it, again") from None
    if meta.format > FORMAT:
        raise CardwrightError(f"{source} is in a newer format ({meta.format}) than this Cardwright reads; upgrade it")
    if game not in (None, meta.game):
        raise UsageError(f"this pack holds the game `{meta.game}`, not `{game}`")
    find_engine(meta.game)
    if meta.only_set:
        raise UsageError(f"this pack holds only the set `{meta.only_set}`; playtest a pack of the whole game")
    return data
