"""What `wording` and `check` print about a game's sentences."""

from typing import TYPE_CHECKING

from cardwright.cli.reports import harmless
from cardwright.core.messages import count

if TYPE_CHECKING:
    from cardwright.pipeline.rewording import Reworded
    from cardwright.pipeline.wording import GameWording, NotUnderstood, WordingLeft

_MOST_AFTER_CHECK = 20


def _line(text: str) -> str:
    return harmless(" ".join(text.split()))


def reworded_line(each: "Reworded") -> str:
    return _line(f'{each.span.path}:{each.span.line}: reworded "{each.before}" as "{each.after}"')


def _lines(each: "NotUnderstood") -> list[str]:
    label = "write" if each.is_sure else "it may mean"
    advice = [f"{label}: {text}" for text in each.rewordings] + [f"nearest: {text}" for text in each.nearest]
    return [
        "  " + _line(f"{each.span.path}:{each.span.line}: {each.text}"),
        *(f"      {_line(text)}" for text in advice),
    ]


def after_check(left: "WordingLeft") -> list[str]:
    lines = []
    if left.unknown:
        lines.append(f"Not understood, so bots will not play {'it' if len(left.unknown) == 1 else 'them'}:")
        lines += [line for each in left.unknown[:_MOST_AFTER_CHECK] for line in _lines(each)]
    if (more := len(left.unknown) - _MOST_AFTER_CHECK) > 0:
        lines.append(f"  and {more:,} more, which `cardwright wording` lists.")
    if left.rewordable:
        lines.append(
            f"`cardwright check --fix --reword` can put {count(left.rewordable, 'sentence')} in house wording."
        )
    return lines


def _entry(each: "NotUnderstood") -> dict[str, object]:
    place = {"path": each.span.path, "line": each.span.line, "column": each.span.column}
    return place | {"text": each.text, "rewordings": each.rewordings, "sure": each.is_sure, "nearest": each.nearest}


def unknown_entries(left: "WordingLeft") -> list[dict[str, object]]:
    return list(map(_entry, left.unknown))


def as_entry(report: "GameWording") -> dict[str, object]:
    return {
        "game": report.game,
        "phrasebook": report.has_phrasebook,
        "sentences": sum(each.count for each in report.shapes),
        "understood": sum(each.understood for each in report.shapes),
        "shapes": [
            {"shape": each.pattern, "count": each.count, "understood": each.understood, "example": each.example}
            for each in report.shapes
        ],
        "not_understood": list(map(_entry, report.not_understood)),
        "unused_phrases": [{"slot": slot, "phrase": pattern} for slot, pattern in report.unused_phrases],
    }


def as_text(report: "GameWording") -> str:
    total, understood = sum(each.count for each in report.shapes), sum(each.understood for each in report.shapes)
    head = f"{report.game}: {count(total, 'sentence')} in {count(len(report.shapes), 'shape')}"
    draft = "It has no phrasebook, so none is understood; `cardwright wording --draft` writes one."
    lines = [f"{head}, {understood:,} understood." if report.has_phrasebook else f"{head}. {draft}"]
    sections = {
        "Shapes": [f"{each.count:>6,}  {_line(each.pattern)}" for each in report.shapes],
        "Not understood": [line for each in report.not_understood for line in _lines(each)],
        "Phrases that no card uses": [f"  {_line(f'{slot}: {pattern}')}" for slot, pattern in report.unused_phrases],
    }
    for title, section in sections.items():
        lines += ["", f"{title}:", *section] if section else []
    return "\n".join(lines)
