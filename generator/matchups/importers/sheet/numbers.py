"""Reads numbers as a sheet writes them, with a decimal point or a decimal comma."""

import re
from collections.abc import Iterable

from matchups.schema.values import BadValueError

# A number whose first mark may part its thousands, such as 1,200 or 1.200.000,5.
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:[.,]\d+)?")
# A number whose mark can only be a decimal one, such as 0.125 or 1,5.
_SURE_DECIMAL = re.compile(r"[+-]?(?![1-9]\d{0,2}[.,]\d{3}$)\d*([.,])\d+")
_NUMBER = r"[+-]?(?:\d[\d.,]*|[.,]\d+)(?:e[+-]?\d+)?"
_BETWEEN_PAIRS = re.compile(r"[;|]|,(?!\d)|\s(?=\+)")
_AMOUNT_THEN_NAMES = re.compile(rf"(?P<amount>{_NUMBER}%?) +(?:vs\.? |against )?(?P<names>\D+)")
_NAMES_THEN_AMOUNT = re.compile(rf"(?P<names>\D+?) *[:=]? *(?P<amount>{_NUMBER}%?)")
_OTHER = {".": ",", ",": "."}


class AmbiguousError(BadValueError):
    """A number such as 1,200 that could be read in two ways. Knowing the decimal mark would settle it."""


def decimal_marks(texts: Iterable[str], separator: str) -> dict[str, bool]:
    """For "." and ",", whether it is the decimal mark in a number such as 1,200. Empty if that is unsure."""
    marks = set()
    for text in texts:
        if match := _SURE_DECIMAL.fullmatch(text):
            marks.add(match[1])
        elif (match := _GROUPED.fullmatch(text)) and len(re.findall("[.,]", text)) > 1:
            marks.add(_OTHER[match[1]])
    # Semicolons come from places with a decimal comma, so there a point is never certain.
    if marks == {","} or (marks == {"."} and separator != ";"):
        return {mark: mark in marks for mark in ".,"}
    return {}


def split_measure(text: str) -> tuple[str, str]:
    """Splits "1.5 s" into "1.5" and "s". Both are empty if the text is not a number and a measure."""
    text = re.sub(r"(?<=\d)[\s'’](?=\d{3}\b)", "", text).replace("−", "-")
    match = re.fullmatch(rf"({_NUMBER}) ?(%|[^\W\d][^\d]*|/s)?", text, re.IGNORECASE)
    return (match[1], (match[2] or "").lower()) if match else ("", "")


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
    unquoted = re.sub(r"[{}\"']", "", text)
    pairs = []
    for part in filter(str.strip, _BETWEEN_PAIRS.split(unquoted)):
        pair = _AMOUNT_THEN_NAMES.fullmatch(part.strip()) or _NAMES_THEN_AMOUNT.fullmatch(part.strip())
        if not pair:
            return []
        pairs += [("_".join(name.lower().split()), pair["amount"]) for name in pair["names"].split("/")]
    return pairs


def unambiguous(value: float) -> str:
    """The number as text. A fraction has an exponent, so that no decimals can be taken for thousands."""
    return f"{value:.15g}" if value % 1 == 0 else f"{value:.12e}"


def without_exponents(message: str) -> str:
    """A message that quotes such a fraction, with the number as its author would write it."""
    return re.sub(r"-?\d\.\d{12}e[+-]\d+", lambda number: f"{float(number[0]):.13g}", message)
