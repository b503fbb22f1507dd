"""Puts one folder in another's place, in a single step where the system can."""

import ctypes
import os
import sys
from pathlib import Path

_CURRENT_FOLDER = -100
_EXCHANGE = 2


def swap(new: Path, site: Path, spare: Path) -> None:
    """Afterwards the old site is at `new` or `spare`. Raises OSError, with the site as it was."""
    if not site.exists():
        new.rename(site)
    elif not _exchange(os.fsencode(new), os.fsencode(site)):
        try:
            site.rename(spare)
            new.rename(site)
        finally:
            restore(site, spare)


def restore(site: Path, spare: Path) -> None:
    """Undoes a swap that stopped between its two steps."""
    if spare.is_dir() and not site.exists():
        spare.rename(site)


def _exchange(one: bytes, other: bytes) -> bool:
    try:
        if sys.platform == "linux":
            return not ctypes.CDLL(None).renameat2(_CURRENT_FOLDER, one, _CURRENT_FOLDER, other, _EXCHANGE)
        if sys.platform == "darwin":
            return not ctypes.CDLL(None).renamex_np(one, other, _EXCHANGE)
    except AttributeError:
        pass
    return False
