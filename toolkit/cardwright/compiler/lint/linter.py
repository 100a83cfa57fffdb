"""Runs the rules over a game, and settles what is reported: severities, one message for one cause, and waivers."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import structs

from cardwright.compiler.lint.house_rules import HouseRules
from cardwright.compiler.lint.registry import Finding, Rule, all_rules
from cardwright.compiler.lint.waivers import FORM, Waiver, waivers_in
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.source import Source
from cardwright.core.diagnostic import Diagnostic, Severity, warning
from cardwright.core.messages import suggest

_ECHOES = {"garbled-text": "missing-glyph", "dropped-text": "missing-full-stop"}
"""For a mistake, the finding on the same line that would only be its consequence."""


def _is_fixed(rule: Rule) -> bool:
    """Nothing sound can be built past a mistake in reading or drawing, so it is always an error."""
    return rule.check is None and rule.severity is Severity.ERROR


class Linter:
    def __init__(self, loaded: LoadedGame, found: list[Diagnostic]) -> None:
        """`found` holds what the earlier stages reported about this game, and gains the linter's findings."""
        self._proofs, self._found = loaded, found
        self.rules = all_rules() | {rule.name: rule for rule in HouseRules(loaded, found).rules()}
        self._chosen: dict[str, str] = {}
        for name, severity in loaded.house.settings.severity.items():
            if problem := self._why_not_adjustable(name):
                found.append(Diagnostic("bad-definition", loaded.house.document.key_span("severity", name), *problem))
            else:
                self._chosen[name] = severity

    def _why_not_adjustable(self, name: str) -> tuple[str, str] | None:
        if name not in self.rules:
            return f"there is no rule `{name}`", suggest(name, self.rules, "`cardwright explain` lists the rules")
        if _is_fixed(self.rules[name]):
            return f"`{name}` is always an error, since nothing sound can be built past it", "mend the mistake itself"
        return None

    def run(self, sources: Iterable[Source], draw: Callable[[], None], *, warnings: bool) -> list[Diagnostic]:
        """Without `warnings`, only the rules that can stop a build are run.

        `draw` composes the faces. It is called as late as can be, so that another process has time to do its work.
        """
        wanted = ("error", "warning") if warnings else ("error",)
        severities = {name: self._chosen.get(name, rule.severity) for name, rule in self.rules.items()}
        rules = [
            rule for rule in self.rules.values() if severities[rule.name] in wanted and (warnings or rule.stops_builds)
        ]
        rules.sort(key=lambda rule: (severities[rule.name] != "error", rule.vagueness))
        said = {rule.name: list(rule.check(self._proofs)) for rule in rules if rule.check and not rule.reads_faces}
        draw()
        said |= {rule.name: list(rule.check(self._proofs)) for rule in rules if rule.check and rule.reads_faces}
        findings = [(rule, each) for rule in rules for each in said.get(rule.name, ())]
        reported = list(_one_for_each_cause(findings))
        reported += self._found
        echoes = {(each.span.path, each.span.line, _ECHOES.get(each.rule)) for each in reported}
        reported = [each for each in reported if (each.span.path, each.span.line, each.rule) not in echoes]
        waivers = [waiver for source in sources for waiver in waivers_in(source)]
        return self.adjusted(self._waived(reported, waivers, judge_waivers=warnings))

    def adjusted(self, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
        adjusted = []
        for each in diagnostics:
            # A rule that usually warns is an error when its file could not be read at all.
            is_fatal = each.severity is Severity.ERROR and self.rules[each.rule].check is None
            if (level := each.severity if is_fatal else self._chosen.get(each.rule, each.severity)) != "off":
                adjusted.append(structs.replace(each, severity=Severity(level)))
        return adjusted

    def _waived(
        self, diagnostics: list[Diagnostic], waivers: list[Waiver], judge_waivers: bool
    ) -> Iterator[Diagnostic]:
        valid: dict[tuple[str, str], list[Waiver]] = {}
        for waiver in waivers:
            problem = (
                self._why_not_adjustable(waiver.rule)
                if waiver.rule
                else ("this waiver cannot be read", f"write: {FORM}")
            )
            if problem or not waiver.reason:
                problem = problem or ("this waiver gives no reason, so it waives nothing", f"write: {FORM}")
                yield warning("bad-waiver", waiver.span, *problem)
            else:
                valid.setdefault((waiver.span.path, waiver.rule), []).append(waiver)
        used = set()
        for diagnostic in diagnostics:
            covering = [
                each
                for each in valid.get((diagnostic.span.path, diagnostic.rule), ())
                if diagnostic.span.line in each.lines
            ]
            used.update(covering)
            if not covering:
                yield diagnostic
        # A file with an error was not judged in full, so its waivers may yet be needed.
        broken = {each.span.path for each in self._found if each.severity is Severity.ERROR}
        for waiver in (waiver for each in valid.values() for waiver in each if judge_waivers):
            if waiver not in used and waiver.span.path not in broken:
                message = f"`{waiver.rule}` finds nothing here, so this waiver is not needed"
                yield warning("needless-waiver", waiver.span, message, "delete the comment")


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
