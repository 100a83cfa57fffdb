"""A review as GitHub's Markdown, in which card text can only ever be text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from cardwright.core.diagnostic import Diagnostic
from cardwright.outputs.compare.changes import Change, FieldChange, GameChanges, IndirectChange, Review
from cardwright.outputs.compare.stat_ranks import in_words
from cardwright.outputs.compare.summary_text import STATUSES, findings_line, headline
from cardwright.outputs.compare.word_diff import word_changes
from cardwright.outputs.figures import win_rates
from cardwright.outputs.figures.win_rates import ABOUT_BOTS

SUMMARY_BYTES, NOTES_BYTES = 1_000_000, 120_000
"""GitHub drops a step's summary of over 1 MiB, and refuses a release's notes of over 125,000 characters."""
_MOST_FINDINGS, _MOST_NAMES = 100, 200
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
_MEANINGFUL = re.compile(r"[&<>\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])|^[-+=]")
# GitHub makes links, mentions and emoji of these wherever they are, except in code.
_LIVE = re.compile(r"@\w|://|www\.|#\d|\bGH-\d|:[\w+-]+:", re.IGNORECASE)
_TAGS = {"same": "{}", "removed": "<del>{}</del>", "added": "<ins>{}</ins>"}


def escape(text: str) -> str:
    def word(found: re.Match[str]) -> str:
        safe = _MEANINGFUL.sub(lambda sign: _ENTITIES.get(sign[0], "\\" + sign[0]), found[0])
        safe = re.sub(r"^(\d+)([.)])$", r"\1\\\2", safe)
        return f"<code>{safe}</code>" if _LIVE.search(found[0]) else safe

    return re.sub(r"\S+", word, re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text))


def _prose(text: str) -> str:
    """Our own sentences mark names with backticks."""
    return "".join(
        _code(part) if index % 2 else escape(part) for index, part in enumerate(re.split(r"`([^`]+)`", text))
    )


def as_summary(review: Review) -> str:
    def lines() -> Iterator[str]:
        yield from ("# Card review", "", f"Compared with {escape(review.base)}. {findings_line(review)}", "")
        yield from (f"- **{escape(game.name)}:** {headline(game)}" for game in review.games)
        for game in review.games:
            yield from (f"\n> **Note:** {_prose(note)}" for note in game.notes)
            yield from (f"\n> **Warning:** {_prose(warning)}" for warning in game.warnings[:_MOST_FINDINGS])
        yield from _section("## New findings", _findings(review.findings))
        yield from _section("## Errors from before", _findings(review.old_errors))
        for game in review.games:
            shifts = _section("### Win rates", _shifts(game))
            yield from _section(f"## {escape(game.name)}", (*shifts, *_game(game, "###", for_players=False)))
        if any(game.has_changes for game in review.games):
            yield from ("", "The faces, before and after, are in `index.html`.")

    return _fitted(lines(), SUMMARY_BYTES, "`index.html` has the rest.")


def as_notes(games: Sequence[GameChanges]) -> str:
    """For players: what is new and different, without the linter or the statistics."""

    def lines() -> Iterator[str]:
        for game in games:
            yield from (f"# {escape(game.name)} {escape(game.version)}", "", headline(game))
            yield from (f"\n> {_prose(note)}" for note in game.notes)
            yield from (*_game(game, "##", for_players=True), "")

    return _fitted(lines(), NOTES_BYTES, "The pack has every card.")


def _fitted(lines: Iterable[str], most: int, remedy: str) -> str:
    kept, room = [], most - 200
    for line in lines:
        if (room := room - len(line.encode()) - 1) < 0:
            kept += ["", f"**This is cut short to fit.** {remedy}"]
            break
        kept.append(line)
    return "\n".join(kept).rstrip() + "\n"


def _section(heading: str, lines: Iterable[str]) -> list[str]:
    body = list(lines)
    return ["", heading, *([""] if body[0] else []), *body] if body else []


def _game(game: GameChanges, level: str, *, for_players: bool) -> Iterator[str]:
    for status in STATUSES:
        entries = (line for card in game.with_status(status) for line in _entry(card, "", for_players))
        yield from _section(f"{level} Cards {status}", entries)
    for heading, changes in game.parts.items():
        entries = (line for change in changes for line in _entry(change, change.status, for_players))
        yield from _section(f"{level} {heading}", entries)
    yield from _section(f"{level} Other cards affected", (f"- {_reach(each)}" for each in game.reached))
    affected = (
        line
        for each in game.affected
        for line in (
            f"- **{escape(each.name)}** ({each.kind} {_code(each.id)})",
            *(f"  - {_reach(r)}" for r in each.reasons),
        )
    )
    yield from _section(f"{level} Decks and scenarios affected", affected)


def _code(text: str) -> str:
    return f"`{text}`" if re.fullmatch(r"[\w./:-]+", text) else f"<code>{escape(text)}</code>"


def _entry(change: Change, status: str, for_players: bool) -> Iterator[str]:
    about = ", ".join(filter(None, (change.id and _code(change.id), escape(change.about), status)))
    yield f"- **{escape(change.name.strip())}** ({about})"
    is_compared = change.status in ("changed", "renamed")
    if is_compared or not (for_players or change.status == "removed"):
        yield from (f"  - {_field(field, is_compared)}" for field in change.fields)
    if not for_players:
        yield from (f"  - {escape(note)}" for note in change.notes)
        if change.standings:
            yield f"  - {escape(change.peers)}:"
            yield from (f"    - {escape(each.label)} {each.value:g}: {in_words(each)}" for each in change.standings)


def _field(field: FieldChange, is_compared: bool) -> str:
    label = f"{escape(field.label)}: " if field.label else ""
    if not is_compared:
        return label + escape(field.after or field.before).strip()
    if field.before and field.after and " " not in field.before + field.after:
        return f"{label}<del>{escape(field.before)}</del> → <ins>{escape(field.after)}</ins>"
    pieces = word_changes(field.before, field.after)
    return label + "".join(_TAGS[each.kind].format(escape(each.text)) for each in pieces).strip()


def _reach(reach: IndirectChange) -> str:
    more = f" and {len(reach.names) - _MOST_NAMES:,} more" if len(reach.names) > _MOST_NAMES else ""
    return f"{escape(reach.cause)}: {', '.join(map(escape, reach.names[:_MOST_NAMES]))}{more}"


def _findings(findings: Sequence[Diagnostic]) -> Iterator[str]:
    for each in findings[:_MOST_FINDINGS]:
        place = _code(f"{each.span.path}:{each.span.line}")
        yield f"- **{each.severity}** {_code(each.rule)} in {place}: {_prose(each.message)}"
        yield f"  - Hint: {_prose(each.hint)}"
    if len(findings) > _MOST_FINDINGS:
        yield f"- And {len(findings) - _MOST_FINDINGS:,} more, which `cardwright check` lists."


def _shifts(game: GameChanges) -> Iterator[str]:
    if game.shifts:
        yield from ("| Who | Before | After | Change in points | Verdict |", "|---|--:|--:|--:|---|")
        for each in game.shifts:
            rates = (
                f"{win_rates.percent(r.share)} ({win_rates.interval(r)})" if r else ""
                for r in (each.before, each.after)
            )
            moved = f"{win_rates.points(d.value)} ({win_rates.spread(d)})" if (d := each.difference) else ""
            yield f"| {' | '.join((escape(each.label), *rates, moved, each.verdict))} |"
        yield from ("", f"{win_rates.ABOUT_SHIFTS} {ABOUT_BOTS}")
    for note in game.playtest_notes:
        yield from ("", f"> **Note:** {_prose(note)}")
