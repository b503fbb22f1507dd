"""Numbers as readers see them: rounded half up, without trailing zeros, and never falsely 0."""

from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from math import floor, log10

FIRST_SHOT = "First shot"
# From this many minutes on, a time is given in hours.
_MOST_MINUTES = 100
# Enough digits that rounding the largest number does not overflow.
_WIDE = Context(prec=80, rounding=ROUND_HALF_UP)


@lru_cache(maxsize=1 << 12)
def number(value: float, decimals: int = 2) -> str:
    """A value too small for these decimals gets as many as its first digit needs."""
    # Fourteen digits shed the binary noise that would turn 0.865 into 0.86499….
    exact = Decimal(f"{value:.14g}")
    rounded = _WIDE.quantize(exact, Decimal(1).scaleb(-decimals))
    if value and not rounded:
        rounded = _WIDE.quantize(exact, Decimal(1).scaleb(exact.adjusted()))
    text = f"{rounded:,f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def significant(value: float, digits: int) -> str:
    return number(value, max(0, digits - 1 - floor(log10(value)))) if value else "0"


def as_listed(value: float) -> str:
    """With all the decimals that a data file is likely to give."""
    return number(value, 6)


def points(value: float | Fraction) -> str:
    """Damage or health: whole amounts in full, and others to two or three decimals."""
    if isinstance(value, int):
        return f"{value:,}"
    return number(float(value), 3 if value < 10 else 2)


def ratio(value: float) -> str:
    """A cost ratio to two decimals. Common values go through a cache, as a site has very many."""
    if 0.01 <= value < 1000:
        return _hundredths(int(value * 100 + 0.5 + 1e-11))
    return number(value)


@lru_cache(maxsize=1 << 13)
def _hundredths(count: int) -> str:
    return number(count / 100)


@lru_cache(maxsize=1 << 14)
def duration(ticks: int, ticks_per_second: int) -> str:
    """Such as "4.5 s", "2 min 3 s" or "1 h 40 min"."""
    tenths = _divide_rounded(10 * ticks, ticks_per_second)
    if tenths >= 600:
        minutes, seconds = divmod(_divide_rounded(ticks, ticks_per_second), 60)
        if minutes < _MOST_MINUTES:
            return f"{minutes} min {seconds} s"
        hours, minutes = divmod(minutes + _divide_rounded(seconds, 60), 60)
        return f"{hours:,} h {minutes} min"
    if not tenths:
        return f"{number(ticks / ticks_per_second, 1)} s"
    return f"{tenths // 10}.{tenths % 10} s" if tenths % 10 else f"{tenths // 10} s"


@lru_cache(maxsize=1 << 14)
def time(tick: int, ticks_per_second: int) -> str:
    return duration(tick, ticks_per_second) if tick else FIRST_SHOT


def percent(part: int, whole: int, decimals: int = 0, *, sign: str = "%") -> str:
    """With all its decimals, so that a column lines up. Only none is 0, and only all is 100."""
    scale = 10**decimals
    steps = _divide_rounded(100 * scale * part, whole)
    bound = ""
    if steps == 0 and part:
        steps = 1
        bound = "<"
    elif steps == 100 * scale and part < whole:
        steps -= 1
        bound = ">"
    return f"{bound}{steps / scale:.{decimals}f}{sign}"


def size(byte_count: int) -> str:
    return f"{number(byte_count / 1e6, 1)} MB" if byte_count >= 1e6 else f"{number(byte_count / 1e3, 0)} KB"


def _divide_rounded(amount: int, each: int) -> int:
    """Division rounded half up, with no float in between."""
    return (2 * amount + each) // (2 * each)
