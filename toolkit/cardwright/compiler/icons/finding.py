"""Finds the icon that a name stands for: one of the game's own, an everyday one, or either with a number in it."""

import re

from msgspec import structs

from cardwright.compiler.icons.everyday import EVERYDAY, NEUTRAL, IconDesign, everyday_design
from cardwright.compiler.icons.library import library_names
from cardwright.compiler.model.game import Game, Icon
from cardwright.core.errors import ContentError
from cardwright.core.messages import nearest, suggest

_NUMBER = re.compile(r"[-+−]?(\d{1,3}|[XYN])|\?")
_SIGNS = str.maketrans({"+": "plus", "-": "minus", "−": "minus", "?": "any"})


def library_design(name: str, colour: str = "") -> IconDesign:
    """An everyday icon, or any other of the library's. Raises ContentError."""
    if not (design := everyday_design(name)) and name not in library_names():
        meant = nearest(name, EVERYDAY) or nearest(name, sorted(library_names()))
        hint = f"did you mean `{meant}`?" if meant else "docs/guides/styles.md lists the names; a file needs its ending"
        raise ContentError("unknown-icon", f"the icon library has no `{name}`", hint)
    design = design or IconDesign(name, NEUTRAL, "disc")
    return design._replace(colour=colour or design.colour)


def find_icon(game: Game, typed: str) -> Icon:
    """For what stands between braces, such as `coin` or `coin:2`. Raises ContentError."""
    name, colon, number = (part.strip() for part in typed.partition(":"))
    icon = game.icons.get(name.lower()) or _everyday_icon(game, name)
    if not colon:
        return icon
    if not _NUMBER.fullmatch(number := number.upper()):
        hint = f"write up to three figures or an X, as in {{{name}:2}}"
        raise ContentError("unknown-icon", f"`{number}` cannot go inside an icon", hint)
    numbered_id = f"{icon.id}--{number.translate(_SIGNS).lower()}"
    return structs.replace(icon, id=numbered_id, text=f"{number} {icon.text}", number=number)


def _everyday_icon(game: Game, name: str) -> Icon:
    design = everyday_design(name)
    # Where a game draws its own `gold`, a contributor's `{coin}` is a slip and not a wish for a second kind of money.
    if design and (game.has_look or not any(each.file for each in game.icons.values())):
        return Icon(name.lower(), "", name.lower(), design)
    remedy = f"add `{name.lower()}: {name.lower()}`" if design else "declare it"
    hint = suggest(name, game.icons, f"{remedy} under `icons` in game.yaml")
    if game.has_look and not nearest(name, game.icons) and (meant := nearest(name, EVERYDAY)):
        hint = f"did you mean `{meant}`?"
    raise ContentError("unknown-icon", f"there is no icon `{name}`", hint)
