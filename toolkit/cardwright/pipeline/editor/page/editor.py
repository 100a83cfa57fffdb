"""Holds one game, and answers the form's questions about a card with the same steps as a check."""

import difflib
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct, json

from cardwright.authoring.yaml.correcting import corrected
from cardwright.authoring.yaml.private_fields import public_text
from cardwright.authoring.yaml.writing import card_yaml, to_yaml
from cardwright.compiler.faces.face_cache import FaceCache
from cardwright.compiler.faces.game_faces import GameFaces, compose_cards
from cardwright.compiler.lint.linter import lint_in_steps
from cardwright.compiler.loaded_game import LoadedGame, read, reread_cards
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.sources.overlay import OverlaidFiles, Overlay
from cardwright.core.diagnostic import Diagnostic, Severity
from cardwright.core.output_files import write
from cardwright.pipeline.editor.page.completions import Completer, Completions
from cardwright.pipeline.editor.page.effect_descriptions import Meaning, meanings_of
from cardwright.pipeline.editor.page.findings import FieldFinding, field_findings
from cardwright.pipeline.editor.page.pictures import PictureWindow, face_svg, window_of
from cardwright.pipeline.editor.page.stand_ins import with_stand_ins


class CardFile(Struct, frozen=True):
    id: str
    path: str
    text: str
    picture: str | None = None
    """The path that the draft's own picture is to have."""


class Draft(Struct, frozen=True):
    id: str
    path: str
    fields: dict[str, Any]
    before: dict[str, Any] | None = None
    """For a correction, the fields as the form first had them."""
    comments: tuple[str, ...] = ()
    private: tuple[str, ...] = ()
    """Fields that a new card needs, but that the published game does not know."""
    picture: str | None = None


class Preview(Struct, frozen=True, rename="camel"):
    file: CardFile
    """As it is checked, without its private fields."""
    text: str
    changes: str
    """For a correction, the lines that differ."""
    face: str | None
    has_stand_ins: bool
    window: PictureWindow | None
    findings: list[FieldFinding]
    """Only those of reading and fit."""
    meanings: list[Meaning]


class Editor:
    def __init__(self, root: Path, game_id: str, scratch: Path) -> None:
        """The draft's picture is at `scratch`/picture."""
        self._root, self._scratch, self._cache = root, scratch, FaceCache()
        self._game = read(ProjectFiles(root), game_id)
        self._completer = Completer(self._game)

    def answer(self, kind: str, question: str) -> Iterator[str]:
        """Both are JSON. Before the answer come empty strings, at each of which the caller may give up."""
        answers: Iterable[Preview | list[FieldFinding] | Completions | None]
        match kind:
            case "preview":
                answers = [self.preview(json.decode(question, type=Draft))]
            case "check":
                answers = self._check_in_steps(json.decode(question, type=CardFile))
            case _:
                answers = [self._completer.after(json.decode(question, type=str))]
        return ("" if each is None else json.encode(each).decode() for each in answers)

    def preview(self, draft: Draft) -> Preview:
        """Quick enough for every key, since it runs no rule."""
        text, changes = self._text_of(draft)
        file = CardFile(draft.id, draft.path, public_text(text, draft.private), draft.picture)
        loaded = shown = self._read(file)
        if has_stand_ins := draft.id in loaded.collection.invalid:
            stand_in = to_yaml(with_stand_ins(loaded, draft.id, draft.fields))
            shown = self._read(CardFile(draft.id, draft.path, stand_in, draft.picture))
        faces = self._drawn(shown, draft.id)
        found = [*loaded.diagnostics, *(() if has_stand_ins else faces.diagnostics)]
        findings = field_findings(loaded, file.path, _of_card(found, file))
        face, window = face_svg(faces, draft.id), window_of(faces, draft.id)
        return Preview(file, text, changes, face, has_stand_ins, window, findings, meanings_of(loaded, draft.id))

    def check(self, file: CardFile) -> list[FieldFinding]:
        """All that `check` says of the card, and any error that it causes elsewhere."""
        return next(found for found in self._check_in_steps(file) if found is not None)

    def _check_in_steps(self, file: CardFile) -> Iterator[list[FieldFinding] | None]:
        loaded = self._read(file)
        was, now = (each.collection.cards.get(file.id) for each in (self._game, loaded))
        if was and now and (was.name, was.type) != (now.name, now.type):
            loaded = read(loaded.files, loaded.game.id)  # Other cards, decks and the rulebook may name it.
        faces = self._drawn(loaded, file.id)
        # A mistake in a frame or a font is not the card's, but then its fit has not been checked.
        met = (*loaded.diagnostics, *(() if file.id in faces.cards else faces.diagnostics))
        errors = [each for each in met if each.severity is Severity.ERROR]
        for found in lint_in_steps(loaded, faces):
            if found is None:
                yield None
            else:
                caused = [each for each in errors if each in found and each not in self._game.diagnostics]
                yield field_findings(loaded, file.path, [*_of_card(found, file), *caused])

    def _text_of(self, draft: Draft) -> tuple[str, str]:
        game, original = self._game.game, self._game.collection.cards.get(draft.id)
        order = list(game.types[draft.fields["type"]].schema["properties"])
        if draft.before is None or original is None:
            return card_yaml(game.id, draft.fields, order, draft.comments), ""
        text = corrected(original.document, draft.before, draft.fields, order)
        text += "".join(f"# {comment}\n" for comment in draft.comments)
        lines = difflib.unified_diff(original.document.source.text.splitlines(), text.splitlines(), n=1)
        return text, "".join("…\n" if line.startswith("@@") else f"{line}\n" for line in list(lines)[3:])

    def _read(self, file: CardFile) -> LoadedGame:
        folder = self._scratch / "project"
        shutil.rmtree(folder, ignore_errors=True)
        write(folder / file.path, file.text)
        if file.picture:
            shutil.copyfile(self._scratch / "picture", folder / file.picture)
        return reread_cards(self._game, OverlaidFiles(self._root, Overlay(folder)), [file.id])

    def _drawn(self, loaded: LoadedGame, card_id: str) -> GameFaces:
        card = loaded.collection.cards.get(card_id)
        wanted = {printing.face for printing in card.printings} if card else set()
        faces = compose_cards(loaded, self._cache, lambda printing: printing.face in wanted)
        self._cache = faces.cache
        return faces


def _of_card(found: list[Diagnostic], file: CardFile) -> list[Diagnostic]:
    return [each for each in found if {file.path, file.picture} & {each.span.path, *each.related}]
