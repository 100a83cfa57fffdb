"""The names that a game's text can use: its cards, keywords and icons."""

import re
from collections.abc import Iterator

from cardwright.compiler.icons.finding import find_icon
from cardwright.compiler.model.game import Icon, Keyword
from cardwright.compiler.sources.schema_queries import alternatives, kinds
from cardwright.compiler.sources.sets import GameCards
from cardwright.core.errors import ContentError
from cardwright.core.messages import suggest

_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def name_key(name: str) -> str:
    """What two typings of one card's name have in common."""
    return " ".join(name.translate(_STRAIGHT).casefold().split())


def takes_number(keyword: Keyword) -> bool:
    return any(kinds(each) & {"integer", "number"} for each in alternatives(keyword.parameter or {}))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _former_names(collection: GameCards) -> dict[str, str]:
    """An id that is part of the name, or the name with more added, is no old name."""
    found = {}
    for card in collection.cards.values():
        name, former = _letters(card.name), card.fields.get("former_ids", ())
        if (own := _letters(card.id)) not in name and name not in own and card.name.isascii() and not own.isdecimal():
            found[own] = card.name
        found |= {_letters(each): card.name for each in former if isinstance(each, str) and _letters(each) != name}
    return found


class GameNames:
    def __init__(self, collection: GameCards) -> None:
        self.game = game = collection.game
        # A card whose file cannot be read still counts, so that its one mistake is not repeated at every mention.
        self.names = {card_id: card_id for card_id in collection.paths}
        self.names |= {card.id: card.name for card in collection.cards.values()}
        self._ids = {name_key(name): card_id for card_id, name in reversed(self.names.items())}
        self._unread = {
            each
            for each in collection.paths
            if each not in collection.cards or "name" not in collection.cards[each].fields
        }
        self.former_names = _former_names(collection)
        """The present name of a card, by the letters of a name that it had."""
        self.used_icons: dict[str, Icon] = {}
        self.spellings = {form: each for each in game.keywords.values() for form in (each.name, *each.forms)}
        longest_first = sorted(self.spellings, key=len, reverse=True)
        either = "|".join(map(re.escape, longest_first)) or "(?!)"
        # Scripts without spaces have no word boundaries to respect.
        self._keyword = re.compile(rf"(?<![^\W\u2e80-\U0010ffff])({either})( (?:\d+|X)\b)?(?![^\W\u2e80-\U0010ffff])")

    def also_call(self, names: dict[str, str]) -> None:
        """Lets a translation refer to each card by its source's name too, which comes first where the two clash."""
        self._ids |= {name_key(name): card_id for card_id, name in reversed(names.items())}

    def icon(self, typed: str) -> Icon:
        """Raises ContentError if there is none."""
        icon = find_icon(self.game, typed)
        return self.used_icons.setdefault(icon.id, icon)

    def card_id(self, name: str) -> str:
        """The card with this name or id. Raises ContentError if there is none."""
        if card_id := self._ids.get(name_key(name)) or (name in self.names and name):
            return card_id
        if (slug := re.sub(r"\W+", "-", name.lower().replace("'", "")).strip("-")) in self._unread:
            return slug
        hint = suggest(name, self.names.values(), "use a card's name as it is printed")
        hint = f"that card is now called `{now}`" if (now := self.renamed(name)) else hint
        raise ContentError("bad-reference", f"no card is called `{name}`", hint)

    def has_card(self, name: str) -> bool:
        return name_key(name) in self._ids

    def renamed(self, name: str) -> str | None:
        """What the card that once had this name is called now."""
        letters = _letters(name.removesuffix("'s"))
        return self.former_names.get(letters) or self.former_names.get(letters.removesuffix("s"))

    def keywords_in(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The start, end and id of each keyword in plain text, with the number that follows it."""
        for match in self._keyword.finditer(text):
            keyword = self.spellings[match[1]]
            yield match.start(), match.end(0 if match[2] and takes_number(keyword) else 1), keyword.id
