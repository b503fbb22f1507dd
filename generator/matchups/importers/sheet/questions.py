"""Collects all that is wrong or unknown in a source's tables, so that one run can list it."""

from collections import defaultdict
from typing import NamedTuple

from matchups.errors import Place, Problem
from matchups.importers.questions import OpenQuestionsError, Question, Unread

_MOST_ROWS_NAMED = 5


class Fault(NamedTuple):
    place: Place
    row: str
    """Such as "row 3". Empty for a fault of the whole column."""
    complaint: str
    """What is wrong, as the rest of a sentence, such as "is empty"."""
    remedy: str


class OpenQuestions:
    def __init__(self) -> None:
        self._faults: dict[tuple[str, str], list[Fault]] = defaultdict(list)
        self.questions: dict[tuple[str, str], Question] = {}
        self.unread: list[Unread] = []
        self.nested: list[str] = []

    def fault(self, subject: str, fault: Fault, table: str = "") -> None:
        """All the faults of one subject, such as a column, become one message."""
        self._faults[table, subject].append(fault)

    def ask(self, question: Question) -> None:
        self.questions[question.section, question.key.lower()] = question

    def raise_any(self) -> None:
        if self._faults:
            problems = [_problem(subject, faults) for (_, subject), faults in self._faults.items()]
            raise OpenQuestionsError(problems, list(self.questions.values()), self.unread, self.nested)


def _problem(subject: str, faults: list[Fault]) -> Problem:
    first = faults[0]
    message = f"{', '.join(filter(None, [first.row, subject]))} {first.complaint}"
    others = list(dict.fromkeys(fault.row for fault in faults if fault.row not in (first.row, "")))
    if others:
        message += f"; also {', '.join(others[:_MOST_ROWS_NAMED])}"
    if len(others) > _MOST_ROWS_NAMED:
        message += f" and {len(others) - _MOST_ROWS_NAMED:,} more"
    return Problem(first.place, message, first.remedy)
