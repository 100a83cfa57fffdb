"""Keeps the served site's faces, thumbnails, icons and maps up to date, drawing only those that changed."""

import hashlib
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import msgpack

from cardwright.core.errors import CardwrightError
from cardwright.core.output_files import files_under
from cardwright.core.workers import silent
from cardwright.drawing.face import Assets
from cardwright.drawing.render.image_files import FaceJob, write_faces
from cardwright.outputs.wiki.pictures import face_jobs, write_figures
from cardwright.pack.contents import Pack
from cardwright.pipeline.serve.partial_site import move_if_different

_MOMENT_SECONDS = 0.05


class ServedPictures:
    def __init__(self, site: Path, scratch: Path) -> None:
        self._site, self._scratch = site, scratch
        self._recipes: dict[str, bytes] = {}
        self._others: set[str] = set()
        self._undrawn: dict[str, tuple[FaceJob, Assets]] = {}
        """Thumbnails are slow, so they wait until there is nothing else to do."""

    @property
    def paths(self) -> set[str]:
        return self._others | self._recipes.keys()

    def update_faces(self, packs: Sequence[Pack]) -> list[str]:
        """Gives the paths that changed. The thumbnail of a face that changed is removed, until `catch_up` draws it."""
        recipes, stale, waiting = dict[str, bytes](), list[str](), dict[str, tuple[FaceJob, Assets]]()
        for pack in packs:
            faces = []
            for job in face_jobs(pack, self._scratch / pack.meta.game):
                recipe = hashlib.sha256(msgpack.encode(job.face)).digest()
                for output in job.outputs:
                    path = Path(output.path).relative_to(self._scratch).as_posix()
                    recipes[path], is_new = recipe, self._recipes.get(path) != recipe
                    if output.format == "svg":
                        faces += [FaceJob(job.face, (output,))] if is_new else []
                    elif is_new or path in self._undrawn:
                        waiting[path] = FaceJob(job.face, (output,)), pack.assets
                        stale += [path] if is_new else []
            write_faces(faces, pack.assets, silent, "")
        stale += self._recipes.keys() - recipes.keys()
        self._recipes, self._undrawn = recipes, waiting
        return self._removed(stale) + self._moved()

    def update_others(self, packs: Sequence[Pack]) -> list[str]:
        for pack in packs:
            write_figures(pack, self._scratch / pack.meta.game)
        earlier, self._others = self._others, set(files_under(self._scratch))
        return self._removed(list(earlier - self._others)) + self._moved()

    def catch_up(self) -> bool:
        """Draws thumbnails for a moment. False if there are no more."""
        deadline = time.monotonic() + _MOMENT_SECONDS
        while self._undrawn and time.monotonic() < deadline:
            job, assets = self._undrawn.pop(next(iter(self._undrawn)))
            with suppress(CardwrightError, OSError):  # Its picture has changed since, and the face stands in for it.
                write_faces([job], assets, silent, "")
        self._moved()
        return bool(self._undrawn)

    def _removed(self, paths: list[str]) -> list[str]:
        for path in paths:
            (self._site / path).unlink(missing_ok=True)
        return paths

    def _moved(self) -> list[str]:
        drafts = files_under(self._scratch)
        return [path for path in drafts if move_if_different(self._scratch / path, self._site / path)]
