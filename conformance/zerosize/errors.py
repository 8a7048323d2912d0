"""Errors that are the user's to mend. They end in a message and exit status 2, never a traceback."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path


class UsageError(Exception):
    """The run could not be made."""


@dataclass(unsafe_hash=True)
class FileProblem(UsageError):
    """Something wrong in one of the user's files. Line 0 is the file as a whole."""

    path: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}" if self.line else f"{self.path}: {self.message}"


@dataclass(unsafe_hash=True)
class CannotStart(UsageError):
    label: str
    reason: str

    def __str__(self) -> str:
        return f"backend {self.label} cannot start: {self.reason}"


class Problem(Exception):
    """Something wrong at one line of a text. Whoever knows the text's file makes a FileProblem of it."""

    def __init__(self, where: object, message: str) -> None:
        super().__init__(message)
        self.line: int = where if isinstance(where, int) else getattr(where, "line", 0)


class CaseProblem(Problem):
    """Of a case as a whole. A call that was typed has no case to name, and shows `unnamed`."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(name, f"{name}: {message}")
        self.unnamed = message


def suggestion(word: str, known: Iterable[str]) -> str:
    """The nearest known word, or all of them if none is near and they are few."""
    words = list(known)
    if near := get_close_matches(word, words, n=1) or get_close_matches(word.lower(), words, n=1):
        return f"did you mean {near[0]}?"
    return f"choose from {', '.join(words)}" if 0 < len(words) <= 16 else "there is no such name"
