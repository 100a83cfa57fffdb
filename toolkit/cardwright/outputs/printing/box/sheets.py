"""A tuck box on a home printer's paper."""

from pathlib import Path

from cardwright.core.errors import CardwrightError
from cardwright.core.messages import count
from cardwright.core.translated_messages import say
from cardwright.drawing.face import Box
from cardwright.drawing.render.pdf import PdfCanvas
from cardwright.outputs.pack_language import in_language_of_pack
from cardwright.outputs.printing import pdf_operators
from cardwright.outputs.printing.box.artwork import box_artwork
from cardwright.outputs.printing.box.net import BoxNet, TuckBox, box_net
from cardwright.outputs.printing.footers import Footers
from cardwright.outputs.printing.navigation import Navigation
from cardwright.outputs.printing.page_text import GREY, PageText, TextStyle
from cardwright.outputs.printing.print_list import PrintList
from cardwright.outputs.printing.settings import PrintSettings
from cardwright.outputs.printing.sheets import printable
from cardwright.pack.contents import Pack

_BLEED = 5


def nets_on_paper(box: TuckBox, settings: PrintSettings) -> list[tuple[BoxNet, int]]:
    """One piece or two, each with how far it is turned."""
    area = printable(settings)
    for nets in ([box_net(box, "whole")], [box_net(box, "rear"), box_net(box, "front")]):
        for turn, (width, height) in ((0, (area.width, area.height)), (90, (area.height, area.width))):
            if all(net.width <= width and net.height <= height for net in nets):
                return [(net, turn) for net in nets]
    raise CardwrightError(
        f"a box of {box}, for {count(box.cards, 'card')}, does not fit on {settings.paper.capitalize()} paper; make "
        "one for each --deck or --set, or have a shop print it, with `export --to pdfx --box`"
    )


@in_language_of_pack
def write_box(pack: Pack, print_list: PrintList, box: TuckBox, settings: PrintSettings, path: Path) -> None:
    nets, canvas, area = nets_on_paper(box, settings), PdfCanvas(pack.assets), printable(settings)
    page_text = PageText(pack, canvas)
    footers = Footers(page_text, settings, len(nets))
    for number, (net, turn) in enumerate(nets, start=1):
        artwork, assets = box_artwork(pack, print_list, net, _BLEED)
        canvas.add_assets(pack.assets | assets, artwork.marks)
        glue = dict(net.panels)["glue"]
        drawn = (
            canvas.face(artwork, bleed=True),
            pdf_operators.on_any_colour(net.cut),
            pdf_operators.stroked(net.folds, "#888888", 0.3, dashed=True),
            page_text.label(
                say("Glue"), Box(1, glue.y, glue.width - _BLEED - 2, glue.height), TextStyle(7, GREY, "center")
            ),
        )
        advice = say("print on card; score the dashed lines, cut, fold and glue")
        footer = footers.of_sheet(
            say("Box, half {number}", number=number) if len(nets) > 1 else say("Box"), advice, number
        )
        placed = pdf_operators.clipped(area, pdf_operators.turned_into(area, turn, artwork, "\n".join(drawn)))
        canvas.add_page(settings.page.width, settings.page.height, (placed, footer))
    Navigation(canvas.pdf).finish(pack.meta, say("Box"), settings)
    canvas.save(path)
