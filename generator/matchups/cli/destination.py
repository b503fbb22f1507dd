"""Writes an import into a data folder, without losing anyone's edits unasked."""

import json
from pathlib import Path

from matchups.errors import MatchupsError
from matchups.files import in_memory
from matchups.game import Game
from matchups.importers.records import is_upgrades_of
from matchups.loader import load_game
from matchups.loader.folder import IMPORTED, YAML, DataFolder, digest, is_settings, read_folder
from matchups.loader.layers import settings_of
from matchups.schema.records import DEFINITIONS

_MOST_LISTED = 8


def write_import(folder: Path, source: Path, files: dict[str, bytes], *, force: bool) -> list[str]:
    """Replaces the YAML and the portraits of an earlier import, and gives the files that this deletes."""
    if folder.exists() and not folder.is_dir():
        raise MatchupsError(f"{folder} is a file. Name a folder for the data.")
    replaced = _replaced_files(folder, files)
    if read_folder(folder).named("game"):
        # Pages are the user's from the first import on.
        files = {name: content for name, content in files.items() if not name.startswith("pages/")}
    if not force:
        _refuse_to_lose_edits(folder, replaced, files)
    _write_parts(folder, files)
    # Only now that every file is on the disk does anything old go.
    deleted = sorted(replaced - files.keys())
    for name in deleted:
        (folder / name).unlink()
    _rename_parts(folder, files)
    _record_hashes(folder, source, files)
    return deleted


def _replaced_files(folder: Path, files: dict[str, bytes]) -> set[str]:
    """The files in the folder that an import of `files` overwrites or deletes."""
    data = read_folder(folder)
    imported = data.imported()
    # A source with no upgrades leaves the modder's own alone.
    has_upgrades = any(name.startswith("upgrades/") for name in (*files, *imported))
    subfolders = DEFINITIONS if has_upgrades else ("units", "weapons")
    replaced = {name for name in imported if name.startswith("portraits/") and name in data.files}
    for name in data.files:
        is_definition = name.lower().partition("/")[0] in subfolders
        is_replaced_settings = "game.yaml" in files and is_settings(name)
        if name.lower().endswith(YAML) and (is_definition or is_replaced_settings):
            replaced.add(name)
    return replaced


def _refuse_to_lose_edits(folder: Path, replaced: set[str], files: dict[str, bytes]) -> None:
    edited = _edited(folder, replaced, files)
    if not edited:
        return
    listing = "".join(f"\n  {folder / name}" for name in edited[:_MOST_LISTED])
    if len(edited) > _MOST_LISTED:
        listing += "\n  ..."
    raise MatchupsError(
        f"{folder} holds work that an import would overwrite:{listing}\n"
        "Import into another folder, or add --force to overwrite it. To keep corrections across "
        "imports, put them in a folder that 'extends' this one."
    )


def _record_hashes(folder: Path, source: Path, files: dict[str, bytes]) -> None:
    """Notes what was written, and the sheets in the folder that it came from, so that later edits show."""
    hashes = {name: digest(content) for name, content in files.items()}
    for sheet in folder.iterdir():
        is_source = sheet.resolve() == source.resolve() or is_upgrades_of(source.resolve(), sheet.resolve())
        if is_source and sheet.is_file():
            hashes[sheet.name] = digest(sheet.read_bytes())
    (folder / IMPORTED).write_bytes(json.dumps(hashes, indent=1, sort_keys=True).encode() + b"\n")


def write_all(folder: Path, files: dict[str, bytes]) -> None:
    """Writes every file or none, so that a full disk leaves nothing half made."""
    _write_parts(folder, files)
    _rename_parts(folder, files)


def _rename_parts(folder: Path, files: dict[str, bytes]) -> None:
    for name in files:
        (folder / f"{name}.part").replace(folder / name)


def _write_parts(folder: Path, files: dict[str, bytes]) -> None:
    """Writes each file beside its place, with .part after its name. A failure deletes them all."""
    for name, content in files.items():
        try:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / f"{name}.part").write_bytes(content)
        except OSError as error:
            for part in (folder / f"{written}.part" for written in files):
                if part.is_file():
                    part.unlink()
            raise MatchupsError(
                f"Cannot write {folder / name} ({error.strerror}). No data was changed."
            ) from None


def check_import(folder: Path, files: dict[str, bytes]) -> Game:
    """Loads the files as they would lie in the folder, so that a game past our limits writes nothing."""
    kept = {name: file for name, file in read_folder(folder).files.items() if is_settings(name)}
    unwritten = {name: in_memory(str(folder / name), content) for name, content in files.items()}
    return load_game(
        folder, read=lambda _: DataFolder(folder, unwritten | ({} if "game.yaml" in files else kept))
    )


def has_own_settings(folder: Path) -> bool:
    """Whether its game.yaml is the user's work, and names no other base."""
    settings = settings_of(folder)
    recorded = read_folder(folder).imported().get("game.yaml")
    is_edited = any(digest(file.read()) != recorded for file in read_folder(folder).named("game"))
    return is_edited and not (settings.names("source") or settings.names("extends"))


def present_title(folder: Path) -> str | None:
    """The title of the game already in the folder, which a second import keeps."""
    title = settings_of(folder).fields.get("title")
    return title.value if title and isinstance(title.value, str) else None


def _edited(folder: Path, replaced: set[str], files: dict[str, bytes]) -> list[str]:
    """The files that the user has changed or deleted since the last import, and that this one would undo."""
    edited = []
    written = read_folder(folder).imported()
    for name in sorted(replaced | files.keys()):
        if (folder / name).is_file():
            unchanged = (written.get(name), digest(files[name]) if name in files else None)
            if digest((folder / name).read_bytes()) not in unchanged:
                edited.append(name)
        elif replaced and name in written and name.endswith(YAML):
            edited.append(f"{name} (deleted)")
    return edited
