"""Decodes text as people's editors save it."""

import re

from matchups import limits
from matchups.decoding import decode
from matchups.errors import Place, Problems
from matchups.files import File

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


def read_text(file: File, problems: Problems) -> str | None:
    """The text with plain line ends, or None after reporting why there is none."""
    if file.size > limits.FILE_BYTES:
        remedy = "Split it into several files."
        problems.error(Place(file.shown), f"the file is over {limits.FILE_BYTES // 2**20} MB", remedy)
        return None
    try:
        raw = file.read()
    except OSError as error:
        problems.error(Place(file.shown), f"cannot be read ({error.strerror})", "Check that it opens.")
        return None
    text, guess = decode(raw)
    if guess:
        line = next((number for number, line in enumerate(raw.split(b"\n"), 1) if not line.isascii()), 1)
        message = f"the file is not Unicode, so it was read as {guess}, which may garble its letters"
        problems.warn(Place(file.shown, line), message, "Save it as UTF-8.")
    # Ctrl-Z ends files that DOS tools wrote.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")
    if control := _CONTROL.search(text):
        place = Place(file.shown, text.count("\n", 0, control.start()) + 1)
        problems.error(place, f"control character U+{ord(control[0]):04X}", "Delete it and save as UTF-8.")
        return None
    return text
