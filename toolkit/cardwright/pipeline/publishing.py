"""From packs to the wiki."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from cardwright.compiler.assembly.game import assemble
from cardwright.core.cache import Cache
from cardwright.core.errors import CardwrightError, ContentError
from cardwright.core.output_files import Staging
from cardwright.core.workers import Progress, in_a_worker
from cardwright.drawing.render.image_files import write_faces
from cardwright.outputs.wiki.languages import GameLanguages, folder_of
from cardwright.pack.contents import Pack
from cardwright.pack.definition import output_name
from cardwright.pack.translation import TranslationProgress
from cardwright.pack.writing import write_pack
from cardwright.pipeline.checking import CheckResult
from cardwright.pipeline.downloads import write_downloads
from cardwright.pipeline.other_games import other_games, with_other_games
from cardwright.pipeline.products import NOTHING_STAGED, Staged
from cardwright.pipeline.side_by_side import side_by_side

if TYPE_CHECKING:
    from cardwright.outputs.wiki.form.card_rules import CardFormRules
    from cardwright.pipeline.editor.runtime import Runtime

_MOST_CARDS_IN_ONE_PROCESS = 2000
"""MkDocs holds every page in memory, and this process already holds every card."""


def build_wiki(
    checked: CheckResult,
    packs: list[Pack],
    stage: Staging,
    progress: Progress,
    staged: Staged = NOTHING_STAGED,
    *,
    downloads: bool = True,
    runtime: "Runtime | None" = None,
) -> Path:
    """Without `downloads`, no pack or PDF is made, and the pages do not offer them.

    With a `runtime`, the forms run Cardwright itself. The `staged` packs are written here, with the wiki's faces.
    """
    from cardwright.pipeline.wiki_form_rules import authoring_of

    scope, folders, everything = checked.scope, dict(staged.packs), list(packs)
    language = next((pack.meta.language for pack in packs if pack.meta.translated_from), None)
    others = [] if language else list(other_games(checked))
    for pack, folder, _ in others:
        everything.append(pack)
        folders |= {pack.meta.game: folder} if folder else {}
    everything.sort(key=lambda pack: pack.meta.game)
    all_checked = with_other_games(checked, others)
    site = checked.files.root / "build" / output_name("site", scope.set, language)
    translated = [] if scope.language else _translated_packs(all_checked)
    writer = _SiteWriter(checked, stage, progress, _languages(everything, translated), downloads)
    pages, draft = writer.pages(language), stage.folder(site)
    edited = _write_editor(all_checked, runtime, pages, stage) if runtime and not language else ()
    authoring = {
        each.meta.game: authoring_of(all_checked, each, has_editor=each.meta.game in edited)
        for each in everything
        if not each.meta.translated_from
    }
    staged = structs.replace(staged, packs=folders, unwritten=list(staged.packs))
    writer.write(everything, language, pages, draft, staged, authoring)
    for each in sorted({done.language for _, done in translated}):
        own = [pack for pack, done in translated if done.language == each]
        writer.write(own, each, writer.pages(each), draft / folder_of(each), NOTHING_STAGED, {})
    return site


def _translated_packs(checked: CheckResult) -> list[tuple[Pack, TranslationProgress]]:
    translations = sorted(checked.translations, key=lambda each: each.loaded.game.id)
    return [(assemble(each.loaded, each.faces, checked.scope.set), each.progress) for each in translations]


def _languages(packs: list[Pack], translated: list[tuple[Pack, TranslationProgress]]) -> dict[str, GameLanguages]:
    return {
        meta.game: GameLanguages(meta.language, tuple(done for pack, done in translated if pack.meta.game == meta.game))
        for meta in (pack.meta for pack in packs)
    }


class _SiteWriter(Struct):
    """Writes one language's pages, and builds its site."""

    checked: CheckResult
    stage: Staging
    progress: Progress
    languages: dict[str, GameLanguages]
    downloads: bool

    def pages(self, language: str | None) -> Path:
        return self.stage.folder(
            self.checked.files.root / "build" / output_name("wiki", self.checked.scope.set, language)
        )

    def write(
        self,
        packs: list[Pack],
        language: str | None,
        pages: Path,
        site: Path,
        staged: Staged,
        authoring: "dict[str, CardFormRules | None]",
    ) -> None:
        """`language` is None for the games' own."""
        from cardwright.outputs.wiki.compiled_templates import CompiledTemplates
        from cardwright.outputs.wiki.game import GameWiki
        from cardwright.outputs.wiki.pages import files_after_downloads, files_before_downloads, write_files
        from cardwright.outputs.wiki.pictures import face_jobs, write_figures
        from cardwright.outputs.wiki.site import SiteJob, build_site_with_cache, read_settings

        root, stage, progress = self.checked.files.root, self.stage, self.progress
        written, settings = written_pages(self.checked, language), read_settings(root / "mkdocs.yml")
        is_inner = bool(language) and not self.checked.scope.language
        if language and is_inner and settings.site_url:
            settings = structs.replace(settings, site_url=f"{settings.site_url}{folder_of(language)}/")
        shown = {game: structs.replace(each, shown=language or "") for game, each in self.languages.items()}
        shown = shown if is_inner or not language else {}
        compiled = CompiledTemplates(root)
        games = [
            GameWiki(pack, settings, authoring.get(pack.meta.game), shown.get(pack.meta.game), compiled)
            for pack in packs
        ]
        jobs: list[Callable[[], None]] = []
        for game in games:
            jobs.append(partial(write_files, files_before_downloads(game, written), pages, stage.ledger))
            jobs.append(partial(write_figures, game.pack, pages / game.id, stage.ledger))

        def draw_and_make_downloads() -> None:
            """After an edit much of this is work for one core, so the others write the pages."""
            for game in games:
                faces = list(face_jobs(game.pack, pages / game.id))
                if game.id in staged.unwritten:
                    write_pack(game.pack, staged.packs[game.id], progress, stage.ledger, faces)
                else:
                    write_faces(faces, game.pack.assets, progress, f"{game.id}: wiki", stage.ledger)
            if self.downloads:
                offered = write_downloads(packs, staged, pages, stage, settings.site_url, progress)
                for game in games:
                    game.downloads = offered[game.id]

        side_by_side(jobs, stage.ledger, draw_and_make_downloads)
        write_files(files_after_downloads(games, written), pages, stage.ledger)
        progress("wiki: MkDocs", 0, 1)
        spoken = {pack.meta.language for pack in packs}
        about = (spoken.pop() if len(spoken) == 1 else "", bool(language), settings.site_url)
        job = SiteJob(
            root / "mkdocs.yml", pages, site, Cache.of_project(root), compiled, stage.ledger, list(written), *about
        )
        is_large = sum(len(pack.contents.cards) for pack in packs) > _MOST_CARDS_IN_ONE_PROCESS
        stage.ledger.add(in_a_worker(build_site_with_cache, job) if is_large else build_site_with_cache(job))
        progress("wiki: MkDocs", 1, 1)


def _write_editor(checked: CheckResult, runtime: "Runtime", wiki: Path, stage: Staging) -> list[str]:
    """Returns the games that got one."""
    from cardwright.pipeline.editor.writing import write_editor

    write_editor(runtime, ((each, checked.faces[each.game.id]) for each in checked.games), wiki, stage.ledger)
    return [each.game.id for each in checked.games]


def written_pages(checked: CheckResult, language: str | None = None) -> dict[str, bytes]:
    """The project's own pages and styling, by their path in the wiki. Translated ones are in site/@<language>/."""
    paths = {path.removeprefix("site/"): path for path in checked.files.walk("site")}
    wanted = {name: path for name, path in paths.items() if name[0] != "@" and not (language and name.endswith(".md"))}
    own = f"{folder_of(language or '')}/"
    wanted |= {name.removeprefix(own): path for name, path in paths.items() if name.startswith(own)}
    try:
        return {name: checked.files.read(path) for name, path in wanted.items()}
    except ContentError as error:
        raise CardwrightError(f"{error.message}; {error.hint}") from None
