"""Has git check out parts of a revision into a temporary folder, with its submodules and links.

Git gets an index and a work tree of ours, and no hooks, so the user's own stay as they are.
"""

import os
import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from matchups.errors import MatchupsError
from matchups.files.dates import changed_since
from matchups.files.git import GitError, Revision, repository_at, run_git, time_of

Wanted = Callable[[str], bool]
"""Whether a file is of use, by its path from the folder that was asked for."""

# Only the names of these are read. A game may have gigabytes of them, which LFS would have to download.
_MEDIA = re.compile(
    r"\.(dds|png|tga|jpe?g|webp|gif|tiff?|bmp|pcx|gaf|tnt|psd|xcf|s3o|3do|dae|obj|fbx|glb|blend|pmd|psa"
    r"|wav|ogg|mp3|flac|mp4|webm|ttf|otf|pdf|exe|dll)$",
    re.IGNORECASE,
)
# Where games keep their definitions. These are found by listing a folder, so one that is missing would
# go unnoticed. Any other file is read by its name, and its absence is an error.
_DEFINITIONS = re.compile(
    r"(^|/)(units?|weapons?|upgrades|gamedata|simulation|json_export)(/|$)"
    r"|\.(ya?ml|json|csv|tsv|xls[xm]?|ods|hpi|ufo|ccx|gp3|zip)$",
    re.IGNORECASE,
)
# The modes by which git's index marks a symbolic link and a submodule.
_LINK = "120000"
_SUBMODULE = "160000"
_MOST_LINKS_IN_A_ROW = 40


class _Tree(NamedTuple):
    """One commit of the repository or of a submodule, and where git is to write it."""

    git_folder: Path
    commit: str
    work_tree: Path
    index_file: Path

    def git(self, *arguments: str, given: bytes = b"") -> str:
        settings = (
            f"core.hooksPath={self.index_file}.hooks",
            "core.fsmonitor=",
            "core.sparseCheckout=false",
            "core.splitIndex=false",
            "core.longpaths=true",
            "submodule.recurse=false",
        )
        options = [word for setting in settings for word in ("-c", setting)]
        variables = {
            "GIT_DIR": str(self.git_folder),
            "GIT_WORK_TREE": str(self.work_tree),
            "GIT_INDEX_FILE": str(self.index_file),
        }
        return run_git(self.work_tree, *options, *arguments, given=given, variables=variables)


class _Entry(NamedTuple):
    """A file, link or submodule that a revision holds."""

    mode: str
    object_id: str
    tree: _Tree
    path_in_tree: str


class Checkout:
    """A revision whose files are written into a temporary folder as they are asked for.

    A "name" here is a path from the top of the repository, with forward slashes.
    """

    def __init__(self, revision: Revision, temporary: Path) -> None:
        self.name = revision.name
        self.top = revision.repository.top
        self.copy = temporary / "files" / self.top.name
        self.passed_over: list[str] = []
        """Why each link or submodule that seemed to be of no use could not be checked out."""
        self._temporary = temporary
        self._time = time_of(revision)
        self._entries: dict[str, _Entry] = {}
        self._folders = {"."}
        self._written: set[str] = set()
        self._add_tree(".", revision.repository.git_folder, revision.commit)

    def holds(self, path: Path) -> bool:
        """Whether the path led into the repository."""
        return self._follow(path).is_relative_to(self.top)

    def shown(self, path: Path) -> str:
        """A path in the temporary folder, as git would name it."""
        if path.is_relative_to(self.copy):
            return f"{self.name}:{path.relative_to(self.copy).as_posix()}"
        return str(path)

    def as_it_was(self, path: Path, wanted: Wanted = bool) -> Path:
        """Where to read this file or folder. It does not exist if the revision lacks it."""
        real = self._follow(path)
        if not real.is_relative_to(self.top):
            self._refuse_if(changed_since(real, self._time), real)
            return real
        self._write(self._name_of(real), wanted)
        return self.copy / real.relative_to(self.top)

    def copy_of(self, path: Path) -> Path:
        """Where to read a file or folder that the revision must hold."""
        copy = self.as_it_was(path)
        if not copy.exists():
            raise MatchupsError(
                f"Revision {self.name} does not hold {path}. Commit it, or name an older copy."
            )
        return copy

    def _name_of(self, path: Path) -> str:
        """The name of a path in the repository. It is empty for a path outside it."""
        return path.relative_to(self.top).as_posix() if path.is_relative_to(self.top) else ""

    def _refuse_if(self, change: str | None, path: Path) -> None:
        if change:
            raise MatchupsError(
                f"Revision {self.name} does not hold {path}, and {change}. "
                "Keep it in this repository or a submodule of it, or name a copy of the older game."
            )

    def _add_tree(self, name: str, git_folder: Path, commit: str) -> None:
        """Lists the files of a commit as lying under this name. It writes none of them yet."""
        index = self._temporary / f"index-{len(self._entries)}-{commit}"
        tree = _Tree(git_folder, commit, self.copy / name, index)
        tree.work_tree.mkdir(parents=True, exist_ok=True)
        tree.git("read-tree", commit)
        prefix = "" if name == "." else f"{name}/"
        for line in filter(None, tree.git("ls-files", "--stage", "-z").split("\0")):
            about, _, path = line.partition("\t")
            mode, object_id, _ = about.split()
            self._entries[prefix + path] = _Entry(mode, object_id, tree, path)
            self._add_folders_above(prefix + path)

    def _add_folders_above(self, name: str) -> None:
        folder = name.rpartition("/")[0]
        while folder and folder not in self._folders:
            self._folders.add(folder)
            folder = folder.rpartition("/")[0]

    def _open_submodule(self, name: str) -> None:
        """Lists a submodule's files in place of its own entry."""
        entry = self._entries[name]
        needs = f"Revision {self.name} needs the submodule {name}"
        git_folder = self._git_folder_of(name)
        if not git_folder:
            raise MatchupsError(
                f"{needs}, which is not checked out. Run: git submodule update --init --recursive"
                if (self.top / name).is_dir()
                else f"{needs}, which has since been removed. Clone it into {self.top / name}."
            )
        try:
            self._add_tree(name, git_folder, entry.object_id)
        except GitError as error:
            raise MatchupsError(f"{needs} at commit {entry.object_id}. Fetch that there. {error}") from None
        del self._entries[name]
        self._folders.add(name)

    def _git_folder_of(self, submodule: str) -> Path | None:
        if (self.top / submodule / ".git").exists():
            return repository_at(self.top / submodule).git_folder
        # Git keeps a submodule that was moved or removed, under the label that .gitmodules gave it.
        entry = self._entries[submodule]
        try:
            settings = entry.tree.git("config", "--blob", f"{entry.tree.commit}:.gitmodules", "--list", "-z")
        except GitError:
            return None
        for label, path in re.findall(r"submodule\.([^\0\n]+)\.path\n([^\0]+)", settings):
            kept = entry.tree.git_folder / "modules" / str(label)
            if path == entry.path_in_tree and ".." not in label and kept.is_dir():
                return kept
        return None

    def _follow(self, path: Path, links_followed: int = 0) -> Path:
        """Like Path.resolve, but by the revision's links. It opens each submodule on the way."""
        if links_followed > _MOST_LINKS_IN_A_ROW:
            raise MatchupsError(f"In revision {self.name}, the link {path} leads back to itself.")
        anchor, *steps = path.absolute().parts
        here = Path(anchor)
        for step in steps:
            here = here.parent if step == ".." else here / step
            name = self._name_of(here)
            entry = self._entries.get(name)
            if entry and entry.mode == _SUBMODULE:
                self._open_submodule(name)
            elif entry and entry.mode == _LINK:
                here = self._follow(self._target_of(name), links_followed + 1)
            elif entry or name in self._folders or here.parent.resolve() != here.parent:
                continue
            elif here.is_symlink():
                self._check_untracked_link(here)
                here = self._follow(here.parent / here.readlink(), links_followed + 1)
            else:
                # On Windows this follows a junction, and corrects the letter case.
                here = here.resolve()
        return here

    def _target_of(self, link: str) -> Path:
        entry = self._entries[link]
        return (self.top / link).parent / entry.tree.git("cat-file", "blob", entry.object_id)

    def _check_untracked_link(self, link: Path) -> None:
        """Refuses a link that is newer than the revision, unless it only leads into the repository."""
        target = Path(os.path.realpath(link))
        is_way_in = not self._name_of(link) and (self._name_of(target) or self.top.is_relative_to(target))
        if not is_way_in and link.lstat().st_mtime > self._time:
            self._refuse_if("that link has changed since", link)

    def _write(self, name: str, wanted: Wanted) -> None:
        """Writes a file, or all that is wanted in a folder."""
        prefix = "" if name == "." else f"{name}/"
        names = [
            other
            for other in self._entries
            if other not in self._written
            and (other == name or other.startswith(prefix))
            and wanted("." if other == name else other.removeprefix(prefix))
        ]
        self._write_files([other for other in names if self._entries[other].mode != _SUBMODULE])
        links_and_submodules = [other for other in names if self._entries[other].mode in (_LINK, _SUBMODULE)]
        for other in links_and_submodules:
            try:
                self._write_beyond(other, _within(other.removeprefix(prefix), wanted))
            except MatchupsError as error:
                if _DEFINITIONS.search(other):
                    raise
                self.passed_over.append(str(error))

    def _write_files(self, names: list[str]) -> None:
        for_git: dict[_Tree, list[str]] = defaultdict(list)
        for name in names:
            entry = self._entries[name]
            if _MEDIA.search(name):
                (self.copy / name).parent.mkdir(parents=True, exist_ok=True)
                (self.copy / name).touch()
            else:
                for_git[entry.tree].append(entry.path_in_tree)
        for tree, paths in for_git.items():
            tree.git("checkout-index", "--force", "-z", "--stdin", given=os.fsencode("\0".join(paths)))
        self._written.update(names)

    def _write_beyond(self, name: str, wanted: Wanted) -> None:
        """Writes the files of a submodule, or those that a link leads to."""
        copy = self.copy / name
        if copy.is_symlink():
            # As git wrote it, a link that leaves the repository, or is absolute, leads to the wrong place.
            copy.unlink()
            target = self.as_it_was(self.top / name, wanted)
            copy.symlink_to(target, target.is_dir())
        else:
            self.as_it_was(self.top / name, wanted)


def _within(folder: str, wanted: Wanted) -> Wanted:
    """The same choice of files, by their paths from a subfolder."""
    return lambda name: wanted(str(PurePosixPath(folder, name)))
