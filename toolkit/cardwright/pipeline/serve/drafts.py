"""Checks a card that is still being typed, as if it had been saved. Nothing is written to the project."""

import posixpath
import re
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct, structs

from cardwright.compiler.sources.documents import check_id
from cardwright.compiler.sources.overlay import OverlaidFiles, Overlay
from cardwright.core.diagnostic import Diagnostic, Span
from cardwright.core.output_files import write
from cardwright.pipeline.checking import check
from cardwright.pipeline.scope import Scope
from cardwright.pipeline.serve.card_previewer import CardPreviewer

_PICTURE_NAME = re.compile(r'(?![.~])[^\x00-\x1f/\\:*?"<>|]{1,120}\.(svg|png|jpe?g|webp)', re.IGNORECASE)
_LONGEST_NAME_BYTES = 255


class DraftPicture(Struct, frozen=True):
    name: str
    data: bytes


class CardDraft(Struct, frozen=True):
    game: str
    set: str
    id: str
    yaml: str
    picture: DraftPicture | None = None
    lint: bool = False

    @property
    def path(self) -> str:
        return f"cards/{self.game}/{self.set}/{self.id}.yaml"

    @property
    def picture_path(self) -> str:
        return f"cards/{self.game}/{self.set}/{self.picture.name}" if self.picture else ""

    def normalised(self) -> "CardDraft":
        """With its names as the project's listings would give them."""
        set_id, card_id = (unicodedata.normalize("NFC", name) for name in (self.set, self.id))
        picture = self.picture and DraftPicture(unicodedata.normalize("NFC", self.picture.name), self.picture.data)
        return structs.replace(self, set=set_id, id=card_id, picture=picture)


class DraftResult(Struct, frozen=True):
    face: bytes | None
    """SVG."""
    diagnostics: list[Diagnostic]
    rival: str | None = None
    """The file of the card that already has the id."""
    can_be_linted: bool = True


def previewed(draft: CardDraft, previewer: CardPreviewer) -> DraftResult:
    """The true face, and the mistakes of reading and fit."""
    if mistakes := _naming_mistakes(draft):
        return DraftResult(None, mistakes, can_be_linted=False)
    rival = previewer.path_of(draft.id)
    with _laid_over(draft, rival) as overlay:
        previews = previewer.draw([draft.id], overlay)
    face = next((preview.faces.get(draft.id) for preview in previews), None)
    return DraftResult(
        face, _on_card(draft, [each for preview in previews for each in preview.diagnostics], rival), rival
    )


def linted(root: Path, draft: CardDraft, rival: str | None) -> list[Diagnostic]:
    """All that `check` would say of the card, checked against the whole game."""
    scope = Scope(draft.game, paths=tuple(filter(None, (draft.path, draft.picture_path))))
    with _laid_over(draft, rival) as overlay:
        return _on_card(draft, check(root, scope, files=OverlaidFiles(root, overlay)).diagnostics, rival)


def _naming_mistakes(draft: CardDraft) -> list[Diagnostic]:
    """These names become paths, so nothing more is done until they are sound."""
    found: list[Diagnostic] = []
    check_id(draft.set, draft.path, "set", found)
    check_id(draft.id, draft.path, "card", found)
    if draft.id == "set":
        message = "`set` cannot be the id of a card, because set.yaml describes the set"
        found.append(Diagnostic("bad-id", Span(draft.path), message, "rename it to `set-card`"))
    if draft.picture and not _PICTURE_NAME.fullmatch(draft.picture.name):
        message = f"`{draft.picture.name}` cannot be the name of a picture"
        hint = "use a plain file name that ends in .svg, .png, .jpg or .webp"
        found.append(Diagnostic("missing-art", Span(draft.path), message, hint))
    names = (draft.set, *map(posixpath.basename, (draft.path, draft.picture_path)))
    if not found and any(len(name.encode()) > _LONGEST_NAME_BYTES for name in names):
        found.append(Diagnostic("bad-id", Span(draft.path), "this is too long to be a file's name", "shorten it"))
    return found


@contextmanager
def _laid_over(draft: CardDraft, rival: str | None) -> Iterator[Overlay]:
    """A rival is hidden, so that the draft is drawn and checked whichever of the two comes first."""
    with tempfile.TemporaryDirectory(prefix="cardwright-draft-") as name:
        write(Path(name, draft.path), draft.yaml)
        if draft.picture:
            write(Path(name, draft.picture_path), draft.picture.data)
        yield Overlay(Path(name), (rival,) if rival else ())


def _on_card(draft: CardDraft, found: list[Diagnostic], rival: str | None) -> list[Diagnostic]:
    """What was found in another file, such as the picture or a card of the same name, goes on the first line."""
    top = Span(draft.path)

    def moved(each: Diagnostic) -> Diagnostic:
        return structs.replace(each, span=top, message=f"{each.span.path}:{each.span.line}: {each.message}")

    own = [each if each.span.path == draft.path else moved(each) for each in found]
    if rival:
        message = f"the id `{draft.id}` is already taken by {rival}"
        own.append(Diagnostic("duplicate-id", top, message, "give this card another id, or edit that file instead"))
    return sorted(own, key=lambda each: (each.span, each.rule))
