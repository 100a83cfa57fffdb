"""Reports how a game words its cards, and drafts its phrasebook."""

from pathlib import Path

from msgspec import Struct

from cardwright.authoring.yaml.writing import scalar, schema_line
from cardwright.compiler.loaded_game import BrokenDefinition, LoadedGame, read
from cardwright.compiler.sources.documents import find_yaml
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.wording.nearest import NearestSentences
from cardwright.compiler.wording.other_sentences import OtherSentence, other_sentences
from cardwright.compiler.wording.sentence_shapes import Shape, shapes_of
from cardwright.core import transaction
from cardwright.core.diagnostic import Diagnostic, Severity, Span
from cardwright.core.errors import CardwrightError
from cardwright.core.time_limit import watching
from cardwright.pipeline.checking import CheckResult
from cardwright.pipeline.rewording import is_wanted
from cardwright.pipeline.scope import Scope

_DRAFT_HEAD = """\
# The game's house sentences, drafted from its cards. The comment after each says how often the cards have it.
# Where two say the same thing, delete one, and `cardwright check` will point to the cards that have it.
"""


class NotUnderstood(Struct, frozen=True):
    span: Span
    text: str
    rewordings: tuple[str, ...]
    is_sure: bool
    nearest: list[str]
    """House sentences that look like it, if it has no rewording."""


class WordingLeft(Struct, frozen=True):
    """What a check says of the sentences that are not house sentences."""

    rewordable: int
    unknown: list[NotUnderstood]


class GameWording(Struct, frozen=True):
    game: str
    has_phrasebook: bool
    shapes: list[Shape]
    not_understood: list[NotUnderstood]
    unused_phrases: list[tuple[str, str]]
    """The slot and the pattern of each."""


def left_after_check(checked: CheckResult) -> WordingLeft:
    rewordable, unknown = 0, []
    for loaded in checked.games:
        others = [each for each in loaded.shared(other_sentences) if checked.scope.has_path(each.span.path)]
        rewordable += sum(is_wanted(loaded, each) for each in others)
        unknown += _described(loaded, [each for each in others if not each.rewording.sentences])
    return WordingLeft(rewordable, unknown)


def _described(loaded: LoadedGame, others: list[OtherSentence]) -> list[NotUnderstood]:
    if not others or not (parser := loaded.text_parser.parser):
        return []
    nearest = NearestSentences(loaded, parser)
    return [
        NotUnderstood(
            each.span,
            each.markup,
            each.rewording.sentences,
            each.rewording.is_sure,
            [] if each.rewording.sentences else nearest.to(each.sentence),
        )
        for each in others
    ]


def read_games(root: Path, scope: Scope) -> tuple[list[LoadedGame], list[Diagnostic]]:
    """With the errors that were met, each of which may hide some sentences."""
    files, games, found = ProjectFiles(root), [], list[Diagnostic]()
    with watching():
        for game_id in scope.games(files):
            try:
                games.append(read(files, game_id))
                found += games[-1].diagnostics
            except BrokenDefinition as broken:
                found += broken.diagnostics
    return games, [each for each in dict.fromkeys(found) if each.severity is Severity.ERROR]


def wording_of(loaded: LoadedGame) -> GameWording:
    parser = loaded.text_parser.parser
    others = _described(loaded, loaded.shared(other_sentences))
    return GameWording(loaded.game.id, parser is not None, shapes_of(loaded), others, _unused_phrases(loaded))


def _unused_phrases(loaded: LoadedGame) -> list[tuple[str, str]]:
    if not (parser := loaded.text_parser.parser):
        return []
    on_cards = (passage for card in loaded.parsed_cards.values() for passage in card.passages)
    texts = (each.text for each in (*on_cards, *loaded.boards_and_scenarios.passages) if each.is_rules)
    used = {phrase for text in texts for sentence in text.sentences for phrase in parser.phrases_in(sentence.tokens)}
    slots = ((name, slot) for name, slot in parser.phrasebook.slots.items() if not slot.is_vocabulary)
    return [(name, each.pattern) for name, slot in slots for each in slot.phrases if (name, each.pattern) not in used]


def has_phrasebook_file(loaded: LoadedGame) -> bool:
    return bool(find_yaml(loaded.files, loaded.game.folder, "phrasebook"))


def write_drafts(root: Path, games: list[LoadedGame]) -> dict[str, int]:
    """How many sentences each new file has. Raises CardwrightError if there is nothing to write."""
    new = [loaded for loaded in games if not has_phrasebook_file(loaded)]
    if games and not new:
        path = find_yaml(games[0].files, games[0].game.folder, "phrasebook")
        raise CardwrightError(f"{path} exists already, and a draft never replaces it; move it away to start again")
    writes, sizes = transaction.Writes(), {}
    for loaded in new:
        if shapes := [each for each in shapes_of(loaded) if each.fits_a_phrasebook]:
            path = f"{loaded.game.folder}/phrasebook.yaml"
            lines = "".join(f"  - {scalar(each.pattern)}  # {each.count}\n" for each in shapes)
            writes[path] = f"{schema_line('phrasebook', 2)}{_DRAFT_HEAD}sentences:\n{lines}".encode()
            sizes[path] = len(shapes)
    if not writes:
        raise CardwrightError("no card has rules text; in game.yaml, give the field that holds it `format: rules-text`")
    with transaction.exclusive(root):
        transaction.commit(root, writes)
    return sizes
