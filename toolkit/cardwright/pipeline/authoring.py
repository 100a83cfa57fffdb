"""Gathers for the wiki's form what a game asks of a card's file."""

from cardwright.model.pack import Pack
from cardwright.pipeline.checking import Checked
from cardwright.sources.game import load_game
from cardwright.wiki.form.authoring import ISSUE_FORM, Authoring


def authoring_of(checked: Checked, pack: Pack) -> Authoring | None:
    """None for a game that was packed earlier, if its definition is now broken or has lost one of the pack's types."""
    proofs = next((each for each in checked.games if each.game.id == pack.meta.game), None)
    game = proofs.game if proofs else load_game(checked.files, pack.meta.game, [])
    if game is None or any(each.id not in game.types for each in pack.contents.types):
        return None
    cards = {card["id"]: card for card in pack.contents.cards}
    if proofs:
        cards |= {card_id: {"name": card_id} for card_id in proofs.collection.paths if card_id not in cards}
        cards |= {card.id: {**card.fields, "name": card.name} for card in proofs.collection.cards.values()}
    return Authoring(
        schemas={each.id: each.schema for each in game.types.values()},
        keywords=tuple(game.keywords.values()),
        names={card_id: card["name"] for card_id, card in cards.items()},
        former_ids=tuple(sorted(former for card in cards.values() for former in card.get("former_ids", ()))),
        are_names_unique=proofs is None or list(proofs.house.settings.unique) == ["name"],
        has_issue_form=(checked.files.root / ".github/ISSUE_TEMPLATE" / ISSUE_FORM).is_file(),
    )
