"""The pictures of a game's icons, each made when it is first needed."""

from cardwright.compiler.faces.asset_library import AssetLibrary
from cardwright.compiler.icons.drawing import library_icon, numbered_picture
from cardwright.compiler.icons.finding import library_design
from cardwright.compiler.model.game import Game, Icon
from cardwright.drawing.face import Asset
from cardwright.drawing.svg.sanitiser import read_drawing


class IconAssets:
    def __init__(self, game: Game, library: AssetLibrary, used: dict[str, Icon]) -> None:
        """`used` has the icons in the game's text, which need not have been declared."""
        self._game, self._library = game, library
        self._made: dict[str, Asset | None] = {}
        self.keys: set[str] = set()
        """Of the drawings that were made here, rather than read from the game's files."""
        every = game.icons | dict(sorted(used.items()))
        self.of_game = {name: asset for name, icon in every.items() if (asset := self._asset(icon))}

    def get(self, name: str) -> Asset | None:
        """Frames may also ask for any icon of the library. Raises ContentError if there is none."""
        if name in self._made:
            return self._made[name]
        return self._asset(Icon(name, "", name, library_design(name)))

    def _asset(self, icon: Icon) -> Asset | None:
        if icon.id not in self._made:
            self._made[icon.id] = self._drawn(icon)
        return self._made[icon.id]

    def _drawn(self, icon: Icon) -> Asset | None:
        game, library = self._game, self._library
        if icon.design:
            markup = library_icon(icon.design, icon.number)
        else:
            picture = library.picture(f"{game.folder}/{icon.file}", game.document.span("icons", icon.id))
            if not (picture and icon.number):
                return picture
            markup = numbered_picture(icon.file, icon.number)
        asset = read_drawing(markup.encode(), game.document.source.path, library.surroundings)
        self.keys.add(asset.key)
        return library.assets.setdefault(asset.key, asset)
