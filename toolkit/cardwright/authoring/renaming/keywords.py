"""Renames a keyword: its definition, its other forms, and every list, sentence and rule that has it."""

import re
from collections.abc import Iterator

from cardwright.authoring.importing.names import slug
from cardwright.authoring.renaming.draft import Draft, Place, whole
from cardwright.authoring.renaming.expressions import is_an_expression, quoted_word_edits
from cardwright.authoring.renaming.mentions import Mentions, pattern_of
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.compiler.model.game import Keyword
from cardwright.core.diagnostic import Edit
from cardwright.core.errors import UsageError
from cardwright.core.messages import suggest
from cardwright.core.plurals import plural

_ENDINGS = ("ing", "ed", "s")


def find_keyword(loaded: LoadedGame, wanted: str) -> Keyword | None:
    keywords = loaded.game.keywords.values()
    return next((each for each in keywords if wanted.casefold() in (each.id.casefold(), each.name.casefold())), None)


def rename_keyword(loaded: LoadedGame, old: str, new: str, new_id: str | None) -> tuple[Draft, str]:
    """With a line that says what is renamed."""
    game = loaded.game
    if not (keyword := find_keyword(loaded, old)):
        raise UsageError(f"there is no keyword `{old}`; {suggest(old, loaded.lexicon.spellings, 'give its name')}")
    name = " ".join(new.split())
    name = name.replace("-", " ").title() if name == slug(name) and not keyword.name.islower() else name
    own_id = new_id or slug(name)
    if not own_id or any(find_keyword(loaded, each) not in (None, keyword) for each in (name, own_id)):
        raise UsageError(f"`{new}` cannot be the keyword's name: it is empty, or the game has such a keyword already")
    draft = Draft(loaded)
    forms = {keyword.name: name} | {form: _in_the_form_of(form, keyword.name, name) for form in keyword.forms}
    draft.notes += (f"its form `{form}` is now `{forms[form]}`" for form in keyword.forms)
    card_names = list(loaded.lexicon.names.values())
    mentions = Mentions(draft, forms, card_names)
    in_small_letters = re.compile(pattern_of(map(str.lower, forms)).pattern + r"(?![^<>]*>)")
    lowered = {old.lower(): new.lower() for old, new in forms.items()}

    def change(place: Place) -> Iterator[Edit]:
        is_card = place.file.startswith("cards/")
        is_in_phrasebook = place.file.startswith(f"{game.folder}/phrasebook.")
        is_a_value = not place.is_key and any("keyword" in str(step) for step in place.path[-2:])
        if place.path == ("keywords", keyword.id) and place.is_key and place.file == game.document.source.path:
            yield from whole(place, own_id)
        elif is_a_value and place.text.partition(" ")[0] == keyword.id and len(place.text.split()) < 4:
            yield Edit(0, len(keyword.id), own_id)
        elif is_in_phrasebook and place.is_key and "phrases" in place.path[-2:-1]:
            yield from mentions.edits(place)
            found = in_small_letters.finditer(place.text)
            yield from (Edit(*match.span(), lowered[" ".join(match[0].split())]) for match in found)
        elif not (is_card and place.path[0] in ("name", "flavor")) and not _names_a_card(place, card_names):
            yield from quoted_word_edits(place, keyword.id, own_id, near="keyword|it ==")
            references = [match.span() for match in re.finditer(r"\[\[.*?\]\]", place.text)]
            edits = mentions.edits(place)
            yield from (edit for edit in edits if not any(start <= edit.start < end for start, end in references))
            if is_an_expression(place):
                yield from quoted_word_edits(
                    place, keyword.name.lower(), name.lower(), near=r"\b(?:text|next|previous)\b"
                )

    draft.change(change, [keyword.id, *(form.split()[0] for form in forms)])
    return draft, f"{keyword.name} ({keyword.id}) to {name} ({own_id})"


def _names_a_card(place: Place, card_names: list[str]) -> bool:
    """A deck may list a card that has the keyword's name."""
    return "/decks/" in place.file and place.text in card_names


def _in_the_form_of(form: str, old: str, new: str) -> str:
    """`Clipped In` is to `Clip In` as the result is to `new`."""
    changed = (word for word, plain in zip(form.split(), old.split(), strict=False) if word != plain)
    ending = next((each for word in changed for each in _ENDINGS if word.endswith(each)), "")
    if not ending:
        return form.replace(old, new) if old in form else form
    head, space, rest = new.partition(" ") if form.split()[0] != old.split()[0] else (new, "", "")
    if ending == "s":
        return plural(head) + space + rest
    if re.search(r"(?i)^[^aeiou]*[aeiou][^aeiouwxy]$", head):
        head += head[-1]
    elif ending == "ed" and re.search("[^aeiou]y$", head):
        head = f"{head[:-1]}i"
    return (head if head.endswith("ee") and ending == "ing" else head.removesuffix("e")) + ending + space + rest
