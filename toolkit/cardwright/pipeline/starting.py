"""Starts a project, a card or a frame."""

import os
import tempfile
import unicodedata
from pathlib import Path

from cardwright.authoring.importing.names import is_id, slug
from cardwright.authoring.starting.cards import card_text
from cardwright.authoring.starting.creating import create_files
from cardwright.authoring.starting.project import starter_files
from cardwright.compiler.faces.restyling import in_style
from cardwright.compiler.faces.styles.templates import back_template, front_template
from cardwright.compiler.model.game import DEFAULT_BACK, CardType, Game
from cardwright.compiler.sources.builtin_schemas import builtin_schema
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.game import load_game
from cardwright.compiler.sources.sets import GameCards, GameCardsReader
from cardwright.compiler.sources.values import fold
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.errors import UsageError
from cardwright.core.messages import listed, suggest
from cardwright.core.output_files import files_under
from cardwright.pipeline.schemas import update_schemas
from cardwright.pipeline.scope import Scope

_FIRST_SET = "core"
_ID_RULE = "an id has up to 100 letters, figures and hyphens"


def start_project(folder: Path, style: str | None = None) -> list[str]:
    """Returns the files that were there already, and were left as they are."""
    if os.path.lexists(folder / "games"):
        raise UsageError(f"{folder} is already a project, since it has games/; name a new folder")
    with tempfile.TemporaryDirectory() as name:
        draft = Path(name)
        create_files(draft, starter_files(style))
        update_schemas(draft, Scope(), [], dry_run=False)
        contents = {path: (draft / path).read_bytes() for path in files_under(draft)}
    kept = [path for path in contents if os.path.lexists(folder / path)]
    create_files(folder, {path: data for path, data in contents.items() if path not in kept})
    return kept


def open_game(root: Path, game_id: str, found: list[Diagnostic]) -> Game | None:
    """None after reporting the mistakes in its definition."""
    files = ProjectFiles(root)
    return load_game(files, Scope(game_id).games(files)[0], found)


def start_card(game: Game, type_name: str, name: str, set_id: str | None, card_id: str | None) -> str:
    """Returns the new file's path in the project."""
    card_type, name = _type_named(game, type_name), unicodedata.normalize("NFC", " ".join(name.split()))
    longest = builtin_schema("card")["name"]["maxLength"]
    if not 0 < len(name) <= longest or any(unicodedata.category(letter) in ("Cc", "Cs", "Cn") for letter in name):
        raise UsageError(f"a card's name has from 1 to {longest} characters, all of which can be printed")
    if not is_id(card_id := slug(name, "card") if card_id is None else card_id, "card"):
        raise UsageError(f"`{card_id}` cannot be a card's id: {_ID_RULE}; try `{slug(card_id, 'card')}`")
    files = ProjectFiles(game.root)
    collection = GameCardsReader(files, game, []).read()
    if owner := _owner(card_id, collection):
        raise UsageError(
            f"the id `{card_id}` already belongs to {owner}; use another name, or give another id with --id"
        )
    path = f"cards/{game.id}/{_set_for(files, game, set_id)}/{card_id}.yaml"
    create_files(game.root, {path: card_text(game, card_type, card_id, name).encode()})
    return path


def start_frame(game: Game, type_name: str, style: str | None = None) -> tuple[CardType, dict[str, str]]:
    """Writes the type's default frame and back. Returns what to name them under the type in game.yaml."""
    card_type = _type_named(game, type_name)
    names = {"frame": f"frames/{card_type.id}.svg", "back": "frames/back.svg"}
    styled = in_style(game, style) if style else game
    if style and style != card_type.look.style:
        names["look"] = f"{{style: {style}}}"  # Which brings its fonts.
    contents = {f"{game.folder}/{names['frame']}": front_template(styled, styled.types[card_type.id]).encode()}
    if card_type.size != game.size:
        names["back"] = f"frames/{card_type.id}-back.svg"
    if card_type.back != DEFAULT_BACK + card_type.id:
        del names["back"]
    elif not (game.root / game.folder / names["back"]).exists():
        contents[f"{game.folder}/{names['back']}"] = back_template(styled, card_type).encode()
    create_files(game.root, contents)
    return card_type, names


def _type_named(game: Game, name: str) -> CardType:
    spellings = {fold(spelling): each for each in game.types.values() for spelling in (each.name, each.id)}
    if card_type := game.types.get(name) or spellings.get(fold(name)):
        return card_type
    raise UsageError(f"{game.name} has no card type `{name}`; {suggest(name, game.types)}")


def _owner(card_id: str, collection: GameCards) -> str | None:
    """The file that has this id, or once had it. Some file systems ignore capitals."""
    owners = {
        former.casefold(): collection.paths[card.id]
        for card in collection.cards.values()
        for former in card.fields.get("former_ids", ())
    }
    return (owners | {name.casefold(): path for name, path in collection.paths.items()}).get(card_id.casefold())


def _set_for(files: ProjectFiles, game: Game, wanted: str | None) -> str:
    sets = files.folders(f"cards/{game.id}")
    if wanted is None:
        if len(sets) > 1 and _FIRST_SET not in sets:
            raise UsageError(f"choose the card's set with --set: {listed(sets)}")
        return sets[0] if len(sets) == 1 else _FIRST_SET
    if not is_id(wanted, "set"):
        raise UsageError(f"`{wanted}` cannot be a set's id: {_ID_RULE}; try `{slug(wanted, 'set')}`")
    return next((each for each in sets if each.casefold() == wanted.casefold()), wanted)
