"""The same deck in protograf, a peer that runs in an environment of its own. It writes protograf.pdf here."""

import csv
import sys
from pathlib import Path

table = sys.argv.pop(1)  # protograf parses the remaining arguments itself.

from protograf import Card, Create, Data, Deck, Save, T, circle, image, rectangle, text  # noqa: E402

with Path(table).open(encoding="utf-8") as file:
    rows = list(csv.DictReader(file))

Create(filename="protograf.pdf", margin=0.5, paper="A4")
Data(filename=table)
Deck(cards=len(rows), height=8.8, width=6.3)
Card(
    "*",
    rectangle(x=0.2, y=0.2, width=5.9, height=8.4, rounding=0.2, fill="#e8d98a"),
    rectangle(x=0.4, y=1.1, width=5.5, height=3.6, fill="#445566"),
    rectangle(x=0.4, y=5.3, width=5.5, height=2.5, fill="#fffbe8"),
    circle(cx=0.7, cy=0.65, radius=0.35, fill="#e6b800"),
    circle(cx=0.8, cy=8.2, radius=0.35, fill="#cc3333"),
    circle(cx=5.5, cy=8.2, radius=0.35, fill="#3366cc"),
    text(text=T("{{name}}"), x=1.2, y=0.4, width=4.7, height=0.8, wrap=True, font_size=10, align="left"),
    text(text=T("{{type}}"), x=0.4, y=4.8, width=5, height=0.5, wrap=True, font_size=8, align="left"),
    text(text=T("{{text}}"), x=0.5, y=5.4, width=5.3, height=2.4, wrap=True, font_size=7, align="left"),
    text(text=T("{{cost}}"), x=0.7, y=0.8, font_size=12),
    text(text=T("{{atk}}"), x=0.8, y=8.3, font_size=12),
    text(text=T("{{hp}}"), x=5.5, y=8.3, font_size=12),
)
if rows[0]["art"]:
    Card("*", image(T("{{art}}"), x=0.4, y=1.1, width=5.5, height=3.6))
Save()
