"""The rules that hold in a game, and how severe its rules.yaml makes each."""

from collections.abc import Iterable

from msgspec import structs

from cardwright.compiler.lint.house_rules import house_rule
from cardwright.compiler.lint.registry import Rule, all_rules
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.core.diagnostic import Diagnostic, Severity
from cardwright.core.messages import suggest


class Severities:
    def __init__(self, loaded: LoadedGame) -> None:
        config = loaded.lint_config
        self.rules = dict(all_rules())
        for name, house in config.settings.rules.items():
            self.rules.setdefault(name, house_rule(name, house))
        self.mistakes: list[Diagnostic] = []
        self._chosen: dict[str, str] = {}
        for name, severity in config.settings.severity.items():
            if problem := self.why_not_adjustable(name):
                self.mistakes.append(Diagnostic("bad-definition", config.document.key_span("severity", name), *problem))
            else:
                self._chosen[name] = severity

    def of(self, rule: Rule) -> str:
        """`error`, `warning` or `off`."""
        return self._chosen.get(rule.name, rule.severity)

    def why_not_adjustable(self, name: str) -> tuple[str, str] | None:
        """A message and a hint."""
        if name not in self.rules:
            return f"there is no rule `{name}`", suggest(name, self.rules, "`cardwright explain` lists the rules")
        if _is_met_while_reading(name) and self.rules[name].severity is Severity.ERROR:
            return f"`{name}` is always an error, since the output would be broken", "fix the mistake itself"
        return None

    def adjusted(self, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
        adjusted = []
        for each in diagnostics:
            # A rule that usually warns is an error when its file could not be read at all.
            is_fatal = each.severity is Severity.ERROR and _is_met_while_reading(each.rule)
            if (level := each.severity if is_fatal else self._chosen.get(each.rule, each.severity)) != "off":
                adjusted.append(structs.replace(each, severity=Severity(level)))
        return adjusted


def _is_met_while_reading(name: str) -> bool:
    return name in all_rules() and all_rules()[name].check is None
