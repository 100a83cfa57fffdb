"""The rule that keeps a card's text away from the cut."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial

from msgspec import Struct

from cardwright.compiler.faces.composer import FaceComposer, open_composer
from cardwright.compiler.faces.game_faces import GameFaces
from cardwright.compiler.lint.registry import Finding, face_rule
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.game import CardType
from cardwright.core.diagnostic import Severity, Span
from cardwright.core.messages import count
from cardwright.drawing.face import Box, Face, Pt
from cardwright.drawing.print_quality import OVERHANG, Inks, text_near_edges


class _Shown(Struct, frozen=True):
    face: Face
    type: CardType
    side: str
    """`frame`, `back` or `other_side`."""
    card: str = ""
    printing: int = 0


def _example(x: int, definition: str = "") -> str:
    box = f'<rect data-text="name, keywords, text" x="{x}" y="20" width="150" height="200"/>'
    frame = f'# games/demo/frame.svg\n<svg viewBox="0 0 180 252">\n  {box}\n</svg>'
    return frame + (definition and f"\n# games/demo/game.yaml\n{definition}")


@face_rule(
    Severity.WARNING,
    flags=[_example(4), _example(12, "safe_zone: 6mm")],
    allows=[_example(9), _example(4, "safe_zone: 1mm")],
)
def text_outside_safe_zone(loaded: LoadedGame, faces: GameFaces) -> Iterator[Finding]:
    """A card's text is nearer to the trimmed edge than the game's `safe_zone`, which is 0.125in unless given.

    A print shop's cut drifts by about that much, and would clip it.
    """
    zone, length, boxes = loaded.game.safe_zone, loaded.game.length, _TextBoxes(loaded)
    worst: dict[Span, tuple[Pt, str, str]] = {}
    counts, inks = Counter[Span](), Inks()
    files: dict[Span, dict[str, None]] = {}
    for shown in _shown_faces(loaded, faces):
        blamed = set()
        for ink, gap, edge in text_near_edges(shown.face, zone - OVERHANG, faces.assets, inks):
            blamed.add(span := boxes.span(shown, ink))
            worst[span] = min(worst.get(span, (zone, "", "")), (gap, edge, shown.face.title))
        counts.update(blamed)
        for span in blamed if shown.card else ():
            files.setdefault(span, {})[loaded.collection.paths[shown.card]] = None
    for span, (gap, edge, title) in worst.items():
        others = f" and {count(counts[span] - 1, 'other face')}" if counts[span] > 1 else ""
        message = (
            f"this box's text is outside the safe zone on `{title}`{others}: "
            f"it comes within {length(max(gap, 0))} of the {edge} edge, and must keep {length(zone)} away"
        )
        hint = f"move the box {length(zone - gap)} inwards, or give a smaller `safe_zone` in game.yaml"
        yield Finding(span, message, hint, related=tuple(files.get(span, ())))


def _shown_faces(loaded: LoadedGame, faces: GameFaces) -> Iterator[_Shown]:
    types = loaded.game.types
    for card in loaded.collection.cards.values():
        for index, printing in enumerate(card.printings):
            if face := faces.cards.get(printing.face):
                yield _Shown(face, types[card.type], "frame", card.id, index)
            if types[card.type].other_side.frame and (face := faces.other_sides.get(printing.face)):
                yield _Shown(face, types[card.type], "other_side", card.id, index)
    backs = {face: type_id for type_id, face in faces.backs.items()}
    yield from (_Shown(face, types[type_id], "back") for face, type_id in backs.items())


class _TextBoxes:
    """Finds the line of a frame that set some ink. A face does not say, so its frame is expanded again."""

    def __init__(self, loaded: LoadedGame) -> None:
        self._loaded = loaded
        self._known: dict[tuple[str, str], dict[Box, Callable[[], Span]]] = {}

    @cached_property
    def _composer(self) -> FaceComposer | None:
        return open_composer(self._loaded, [])

    def span(self, shown: _Shown, ink: Box) -> Span:
        known = self._known.setdefault((shown.type.id, shown.side), {})
        if not any(box.grown(OVERHANG).overlap(ink) == ink.overlap(ink) for box in known):
            known |= self._boxes(shown)

        def fit(box: Box) -> tuple[float, float]:
            common = box.grown(OVERHANG).overlap(ink)
            return round(common.width * common.height, 2) if common else 0, -box.width * box.height

        if not known:
            return self._loaded.game.document.span("types", shown.type.id, shown.side)
        return known[max(known, key=fit)]()

    def _boxes(self, shown: _Shown) -> dict[Box, Callable[[], Span]]:
        if not (composer := self._composer):
            return {}
        values = composer.values.common | {"type": composer.values.types[shown.type.id]}
        if shown.card:
            parsed = self._loaded.parsed_cards[shown.card]
            card_set = self._loaded.collection.sets[parsed.card.printings[shown.printing].set]
            values = composer.subject(parsed, shown.printing, card_set).values
        frame = shown.type.other_side.frame if shown.side == "other_side" else getattr(shown.type, shown.side)
        if not (layout := composer.frames.layout(frame, shown.type.size, values)):
            return {}
        span = lru_cache(partial(composer.frames.span, layout.name, layout.expanded))
        return {slot.text_box.box: partial(span, slot.line) for slot in layout.texts}
