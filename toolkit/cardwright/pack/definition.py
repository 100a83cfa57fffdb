"""What a pack says of its game: who made it, and its sets, types, keywords, icons and house wording."""

from msgspec import Struct

from cardwright.core.formats import Schema
from cardwright.core.translated_messages import say
from cardwright.drawing.face import Size
from cardwright.pack.common import Description, Id, Images, Name, Words


class Origin(Struct, frozen=True, omit_defaults=True):
    title: str
    """The name of the work."""
    author: str = ""
    """Who made it."""
    url: str = ""
    """Where to find it."""
    license: str = ""
    """The work's licence."""
    part: str = ""
    """What the game takes from it, such as Icons. Unless given, the game is based on it."""

    @property
    def lead(self) -> str:
        """What comes before the title in a credit."""
        return say("{part} from", part=say(self.part)) if self.part else say("Based on")

    @property
    def details(self) -> str:
        """What follows the title in a credit."""
        author = ", " + say("by {author}", author=self.author) if self.author else ""
        return author + (f" ({self.license})" if self.license else "")


class Meta(Struct, frozen=True):
    """What this pack is."""

    format: int
    """The version of the pack format."""
    game: Id
    name: Name
    version: str
    """The version of the game's content."""
    description: Description
    language: str
    """The language of the card text."""
    license: str
    """The licence of the game's content."""
    credit: str
    """One line that says where the game comes from."""
    origins: tuple[Origin, ...]
    """The works that the game is based on. Show these wherever you show the game."""
    banned: tuple[str, ...]
    """The ids of the cards that may not be played."""
    only_set: str | None = None
    """In a pack built with --set, that set's id."""
    playing_time: str = ""
    """How long a game takes, in words; may be empty."""
    translated_from: str | None = None
    """In a translation, the game's own language. Ids, numbers and effects are the same in every language."""

    @property
    def stem(self) -> str:
        """What its outputs are called. A narrowed or translated run writes beside the full outputs, never over them."""
        return output_name(self.game, self.only_set, self.language if self.translated_from else None)


def output_name(game: str, only_set: str | None, language: str | None) -> str:
    return game + f".{only_set}" * (only_set is not None) + f"@{language}" * (language is not None)


class PackSet(Struct, frozen=True):
    id: Id
    name: Name
    code: str
    """Its short code."""
    released: str | None
    """Its release date, as year-month-day."""
    description: Description


class PackType(Struct, frozen=True):
    id: Id
    name: Name
    description: Description
    size: Size
    fields: dict[str, Schema]
    """The JSON Schema of each of the game's own fields, as they are typed in sources."""
    back: str | None
    """The id of its back."""


class PackKeyword(Struct, frozen=True):
    id: Id
    name: Name
    reminder: Words
    """What it means. X is its parameter."""
    parameter: Schema | None
    """The JSON Schema of the value that follows it."""


class PackIcon(Struct, frozen=True):
    id: Id
    text: str
    """The word that stands for it."""
    image: str
    """Its picture's path inside the pack."""


class PackBack(Struct, frozen=True):
    id: Id
    images: Images


class PhraseSlot(Struct, frozen=True):
    about: str
    """What a value of this slot means."""
    phrases: tuple[str, ...]
    """Each wording, with <slots>, [optional words] and (one|another)."""
