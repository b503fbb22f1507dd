"""A fault that occurs in many places prints once, with a count and a few examples."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

_MOST_LISTED = 3
_EXAMPLES = 3
# What may differ from one case of a fault to the next.
_DETAIL = re.compile(
    r"""
    (?<!\w) (?: '.*?' | ".*?" ) (?!\w)    # quoted text
    | \w+ = \S+                           # a setting, such as range=5x
    | (?<!\S) \S* \.[A-Za-z]\w* (?::\d+)? # a file, perhaps with its line
    | -?\d+ (?:[.,]\d+)*                  # a number
    """,
    re.VERBOSE,
)


class Message(NamedTuple):
    text: str
    place: str = ""


def sentences_once(sentences: Iterable[str]) -> list[str]:
    """For messages that name their own place, if they have one."""
    return once_each(Message(sentence) for sentence in sentences)


def once_each(messages: Iterable[Message]) -> list[str]:
    """The lines to print. Messages are cases of one fault if they differ only in their details."""
    cases_by_fault = defaultdict(list)
    for message in dict.fromkeys(messages):
        cases_by_fault[_DETAIL.sub("", message.text)].append(message)
    lines: list[str] = []
    for cases in cases_by_fault.values():
        if len(cases) <= _MOST_LISTED:
            lines += map(_line, cases)
            continue
        first, *others = cases
        examples = "; ".join(_example(other, first) for other in others[:_EXAMPLES])
        lines.append(f"{_line(first)} {len(others):,} more like this, such as {examples}.")
    return lines


def _line(message: Message) -> str:
    return f"{message.place}: {message.text}" if message.place else message.text


def _example(message: Message, first: Message) -> str:
    """Its place and its details, as far as they are not those of the first case."""
    details = _DETAIL.findall(message.text)
    first_details = _DETAIL.findall(first.text)
    different = [detail for detail, other in zip(details, first_details, strict=False) if detail != other]
    place = [message.place] if message.place != first.place else []
    return ", ".join([*place, *different]) or _line(message)
