"""Rules about a card's picture."""

import math
from collections.abc import Iterator

from cardwright.compiler.faces.game_faces import GameFaces
from cardwright.compiler.lint.registry import Finding, face_rule, rule
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.core.diagnostic import Severity
from cardwright.drawing.print_quality import coarsest_picture

_GOOD_DPI = 300
_DRAWING = '\n# cards/demo/core/dire-wolf.svg\n<svg viewBox="0 0 9 6"><circle r="5"/></svg>'
_NO_DEFAULT = "\n# games/demo/game.yaml\nartist: ''"


@rule(
    Severity.WARNING,
    flags=["cost: 1" + _DRAWING + _NO_DEFAULT],
    allows=["artist: Demo Studio" + _DRAWING + _NO_DEFAULT],
)
def uncredited_art(loaded: LoadedGame) -> Iterator[Finding]:
    """A card has a picture, and neither it nor its game names an artist.

    Most licences require the credit.
    """
    for parsed in loaded.parsed_cards.values() if not loaded.game.artist else ():
        for printing, values in zip(parsed.card.printings, parsed.values, strict=True):
            if printing.art and "artist" not in values and parsed.is_sound:
                span = printing.document.span(*printing.at, "art")
                yield Finding(span, f"nobody is credited for {printing.art.path}", "add `artist:` and their name")


@face_rule(
    Severity.WARNING,
    flags=["art: wolf.png\n# cards/demo/core/wolf.png\n(300 × 200 pixels)"],
    allows=["art: wolf.png\n# cards/demo/core/wolf.png\n(900 × 600 pixels)"],
)
def coarse_art(loaded: LoadedGame, faces: GameFaces) -> Iterator[Finding]:
    """A picture has fewer than 200 pixels for each inch of its window.

    It looks sharp on a screen, and blurred on paper.
    """
    for card in loaded.collection.cards.values():
        for printing in card.printings:
            face = faces.cards.get(printing.face)
            if face and printing.art and (coarsest := coarsest_picture(face, faces.assets, only_art=True)):
                dpi, picture = coarsest
                sides = (picture.width, picture.height)
                size, wanted = (" × ".join(str(math.ceil(side * by)) for side in sides) for by in (1, _GOOD_DPI / dpi))
                document, at = card.place(printing, ("art",))
                message = f"{printing.art.path} is {size} pixels, and prints at {dpi:.0f} dpi"
                hint = f"use a copy of about {wanted} pixels, or an SVG"
                yield Finding(document.span(*at), message, hint, related=(printing.art.path,))
