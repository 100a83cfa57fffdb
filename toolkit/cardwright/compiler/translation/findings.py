"""All that is wrong with a translation, placed in its catalogue."""

from collections.abc import Iterator

from msgspec import structs

from cardwright.compiler.faces.game_faces import GameFaces
from cardwright.compiler.lint.linter import RuleChoice, lint_translation
from cardwright.compiler.model.message import Key
from cardwright.compiler.translation.overlay import Overlay
from cardwright.compiler.translation.progress import Earlier
from cardwright.compiler.translation.terms import inconsistent_terms
from cardwright.compiler.translation.translator import MISMATCH, Translator
from cardwright.core.diagnostic import Diagnostic, Severity, warning
from cardwright.core.messages import count, shortened

_FEW = 5


def translation_findings(
    overlay: Overlay, faces: GameFaces, outdated: dict[Key, Earlier], choice: RuleChoice, of_source: list[Diagnostic]
) -> list[Diagnostic]:
    """`of_source` is what is wrong with the game itself, which is not said again for each language."""
    translator, known = overlay.translator, {(each.rule, each.span) for each in of_source}
    path, messages = translator.catalogue.path, translator.messages
    own = [
        *_stale(translator, outdated),
        *_mismatches(translator),
        *(inconsistent_terms(overlay) if choice == "all" else ()),
    ]
    met = (each for each in (*overlay.loaded.diagnostics, *faces.diagnostics) if (each.rule, each.span) not in known)
    entries = {(messages[key].span.path, messages[key].span.line): entry for key, entry in translator.used.items()}

    def placed(found: Diagnostic) -> Diagnostic:
        """A name has no place of its own in the catalogue until now, and a frame's box never has."""
        if found.span.path.startswith("translations/"):
            return structs.replace(found, fix=None)
        if entry := entries.get((found.span.path, found.span.line)):
            return structs.replace(found, span=entry.span, fix=None, related=(*found.related, found.span.path))
        message = f"in `{translator.catalogue.language}`, {found.message}"
        return structs.replace(found, message=message, fix=None, related=(*found.related, path))

    waivers = [each for entry in translator.catalogue.entries.values() for each in entry.waivers]
    found = lint_translation(overlay.loaded, faces, [*own, *map(placed, met)], waivers, choice)
    return _with_one_missing_font([structs.replace(each, fix=None) for each in found])


def _stale(translator: Translator, outdated: dict[Key, Earlier]) -> Iterator[Diagnostic]:
    command = f"`cardwright translate {translator.catalogue.language}`"
    for key, earlier in outdated.items():
        source = translator.messages[key].span
        if not earlier.text:
            message = "this translation is marked as needing work"
        elif earlier.text == key[1]:
            message = f"this text now belongs to `{key[0]}`"
        else:
            was, now = _excerpts(earlier.text, key[1])
            message = f"the source has changed from `{was}` to `{now}`"
        if earlier.entry.key == key:
            hint = "bring the translation up to date, and remove its `fuzzy` mark"
        else:
            hint = f"run {command}, then bring the translation up to date"
        hint += f"; until then {source.path}:{source.line} is printed as it is"
        yield Diagnostic("stale-translation", earlier.entry.span, message, hint, Severity.WARNING, None, (source.path,))


def _excerpts(was: str, now: str) -> tuple[str, str]:
    """From a little before the first difference."""
    same = next(
        (at for at, pair in enumerate(zip(was, now, strict=False)) if pair[0] != pair[1]), min(len(was), len(now))
    )
    start = was.rfind(" ", 0, max(0, same - 25)) + 1
    return shortened("…" * (start > 0) + was[start:], 70), shortened("…" * (start > 0) + now[start:], 70)


def _mismatches(translator: Translator) -> Iterator[Diagnostic]:
    for key, differences in translator.differences.items():
        for each in differences:
            hint = f"the source is: {shortened(key[1], 200)}"
            if each.noun == "keyword":
                hint = "use the keyword's translation; if this is a form of it, add that to the keyword's `forms` entry"
            elif key not in translator.used and translator.messages[key].is_printed:
                hint = f"until they agree, the source is printed: {shortened(key[1], 200)}"
            found = warning(MISMATCH, translator.catalogue.entries[key].span, each.message, hint)
            yield structs.replace(found, related=(translator.messages[key].span.path,))


def _with_one_missing_font(found: list[Diagnostic]) -> list[Diagnostic]:
    """A language whose letters no font has is one mistake, and not one on every card."""
    missing = [each for each in found if each.rule == "missing-glyph"]
    if len(missing) <= _FEW:
        return found
    first = next((each for each in missing if each.span.path.startswith("translations/")), missing[0])
    message = f"{first.message}; {count(len(missing) - 1, 'other text')} cannot be drawn either"
    hint = first.hint.replace("`fonts: {extra: fonts/YourFont.ttf}`", "under `languages`")
    return [
        *(each for each in found if each.rule != "missing-glyph"),
        structs.replace(first, message=message, hint=hint),
    ]
