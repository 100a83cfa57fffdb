"""The cover: the game's name among the pictures of its cards."""

from cardwright.core.messages import shortened
from cardwright.core.translated_messages import say
from cardwright.drawing.face import Box, Layer
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.book.flow import Anchor, Strip
from cardwright.outputs.printing.page_text import PageText, TextStyle
from cardwright.pack.contents import Pack
from cardwright.pack.definition import Meta
from cardwright.pack.print_notes import notes_of

_SEAM, _BAND = 4, 0.26
_SMALLEST_TITLE = 30
_MOSAICS = {
    9: ((0, 0, 2, 2), (2, 0, 1, 1), (2, 1, 1, 1), *((column, row, 1, 1) for row in (2, 3) for column in range(3))),
    4: ((0, 0, 3, 3), (0, 3, 1, 1), (1, 3, 1, 1), (2, 3, 1, 1)),
    1: ((0, 0, 3, 4),),
}
"""For each number of pictures, their places on a grid of 3 by 4. The title comes above the last row."""


def edition_line(meta: Meta, edition: str = "") -> str:
    return " · ".join(
        filter(
            None,
            (
                edition or say("Print-and-play edition"),
                meta.playing_time,
                say("Version {version}", version=meta.version),
            ),
        )
    )


def cover_pictures(pack: Pack) -> list[Layer]:
    """Those that the game names, then others from all over it."""

    def picture(name: str) -> Layer | None:
        layers = (mark for mark in pack.faces[name].marks if isinstance(mark, Layer) and mark.role == "art")
        return next(layers, None)

    faces = {card.id: card.cardwright.face for card in pack.contents.cards if card.art}
    spread = list(faces)[:: max(1, len(faces) // max(_MOSAICS))]
    pictures = (picture(faces[each]) for each in (*notes_of(pack).cover, *spread) if each in faces)
    return list({layer.asset: layer for layer in pictures if layer}.values())


def cover(page_text: PageText, pictures: list[Layer], area: Box, edition: str = "") -> Strip:
    meta, band = page_text.pack.meta, area.height * _BAND
    places = next(places for count, places in _MOSAICS.items() if count <= len(pictures))
    across, down = (area.width + _SEAM) / 3, (area.height - band) / 4
    drawn = []
    for layer, (column, row, columns, rows) in zip(pictures, places, strict=False):
        box = Box(
            column * across, row * down + (band + _SEAM) * (row == 3), columns * across - _SEAM, rows * down - _SEAM
        )
        scale = max(box.width / layer.box.width, box.height / layer.box.height)
        # Faces are usually above the middle.
        x = box.x + (box.width - layer.box.width * scale) / 2 - layer.box.x * scale
        y = box.y + (box.height - layer.box.height * scale) * 0.35 - layer.box.y * scale
        drawn.append(pdf_operators.clipped(box, pdf_operators.moved(x, y, page_text.canvas.marks([layer]), scale)))
    panel = Box(0, down * (3 if len(places) > 1 else 4), area.width, band)
    inner, white = panel.grown(-26), TextStyle(12.5, pdf_operators.WHITE, "center")

    def row_of(start: float, share: float) -> Box:
        return Box(inner.x, inner.y + inner.height * start, inner.width, inner.height * share)

    title = white.but(size=60, leading=1, is_heading=True)
    lines = 1 if page_text.widths(meta.name, title.but(size=_SMALLEST_TITLE))[1] < inner.width else 3
    drawn += [
        pdf_operators.block(panel, page_text.accent),
        page_text.label(shortened(meta.name, 120), row_of(0, 0.48), title, lines),
        page_text.label(shortened(meta.description, 400), row_of(0.5, 0.34), white, 4),
        page_text.label(edition_line(meta, edition), row_of(0.9, 0.1), white.but(size=9.5)),
    ]
    return Strip(area.height, "\n".join(drawn), anchor=Anchor("cover", say("Cover"), 0))
