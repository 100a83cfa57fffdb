"""Renames a card, a keyword or a field, if the game is as sound afterwards as it was before."""

from collections import Counter
from pathlib import Path
from typing import Literal

from msgspec import Struct

from cardwright.authoring.renaming.cards import find_card, rename_card
from cardwright.authoring.renaming.draft import Draft
from cardwright.authoring.renaming.fields import own_fields, rename_field
from cardwright.authoring.renaming.keywords import find_keyword, rename_keyword
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.core import transaction
from cardwright.core.diagnostic import Diagnostic, Severity
from cardwright.core.errors import CardwrightError, UsageError
from cardwright.core.messages import listed
from cardwright.outputs.playtest.installed_engines import games_with_engines
from cardwright.pipeline.checking import CheckResult, check
from cardwright.pipeline.schemas import update_schemas
from cardwright.pipeline.scope import Scope

Kind = Literal["card", "keyword", "field"]


class Renamed(Struct, frozen=True):
    summary: str
    moved: dict[str, str]
    edited: list[str]
    notes: list[str]


class RenameRefused(CardwrightError):
    def __init__(self, message: str, diagnostics: list[Diagnostic]) -> None:
        super().__init__(message)
        self.diagnostics = diagnostics


def rename(
    root: Path, game_id: str | None, kind: Kind, old: str, new: str, new_id: str | None, dry_run: bool
) -> Renamed:
    with transaction.exclusive(root):
        before = check(root, Scope(game_id))
        loaded = _game_that_has(before, kind, old)
        draft, summary = _drafted(loaded, kind, old, new, new_id)
        with draft.as_files() as files:
            _refuse_harm(before, check(root, Scope(loaded.game.id), files=files), loaded)
        writes = draft.writes()
        if not dry_run:
            transaction.commit(root, writes)
            if kind != "card" and (root / "schema").is_dir():
                update_schemas(root, Scope(loaded.game.id), [], dry_run=False)
    edited = sorted(writes.keys() - draft.moves.keys() - set(draft.moves.values()))
    return Renamed(summary, draft.moves, edited, list(dict.fromkeys(draft.notes)))


def _game_that_has(checked: CheckResult, kind: Kind, old: str) -> LoadedGame:
    def has(loaded: LoadedGame) -> object:
        return (
            old in own_fields(loaded)
            if kind == "field"
            else (find_card if kind == "card" else find_keyword)(loaded, old)
        )

    games = [loaded for loaded in checked.games if has(loaded)] or checked.games[:1]
    if len(games) > 1:
        raise UsageError(
            f"{listed((each.game.id for each in games), 'and')} have such a {kind}; choose one with --game"
        )
    # What cannot be read may well mention the old name.
    errors = [
        each for each in (games[0].diagnostics if games else checked.diagnostics) if each.severity is Severity.ERROR
    ]
    if errors or not games:
        raise RenameRefused("nothing was renamed; fix the errors above first", errors)
    return games[0]


def _drafted(loaded: LoadedGame, kind: Kind, old: str, new: str, new_id: str | None) -> tuple[Draft, str]:
    if kind == "card":
        return rename_card(loaded, old, new, new_id)
    has_engine = loaded.game.id in games_with_engines()
    if kind == "field":
        draft, summary = rename_field(loaded, old, new)
        draft.notes += [f"if this game's playtest engine reads `{old}`, it needs the new name too"] * has_engine
        return draft, summary
    # An engine knows a keyword by its id.
    keyword = find_keyword(loaded, old)
    return rename_keyword(loaded, old, new, new_id or (keyword.id if keyword and has_engine else None))


def _refuse_harm(before: CheckResult, after: CheckResult, loaded: LoadedGame) -> None:
    was, now = (
        Counter(each.rule for each in side.diagnostics if each.severity is Severity.ERROR) for side in (before, after)
    )
    if worse := [each for each in after.diagnostics if each.rule in now - was]:
        raise RenameRefused("nothing was renamed, because the game would then have the errors above", worse)
    if _understood_sentences(after.games[0]) < _understood_sentences(loaded):
        message = (
            "nothing was renamed, because some sentences would no longer match the phrasebook; choose another name"
        )
        raise RenameRefused(message, [])


def _understood_sentences(loaded: LoadedGame) -> int:
    passages = (passage for card in loaded.parsed_cards.values() for passage in card.passages)
    return sum(sentence.is_understood for passage in passages for sentence in passage.text.sentences)
