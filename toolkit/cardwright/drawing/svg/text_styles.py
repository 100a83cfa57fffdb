"""The styles of SVG text that Cardwright cannot draw. Each is an error, since the text would come out plain."""

import re

from cardwright.drawing.svg.tree import Element, bad_svg, inherited

CONVERT = "convert the text to paths in your drawing program (in Inkscape: Path > Object to Path)"

_NO_EFFECT = re.compile(r"normal|none|auto|inherit|initial|unset|[-+]?0*\.?0+(?:[a-z]+|%)?")
_BASELINES = ("alphabetic", "baseline", "middle", "central")
_WRAPPING = ("inline-size", "shape-inside")
# With the values that change nothing, which drawing programs spell out.
_UNDRAWABLE: dict[str, tuple[str, ...]] = {
    "alignment-baseline": _BASELINES,
    "dominant-baseline": _BASELINES,
    "baseline-shift": ("baseline",),
    "vertical-align": ("baseline",),
    "direction": ("ltr",),
    "unicode-bidi": ("embed", "isolate", "plaintext"),
    "writing-mode": ("lr", "lr-tb", "horizontal-tb"),
    "font-stretch": ("100%",),
    **dict.fromkeys(
        """font-feature-settings font-size-adjust font-variant font-variant-caps font-variant-numeric
        font-variant-position text-decoration text-decoration-line text-emphasis text-emphasis-style text-indent
        text-shadow text-transform word-spacing""".split(),  # noqa: SIM905
        (),
    ),
}
TEXT_PROPERTIES = frozenset((*_UNDRAWABLE, *_WRAPPING, "white-space"))
"""These mean nothing once text has become outlines."""


def refuse_undrawable_styles(text: Element, owner: Element, words: str) -> None:
    """`words` are as they were typed in `owner`, which is `text` or one of its spans."""
    has_placed_lines = any(span.tag == "tspan" and span.get("y") for span in text)
    for element in (owner, *owner.ancestors()):
        for name, value in element.items():
            # Inkscape also writes each line of wrapped text as a span with a place of its own.
            is_wrapped = name in _WRAPPING and (owner is text or not has_placed_lines)
            is_styled = name in _UNDRAWABLE and value.lower() not in _UNDRAWABLE[name]
            if (is_wrapped or is_styled) and not _NO_EFFECT.fullmatch(value.lower()):
                raise bad_svg(f"text with `{name}: {value}` cannot be drawn", CONVERT, owner)
    if inherited(owner, "white-space").startswith(("pre", "break")) and re.search(r"\S(?:\s{2,}|\n)\S", words):
        raise bad_svg("text that is laid out with spaces or line breaks cannot be drawn", CONVERT, owner)
