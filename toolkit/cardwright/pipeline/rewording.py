"""Turns the sure rewordings into edits of the files that hold them."""

from collections.abc import Iterator

from msgspec import Struct

from cardwright.authoring.yaml.editing import parse
from cardwright.authoring.yaml.writing import scalar
from cardwright.compiler.lint.severities import Severities
from cardwright.compiler.lint.waivers import waivers_in
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.source import Mapping, Node, Scalar, Sequence
from cardwright.compiler.text.card_text import CardText
from cardwright.compiler.text.markup import parse_markup
from cardwright.compiler.wording.other_sentences import OtherSentence, other_sentences
from cardwright.core.diagnostic import Diagnostic, Edit, Span
from cardwright.pipeline.checking import CheckResult

_RULE = "off-house-wording"


class Reworded(Struct, frozen=True):
    span: Span
    before: str
    after: str
    edit: Edit
    """Shared by the sentences of one text."""


def is_wanted(loaded: LoadedGame, other: OtherSentence) -> bool:
    """Whether it is sure, and neither the game nor a waiver allows the sentence as it is."""
    severities = loaded.shared(Severities)
    if not other.rewording.is_sure or severities.of(severities.rules[_RULE]) == "off":
        return False
    waivers = waivers_in(other.passage.document.source)
    return not any(each.rule == _RULE and each.reason and other.span.line in each.lines for each in waivers)


def sure_rewordings(checked: CheckResult) -> list[Reworded]:
    found: dict[tuple[Span, str], Reworded] = {}
    for loaded in checked.games:
        by_passage: dict[int, list[OtherSentence]] = {}
        for each in loaded.shared(other_sentences):
            source = each.passage.document.source
            if source.encoding and checked.scope.has_path(source.path) and is_wanted(loaded, each):
                by_passage.setdefault(id(each.passage), []).append(each)
        for others in by_passage.values():
            if edit := _edit(loaded, others):
                for each in others:
                    reworded = Reworded(each.span, each.markup, each.rewording.sentences[0], edit)
                    found.setdefault((each.span, each.markup), reworded)
    return list(found.values())


def _edit(loaded: LoadedGame, others: list[OtherSentence]) -> Edit | None:
    """One that leaves the file reading as before, but for these sentences of one text."""
    passage = others[0].passage
    markup = passage.text.markup
    for each in reversed(others):
        start, end = each.sentence.start, each.sentence.end
        if "*" in each.markup:  # The bold or italics go with the words that had them.
            start, end = len(markup[:start].rstrip("*")), len(markup) - len(markup[end:].lstrip("*"))
        markup = markup[:start] + each.rewording.sentences[0] + markup[end:]
    document, node = passage.document, passage.document.find(passage.path)[1]
    if not isinstance(node, Scalar) or parse_markup(markup, loaded.lexicon, "~", keywords=True)[1]:
        return None
    text = document.source.text
    if not (before := parse(text, [])):
        return None
    wanted = _values(before.root, node.start, markup)
    for edit in _ways_to_write(passage, node, markup):
        mistakes = list[Diagnostic]()
        after = parse(text[: edit.start] + edit.replacement + text[edit.end :], mistakes)
        if after and not mistakes and _values(after.root) == wanted:
            return edit
    return None


def _ways_to_write(passage: CardText, node: Scalar, markup: str) -> Iterator[Edit]:
    """In the text's own style if YAML allows, and otherwise in quotes."""
    text = passage.document.source.text
    start, end = passage.document.offsets(node, 0, len(passage.text.markup))
    indent = "\n" + " " * (start - text.rfind("\n", 0, start) - 1)
    if node.style or scalar(markup) == markup:
        yield Edit(start, end, markup.replace("\n", indent if node.style == "|" else "\n" + indent))
    typed = text[node.start : node.end].rstrip()
    anchor = typed.split()[0] + " " if typed.startswith("&") else ""
    yield Edit(node.start, node.start + len(typed), anchor + scalar(markup, in_brackets=True))


def _values(node: Node, changed_at: int = -1, changed_to: str = "") -> object:
    if isinstance(node, Mapping):
        return {name: _values(value, changed_at, changed_to) for name, (_, value) in node.entries.items()}
    if isinstance(node, Sequence):
        return [_values(item, changed_at, changed_to) for item in node.items]
    return changed_to if node.start == changed_at else node.text.strip()
