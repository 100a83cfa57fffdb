"""A game's fonts and pictures, each read and sanitised once."""

from msgspec import structs

from cardwright.compiler.faces.face_cache import FaceCache, key_of
from cardwright.compiler.faces.fonts import FALLBACKS, SCRIPT_FONT
from cardwright.compiler.model.source import Source
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.core import images
from cardwright.core.content_keys import KEY_LENGTH
from cardwright.core.diagnostic import Diagnostic, Span, located
from cardwright.core.errors import ContentError
from cardwright.drawing.face import Asset, Box, Family
from cardwright.drawing.svg import tree
from cardwright.drawing.svg.assets import to_asset
from cardwright.drawing.svg.sanitiser import SvgResources, read_drawing
from cardwright.drawing.typeset.words import Typeface

_PLACEHOLDER = """<svg viewBox="0 0 900 600">
<linearGradient id="sky" x2="0" y2="600" gradientUnits="userSpaceOnUse">
<stop stop-color="#8d99a8"/><stop offset="1" stop-color="#dfe3e6"/></linearGradient>
<path d="M0 0h900v600H0z" fill="url(#sky)"/><circle cx="560" cy="230" r="62" fill="#f4f1e8"/>
<path d="M0 400l150-110 110 70 130-150 150 170 110-70 250 130v160H0z" fill="#7c8898"/>
<path d="M0 470l200-90 190 100 230-110 280 120v110H0z" fill="#5d6979"/>
<path d="M0 540q230-70 450-10t450-10v80H0z" fill="#414b59"/></svg>"""


class AssetLibrary:
    def __init__(
        self,
        files: ProjectFiles,
        families: dict[str, Family],
        assets: dict[str, Asset],
        found: list[Diagnostic],
        cache: FaceCache | None = None,
        language: str = "en",
    ) -> None:
        self._language = language
        self.families, self.assets, self._cache = families, assets, cache
        self.own_families = [name for name in families if name not in (*FALLBACKS, SCRIPT_FONT)]
        self.surroundings = SvgResources(files.read, self._closest_typeface)
        self._files, self._found = files, found
        self.cacheable: dict[bytes, Asset] = {}
        self._pictures: dict[str, Asset | None] = {}
        self._typefaces: dict[str, Typeface] = {}

    def typeface(self, name: str) -> Typeface:
        if name not in self._typefaces:
            self._typefaces[name] = Typeface(
                [self.families[name], *self.families.values()], self.assets, self._language
            )
        return self._typefaces[name]

    def _closest_typeface(self, font_family: str) -> Typeface:
        names = (name.strip(" '\"") for name in font_family.lower().split(","))
        return self.typeface(next((name for name in names if name in self.families), "body"))

    def add_drawing(self, root: tree.Element, view: Box, source: str = "") -> Asset:
        asset = structs.replace(to_asset(root, view), source=source)
        return self.assets.setdefault(asset.key, asset)

    def placeholder(self) -> Asset:
        root = tree.parse(_PLACEHOLDER)
        return self.add_drawing(root, tree.view_box(root))

    def picture(self, path: str, named_at: Span) -> Asset | None:
        """A drawing or photograph, or None after reporting why it cannot be used."""
        if path not in self._pictures:
            self._pictures[path] = None
            try:
                data, digest = self._files.read_with_digest(path)
            except ContentError as error:
                self._found.append(located(error, named_at))
            else:
                self._pictures[path] = self._cached_or_loaded(self._files.normalise(path), data, digest, named_at)
        return self._pictures[path]

    def _cached_or_loaded(self, path: str, data: bytes, digest: str, named_at: Span) -> Asset | None:
        reads = len(self._files.log)
        is_drawing = path.lower().endswith(".svg")
        # Only a drawing with words in it differs from one language to the next.
        lettering = (self.families, self._language) if is_drawing and (b"text" in data or b"\0" in data) else None
        content = digest[:KEY_LENGTH]  # Its `content_key`, without hashing it again.
        key = self._cache and key_of(content, is_drawing, lettering)
        cached = self._cache.pictures.get(key) if self._cache and key else None
        if not (asset := cached or self._load(path, data, content, named_at)):
            return None
        if key and len(self._files.log) == reads:  # A drawing that links to other files depends on them too.
            self.cacheable[key] = asset
        if asset.kind == "image":
            asset = structs.replace(asset, path=str(self._files.locate(path)))
        else:
            asset = structs.replace(asset, source=path)
        return self.assets.setdefault(asset.key, asset)

    def _load(self, path: str, data: bytes, key: str, named_at: Span) -> Asset | None:
        try:
            if path.lower().endswith(".svg"):
                return read_drawing(data, path, self.surroundings)
            suffix, width, height = images.inspect(data)
        except ContentError as error:
            span = Source(path, data.decode(errors="replace")).line_span(error.line) if error.line else Span(path)
            self._found.append(Diagnostic(error.rule, span, error.message, error.hint, related=(named_at.path,)))
            return None
        return Asset(key, "image", suffix, float(width), float(height))
