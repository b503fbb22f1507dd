"""The files of a git revision, with those of its submodules and links."""

import os
import re
import subprocess
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from matchups.errors import MatchupsError
from matchups.files import File, in_memory, on_disk

# Nothing reads more of these than their names, and a game may have gigabytes of them.
_MEDIA = re.compile(
    r"\.(dds|png|tga|jpg|bmp|pcx|gaf|tnt|s3o|3do|dae|obj|pmd|psa|wav|ogg|mp3)$", re.IGNORECASE
)
_LINK, _SUBMODULE, _MOST_LINKS = "120000", "160000", 8


class Revision(NamedTuple):
    top: Path
    tree: str
    name: str
    time: float

    def holds(self, path: Path) -> bool:
        """Whether the path is in its repository."""
        return path.resolve().is_relative_to(self.top)

    def check_unchanged(self, path: Path) -> None:
        """What lies outside the repository can stand for itself only if it is older than the revision."""
        for parent, folders, names in (
            os.walk(path) if path.is_dir() else [(str(path.parent), [], [path.name])]
        ):
            folders[:] = [name for name in folders if not name.startswith(".")]
            for file in (Path(parent, name) for name in names):
                if file.exists() and file.stat().st_mtime > self.time:
                    raise MatchupsError(
                        f"Revision {self.name} does not hold {path}, "
                        f"and {file.name} there has changed since. "
                        "Keep it in this repository or a submodule of it, or name a copy of the older game."
                    )

    def files(
        self, path: Path, wanted: Callable[[str], bool] = lambda _: True, links: int = 0
    ) -> dict[str, File]:
        """By their path from it, which is "." if it is a file. Models, pictures and sounds come empty."""
        if not self.holds(path):
            self.check_unchanged(path)
            found = {
                file.relative_to(path).as_posix(): file for file in (path, *path.rglob("*")) if file.is_file()
            }
            return {name: on_disk(file) for name, file in found.items() if wanted(name)}
        within, blobs, files = path.resolve().relative_to(self.top), {}, dict[str, File]()
        entries = self._entries("-r", within)
        # The path may lead through a link or a submodule.
        entries = entries or [
            e
            for above in within.parents[:-1]
            for e in self._entries("--full-tree", above)
            if e[0] in (_LINK, _SUBMODULE)
        ]
        for mode, blob, entry in entries:
            is_above = not entry.is_relative_to(within)
            name, rest = (
                (Path(), within.relative_to(entry)) if is_above else (entry.relative_to(within), Path())
            )
            if mode in (_LINK, _SUBMODULE):
                inner = self._beyond(mode, blob, entry, rest, links)
                files |= {key: file for n, file in inner.items() if wanted(key := (name / n).as_posix())}
            elif ".." not in entry.parts and wanted(name.as_posix()):
                blobs[name.as_posix()] = entry.as_posix(), None if _MEDIA.search(entry.name) else blob
        asked = "".join(f"{blob}\n" for _, blob in blobs.values() if blob)
        batch = BytesIO(_git(self.top, "cat-file", "--batch", given=asked.encode()))

        def next_content() -> bytes:
            return batch.read(int(batch.readline().split()[2]) + 1)[:-1]

        return files | {
            name: in_memory(f"{self.name}:{at}", next_content() if blob else b"")
            for name, (at, blob) in blobs.items()
        }

    def _entries(self, option: str, within: Path) -> list[tuple[str, str, Path]]:
        listing = _git(
            self.top, "--literal-pathspecs", "ls-tree", option, "-z", self.tree, "--", within.as_posix()
        )
        lines = (line.partition("\t") for line in listing.decode(errors="replace").split("\0") if line)
        return [(about.split()[0], about.split()[2], Path(path)) for about, _, path in lines]

    def _beyond(self, mode: str, blob: str, entry: Path, rest: Path, links: int) -> dict[str, File]:
        if mode == _LINK:
            target = _git(self.top, "cat-file", "blob", blob).decode(errors="replace")
            return (
                self.files((self.top / entry).parent / target / rest, links=links + 1)
                if links < _MOST_LINKS
                else {}
            )
        inner = find_revision(blob, self.top / entry)
        if not inner or inner.top != self.top / entry:
            raise MatchupsError(
                f"Revision {self.name} needs the submodule {entry}. Run: git submodule update --init"
            )
        return inner._replace(name=f"{self.name}:{entry.as_posix()}", time=self.time).files(
            inner.top / rest, links=links
        )


def find_revision(name: str, within: Path) -> Revision | None:
    """A fresh checkout has another branch only as origin/NAME. Raises FileNotFoundError without git."""
    for spelling in (name, f"origin/{name}"):
        try:
            top = Path(
                _git(within if within.is_dir() else within.parent, "rev-parse", "--show-toplevel")
                .decode()
                .strip()
            ).resolve()
            commit = (
                _git(top, "rev-parse", "--verify", "--end-of-options", f"{spelling}^{{commit}}")
                .decode()
                .strip()
            )
        except subprocess.CalledProcessError:
            continue
        seconds = int(_git(top, "log", "-1", "--format=%ct", commit)) + 1
        # Git counts whole seconds, and a new commit's own file tells the rest.
        loose = top / ".git/objects" / commit[:2] / commit[2:]
        return Revision(top, commit, name, min(seconds, loose.stat().st_mtime) if loose.exists() else seconds)
    return None


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    command = ["git", "-C", str(folder), *arguments]
    return subprocess.run(command, input=given, capture_output=True, check=True).stdout
