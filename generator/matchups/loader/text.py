"""Decodes text as people's editors save it."""

import codecs
import re

from matchups import limits
from matchups.errors import Place, Problems
from matchups.loader.folder import DataFile

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def read_text(file: DataFile, problems: Problems) -> str | None:
    """The text with plain line ends, or None after reporting why there is none."""
    try:
        raw = file.read()
    except OSError as error:
        problems.error(Place(file.shown), f"cannot be read ({error.strerror})", "Check that it opens.")
        return None
    if len(raw) > limits.FILE_BYTES:
        remedy = "Split it into several files."
        problems.error(Place(file.shown), f"the file is over {limits.FILE_BYTES // 2**20} MB", remedy)
        return None
    try:
        text = _decode(raw)
    except UnicodeError:
        problems.error(Place(file.shown), "the file is not readable text", "Save it as UTF-8.")
        return None
    # Ctrl-Z ends files that DOS tools wrote.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")
    if found := _CONTROL.search(text):
        place = Place(file.shown, text.count("\n", 0, found.start()) + 1)
        problems.error(place, f"control character U+{ord(found[0]):04X}", "Delete it and save as UTF-8.")
        return None
    return text


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return raw.decode("utf-32")
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16")
    if raw.count(0) > len(raw) // 4:
        return raw.decode("utf-16-le" if raw[0] else "utf-16-be")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.removeprefix(codecs.BOM_UTF8).decode("cp1252")
