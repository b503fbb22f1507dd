"""Bytes to text, for every file that a person may have saved."""

from json import detect_encoding
from typing import NamedTuple

from bs4.dammit import UnicodeDammit

USUAL_ENCODING = "windows-1252"


class Decoded(NamedTuple):
    text: str
    guess: str | None
    """The encoding that it was read in, if it is not Unicode."""


def decode(raw: bytes, otherwise: str = USUAL_ENCODING) -> Decoded:
    found = UnicodeDammit(raw, known_definite_encodings=[detect_encoding(raw), otherwise])
    encoding = found.original_encoding or "utf-8"
    return Decoded(found.unicode_markup or "", None if encoding.startswith("utf") else encoding)
