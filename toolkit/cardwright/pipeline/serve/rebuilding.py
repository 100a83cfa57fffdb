"""Checks the project and brings the served site up to date, in a helper process. Only what changed is made again."""

import hashlib
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.diagnostic import Diagnostic, has_errors
from cardwright.core.errors import CardwrightError
from cardwright.core.output_files import files_under, write
from cardwright.outputs.compare.changes import GameVersion
from cardwright.outputs.compare.matching import match_cards
from cardwright.outputs.compare.version_index import VersionIndex
from cardwright.outputs.wiki.form.card_rules import CardFormRules
from cardwright.outputs.wiki.game import GameWiki
from cardwright.outputs.wiki.pages import files_of_wiki
from cardwright.outputs.wiki.site import read_settings
from cardwright.pack.contents import Pack
from cardwright.pipeline.checking import CheckResult, check
from cardwright.pipeline.publishing import written_pages
from cardwright.pipeline.scope import Scope
from cardwright.pipeline.serve.build_events import Drawn, Findings, News, Written
from cardwright.pipeline.serve.editor_files import GameEditorFiles
from cardwright.pipeline.serve.last_good import LastGoodPack, showing
from cardwright.pipeline.serve.mkdocs_diagnostics import as_diagnostics
from cardwright.pipeline.serve.moved_cards import note_moves
from cardwright.pipeline.serve.partial_site import PartialSite
from cardwright.pipeline.serve.pictures import ServedPictures
from cardwright.pipeline.wiki_form_rules import authoring_of

_OF_ONE_GAME = re.compile(r"(?:cards|scenarios)/([^/]+)/.*\.ya?ml")
_PAGE = re.compile(r"site/.*\.(md|css|js)|mkdocs\.yml")


class SiteRebuilder:
    def __init__(self, root: Path, scope: Scope, folder: Path) -> None:
        """It writes only in `folder`, and in the project's cache."""
        self._root, self._scope, self._pages = root, scope, folder / "pages"
        self._configuration = root / "mkdocs.yml"
        self._site = PartialSite(self._configuration, self._pages, folder / "site", folder / "new-pages")
        self._pictures = ServedPictures(folder / "site", folder / "new-pictures")
        self._editor = GameEditorFiles(folder / "site")
        self._shown: dict[str, LastGoodPack] = {}
        self._authoring: dict[str, CardFormRules | None] = {}
        self._found: list[Diagnostic] = []
        self._is_current = False
        """Whether those are true of the files as the last build saw them."""
        self._digests = dict.fromkeys(files_under(self._pages), b"")
        self._unbuilt: set[str] = set()
        self._built_with: bytes | None = None
        self._complaints: list[Diagnostic] = []

    def build(self, changed: Collection[str]) -> Iterator[News]:
        """`changed` holds the paths that were saved since the last build began."""
        scopes, self._is_current = self._scopes_to_check(changed), False
        for scope in scopes:
            yield from self._checked(scope)
        packs = [each.pack for each in self._shown.values() if each.pack]
        yield Written(self._pictures.update_faces(packs))
        stale = ((game, [None] if each.stale is None else each.stale) for game, each in self._shown.items())
        yield Drawn(frozenset((game, card_id) for game, card_ids in stale for card_id in card_ids))
        self._is_current = True
        try:
            yield Written(self._updated_pages(packs))
            # A page that is left out for its errors breaks the links to it, which is no news.
            complaint = "" if has_errors(self._found) else self._site.complaint
        except CardwrightError as error:
            complaint = str(error)
        except (LookupError, TypeError, ValueError, AttributeError):
            # Pages are promised only to games without errors. Those are on show, and the last pages stay.
            if not has_errors(self._found):
                raise
            complaint = ""
        self._complaints = as_diagnostics(self._root, complaint) if complaint else []
        yield Findings(self._found + self._complaints)

    def _scopes_to_check(self, changed: Collection[str]) -> list[Scope]:
        """A card or scenario concerns its own game alone. A picture or a frame may be used by any."""
        games = {
            each[1] if (each := _OF_ONE_GAME.fullmatch(path)) else "" for path in changed if not _PAGE.fullmatch(path)
        }
        if self._is_current and games <= self._shown.keys() and not self._scope.set:
            return [Scope(game) for game in sorted(games)]
        return [self._scope]

    def _checked(self, scope: Scope) -> Iterator[News]:
        checked, is_whole = check(self._root, scope, cached=True), scope == self._scope
        others = [] if is_whole else [each for each in self._found if not scope.has_path(each.span.path)]
        self._found = others + checked.diagnostics
        yield Findings(self._found + self._complaints)
        earlier = {game: each.pack for game, each in self._shown.items()}
        shown = {game: showing(checked, game, earlier.get(game)) for game in scope.games(checked.files)}
        self._shown = shown if is_whole else self._shown | shown
        for game, each in shown.items():
            if each.pack and (was := earlier.get(game)):
                self._note_moves(was, each.pack)
            if each.pack and each.stale is not None:
                self._authoring[game] = authoring_of(checked, each.pack, has_editor=True)
        self._editor.update(checked)

    def _note_moves(self, was: Pack, now: Pack) -> None:
        if {card.id for card in was.contents.cards} - {card.id for card in now.contents.cards}:
            matches = match_cards(VersionIndex(GameVersion(was)), VersionIndex(GameVersion(now)))
            note_moves(self._pages.parent, now.meta.game, matches.new_ids)

    def catch_up(self) -> Iterator[bool]:
        """Does a little of the work that can wait, and says whether there is more."""
        yield self._pictures.catch_up()

    def _updated_pages(self, packs: list[Pack]) -> list[str]:
        no_games = CheckResult(ProjectFiles(self._root), self._scope, [], {}, [])
        written, settings = written_pages(no_games), read_settings(self._configuration)
        gone = set(self._digests)
        games = [GameWiki(pack, settings, authoring=self._authoring[pack.meta.game]) for pack in packs]
        for path, content in files_of_wiki(games, written):
            digest = hashlib.sha256(content).digest()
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
