"""What a change does to a game's translations: the texts that it outdates, and a translator's own edits."""

from collections.abc import Iterator

from msgspec import structs

from cardwright.compiler.assembly.game import assemble
from cardwright.compiler.translation.checking import Translation
from cardwright.core.language_names import english_name
from cardwright.core.messages import count, listed
from cardwright.outputs.compare.changes import GameChanges, GameVersion
from cardwright.outputs.compare.games import compare
from cardwright.pipeline.checking import CheckResult
from cardwright.pipeline.review.bases import BaseGame


def with_translations(changes: GameChanges, old: BaseGame, new: CheckResult, only_set: str | None) -> list[GameChanges]:
    """The game's changes, and after them those of each language whose catalogue was edited."""
    before, after = dict(_translations(old.checked, changes.id)), dict(_translations(new, changes.id))
    warnings, edited = list(changes.warnings), []
    for language, now in after.items():
        was, name = before.get(language), english_name(language)
        if owners := _newly_outdated(was, now):
            warnings.append(
                f"This outdates {count(len(owners), 'text')} in {name}: {listed(dict.fromkeys(owners), 'and')}."
            )
        if old.checked and (not was or _catalogue(was) != _catalogue(now)):
            # A new translation is shown beside its source.
            found = compare(_version(was) if was else old.game_version, _version(now), only_set)
            done = f"{now.progress.counts['translated']:,} of {count(len(now.progress.texts), 'text')} are translated."
            title = f"{changes.name}, in {name}"
            edited.append(structs.replace(found, id=f"{changes.id}@{language}", name=title, notes=(*found.notes, done)))
    return [structs.replace(changes, warnings=tuple(warnings)), *edited]


def _translations(checked: CheckResult | None, game: str) -> Iterator[tuple[str, Translation]]:
    return (
        (each.progress.language, each)
        for each in (checked.translations if checked else ())
        if each.loaded.game.id == game
    )


def _newly_outdated(was: Translation | None, now: Translation) -> list[str]:
    """The context of each."""
    known = set(was.progress.texts) if was else set()
    return [each[0] for each in now.progress.texts if each[2] == "outdated" and each not in known]


def _catalogue(translation: Translation) -> str:
    return translation.loaded.files.sources[translation.progress.path].text


def _version(translation: Translation) -> GameVersion:
    return GameVersion(assemble(translation.loaded, translation.faces))
