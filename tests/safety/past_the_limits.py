"""For each limit, a change to the demo game that goes far past it. As a script, checks each under a cap on memory."""

import json
import math
import resource
import struct
import sys
import zipfile
import zlib
from pathlib import Path

from cardwright.core import limits
from cardwright.core.errors import CardwrightError
from cardwright.pack.reading import read_pack
from projects import Project

CARD = "name: Wolf\ntype: spell\n"
_MEMORY, _PROCESSOR_SECONDS = 900_000_000, 60


def card(more):
    return lambda project: project.card((CARD + more).encode())


def art(name, content):
    return lambda project: (project.card(CARD), project.write(f"cards/demo/core/wolf.{name}", content()))


def drawing(body):
    return art("svg", lambda: f'<svg viewBox="0 0 9 9">{body()}</svg>'.encode())


def frame(code):
    return lambda project: project.write("games/demo/frame.svg", f'<svg viewBox="0 0 180 252">{code}</svg>')


def house_rule(when, each=None):
    rule = {"when": when, "message": "m", "hint": "h", "reason": "r", "flags": [{"type": "spell"}]}
    rule |= {"each": each} if each else {}
    rules = {"rules": {"costly": rule | {"allows": [{"type": "land"}]}}}
    return lambda project: project.write("games/demo/rules.yaml", json.dumps(rules))


def again(step, start="'x' * 999"):
    """A template that feeds a value back into itself."""
    return frame(f"{{% set a = {start} %}}" + f"{{% set a = {step} %}}" * 60 + "{{ a }}")


def blank_webp():
    """Lossless, 7,900 pixels square: a header, and then five codes of one symbol each."""
    bits = (7899 | 7899 << 14 | 0x11111 << 35).to_bytes(7, "little")
    return b"RIFF" + struct.pack("<I", 24) + b"WEBPVP8L" + struct.pack("<I", 12) + b"\x2f" + bits + bytes(4)


def blank_png(side, height=None):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, height or side, 1, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(side))) + chunk(b"IEND", b"")


def huge_file(project):
    project.card(CARD)
    with project.write("cards/demo/core/wolf.png", b"").open("wb") as file:
        file.truncate(5_000_000_000)


def huge_board(project):
    project.write("games/demo/scenarios.yaml", "square: 1in\nregions: {hall: {}}")
    rows = f"      {'+ ' * 400}+\n" + f"      {' .' * 400}\n      {'+ ' * 400}+\n" * 200
    head = "name: Vast\nlegend: {.: {region: [hall]}}\ntiles:\n  all:\n    grid: |\n"
    project.write("scenarios/demo/boards/vast.yaml", head + rows)


def slow_pattern(project):
    project.define("{fields: {code: {type: string, pattern: '^(a|aa)+$'}}, types: {spell: {optional: [code]}}}")
    for number in range(30):
        project.card(f"{CARD}code: {'a' * 60}!", id=f"wolf-{number}")


_ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(35))
_USES = '<g id="u0"/>' + "".join(f'<g id="u{n + 1}"><use href="#u{n}"/><use href="#u{n}"/></g>' for n in range(40))
_SLOW_CSS = f"<style>a {'g ' * 25}{{fill: red}}</style>{'<g>' * 60}{'</g>' * 60}"
_SLOW_RULE = "range(99999) | select('in', range(-99999, 0) | list) | list"
_QUICK_RULE = "range(9999) | select('odd') | sum < 0"
_WORK = f"{limits.TEMPLATE_VALUES:,} characters and items"

COUNTED = {
    "a card's file": (card("# x\n" * 100_000), f"{limits.CARD_BYTES:,} bytes"),
    "any file": (huge_file, f"{limits.FILE_BYTES:,} bytes"),
    "nesting": (card(f"text: {'[' * 20_000}{']' * 20_000}"), f"{limits.YAML_DEPTH} deep"),
    "aliases": (card(_ALIASES), f"{limits.YAML_REPEATED_VALUES:,} values"),
    "text": (card(f"text: {'word ' * 15_000}"), f"{limits.TEXT_CHARACTERS:,} characters"),
    "copies": (card("copies: 1000000"), str(limits.COPIES)),
    "a board": (huge_board, "100"),
    "pixels": (art("png", lambda: blank_png(60_000)), f"{limits.IMAGE_PIXELS:,} pixels"),
    "SVG elements": (drawing(lambda: "<g/>" * 400_000), f"{limits.SVG_ELEMENTS:,} elements"),
    "SVG references": (drawing(lambda: _USES), f"{limits.SVG_ELEMENTS:,} elements"),
    "SVG bytes": (drawing(lambda: f"<!--{' ' * 30_000_000}-->"), f"{limits.SVG_BYTES:,} bytes"),
    "loops": (frame("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}"), "200,000 steps"),
    "output": (frame("{% for a in range(9999) %}{{ 'x' * 9999 }}{% endfor %}"), "5,000,000 characters"),
    "doubling by ~": (again("a ~ a"), _WORK),
    "doubling by +": (again("a + a", "[1]"), _WORK),
    "doubling by lists": (again("[a, a]"), _WORK),
    "doubling by dict": (again("dict(b=a, c=a)"), _WORK),
    "doubling by replace": (again("a | replace('x', a)"), _WORK),
    "doubling by a method": (again("a.join(a)"), _WORK),
    "doubling by escapes": (again("a | tojson", "'\"'"), _WORK),
    "doubling by blocks": (frame("{% set a = 'x' %}" + "{% set a %}{{ a }}{{ a }}{% endset %}" * 60), _WORK),
    "rounding": (frame("{{ 1.5 | round(999999999, 'floor') }}"), "above 100"),
    "a house rule's size": (house_rule("range(99999) | join('x' * 99999)"), _WORK),
    "names in a text": (lambda project: project.card(f"name: {'A' * 99}\ntype: spell\ntext: {'~ ' * 999}"), "20,000"),
    "a WebP's pixels": (art("webp", blank_webp), "20,000,000 pixels"),
    "a picture's side": (art("png", lambda: blank_png(1, 60_000_000)), f"{limits.IMAGE_SIDE:,} pixels on one side"),
    "layers": (frame("{% for a in range(99) %}<g/><g data-role='art'/>{% endfor %}"), "more than 50 times"),
    "marks": (frame("{% for a in range(9999) %}<rect data-art=''/>{% endfor %}"), "5,000 marks"),
    "a text box": (frame("""<rect data-text="'a ' * 99999" width="9" height="9"/>"""), "20,000 characters"),
}
# Each case has the one clock that is to stop it. The others are off, so that the machine's speed decides nothing.
TIMED = {
    "a house rule's time": (house_rule(_SLOW_RULE), "more than 0.5 seconds", "WORK_SECONDS"),
    "a house rule's repeats": (house_rule(_QUICK_RULE, "range(99999)"), "0.5 seconds in all", "GAME_CODE_SECONDS"),
    "CSS selectors": (drawing(lambda: _SLOW_CSS), "0.5 seconds to read", "SVG_SECONDS"),
    "a pattern": (slow_pattern, "more than 0.5 seconds", "WORK_SECONDS"),
}
CASES = COUNTED | TIMED


def zip_bomb(folder):
    """A small file that says it unpacks to a great deal."""
    with zipfile.ZipFile(folder / "bomb.zip", "w") as archive:
        for name in ("pack.json", "SHA256SUMS", "a", "b"):
            archive.writestr(name, "{}")
            archive.getinfo(name).file_size = 1_000_000_000
    try:
        read_pack(folder / "bomb.zip")
    except CardwrightError as error:
        return [str(error)]
    return []


def main(folder):
    resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (_PROCESSOR_SECONDS, _PROCESSOR_SECONDS))
    for number, (name, (change, _, *clocks)) in enumerate(CASES.items()):
        for clock in ("WORK_SECONDS", "SVG_SECONDS", "GAME_CODE_SECONDS"):
            setattr(limits, clock, 0.5 if clock in clocks else math.inf)
        change(project := Project.demo(folder / str(number)))
        errors = [each.message for each in project.diagnostics() if each.severity == "error"]
        print(json.dumps([name, errors]), flush=True)
    print(json.dumps(["an archive", zip_bomb(folder)]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
