"""Gathers for the wiki's form what a game asks of a card's file."""

from msgspec import convert

from cardwright.compiler.sources.game import load_game
from cardwright.outputs.wiki.form.card_rules import ISSUE_FORM, CardFormRules, KeywordRules
from cardwright.pack.contents import Pack
from cardwright.pipeline.checking import CheckResult


def authoring_of(checked: CheckResult, pack: Pack) -> CardFormRules | None:
    """None for a game that was packed earlier, if its definition is now broken or has lost one of the pack's types."""
    loaded = next((each for each in checked.games if each.game.id == pack.meta.game), None)
    game = loaded.game if loaded else load_game(checked.files, pack.meta.game, [])
    if game is None or any(each.id not in game.types for each in pack.contents.types):
        return None
    names = {card.id: card.name for card in pack.contents.cards}
    former_ids = {card.id: card.former_ids for card in pack.contents.cards}
    if loaded:
        names |= {card_id: card_id for card_id in loaded.collection.paths if card_id not in names}
        names |= {card.id: card.name for card in loaded.collection.cards.values()}
        former_ids |= {card.id: card.fields.get("former_ids", ()) for card in loaded.collection.cards.values()}
    return CardFormRules(
        schemas={each.id: each.schema for each in game.types.values()},
        keywords=convert(list(game.keywords.values()), tuple[KeywordRules, ...], from_attributes=True),
        names=names,
        former_ids=tuple(sorted(former for each in former_ids.values() for former in each)),
        are_names_unique=loaded is None or list(loaded.lint_config.settings.unique) == ["name"],
        has_issue_form=(checked.files.root / ".github/ISSUE_TEMPLATE" / ISSUE_FORM).is_file(),
    )
