"""A game with every shape of field, and the ways that tests fill in its form."""

import json
import shutil
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

from PIL import Image

from browsing import watched_page
from outputs.wiki.showcase import NAMES, REPO_URL
from projects import REPOSITORY, Project

_DEFINITION = """
    vocabularies: {when: {arrive: {name: On Arrival, description: As it comes in.}, leave: {name: <b>Gone</b>}}}
    keywords:
      bound: {name: Bound, reminder: It follows <i>that</i>., parameter: {format: card-id}, parameter_required: false}
      howl: {name: Howl, reminder: Everyone hears., types: []}
    types:
      relic:
        name: Relic <i>
        required: [price, worn]
        optional: [rarity, keywords]
        frame: frame.svg
        fields:
          price: {anyOf: [{type: integer, minimum: 0, maximum: 9}, {enum: [X, "?"]}]}
          worn: {type: boolean}
          shiny: {type: boolean, default: true}
          weight: {type: number}
          size: {enum: [1, 2, huge], default: 2}
          code: {type: string, pattern: "^[A-Z]\\\\d$", expects: a capital and a figure}
          found: {type: string, format: date}
          twin: {format: card-id}
          track: {type: array, items: {type: integer}, maxItems: 3}
          colors: {type: array, uniqueItems: true, items: {enum: [red, "no", "a, b"]}}
          tags: {type: array, items: {type: string}}
          upkeep: {type: object, additionalProperties: {type: integer}}
          reach: {anyOf: [{type: integer}, {type: array, items: {type: integer}}]}
          constructor: {type: string}
          abilities:
            type: array
            items:
              type: object
              required: [text]
              properties:
                trigger: {vocabulary: when}
                uses: {type: integer, default: 1}
                text: {format: rules-text}
"""
_PHRASEBOOK = """
    ops: {summon: Makes `card`., gain: Gives `amount` Gold., hit: Hits `what`.}
    slots:
      sentence:
        about: An effect.
        phrases:
          <act>: <act>
          <act>, then <other:act>: [<act>, <other>]
      act:
        about: What happens.
        phrases:
          summon <card>: {op: summon, card: <card>}
          (gain|take) <number> Gold: {op: gain, amount: <number>}
          hit a [angry] <beast> at L<number>: {op: hit, what: <beast>}
      beast: {about: A beast., phrases: {owl: owl, bear: bear}}
"""


def workshop(root):
    """The demo game, with more."""
    project = Project.demo(root)
    project.define(_DEFINITION)
    project.write("games/demo/phrasebook.yaml", _PHRASEBOOK)
    project.card(
        "name: Wolf\ntype: creature\ncost: 5\nnumber: 7\ntext: Take 2 Gold. Take 1 Gold.\nformer_ids: [old-wolf]"
    )
    project.card(
        "# Ada's card.\nname: Owl\ntype: creature\ncost: 4  # It was 5.\ntext: Take 3 Gold.\nauthor: Ada", "owl"
    )
    Image.new("RGB", (1200, 800), "teal").save(root / "cards/demo/core/owl.png")
    for number, name in enumerate(NAMES[:4]):
        project.card(f"name: {json.dumps(name)}\ntype: land", f"odd-{number}", "odd")
    project.write("site/help/start.md", "# Start\n\n<!-- forms -->\n")
    shutil.copytree(REPOSITORY / "site/assets", root / "site/assets")
    shutil.copytree(REPOSITORY / ".github/ISSUE_TEMPLATE", root / ".github/ISSUE_TEMPLATE")
    configuration = (REPOSITORY / "mkdocs.yml").read_text(encoding="utf-8")
    project.write("mkdocs.yml", f"{configuration}\nrepo_url: {REPO_URL}\nedit_uri: edit/trunk/site/\n")
    return project


class Form:
    def __init__(self, page):
        self.page = page

    def box(self, name):
        return self.page.locator(f'#cw-form [name="{name}"]')

    def choose(self, card_type):
        self.page.locator(f'#cw-types [value="{card_type}"]').check()

    def fill(self, **fields):
        for name, typed in fields.items():
            self.box(name).first.fill(typed)

    def open_draft(self, draft):
        """By a link, which does not load the page again."""
        self.page.evaluate("draft => location.hash = `draft=${encodeURIComponent(JSON.stringify(draft))}`", draft)
        self.page.wait_for_function("!location.hash")

    def checked(self):
        self.page.locator("#cw-preview[data-state=checked]").wait_for(timeout=120_000)

    @property
    def face(self):
        self.checked()
        return self.page.evaluate("fetch(document.getElementById('cw-true-face').src).then(each => each.text())")

    def findings(self, name):
        return self.page.locator(f'[data-field="{name}"] > .cw-findings').first

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    @property
    def suggestions(self):
        return self.page.get_by_role("toolbar", name="Suggestions").get_by_role("button")

    def pick(self, *labels):
        for label in labels:
            self.suggestions.get_by_text(label).first.click()

    @property
    def file(self):
        """Its path and its text."""
        return tuple(self.page.evaluate("['cw-path', 'cw-yaml'].map(id => document.getElementById(id).textContent)"))

    def link(self, name):
        """The address without its query, and the query."""
        address = urlsplit(self.page.get_by_role("link", name=name).get_attribute("href"))
        return address._replace(query="").geturl(), dict(parse_qsl(address.query))

    def download(self, name):
        with self.page.expect_download() as waiting:
            self.page.get_by_role("link", name=name, exact=True).click()
        return waiting.value.suggested_filename, waiting.value.path().read_bytes()


@contextmanager
def opened(browser, address, **options):
    with watched_page(browser, **options) as page:
        page.goto(address)
        page.locator("#cw-form").wait_for()
        yield Form(page)


def with_files(project, folder, files):
    """A copy of the project's sources, with these files added."""
    for name in ("games", "cards"):
        if (project.root / name).is_dir():
            shutil.copytree(project.root / name, folder / name)
    copy = Project(folder, project.game)
    for path, content in files.items():
        copy.write(path, content.encode() if isinstance(content, str) else content)
    return copy


def errors(checked):
    return [(each.span.path, each.rule, each.message) for each in checked.diagnostics if each.severity == "error"]
