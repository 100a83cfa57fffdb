"""One small game with a bit of everything, and a way to export it."""

import pytest

from cardwright.core import workers
from cardwright.outputs.exports.job import ExportOptions
from cardwright.pipeline.exporting import export
from projects import Project

PLAIN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 72 72">{}</svg>'
GROUND = '<rect x="-20" y="-20" width="112" height="112" fill="{}"/>'
FILES = {
    "games/demo/back.svg": PLAIN.format(
        GROUND.format("#203060") + '<circle cx="20" cy="20" r="9" fill="#fff"/>'
    ).replace("72 72", "72 100.8"),
    "games/demo/marker.svg": PLAIN.format(
        GROUND.format("#e8e0c8")
        + '<path data-role="emblem" d="M36 2l7 8H29z"/><path data-role="emblem" d="M10 30h3v6h6v3h-9z"/>'
        + '<rect data-text="name" x="12" y="42" width="48" height="15" data-overflow="shorten"/>'
    ),
    "games/demo/marker-back.svg": PLAIN.format(GROUND.format("#802020")),
    "games/demo/tile.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {{ tile.width }} {{ tile.height }}">'
    + GROUND.format("#555")
    + "</svg>",
    "games/demo/die.svg": PLAIN.format(
        GROUND.format("#e8e0c8") + '<path data-role="emblem" d="M8 8h{{ 8 + face.number * 8 }}v14H22v40H8z"/>'
    ),
    "games/demo/pieces.yaml": """
        markers:
          creature: {frame: marker.svg, back: marker-back.svg, facing: true}
          land: {frame: marker.svg, back: marker-back.svg}
        tiles: {frame: tile.svg}
        dice:
          fate: {frame: die.svg, faces: [One, Two, Three, Four, Five, Six]}
          wind: {frame: die.svg, faces: [North, East, South, West]}
    """,
    "games/demo/phrasebook.yaml": """
        ops: {create: Makes a card.}
        slots:
          sentence:
            about: An effect.
            phrases:
              Create <number> <card>: {op: create, amount: <number>, card: <card>}
    """,
    "games/demo/decks.yaml": """
        slots:
          home: {types: [land], size: 1}
          cards: {types: [creature, spell], size: {least: 1, most: 9}}
        limits:
          - {cards: cubs, where: "name == 'Cub'", most: 0}
    """,
    "games/demo/scenarios.yaml": """
        square: 1in
        roles:
          beast: {side: foes, cards: "type == 'creature'"}
        cells: {start: {}}
        regions: {hall: {}, den: {}}
        edges: {wall: {solid: true}, gate: {state: closed}}
    """,
    "scenarios/demo/decks/pack.yaml": "name: The <Pack>\nhome: moor\ncards: {howl: 3, wolf: 2}\n",
    "scenarios/demo/boards/keep.yaml": """
        name: Keep
        legend:
          "-": {edge: [wall]}
          "|": {edge: [wall]}
          "/": {edge: [gate]}
          ".": {region: [hall]}
          d: {region: [den]}
        tiles:
          yard:
            grid: |
              +-+-+-+
              |. . .|
              +/+-+/+
              |d| |d|
              +-+-+-+
    """,
    "scenarios/demo/hunt.yaml": """
        name: Hunt
        board: keep
        players: {min: 1, max: 3}
        briefing: Mind the <script>.
        setup:
          - text: Hide a beast in each den.
            do: [{op: place, role: beast, in: [den], face: down}]
        win: [{text: You find both.}]
        lose: [{text: You give up.}]
    """,
    "cards/demo/core/wolf.yaml": "name: Wolf\ntype: creature\ncost: 3\nrarity: rare\nkeywords: [Guard 2]\ncopies: 2\n",
    "cards/demo/core/cub.yaml": "name: Cub\ntype: creature\n",
    "cards/demo/core/howl.yaml": "name: Howl\ntype: spell\ncost: 1\ntext: Create 2 [[Cub]]. Say \\[b\\] & <i>.\n",
    "cards/demo/core/moor.yaml": "name: Moor 89\ntype: land\n",
    "cards/demo/promo/set.yaml": "code: PRO\nreleased: 2026-01-02\nreprints: [{id: wolf, rarity: common, copies: 1}]\n",
}


@pytest.fixture(scope="session")
def wilds_project(tmp_path_factory):
    project = Project.demo(tmp_path_factory.mktemp("exports") / "project")
    project.define("types: {creature: {back: back.svg}, spell: {back: back.svg}}")
    project.define("data: {cockatrice: {props: {cmc: cost}, rows: {spell: 3}}}")
    for path, content in FILES.items():
        project.write(path, content)
    return project


@pytest.fixture(scope="session")
def wilds(wilds_project):
    return wilds_project.pack()


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    """Exports a pack, in this process, and gives what was made and what was said."""

    def run(pack, target, out=None, source=None, **options):
        out = out or tmp_path_factory.mktemp(target)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(workers, "cores", lambda: 1)
            done = export([pack], target, ExportOptions(**options), out, out, workers.silent, source)
        return (done.made[0][1] if done.made else None), "\n".join((*done.notes, *done.refusals))

    return run
