"""Loads an earlier version of a game: another folder, or the same one as it was in a git revision."""

import atexit
import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from matchups.errors import MatchupsError
from matchups.files.checkout import Checkout
from matchups.files.git import (
    GitError,
    Repository,
    Revision,
    find_revision,
    is_shallow,
    repositories_of,
    tags_and_branches,
)
from matchups.game import Game
from matchups.importers.records import SHEETS, is_upgrades_of
from matchups.loader.answers import leaving_out
from matchups.loader.folder import (
    YAML,
    DataFolder,
    FolderReader,
    game_folder,
    holds_game,
    is_data,
    read_folder,
)
from matchups.loader.layers import answers_of, settings_of, source_of
from matchups.loader.load import load_game
from matchups.loader.source import Opened, SourceOpener, open_source
from matchups.roster import Rules

Earlier = Path | str
"""A folder or a sheet, or else the text REVISION or REVISION:PATH."""


def load_earlier(old: str, present: Path) -> Game:
    """`old` is a folder or a sheet, a git revision of `present`, or REVISION:PATH."""
    return load_version(find_earlier(old, Path(), present), present)


def load_earlier_in_worker(old: str, present: Path) -> Game:
    """Like the command's own process, the worker seldom searches for garbage, and not at all as it exits."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    return load_earlier(old, present)


def find_earlier(old: str, start: Path, present: Path) -> Earlier:
    """Whether the user means a path from `start`, or a revision."""
    path = start / old.replace("\\", "/")
    if not os.path.exists(path):  # noqa: PTH110 - too long a name is no folder
        return game_folder(Path(old)) if old == "bundled" else old
    path = game_folder(path)
    is_game = holds_game(path) or source_of(path)
    if not _is_tag_or_branch(old, present):
        return path if is_game or path.is_dir() else old
    if is_game:
        raise MatchupsError(
            f"'{old}' is both a git revision and a game at {path.resolve()}. "
            f'Write "{old}:" for the revision, or "./{old}" for the other.'
        )
    return old


def load_version(earlier: Earlier, present: Path) -> Game:
    if isinstance(earlier, Path):
        return load_with_answers(earlier, present)
    name, _, path = earlier.partition(":")
    try:
        revision = _revision_named(name, present)
        with TemporaryDirectory() as temporary:
            return _load_checkout(Checkout(revision, Path(temporary).resolve()), path, present)
    except GitError as error:
        raise MatchupsError(f"'{earlier}' is not a folder, and cannot be read from git. {error}") from None


def load_with_answers(
    folder: Path, present: Path, read: FolderReader = read_folder, opener: SourceOpener = open_source
) -> Game:
    """An earlier version, without what the present one leaves out of its table.

    It gets the present one's other answers only if it needs them, as they may be about a later change.
    """

    def todays_rules() -> Rules:
        return load_game(present, portraits=False).roster.rules

    load = partial(load_game, folder, read=read, opener=opener, portraits=False, later_rules=todays_rules)
    answers = answers_of(present)
    try:
        return load(answers=leaving_out(answers))
    except MatchupsError:
        if answers == leaving_out(answers):
            raise
    return load(answers=answers)


def _repositories(present: Path) -> Iterator[Repository]:
    """Where a revision may be, the likeliest first."""
    yield from repositories_of(present)
    if source := source_of(present):
        yield from repositories_of(source)


def _is_tag_or_branch(name: str, present: Path) -> bool:
    try:
        return any(name in tags_and_branches(repository) for repository in _repositories(present))
    except GitError:
        # Two folders can be compared without git.
        return False


def _revision_named(name: str, present: Path) -> Revision:
    refusals: dict[Repository, GitError] = {}
    for repository in _repositories(present):
        try:
            return find_revision(repository, name)
        except GitError as error:
            refusals[repository] = error
    for repository, refusal in refusals.items():
        if is_shallow(repository):
            raise MatchupsError(
                f"'{name}' is not a folder, and {repository.top} is a shallow clone, which may lack that "
                f"revision. Run: git fetch --unshallow --tags\n{refusal}"
            )
    cause = next(iter(refusals.values()), f"{present} is in no git repository.")
    raise MatchupsError(
        f"'{name}' is neither a folder nor a git revision of {present}. "
        f"Name the older data folder, 'bundled', or a revision such as HEAD or v1.0.\n{cause}"
    )


def _load_checkout(checkout: Checkout, path: str, present: Path) -> Game:
    """Loads the game from a checkout. Errors name its files by revision, and not by the temporary folder."""
    try:
        return _load_game_at(checkout, path, present)
    except GitError:
        raise
    except MatchupsError as error:
        message = str(error).replace(f"{checkout.copy}{os.sep}", f"{checkout.name}:")
        causes = [f"This may be why: {cause}" for cause in dict.fromkeys(checkout.passed_over)]
        raise MatchupsError("\n".join([message, *causes])) from None


def _load_game_at(checkout: Checkout, path: str, present: Path) -> Game:
    """The game at `path` in the revision. With no path, it is the present folder as it was then."""
    read = partial(_read_folder, checkout)
    opener = partial(_open_source, checkout)
    folder = checkout.top / path if path else present
    is_bare_source = not holds_game(folder) and source_of(folder)
    if not is_bare_source:
        if checkout.holds(folder) and read(folder).named("game"):
            return load_with_answers(folder, present, read, opener)
        if path or not source_of(present):
            raise MatchupsError(
                f"Revision {checkout.name} has no game.yaml in {path or present}. If it was elsewhere then, "
                f"write {checkout.name}:FOLDER."
            )
    # The game is older than its data folder, or has none.
    earlier = load_with_answers(folder, present, opener=opener)
    return replace(earlier, version=None) if settings_of(folder).names("version") else earlier


def _is_needed(name: str) -> bool:
    """Whether an earlier version has a use for this path in its data folder."""
    if name.lower().partition("/")[0] == "portraits":
        return False
    is_in_subfolder = is_data(f"{name}/file")
    return is_in_subfolder or (is_data(name) and name.lower().endswith(YAML))


def _read_folder(checkout: Checkout, folder: Path) -> DataFolder:
    copy = checkout.as_it_was(folder, _is_needed)
    files = {
        name: file._replace(shown=checkout.shown(copy / name))
        for name, file in read_folder(copy).files.items()
        if _is_needed(name)
    }
    return DataFolder(folder, files, locate=checkout.copy_of)


@contextmanager
def _open_source(checkout: Checkout, source: Path) -> Iterator[Opened]:
    copy = checkout.copy_of(source)
    if source.suffix.lower() in SHEETS:
        copy = _with_upgrades_beside(checkout, source) or copy
    yield Opened(copy, checkout.shown(copy), checkout.copy_of)


def _with_upgrades_beside(checkout: Checkout, sheet: Path) -> Path | None:
    """The sheet under its own name, even if it is a link, in a folder that also has its upgrades."""
    if not checkout.holds(sheet.parent):
        for file in sheet.parent.iterdir():
            if is_upgrades_of(sheet, file):
                checkout.as_it_was(file)
        return None if checkout.holds(sheet) else sheet

    def is_wanted(name: str) -> bool:
        return name == sheet.name or is_upgrades_of(Path(sheet.name), Path(name))

    copy = checkout.as_it_was(sheet.parent, is_wanted) / sheet.name
    return copy if copy.exists() else None
