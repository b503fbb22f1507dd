"""The kinds of value in a data file, each read from text with a message that names the cause."""

import re
from collections.abc import Callable
from decimal import Decimal
from difflib import get_close_matches
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, PlainValidator, WithJsonSchema

from matchups import limits

_NUMBER = re.compile(r"[+-]?([0-9][0-9_]*\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]+)?", re.IGNORECASE)
_COMMA_NUMBER = re.compile(r"[+-]?[0-9.]*(,[0-9.]+)+")
_POINT_FOR_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(\.[0-9]{3})+")
_NOT_FINITE = re.compile(r"[+-]?\.?(inf|infinity|nan)", re.IGNORECASE)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


class BadValueError(ValueError):
    """A value that cannot be read. `fault` completes a sentence that starts with the key."""

    def __init__(self, fault: str, remedy: str) -> None:
        super().__init__(fault)
        self.fault = fault
        self.remedy = remedy


def _scalar(value: object, wanted: str, remedy: str) -> str:
    """The text of a single value. The YAML reader leaves all of those as text, numbers included."""
    if isinstance(value, str):
        return value.strip()
    if value is None:
        raise BadValueError(f"is empty, not {wanted}", remedy)
    shape = "a list" if isinstance(value, list) else "a mapping"
    raise BadValueError(f"is {shape}, not {wanted}", remedy)


def _quoted(text: str) -> str:
    return repr(text if len(text) <= 40 else text[:40] + "...")


def _check_spelling(text: str, wanted: str, *, whole: bool) -> None:
    """Raises an error unless the text is a number that can be read in only one way."""
    if _COMMA_NUMBER.fullmatch(text):
        remedy = "Write thousands with no comma (1452) and decimals with a point (0.4)."
        raise BadValueError(f"is {_quoted(text)}, and a comma in a number is ambiguous", remedy)
    if whole and _POINT_FOR_THOUSANDS.fullmatch(text):
        raise BadValueError(f"is {_quoted(text)}, and that point is ambiguous", "Write it without a point.")
    if _NOT_FINITE.fullmatch(text):
        raise BadValueError(f"is {_quoted(text)}, which is not a finite number", wanted)
    if text.endswith("%") and _NUMBER.fullmatch(text.removesuffix("%").strip()):
        remedy = (
            "Write a share as a decimal, such as 0.05. To raise a stat by a tenth, put 110% under 'multiply'."
        )
        raise BadValueError(f"is {_quoted(text)}, but takes no percentage", remedy)
    if not _NUMBER.fullmatch(text):
        raise BadValueError(f"is {_quoted(text)}, which is not a number", wanted)


def _read_number(
    value: object, least: float, most: float, *, whole: bool, is_points: bool = False, wanted: str = ""
) -> float:
    """`wanted` is the remedy for a bad value, if the limits alone would mislead."""
    text = _scalar(value, "a number", "Write one number.")
    wanted = wanted or f"Write a {'whole number' if whole else 'number'} from {least:,} to {most:,}."
    _check_spelling(text, wanted, whole=whole)
    number = float(text.replace("_", ""))
    if number < least:
        fault = "cannot be negative" if least == 0 else f"must be at least {least}"
        raise BadValueError(f"is {_quoted(text)} but {fault}", wanted)
    if number > most:
        raise BadValueError(f"is {_quoted(text)}, over the limit of {most:,}", wanted)
    if whole and not number.is_integer():
        raise BadValueError(f"is {_quoted(text)}, which is not a whole number", wanted)
    if 0 < abs(number) < limits.SMALLEST:
        raise BadValueError(f"is {_quoted(text)}, too near 0", f"Write 0, or at least {limits.SMALLEST:f}.")
    return int(number) if whole or (is_points and number.is_integer()) else number + 0.0


def number(least: float, most: float, *, whole: bool = False) -> BeforeValidator:
    """Reads a number within these limits, and tells editors of them."""
    kind = Annotated[
        float, WithJsonSchema({"type": "integer" if whole else "number", "minimum": least, "maximum": most})
    ]
    return BeforeValidator(lambda value: _read_number(value, least, most, whole=whole), kind)


def _read_points(value: object) -> float:
    """Damage or health. A whole amount stays an int, which keeps a game on the quickest arithmetic."""
    return _read_number(value, 0, limits.AMOUNT, whole=False, is_points=True)


class Percentage(float):
    """A share that was written with a percent sign: 0.1 for 10%."""


def _read_percentage(value: object) -> Percentage | None:
    if not (isinstance(value, str) and value.strip().endswith("%")):
        return None
    percent = _read_number(value.strip().removesuffix("%"), 0, 100, whole=False)
    return Percentage(_from_percent(percent))


def _from_percent(percent: float) -> float:
    # In decimal, as 33.3 / 100 is not quite 0.333 in binary.
    return float(Decimal(repr(percent)) / 100)


def _read_points_or_percentage(value: object) -> float:
    percentage = _read_percentage(value)
    return _read_points(value) if percentage is None else percentage


def _read_factor(value: object, most: float) -> float:
    kind = "a number from 0 to 1" if most == 1 else "a factor such as 0.75"
    wanted = f"Write {kind}, or a percentage such as 75%."
    text = value.strip() if isinstance(value, str) else ""
    is_percentage = text.endswith("%")
    if (is_percentage and text.startswith("-")) or (text.startswith("+") and (is_percentage or most > 1)):
        remedy = (
            "Write the whole value, with no sign. A multiplier of 120% is a fifth more, and 80% a fifth less."
        )
        raise BadValueError(f"is {_quoted(text)}, which is a change", remedy)
    if not is_percentage:
        return _read_number(value, 0, most, whole=False, wanted=wanted)
    percent = _read_number(text.removesuffix("%"), 0, 100 * most, whole=False, wanted=wanted)
    return _from_percent(percent)


def factor(most: float) -> BeforeValidator:
    """Reads a factor or a share from 0 to `most`, which may be written as 0.75 or as 75%."""
    return BeforeValidator(lambda value: _read_factor(value, most), Annotated[float, _or_percentage(most)])


def _or_percentage(most: float) -> WithJsonSchema:
    return WithJsonSchema(
        {"type": ["number", "string"], "minimum": 0, "maximum": most, "pattern": "^[0-9.]+ *%$"}
    )


def _read_health(value: object) -> float:
    amount = _read_points(value)
    if not amount:
        raise BadValueError("is 0 but must be above 0", "Write the damage that destroys it.")
    return amount


def _read_text(value: object, longest: int = limits.TEXT_LENGTH) -> str:
    text = " ".join(_scalar(value, "text", "Put it in quotes.").split())
    if not text:
        raise BadValueError("is empty", "Write some text.")
    if len(text) > longest:
        raise BadValueError(f"is over {longest:,} characters long", "Shorten it.")
    if _UNPRINTABLE.search(text):
        raise BadValueError("holds a control character", "Delete it.")
    return text


def read_flag(value: object) -> bool:
    text = _scalar(value, "true or false", "Write true or false.")
    if text.lower() not in _FLAGS:
        raise BadValueError(f"is {_quoted(text)}", "Write true or false.")
    return _FLAGS[text.lower()]


def one_of(*choices: str) -> BeforeValidator:
    """Reads one of these words, in any letter case."""

    def read(value: object) -> str:
        text = _read_text(value).lower()
        if text not in choices:
            near = "".join(f"Did you mean '{word}'? " for word in get_close_matches(text, choices, n=1))
            raise BadValueError(f"is {_quoted(text)}", f"{near}Use one of: {', '.join(choices)}.")
        return text

    return BeforeValidator(read)


def matching(pattern: str, remedy: str, *, clean: Callable[[str], str] = str) -> BeforeValidator:
    """Reads text that fits the pattern once `clean` has been applied to it."""

    def read(value: object) -> str:
        text = clean(_read_text(value))
        if not re.fullmatch(pattern, text):
            raise BadValueError(f"cannot be {_quoted(text)}", remedy)
        return text

    return BeforeValidator(read)


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


_T = TypeVar("_T")
# An editor reads `1.10` as a number and `true` as a flag, though to us they are good names.
_ANY_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})

Text = Annotated[str, BeforeValidator(_read_text), _ANY_SCALAR]
Paragraph = Annotated[
    str, BeforeValidator(lambda value: _read_text(value, limits.PARAGRAPH_LENGTH)), _ANY_SCALAR
]
Key = Annotated[str, BeforeValidator(lambda value: _read_text(value).lower()), _ANY_SCALAR]
Flag = Annotated[bool, BeforeValidator(read_flag)]
Amount = Annotated[float, number(0, limits.AMOUNT)]
_POINTS_SCHEMA = WithJsonSchema({"type": "number", "minimum": 0, "maximum": limits.AMOUNT})
Points = Annotated[float, PlainValidator(_read_points), _POINTS_SCHEMA]
Health = Annotated[float, PlainValidator(_read_health), _POINTS_SCHEMA]
Share = Annotated[float, factor(1)]
PointsOrPercentage = Annotated[
    float, PlainValidator(_read_points_or_percentage), _or_percentage(limits.AMOUNT)
]
Seconds = Annotated[float, number(0, limits.SECONDS)]
Level = Annotated[int, number(0, limits.LEVEL, whole=True)]
Several = Annotated[list[_T], BeforeValidator(_as_list)]
