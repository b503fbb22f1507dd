"""Runs git, and looks a revision up by its name."""

import os
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from matchups.errors import MatchupsError

# Git sets these for a hook. They would send each of our commands to the hook's repository and index.
_SET_FOR_HOOKS = (
    "GIT_DIR",
    "GIT_COMMON_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_OBJECT_DIRECTORY",
    "GIT_PREFIX",
)


class GitError(MatchupsError):
    """Git failed, and this holds its own words."""


class Repository(NamedTuple):
    top: Path
    git_folder: Path


class Revision(NamedTuple):
    repository: Repository
    commit: str
    name: str
    """As the user wrote it."""


def run_git(
    folder: Path, *arguments: str, given: bytes = b"", variables: Mapping[str, str] | None = None
) -> str:
    """What git prints, without the last line end. Raises GitError."""
    inherited = {name: value for name, value in os.environ.items() if name not in _SET_FOR_HOOKS}
    command = ["git", "-C", str(folder), *arguments]
    try:
        done = subprocess.run(
            command, input=given, capture_output=True, check=False, env={**inherited, **(variables or {})}
        )
    except FileNotFoundError:
        raise GitError("Git is not installed. Install it, or name a folder with the older game.") from None
    if done.returncode:
        complaint = done.stderr.decode(errors="replace").strip() or f"exit status {done.returncode}"
        raise GitError(f"Git says:\n{indent(complaint, '  ')}")
    return os.fsdecode(done.stdout).removesuffix("\n")


def repositories_of(path: Path) -> Iterator[Repository]:
    """The repository that holds the path, and then each that has the last as a submodule."""
    folder = (path if path.is_dir() else path.parent).resolve()
    top = next((above for above in (folder, *folder.parents) if (above / ".git").exists()), None)
    while top:
        yield repository_at(top)
        outer = run_git(top, "rev-parse", "--show-superproject-working-tree")
        top = Path(outer).resolve() if outer else None


def repository_at(folder: Path) -> Repository:
    top = Path(run_git(folder, "rev-parse", "--show-toplevel")).resolve()
    return Repository(top, Path(run_git(top, "rev-parse", "--absolute-git-dir")))


def find_revision(repository: Repository, name: str) -> Revision:
    """Raises GitError, with what git says of the name, if the repository has no such revision."""

    def commit_of(spelling: str) -> str:
        return run_git(repository.top, "rev-parse", "--verify", "--end-of-options", f"{spelling}^{{commit}}")

    try:
        return Revision(repository, commit_of(name), name)
    except GitError as error:
        try:
            # A fresh clone has another branch only as origin/NAME.
            return Revision(repository, commit_of(f"origin/{name}"), name)
        except GitError:
            raise error from None


def tags_and_branches(repository: Repository) -> set[str]:
    listing = run_git(repository.top, "for-each-ref", "--format=%(refname:strip=2)")
    return {name.removeprefix("origin/") for name in listing.splitlines()}


def is_shallow(repository: Repository) -> bool:
    return run_git(repository.top, "rev-parse", "--is-shallow-repository") == "true"


def time_of(revision: Revision) -> float:
    """When it was committed, in seconds since 1970."""
    top = revision.repository.top
    commit = revision.commit
    end_of_second = int(run_git(top, "rev-list", "--timestamp", "--max-count=1", commit, "--").split()[0]) + 1
    # Git counts whole seconds, and a new commit's own file tells the rest.
    own_file = top / run_git(top, "rev-parse", "--git-path", f"objects/{commit[:2]}/{commit[2:]}")
    return min(end_of_second, own_file.stat().st_mtime) if own_file.exists() else end_of_second
