"""Imports small games that have no set-up, and counts the slips of consistency that `check` finds.

Each sheet in small_games/ marks ten slips as <right|wrong>. It is checked clean, and then with all ten.
"""

import csv
import io
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

_SLIP = re.compile(r"<([^<>|]*)\|([^<>|]*)>")


def findings(sheet: str) -> list[dict]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cards.csv").write_text(sheet, encoding="utf-8")
        command = [sys.executable, "-m", "cardwright", "-C", folder]
        subprocess.run([*command, "import", "cards.csv", "--game", "trial"], check=True, capture_output=True)
        report = subprocess.run([*command, "check", "--format", "json"], capture_output=True)
    return json.loads(report.stdout)["diagnostics"]


def main() -> None:
    for file in sorted(Path(__file__).with_name("small_games").glob("*/*.csv")):
        sheet = file.read_text(encoding="utf-8")
        rows = csv.DictReader(io.StringIO(sheet))
        slips = {row["name"].lower().replace(" ", "-"): slip[0] for row in rows if (slip := _SLIP.search(row["text"]))}
        false, found = (findings(_SLIP.sub(side, sheet)) for side in (r"\1", r"\2"))
        flagged = {Path(each["path"]).stem for each in found} - {Path(each["path"]).stem for each in false}
        print(f"{file.parent.name}/{file.stem}: {len(flagged & slips.keys())} of {len(slips)}; {len(false)} when clean")
        print("  missed:", *(slip for card, slip in slips.items() if card not in flagged))
        for each in (*false, *(each for each in found if Path(each["path"]).stem in flagged - slips.keys())):
            print(f"  false: {each['path']}: {each['message']}")


if __name__ == "__main__":
    main()
