"""Bytes to text, for every file that a person may have saved, and text that is safe in a terminal."""

import re
from json import detect_encoding
from typing import NamedTuple

USUAL_ENCODING = "windows-1252"


class Decoded(NamedTuple):
    text: str
    guess: str | None
    """The encoding that it was read in, if it is not Unicode."""


def decode(raw: bytes, otherwise: str = USUAL_ENCODING) -> Decoded:
    try:
        return Decoded(raw.decode(detect_encoding(raw)), None)
    except UnicodeDecodeError:
        return Decoded(raw.decode(otherwise, "replace"), otherwise)


def printable(text: str) -> str:
    """With control characters spelt out, so that a game's text cannot drive the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", lambda found: f"\\x{ord(found[0]):02x}", text)
