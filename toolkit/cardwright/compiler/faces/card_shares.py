"""Composes many cards on every core, each core taking one share of them."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from msgspec import Struct

from cardwright.compiler.faces.composer import FaceComposer
from cardwright.compiler.faces.face_cache import FaceCache
from cardwright.compiler.faces.pieces import Drawn
from cardwright.compiler.mapper import Mapper
from cardwright.compiler.sources.files import ProjectFiles, Reads
from cardwright.core.diagnostic import Diagnostic
from cardwright.drawing.face import Asset, Face


class _Share(Struct, frozen=True):
    """Some printings' sides, and all that a composer gathers while it makes them."""

    sides: list[list[Face]]
    found: list[Diagnostic]
    reads: Reads
    assets: dict[str, Asset]
    cacheable: FaceCache
    has_used_cache: bool


def sides_in_shares(
    composer: FaceComposer, printings: Sequence[Drawn], files: ProjectFiles, found: list[Diagnostic], mapper: Mapper
) -> list[list[Face]]:
    """As `composer.sides` of each, if there is no error. An error in a frame may be reported once for each share."""
    # Each share shapes its words anew and has to be sent back, so none is made until there is a core for it.
    first = [composer.sides(*each) for each in takewhile(lambda _: mapper.cores == 1 or mapper.is_busy(), printings)]
    if not (left := printings[len(first) :]):
        return first
    size = -(-len(left) // mapper.cores)
    parts = [left[start : start + size] for start in range(0, len(left), size)]
    shares = list(mapper.map(partial(_compose_share, composer, files, found), parts))
    for share in shares:
        found += share.found
        files.add_reads(share.reads)
        composer.library.assets |= share.assets
        composer.library.cacheable |= share.cacheable.pictures
        composer.cacheable |= share.cacheable.faces
        composer.has_used_cache |= share.has_used_cache
    composer.words.messages = {each.key: each for share in shares for each in share.cacheable.messages}
    return first + [sides for share in shares for sides in share.sides]


def _compose_share(
    composer: FaceComposer, files: ProjectFiles, found: list[Diagnostic], printings: Sequence[Drawn]
) -> _Share:
    before = len(found)
    with files.noting_reads() as reads:
        sides = [composer.sides(*each) for each in printings]
    own, found[before:] = found[before:], []
    cacheable = FaceCache(composer.cacheable, composer.library.cacheable, list(composer.words.messages.values()))
    return _Share(sides, own, reads, composer.library.assets, cacheable, composer.has_used_cache)
