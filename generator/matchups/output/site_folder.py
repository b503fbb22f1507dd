"""The output folder: which ones a build may use, and how the next site replaces the last."""

import filecmp
import os
import shutil
import stat
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from matchups.errors import MatchupsError
from matchups.loader.folder import SUBFOLDERS, holds_game
from matchups.output.stage import Stage, link
from matchups.output.swap import restore, swap
from matchups.resources import TEMPLATES

# It lists the files that the build made. Any other file is the user's.
MANIFEST = ".matchups-site"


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
        self._can_move = not os.path.ismount(self.path) and os.access(self.path.parent, os.W_OK)
        # Work files lie beside the site, or inside it where nothing can be moved in from beside it.
        self._work_folder = self.path.parent if self._can_move else self.path
        self._work_prefix = f".{self.path.name}.matchups-"
        self._spare = self._work("old")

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
        restore(self.path, self._spare)
        for entry in self._work_folder.iterdir():
            if entry.name.startswith(self._work_prefix) and entry.is_dir():
                _remove(entry)

    def publish(self, stage: Stage, paths: Collection[str]) -> None:
        manifest = self.path / MANIFEST
        listed = (
            manifest.read_text(encoding="utf-8", errors="replace").splitlines() if manifest.is_file() else []
        )
        ours = {MANIFEST, *listed}
        stage.write(MANIFEST, _listing(paths))
        found = list(self._walk(self.path, ""))
        stale = [path for path, _ in found if path in ours and path not in paths and path != MANIFEST]
        theirs = [(path, entry) for path, entry in found if path not in ours]
        for path, entry in theirs:
            if path in paths and not _is_same_file(Path(entry.path), stage.folder / path):
                raise MatchupsError(
                    f"{self._shown / path} is not from a build, and this build makes a file of that name. "
                    "Move it away."
                )
        if self._can_move and not Path.cwd().is_relative_to(self.path):
            for path, entry in theirs:
                if path not in paths:
                    _carry(entry, stage.target(path))
            if self.path.exists():
                shutil.copymode(self.path, stage.folder)
            # Windows will not move a folder that a program has open, nor will a container's layered disk.
            with suppress(OSError):
                swap(stage.folder, self.path, self._spare)
                return
        self._publish_in_place(stage, paths, stale)

    def _walk(self, folder: Path, prefix: str) -> Iterator[tuple[str, os.DirEntry[str]]]:
        """Files, links and empty folders."""
        for entry in list(os.scandir(folder)) if folder.exists() else ():
            if not entry.name.startswith(self._work_prefix):
                is_folder = entry.is_dir(follow_symlinks=False)
                inside = list(self._walk(Path(entry.path), f"{prefix}{entry.name}/")) if is_folder else []
                yield from inside or [(prefix + entry.name, entry)]

    def _publish_in_place(self, stage: Stage, paths: Collection[str], stale: list[str]) -> None:
        """File by file, and what pages load before the pages, so that the site works at every step."""
        changed = [path for path in paths if not _is_same_file(self.path / path, stage.folder / path)]
        for path in (*changed, *stale):
            # A file that another program has locked must stop the build before anything has changed.
            with suppress(FileNotFoundError):
                (self.path / path).open("r+b").close()
        self.path.mkdir(exist_ok=True)
        (stage.folder / ".both").write_bytes(_listing({*paths, *stale}))
        (stage.folder / ".both").replace(self.path / MANIFEST)
        for path in sorted(changed, key=lambda path: path.endswith(".html")):
            (self.path / path).parent.mkdir(parents=True, exist_ok=True)
            (stage.folder / path).replace(self.path / path)
        for path in stale:
            (self.path / path).unlink()
            with suppress(OSError):
                os.removedirs((self.path / path).parent)
        (stage.folder / MANIFEST).replace(self.path / MANIFEST)


def _is_same_file(present: Path, staged: Path) -> bool:
    """An unchanged file is staged as a link or, where the disk has none, as a copy with its date."""
    return present.is_file() and (present.samefile(staged) or filecmp.cmp(present, staged, shallow=False))


def _listing(paths: Iterable[str]) -> bytes:
    return "".join(f"{path}\n" for path in sorted(paths)).encode()


def _carry(entry: os.DirEntry[str], target: str) -> None:
    if entry.is_symlink():
        Path(target).symlink_to(Path(entry.path).readlink())
    elif entry.is_dir():
        Path(target).mkdir(exist_ok=True)
    else:
        link(entry.path, target)


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    if folder.exists():
        # Windows will not delete a read-only file, and git makes many.
        for path in folder.rglob("*"):
            with suppress(OSError):
                if not path.is_symlink():
                    path.chmod(path.stat().st_mode | stat.S_IWRITE)
        shutil.rmtree(folder, ignore_errors=True)
