"""Decides which folders a build may write to, and replaces the last site there with the next."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from matchups.errors import MatchupsError
from matchups.files import MANIFEST
from matchups.loader.folder import SUBFOLDERS, holds_game
from matchups.resources import TEMPLATES
from matchups.site.output.stage import Stage, Written


class SiteFolder:
    def __init__(self, path: Path, data_folders: Iterable[Path]) -> None:
        self._shown = path
        self.path = path.resolve()
        for data in (*data_folders, TEMPLATES):
            sources = [data.resolve() / name for name in SUBFOLDERS]
            if data.resolve().is_relative_to(self.path) or any(map(self.path.is_relative_to, sources)):
                raise MatchupsError(
                    f"{path} would mix the site with its source, {data}. Choose another folder."
                )
        if self.path.exists() and not self.path.is_dir():
            raise MatchupsError(f"{path} is a file. Name a folder for the site.")
        if holds_game(self.path):
            raise MatchupsError(f"{path} holds a game's data. Choose another folder for the site.")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        is_movable = not os.path.ismount(self.path) and os.access(self.path.parent, os.W_OK)
        # Work files lie beside the site, or inside it where nothing can be moved in from beside it.
        self._work_folder = self.path.parent if is_movable else self.path
        self._work_prefix = f".{self.path.name}.matchups-"

    def _work(self, name: str) -> Path:
        return self._work_folder / (self._work_prefix + name)

    @contextmanager
    def staging(self, on_wait: Callable[[], None]) -> Iterator[Stage]:
        """Holds the folder against other builds. Unless the stage is published, the site stays as it was."""
        lock = FileLock(self._work("lock"))
        try:
            lock.acquire(timeout=0)
        except Timeout:
            on_wait()
            lock.acquire()
        try:
            self._clean_up()
            if self._entries() and not (self.path / MANIFEST).is_file():
                raise MatchupsError(
                    f"{self._shown} is not empty, and no build made it. Choose a new or empty folder."
                )
            # Workers of a killed build may write for a moment longer, so each build has its own stage.
            yield Stage(self._work(f"new-{os.getpid()}"), self.path)
        finally:
            self._clean_up()
            with suppress(OSError):
                self._work("lock").unlink()
            lock.release()

    def _entries(self) -> list[Path]:
        entries = self.path.iterdir() if self.path.exists() else ()
        return [entry for entry in entries if not entry.name.startswith(self._work_prefix)]

    def _clean_up(self) -> None:
        for entry in self._work_folder.iterdir():
            if entry.name.startswith(f"{self._work_prefix}new-"):
                shutil.rmtree(entry, ignore_errors=True)

    def publish(self, stage: Stage, files: Sequence[Written]) -> None:
        """Moves the changed files in one by one, in an order that keeps every page working."""
        manifest = self.path / MANIFEST
        # The manifest lists the files that earlier builds wrote. No other file may be replaced or deleted.
        listed = set(manifest.read_text("utf-8", "replace").splitlines() if manifest.is_file() else ())
        paths = {file.path for file in files}
        changed = sorted(
            (file.path for file in files if file.changed), key=lambda path: _moving_order(path, listed)
        )
        stale = [path for path in sorted(listed - paths) if self._is_plain_file(path)]
        folders = sorted({folder for path in changed for folder in _folders_above(path)})
        self._refuse_obstacles(folders, changed, stale, listed)

        # Whatever takes space comes first. The list names every file that may be a build's if we are killed.
        stage.append(".during", _listing({*paths, *stale}))
        stage.append(".after", _listing(paths))
        self.path.mkdir(exist_ok=True)
        if not paths <= listed:
            (stage.folder / ".during").replace(manifest)
        for folder in folders:
            (self.path / folder).mkdir(exist_ok=True)
        for path in changed:
            os.replace(f"{stage.folder}/{path}", f"{self.path}/{path}")  # noqa: PTH105
        for path in stale:
            self._delete(path)
        if listed - paths:
            (stage.folder / ".after").replace(manifest)

    def _delete(self, path: str) -> None:
        """Deletes a file, and the folders that this leaves empty."""
        (self.path / path).unlink(missing_ok=True)
        with suppress(OSError):
            for folder in reversed(_folders_above(path)):
                (self.path / folder).rmdir()

    def _is_plain_file(self, path: str) -> bool:
        """False for a link, and for a line of the list that leads out of the folder."""
        file = self.path / path
        return file.is_file() and file.is_relative_to(self.path) and file.resolve() == file

    def _refuse_obstacles(
        self, folders: list[str], changed: list[str], stale: list[str], listed: set[str]
    ) -> None:
        in_the_way = [
            name for name in folders if (self.path / name).is_symlink() or (self.path / name).is_file()
        ]
        for path in (*changed, *stale):
            if os.path.lexists(f"{self.path}/{path}"):
                if path not in listed or not self._is_plain_file(path):
                    in_the_way.append(path)
                else:
                    # A file that a Windows program has locked must stop the build before anything changes.
                    (self.path / path).open("r+b").close()
        if in_the_way:
            raise MatchupsError(
                f"{self._shown / in_the_way[0]} is not from a build, and this build needs that name. "
                "Move it away."
            )


def _moving_order(path: str, listed: set[str]) -> tuple[bool, bool, int]:
    """What pages load, then new pages, then the pages that may link to those. Top-level pages go last."""
    return path.endswith(".html"), path in listed, -path.count("/")


def _folders_above(path: str) -> list[str]:
    """The folders that hold a file, the outermost first."""
    return [path[:index] for index, letter in enumerate(path) if letter == "/"]


def _listing(paths: Iterable[str]) -> bytes:
    return "".join(f"{path}\n" for path in sorted(paths)).encode()
