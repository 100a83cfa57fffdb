"""Finds where a rule's name ends when it runs straight on into its text: `Crack Shot Your firearms deal…`."""

import re

_MARKED = re.compile(
    r"(?:\*\*|<b>)(?P<bold>[^*<]{1,60}?):?(?:\*\*|</b>)\s*[-–—:]?\s*"
    r"|(?P<plain>[^.,:;\t]{1,60}?)(?::\s*|\s*[-–—]\s+|\s*—|\t+|  +|(?<=[!?])\s*|\.\s+)(?=\S)"
)
_SMALL_WORDS = frozenset("a an and at by for from in of on or the to with".split())  # noqa: SIM905
_OPENERS = frozenset(
    """a after all an any as at before can cannot during each every for he her his if in instead it its may on once she
    the their they this until upon when whenever while you your""".split()  # noqa: SIM905
)
_GLUED = re.compile(r"(?<=[a-z]{3})(?=[A-Z])")
_MOST_WORDS = 7


def split_rule(rule: str, card_name: str) -> tuple[str, str, bool]:
    """The rule's name and text, and whether the split is only a guess. The name is empty if there seems to be none."""
    if (marked := _MARKED.match(rule)) and (name := marked["bold"] or marked["plain"]) and rule[marked.end() :]:
        words = name.split()
        is_title = all(word[0].isupper() or word[0].isdigit() or word in _SMALL_WORDS for word in words)
        is_label = len(words) <= 3 and marked[0].rstrip().endswith(":") and not _opening(words, card_name)
        if marked["bold"] or (is_title and not _opening(words, card_name)) or is_label:
            return name.strip(), rule[marked.end() :], False
    words = rule.split(" ")
    run = _capitalised(words)
    for index, word in enumerate(words[:run]):
        if word not in card_name and len(parts := _GLUED.split(word, maxsplit=1)) == 2:
            return " ".join([*words[:index], parts[0]]), " ".join([parts[1], *words[index + 1 :]]), True
    # Failing a better sign, the last capital is the one that starts the sentence.
    capitals = [at for at in range(1, run) if words[at] not in _SMALL_WORDS and words[at - 1] not in _SMALL_WORDS]
    capitals = [at for at in capitals if not re.match(r"\w.*\d", words[at])] or capitals
    is_sentence = words[0].lower() in _OPENERS and run <= 2
    if not (start := _opening(words[:run], card_name) or (0 if is_sentence else max(capitals, default=0))):
        return "", rule, True
    return " ".join(words[:start]), " ".join(words[start:]), True


def _capitalised(words: list[str]) -> int:
    """How many words there are up to the last of the opening capitals."""
    run = 0
    for index, word in enumerate(words[:_MOST_WORDS]):
        if word[:1].isupper() or (index and word[:1] in ("+", "~", "{")):
            run = index + 1
        elif word not in _SMALL_WORDS:
            break
    return run


def _opening(words: list[str], card_name: str) -> int:
    """The index of the last word after the first that looks like the start of a sentence, or 0."""
    own, found = card_name.split()[:1], [0]
    for index, word in enumerate(words[1:], 1):
        is_opener = word[:1].isupper() and word.lower().rstrip(",") in _OPENERS
        if (is_opener or [re.sub(r"['’]s$", "", word)] == own) and words[index - 1].lower() not in _SMALL_WORDS:
            found.append(index)
    return next((index for index in reversed(found) if index - 1 not in found[1:]), 0)
