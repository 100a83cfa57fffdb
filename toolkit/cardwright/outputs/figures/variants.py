"""How a scenario's variant differs from it, in the words that the PDF and the wiki both use."""

from collections.abc import Iterator

from cardwright.core.translated_messages import say, to_say
from cardwright.pack.scenarios import PackClause, PackScenario, PackVariant

SECTIONS = {
    "setup": to_say("Set-up"),
    "behaviour": to_say("How they behave"),
    "rules": to_say("Special rules"),
    "win": to_say("Winning"),
    "lose": to_say("Losing"),
}


def differences(scenario: PackScenario, variant: PackVariant) -> Iterator[tuple[str, PackClause]]:
    """Each clause that is added, replaced or left out, after a label such as `Losing, also`."""
    for key, heading in SECTIONS.items():
        usual, changed = scenario.sections()[key], variant.sections()[key]
        texts = {clause.text for clause in usual}
        for clause in (clause for clause in changed if clause.text not in texts):
            step = next((at for at, each in enumerate(usual, 1) if each.id and each.id == clause.id), 0)
            replaced = say("step {step} becomes", step=step) if key == "setup" else say("instead")
            yield f"{say(heading)}, " + (replaced if step else say("also")), clause
        kept = {clause.id or clause.text for clause in changed}
        for clause in (clause for clause in usual if (clause.id or clause.text) not in kept):
            yield f"{say(heading)}, " + say("leave out"), clause
