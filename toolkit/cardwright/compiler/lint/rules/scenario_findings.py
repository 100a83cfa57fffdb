"""What the scenario rules share."""

from collections.abc import Callable, Iterator

from cardwright.compiler.lint.registry import Finding
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.scenario import Role
from cardwright.compiler.scenarios.playable_setups import PlayableSetup
from cardwright.core.diagnostic import Span


def in_every_staging(loaded: LoadedGame, check: Callable[[PlayableSetup], Iterator[Finding]]) -> Iterator[Finding]:
    """A mistake shows in every variant and layout that inherits it, and is reported for the first."""
    reported: set[Span] = set()
    for playable in loaded.boards_and_scenarios.playable_setups:
        findings = [each for each in dict.fromkeys(check(playable)) if each.span not in reported]
        reported.update(each.span for each in findings)
        yield from findings


def setting(playable: PlayableSetup) -> str:
    """The words that say which variant a finding is about, if it is about one."""
    return f"in the variant `{playable.play.at[-1]}`, " if playable.play.at else ""


def field_span(loaded: LoadedGame, card_id: str, role: Role, trait: str) -> Span:
    """The field of a card that one of its role's expressions reads, or else the card's name."""
    document = loaded.collection.cards[card_id].document
    typed = (field for field in role.fields.get(trait, ()) if document.find((field,))[0])
    return document.span(next(typed, "name"))
