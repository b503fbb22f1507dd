"""Reloads the preview after each save."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from watchfiles import Change, watch

from matchups.files import MANIFEST
from matchups.importers.records import SHEETS, is_upgrades_of
from matchups.loader.folder import SUBFOLDERS, YAML, is_data
from matchups.resources import TEMPLATES
from matchups.site.preview.state import Preview

# Editors save in several steps. This long without another one means that they are done.
_QUIET_MS = 30
_IDLE_MS = 250
_LEFTOVERS = ("~", ".swp", ".swx", ".tmp", ".bak", ".part")


def follow_saves(preview: Preview, on_ready: Callable[[], None]) -> None:
    """Calls `on_ready` after the first load. It ends only by KeyboardInterrupt."""
    is_ready = False
    while True:
        watched = _folders_to_watch(preview)
        is_new_watch = True
        for changes in watch(
            *watched,
            watch_filter=partial(_matters, preview),
            step=_QUIET_MS,
            rust_timeout=_IDLE_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            # Reading only once the watch has begun leaves no gap in which a save could be missed.
            if changes or is_new_watch:
                preview.reload()
            is_new_watch = False
            # A watch dies with its folder, even if another of that name takes its place.
            has_lost_folder = any(kind is Change.deleted and Path(name) in watched for kind, name in changes)
            if has_lost_folder or _folders_to_watch(preview) != watched:
                break
            if not is_ready:
                is_ready = True
                on_ready()


def _folders_to_watch(preview: Preview) -> set[Path]:
    # A watch takes in no more subfolders once it meets an unreadable one, so ours get their own.
    subfolders = [folder / name for folder in preview.folders for name in SUBFOLDERS]
    paths = [*preview.folders, *subfolders, *preview.links, *preview.sources, TEMPLATES]
    return {path.parent if path.is_file() else path for path in paths if path.exists()}


def _matters(preview: Preview, _: Change, name: str) -> bool:
    """Whether a change to this file could change the site."""
    if name.endswith(_LEFTOVERS):
        return False
    path = Path(name)
    if path.is_relative_to(TEMPLATES) or path in preview.links:
        return True
    if any(_is_part_of(source, path) for source in preview.sources):
        return True
    holders = [folder for folder in preview.folders if path.is_relative_to(folder)]
    return any(_is_read(path.relative_to(folder).as_posix()) for folder in holders)


def _is_read(name: str) -> bool:
    """Whether the loader reads this path, which is relative to a data folder."""
    if name == ".":
        return True
    is_in_subfolder = "/" in name or name.lower() in SUBFOLDERS
    return is_data(name) and (is_in_subfolder or name.lower().endswith((*YAML, *SHEETS)))


def _is_part_of(source: Path, path: Path) -> bool:
    if not path.is_relative_to(source):
        return is_upgrades_of(source, path)
    # Git and editors work in hidden folders, and a build may write its site into a game's checkout.
    parts = path.relative_to(source).parts
    is_hidden = any(part.startswith(".") for part in parts)
    is_in_built_site = bool(parts) and (source / parts[0] / MANIFEST).exists()
    return not (is_hidden or is_in_built_site)
