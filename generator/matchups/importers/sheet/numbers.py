"""Numbers as a sheet writes them, with a decimal point or a decimal comma."""

import re
from collections.abc import Iterable

from matchups.loader.values import BadValueError

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:[.,]\d+)?")
_SURE_DECIMAL = re.compile(r"[+-]?(?![1-9]\d{0,2}[.,]\d{3}$)\d*([.,])\d+")


def decimal_mark(texts: Iterable[str]) -> str | None:
    """The one mark that the sheet's unmistakable fractions use."""
    marks = {found[1] for text in texts if (found := _SURE_DECIMAL.fullmatch(text))}
    return marks.pop() if len(marks) == 1 else None


def plain_number(cell: str | float, mark: str | None) -> str:
    """As the loader reads it. Text that is no number is left for the loader to refuse."""
    if isinstance(cell, float):
        return f"{cell:.15g}" if cell.is_integer() else f"{cell:.14e}"
    text = re.sub(r"(?<=\d)[\s'’](?=\d{3}\b)", "", cell).replace("−", "-")
    if grouped := _GROUPED.fullmatch(text):
        if len(re.findall("[.,]", text)) == 1 and not mark and grouped[1] == ",":
            whole, fraction = text.replace(",", ""), text.replace(",", ".")
            raise BadValueError(f"is '{text}', which is ambiguous", f"Write {whole}, or {fraction}0.")
        if len(re.findall("[.,]", text)) > 1 or mark not in (None, grouped[1]):
            text = text.replace(grouped[1], "")
        elif mark:
            text += "0"
    return text.replace(",", ".") if re.fullmatch(r"[+-]?\d*,\d+", text) else text
