"""Numbers as a sheet writes them, with a decimal point or a decimal comma."""

import re
from collections.abc import Iterable

from matchups.schema.values import BadValueError

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:[.,]\d+)?")
_SURE_DECIMAL = re.compile(r"[+-]?(?![1-9]\d{0,2}[.,]\d{3}$)\d*([.,])\d+")
_NUMBER = r"[+-]?(?:\d[\d.,]*|[.,]\d+)(?:e[+-]?\d+)?"
_OTHER = {".": ",", ",": "."}


class AmbiguousError(BadValueError):
    """The decimal mark would settle it."""


def decimal_marks(texts: Iterable[str], separator: str) -> dict[str, bool]:
    """Whether each mark is a decimal one before three digits, as in 1,200. Left out if unsure."""
    marks = set()
    for text in texts:
        if found := _SURE_DECIMAL.fullmatch(text):
            marks.add(found[1])
        elif (found := _GROUPED.fullmatch(text)) and len(re.findall("[.,]", text)) > 1:
            marks.add(_OTHER[found[1]])
    # Semicolons come from places with a decimal comma, so there a point is never beyond doubt.
    if marks == {","} or (marks == {"."} and separator != ";"):
        return {mark: mark in marks for mark in ".,"}
    return {}


def split_measure(text: str) -> tuple[str, str]:
    """Such as "1.5" and "s". The first is empty if the text does not start with a number."""
    text = re.sub(r"(?<=\d)[\s'’](?=\d{3}\b)", "", text).replace("−", "-")
    found = re.fullmatch(rf"({_NUMBER}) ?(%|[^\W\d][^\d]*|/s)?", text, re.IGNORECASE)
    return (found[1], (found[2] or "").lower()) if found else ("", "")


def read_number(text: str, marks: dict[str, bool]) -> float:
    digits = text
    if grouped := _GROUPED.fullmatch(text):
        is_single = len(re.findall("[.,]", text)) == 1
        if is_single and grouped[1] not in marks:
            raise AmbiguousError(f"is '{text}', which is ambiguous", "Say which mark is the decimal one.")
        digits = text if is_single and marks[grouped[1]] else text.replace(grouped[1], "")
    try:
        return float(digits.replace(",", "."))
    except ValueError:
        raise BadValueError(f"is '{text[:40]}', which is not a number", "Write one number.") from None


def pairs_in(text: str) -> list[tuple[str, str]]:
    """The names and amounts in a cell such as "25 wood, 45 gold" or "Wood: 25; Gold: 45", if it is one."""
    found = []
    for part in filter(str.strip, re.split(r"[;|]|,(?!\d)|\s(?=\+)", re.sub(r"[{}\"']", "", text))):
        pair = re.fullmatch(
            rf"({_NUMBER}) +(?:vs\.? |against )?(\D+)|(\D+?) *[:=]? *({_NUMBER})", part.strip()
        )
        if not pair:
            return []
        names = re.split("/", pair[2] or pair[3])
        found += [("_".join(name.lower().split()), pair[1] or pair[4]) for name in names]
    return found
