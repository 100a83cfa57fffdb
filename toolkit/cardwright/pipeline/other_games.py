"""The games that stay in the wiki when --game names another."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from cardwright.core.diagnostic import has_errors
from cardwright.core.errors import CardwrightError
from cardwright.pack.contents import Pack
from cardwright.pipeline.checking import CheckResult, check
from cardwright.pipeline.scope import Scope


class OtherGame(NamedTuple):
    pack: Pack
    """As it was last packed, or failing that, as it is now."""
    folder: Path | None
    """Where that very pack lies."""
    checked: CheckResult | None
    """Its form, deck builder and translations need its sources. None if they have errors by now."""


def other_games(checked: CheckResult) -> Iterator[OtherGame]:
    root, scope = checked.files.root, checked.scope
    for game in checked.files.folders("games") if scope.game and not scope.set else ():
        folder = root / "build" / "packs" / game
        if game == scope.game or not (folder.is_dir() or (root / "build" / "wiki" / game).is_dir()):
            continue
        other = check(root, Scope(game), warnings=False, cached=True, every_language=not scope.language)
        sound = None if has_errors(other.diagnostics) else other
        if folder.is_dir():
            yield _as_packed(folder, sound)
        elif sound:
            yield from (OtherGame(pack, None, sound) for pack in sound.packs())
        else:
            raise CardwrightError(f"the wiki also holds {game}, which has errors; see `cardwright check`")


def with_other_games(checked: CheckResult, others: Iterable[OtherGame]) -> CheckResult:
    """As if those that have no errors had been checked in the same run."""
    checks = [checked, *(other.checked for other in others if other.checked)]
    return structs.replace(
        checked,
        games=[game for each in checks for game in each.games],
        faces={game: faces for each in checks for game, faces in each.faces.items()},
        translations=[translation for each in checks for translation in each.translations],
    )


def _as_packed(folder: Path, checked: CheckResult | None) -> OtherGame:
    from cardwright.pack.private_fields import without_private_fields
    from cardwright.pack.reading import read_pack

    public = without_private_fields(pack := read_pack(folder))  # An earlier release may have written it.
    return OtherGame(public, folder if public is pack else None, checked)
