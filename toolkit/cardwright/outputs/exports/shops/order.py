"""A folder to upload for each product that a game needs."""

import csv
import io
import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from cardwright.core.messages import count, series
from cardwright.core.output_files import write
from cardwright.drawing.face import POINTS_PER_INCH, Box, Face, Size
from cardwright.drawing.placing import window
from cardwright.outputs.exports.cards import with_backs
from cardwright.outputs.exports.job import ExportJob, UnsupportedGame
from cardwright.outputs.exports.pictures import CompositeImage, PlacedFace, write_pictures
from cardwright.outputs.exports.shops.profiles import Product, Shop, load_shop
from cardwright.outputs.shop_warnings import shop_warnings
from cardwright.pack.contents import Pack
from cardwright.pack.print_notes import notes_of

_Lists = dict[str, dict[str, int]]
"""For the name of each list, the copies of each face."""


class _Item(Struct, frozen=True):
    kind: str
    size: Size
    shape: str
    copies: int
    front: tuple[str, Face]
    back: tuple[str, Face]


def write_order(shop_id: str, pack: Pack, request: ExportJob) -> None:
    shop, kinds = load_shop(shop_id, request.options.profile), dict[tuple[str, Size, str], list[_Item]]()
    decks = _decks(pack)
    for item in _items(with_backs(pack)):
        if item.copies or any(item.front[0] in deck for deck in decks.values()):
            kinds.setdefault((item.kind, item.size, item.shape), []).append(item)
    orders, unsold = dict[Product, list[_Item]](), dict[str, str]()
    for (kind, size, shape), items in kinds.items():
        if product := shop.product(size, shape):
            orders.setdefault(product, []).extend(items)
        else:
            unsold[_not_sold(shop, kind, size, shape)] = kind
    if not orders or ("card" in unsold.values() and not request.options.partial):
        reasons = " Also, ".join(message for message, kind in unsold.items() if kind == "card")
        remedy = "Name a list of other sizes with --profile" + ", or add --partial to export the rest" * bool(orders)
        raise UnsupportedGame(f"{reasons} {remedy}." if reasons else "it has no cards.")
    request.notes.extend(f"Left out: {message}" for message in unsold)
    if pack.contents.dice:
        request.notes.append("Left out: dice, which `pdf` and `export --to stl` make.")
    pictures = [each for product, items in orders.items() for each in _folder(request, shop, product, items, decks)]
    if any(any(picture.parts[0].margin) for picture in pictures):
        request.notes.append("Some faces have less bleed than the shop asks for, so their edges were carried outwards.")
    ordered = [item for items in orders.values() for item in items]
    sides = [(item.kind, face) for item in ordered for _, face in (item.front, item.back)]
    request.notes.extend(shop_warnings(pack, sides))
    write_pictures(pictures, pack.assets, request.progress, f"{pack.meta.game}: images")


def _decks(pack: Pack) -> _Lists:
    faces = {card.id: card.printings[0].cardwright.face for card in pack.contents.cards}
    held = {f"deck.{deck.id}": pack.deck_counts(deck) for deck in pack.contents.decks}
    held["spares"] = Counter(notes_of(pack).spares)
    return {name: {faces[card]: cards[card] for card in cards if card in faces} for name, cards in held.items()}


def _items(pack: Pack) -> Iterator[_Item]:
    types = {card_type.id: card_type for card_type in pack.contents.types}
    for card, printing in pack.all_printings():
        face, size = printing.cardwright.face, types[card.type].size
        back = printing.cardwright.back or str(types[card.type].back)
        yield _Item("card", size, "rectangle", printing.copies, (face, pack.faces[face]), (back, pack.backs[back]))
    contents = pack.contents
    for kind, pieces in (("marker", contents.markers), ("tile", contents.tiles), ("token", contents.tokens)):
        for piece in pieces:
            blank = Face("", piece.size.width, piece.size.height, piece.size.bleed, 0, ())
            reverse = (
                (piece.back.face.rpartition("/")[2], pack.pieces[piece.back.face]) if piece.back else ("blank", blank)
            )
            yield _Item(kind, piece.size, piece.shape, piece.copies, (piece.id, pack.pieces[piece.front.face]), reverse)


def _not_sold(shop: Shop, kind: str, size: Size, shape: str) -> str:
    inches = " × ".join(f"{round(side / POINTS_PER_INCH, 2):g}" for side in (size.width, size.height))
    nearest = [str(each) for each in shop.nearest(size, shape)[:3]]
    hint = f"The nearest {'is' if len(nearest) == 1 else 'are'} {series(nearest, 'and')}." if nearest else ""
    return f"the sizes listed for {shop.name} have no {inches} in {kind}. {hint}".strip()


def _folder(
    request: ExportJob, shop: Shop, product: Product, items: list[_Item], decks: _Lists
) -> Iterator[CompositeImage]:
    """Writes the lists of what to order, and yields the images that they name."""
    folder = request.draft / product.id
    for name, copies in {"order": {item.front[0]: item.copies for item in items}, **decks}.items():
        wanted, table = [item for item in items if copies.get(item.front[0])], io.StringIO()
        rows = [(f"fronts/{each.front[0]}.png", f"backs/{each.back[0]}.png", copies[each.front[0]]) for each in wanted]
        if rows:
            csv.writer(table).writerows([("front", "back", "copies"), *rows])
            write(folder / f"{name}.csv", table.getvalue())
    request.notes.append(f"Order {count(sum(item.copies for item in items), items[0].kind)} as {product}.")
    # Turned opposite ways, a wide card's front and back have their tops on the same edge.
    for side, faces, turn in (("fronts", (i.front for i in items), 90), ("backs", (i.back for i in items), 270)):
        for name, face in dict(faces).items():
            yield _on_canvas(face, folder / side / f"{name}.png", shop.dpi, product, turn)


def _on_canvas(face: Face, path: Path, dpi: int, product: Product, turn: int) -> CompositeImage:
    """The face at its true size in the middle, with its bleed cut short or carried on to fill the canvas."""
    width, height = product.pixels
    is_turned = (face.width - face.height) * (width - height) < 0
    scale = dpi / POINTS_PER_INCH
    trim = (face.height, face.width) if is_turned else (face.width, face.height)
    across, down = (
        max(0, math.ceil(round(pixels - (side + 2 * face.bleed) * scale, 3) / 2))
        for pixels, side in zip(product.pixels, trim, strict=True)
    )
    drawn = (width - 2 * across, height - 2 * down)
    wide, high = (pixels / scale for pixels in (drawn[::-1] if is_turned else drawn))
    shown = window(face, Box((face.width - wide) / 2, (face.height - high) / 2, wide, high))
    part = PlacedFace(shown, across, down, *drawn, turn if is_turned else 0, (across, down, across, down))
    return CompositeImage(str(path), width, height, (part,), dpi)
