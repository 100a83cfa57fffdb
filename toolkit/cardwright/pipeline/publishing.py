"""From packs to the wiki."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from cardwright.core.cache import Cache
from cardwright.core.diagnostic import has_errors
from cardwright.core.errors import CardwrightError, ContentError
from cardwright.core.output_files import Staging
from cardwright.core.workers import Progress, in_a_worker
from cardwright.pack.contents import Pack
from cardwright.pipeline.checking import CheckResult, check
from cardwright.pipeline.downloads import Staged, write_downloads
from cardwright.pipeline.products import suffix_of
from cardwright.pipeline.scope import Scope

if TYPE_CHECKING:
    from cardwright.pipeline.editor.runtime import Runtime

_MOST_CARDS_IN_ONE_PROCESS = 2000
"""MkDocs holds every page in memory, and this process already holds every card."""


def build_wiki(
    checked: CheckResult,
    packs: list[Pack],
    stage: Staging,
    progress: Progress,
    staged: Staged | None = None,
    *,
    downloads: bool = True,
    runtime: "Runtime | None" = None,
) -> Path:
    """Without `downloads`, no pack or PDF is made, and the pages do not offer them.

    With a `runtime`, the forms run Cardwright itself.
    """
    from cardwright.outputs.wiki.pages import write_pages
    from cardwright.outputs.wiki.pictures import write_pictures
    from cardwright.outputs.wiki.site import read_settings
    from cardwright.pipeline.form_rules import authoring_of
    from cardwright.pipeline.play_downloads import write_play_downloads

    root, suffix, made = checked.files.root, suffix_of(checked.scope.set), dict(staged or {})
    written, settings = written_pages(checked), read_settings(root / "mkdocs.yml")
    everything = list(packs)
    for pack, folder in _other_packs(checked):
        everything.append(pack)
        made |= {(pack.meta.game, "pack"): folder} if folder else {}
    everything.sort(key=lambda pack: pack.meta.game)
    pages, site = stage.folder(root / "build" / f"wiki{suffix}"), root / "build" / f"site{suffix}"
    offered = write_downloads(everything, made, pages, stage, progress) if downloads else {}
    for pack in everything:
        write_pictures(pack, pages / pack.meta.game, progress, stage.ledger)
        if downloads:
            offered[pack.meta.game] += write_play_downloads(pack, pages, stage, settings.site_url)
    edited = _write_editor(checked, everything, runtime, pages, stage) if runtime else ()
    authoring = {
        each.meta.game: authoring_of(checked, each, has_editor=each.meta.game in edited) for each in everything
    }
    write_pages(everything, written, pages, settings, offered, authoring)
    progress("wiki: MkDocs", 0, 1)
    is_large = sum(len(pack.contents.cards) for pack in everything) > _MOST_CARDS_IN_ONE_PROCESS
    job = (root / "mkdocs.yml", pages, stage.folder(site), Cache.of_project(root), list(written))
    in_a_worker(_build_site, job) if is_large else _build_site(job)
    progress("wiki: MkDocs", 1, 1)
    return site


def _write_editor(checked: CheckResult, packs: list[Pack], runtime: "Runtime", wiki: Path, stage: Staging) -> list[str]:
    """Returns the games that got one. A game that is in the wiki as it was last packed may have errors by now."""
    from cardwright.pipeline.editor.writing import write_editor

    games = {loaded.game.id: (loaded, checked.faces[loaded.game.id]) for loaded in checked.games}
    for game in (pack.meta.game for pack in packs if pack.meta.game not in games):
        other = check(checked.files.root, Scope(game), warnings=False, cached=True)
        if not has_errors(other.diagnostics):
            games[game] = other.games[0], other.faces[game]
    write_editor(runtime, games.values(), wiki, stage.ledger)
    return list(games)


def _build_site(job: tuple[Path, Path, Path, Cache, list[str]]) -> None:
    from cardwright.outputs.wiki.site import build_site_with_cache

    build_site_with_cache(*job)


def written_pages(checked: CheckResult) -> dict[str, bytes]:
    """The project's own pages and styling, by their path in the wiki."""
    try:
        return {path.removeprefix("site/"): checked.files.read(path) for path in checked.files.walk("site")}
    except ContentError as error:
        raise CardwrightError(f"{error.message}; {error.hint}") from None


def _other_packs(checked: CheckResult) -> Iterator[tuple[Pack, Path | None]]:
    """With --game, the other games stay in the wiki: as they were last packed, or failing that, as they are now."""
    from cardwright.pack.private_fields import without_private_fields
    from cardwright.pack.reading import read_pack

    root, scope = checked.files.root, checked.scope
    for game in checked.files.folders("games") if scope.game and not scope.set else ():
        if game == scope.game:
            continue
        if (folder := root / "build" / "packs" / game).is_dir():
            public = without_private_fields(pack := read_pack(folder))  # An earlier release may have written it.
            yield public, folder if public is pack else None
        elif (root / "build" / "wiki" / game).is_dir():
            other = check(root, Scope(game), warnings=False)
            if has_errors(other.diagnostics):
                raise CardwrightError(f"the wiki also holds {game}, which has errors; see `cardwright check`")
            yield from ((pack, None) for pack in other.packs())
