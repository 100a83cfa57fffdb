"""Draws chosen cards, their backs or their guides, even while the game has errors."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct, structs

from cardwright.compiler.faces.composer import FaceComposer, open_composer
from cardwright.compiler.faces.face_content import FaceContent
from cardwright.compiler.faces.frame_mistakes import blame_frames
from cardwright.compiler.faces.game_faces import compose
from cardwright.compiler.faces.guides import with_guides
from cardwright.compiler.faces.other_sides import paired_cards
from cardwright.compiler.loaded_game import BrokenDefinition, LoadedGame, read
from cardwright.compiler.model.card import Card
from cardwright.compiler.sources.catalogues import catalogue_paths, open_catalogue
from cardwright.compiler.sources.files import ProjectFiles
from cardwright.compiler.translation.catalogue import catalogue_of
from cardwright.compiler.translation.overlay import overlay
from cardwright.core.diagnostic import Diagnostic, has_errors
from cardwright.core.errors import UsageError
from cardwright.core.ledger import NO_LEDGER
from cardwright.core.messages import suggest
from cardwright.core.output_files import scratch_folder
from cardwright.core.time_limit import watching
from cardwright.core.workers import Progress
from cardwright.drawing.face import Face
from cardwright.drawing.render.image_files import FaceJob, ImageFile, write_faces
from cardwright.pipeline.products import name_of
from cardwright.pipeline.scope import Scope


class PreviewOptions(Struct, frozen=True):
    cards: Sequence[str]
    """Every card, if there are none."""
    backs: bool
    guides: bool
    image: ImageFile
    out: Path | None


def read_games(root: Path, scope: Scope, card_ids: Sequence[str], found: list[Diagnostic]) -> list[LoadedGame]:
    """Those that have any of the cards. Raises UsageError for a card that none has."""
    files, games = ProjectFiles(root), []
    for game_id in scope.games(files):
        try:
            games.append(_in_language(read(files, game_id), scope.language, found))
        except BrokenDefinition as broken:
            found += broken.diagnostics
    known = [card_id for each in games for card_id in each.collection.paths]
    for card_id in (each for each in card_ids if each not in known and not found):
        raise UsageError(f"there is no card `{card_id}`; {suggest(card_id, known, 'use the name of its file')}")
    return [each for each in games if not card_ids or not each.collection.paths.keys().isdisjoint(card_ids)]


def _in_language(loaded: LoadedGame, language: str | None, found: list[Diagnostic]) -> LoadedGame:
    if language is None or language == loaded.game.language:
        return loaded
    if has_errors(list(loaded.diagnostics)):
        raise UsageError(f"{loaded.game.id} has errors, so it cannot be translated; see `cardwright check`")
    path = catalogue_paths(loaded.files, loaded.game.id)[language]
    if not (opened := open_catalogue(loaded.files, path, found)):
        raise UsageError(f"{path} cannot be read; see `cardwright check`")
    return overlay(loaded, compose(loaded).messages, catalogue_of(language, *opened)).loaded


def draw_previews(
    root: Path, scope: Scope, options: PreviewOptions, found: list[Diagnostic], progress: Progress
) -> list[Path]:
    """Returns the files that it wrote. Only the mistakes of the chosen cards and their frames are reported."""
    written = []
    for loaded in (games := read_games(root, scope, options.cards, found)):
        cards = [card for card in loaded.collection.cards.values() if not options.cards or card.id in options.cards]
        paths = {path for card_id, path in loaded.collection.paths.items() if card_id in options.cards}
        found += (each for each in loaded.diagnostics if not paths or each.span.path in paths)
        mistakes: list[Diagnostic] = []
        with watching():
            composer = open_composer(loaded, mistakes)
            faces = dict(_Previewer(loaded, composer, options).faces(cards, scope)) if composer else {}
        found += blame_frames(mistakes, composer.typesetter.overflows, composer.uses) if composer else mistakes
        if composer and faces:
            folder = options.out or root / "build" / "preview"
            folder = folder / name_of(loaded, None) if len(games) > 1 or not options.out else folder
            names = {f"{name}.{options.image.format}": face for name, face in faces.items()}
            with scratch_folder(folder) as scratch:
                files = (structs.replace(options.image, path=str(scratch / name)) for name in names)
                jobs = [FaceJob(face, (file,)) for face, file in zip(names.values(), files, strict=True)]
                write_faces(jobs, composer.library.assets, progress, "faces", NO_LEDGER)
                written += [(scratch / name).replace(folder / name) for name in names]
    return written


class _Previewer:
    def __init__(self, loaded: LoadedGame, composer: FaceComposer, options: PreviewOptions) -> None:
        self._loaded, self._composer, self._options = loaded, composer, options
        self._behind = {printing.face: other for printing, _, other in paired_cards(loaded)}

    def faces(self, cards: list[Card], scope: Scope) -> Iterator[tuple[str, Face]]:
        backs, named = self._options.backs, set[str]()
        for card in cards:
            card_type = self._loaded.game.types[card.type]
            for index, printing in enumerate(card.printings):
                if not scope.has_printing(printing):
                    continue
                name, frame = f"{printing.face}.back", card_type.other_side.frame
                if not backs:
                    name, face = printing.face, self._side(card, index, card_type.frame)
                elif other := self._behind.get(printing.face):
                    face = self._side(other, 0, self._loaded.game.types[other.type].frame)
                elif frame:
                    face = self._side(card, index, frame)
                else:
                    name = name if self._options.cards else f"{card.type}.back"
                    face = None if name in named else self._shared_back(card)
                named.add(name)
                yield from [(name, face)] if face else []

    def _side(self, card: Card, index: int, frame: str) -> Face | None:
        card_set = self._loaded.collection.sets[card.printings[index].set]
        return self._drawn(card, frame, self._composer.subject(self._loaded.parsed_cards[card.id], index, card_set))

    def _shared_back(self, card: Card) -> Face | None:
        card_type = self._loaded.game.types[card.type]
        if not card_type.back and self._options.cards:
            raise UsageError(f"`{card.id}` has no back; give its type a `back` in game.yaml")
        return self._drawn(card, card_type.back, self._composer.back_subject(card_type)) if card_type.back else None

    def _drawn(self, card: Card, frame: str, subject: FaceContent) -> Face | None:
        composer, size = self._composer, self._loaded.game.types[card.type].size
        face = composer.compose(frame, size, subject)
        if not self._options.guides:
            return face
        face = face or Face(subject.title, size.width, size.height, size.bleed, size.corner, ())
        layout = composer.frames.layout(frame, size, subject.values)
        return with_guides(face, layout, self._loaded.game.safe_zone, composer.library)
