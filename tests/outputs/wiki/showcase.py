"""A small project with one of everything that the wiki shows, and ways to read its pages."""

import json
import shutil

from lxml import html

from cardwright.compiler.lint.examples import files_of
from cardwright.compiler.lint.rules.board_examples import scenario
from cardwright.core.output_files import staging
from cardwright.core.workers import silent
from cardwright.pipeline.publishing import build_wiki
from projects import REPOSITORY, Project

NAMES = [
    "<script>",
    "{{ 7*7 }}",
    "a|b",
    "[x](y)",
    "*a* _b_ `c`",
    "1. One #",
    "&amp; \\ {: .x}",
    '"><img src=x>',
    "--- !!! note",
    "https://example.com",
]
REPO_URL = "https://github.com/example/cards"

_DEFINITION = """
    banned: [wolf]
    origins: [{title: The Old Game, author: Ada, url: "https://example.com/old_(game)", license: CC BY 4.0}]
    vocabularies: {when: {arrive: {name: On Arrival, description: As it comes in.}}}
    keywords: {ambush: {types: [creature, beast]}, howl: {name: Howl, reminder: Everyone hears.}}
    fields:
      power: {description: Its strength., anyOf: [{type: integer}, {enum: [X]}]}
      abilities:
        description: Its abilities.
        type: array
        items:
          type: object
          properties:
            trigger: {description: When., vocabulary: when}
            text: {description: What., format: rules-text}
      entries:
        type: array
        items: {type: object, properties: {name: {type: string}, text: {format: markup}}}
    types:
      land: {optional: [text, entries]}
      spell: {optional: [cost, rarity, text, abilities]}
      beast: {optional: [cost, power, rarity, keywords, text], frame: frame.svg}
"""
_PHRASEBOOK = """
    ops: {summon: Makes `card`., draw: Draws `amount` cards.}
    slots:
      sentence:
        about: An effect.
        phrases:
          <act>: <act>
      act:
        about: What <happens>.
        phrases:
          summon [a] <card>: {op: summon, card: <card>}
          (draw|take) <number> cards: {op: draw, amount: <number>}
"""
_WOLF = """
    name: Wolf
    type: spell
    cost: 0
    rarity: rare
    text: Give [[Night Watchman]] Ambush. ~ *isn't* worth 2 {gold}.
    abilities: [{trigger: arrive, text: Howl.}]
    flavor: "    Hush."
    author: Bo
    artist: Cy
    source: javascript:alert(1)
    rulings: [It stacks., {text: Only once., date: 2026-02-03}]
    errata: [{date: 2026-01-02, was: "<b>Old</b> **and** 2 {gold} for [[Gone]].", note: Cheaper.}]
    former_ids: [old-wolf]
"""
_BEASTS = {
    "bear": "name: Bear\nnumber: 1\ncost: 3\npower: 4\nrarity: rare\nkeywords: [Ambush]\ntext: Summon a Cub.",
    "cub": "name: Cub\nnumber: 12\ncost: 1\npower: 1\nrarity: common\ntext: Draw 2 cards.",
    "elan": "name: Élan\ncost: 10\npower: X\nrarity: common\nkeywords: [Guard 2]\ntext: Howl at a Bear.",
}
_BOOK = r"""
# How to play

## First <b>steps</b>

Pay 2{gold} for the [[Night Watchman]].

- Not <script>x</script> _a_ \{: .x\}

3. **Three.**

> [!RULING] The *first* tie
> | Roll | Winner |
> |---|---|
> | 1 | a\|b |
>
> 1. Roll again for the [[Night Watchman]].

> [!GLOSSARY]
"""
_VARIANTS = "{long: {name: a|b, text: More time., lose: [{text: Dawn comes., when: [{op: rounds, at_least: 12}]}]}}"


def showcase(root):
    project = Project.demo(root)
    project.define(_DEFINITION)
    project.write("games/demo/phrasebook.yaml", _PHRASEBOOK)
    project.write("games/demo/rulebook.md", _BOOK)
    project.card(_WOLF)
    for id, fields in _BEASTS.items():
        project.card(f"type: beast\n{fields}", id)
    reprint = "{id: wolf, number: 7, rarity: common, flavor: Listen.}"
    project.write("cards/demo/promo/set.yaml", f"name: Promo\nreleased: 2026-05-06\nreprints: [{reprint}]")
    for number, name in enumerate(map(json.dumps, NAMES)):
        project.card(f"name: {name}\ntype: land\ntext: See ~\nauthor: {name}", f"odd-{number}", "odd")
    for name in ("index", "readme", "café"):
        project.card(f"name: The {name}\ntype: land", name, "index")
    project.card("name: R.U.L.E.S.\ntype: land\nentries: [{name: Wall, text: '**Nothing** moves.'}]", "rules", "index")
    for path, content in files_of(scenario(variants=_VARIANTS)).items():
        project.write(path, content)
    project.write("games/demo/decks.yaml", "slots: {home: {types: [land], size: 4}, cards: {types: [beast], size: 5}}")
    project.write("games/demo/printing.yaml", "spares: {index: 2}")
    deck = "name: <script>\nhome: [odd-0, odd-1, odd-2, odd-3]\ncards: {bear: 2, cub: 3}"
    project.write("scenarios/demo/decks/den.yaml", deck)
    shutil.copytree(REPOSITORY / "site/assets", root / "site/assets")
    configuration = (REPOSITORY / "mkdocs.yml").read_text(encoding="utf-8")
    project.write("mkdocs.yml", f"{configuration}\nrepo_url: {REPO_URL}/\nedit_uri: edit/trunk/site/\n")
    return project


def make_wiki(project, downloads=False, runtime=None):
    checked = project.check()
    assert [each for each in checked.diagnostics if each.severity == "error"] == []
    with staging(project.root / "build") as stage:
        return build_wiki(checked, checked.packs(), stage, silent, downloads=downloads, runtime=runtime)


def whole_page(site, name):
    file = next(each for each in (site / f"{name}.html", site / name / "index.html") if each.is_file())
    return html.fromstring(file.read_text(encoding="utf-8"))


def article(site, name):
    """A page's own content, without the script that ends it."""
    found = whole_page(site, name).find(".//article")
    found.findall("script")[-1].drop_tree()
    return found


def words(element):
    return " ".join(element.text_content().split())


def texts(element, path):
    return [words(each) for each in element.xpath(path)]


def tiles(element, under=""):
    """The names of the thumbnails, or of those under one heading."""
    galleries = f".//h2[. = '{under}']/following-sibling::*[1]" if under else ".//div[contains(@class, 'cw-gallery')]"
    return element.xpath(f"{galleries}//img/@alt")


def links(element):
    return {words(link): link.get("href") for link in element.iter("a")}


def charts(element):
    return element.xpath(".//svg[@role='img']/@aria-label")
