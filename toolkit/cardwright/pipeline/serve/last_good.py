"""The pack to show of a game that is being edited: the new one, with each broken card as it last was."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct, structs

from cardwright.outputs.compare.changes import GameVersion
from cardwright.pack.boards import PackBoard
from cardwright.pack.contents import Pack
from cardwright.pack.decks import PackDeck
from cardwright.pack.scenarios import PackScenario
from cardwright.pipeline.checking import CheckResult
from cardwright.pipeline.partial_packs import errors_of, game_version_of

_Part = TypeVar("_Part", PackDeck, PackScenario, PackBoard)


class LastGoodPack(Struct, frozen=True):
    pack: Pack | None
    stale: frozenset[str] | None
    """The ids of the cards whose files are not what the pack shows. None if that may be any of them."""


def showing(checked: CheckResult, game: str, earlier: Pack | None) -> LastGoodPack:
    """`earlier` is what was shown last."""
    loaded = next((each for each in checked.games if each.game.id == game), None)
    errors = errors_of(checked, game)
    if not loaded or (earlier and any(_spoils_every_face(each.span.path) for each in errors)):
        return LastGoodPack(earlier, None)
    # A deck's mistake names the cards that it is about, but they are not at fault.
    of_cards = (each for each in errors if not each.span.path.startswith("scenarios/"))
    blamed = {path for each in of_cards for path in (each.span.path, *each.related)}
    broken = {card_id for card_id, path in loaded.collection.paths.items() if path in blamed}
    faceless = {
        card.id
        for card in loaded.collection.cards.values()
        if any(
            checked.scope.has_printing(each) and each.face not in checked.faces[game].cards for each in card.printings
        )
    }
    if not (game_version := game_version_of(checked, game, checked.scope.set)):
        return LastGoodPack(earlier, None)
    pack, stale = _with_earlier_parts(game_version, earlier), frozenset(broken | faceless)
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


def _spoils_every_face(path: str) -> bool:
    return path.startswith("games/") and (path.endswith("/game.yaml") or not path.endswith((".yaml", ".yml", ".md")))


def _with_earlier_parts(game_version: GameVersion, earlier: Pack | None) -> Pack:
    """Each deck, scenario and board that cannot be read stays as it last was."""
    pack, now = game_version.pack, game_version.pack.contents
    if not earlier or not game_version.unread:
        return pack
    was = earlier.contents

    def kept(kind: str, parts: Iterable[_Part]) -> tuple[_Part, ...]:
        return tuple(each for each in parts if (kind, each.id) in game_version.unread)

    boards = now.boards + kept("board", was.boards)
    on_boards = (each for each in kept("scenario", was.scenarios) if each.board in (None, *(it.id for it in boards)))
    contents = structs.replace(
        now,
        deck_limits=now.deck_limits or was.deck_limits,
        decks=now.decks + kept("deck", was.decks),
        scenarios=(*now.scenarios, *on_boards),
        boards=boards,
    )
    return structs.replace(pack, contents=contents, markup=earlier.markup | pack.markup)
