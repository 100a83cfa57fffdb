"""Keeps what draws, drops what acts, inlines the project's own files and refuses every other reference."""

import base64
import posixpath
import re
from collections.abc import Callable
from urllib.parse import unquote

from msgspec import Struct, structs

from cardwright.core import images, limits, svg_metadata
from cardwright.core.content_keys import content_key
from cardwright.core.errors import ContentError
from cardwright.core.messages import shortened
from cardwright.core.svg_metadata import svg_time_limit
from cardwright.drawing.face import Asset
from cardwright.drawing.svg import tree
from cardwright.drawing.svg.assets import rename_ids, to_asset, too_large, weigh
from cardwright.drawing.svg.styles import inline_styles
from cardwright.drawing.svg.text_outlines import TypefaceFinder, outline_text
from cardwright.drawing.svg.tree import Element

_ELEMENTS = tree.SHAPES | frozenset(
    """svg g defs symbol use image switch text tspan textPath linearGradient radialGradient stop pattern clipPath mask
    marker filter feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting
    feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage
    feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence""".split()  # noqa: SIM905
)
_UNDRAWABLE = ("foreignObject", "meshgradient", "meshGradient", "hatch")
_FUNCTIONS = frozenset(
    """rgb rgba hsl hsla matrix translate translatex translatey scale scalex scaley rotate skewx skewy blur brightness
    contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia""".split()  # noqa: SIM905
)
_FUNCTION = re.compile(r"([\w-]*)\s*\(")
_EMBEDDED_PICTURE = re.compile(r"data:image/(png|jpeg);base64,[A-Za-z0-9+/=]+")
_CONDITIONS = ("requiredExtensions", "requiredFeatures", "systemLanguage")
_IMAGE_PLACEMENT = ("x", "y", "width", "height", "preserveAspectRatio")


class SvgResources(Struct, frozen=True):
    """All that an SVG may draw on."""

    read: Callable[[str], bytes]
    """Reads a file of the project, and raises ContentError for any other."""
    find_typeface: TypefaceFinder


@svg_time_limit
def read_drawing(data: bytes, path: str, resources: SvgResources) -> Asset:
    root = tree.parse(data)
    view = tree.view_box(root)
    sanitise(root, path, resources)
    return structs.replace(to_asset(root, view), source=path)


def sanitise(root: Element, path: str, resources: SvgResources, depth: int = 0) -> None:
    """Changes the tree in place. `data-` attributes stay, since frames mark their slots with them."""
    weigh(root)  # First, since the steps below recurse.
    inline_styles(root)
    _clean(root)
    for text in list(root.iter("text")):
        outline_text(text, resources.find_typeface)
    inlined = 0
    for image in list(root.iter("image", "feImage")):
        if image.tag == "image" or not image.get("href", "").startswith("#"):
            _inline(image, path, resources, depth)
            inlined += sum(len(value) for each in image.iter() for value in each.attrib.values())
            if inlined > limits.SVG_BYTES:
                raise too_large()
    weigh(root)


def verify_inert(data: bytes) -> None:
    """Raises ContentError unless a drawing is as the sanitiser leaves one. Packs from elsewhere are not trusted."""
    root = tree.parse(data)
    for element in root.iter():
        if element.tag not in _ELEMENTS or element.tag == "text":
            raise tree.bad_svg(f"it holds a <{element.tag}> element", "")
        for name, value in element.items():
            if name == "href" and element.tag in ("image", "feImage") and _EMBEDDED_PICTURE.fullmatch(value):
                images.inspect(svg_metadata.embedded_bytes(value, element))
            elif _acts(name) or (name == "href" and (element.tag == "image" or value[:1] != "#")):
                raise _outside(value, element)
            else:
                _check_value(name, value, element)
    if not data.startswith(b"<svg ") or b"<!" in data or b"<?" in data:
        raise tree.bad_svg("it holds declarations", "")
    weigh(root)


def _acts(attribute: str) -> bool:
    """Capitals are ignored, as they are once a face is pasted into HTML."""
    name = attribute.lower()
    return name.startswith(("{", "on")) or name in ("cursor", "xmlns") or (name == "href" and attribute != name)


def _clean(element: Element) -> None:
    if link := element.attrib.pop(tree.XLINK_HREF, ""):
        element.set("href", element.get("href") or link)
    if element.get(svg_metadata.XML_SPACE) == "preserve" and not element.get("white-space"):
        element.set("white-space", "pre")
    if element.tag == "a":
        element.tag = "g"
        element.attrib.pop("href", "")
    for name, value in element.items():
        if _acts(name):
            del element.attrib[name]
        elif name == "href":
            element.set(name, value.strip())
            if element.tag not in ("image", "feImage") and not value.strip().startswith("#"):
                raise _outside(value, element)
        else:
            _check_value(name, value, element)
    if element.tag == "switch":  # Renderers disagree on the conditions, so settle on the child that has none.
        element.tag = "g"
        plain = [each for each in element if each.tag in _ELEMENTS and not any(map(each.get, _CONDITIONS))]
        element.replace_children(plain[:1])
    for child in list(element):
        if child.tag in _UNDRAWABLE or (child.tag == "flowRoot" and child.all_text().strip()):
            hint = "convert it to paths in your drawing program, or save the picture as a PNG"
            raise tree.bad_svg(f"<{child.tag}> cannot be drawn outside a browser or an editor", hint, child)
        if child.tag in _ELEMENTS or child.tag == "a":
            _clean(child)
        else:
            tree.remove(child)


def _check_value(name: str, value: str, element: Element) -> None:
    if ("(" not in value and "\\" not in value) or name in ("id", "font-family") or name.startswith(("data-", "aria-")):
        return
    rest = tree.LOCAL_URL.sub("", value)
    unknown = [function for function in _FUNCTION.findall(rest) if function.lower() not in _FUNCTIONS]
    if "\\" in value or (unknown and (":" in rest or "url" in rest.lower())):
        raise _outside(value, element)
    if unknown:
        hint = "write the value out in full, or save the picture as a PNG"
        raise tree.bad_svg(f"`{name}` uses `{unknown[0]}()`, which cannot be drawn outside a browser", hint, element)


def _outside(reference: str, element: Element) -> ContentError:
    message = f"the SVG refers to `{shortened(reference)}`, which is not part of it"
    hint = "embed it in the SVG, or put a picture in the project and link it with <image> by a relative path"
    return ContentError("outside-reference", message, hint, tree.line_of(element))


def _inline(image: Element, path: str, resources: SvgResources, depth: int) -> None:
    link = image.get("href", "")
    if not link:
        raise tree.bad_svg("an <image> names no picture", "remove it, or give it an `href`", image)
    if re.match(r"(?!data:)[a-zA-Z][\w+.-]*:|[/\\#]", link):
        raise _outside(link, image)
    if depth >= limits.SVG_NESTING:
        raise ContentError("too-large", f"SVGs link to one another more than {limits.SVG_NESTING} deep", "merge them")
    try:
        if link.startswith("data:"):
            data = svg_metadata.embedded_bytes(link, image)
        else:
            path = posixpath.join(posixpath.dirname(path), unquote(link))
            data = resources.read(path)
        if image.tag == "image" and data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
            inner = tree.parse(data)
            sanitise(inner, path, resources, depth + 1)
            _nest(inner, image, "n" + content_key(data)[:8] + str(tree.line_of(image)))
        else:
            media_type, encoded, full_size = images.for_drawing(data)
            if full_size and not (image.get("width") or image.get("height")):
                image.attrib.update({"width": str(full_size[0]), "height": str(full_size[1])})
            image.set("href", f"data:{media_type};base64,{base64.b64encode(encoded).decode()}")
    except ContentError as error:
        name = "an embedded picture" if link.startswith("data:") else f"`{shortened(link)}`"
        raise ContentError(error.rule, f"in {name}: {error.message}", error.hint, tree.line_of(image)) from None


def _nest(inner: Element, image: Element, prefix: str) -> None:
    """Puts a drawing where an <image> linked to it. Renderers differ over pictures inside a linked SVG."""
    view = tree.view_box(inner)
    rename_ids(inner, prefix)
    placement = {"width": tree.short(view.width), "height": tree.short(view.height), "viewBox": tree.box_text(view)}
    placement |= {name: value for name in _IMAGE_PLACEMENT if (value := image.attrib.pop(name, ""))}
    del image.attrib["href"]
    image.tag = "g"
    viewport = Element("svg", placement, image)
    own = {name: value for name, value in inner.items() if name not in (*_IMAGE_PLACEMENT, "viewBox", "version")}
    Element("g", {"fill": "#000", "stroke": "none", **own}, viewport).extend(inner)
