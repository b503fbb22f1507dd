"""Failures that are the user's to fix, which print without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from matchups.repeats import Message, once_each


class MatchupsError(Exception):
    """An expected failure whose message says what to do about it."""


class Place(NamedTuple):
    file: str
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Problem(NamedTuple):
    """An error or a warning about a data file: where it is, what is wrong, and what to do about it."""

    place: Place
    message: str
    remedy: str
    severity: str = "error"

    @property
    def text(self) -> str:
        """The problem's line of output, without its place."""
        return f"{self.severity}: {self.message}. {self.remedy}"

    def __str__(self) -> str:
        return f"{self.place}: {self.text}"


def problem_lines(problems: Iterable[Problem]) -> list[str]:
    """The lines to print, with a fault that occurs in many places only once."""
    return once_each(Message(problem.text, str(problem.place)) for problem in problems)


class DataError(MatchupsError):
    """Every problem found in a data folder, at least one of them an error."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        count = sum(problem.severity == "error" for problem in self.problems)
        total = "1 error found." if count == 1 else f"{count} errors found."
        super().__init__("\n".join([*problem_lines(self.problems), total]))

    def __reduce__(self) -> tuple[type["DataError"], tuple[tuple[Problem, ...]]]:
        """Lets the error be pickled, to pass from a worker to the main process."""
        return DataError, (self.problems,)


class Problems:
    """Collects problems, so that one run can list them all."""

    # Finding a near name scans every name, which is too slow to do for thousands of errors.
    _MOST_NAMES_SCANNED = 40_000

    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}
        self._scanned = 0

    def add(self, problem: Problem) -> None:
        self._problems[problem] = None

    def error(self, place: Place, message: str, remedy: str) -> None:
        self.add(Problem(place, message, remedy))

    def warn(self, place: Place, message: str, remedy: str) -> None:
        self.add(Problem(place, message, remedy, "warning"))

    def suggest(self, word: str, known: Iterable[str], otherwise: str, *, cutoff: float = 0.6) -> str:
        """A remedy that names the nearest known word, if there is one."""
        if self._scanned > self._MOST_NAMES_SCANNED:
            return otherwise
        names = sorted(known)
        self._scanned += len(names)
        near = get_close_matches(word, names, n=1, cutoff=cutoff)
        return f"Did you mean '{near[0]}'?" if near else otherwise

    def in_order(self, severity: str | None = None) -> tuple[Problem, ...]:
        return tuple(sorted(problem for problem in self._problems if severity in (None, problem.severity)))

    def raise_errors(self) -> None:
        if any(problem.severity == "error" for problem in self._problems):
            raise DataError(self.in_order())
