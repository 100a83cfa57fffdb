"""A small game whose pieces are flat colours, and the means to measure them in a PDF with pdfium."""

import numpy as np
import pypdfium2

from cardwright.core.workers import silent
from cardwright.outputs.printing.document import write_print_list
from cardwright.outputs.printing.selection import Selection, select
from cardwright.outputs.printing.settings import PrintSettings
from drawing.render.readers import pdf_text, svg
from projects import Project

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
YELLOW, MAGENTA, CYAN = (255, 255, 0), (255, 0, 255), (0, 255, 255)

BOARD = """
name: The Keep
legend:
  "-": {edge: [wall]}
  "|": {edge: [wall]}
  "2": {edge: [gate]}
  ":": {exit: required}
  ".": {region: [hall]}
  c: {region: [cage]}
tiles:
  yard:
    grid: |
      +-+-+-+
      |. . .|
      +     +
      |. . .:
      +-+-+-+
  dungeon:
    grid: |
      +-+-+-+
      |c c2.:
      +   + +
      |c c|.|
      +-+-+-+
layouts:
  usual:
    tiles: [{tile: yard, x: 0, y: 0}, {tile: dungeon, x: 3, y: 0, turn: 180}]
"""
SCENARIO = """
name: The Siege
board: keep
players: 2
briefing: The gate will not hold.
goals: [Hold out.]
setup:
  - {id: heroes, text: Deal the heroes., do: [{op: deal, role: hero, start: hall}]}
  - {id: curse, text: Hide a curse., do: [{op: place, role: curse, cards: [hex], in: [cage]}]}
win: [{id: dawn, text: You win after nine rounds., when: [{op: rounds, at_least: 9}]}]
lose: [{id: rout, text: You lose when no hero is left., when: [{op: count, role: hero, at_most: 0}]}]
variants:
  long:
    name: Long night
    text: For a harder game.
    win: [{id: dawn, text: You win after twelve rounds., when: [{op: rounds, at_least: 12}]}]
"""
TERMS = """
square: 1in
regions: {hall: {}, cage: {description: Curses wait here.}}
edges: {wall: {solid: true}, gate: {state: closed, description: It creaks.}}
roles:
  hero: {side: players, cards: type == 'creature'}
  curse: {side: foes, cards: type == 'spell'}
"""
PIECES = """
markers: {creature: {frame: marker.svg, back: marker-back.svg}}
tiles: {frame: tile.svg}
dice: {fate: {frame: die.svg, size: 1in, faces: [Miss, Miss, Miss, Hit, Hit, Rout]}}
"""


def flat(body, top, size=(288, 360), text=""):
    """A colour that runs into the bleed, with a band that tells the top from the bottom."""
    width, height = size
    shapes = f'<path d="M-9-9H{width + 9}V{height + 9}H-9z" fill="rgb{body}"/>'
    shapes += f'<path d="M-9-9H{width + 9}V{height / 5}H-9z" fill="rgb{top}"/>'
    slot = f'<rect data-text="{text}" x="{width * 0.1}" y="{height * 0.4}" width="{width * 0.8}" height="16"/>'
    return svg(shapes + slot * bool(text), f"0 0 {width} {height}")


def painted_game(root):
    """Creatures are red with green backs, and spells blue with yellow ones. Tops are magenta, and cyan behind."""
    project = Project.demo(root)
    (root / "cards/demo/core/night-watchman.yaml").unlink()
    project.define("""
        card: {width: 4in, height: 5in}
        types: {creature: {frame: red.svg, back: green.svg}, spell: {frame: blue.svg, back: yellow.svg}}
    """)
    files = {
        "red.svg": flat(RED, MAGENTA, text="name"),
        "blue.svg": flat(BLUE, MAGENTA, text="name"),
        "green.svg": flat(GREEN, CYAN),
        "yellow.svg": flat(YELLOW, CYAN),
        "marker.svg": flat(RED, MAGENTA, (72, 72)),
        "marker-back.svg": flat(GREEN, CYAN, (72, 72)),
        "tile.svg": flat(BLUE, MAGENTA, (216, 144)),
        "die.svg": flat(RED, RED, (72, 72), "face.name"),
        "pieces.yaml": PIECES,
        "scenarios.yaml": TERMS,
        "printing.yaml": "face_down: [creature]\nbring: [Nine pennies.]\nassembly: [Varnish the yard.]",
        "rulebook.md": "# Demo\n\n## A turn\n\nSpend {gold} wisely.\n\n> [!RULING] Ties\n> The youngest wins.",
    }
    for name, content in files.items():
        project.write(f"games/demo/{name}", content)
    project.card("name: Knight\ntype: creature\ncopies: 3", id="knight")
    project.card("name: Hex\ntype: spell\ncopies: 2", id="hex")
    project.card("name: Blight\ntype: spell", id="blight")
    project.write("scenarios/demo/boards/keep.yaml", BOARD)
    project.write("scenarios/demo/siege.yaml", SCENARIO)
    return project


class Printed:
    def __init__(self, pack, path, print_list=None, selection=None, **settings):
        write_print_list(
            pack, print_list or select(pack, selection or Selection()), PrintSettings(**settings), path, silent
        )
        self.data = path.read_bytes()
        self.document, self.texts = pypdfium2.PdfDocument(self.data), pdf_text(self.data)

    def sheets(self, caption=""):
        """The index of each page that has a ruler and that caption."""
        return [index for index, text in enumerate(self.texts) if "50 mm" in text and caption in text]

    def on_sheets(self, words):
        return sum(self.texts[index].count(words) for index in self.sheets())

    def pixels(self, index, per_mm):
        return self.document[index].render(scale=per_mm * 25.4 / 72, rev_byteorder=True).to_numpy()[..., :3]


def where(pixels, *colours):
    return np.any([(np.abs(pixels.astype(np.int16) - colour) < 100).all(axis=2) for colour in colours], axis=0)


def stretches(flags, per_mm):
    """The start and end in millimetres of each run of true values."""
    return np.flatnonzero(np.diff(np.r_[0, flags, 0])).reshape(-1, 2) / per_mm


def extent(mask, per_mm):
    """The left, top, right and bottom of what is true, in millimetres."""
    (left, *_, right), (top, *_, bottom) = (stretches(mask.any(axis=axis), per_mm).flat for axis in (0, 1))
    return np.array([left, top, right, bottom])
