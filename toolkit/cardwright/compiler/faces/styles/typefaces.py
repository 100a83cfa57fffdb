"""The fonts of each style. A game's own `title` and `body` replace them."""

from typing import Any

from cardwright.compiler.model.game import Game


def _family(package: str, *files: str | tuple[str, int]) -> dict[str, Any]:
    styles = ({"file": each} if isinstance(each, str) else {"file": each[0], "weight": each[1]} for each in files)
    return {"package": package} | dict(zip(("regular", "bold", "italic", "bold_italic"), styles, strict=False))


_CRIMSON, _CRIMSON_ITALIC = "CrimsonPro[wght].ttf", "CrimsonPro-Italic[wght].ttf"
_BARLOW = _family("fontpkg-barlow", *(f"Barlow-{each}.ttf" for each in ("Medium", "Bold", "Italic", "BoldItalic")))
_FONTS = {
    "ornate-title": _family("fontpkg-cinzel", ("Cinzel[wght].ttf", 800)),
    "ornate-body": _family(
        "fontpkg-crimson-pro", (_CRIMSON, 470), (_CRIMSON, 750), (_CRIMSON_ITALIC, 440), (_CRIMSON_ITALIC, 750)
    ),
    "tech-title": _family("fontpkg-chakra-petch", "ChakraPetch-Bold.ttf"),
    "tech-body": _BARLOW,
    "full-art-title": _family("fontpkg-lilita-one", "LilitaOne-Regular.ttf"),
    "full-art-body": _BARLOW,
}


def font_name(game: Game, style: str, job: str) -> str:
    """The font in which a style sets its `title` or its `body`."""
    if job in game.fonts:
        return job
    return "body" if style == "plain" else f"{style}-{job}"


def style_fonts(game: Game) -> dict[str, dict[str, Any]]:
    looks = (game.look, *(each.look for each in game.types.values()))
    used = {font_name(game, look.style, job) for look in looks for job in ("title", "body")}
    return {name: family for name, family in _FONTS.items() if name in used and name not in game.fonts}
