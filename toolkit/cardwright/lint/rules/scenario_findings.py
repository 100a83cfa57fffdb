"""What the scenario rules share."""

from collections.abc import Callable, Iterator

from cardwright.faces.proofs import Proofs
from cardwright.lint.registry import Finding
from cardwright.model.diagnostic import Span
from cardwright.model.scenario import Role
from cardwright.scenarios.staging import Staging


def in_every_staging(proofs: Proofs, check: Callable[[Staging], Iterator[Finding]]) -> Iterator[Finding]:
    """A mistake shows in every variant and layout that inherits it, and is reported for the first."""
    reported: set[Span] = set()
    for staging in proofs.playbook.stagings:
        findings = [each for each in dict.fromkeys(check(staging)) if each.span not in reported]
        reported.update(each.span for each in findings)
        yield from findings


def setting(staging: Staging) -> str:
    """The words that say which variant a finding is about, if it is about one."""
    return f"in the variant `{staging.play.at[-1]}`, " if staging.play.at else ""


def field_span(proofs: Proofs, card_id: str, role: Role, trait: str) -> Span:
    """The field of a card that one of its role's expressions reads, or else the card's name."""
    document = proofs.collection.cards[card_id].document
    typed = (field for field in role.fields.get(trait, ()) if document.find((field,))[0])
    return document.span(next(typed, "name"))
