"""Shows a number as its cell's format does: `50%`, `+1`, `007`, `2/3`, `3:01` or `2-Mar`."""

import datetime
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from cardwright.authoring.importing.sheets import Look

_TOKEN = re.compile(r'(?i)"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|e[-+]0+|y+|m+|d+|h+|s+|.', re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_TESTS = {"<": operator.lt, ">": operator.gt, "=": operator.eq, "<=": operator.le, ">=": operator.ge, "<>": operator.ne}
_DATE_PART = re.compile(r"(?i)y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]")
_FRACTION = re.compile(r"(?P<whole>[#0?]+ +)?[#0?]+ */ *(?P<below>[1-9]\d*|[#0?]+)")
_DIGITS = ("0", "#", "?")
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_LONGEST_FORMAT = 255
_EXACT = Context(prec=600, rounding=ROUND_HALF_UP)
SHORT_DATE = "yyyy-mm-dd"
"""For the built-in date format, whose order depends on the computer that shows it."""


def shown_number(number: float, code: str, *, from_1904: bool = False) -> tuple[str, Look | None]:
    plain = f"{number:.15g}"
    if code.lower() in ("general", "@", "") or not abs(number) < 1e100:
        return plain, None
    tokens, sign = _section(number, _sections(code[:_LONGEST_FORMAT]))
    if any(map(_DATE_PART.fullmatch, tokens)):
        return _date(number, tokens, from_1904) if 0 <= number < 2_950_000 else (plain, None)
    text = _number(Decimal(plain).copy_abs(), tokens).strip()
    text = sign + text if re.search("[1-9]", text) else text
    return text, None if text == plain else Look(value=plain)


@lru_cache(maxsize=256)
def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _section(number: float, sections: list[list[str]]) -> tuple[list[str], str]:
    """The part of the format that applies, and the minus sign if that part does not stand for one."""
    sign = "-" if number < 0 else ""
    tests = [next(filter(None, map(_CONDITION.fullmatch, tokens)), None) for tokens in sections]
    if any(tests):
        pairs = zip(sections, tests, strict=True)
        return next((each for each, test in pairs if not test or _TESTS[test[1]](number, float(test[2]))), ["@"]), sign
    at = 1 if number < 0 else 2 if number == 0 else 0
    return (sections[at], "") if 0 < at < len(sections) and "@" not in sections[at] else (sections[0], sign)


def _literal(token: str) -> str:
    if len(token) > 1 and token[0] == "[":  # A colour, a condition, or a currency with its locale.
        return token[2:-1].partition("-")[0] if token[1] == "$" else ""
    return token if len(token) == 1 else {'"': token[1:-1], "\\": token[1], "_": "", "*": ""}.get(token[0], token)


def _number(number: Decimal, tokens: list[str]) -> str:
    number *= 100 ** tokens.count("%")
    general = f"{float(number):.15g}"
    places = [at for at, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        return "".join(general if token.lower() in ("general", "@") else _literal(token) for token in tokens)
    first, end = places[0] - (tokens[places[0] - 1 : places[0]] == ["."]), places[-1] + 1
    while end < len(tokens) and re.fullmatch(r"[,/\d]|[eE][-+]0+", tokens[end]):
        end += 1
    body = [_literal(token) for token in tokens[first:end]]
    if fraction := _FRACTION.fullmatch("".join(body)):
        figures = _fraction(Fraction(number), fraction["below"], bool(fraction["whole"]))
    elif re.fullmatch(r"[eE][-+]0+", body[-1]):
        figures = f"{float(number):.{max(0, len(places) - 1)}E}"
    else:
        figures = _decimal(number, body)
    return "".join(map(_literal, tokens[:first])) + figures + "".join(map(_literal, tokens[end:]))


def _fraction(number: Fraction, below: str, is_mixed: bool) -> str:
    denominator = int(below) if below[0] not in _DIGITS else number.limit_denominator(10 ** len(below) - 1).denominator
    numerator = round(number * denominator)
    whole, numerator = divmod(numerator, denominator) if is_mixed else (0, numerator)
    return f"{whole or ''} {numerator}/{denominator}".strip() if numerator or not is_mixed else str(whole)


def _decimal(number: Decimal, body: list[str]) -> str:
    while body[-1] == ",":  # Each comma at the end counts in thousands.
        body, number = body[:-1], number / 1000
    point = body.index(".") if "." in body else len(body)
    before, after = body[:point], [token for token in body[point + 1 :] if token in _DIGITS]
    whole, _, decimals = f"{number.quantize(Decimal(1).scaleb(-len(after)), context=_EXACT):f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    digits = list(whole.lstrip("0").zfill(before.count("0")))
    if "," in before:
        whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", "".join(digits))
    else:  # Figures fill their places from the right, around any text between them, as in `00-000`.
        filled = [token if token not in _DIGITS else digits.pop() if digits else "" for token in reversed(before)]
        whole = "".join([*digits, *reversed(filled)])
    return whole + (f".{decimals}" if decimals else "")


def _date(days: float, tokens: list[str], from_1904: bool) -> tuple[str, Look | None]:
    seconds = round(days * 86_400)
    # Excel counts a 29 February 1900 that never was.
    start = datetime.datetime(1904, 1, 1) if from_1904 else datetime.datetime(1899, 12, 30 + (days < 60))
    moment = start + datetime.timedelta(seconds=seconds)
    parts = [(at, token.lower()) for at, token in enumerate(tokens) if _DATE_PART.fullmatch(token)]
    is_twelve = "am/pm" in map(str.lower, tokens)
    shown = [("AM", "PM")[moment.hour > 11] if each.lower() == "am/pm" else _literal(each) for each in tokens]
    units = ["", *(part.strip("[]")[0] for _, part in parts), ""]
    dated = set()
    for index, (at, part) in enumerate(parts, 1):
        unit = units[index]
        if part[0] == "[":
            shown[at] = str(seconds // {"h": 3600, "m": 60, "s": 1}[unit]).zfill(len(part) - 2)
        elif unit in "hs" or (unit == "m" and len(part) < 3 and (units[index - 1] == "h" or units[index + 1] == "s")):
            hour = (moment.hour - 1) % 12 + 1 if is_twelve else moment.hour
            shown[at] = str({"h": hour, "m": moment.minute, "s": moment.second}[unit]).zfill(len(part))
        else:
            dated.add(unit)
            shown[at] = _date_part(moment, part)
    look = Look(value=moment.date().isoformat(), date="whole" if len(dated) == 3 else "part") if dated else None
    return "".join(shown).replace("@", "").strip(), look


def _date_part(moment: datetime.datetime, part: str) -> str:
    if part[0] == "y":
        return str(moment.year)[-2 if len(part) < 3 else 0 :]
    if len(part) < 3:
        return str(moment.month if part[0] == "m" else moment.day).zfill(len(part))
    name = _MONTHS[moment.month - 1] if part[0] == "m" else _DAYS[moment.weekday()]
    return name[:3] if len(part) == 3 else name
