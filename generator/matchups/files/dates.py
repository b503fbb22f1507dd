"""Tells from their dates whether files that git does not track have changed."""

import os
from pathlib import Path

# An installer may finish with a folder this many seconds after the last file in it.
_INSTALLER_LAG = 2


def changed_since(path: Path, time: float) -> str | None:
    """Words for a change to this file or folder after that time, or None if it has none."""
    if not path.is_dir():
        return f"{path} has changed since" if _is_newer(path, time) else None
    walked = []
    for parent, folders, files in os.walk(path):
        folders[:] = [name for name in folders if not name.startswith(".")]
        walked.append(Path(parent))
        for file in (Path(parent, name) for name in files if not name.startswith(".")):
            if _is_newer(file, time):
                return f"{file} has changed since"
    for folder in walked:
        # A deleted or renamed file leaves no trace but the date of its folder.
        if _is_newer(folder, time) and not _was_installed_since(folder, time):
            return f"the list of files in {folder} has changed since"
    return None


def _is_newer(path: Path, time: float) -> bool:
    return path.exists() and max(path.stat().st_mtime, path.lstat().st_mtime) > time


def _was_installed_since(folder: Path, time: float) -> bool:
    """Whether all of it arrived after that time, as when an old game is unpacked, and nothing then left."""
    arrivals = [entry.lstat().st_ctime for entry in folder.iterdir()]
    if not arrivals:
        return False
    return min(arrivals) > time and folder.stat().st_mtime <= max(arrivals) + _INSTALLER_LAG
