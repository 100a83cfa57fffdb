"""Draws a few of a game's cards in every style, to choose from."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from cardwright.compiler.faces.composer import FaceComposer, open_composer
from cardwright.compiler.faces.restyling import in_style
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.look import STYLES
from cardwright.compiler.text.card_text import ParsedCard
from cardwright.core.diagnostic import Diagnostic
from cardwright.core.output_files import staging
from cardwright.drawing.face import Asset, Box, Face
from cardwright.drawing.render.contact_sheet import contact_sheet
from cardwright.drawing.typeset.fitting import typeset
from cardwright.drawing.typeset.lines import TextBox
from cardwright.drawing.typeset.words import StyledText

_CARDS = 4
_DPI = 130


def write_style_sheet(loaded: LoadedGame, card_ids: Sequence[str], found: list[Diagnostic]) -> Path | None:
    """A row for each style, with its back. None after reporting why nothing can be drawn."""
    cards = [loaded.parsed_cards[each] for each in card_ids] or _varied_cards(loaded)
    rows, assets = list[list[Face]](), dict[str, Asset]()
    for style in STYLES:
        game = in_style(loaded.game, style)
        restyled = structs.replace(loaded, collection=structs.replace(loaded.collection, game=game))
        if not (composer := open_composer(restyled, found)):
            return None
        fronts = [face for each in cards for face in composer.sides(each, 0, loaded.collection.sets[each.card.set])]
        back = composer.back(game.types[cards[0].card.type if cards else next(iter(game.types))])
        rows += [[_heading(composer, f"look: {{style: {style}}}")], [*fronts, *([back] if back else [])]]
        assets |= composer.library.assets
    target = loaded.game.root / "build" / "styles" / f"{loaded.game.id}.png"
    with staging(loaded.game.root / "build") as stage:
        contact_sheet([row for row in rows if row], assets, _DPI).save(stage.file(target), "PNG", compress_level=3)
    return target


def _varied_cards(loaded: LoadedGame) -> list[ParsedCard]:
    """From each type in turn, and those with pictures first."""
    by_type: dict[str, list[ParsedCard]] = {}
    for each in sorted(loaded.parsed_cards.values(), key=lambda each: not each.card.printings[0].art):
        if each.is_sound:
            by_type.setdefault(each.card.type, []).append(each)
    turns = [(turn, each) for cards in by_type.values() for turn, each in enumerate(cards)]
    return [each for _, each in sorted(turns, key=lambda pair: pair[0])[:_CARDS]]


def _heading(composer: FaceComposer, words: str) -> Face:
    box = TextBox(Box(0, 0, 180, 20), 14, 14, valign="bottom")
    marks = typeset([(StyledText(words, bold=True),)], composer.library.typeface("body"), box).marks
    return Face(words, 180, 20, 0, 0, marks)
