"""Reads from a unit's compiled script whether its armor is on for good."""

import struct
from typing import NamedTuple

# Of the header's eleven words we need the number of functions, the length of the code, and three offsets.
_HEADER = struct.Struct("<4xI4xI8xII4xI4x")
# A script sets its armor with five words: push, _ARMORED, push, the new value, set.
_PUSH = 0x10021001
_SET = 0x10082000
_ARMORED = 20


class _Script(NamedTuple):
    code: tuple[int, ...]
    create: range
    """Where the code of Create lies, the function that runs when the unit appears."""


def is_always_armored(content: bytes) -> bool:
    """Whether Create switches armor on and nothing switches it off.

    Raises ValueError for a damaged script.
    """
    try:
        script = _parse(content)
    except struct.error as error:
        raise ValueError(error) from None
    settings = _armor_settings(script.code)
    return all(settings.values()) and any(position in script.create for position in settings)


def _parse(content: bytes) -> _Script:
    functions, length, starts_offset, names_offset, code_offset = _HEADER.unpack_from(content)
    starts = struct.unpack_from(f"<{functions}I", content, starts_offset)
    name_offsets = struct.unpack_from(f"<{functions}I", content, names_offset)
    code = struct.unpack_from(f"<{length}I", content, code_offset)
    for start, name_offset in zip(starts, name_offsets, strict=True):
        if content.startswith(b"Create\0", name_offset):
            end = min((other for other in starts if other > start), default=length)
            return _Script(code, range(start, end))
    return _Script(code, range(0))


def _armor_settings(code: tuple[int, ...]) -> dict[int, int]:
    """Each value that the code sets the armor to, by the position where it does so."""
    return {
        position: code[position + 3]
        for position in range(len(code) - 4)
        if code[position : position + 3] == (_PUSH, _ARMORED, _PUSH) and code[position + 4] == _SET
    }
