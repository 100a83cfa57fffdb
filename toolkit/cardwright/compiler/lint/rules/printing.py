"""Holds printing.yaml to the game that it describes."""

from collections.abc import Collection, Iterator

from cardwright.compiler.lint.registry import Finding, rule
from cardwright.compiler.loaded_game import LoadedGame
from cardwright.core.diagnostic import Severity
from cardwright.core.messages import suggest

_FILE = "# games/demo/printing.yaml\n"
_RARE_BAT = "# cards/demo/core/bat.yaml\nname: Bat\ntype: creature\nrarity: rare\n"
_ROUNDING = 0.01


def _booster(odds: str, size: str = "{least: 3, most: 5}", more: str = "") -> str:
    return f"{_RARE_BAT}{_FILE}booster: {{size: {size}, field: rarity, odds: {odds}{more}}}"


def _names(loaded: LoadedGame) -> Iterator[tuple[tuple[str, ...], str, Collection[str]]]:
    """Each field that names things, with what it names and what there is."""
    cards, decks = loaded.collection.paths, loaded.game_decks.decks
    yield from ((path, "card", cards) for path in (("cover",), ("spares",), ("first_game", "cards")))
    yield from ((path, "deck", decks) for path in (("decks",), ("first_game", "decks")))
    yield ("first_game", "scenario"), "scenario", loaded.boards_and_scenarios.scenarios
    yield ("face_down",), "type", loaded.game.types
    yield ("heading_font",), "font", {"body", *loaded.game.fonts}


@rule(
    Severity.WARNING,
    flags=[f"{_FILE}spares: {{night-watchmen: 2}}", f"{_FILE}face_down: [creatures]", f"{_FILE}decks: [night]"],
    allows=[f"{_FILE}spares: {{night-watchman: 2}}\nface_down: [creature]\nheading_font: body"],
)
def unknown_part(loaded: LoadedGame) -> Iterator[Finding]:
    """printing.yaml names a card, deck, scenario, type or font that the game does not have.

    The PDF would go without it, and the players would find out at the table.
    """
    if not loaded.print_notes:
        return
    document = loaded.print_notes.document
    for path, kind, known in _names(loaded):
        stated = (loaded.print_notes.values.get(path[0], {}) if path[1:] else loaded.print_notes.values).get(
            path[-1], []
        )
        if isinstance(stated, str):
            spans = [(stated, document.span(*path))]
        elif isinstance(stated, dict):
            spans = [(name, document.key_span(*path, name)) for name in stated]
        else:
            spans = [(name, document.span(*path, index)) for index, name in enumerate(stated)]
        for name, span in spans:
            if name not in known:
                yield Finding(span, f"the game has no {kind} `{name}`", suggest(name, sorted(known), "remove it"))


@rule(
    Severity.ERROR,
    flags=[
        _booster("{rare: 90}"),
        _booster("{rar: 100}"),
        _booster("{rare: 100}", "{least: 5, most: 3}"),
        _booster("{rare: 100}", more=", special: [{name: Gold, chance: 1, odds: {rare: 10}}]"),
    ],
    allows=[_booster("{rare: 100}", more=", special: [{name: Gold, chance: 1, odds: {rare: 100}}]")],
)
def impossible_booster(loaded: LoadedGame) -> Iterator[Finding]:
    """A booster's odds do not add up to 100, name a value that its field cannot have, or its size is backward.

    Boosters could not be opened at the odds that players were told.
    """
    if not loaded.print_notes or not (booster := loaded.print_notes.values.get("booster")):
        return
    document, field, special = loaded.print_notes.document, booster["field"], booster.get("special", [])
    if booster["size"]["least"] > booster["size"]["most"]:
        yield Finding(document.span("booster", "size", "least"), "`least` is more than `most`", "swap them")
    if (total := sum(each["chance"] for each in special)) > 100 + _ROUNDING:
        message = f"the chances of the special boosters add up to {total:g}"
        yield Finding(document.key_span("booster", "special"), message, "make them add up to 100 or less")
    fields = {name: schema for each in loaded.game.types.values() for name, schema in each.fields.items()}
    if field not in fields:
        hint = suggest(field, sorted(fields), "declare it under `fields` in game.yaml")
        yield Finding(document.span("booster", "field"), f"the game has no field `{field}`", hint)
        return
    vocabulary = loaded.game.vocabularies.get(fields[field].get("vocabulary", ""), {})
    values = [str(each) for each in vocabulary or fields[field].get("enum", ())]
    tables: dict[tuple[str | int, ...], dict[str, float]] = {("booster", "odds"): booster["odds"]}
    tables |= {("booster", "special", index, "odds"): each["odds"] for index, each in enumerate(special)}
    for path, odds in tables.items():
        if abs((total := sum(odds.values())) - 100) > _ROUNDING:
            yield Finding(document.key_span(*path), f"these odds add up to {total:g}", "make them add up to 100")
        for value in (value for value in odds if values and value not in values):
            yield Finding(document.key_span(*path, value), f"`{field}` cannot be `{value}`", suggest(value, values))
