"""Writes an import into a data folder, without losing anyone's edits unasked."""

import json
import re
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml

from matchups.decoding import decode
from matchups.errors import MatchupsError
from matchups.game import Game
from matchups.importers.records import SHEETS
from matchups.loader import load_game
from matchups.loader.folder import DEFINITIONS, YAML, DataFile, DataFolder, holds_game, read_folder

_RECORD = ".imported.json"


def write_import(
    folder: Path, files: dict[str, bytes], source: Path, *, force: bool, merged: bool = False
) -> list[str]:
    """Replaces game.yaml and the YAML under units/ and weapons/, and gives the files that this deletes.

    With `merged`, the new game.yaml already holds the user's edits.
    """
    if folder.exists() and not folder.is_dir():
        raise MatchupsError(f"{folder} is a file. Name a folder for the data.")
    data = read_folder(folder)
    # A source with no upgrades leaves the modder's own alone.
    has_upgrades = any(name.startswith("upgrades/") for name in (*files, *_recorded(folder)))
    subfolders = DEFINITIONS if has_upgrades else ("units", "weapons")
    definitions = [file for subfolder in subfolders for _, file in data.under(subfolder, YAML)]
    replaced = {file.path.relative_to(folder).as_posix() for file in (*definitions, *data.named("game"))}
    if data.named("game"):
        # Pages are the user's from the first import on.
        files = {name: content for name, content in files.items() if not name.startswith("pages/")}
    if not force and (
        edited := [n for n in _edited(folder, replaced, files) if not (merged and n == "game.yaml")]
    ):
        listing = "".join(f"\n  {folder / name}" for name in edited[:8])
        if len(edited) > 8:
            listing += "\n  ..."
        raise MatchupsError(
            f"{folder} holds work that an import would overwrite:{listing}\n"
            "Import into another folder, or add --force to overwrite it. To keep corrections across "
            "imports, put them in a folder that 'extends' this one."
        )
    _write_parts(folder, files)
    # Only now that every file is on the disk does anything old go.
    deleted = sorted(replaced - files.keys())
    for name in deleted:
        (folder / name).unlink()
    for name in files:
        (folder / f"{name}.part").replace(folder / name)
    hashes = {name: _digest(content) for name, content in files.items()}
    if source.suffix.lower() in SHEETS and source.resolve().parent == folder.resolve():
        hashes[source.name] = _digest(source.read_bytes())
    (folder / _RECORD).write_bytes(json.dumps(hashes, indent=1, sort_keys=True).encode() + b"\n")
    return deleted


def _write_parts(folder: Path, files: dict[str, bytes]) -> None:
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


def kept_settings(folder: Path, settings: dict[str, Any]) -> bytes | None:
    """The game.yaml that is there, with these settings. All else stays as the user wrote it."""
    if not (folder / "game.yaml").is_file():
        return None
    text = decode((folder / "game.yaml").read_bytes()).text
    # The YAML would hide every later change to the source.
    text = re.sub(r"(?im)^(?=source:)", "# Imported from ", text)
    for key, value in settings.items():
        try:
            root = yaml.compose(text, yaml.SafeLoader)
            entries = {k.value.lower(): (k, v) for k, v in root.value} if root else {}
            old = yaml.safe_load(yaml.serialize(entries[key][1])) if key in entries else None
        except (yaml.YAMLError, AttributeError, TypeError, ValueError):
            # The loader will say what is wrong with it.
            break
        # The user's order of costs stays, since the first is the main one.
        new = list(dict.fromkeys([*old, *value])) if isinstance(old, list) else value
        new = value | old if isinstance(old, dict) else new
        line = f"{key}: {json.dumps(new, ensure_ascii=False)}"
        if key not in entries:
            text += f"\n{line}\n"
        elif new != old:
            name, node = entries[key]
            last = node.value[-1] if isinstance(node.value, list) and not node.flow_style else node
            last = last[1] if isinstance(last, tuple) else last
            text = text[: name.start_mark.index] + line + text[last.end_mark.index :]
    return text.encode()


def check_import(folder: Path, files: dict[str, bytes]) -> Game:
    """Loads the files as they would lie in the folder, so that a game past our limits writes nothing."""
    unwritten = {
        name: DataFile(folder / name, str(folder / name), partial(bytes, c)) for name, c in files.items()
    }
    return load_game(folder, read=lambda _: DataFolder(folder, unwritten))


def present_title(folder: Path) -> str | None:
    """The title of the game already in the folder, which a second import keeps."""
    try:
        return load_game(folder).title if holds_game(folder) else None
    except MatchupsError:
        return None


def unimported_edits(folder: Path) -> list[str]:
    """A line for a spreadsheet in the data folder that was saved after its import."""
    said, written = [], _recorded(folder)
    sheets = [path for path in folder.glob("*") if path.suffix.lower() in SHEETS and path.name in written]
    for sheet in sheets:
        # Excel may hold it locked.
        with suppress(OSError):
            if _digest(sheet.read_bytes()) != written[sheet.name]:
                command = f'matchups import "{sheet}" -o "{folder}"'
                said.append(f"{sheet} has changed since its import, so these figures are old. Run: {command}")
    return said


def _recorded(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / _RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _edited(folder: Path, replaced: set[str], files: dict[str, bytes]) -> list[str]:
    edited, written = [], _recorded(folder)
    for name in sorted(replaced | files.keys()):
        if (folder / name).is_file():
            unchanged = (written.get(name), _digest(files[name]) if name in files else None)
            if _digest((folder / name).read_bytes()) not in unchanged:
                edited.append(name)
        elif replaced and name in written and name.endswith(YAML):
            edited.append(f"{name} (deleted)")
    return edited


def _digest(content: bytes) -> str:
    # Git on Windows changes line ends, which is no edit.
    return sha256(content.replace(b"\r\n", b"\n")).hexdigest()
