"""Runs MkDocs over the pages that changed, and moves the result into the site that is being served."""

import json
import shutil
from collections.abc import Collection
from pathlib import Path
from typing import Any

from jinja2 import BytecodeCache, Environment
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation

from cardwright.core.errors import CardwrightError
from cardwright.core.output_files import files_under, write
from cardwright.outputs.wiki.compiled_templates import CompiledTemplates
from cardwright.outputs.wiki.site import build_site

_INDEX = "search/search_index.json"
_BUILT = (InclusionLevel.INCLUDED, InclusionLevel.NOT_IN_NAV, InclusionLevel.UNDEFINED)


class _OnlyChanged(BasePlugin):  # type: ignore[type-arg,no-untyped-call]
    """A file that is excluded is not built, but MkDocs still checks and rewrites the links to it."""

    def __init__(self, changed: Collection[str] | None, pictures: Collection[str], templates: BytecodeCache) -> None:
        self._changed, self._pictures, self._templates = changed, pictures, templates
        self.skipped: list[File] = []
        self.outline: list[tuple[str, str]] | None = None
        """The navigation, which every page shows. None if MkDocs did not get to the end."""

    @event_priority(-100)
    def on_files(self, files: Files, /, *, config: Any) -> Files:
        for file in files if self._changed is not None else ():
            is_in_nav = file.is_documentation_page() and file.inclusion is not InclusionLevel.NOT_IN_NAV
            if file.inclusion in _BUILT and not is_in_nav and file.src_uri not in (self._changed or ()):
                file.inclusion = InclusionLevel.EXCLUDED
                self.skipped.append(file)
        for path in self._pictures:
            if not files.get_file_from_path(path):
                files.append(File(path, None, config.site_dir, False, inclusion=InclusionLevel.EXCLUDED))
        return files

    def on_env(self, env: Environment, /, **_: Any) -> Environment:
        """Compiling the theme is half of a small run."""
        env.bytecode_cache = self._templates
        return env

    def on_nav(self, nav: Navigation, /, **_: Any) -> Navigation:
        self._nav = nav
        return nav

    @event_priority(-100)
    def on_post_build(self, **_: Any) -> None:
        self.outline = [(page.url, str(page.title)) for page in self._nav.pages]


class PartialSite:
    def __init__(self, configuration: Path, pages: Path, site: Path, scratch: Path) -> None:
        self._configuration, self._pages, self._site, self._scratch = configuration, pages, site, scratch
        self._outline: list[tuple[str, str]] | None = None
        self._built: set[str] = set()
        self._templates = CompiledTemplates(configuration.parent)
        self.complaint = ""
        """What MkDocs said against the last run. Its pages are served all the same, if it made them."""

    def update(self, changed: Collection[str] | None, pictures: Collection[str]) -> list[str]:
        """Gives the files of the site that changed. With `changed` as None, every page is built.

        `pictures` are put in the site by others. Raises CardwrightError if MkDocs could make nothing.
        """
        is_whole = changed is None or self._outline is None
        selection = self._run(None if is_whole else changed, pictures)
        if not is_whole and selection.outline != self._outline:
            return self.update(None, pictures)
        made = set(files_under(self._scratch))
        if selection.skipped:
            self._keep_in_index({file.url for file in selection.skipped})
        present = made | {file.dest_uri for file in selection.skipped}
        gone, self._built, self._outline = self._built - present, present, selection.outline
        for path in gone:
            (self._site / path).unlink(missing_ok=True)
        return [*gone, *(path for path in made if move_if_different(self._scratch / path, self._site / path))]

    def _run(self, changed: Collection[str] | None, pictures: Collection[str]) -> _OnlyChanged:
        shutil.rmtree(self._scratch, ignore_errors=True)
        selection, self.complaint = _OnlyChanged(changed, pictures, self._templates), ""

        def adjust(config: Any) -> None:
            config.site_url = None  # The site is served from the root, wherever it will be published.
            config.plugins["only-changed"] = selection

        try:
            build_site(self._configuration, self._pages, self._scratch, adjust)
        except CardwrightError as error:
            if selection.outline is None:
                raise
            self.complaint = str(error)
        return selection

    def _keep_in_index(self, urls: set[str]) -> None:
        """The search index that MkDocs has just made lacks the pages that it skipped."""
        old, new = self._site / _INDEX, self._scratch / _INDEX
        if old.is_file() and new.is_file():
            index, earlier = json.loads(new.read_bytes()), json.loads(old.read_bytes())["docs"]
            index["docs"] += [each for each in earlier if each["location"].partition("#")[0] in urls]
            write(new, json.dumps(index))


def move_if_different(draft: Path, target: Path) -> bool:
    """In one step, so that a request never gets half a file."""
    if target.is_file() and target.read_bytes() == draft.read_bytes():
        draft.unlink()
        return False
    target.parent.mkdir(parents=True, exist_ok=True)
    draft.replace(target)
    return True
