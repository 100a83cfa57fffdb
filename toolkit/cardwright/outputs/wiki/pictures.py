"""Draws the wiki's faces, thumbnails and maps."""

import hashlib
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import msgpack

from cardwright.core.ledger import NO_LEDGER, Ledger
from cardwright.core.output_files import write
from cardwright.core.workers import silent
from cardwright.drawing.face import POINTS_PER_INCH, Box, Face
from cardwright.drawing.render.image_files import FaceJob, ImageFile, write_faces
from cardwright.outputs.figures.legend import legend_groups, sample_of
from cardwright.outputs.figures.maps import scenario_map
from cardwright.outputs.figures.rulebook_figures import figure_of
from cardwright.outputs.figures.sketch import Figure
from cardwright.outputs.pack_language import in_language_of_pack
from cardwright.outputs.wiki.game import THUMBNAIL_PIXELS
from cardwright.outputs.wiki.rulebook import figure_file
from cardwright.pack.boards import LegendTag, PackBoard, PackLayout
from cardwright.pack.contents import Pack
from cardwright.pack.rulebook import PackFigure
from cardwright.pack.scenarios import PackScenario

if TYPE_CHECKING:
    from PIL.Image import Image

_SAMPLE_PIXELS, _SAMPLE_DPI = 88, 110


def layouts_of(pack: Pack, scenario: PackScenario) -> list[PackLayout]:
    """The plans that a scenario or any of its variants can be played on, the usual one first."""
    board = next((board for board in pack.contents.boards if board.id == scenario.board), None)
    plans = {layout.id: layout for layout in board.layouts} if board else {}
    named = dict.fromkeys(name for play in (scenario, *scenario.variants) for name in play.layouts)
    return [plans[name] for name in named if name in plans] or list(plans.values())[:1]


def face_jobs(pack: Pack, folder: Path) -> Iterator[FaceJob]:
    """`folder` is the game's."""
    for name, face in pack.faces.items():
        dpi = THUMBNAIL_PIXELS / face.width * POINTS_PER_INCH
        full, small = folder / "faces" / f"{name}.svg", folder / "thumbnails" / f"{name}.webp"
        yield FaceJob(face, (ImageFile(str(full), "svg"), ImageFile(str(small), "webp", dpi, is_thumbnail=True)))
    for back in dict.fromkeys(each.cardwright.back for card in pack.contents.cards for each in card.printings):
        if back:
            yield FaceJob(pack.backs[back], (ImageFile(str(folder / "backs" / f"{back}.svg"), "svg"),))


def _figures(pack: Pack) -> Iterator[tuple[str, Figure]]:
    for scenario in pack.contents.scenarios:
        for layout in layouts_of(pack, scenario):
            yield f"maps/{scenario.id}.{layout.id}.svg", scenario_map(pack, scenario, layout.id)
    blocks = (block for block in pack.contents.rulebook if isinstance(block, PackFigure))
    for number, block in enumerate(blocks, start=1):
        yield figure_file(number), figure_of(pack, block, (480, 360))


def sample_file(board: PackBoard, kind: str, tag: LegendTag) -> str:
    return f"maps/{board.id}/{kind}.{tag.id}.webp"


def _write_legend_samples(pack: Pack, folder: Path, ledger: Ledger) -> None:
    used = {scenario.board for scenario in pack.contents.scenarios}

    # Cut from the whole tile's pixels, since the rasteriser drops what is clipped far outside its canvas.
    @lru_cache(maxsize=8)
    def pixels_of(tile: Face) -> "Image":
        from cardwright.drawing.render.raster import to_image

        return to_image(tile, pack.assets, dpi=_SAMPLE_DPI)

    def cut(tile: Face, view: Box, path: Path) -> None:
        image = pixels_of(tile)
        box = view.mapped(tile.canvas(False), Box(0, 0, image.width, image.height))
        sample = image.crop((box.x, box.y, box.right, box.bottom)).resize((_SAMPLE_PIXELS, _SAMPLE_PIXELS))
        path.parent.mkdir(parents=True, exist_ok=True)
        sample.save(path)

    for board in (board for board in pack.contents.boards if board.id in used):
        for kind, tag in ((kind, tag) for kind, _, tags in legend_groups([board]) for tag in tags):
            if sample := sample_of(pack, [board], kind, tag.id):
                recipe = hashlib.sha256(msgpack.encode(sample)).digest()
                ledger.make_or_keep(folder / sample_file(board, kind, tag), recipe, partial(cut, *sample))


@in_language_of_pack
def write_figures(pack: Pack, folder: Path, ledger: Ledger = NO_LEDGER) -> None:
    """The icons, maps and rulebook's figures."""
    for icon in pack.contents.icons:
        write(folder / icon.image, pack.assets[pack.icons[icon.id]].published())
    jobs, assets = list[FaceJob](), dict(pack.assets)
    for name, drawn in _figures(pack):
        assets |= {key: drawn.assets[key] for key in drawn.asset_keys()}
        face = Face(drawn.title, drawn.width, drawn.height, 0, 0, drawn.marks)
        jobs.append(FaceJob(face, (ImageFile(str(folder / name), "svg"),)))
    _write_legend_samples(pack, folder, ledger)
    write_faces(jobs, assets, silent, "", ledger)
