"""What has a special meaning in a spreadsheet's cell. An import reads these, so an export must escape them."""

import hashlib
import html
import re

TAG = (
    r"/?(?:b|strong|i|em|cite|br|p|u|span|div|ul|ol|li|hr|h[1-6]|img|icon|sprite|font|small|big|center|sub|sup|s|strike"
    r"|del|blockquote|table|thead|tbody|tr|td|th|a(?=\s+href|>))(?:\s[^<>]{0,200})?/?>"
)
ENTITY = r"(?:#\d{1,7}|#x[0-9a-f]{1,6}|[a-z]{2,8});"
"""What follows the `<` and `&` that an import turns into markup."""

ICON = (
    r"@\[(\w[\w/ -]{0,23})\]"
    r"|(?<![\[\\])\[(\w[\w/-]{0,23}|[\w/\\. -]{1,99}\.(?:png|svg|jpe?g|webp|gif))\](?![(\]])"
    r"|(?<![^\W\d])(?<!\\):([^\W\d][\w-]{0,23}):(?![^\W\d])"
    r"|(?<!\\)\{([\w/\\. -]{1,99}\.(?:png|svg|jpe?g|webp|gif))\}"
    r"|(?<!\\)\{\{([^\W\d][\w-]{0,23})\}\}"
)
"""How other tools write an icon: `@[Coin]`, `[coin]`, `:coin:`, `{icons/coin.png}` and `{{coin}}`."""

FORMULA = re.compile(r"'*[=+\-@]")
"""In a CSV file such text gets one more apostrophe, which an import takes off again."""

STAMP = "cardwright"
"""An export's last column: a digest of each field as it was exported, so that an import knows what was edited."""


def field_digests(card_id: str, cells: dict[str, str]) -> dict[str, str]:
    """`cells` are one row's, by their headers. Those of one field, such as `abilities.1.text`, share a digest."""
    fields: dict[str, list[str]] = {}
    for header, text in sorted(cells.items()):
        if text.strip() and header != STAMP:
            name = header if header.startswith("set.") else header.partition(".")[0]
            fields.setdefault(name, []).extend((card_id, header, html.unescape(text).strip()))
    return {name: hashlib.sha256("\0".join(parts).encode()).hexdigest()[:6] for name, parts in fields.items()}
