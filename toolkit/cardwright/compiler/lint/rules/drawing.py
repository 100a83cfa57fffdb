"""The mistakes that are found while a face is composed. Their checks are the composer itself."""

from cardwright.compiler.lint.registry import reading_rule
from cardwright.core.diagnostic import Severity

_ART = "cost: 1\n# cards/demo/core/dire-wolf.svg\n"
_CIRCLE = _ART + '<svg viewBox="0 0 9 6"><circle r="5"/></svg>'


def _frame(content: str, shown: str = "name, keywords, text") -> str:
    words = f'<rect data-text="{shown}" x="9" y="9" width="160" height="200"/>'
    return f'# games/demo/frame.svg\n<svg viewBox="0 0 180 252">\n  {words}\n  {content}\n</svg>'


reading_rule(
    "text-overflow",
    Severity.ERROR,
    """Text does not fit its box, even at the smallest size that the game allows.

    Text is never clipped or made unreadable to fit. The message says about how much to cut.""",
    flags=["name: The Exceedingly Dire and Altogether Unwelcome Wolf of the Northern Moors"],
    allows=["name: The Dire Wolf of the Northern Moors"],
)
reading_rule(
    "not-printed",
    Severity.WARNING,
    """A card has rules text, flavor, keywords or a picture for which its frame has no place.

    It would be in the pack and on the wiki, but not on the printed card.""",
    flags=[
        "flavor: It howls.\n" + _frame(""),
        "keywords: [Ambush]\n" + _frame("", "name, text"),
        f"{_CIRCLE}\n{_frame('')}",
    ],
    allows=["text: It howls.\n" + _frame("")],
)
reading_rule(
    "missing-glyph",
    Severity.ERROR,
    """None of the game's fonts has a character.

    Faces never use the system's fonts, so that they are the same everywhere. Add a font under `fonts` in game.yaml.""",
    flags=["name: 狼"],
    allows=["name: Волк"],
)
reading_rule(
    "missing-font",
    Severity.ERROR,
    """A font that the game names is not installed, or cannot be read.

    Fonts come from a Python package or from the game's folder.""",
    flags=["# games/demo/game.yaml\nfonts:\n  body: {package: font-source-sans-pro, regular: Sans.ttf}"],
    allows=[
        "# games/demo/game.yaml\nfonts:\n  body: {package: font-source-sans-pro, regular: SourceSansPro-Light.ttf}"
    ],
)
reading_rule(
    "missing-art",
    Severity.ERROR,
    """A card names a picture that is not there.

    It is looked for beside the card and in the set's art folder. A card that names none gets a placeholder.""",
    flags=["art: wolf.png"],
    allows=[_CIRCLE],
)
reading_rule(
    "unreadable-art",
    Severity.ERROR,
    """A picture is damaged, or is not in a format that can be read.

    Art is SVG, PNG, JPEG or WebP.""",
    flags=["cost: 1\n# cards/demo/core/dire-wolf.png\nThis is not a picture."],
    allows=[_CIRCLE],
)
reading_rule(
    "bad-svg",
    Severity.ERROR,
    """An SVG is malformed, or uses something that only a browser or an editor can draw.

    Part of it would be left out in silence.""",
    flags=[_ART + '<svg viewBox="0 0 9 6"><circle r="5"></svg>'],
    allows=[_CIRCLE],
)
reading_rule(
    "bad-frame",
    Severity.ERROR,
    """A frame is the wrong shape, or one of its slots is marked wrongly.

    docs/guides/frames.md lists the marks.""",
    flags=[_frame('<rect data-text="cost" data-align="middle" width="20" height="20"/>')],
    allows=[_frame('<rect data-text="cost" data-align="center" x="20" y="20" width="20" height="20"/>')],
)
reading_rule(
    "bad-template",
    Severity.ERROR,
    """A frame's template, or an expression in a game's files, cannot be read or fails.

    They are written in Jinja.""",
    flags=[_frame('{% if cost %}<circle r="9"/>')],
    allows=[_frame('{% if cost %}<circle r="9"/>{% endif %}')],
)
reading_rule(
    "unsafe-template",
    Severity.ERROR,
    """A template or an expression reaches outside its sandbox, or does too much work.

    A game's files come from strangers, and must not be able to run code.""",
    flags=[_frame("{{ name.__class__ }}")],
    allows=[_frame("<!-- {{ name | length }} -->")],
)
