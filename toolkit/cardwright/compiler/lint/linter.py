"""Step three of a check: runs the rules in rules/ and the game's own, and settles what is reported."""

from collections.abc import Callable, Iterator
from typing import Literal

from msgspec import structs

from cardwright.compiler.faces.game_faces import GameFaces
from cardwright.compiler.lint.house_rules import HouseRules
from cardwright.compiler.lint.like_findings import folded
from cardwright.compiler.lint.registry import Finding, Rule
from cardwright.compiler.lint.severities import Severities
from cardwright.compiler.lint.waivers import Waiver, apply_waivers, waivers_in
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.mapper import IN_TURN, Mapper
from cardwright.compiler.sources.files import game_of_path
from cardwright.compiler.sources.sets import GameCards
from cardwright.core.diagnostic import Diagnostic, Severity

RuleChoice = Literal["all", "errors", "none"]
"""A command that only draws skips the rules that only warn, and a preview skips them all."""

_CONSEQUENCES = {"garbled-text": "missing-glyph", "dropped-text": "missing-full-stop"}
"""For a mistake, the finding on the same line that would only be its consequence."""
_ABOUT_WORDS = ("capitals", "consistency", "grammar", "keywords", "names", "punctuation", "spelling")
"""Modules in rules/."""
_OF_TRANSLATIONS = (
    "garbled-text",
    "stray-character",
    "placeholder-text",
    "unbalanced-bracket",
    "stray-punctuation",
    "bad-spacing",
    "lowercase-sentence",
    "misspelling",
)


def lint(
    loaded: LoadedGame,
    faces: GameFaces | Callable[[], GameFaces],
    choice: RuleChoice = "all",
    mapper: Mapper = IN_TURN,
    meanwhile: Callable[[], object] = lambda: None,
) -> list[Diagnostic]:
    """All that is wrong with a game, including what reading and composing it met.

    While the other cores start on the rules, this process composes the faces if it has yet to, and does `meanwhile`.
    """
    return next(found for found in lint_in_steps(loaded, faces, choice, mapper, meanwhile) if found is not None)


def lint_in_steps(
    loaded: LoadedGame,
    faces: GameFaces | Callable[[], GameFaces],
    choice: RuleChoice = "all",
    mapper: Mapper = IN_TURN,
    meanwhile: Callable[[], object] = lambda: None,
) -> Iterator[list[Diagnostic] | None]:
    """Gives None after each rule, so that the wiki's editor can stop for a key, and then the findings."""
    severities, house_rules = Severities(loaded), HouseRules(loaded)
    wanted = {"all": ("error", "warning"), "errors": ("error",), "none": ()}[choice]
    rules = [rule for rule in severities.rules.values() if severities.of(rule) in wanted]
    rules.sort(key=lambda rule: (severities.of(rule) != "error", rule.vagueness))
    rules = [rule for rule in rules if rule.check or rule.name in house_rules.names]
    # A copy of this process never sees faces that are composed after it has started.
    after_composing = [rule for rule in rules if rule.needs_faces and callable(faces)]
    groups = _in_groups([rule for rule in rules if rule not in after_composing], mapper.cores)
    composed = GameFaces() if callable(faces) else faces
    results: dict[str, tuple[list[Finding], list[Diagnostic]]] = {}

    def run(group: list[Rule]) -> dict[str, tuple[list[Finding], list[Diagnostic]]]:
        return {
            rule.name: (list(rule.check(loaded, composed)), []) if rule.check else house_rules.run(rule.name)
            for rule in group
        }

    def work_here() -> None:
        nonlocal composed
        composed = faces() if callable(faces) else faces
        for result in mapper.map(run, [[rule] for rule in after_composing], meanwhile):
            results.update(result)

    for result in mapper.map(run, groups, work_here):
        results |= result
        yield None
    findings = [(rule, each) for rule in rules for each in results[rule.name][0]]
    mistakes = [*loaded.diagnostics, *severities.mistakes, *composed.diagnostics, *house_rules.clashes]
    mistakes += (each for rule in rules for each in results[rule.name][1])
    reported = _without_consequences([*_one_for_each_cause(findings), *mistakes])

    own_files = (
        source
        for path, source in loaded.files.sources.items()
        if game_of_path(path) == loaded.game.id and not path.endswith(".po")
    )
    waivers = [waiver for source in own_files for waiver in waivers_in(source)]
    # Where a file has an error, or rules were skipped, a waiver that finds nothing may yet be needed.
    broken = {each.span.path for each in mistakes if each.severity is Severity.ERROR}
    kept = apply_waivers(reported, waivers, severities, lambda path: choice == "all" and path not in broken)
    summarised = folded(list(severities.adjusted(kept)), loaded.game)
    yield [_with_reprints(each, loaded.collection) for each in summarised]


def _in_groups(rules: list[Rule], cores: int) -> list[list[Rule]]:
    """The slowest first, since one that began last would keep the other cores waiting.

    The rules about words stay together, or each core would load the dictionary and count the game's words.
    """
    together = [rule for rule in rules if cores > 1 and rule.check and rule.check.__module__.endswith(_ABOUT_WORDS)]
    return [together, *([rule] for rule in reversed(rules) if rule not in together)]


def lint_translation(
    loaded: LoadedGame, faces: GameFaces, mistakes: list[Diagnostic], waivers: list[Waiver], choice: RuleChoice
) -> list[Diagnostic]:
    """Adds what the rules about any language's text find in the catalogue. The rest has been judged in the source."""
    severities = Severities(loaded)
    rules = [severities.rules[name] for name in _OF_TRANSLATIONS if choice == "all"]
    findings = [
        (rule, each)
        for rule in rules
        if rule.check and severities.of(rule) != "off"
        for each in rule.check(loaded, faces)
        if each.span.path.startswith("translations/")
    ]
    reported = _without_consequences([*_one_for_each_cause(findings), *mistakes])
    return severities.adjusted(apply_waivers(reported, waivers, severities, lambda _: choice == "all"))


def _one_for_each_cause(findings: list[tuple[Rule, Finding]]) -> Iterator[Diagnostic]:
    """The findings come surest first. A guess about words that are already reported is dropped."""
    claimed: dict[str, list[tuple[int, int]]] = {}
    for rule, finding in findings:
        severity = Severity.WARNING if finding.is_guess else rule.severity
        if extent := finding.extent:
            others = claimed.setdefault(finding.span.path, [])
            if severity is Severity.WARNING and any(start < extent[1] and extent[0] < end for start, end in others):
                continue
            others.append(extent)
        yield Diagnostic(rule.name, finding.span, finding.message, finding.hint, severity, finding.fix, finding.related)


def _without_consequences(reported: list[Diagnostic]) -> list[Diagnostic]:
    consequences = {(each.span.path, each.span.line, _CONSEQUENCES.get(each.rule)) for each in reported}
    return [each for each in reported if (each.span.path, each.span.line, each.rule) not in consequences]


def _with_reprints(diagnostic: Diagnostic, collection: GameCards) -> Diagnostic:
    """A mistake in a card is also one in each set that reprints it, and must show in a run narrowed to that set."""
    paths = (diagnostic.span.path, *diagnostic.related)
    set_files = [set_file for path in paths for set_file in collection.reprinted.get(path, ())]
    return structs.replace(diagnostic, related=(*diagnostic.related, *set_files)) if set_files else diagnostic
