"""Reads from a unit's compiled script whether its armor is on for good."""

import struct

_HEADER = struct.Struct("<11I")
_PUSH, _SET, _ARMORED = 0x10021001, 0x10082000, 20


def is_always_armored(script: bytes) -> bool:
    """Whether Create switches armor on and nothing switches it off.

    Raises ValueError for a damaged script.
    """
    try:
        _, functions, _, length, _, _, starts_at, names_at, _, code_at, _ = _HEADER.unpack_from(script)
        starts, names = (struct.unpack_from(f"<{functions}I", script, at) for at in (starts_at, names_at))
        code = struct.unpack_from(f"<{length}I", script, code_at)
    except struct.error as error:
        raise ValueError(error) from None
    settings = {
        at: code[at + 3]
        for at in range(length - 4)
        if code[at : at + 3] == (_PUSH, _ARMORED, _PUSH) and code[at + 4] == _SET
    }
    create = next(
        (s for s, name in zip(starts, names, strict=True) if script.startswith(b"Create\0", name)), length
    )
    end = min((start for start in starts if start > create), default=length)
    return all(settings.values()) and any(create <= at < end for at in settings)
