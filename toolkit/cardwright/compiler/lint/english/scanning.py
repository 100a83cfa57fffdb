"""What the rules about English text share."""

from collections.abc import Callable, Iterator

from cardwright.compiler.lint.english.languages import language_of
from cardwright.compiler.lint.text_scanning import TextProblem
from cardwright.core.rich_text import RichText


def in_english(find: Callable[[RichText], Iterator[TextProblem]]) -> Callable[[RichText], list[TextProblem]]:
    """An English game may have a card or a quotation in another language."""

    def found(text: RichText) -> list[TextProblem]:
        problems = list(find(text))
        return problems if problems and language_of([text.markup]) == "en" else []

    return found


def cased_like(typed: str, word: str) -> str:
    return word.capitalize() if typed[0].isupper() else word
