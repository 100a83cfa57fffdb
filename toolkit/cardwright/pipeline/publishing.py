"""From packs to the wiki."""

from collections.abc import Iterator
from pathlib import Path

from cardwright.model.diagnostic import has_errors
from cardwright.model.errors import CardwrightError, ContentError
from cardwright.model.pack import Pack
from cardwright.pipeline.checking import Checked, check
from cardwright.pipeline.products import packs_of, suffix_of
from cardwright.pipeline.scope import Scope
from cardwright.support.outputs import Staging
from cardwright.support.workers import Progress


def build_wiki(checked: Checked, packs: list[Pack], stage: Staging, progress: Progress) -> Path:
    from cardwright.wiki.pages import write_pages
    from cardwright.wiki.site import build_site

    files, suffix = checked.files, suffix_of(checked.scope.set)
    try:
        written = {path.removeprefix("site/"): files.read(path) for path in files.walk("site")}
    except ContentError as error:
        raise CardwrightError(f"{error.message}; {error.hint}") from None
    everything = sorted([*packs, *_other_packs(checked)], key=lambda pack: pack.meta.game)
    pages, site = stage.folder(files.root / "build" / f"wiki{suffix}"), files.root / "build" / f"site{suffix}"
    write_pages(everything, written, pages, progress)
    progress("wiki: MkDocs", 0, 1)
    build_site(files.root / "mkdocs.yml", pages, stage.folder(site))
    progress("wiki: MkDocs", 1, 1)
    return site


def _other_packs(checked: Checked) -> Iterator[Pack]:
    """With --game, the other games stay in the wiki: as they were last packed, or failing that, as they are now."""
    from cardwright.pack.reading import read_pack

    root, scope = checked.files.root, checked.scope
    for game in checked.files.folders("games") if scope.game and not scope.set else ():
        if game == scope.game:
            continue
        if (folder := root / "build" / "packs" / game).is_dir():
            yield read_pack(folder)
        elif (root / "build" / "wiki" / game).is_dir():
            other = check(root, Scope(game), warnings=False)
            if has_errors(other.diagnostics):
                raise CardwrightError(f"the wiki also holds {game}, which has errors; see `cardwright check`")
            yield from packs_of(other)
