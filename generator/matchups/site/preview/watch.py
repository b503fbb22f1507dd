"""Reloads the preview after each save."""

from collections.abc import Callable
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
    """Returns only by KeyboardInterrupt."""

    def existing() -> set[Path]:
        # A watch takes in no more subfolders once it meets an unreadable one, so ours get their own.
        subfolders = [folder / name for folder in preview.folders for name in SUBFOLDERS]
        return {
            path.parent if path.is_file() else path
            for path in (*preview.folders, *subfolders, *preview.links, *preview.sources, TEMPLATES)
            if path.exists()
        }

    def matters(_: Change, name: str) -> bool:
        path = Path(name)
        inside = [
            path.relative_to(folder).as_posix() for folder in preview.folders if path.is_relative_to(folder)
        ]
        return not name.endswith(_LEFTOVERS) and (
            any(_is_part_of(source, path) for source in preview.sources)
            or path.is_relative_to(TEMPLATES)
            or path in preview.links
            or any(map(_is_read, inside))
        )

    is_ready = False
    while True:
        watched, is_new = existing(), True
        for changes in watch(
            *watched,
            watch_filter=matters,
            step=_QUIET_MS,
            rust_timeout=_IDLE_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            # Reading only once the watch has begun leaves no gap in which a save could be missed.
            if changes or is_new:
                preview.reload()
            is_new = False
            if existing() != watched or any(
                Path(name) in watched and kind is Change.deleted for kind, name in changes
            ):
                break
            if not is_ready:
                is_ready = True
                on_ready()


def _is_read(name: str) -> bool:
    return name == "." or (
        is_data(name)
        and ("/" in name or name.lower() in SUBFOLDERS or name.lower().endswith((*YAML, *SHEETS)))
    )


def _is_part_of(source: Path, path: Path) -> bool:
    if not path.is_relative_to(source):
        return is_upgrades_of(source, path)
    # Git and editors work in hidden folders, and a build may write its site into a game's checkout.
    parts = path.relative_to(source).parts
    return not (
        any(part.startswith(".") for part in parts) or (parts and (source / parts[0] / MANIFEST).exists())
    )
