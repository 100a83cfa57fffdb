"""Reads a pack from a folder or a zip. It may have come from anywhere, so nothing in it is trusted."""

import hashlib
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec import Struct, json, structs

from cardwright.core import images, limits
from cardwright.core.errors import CardwrightError, ContentError, UsageError
from cardwright.core.formats import FORMAT
from cardwright.core.messages import shortened
from cardwright.core.output_files import write
from cardwright.drawing.face import Asset
from cardwright.drawing.svg.sanitiser import verify_inert
from cardwright.pack import face_files
from cardwright.pack.common import Images
from cardwright.pack.contents import Pack
from cardwright.pack.json_form import decode_contents
from cardwright.pack.writing import CHECKSUMS, CONTENTS, parse_checksums

_Read = Callable[[str], bytes]
_FILE_NAME = re.compile(r"[^./\\:\0][^/\\:\0]*")
_PIECE_FOLDER = re.compile(r"^(backs|tiles|dice|tokens|pictures)/")


class _Format(Struct):
    format: int


class _Header(Struct):
    meta: _Format


class _Damaged(Exception):
    pass


def read_pack(path: Path) -> Pack:
    path = path.parent if path.name == CONTENTS else path
    try:
        with _opened(path) as read:
            return _decode(read, path)
    except (_Damaged, ContentError, msgspec.DecodeError, zipfile.BadZipFile, zlib.error, EOFError) as error:
        cause = str(error)
    except (LookupError, TypeError, AttributeError):
        cause = "its parts do not match one another"
    raise _damaged(path, cause)


def read_file(path: Path, name: str) -> bytes:
    """One file of a pack, unchecked."""
    try:
        with _opened(path) as read:
            return read(name)
    except (_Damaged, zipfile.BadZipFile, zlib.error) as error:
        raise _damaged(path, str(error)) from None


def _damaged(path: Path, cause: str) -> CardwrightError:
    return CardwrightError(f"the pack {path} is damaged: {cause}. Download it, or build it, again")


def copy_pack(path: Path, folder: Path) -> None:
    """Copies the files of a pack that `read_pack` has accepted, and nothing else that lies among them."""
    with _opened(path.parent if path.name == CONTENTS else path) as read:
        for name in (CHECKSUMS, *_checksums(read)):
            write(folder / name, read(name))


def _checksums(read: _Read) -> dict[str, str]:
    sums = parse_checksums(read(CHECKSUMS))
    for name in sums:
        if any(part in ("", ".", "..") for part in name.split("/")) or re.search(r"[\\:\0]", name):
            raise _Damaged(f"`{shortened(name)}` cannot be the name of one of its files")
    return sums


@contextmanager
def _opened(path: Path) -> Iterator[_Read]:
    not_a_pack = f"{path} is not a pack: name the folder or zip that holds {CONTENTS}"
    if (path / CONTENTS).is_file():
        yield lambda name: _from_folder(path.resolve(), name)
    elif path.is_file() and (path.suffix.lower() == ".zip" or zipfile.is_zipfile(path)):
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if name.rpartition("/")[2] == CONTENTS]
            if not names:
                raise UsageError(not_a_pack)
            _refuse_expansion(archive, path)
            prefix = min(names, key=len).removesuffix(CONTENTS)
            yield lambda name: _from_archive(archive, prefix + name)
    else:
        raise UsageError(not_a_pack)


def _refuse_expansion(archive: zipfile.ZipFile, path: Path) -> None:
    unpacked = sum(entry.file_size for entry in archive.infolist())
    if unpacked > limits.PACK_BYTES:
        raise CardwrightError(f"{path} unpacks to more than {limits.PACK_BYTES:,} bytes; unzip it yourself")
    if unpacked > max(limits.FILE_BYTES, limits.PACK_EXPANSION * path.stat().st_size):
        raise CardwrightError(f"{path} unpacks to more than {limits.PACK_EXPANSION} times its size; unzip it yourself")


def _from_folder(folder: Path, name: str) -> bytes:
    file = (folder / name.replace("\0", "")).resolve()
    if not file.is_relative_to(folder) or not file.is_file():
        raise _Damaged(f"{name} is missing")
    return file.read_bytes()


def _from_archive(archive: zipfile.ZipFile, name: str) -> bytes:
    try:
        return archive.read(name)
    except KeyError:
        raise _Damaged(f"{name} is missing") from None
    except (RuntimeError, NotImplementedError):
        raise _Damaged("the zip is encrypted, or compressed in an unusual way") from None


def _decode(read: _Read, path: Path) -> Pack:
    contents = read(CONTENTS)
    _refuse_newer(json.decode(contents, type=_Header).meta.format, FORMAT, path)
    sums = _checksums(read)

    def verified(name: str) -> bytes:
        data = read(name)
        if hashlib.sha256(data).hexdigest() != sums.get(name):
            raise _Damaged(f"{name} does not match {CHECKSUMS}")
        return data

    def attach(asset: Asset) -> Asset:
        name = face_files.asset_path(asset)
        data, licence = verified(name), name.removesuffix(asset.suffix) + ".license.txt"
        if asset.kind == "drawing":
            verify_inert(data)
        elif asset.kind == "image":
            images.inspect(data)
        asset = structs.replace(asset, license=read(licence).decode(errors="replace") if licence in sums else "")
        return structs.replace(asset, path=str(path / name)) if path.is_dir() else structs.replace(asset, data=data)

    for name in {CONTENTS, *sums}:
        verified(name)
    index = verified(face_files.INDEX)
    _refuse_newer(json.decode(index, type=face_files.Version).encoding, face_files.ENCODING, path)
    pack = face_files.decode_index(index, decode_contents(contents), attach)
    _check_links(pack)
    _check_pieces(pack)
    _check_play(pack)
    return pack


def _refuse_newer(version: int, newest: int, path: Path) -> None:
    if version > newest:
        raise CardwrightError(
            f"the pack {path} is in a newer format ({version}) than this Cardwright reads; upgrade it"
        )


def _check_links(pack: Pack) -> None:
    fonts = [key for family in (pack.families["body"], *pack.families.values()) for key in structs.astuple(family)]
    if any(pack.assets[key].kind != "font" for key in fonts):
        raise _Damaged("a font is missing")
    contents = pack.contents
    # These become the names of files in the wiki and in exports.
    names = [
        contents.meta.game,
        *filter(None, [contents.meta.only_set, contents.meta.translated_from and contents.meta.language]),
        *pack.faces,
        *pack.backs,
        *(card.id for card in contents.cards),
    ]
    names += [*(card_set.id for card_set in contents.sets), *(keyword.id for keyword in contents.keywords)]
    names += (icon.image.removeprefix("icons/") for icon in contents.icons)
    names += (_PIECE_FOLDER.sub("", name) for name in pack.pieces)
    names += [*(each.id for each in contents.markers), *(each.id for each in contents.tiles)]
    names += [*(die.id for die in contents.dice), *(token.id for token in contents.tokens)]
    names += [each.id for kind in (contents.decks, contents.scenarios, contents.boards) for each in kind]
    names += (former for card in contents.cards for former in card.former_ids)
    names += (layout.id for board in contents.boards for layout in board.layouts)
    if unsafe := [name for name in names if not _FILE_NAME.fullmatch(name)]:
        raise _Damaged(f"`{shortened(unsafe[0])}` cannot be an id")
    for card_set in contents.sets:
        for card, printing in pack.printings(card_set.id):
            if printing.cardwright.face not in pack.faces:
                raise _Damaged(f"the card {card.id} has no face")


def _check_pieces(pack: Pack) -> None:
    contents = pack.contents
    for name, side in contents.sides().items():
        if name not in pack.pieces or side.images != Images.of(name):
            raise _Damaged(f"the piece `{shortened(name)}` has no face")
    cards = {card.id for card in contents.cards}
    for marker in contents.markers:
        if marker.card not in cards:
            raise _Damaged(f"the marker {marker.id} has no card")
    tiles = {(board.id, tile.id) for board in contents.boards for tile in board.tiles}
    for tile in contents.tiles:
        if (tile.board, tile.tile) not in tiles:
            raise _Damaged(f"the tile {tile.id} has no board")


def _check_play(pack: Pack) -> None:
    contents = pack.contents
    facts = [each for card in contents.cards for each in (card.cardwright, *(own.cardwright for own in card.printings))]
    if {each.back for kind in (contents.types, facts) for each in kind} - {None, *pack.backs}:
        raise _Damaged("a back is missing")
    cards = {card.id for card in contents.cards}
    for deck in contents.decks:
        for held in pack.deck_slots(deck).values():
            if held.keys() - cards or not all(
                isinstance(n, int) and 0 <= n <= limits.YAML_VALUES for n in held.values()
            ):
                raise _Damaged(f"the deck {deck.id} has an unknown card, or an impossible number of copies")
    layouts = {board.id: {layout.id for layout in board.layouts} for board in contents.boards}
    for scenario in contents.scenarios:
        if scenario.board and not layouts[scenario.board].issuperset(scenario.layouts):
            raise _Damaged(f"the scenario {scenario.id} has a layout that its board lacks")
