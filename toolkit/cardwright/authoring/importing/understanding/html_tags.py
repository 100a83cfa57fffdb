"""Turns HTML and BBCode into card markup: bold, italics, lines and lists. A picture becomes an icon's token."""

import html
import re
from collections.abc import Callable, Iterator

from cardwright.core.cell_syntax import ENTITY, TAG

_TAG = re.compile(f"(<{TAG})", re.IGNORECASE)
_ENTITY = re.compile(f"&{ENTITY}", re.IGNORECASE)
_BBCODE = re.compile(r"(?is)\[(b|i|u|color|size|center)(?:=[^\]]{1,30})?\](.{0,5000}?)\[/\1\]")
_PICTURE = re.compile(r"(?i)!\[[^\[\]]{0,99}\]\(([^()\s]{1,200})\)|\[img[^\[\]]{0,30}\]([^\[\]]{1,200})\[/img\]")
_SOURCE = re.compile(r"""(?i)\b(?:src|name)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_STARS = {"b": "**", "strong": "**", "th": "**", "i": "*", "em": "*", "cite": "*"} | dict.fromkeys(_HEADINGS, "**")
_BLOCKS = ("p", "div", "ul", "ol", "li", "hr", "tr", "table", "center", "blockquote", *_HEADINGS)
_LOST = ("u", "span", "font", "s", "strike", "del", "sub", "sup", "a")


def has_tags(text: str) -> bool:
    return bool(_TAG.search(text))


def without_entities(text: str) -> str:
    return _ENTITY.sub(lambda entity: _character(entity[0]), text)


def _character(entity: str) -> str:
    """Only whole entities count, so that `&copy2;` stays as it is."""
    text = html.unescape(entity)
    return text if text and ";" not in text[1:] and (text.isprintable() or text in "\n\xa0") else entity


def without_tags(text: str, say: Callable[[str], None]) -> str:
    """Stars must touch their words and never meet, so each stretch of one style is marked on its own."""
    text = _PICTURE.sub(lambda picture: f'<img src="{picture[1] or picture[2]}">', text)
    for _ in range(3 if "[/" in text else 0):
        text = _BBCODE.sub(_as_html, text)
    if not has_tags(text):
        return text
    result, style, gap = "", frozenset[str](), ""
    for wanted, part in _stretches(text, say):
        if not (words := part.strip()):
            gap += part
            continue
        gap += part[: len(part) - len(part.lstrip())]
        result += "".join(sorted(style - wanted)) + gap + "".join(sorted(wanted - style)) + words
        style, gap = wanted, part[len(part.rstrip()) :]
    return result + "".join(sorted(style))


def _as_html(code: re.Match[str]) -> str:
    tag = "span" if code[1].lower() in ("color", "size") else code[1]
    return f"<{tag}>{code[2]}</{tag}>"


def _stretches(text: str, say: Callable[[str], None]) -> Iterator[tuple[frozenset[str], str]]:
    depths, last = dict.fromkeys(_STARS.values(), 0), "\n"
    lists: list[int | None] = []
    """For each open list, the number of its last item; None if it has bullets."""
    for index, part in enumerate(_TAG.split(text)):
        if index % 2:
            tag, is_end = re.findall(r"[a-z]+\d?", part.lower())[0], part[1] == "/"
            if tag in _STARS:
                depths[_STARS[tag]] = max(0, depths[_STARS[tag]] + (-1 if is_end else 1))
            elif tag in _LOST:
                say(f"cards have no `<{tag}>`, so only the words inside it were kept")
            elif tag in ("ul", "ol"):
                lists = lists[:-1] if is_end else [*lists, 0 if tag == "ol" else None]
            is_new_line = tag == "br" or (tag in _BLOCKS and not last.endswith(("\n", "• ")))
            part = "\n" * is_new_line + (" " * (tag in ("td", "th")) if is_end else _opening(tag, part, lists))
        elif last.endswith("\n"):
            part = part.lstrip(" ").removeprefix("\n").lstrip(" ")
        if part:
            yield frozenset(stars for stars, depth in depths.items() if depth), (last := part)


def _opening(tag: str, whole: str, lists: list[int | None]) -> str:
    if tag == "li" and lists and (number := lists[-1]) is not None:
        lists[-1] = number + 1
        return f"{number + 1}. "
    if tag in ("img", "icon", "sprite") and (source := _SOURCE.search(whole)):
        name = re.split(r"[/\\]", next(filter(None, source.groups()), "").partition("?")[0])[-1]
        return "{" + (re.sub(r"[^\w-]+", "-", re.sub(r"\.\w{3,4}$", "", name))[:24].strip("-") or "picture") + "}"
    return "• " * (tag == "li")
