"""The mistakes that are found while a file is read. Their checks are the readers themselves."""

from cardwright.compiler.lint.registry import reading_rule
from cardwright.core.diagnostic import Severity

_GAME = "# games/demo/game.yaml\n"
_BAT = "name: Bat\ntype: creature"

reading_rule(
    "yaml-syntax",
    Severity.ERROR,
    """A file is not laid out as YAML needs.

    Each line is `field: value`, and what belongs together is lined up with spaces.""",
    flags=["cost:3\nrarity: rare", "keywords:\n\t- Ambush"],
    allows=["cost: 3\nkeywords:\n  - Ambush"],
)
reading_rule(
    "needs-quotes",
    Severity.ERROR,
    """Text has a colon in it, or starts with a symbol, and has no quotes around it.

    YAML reads those as its own syntax. `check --fix` adds the quotes.""",
    flags=["text: Rest: Draw a card.", "text: [[Night Watchman]] rests."],
    allows=['text: "Rest: Draw a card."'],
)
reading_rule(
    "dropped-text",
    Severity.WARNING,
    """Text has a `#` after a space, and no quotes around it.

    YAML takes the rest of the line as a comment, so it would be left off the card.""",
    flags=["flavor: Go to Room #2 now."],
    allows=['flavor: "Go to Room #2 now."', "cost: 3  # It was too cheap at 2."],
)
reading_rule(
    "duplicate-key",
    Severity.ERROR,
    """A field is given twice.

    Only one of the two could count.""",
    flags=["cost: 3\ncost: 4"],
    allows=["cost: 3"],
)
reading_rule(
    "merge-conflict",
    Severity.ERROR,
    """A file holds both sides of a git merge.

    Somebody has to choose between them.""",
    flags=["<<<<<<< ours\ncost: 3\n=======\ncost: 4\n>>>>>>> theirs"],
    allows=["cost: 4"],
)
reading_rule(
    "file-encoding",
    Severity.WARNING,
    """A file is not saved as UTF-8 or UTF-16.

    It is read as Windows-1252. That is a guess, so nothing changes the file until you save it as UTF-8. If it cannot be
    read that way either, or comes out garbled, this is an error.""",
    flags=["# cards/demo/core/cafe.yaml\n(in Windows-1252)\nname: Café\ntype: land"],
    allows=["name: Café"],
)
reading_rule(
    "unknown-field",
    Severity.ERROR,
    """A field is misspelt, or belongs to another type of card.

    Its value would be ignored.""",
    flags=["cots: 3", "type: land\ncost: 3"],
    allows=["Cost: 3"],
)
reading_rule(
    "missing-field",
    Severity.ERROR,
    """A field that is required is not there.

    The game's definition says which fields each type of card must have.""",
    flags=["# cards/demo/core/bat.yaml\nname: Bat"],
    allows=[_BAT],
)
reading_rule(
    "unknown-value",
    Severity.ERROR,
    """A value is not one of those that its field allows.

    The game lists them under `vocabularies`.""",
    flags=["rarity: comon", "type: creture"],
    allows=["rarity: Common"],
)
reading_rule(
    "bad-value",
    Severity.ERROR,
    """A value is of the wrong kind, or out of range.

    The field's definition says what it takes.""",
    flags=["cost: three", "copies: 1000000"],
    allows=['cost: "3"', "number: 096"],
)
reading_rule(
    "bad-id",
    Severity.ERROR,
    """A file or folder has a name that cannot be an id.

    Ids become file names and web addresses on every system, so they hold only letters, figures and hyphens.""",
    flags=[f"# cards/demo/core/bat.v2.yaml\n{_BAT}"],
    allows=[f"# cards/demo/core/bat-2.yaml\n{_BAT}"],
)
reading_rule(
    "duplicate-id",
    Severity.ERROR,
    """Two files have the same id, or ids that differ only in capitals.

    Their outputs would overwrite each other.""",
    flags=[f"# cards/demo/extra/Night-Watchman.yaml\n{_BAT}"],
    allows=["# cards/demo/extra/set.yaml\nreprints: [night-watchman]"],
)
reading_rule(
    "bad-markup",
    Severity.ERROR,
    """An asterisk, brace or double bracket has no partner.

    It would be printed, or would style the rest of the text. A backslash before one makes it plain.""",
    flags=["text: It is **fast.", "text: Call [[Night Watchman]."],
    allows=["text: Deal 2 * 3 damage.", "flavor: It ate a \\*."],
)
reading_rule(
    "unknown-icon",
    Severity.ERROR,
    """Text or a frame names an icon that the game does not declare.

    There would be nothing to draw.""",
    flags=["text: Gain 1 {glod}."],
    allows=["text: Gain 2 {gold}."],
)
reading_rule(
    "bad-reference",
    Severity.ERROR,
    """A name or id leads to nothing.

    Players could not find what is meant, and its link would be dead.""",
    flags=["text: Call a [[Night Wachman]]."],
    allows=["text: Call a [[Night Watchman]].", "text: Call two [[Night Watchman|Watchmen]]."],
)
reading_rule(
    "unknown-keyword",
    Severity.ERROR,
    """A card lists a keyword that the game does not declare.

    Players cannot look it up.""",
    flags=["keywords: [Ambsh]"],
    allows=["keywords: Ambush"],
)
reading_rule(
    "keyword-parameter",
    Severity.ERROR,
    """A keyword lacks its value, has one that it does not take, or has one of the wrong kind.

    The keyword's `parameter` in game.yaml says what follows it.""",
    flags=["keywords: [Guard]", "keywords: [Ambush 2]", "keywords: [Guard two]"],
    allows=["keywords: [Guard 2]"],
)
reading_rule(
    "misplaced-keyword",
    Severity.ERROR,
    """A card lists a keyword that its type cannot have.

    The keyword's `types` in game.yaml says which can.""",
    flags=["type: spell\nkeywords: [Ambush]"],
    allows=["type: spell\nkeywords: [Guard 1]"],
)
reading_rule(
    "unread-file",
    Severity.WARNING,
    """Nothing reads a file under games/, cards/ or scenarios/.

    A card in the wrong folder, or with the wrong ending, would otherwise go missing in silence.""",
    flags=[f"# cards/demo/core/bat.yaml.txt\n{_BAT}", f"# cards/demo/bat.yaml\n{_BAT}"],
    allows=["# cards/demo/core/README.md\nNotes for editors."],
)
reading_rule(
    "missing-file",
    Severity.ERROR,
    """A file that is named, or needed, is not there.

    Capitals in its name must match, so that what builds on one system builds on all.""",
    flags=[_GAME + "icons: {gem: gem.svg}"],
    allows=[_GAME + "icons: {gem: gold.svg}"],
)
reading_rule(
    "outside-reference",
    Severity.ERROR,
    """A source refers to a file outside the project, or to the network.

    Sources come from strangers, and must not be able to publish a file from the machine that builds them.""",
    flags=["art: ../../../../wolf.png"],
    allows=["art: ../../../games/demo/gold.svg"],
)
reading_rule(
    "too-large",
    Severity.ERROR,
    """A source is past one of the limits in docs/reference/safety.md.

    Each is well above real use, and stops one file from tying up a build.""",
    flags=["rulings: " + "[" * 45 + "]" * 45],
    allows=["rulings: [It can rest.]"],
)
reading_rule(
    "newer-format",
    Severity.ERROR,
    """A game is written for a later Cardwright.

    This one might misread it.""",
    flags=[_GAME + "format: 99"],
    allows=[_GAME + "format: 1"],
)
reading_rule(
    "bad-definition",
    Severity.ERROR,
    """A game's own files contradict one another, or name something that they do not declare.

    Cards cannot be checked against a definition that is itself wrong.""",
    flags=[_GAME + "types:\n  land: {optional: [text, cots]}"],
    allows=[_GAME + "types:\n  land: {optional: [text, cost]}"],
)
reading_rule(
    "bad-waiver",
    Severity.WARNING,
    """A waiver cannot be read, gives no reason, or names a rule that cannot be waived.

    It waives nothing. The form is `# cardwright: allow <rule> -- <reason>`.""",
    flags=["cost: 3  # cardwright: allow misspelling"],
    allows=["flavor: It is allways hungry.  # cardwright: allow misspelling -- a child wrote it"],
)
reading_rule(
    "needless-waiver",
    Severity.WARNING,
    """A waiver's rule finds nothing on its line.

    Left there, it would hide a real mistake later.""",
    flags=["flavor: It is always hungry.  # cardwright: allow misspelling -- a child wrote it"],
    allows=["# cardwright: allow misspelling -- a child wrote it\nflavor: It is allways hungry."],
)
