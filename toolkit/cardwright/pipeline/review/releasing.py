"""Turns a tag `<game>-v<version>` into a release: the pack as a zip, the PDFs and the notes."""

import re
from pathlib import Path

from msgspec import structs

from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.messages import listed
from cardwright.core.output_files import scratch_folder, staging, write
from cardwright.core.workers import Progress
from cardwright.outputs.compare.changes import GameVersion
from cardwright.outputs.compare.games import compare
from cardwright.outputs.compare.markdown import as_notes
from cardwright.outputs.exports.archive import write_zip, zip_name
from cardwright.outputs.printing.document import write_pdf
from cardwright.pack.contents import Pack
from cardwright.pack.writing import write_pack
from cardwright.pipeline.products import Made
from cardwright.pipeline.review.bases import BaseGame, opened_base
from cardwright.pipeline.review.git import NoHistory, Repository

_PAPERS = {"a4": "A4", "letter": "Letter"}


def game_of_tag(root: Path, tag: str) -> str:
    games = ProjectFiles(root).folders("games")
    # An id may itself hold `-v`, so the longest that fits is the one.
    if game := max((each for each in games if tag.startswith(f"{each}-v")), key=len, default=None):
        return game
    raise UsageError(f"`{tag}` is not a release's tag; write {listed(f'{game}-v<version>' for game in games)}")


def previous_tag(root: Path, game: str, tag: str) -> str | None:
    """The game's highest version below this one, among the tags in its history."""
    try:
        repository = Repository(root)
    except NoHistory:
        return None
    if repository.is_shallow():
        raise UsageError("this clone is shallow and may lack the last release; run `git fetch --unshallow --tags`")
    tags = repository.tags(repository.commit(f"refs/tags/{tag}") or "HEAD")
    versions = {each: _order(each.removeprefix(f"{game}-v")) for each in (*tags, tag)}
    earlier = [each for each in tags if re.match(rf"{re.escape(game)}-v\d", each) and versions[each] < versions[tag]]
    return max(earlier, key=versions.__getitem__, default=None)


def _order(version: str) -> tuple[object, ...]:
    """1.10 comes after 1.9, and 1.0.0-rc1 before 1.0.0."""
    release, _, draft = version.partition("+")[0].partition("-")
    numbers = (
        [(int(part), "") if part.isdecimal() else (-1, part) for part in re.findall(r"\d+|[^\d.]+", each)]
        for each in (release, draft)
    )
    return next(numbers), not draft, next(numbers)


def release(root: Path, pack: Pack, tag: str, since: str | None, out: Path | None, progress: Progress) -> Made:
    meta = pack.meta
    if tag != (expected := f"{meta.game}-v{meta.version}"):
        raise CardwrightError(
            f"the tag is `{tag}`, but games/{meta.game}/game.yaml has version {meta.version}; "
            f"change that version, or use the tag `{expected}`"
        )
    notes = _notes(root, pack, since or previous_tag(root, meta.game, tag))
    archive = zip_name(meta)
    pdfs = {paper: f"{archive.removesuffix('.zip')}-{paper}.pdf" for paper in _PAPERS}

    def make(folder: Path, scratch: Path) -> None:
        write_pack(pack, scratch / "pack", progress)
        write_zip(scratch / "pack", folder / archive)
        for paper, name in pdfs.items():
            write_pdf(pack, folder / name, paper, progress)
        write(folder / "notes.md", notes)

    folder = out or root / "build" / "release" / meta.game
    labels = {
        archive: "Pack",
        **{pdfs[paper]: f"To print, {name}" for paper, name in _PAPERS.items()},
        "notes.md": "Notes",
    }
    if out:
        with scratch_folder(out) as scratch:
            make(scratch, scratch)
            for name in labels:
                (scratch / name).replace(out / name)
    else:
        with staging(root / "build") as stage:
            make(stage.folder(folder), stage.scratch)
    return [(label, folder / name) for name, label in labels.items()]


def _notes(root: Path, pack: Pack, since: str | None) -> str:
    if since is None:
        return as_notes([structs.replace(compare(None, GameVersion(pack)), notes=("This is the first release.",))])
    with opened_base(root, since, pack.meta.game) as base:
        old = base.games.get(pack.meta.game, BaseGame(None))
        notes = (f"What has changed since `{since}`.", *filter(None, [old.note]))
        before = _with_version(old.game_version, pack.meta.version) if old.game_version else None
        return as_notes([structs.replace(compare(before, GameVersion(pack)), notes=notes)])


def _with_version(game_version: GameVersion, version: str) -> GameVersion:
    """Every release has a new version, so that is no news."""
    contents = structs.replace(
        game_version.pack.contents, meta=structs.replace(game_version.pack.meta, version=version)
    )
    return structs.replace(game_version, pack=structs.replace(game_version.pack, contents=contents))
