"""Reads the JSON of rpg-cards, where a card's `contents` are lines such as `property | Damage | 1d4`."""

import re
from typing import Any

_SPACING = ("rule", "ruler", "fill", "picture", "icon", "disabled", "")
_WORDS = ("subtitle", "property", "description", "text", "center", "justify", "section", "bullet", "boxes", "dndstats")
_APPEARANCE = re.compile(r"(color|icon|title_size|card_font_size|background_image)(_front|_back)?")
_ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")


def is_rpg_card(card: Any) -> bool:
    lines = card.get("contents") if isinstance(card, dict) else None
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        return False
    return any("|" in line and line.partition("|")[0].strip() in _WORDS for line in lines)


def from_rpg_card(card: dict[str, Any]) -> dict[str, Any]:
    """Its words become rules text. Its colours and icons are named as layout, which keeps them off the card."""
    fields = {f"layout {name}" if _APPEARANCE.fullmatch(name) else name: value for name, value in card.items()}
    lines = fields.pop("contents", None)
    texts = (_text(*map(str.strip, str(line).split("|"))) for line in (lines if isinstance(lines, list) else ()))
    return fields | {"text": "\n".join(filter(None, (str(card.get("text") or ""), *texts)))}


def _text(kind: str, *parts: str) -> str:
    first, rest = "".join(parts[:1]), " ".join(parts[1:])
    if kind in _SPACING:
        return ""
    if kind in ("property", "description", "section"):
        return f"<b>{first.rstrip(':.')}{':' * (kind != 'section')}</b> {rest}".strip()
    if kind == "subtitle":
        return f"<i>{' · '.join(parts)}</i>"
    if kind == "boxes":
        return "☐" * min(int(first), 50) if first.isdecimal() and len(first) < 9 else ""
    if kind == "dndstats":
        return ", ".join(f"<b>{name}</b> {score}" for name, score in zip(_ABILITIES, parts, strict=False))
    return "• " * (kind == "bullet") + " ".join(parts if kind in _WORDS else (kind, *parts))
