"""Checks the project and brings the served site up to date, in a helper process. Only what changed is made again."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from cardwright.model.diagnostic import Diagnostic, has_errors
from cardwright.model.errors import CardwrightError
from cardwright.model.pack import Pack
from cardwright.pipeline.checking import Checked, check
from cardwright.pipeline.last_good import showing
from cardwright.pipeline.publishing import written_pages
from cardwright.pipeline.scope import Scope
from cardwright.serving.complaints import as_diagnostics
from cardwright.serving.news import Drawn, Findings, News, Written
from cardwright.serving.partial_site import PartialSite
from cardwright.serving.pictures import Pictures
from cardwright.support.outputs import files_under, write
from cardwright.wiki.game import GameWiki
from cardwright.wiki.pages import files_of_wiki
from cardwright.wiki.site import read_settings

_THUMBNAILS_AT_A_TIME = 4


class Builder:
    def __init__(self, root: Path, scope: Scope, folder: Path) -> None:
        """It writes only in `folder`, and in the project's cache."""
        self._root, self._scope, self._pages = root, scope, folder / "pages"
        self._configuration = root / "mkdocs.yml"
        self._site = PartialSite(self._configuration, self._pages, folder / "site", folder / "new-pages")
        self._pictures = Pictures(folder / "site", folder / "new-pictures")
        self._packs: dict[str, Pack] = {}
        self._digests = dict.fromkeys(files_under(self._pages), b"")
        self._unbuilt: set[str] = set()
        self._built_with: bytes | None = None
        self._complaints: list[Diagnostic] = []

    def build(self) -> Iterator[News]:
        checked = check(self._root, self._scope, cached=True)
        yield Findings(checked.diagnostics + self._complaints)
        earlier, games = self._packs, self._scope.games(checked.files)
        shown = {game: showing(checked.for_building(), game, earlier.get(game)) for game in games}
        self._packs = {game: each.pack for game, each in shown.items() if each.pack}
        packs = list(self._packs.values())
        yield Written(self._pictures.update_faces(packs))
        stale = ((game, [None] if each.stale is None else each.stale) for game, each in shown.items())
        yield Drawn(frozenset((game, card_id) for game, card_ids in stale for card_id in card_ids))
        try:
            yield Written(self._updated_pages(checked, packs))
            complaint = self._site.complaint
        except CardwrightError as error:
            complaint = str(error)
        except (LookupError, TypeError, ValueError, AttributeError):
            # Pages are promised only to games without errors. Those are on show, and the last pages stay.
            if not has_errors(checked.diagnostics):
                raise
            complaint = ""
        # A page that is left out for its errors breaks the links to it, which is no news.
        is_echo = self._site.complaint and has_errors(checked.diagnostics)
        self._complaints = as_diagnostics(self._root, complaint) if complaint and not is_echo else []
        yield Findings(checked.diagnostics + self._complaints)

    def catch_up(self) -> Iterator[bool]:
        """Does a little of the work that can wait, and says whether there is more."""
        yield self._pictures.catch_up(_THUMBNAILS_AT_A_TIME)

    def _updated_pages(self, checked: Checked, packs: list[Pack]) -> list[str]:
        self._site.complaint = ""
        written, settings = written_pages(checked), read_settings(self._configuration)
        gone = set(self._digests)
        for path, content in files_of_wiki([GameWiki(pack, settings) for pack in packs], written):
            digest = hashlib.sha256(content.encode() if isinstance(content, str) else content).digest()
            gone.discard(path)
            if self._digests.get(path) != digest:
                write(self._pages / path, content)
                self._digests[path] = digest
                self._unbuilt.add(path)
        for path in gone:
            (self._pages / path).unlink(missing_ok=True)
            del self._digests[path]
            self._unbuilt.add(path)
        changed = self._pictures.update_others(packs)
        configuration = self._configuration.read_bytes() if self._configuration.is_file() else b""
        is_reconfigured = configuration != self._built_with
        if self._unbuilt or is_reconfigured or self._complaints:
            # The project's own pages may link to any other, so they are checked every time.
            wanted = None if is_reconfigured else self._unbuilt.union(written)
            changed += self._site.update(wanted, self._pictures.paths)
            self._built_with = configuration
            # A page that MkDocs complains of is built again each time, until the complaint goes.
            self._unbuilt = {path for path in self._digests if f"'{path}'" in self._site.complaint}
        return changed
