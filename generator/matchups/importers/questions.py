"""Puts what a table leaves unclear as questions that game.yaml can answer."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple

import yaml

from matchups.errors import DataError, MatchupsError, Problem

TODO = "TODO"
_HOW_TO_ANSWER = """
Answer these with 'matchups init DATA --from FILE'. Or add the lines below to game.yaml, and replace each
TODO. A column takes one of our keys, or figures.LABEL to only show it, or null to leave it out.
"""


class Question(NamedTuple):
    """One entry that game.yaml needs."""

    section: str
    """The mapping that it goes in, such as columns. Empty for a key at the top."""
    key: str
    answer: Any
    """TODO, or a mapping with TODO wherever the user must say something."""
    hint: str
    offers: Sequence[str] = ()


class Unread(NamedTuple):
    """A row, a table or a file that is not read, until the user agrees that it can be left out."""

    setting: str
    """The list in game.yaml that would name it: skip or skip_rows."""
    name: str


class OpenQuestionsError(MatchupsError):
    """The table cannot be read yet. The message ends with the lines that game.yaml needs."""

    def __init__(
        self,
        problems: Sequence[Problem],
        questions: Sequence[Question] = (),
        unread: Sequence[Unread] = (),
        nested: Sequence[str] = (),
    ) -> None:
        self.problems = problems
        self.questions = questions
        self.unread = unread
        self.nested = nested
        """The keys of JSON that hold lists of records, which only a filter can read."""
        block = _lines_to_add(questions, unread)
        super().__init__("\n".join([str(DataError(problems)), *([_HOW_TO_ANSWER, *block] if block else [])]))

    def __reduce__(self) -> tuple[type["OpenQuestionsError"], tuple[object, ...]]:
        return OpenQuestionsError, (self.problems, self.questions, self.unread, self.nested)


def _lines_to_add(questions: Sequence[Question], unread: Sequence[Unread]) -> list[str]:
    """The YAML that answers the questions once its TODOs are replaced, with a hint beside each."""
    by_section = defaultdict(list)
    for question in questions:
        by_section[question.section].append(
            f"{in_yaml(question.key)}: {in_yaml(question.answer)}  {as_comment(question.hint)}"
        )
    lines = []
    for section, entries in by_section.items():
        lines += [f"{section}:", *(f"  {entry}" for entry in entries)] if section else entries
    for setting, names in unread_by_setting(unread).items():
        lines.append(f"{setting}: [{TODO}]  {as_comment(unread_hint(names))}")
    return lines


def unread_by_setting(unread: Sequence[Unread]) -> dict[str, list[str]]:
    names = defaultdict(list)
    for entry in dict.fromkeys(unread):
        names[entry.setting].append(entry.name)
    return names


def unread_hint(names: list[str]) -> str:
    return f"Those that may be left out, from: {in_yaml(names)}"


def in_yaml(value: object) -> str:
    """A value as YAML on one line, with quotes only where YAML needs them."""
    listed = yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=inf)
    return listed.strip()[1:-1]


def as_comment(text: str) -> str:
    """No character of a user's cell may end the comment, or be one that YAML refuses."""
    return "# " + "".join(letter if letter.isprintable() else " " for letter in text)
