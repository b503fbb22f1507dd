"""Which names are safe in a file name, an address and a spreadsheet cell."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from zlib import crc32

from matchups import limits

_ID = re.compile(r"[a-z0-9]([a-z0-9_.-]*[a-z0-9_-])?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?")


def id_fault(name: str) -> str | None:
    """Why a lower-case name cannot be the id of a unit or a page, or None if it can."""
    if not _ID.fullmatch(name):
        return "an id holds only a-z, 0-9, '_', '-' and inner dots, and starts with a letter or digit"
    if len(name) > limits.ID_LENGTH:
        return f"an id is at most {limits.ID_LENGTH} characters long"
    if _WINDOWS_DEVICE.fullmatch(name):
        return "Windows allows no file of that name"
    if name == "draw":
        return "the export uses that word for a drawn duel"
    return None


def slug(text: str) -> str:
    """A valid id that resembles the text."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    name = re.sub(r"[^a-z0-9]+", "-", letters).strip("-")[:40] or "other"
    return f"{name}_" if id_fault(name) else name


def unique_slugs(texts: Iterable[str], taken: Iterable[str] = ()) -> dict[str, str]:
    """A different slug for each text."""
    slugs: dict[str, str] = {}
    used = set(taken)
    for text in dict.fromkeys(texts):
        name = slug(text)
        number = 1
        while name in used:
            number += 1
            name = f"{slug(text)}-{number}"
        used.add(name)
        slugs[text] = name
    return slugs


def lasting_slugs(texts: Sequence[str]) -> dict[str, str]:
    """A different slug for each text, which can never pass to another as texts come and go."""
    counts = Counter(map(slug, set(texts)))
    slugs = {}
    for text in texts:
        name = slug(text)
        slugs[text] = name if counts[name] == 1 else f"{name}-{crc32(text.lower().encode()):08x}"
    return slugs
