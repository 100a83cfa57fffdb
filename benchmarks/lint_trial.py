"""Measures the linter on other games' published text: what it says of it, and how many planted mistakes it finds.

    python benchmarks/lint_trial.py CARDS.csv|CARDS.json

It reads card.csv of the-fab-cube/flesh-and-blood-cards, or a pack of throneteki/throneteki-json-data. The game that it
makes of them has no phrasebook, keywords, terms or word list.
"""

import argparse
import csv
import json
import re
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from cardwright.core.diagnostic import Diagnostic
from cardwright.pipeline.checking import check
from cardwright.pipeline.scope import Scope
from planting import PLANTERS

Card = dict[str, str]

_FRAME = """<svg viewBox="0 0 360 504"><rect data-text="name" x="9" y="9" width="340" height="30"/>
<rect data-text="text, flavor" x="9" y="50" width="340" height="440"/></svg>"""
_SHARE_PLANTED, _FEWEST_PLANTED = 0.05, 600


def read_cards(path: Path) -> list[Card]:
    if path.suffix == ".json":
        return [_from_throneteki(card) for card in json.loads(path.read_text(encoding="utf-8"))["cards"]]
    with path.open(encoding="utf-8", newline="") as file:
        return [
            {
                "name": row["Name"],
                "variant": row["Pitch"],
                "stats": " ".join(row[column] for column in ("Cost", "Power", "Defense", "Health", "Type Text")),
                "text": row["Functional Text"],
            }
            for row in csv.DictReader(file, delimiter="\t")
        ]


def _from_throneteki(card: dict[str, object]) -> Card:
    def markup(field: str) -> str:
        text = re.sub(r"\[(\w+)\]", r"{\1}", str(card.get(field, "")))
        return re.sub(r"</?(?:i|em)>", "*", re.sub(r"</?b>", "**", re.sub(r"</?cite>", "", text)))

    stats = [card.get(field) for field in ("type", "faction", "cost", "strength", "icons", "traits", "plotStats")]
    fields = {"text": markup("text"), "flavor": markup("flavor"), "artist": str(card.get("illustrator", ""))}
    return {"name": str(card["name"]), "variant": str(card["code"]), "stats": str(stats), **fields}


def write_game(root: Path, cards: list[Card]) -> None:
    icons = sorted({icon for card in cards for icon in re.findall(r"\{([a-z]+)\}", card["text"])})
    definition = {
        "format": 1,
        "name": "Trial",
        "version": "1",
        "card": {"width": "5in", "height": "7in"},
        "icons": dict.fromkeys(icons, "icon.svg"),
        "fields": {"variant": {"type": "string"}, "stats": {"type": "string"}, "text": {"format": "rules-text"}},
        "types": {"card": {"optional": ["variant", "stats", "text"], "frame": "frame.svg"}},
    }
    files = {
        "game.yaml": json.dumps(definition),
        "rules.yaml": "unique: [name, variant]",
        "frame.svg": _FRAME,
        "icon.svg": '<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
    }
    (root / "games" / "trial").mkdir(parents=True)
    (root / "cards" / "trial" / "all").mkdir(parents=True)
    for name, text in files.items():
        (root / "games" / "trial" / name).write_text(text, encoding="utf-8")
    for index, card in enumerate(cards):
        write_card(root, index, card)


def write_card(root: Path, index: int, card: Card) -> None:
    lines = [f"{field}: {json.dumps(value, ensure_ascii=False)}\n" for field, value in card.items() if value.strip()]
    (root / "cards" / "trial" / "all" / f"{index}.yaml").write_text("type: card\n" + "".join(lines), encoding="utf-8")


def findings(root: Path) -> list[tuple[int, Diagnostic]]:
    return [(int(Path(each.span.path).stem), each) for each in check(root, Scope()).diagnostics]


def report_noise(cards: list[Card], found: list[tuple[int, Diagnostic]]) -> None:
    for index, each in sorted(found, key=lambda pair: pair[1].rule):
        excerpt = each.span.source_line[max(0, each.span.column - 35) : each.span.column + 35]
        print(f"{each.rule} [{cards[index]['name']}] {each.message} | {excerpt}")
    print(f"{len(found)} findings on {len(cards)} cards")


def report_planted(root: Path, cards: list[Card], before: list[tuple[int, Diagnostic]]) -> None:
    """Few cards are changed at a time, as in a pull request. A mistake is found if its text gains a finding."""
    rng, planted, caught = Random(1), Counter[str](), Counter[str]()
    usual = Counter(index for index, each in before if each.span.source_line.startswith("text:"))
    while planted.total() < _FEWEST_PLANTED:
        changed = {}
        for index in rng.sample(range(len(cards)), round(len(cards) * _SHARE_PLANTED)):
            card = cards[index]
            options = [
                (kind, text) for kind, plant in PLANTERS.items() if (text := plant(card["text"], card["name"], rng))
            ]
            if card["text"].strip() and options:
                changed[index], text = min(options, key=lambda option: planted[option[0]])
                planted[changed[index]] += 1
                write_card(root, index, card | {"text": text})
        now = Counter(index for index, each in findings(root) if each.span.source_line.startswith("text:"))
        for index, kind in changed.items():
            caught[kind] += now[index] > usual[index]
            write_card(root, index, cards[index])
    for kind in filter(planted.get, PLANTERS):
        print(f"{kind:20} {caught[kind]:4} of {planted[kind]:4}  {caught[kind] / planted[kind]:.0%}")
    print(f"{'all':20} {caught.total():4} of {planted.total():4}  {caught.total() / planted.total():.0%}")


def report_small_games(cards: list[Card], games: int) -> None:
    rng, counts = Random(2), []
    for _ in range(games):
        with tempfile.TemporaryDirectory() as folder:
            write_game(root := Path(folder), chosen := rng.sample(cards, 30))
            report_noise(chosen, found := findings(root))
            counts.append(len(found))
    print(f"{sum(counts) / games:.2f} findings a game; {sum(each > 1 for each in counts)} of {games} have two or more")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--small", type=int, metavar="N", help="only list the findings on N games of 30 of its cards")
    arguments = parser.parse_args()
    cards = read_cards(arguments.file)
    if arguments.small:
        return report_small_games(cards, arguments.small)
    with tempfile.TemporaryDirectory() as folder:
        write_game(root := Path(folder), cards)
        report_noise(cards, found := findings(root))
        return report_planted(root, cards, found)


if __name__ == "__main__":
    main()
