"""Failures that end a command. Mistakes in content are Diagnostics instead, so that a run reports them all."""


class CardwrightError(Exception):
    """A failure whose message names the cause and the remedy."""


class UsageError(CardwrightError):
    """The call itself is wrong."""


class ContentError(Exception):
    """A mistake found where its file is not known. The caller turns it into a Diagnostic."""

    def __init__(self, rule: str, message: str, hint: str, line: int = 0) -> None:
        super().__init__(message)
        self.rule, self.message, self.hint, self.line = rule, message, hint, line
