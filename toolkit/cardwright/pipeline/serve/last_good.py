"""The pack to show of a game that is being edited: the new one, with each broken card as it last was."""

from msgspec import Struct, structs

from cardwright.pack.contents import Pack
from cardwright.pipeline.checking import CheckResult
from cardwright.pipeline.partial_packs import edition_of, errors_of


class LastGoodPack(Struct, frozen=True):
    pack: Pack | None
    stale: frozenset[str] | None
    """The ids of the cards whose files are not what the pack shows. None if that may be any of them."""


def showing(checked: CheckResult, game: str, earlier: Pack | None) -> LastGoodPack:
    """`earlier` is what was shown last."""
    loaded = next((each for each in checked.games if each.game.id == game), None)
    errors = errors_of(checked, game)
    if not loaded or (earlier and not all(each.span.path.startswith("cards/") for each in errors)):
        return LastGoodPack(earlier, None)
    blamed = {path for each in errors for path in (each.span.path, *each.related)}
    broken = {card_id for card_id, path in loaded.collection.paths.items() if path in blamed}
    faceless = {
        card.id
        for card in loaded.collection.cards.values()
        if any(
            checked.scope.has_printing(each) and each.face not in checked.faces[game].cards for each in card.printings
        )
    }
    if not (edition := edition_of(checked, game, checked.scope.set)):
        return LastGoodPack(earlier, None)
    pack, stale = edition.pack, frozenset(broken | faceless)
    if not stale:
        return LastGoodPack(pack, stale)
    kept = [card for card in earlier.contents.cards if card.id in stale] if earlier else []
    left_out = faceless | {card.id for card in kept}
    cards = (*(card for card in pack.contents.cards if card.id not in left_out), *kept)
    faces, assets, markup = dict(pack.faces), dict(pack.assets), dict(pack.markup)
    if earlier and kept:
        for name in (printing.cardwright.face for card in kept for printing in card.printings):
            faces[name] = earlier.faces[name]
            assets |= {key: earlier.assets[key] for key in faces[name].asset_keys() if key not in assets}
        markup = earlier.markup | markup
    contents = structs.replace(pack.contents, cards=cards)
    return LastGoodPack(structs.replace(pack, contents=contents, faces=faces, assets=assets, markup=markup), stale)
