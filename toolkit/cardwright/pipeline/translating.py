"""Creates and updates the catalogues of a language."""

import copy
from collections import defaultdict
from pathlib import Path

import polib
from msgspec import Struct

from cardwright.authoring.translating import spreadsheets
from cardwright.authoring.translating.updating import accept_offers, as_text, new_catalogue, plural_count, updated
from cardwright.compiler.faces.game_faces import GameFaces
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.source import Source
from cardwright.compiler.sources.catalogues import FOLDER, catalogue_paths, open_catalogue
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.translation.catalogue import OFFERED, Catalogue, catalogue_of
from cardwright.compiler.translation.house_sentences import offers
from cardwright.compiler.translation.overlay import overlay
from cardwright.compiler.translation.progress import earlier_entries, outdated_entries, progress_of
from cardwright.core import transaction, translated_messages
from cardwright.core.diagnostic import Diagnostic, has_errors
from cardwright.core.errors import UsageError
from cardwright.core.languages import base_of
from cardwright.core.output_files import replacing, write
from cardwright.pack.translation import TranslationProgress
from cardwright.pipeline.checking import check
from cardwright.pipeline.scope import Scope

_EXAMPLES = 3


class TranslateOptions(Struct, frozen=True):
    game: str | None = None
    to: Path | None = None
    source: Path | None = None
    """A spreadsheet to take translations from."""
    accept: bool = False
    own_words: bool = False


class Updated(Struct):
    path: str
    game: str = ""
    progress: TranslationProgress | None = None
    offered: int = 0
    accepted: int = 0
    taken: int = 0
    is_changed: bool = True


def translate(root: Path, language: str, options: TranslateOptions, found: list[Diagnostic]) -> list[Updated]:
    """Nothing, after reporting the errors that stop it."""
    blank = new_catalogue("Cardwright", language)
    if options.to and options.to.suffix.lower() not in (".xlsx", ".csv", ".pot"):
        raise UsageError("--to names a file that ends in .xlsx, .csv or .pot")
    with transaction.exclusive(root):
        checked = check(root, Scope(options.game), warnings=False)
        files, games = checked.files, [each for each in checked.games if each.game.language != language]
        if (options.to or options.source) and not options.own_words and len(games) != 1:
            raise UsageError("a spreadsheet or a template is for one game's translation; choose the game with --game")
        found += (each for each in checked.diagnostics if has_errors([each]))
        made: list[tuple[Updated, polib.POFile]] = []
        for loaded in () if found or options.own_words else games:
            path = catalogue_paths(files, loaded.game.id).get(language, f"{FOLDER}/{loaded.game.id}/{language}.po")
            if (file := _opened(files, path, new_catalogue(loaded.game.name, language), found)) is not None:
                made.append(_update(loaded, checked.faces[loaded.game.id], file, Catalogue(language, path), options))
        paths, is_known = (
            catalogue_paths(files),
            translated_messages.shipped_file(language) or base_of(language) == "en",
        )
        if options.own_words or language in paths or not (is_known or base_of(language) in paths):
            path = paths.get(language, f"{FOLDER}/{language}.po")
            if (file := _opened(files, path, blank, found)) is not None:
                taken = spreadsheets.take_rows(file, options.source) if options.own_words and options.source else 0
                made.append((Updated(path, taken=taken), _with_own_words(file, language)))
        if has_errors(found):
            return []
        for done, file in made:
            done.is_changed = done.path not in files.sources or files.sources[done.path].text != as_text(file)
        transaction.commit(root, {done.path: as_text(file).encode() for done, file in made if done.is_changed})
    if options.to:
        with replacing(options.to) as draft:
            write(draft, _exported(made[0][1], options.to.suffix.lower()))
    return [done for done, _ in made]


def _opened(files: ProjectFiles, path: str, blank: polib.POFile, found: list[Diagnostic]) -> polib.POFile | None:
    if not files.exists(path):
        return blank
    if not (opened := open_catalogue(files, path, found)):
        return None
    opened[0].metadata = blank.metadata | opened[0].metadata | {"Content-Type": blank.metadata["Content-Type"]}
    return opened[0]


def _update(
    loaded: LoadedGame, faces: GameFaces, file: polib.POFile, blank: Catalogue, options: TranslateOptions
) -> tuple[Updated, polib.POFile]:
    def read(each: polib.POFile) -> Catalogue:
        text = as_text(each)
        return catalogue_of(blank.language, polib.pofile(text + "\n\n"), Source(blank.path, text))

    done = Updated(blank.path, loaded.game.id)
    done.taken = spreadsheets.take_rows(file, options.source) if options.source else 0
    before, messages = read(file), overlay(loaded, faces.messages, blank).translator.messages.values()
    offered = offers(loaded, before)
    file = updated(file, messages, earlier_entries(messages, before), offered)
    done.accepted = accept_offers(file, offered) if options.accept else 0
    done.offered = sum(each.fuzzy and OFFERED in each.comment for each in file)
    translator = overlay(loaded, faces.messages, read(file)).translator
    done.progress = progress_of(translator, outdated_entries(translator))
    return done, file


def _with_own_words(file: polib.POFile, language: str) -> polib.POFile:
    """An entry that is left empty keeps the words that Cardwright ships."""
    result, old = polib.POFile(), {each.msgid: each for each in file}
    result.header, result.metadata = file.header, file.metadata
    # Every catalogue has the same entries.
    for each in polib.pofile(
        str(translated_messages.shipped_file(language) or translated_messages.shipped_file("de")), encoding="utf-8"
    ):
        forms = dict.fromkeys(range(plural_count(file) if each.msgid_plural else 0), "")
        new = polib.POEntry(msgid=each.msgid, msgid_plural=each.msgid_plural, msgstr_plural=forms)
        result.append(entry := old.pop(each.msgid, new))
        shipped = translated_messages.forms_of(each)[:1] if translated_messages.shipped_file(language) else ()
        entry.obsolete, entry.comment = False, "\n".join(filter(None, (each.comment, *(f"Now: {s}" for s in shipped))))
    for entry in (each for each in old.values() if translated_messages.forms_of(each)):
        entry.obsolete = True
        result.append(entry)
    return result


def _exported(file: polib.POFile, suffix: str) -> bytes:
    if suffix == ".pot":
        template = polib.POFile()
        template.metadata = {
            key: text for key, text in file.metadata.items() if key not in ("Language", "Plural-Forms")
        }
        for each in (copy.copy(each) for each in file if not each.obsolete):
            each.msgstr, each.flags, each.previous_msgid, each.tcomment = "", [], None, ""
            each.msgstr_plural, each.comment = (
                {0: "", 1: ""} if each.msgid_plural else {},
                each.comment.replace(OFFERED, ""),
            )
            template.append(each)
        return as_text(template).encode()
    numbers = defaultdict[int, list[str]](list)
    names = tuple(map(str, range(plural_count(file))))
    for number in range(1, 120):
        numbers[int(translated_messages.plural_form(names, translated_messages.plural_rule(file), number))].append(
            str(number)
        )
    examples = [", ".join(numbers[form][:_EXAMPLES]) or "0" for form in range(len(names))]
    return (spreadsheets.as_csv if suffix == ".csv" else spreadsheets.as_xlsx)(file, examples)
