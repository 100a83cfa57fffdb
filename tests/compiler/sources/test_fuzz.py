"""Any damage to a file gives a result, or messages that point into it. Set FUZZ_ROUNDS for a longer run."""

import os
import random
import re

import pytest

from compiler.sources.readback import HEAD, Read
from projects import DEMO

pytestmark = pytest.mark.slow

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "600"))
CARD = f"""{HEAD}price: ?  # Café
keywords: [Ambush, Guard 1]
abilities:
  - trigger: On Arrival
    text: "{{gold}}: Draw *a* card."
  - >-
    [[Night Watchman]] and ~
    attack.
flavor: 'It''s
  late.'
rulings:
- It stays.
errata: [{{date: 2026-01-02, was: x}}]
"""
PIECES = [
    *" \n\t:-#\"'[]{},*&!|>?%@`\\~“”•é😀\u0301\u00a0\r\ufeff\x0b09x",
    *(": ", "- ", " #", " #2", "\n  ", "\n- ", "\n\n", "---\n", "...\n", "? ", "&a ", "*a", "<<: ", "[[", "]]", "**"),
    *("true", "[]", "{}", "text: ", "Note: ", "art: ", "type: array, ", "default: 1, ", "anyOf: [{}], ", "enum: [1], "),
]
JARGON = re.compile(r"\b(mapping|scalar|token|node|instance|None|anchor|alias)\b")


def damaged(text, chance):
    for _ in range(chance.randint(1, 4)):
        at, lines = chance.randrange(len(text) + 1), text.split("\n")
        if chance.random() < 0.15:
            lines.insert(chance.randrange(len(lines)), chance.choice(lines))
            text = "\n".join(lines)
        else:
            text = text[:at] + chance.choice([*PIECES, *[""] * 10]) + text[at + chance.choice([0, 0, 1, 3, 9]) :]
    return text


def assert_sound(read, path, text):
    plain = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    lines = plain.split("\n")
    for each in read.found:
        assert each.message and each.hint and not JARGON.search(each.message + each.hint), text
        if each.span.path == path:
            assert 1 <= each.span.line <= len(lines), text
            assert 1 <= each.span.column <= len(lines[each.span.line - 1]) + 1, text
            assert not each.fix or 0 <= each.fix.start <= each.fix.end <= len(plain), text
    is_read = read.collection and not read.collection.invalid
    assert is_read or any(each.severity == "error" for each in read.found), text
    return plain


def test_damaged_cards(game):
    chance, definition = random.Random(1), Read(game).game
    for _ in range(ROUNDS):
        game.card((text := damaged(CARD, chance)).encode())
        read = Read(game, definition)
        plain = assert_sound(read, "cards/demo/core/wolf.yaml", text)
        if len(read.found) == 1 and read.only.rule == "needs-quotes" and (edit := read.only.fix):
            game.card((plain[: edit.start] + edit.replacement + plain[edit.end :]).encode())
            again = Read(game, definition)
            assert (again.found, again.fields) == ([], read.fields), text


def test_damaged_definitions(demo):
    chance, original = random.Random(2), (DEMO / "games/demo/game.yaml").read_text(encoding="utf-8")
    for _ in range(ROUNDS // 3):
        demo.write("games/demo/game.yaml", (text := damaged(original, chance)).encode())
        assert_sound(Read(demo), "games/demo/game.yaml", text)
