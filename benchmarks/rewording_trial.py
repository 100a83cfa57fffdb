"""Measures `check --fix --reword` on cards typed in the habits of other games, and prints each rewording to be read.

    python benchmarks/rewording_trial.py benchmarks/fan_cards/held_out.txt

Instead of such a list it takes a folder that has a folder of card files for each shipped game.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from cardwright.compiler.loaded_game import read
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.wording.other_sentences import rules_sentences

_REPOSITORY = Path(__file__).resolve().parent.parent
_REQUIRED_FIELDS = {
    "entity": {"cost": 3, "atk": 2, "hp": 3, "cc": 1},
    "object": {"cost": 2},
    "outpost": {"cost": 3, "hp": 4},
    "phenomenon": {"cost": 2},
    "character": {"clearance": 2, "moves": 5, "health": 5},
    "scp": {"object_class": "euclid", "moves": 4, "health": 6},
    "equipment": {},
}


def write_cards(source: Path, root: Path) -> None:
    if source.is_dir():
        for card in source.glob("*/*.yaml"):
            shutil.copy(card, root / "cards" / card.parent.name / "core" / f"fan-{card.name}")
        return
    lines = (line for line in source.read_text(encoding="utf-8").splitlines() if not line.startswith("#"))
    for number, line in enumerate(lines):
        kind, *paragraphs = line.split(" | ")
        game, card_type = kind.split()
        parts = (re.split(r"^\[(.+?)\] ", paragraph) for paragraph in paragraphs)
        abilities = [{"trigger": each[1], "text": each[2]} if each[1:] else {"text": each[0]} for each in parts]
        role = re.search(r"(?i)the (guard|medic|engineer|sniper)", line)
        name = f"Trial {role[1].title() if role else number}"
        card = {"name": name, "type": card_type, **_REQUIRED_FIELDS[card_type], "abilities": abilities}
        (root / "cards" / game / "core" / f"fan-{number:02}.yaml").write_text(json.dumps(card, indent=2), "utf-8")


def texts(root: Path) -> dict[str, list[tuple[str, bool]]]:
    """Each new card's sentences, and whether they are understood."""
    found: dict[str, list[tuple[str, bool]]] = {}
    for game in ("backrooms", "scp"):
        loaded = read(ProjectFiles(root), game)
        found |= {card_id: [] for card_id in sorted(loaded.collection.paths) if card_id.startswith("fan-")}
        for card, passage, sentence in rules_sentences(loaded):
            if card.id in found:
                found[card.id].append((passage.text.markup[sentence.start : sentence.end], sentence.is_understood))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=Path)
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for name in ("games", "cards", "scenarios"):
            shutil.copytree(_REPOSITORY / name, root / name)
        write_cards(parser.parse_args().cards, root)
        before = texts(root)
        subprocess.run(
            [sys.executable, "-m", "cardwright", "-C", root, "check", "--fix", "--reword"], capture_output=True
        )
        after = texts(root)
    for card_id, sentences in after.items():
        print(card_id, " ".join(text for text, _ in before[card_id]))
        print("    ", " ".join(text if understood else f"<<unknown: {text}>>" for text, understood in sentences))
    # One sentence can become two, so those that are left are counted against those that were typed.
    typed = sum(map(len, before.values()))
    for label, cards in (("As typed", before), ("Reworded", after)):
        left = sum(not understood for sentences in cards.values() for _, understood in sentences)
        whole = sum(bool(sentences) and all(understood for _, understood in sentences) for sentences in cards.values())
        print(f"{label}: {typed - left} of {typed} sentences, and {whole} of {len(cards)} cards whole")


if __name__ == "__main__":
    main()
