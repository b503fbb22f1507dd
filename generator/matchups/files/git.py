"""The files of a git revision."""

import re
import subprocess
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from matchups.files import Files, in_memory

# Nothing reads more of these than their names, and a game may have gigabytes of them.
_MEDIA = re.compile(
    r"\.(dds|png|tga|jpg|bmp|pcx|gaf|tnt|s3o|3do|dae|obj|pmd|psa|wav|ogg|mp3)$", re.IGNORECASE
)


class Revision(NamedTuple):
    top: Path
    tree: str
    name: str

    def holds(self, path: Path) -> bool:
        """Whether the path is in its repository."""
        return path.resolve().is_relative_to(self.top)

    def files(self, folder: Path, wanted: Callable[[str], bool]) -> Files:
        """Models, pictures and sounds come empty."""
        within, blobs = folder.resolve().relative_to(self.top), {}
        listing = _git(
            self.top, "--literal-pathspecs", "ls-tree", "-r", "-z", self.tree, "--", within.as_posix()
        )
        for entry in filter(None, listing.decode(errors="replace").split("\0")):
            about, _, path = entry.partition("\t")
            (_, kind, blob), name = about.split(), Path(path).relative_to(within).as_posix()
            if kind == "blob" and ".." not in path.split("/") and wanted(name):
                blobs[name] = path, None if _MEDIA.search(path) else blob
        asked = "".join(f"{blob}\n" for _, blob in blobs.values() if blob)
        batch = BytesIO(_git(self.top, "cat-file", "--batch", given=asked.encode()))

        def next_content() -> bytes:
            return batch.read(int(batch.readline().split()[2]) + 1)[:-1]

        return {
            name: in_memory(f"{self.name}:{path}", next_content() if blob else b"")
            for name, (path, blob) in blobs.items()
        }


def find_revision(name: str, within: Path) -> Revision | None:
    """Raises FileNotFoundError if git is not installed."""
    try:
        folder = within if within.is_dir() else within.parent
        top = Path(_git(folder, "rev-parse", "--show-toplevel").decode().strip()).resolve()
        tree = _git(top, "rev-parse", "--verify", "--end-of-options", f"{name}^{{tree}}").decode().strip()
    except subprocess.CalledProcessError:
        return None
    return Revision(top, tree, name)


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    command = ["git", "-C", str(folder), *arguments]
    return subprocess.run(command, input=given, capture_output=True, check=True).stdout
