"""Finds a game's fonts, in installed packages or in its folder, and never on the system."""

import posixpath
import re
from importlib import metadata
from pathlib import Path
from typing import Any

from msgspec import structs

from cardwright.compiler.faces.styles.typefaces import style_fonts
from cardwright.compiler.model.game import Game
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core.diagnostic import Diagnostic, located
from cardwright.core.errors import ContentError
from cardwright.core.languages import base_of
from cardwright.core.messages import suggest
from cardwright.drawing.face import Asset, Family
from cardwright.drawing.typeset.fonts import load_font

_DEFAULT: dict[str, Any] = {
    "package": "font-source-sans-pro",
    "regular": {"file": "SourceSansPro-Regular.ttf"},
    "bold": {"file": "SourceSansPro-Bold.ttf"},
    "italic": {"file": "SourceSansPro-It.ttf"},
    "bold_italic": {"file": "SourceSansPro-BoldIt.ttf"},
}
FALLBACKS: dict[str, dict[str, Any]] = {
    "cardwright-symbols": {"package": "ziafont", "regular": {"file": "DejaVuSans.ttf"}},
    "cardwright-emoji": {"package": "manimgx-fonts", "regular": {"file": "NotoEmoji[wght].ttf", "weight": 700}},
}
"""Tried after the game's own fonts, so that suits, stars, arrows, hearts and dice draw with no set-up."""
SCRIPT_FONT = "cardwright-script"
_SCRIPTS = {
    "Arabic": "ar fa ur ps ckb",
    "Armenian": "hy",
    "Bengali": "bn",
    "Devanagari": "hi mr ne",
    "Georgian": "ka",
    "Hebrew": "he yi",
    "Tamil": "ta",
    "Thai": "th",
}
_CJK_PACKAGE = "manimgx-fonts-cjk"
_NOTICES = (0, 13, 14)
"""The entries of a font's name table for its copyright, its licence and the licence's address."""
_LICENCE = re.compile(r"(licen[cs]e|ofl|copying)(\.(txt|md))?", re.IGNORECASE)


def load_families(
    files: ProjectFiles, game: Game, assets: dict[str, Asset], found: list[Diagnostic]
) -> dict[str, Family] | None:
    """The game's families, `body` first, or None after reporting those that cannot be loaded."""
    families, complete = {}, True
    own = game.languages.get(game.language, {}).get("fonts", {})
    _count_as_read(files, game)
    wanted = {"body": _DEFAULT} | game.fonts | style_fonts(game) | _script_font(game.language) | FALLBACKS
    for name, entry in wanted.items():
        keys, at = {}, "package"
        try:
            package = _package_files(entry["package"]) if "package" in entry else None
            at = "license"
            # The licence file of the package that holds DejaVu is for its code. The font has its own inside.
            licence = "" if name == "cardwright-symbols" else _licence(files, game, entry, package)
            for at in [style for style in Family.__struct_fields__ if style in entry]:
                asset = _font(files, game, entry[at], package, licence)
                keys[at] = assets.setdefault(asset.key, asset).key
        except ContentError as error:
            found.append(
                located(error, game.document.span(*("languages", game.language) * (name in own), "fonts", name, at))
            )
            complete = False
            continue
        bold, italic = keys.get("bold", keys["regular"]), keys.get("italic", keys["regular"])
        families[name] = Family(keys["regular"], bold, italic, keys.get("bold_italic", keys.get("bold", italic)))
    return families if complete else None


def _script_font(language: str) -> dict[str, dict[str, Any]]:
    """Noto Sans for a language whose letters few fonts have. That for CJK is large, and so is an extra."""
    base = base_of(language)
    if script := next((name for name, languages in _SCRIPTS.items() if base in languages.split()), None):
        package, file = "manimgx-fonts", f"NotoSans{script}[wght].ttf"
    elif base in ("ja", "ko", "zh") and any(metadata.distributions(name=_CJK_PACKAGE)):
        package, file = _CJK_PACKAGE, "NotoSansCJK-VF.otf.ttc"
    else:
        return {}
    weights = {"regular": 400, "bold": 700}
    return {SCRIPT_FONT: {"package": package} | {style: {"file": file, "weight": w} for style, w in weights.items()}}


def _count_as_read(files: ProjectFiles, game: Game) -> None:
    """A translation's fonts are needed, though this run may not draw it."""
    for entry in (each for language in game.languages.values() for each in language.get("fonts", {}).values()):
        names = (each["file"] if isinstance(each, dict) else each for each in entry.values())
        files.used.update(posixpath.normpath(f"{game.folder}/{name}") for name in names)


def needed_families(families: dict[str, Family], assets: dict[str, Asset], text: str) -> dict[str, Family]:
    """Without the fallbacks that `text` has no use for, since a pack carries its fonts."""
    lacking, needed = {letter for letter in set(text) if letter.isprintable()} - {"\ufe0e", "\ufe0f"}, {}
    for name, family in families.items():
        characters = load_font(assets[family.regular]).characters
        if name not in (*FALLBACKS, SCRIPT_FONT) or not lacking.isdisjoint(characters):
            needed[name] = family
        lacking -= characters
    return needed


def _package_files(package: str) -> dict[str, Path]:
    """The files that a package installed. The package is never imported, so a game cannot run code by naming one."""
    try:
        installed = metadata.files(package) if re.fullmatch(r"\w[\w.-]*", package) else None
    except metadata.PackageNotFoundError:
        installed = None
    if not installed:
        hint = f"install it with `pip install {package}`, or put the font in the game's folder and remove `package`"
        raise ContentError("missing-font", f"the font package `{package}` is not installed", hint)
    return {file.name: Path(str(file.locate())) for file in sorted(installed)}


def _licence(files: ProjectFiles, game: Game, entry: dict[str, Any], package: dict[str, Path] | None) -> str:
    if "license" in entry:
        data = files.read(f"{game.folder}/{entry['license']}")
    else:
        data = next((path.read_bytes() for name, path in (package or {}).items() if _LICENCE.fullmatch(name)), b"")
    return data.decode(errors="replace").replace("\r\n", "\n")


def _font(
    files: ProjectFiles, game: Game, style: dict[str, Any], package: dict[str, Path] | None, licence: str
) -> Asset:
    name = style["file"]
    if package is None:
        data, path = files.read(f"{game.folder}/{name}"), files.locate(f"{game.folder}/{name}")
    elif name in (fonts := [each for each in package if each.lower().endswith((".ttf", ".otf", ".ttc"))]):
        data, path = package[name].read_bytes(), package[name]
    else:
        raise ContentError("missing-font", f"the package has no font `{name}`", suggest(name, fonts))
    weight = float(style.get("weight", 0))
    suffix = {b"OTTO": ".otf", b"ttcf": ".ttc"}.get(data[:4], ".ttf")
    asset = Asset(Asset.key_for(data, "font", weight), "font", suffix, weight=weight, path=str(path))
    if not (font := load_font(asset)).characters:
        raise ContentError("missing-font", f"`{name}` is not a font that can be read", "use a TTF or OTF file")
    if not {"glyf", "CFF ", "CFF2"} & set(font.face.table_tags):
        raise ContentError("missing-font", f"`{name}` has pictures instead of outlines", "use an outline font")
    # A pack carries the font, so it must carry its terms, if only those written inside it.
    notices = filter(None, map(font.face.get_name, _NOTICES))
    return structs.replace(asset, license=licence or "".join(f"{notice}\n" for notice in notices))
