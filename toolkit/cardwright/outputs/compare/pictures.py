"""Draws the faces that a review shows, as addresses that hold the image."""

from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from cardwright.core.workers import Progress
from cardwright.drawing.face import POINTS_PER_INCH, Face
from cardwright.drawing.render.image_files import FaceJob, ImageFile, write_faces
from cardwright.outputs.compare.changes import FaceChange, FaceImage, GameChanges, Review

MOST_EDITED, MOST_REDRAWN = 200, 12
"""For each game. A page with thousands of faces would not open, and one change to a frame looks the same on all."""
_CARD_PIXELS, _MAP_PIXELS, _WIDEST_CARD = 560, 1000, 400


def samples(game: GameChanges) -> list[FaceChange]:
    """One of each frame first."""
    frames: set[tuple[str, ...]] = set()
    first, rest = list[FaceChange](), list[FaceChange]()
    for each in game.redrawn:
        frame = tuple(mark.asset for mark in each.after.face.marks[:1]) if each.after else ()
        (rest if frame in frames else first).append(each)
        frames.add(frame)
    return [*first, *rest][:MOST_REDRAWN]


def edited(game: GameChanges) -> list[FaceChange]:
    changes = (*(change for part in game.parts.values() for change in part), *game.cards)
    return [each for change in changes for each in change.pictures]


def is_wide(picture: FaceImage) -> bool:
    return picture.face.width > _WIDEST_CARD


def draw(review: Review, progress: Progress) -> dict[FaceImage, str]:
    shown = (each for game in review.games for each in (*edited(game)[:MOST_EDITED], *samples(game)))
    pictures = [picture for each in shown for picture in (each.before, each.after) if picture]
    if not pictures:
        return {}
    assets = {key: picture.assets[key] for picture in pictures for key in picture.face.asset_keys()}
    with TemporaryDirectory(prefix="cardwright-") as folder:
        files = {picture: Path(folder, f"{index}.webp") for index, picture in enumerate(pictures)}
        write_faces([_job(picture, file) for picture, file in files.items()], assets, progress, "changed faces")
        return {each: "data:image/webp;base64," + b64encode(file.read_bytes()).decode() for each, file in files.items()}


def _job(picture: FaceImage, file: Path) -> FaceJob:
    face = picture.face
    dpi = min(300, (_MAP_PIXELS if is_wide(picture) else _CARD_PIXELS) * POINTS_PER_INCH / face.width)
    # A map is a Face with more besides, which need not cross to a worker.
    plain = Face(face.title, face.width, face.height, face.bleed, face.corner, face.marks)
    return FaceJob(plain, (ImageFile(str(file), "webp", dpi),))
