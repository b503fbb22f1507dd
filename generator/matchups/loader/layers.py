"""Finds the layers that a game is made of, by following `extends` and `source` from folder to folder.

The lowest layer is a whole game, and each layer above it is a patch. `merge.py` joins them into one.
"""

import os
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from matchups import limits
from matchups.errors import DataError, MatchupsError, Place, Problems
from matchups.importers.formats import is_game, not_a_game
from matchups.loader.answers import NO_ANSWERS, answers_in, with_answers
from matchups.loader.folder import YAML, DataFolder, FolderReader, Layer, holds_game, read_folder
from matchups.loader.source import Source, SourceOpener, read_source, request_for
from matchups.loader.tree import Node
from matchups.loader.yaml_files import read_mapping, read_only_spelling
from matchups.resources import BUNDLED_GAME
from matchups.schema.records import DEFINITIONS


def follow_extends(folder: Path, read: FolderReader, problems: Problems) -> list[Layer]:
    """The folder and all that it extends, the furthest base first."""
    data = read(folder)
    if not data.named("game"):
        if not is_game(folder):
            raise MatchupsError(f"{folder} holds no game.yaml. {not_a_game(folder)}")
        return [_bare_source(folder)]
    layers: list[Layer] = []
    while True:
        settings = _read_settings(data, problems)
        layers.insert(0, Layer(data, settings))
        extends = _extends_of(settings, problems)
        if extends is None:
            return layers
        if extends.strip().lower() == "bundled":
            data = read_folder(BUNDLED_GAME)
        else:
            data = read(_path_from(data.path, extends))
            if not data.named("game") and is_game(data.path):
                return [_bare_source(data.path), *layers]
        patches = [layer.folder.path for layer in reversed(layers)]
        _check_base(data, patches, settings.fields["extends"].place, problems)


def _bare_source(path: Path) -> Layer:
    """A game's own folder, or a sheet, is a source with nothing over it."""
    place = Place(str(path))
    return Layer(DataFolder(path, {}), Node(place, {"source": Node(place, ".")}))


def _read_settings(data: DataFolder, problems: Problems) -> Node:
    """The folder's game.yaml. Raises DataError if that cannot be read."""
    settings = read_only_spelling(data.named("game"), problems)
    if settings is not None:
        return settings
    # Without game.yaml the base and the costs are unknown, so only the other files' syntax can be checked.
    for subfolder in DEFINITIONS:
        for _, file in data.under(subfolder, YAML):
            read_mapping(file, problems)
    raise DataError(problems.in_order())


def _extends_of(settings: Node, problems: Problems) -> str | None:
    """The base that a game.yaml names, as it is written there, or None if it names none."""
    extends = settings.fields.get("extends")
    if not extends or not extends.value:
        return None
    if settings.names("source"):
        _stop(problems, extends.place, "a folder has 'extends' or 'source', not both", "Delete one.")
    if not isinstance(extends.value, str):
        _stop(problems, extends.place, "'extends' is not one folder", "Write it like: extends: ../base")
    return extends.value


def _check_base(base: DataFolder, patches: list[Path], place: Place, problems: Problems) -> None:
    """Raises DataError unless the last of the patches may extend this folder."""
    if base.path.resolve() in {path.resolve() for path in patches}:
        cycle = " -> ".join(str(path) for path in [*patches, base.path])
        message = f"'extends' goes round in a cycle: {cycle}"
        _stop(problems, place, message, "Delete one of those 'extends' lines.")
    if not base.named("game"):
        remedy = "Give the base's folder, relative to this file, or 'bundled' for the bundled game."
        _stop(problems, place, f"'extends' names {base.path}, which holds no game.yaml", remedy)
    if len(patches) > limits.EXTENDS_DEPTH:
        message = f"'extends' goes more than {limits.EXTENDS_DEPTH} folders deep"
        _stop(problems, place, message, "Merge some of the patches.")


def _stop(problems: Problems, place: Place, message: str, remedy: str) -> NoReturn:
    """Reports an error after which nothing more can be read, together with all found so far."""
    problems.error(place, message, remedy)
    raise DataError(problems.in_order())


def _path_from(folder: Path, written: str) -> Path:
    """Where a path in the folder's game.yaml leads. It loses its '..' steps unless a link needs them."""
    path = folder / written.strip().replace("\\", "/").replace("\0", "")
    shortened = Path(os.path.normpath(path))
    return shortened if shortened.resolve() == path.resolve() else path


def _path_under(key: str, folder: Path, settings: Node) -> Path | None:
    """The path that a key of the folder's game.yaml names, if it names one."""
    written = settings.child(key).value
    return _path_from(folder, written) if isinstance(written, str) else None


def read_source_under(
    base: Layer, opener: SourceOpener, problems: Problems, *, portraits: bool, answers: Node
) -> Source | None:
    """Imports the game's own files or the sheet that the furthest base names as its `source`, if any."""
    path = _path_under("source", base.folder.path, base.settings)
    if path is None:
        return None
    request = request_for(path, with_answers(base.settings, answers), problems, portraits=portraits)
    source_filter = _own_filter(base, problems) or _todays_filter(answers, path)
    request = replace(request, filter=source_filter)
    return read_source(request, base.settings.fields["source"].place, opener, problems)


def _own_filter(layer: Layer, problems: Problems) -> Path | None:
    """The jq program that the layer names as its `source_filter`. Raises DataError if it is missing."""
    written = _path_under("source_filter", layer.folder.path, layer.settings)
    if written is None:
        return None
    for key in ("columns", "source_set"):
        setting = layer.settings.child(key)
        if setting.value:
            message = f"'{key}' does nothing beside 'source_filter'"
            problems.error(setting.place, message, "Delete it, and let the filter do that.")
    path = layer.folder.locate(written)
    if not os.path.isfile(path):  # noqa: PTH113 - too long a name is no file
        place = layer.settings.fields["source_filter"].place
        remedy = "Put the jq program in a file such as units.jq, and give its path from this file."
        _stop(problems, place, f"'source_filter' names {written}, which is not a file", remedy)
    return path


def _todays_filter(answers: Node, source: Path) -> Path | None:
    """Today's filter serves an earlier version that has none, if its source was JSON too."""
    source_filter = answers.fields.get("source_filter")
    is_json = source.suffix.lower() == ".json" or source.is_dir()
    return Path(str(source_filter.value)) if source_filter and is_json else None


def check_filters_have_sources(layers: list[Layer], problems: Problems) -> None:
    for layer in layers:
        if layer.settings.names("source_filter") and not layer.settings.names("source"):
            place = layer.settings.fields["source_filter"].place
            problems.error(
                place, "'source_filter' has no 'source' beside it", "Name the JSON file or folder."
            )


def settings_of(folder: Path) -> Node:
    """The folder's own game.yaml, unchecked. It is empty if the folder has none that can be read."""
    files = read_folder(folder).named("game") if holds_game(folder) else []
    return read_only_spelling(files, Problems()) or Node(Place(str(folder)), {})


def source_of(folder: Path) -> Path | None:
    """The source that the folder's own game.yaml names, or the path itself if it is a game or a sheet."""
    if not holds_game(folder):
        return folder if is_game(folder) else None
    return _path_under("source", folder, settings_of(folder))


def answers_of(folder: Path) -> Node:
    """What the folder, or the base that it extends, says about its source. Empty if it cannot be read."""
    try:
        base = follow_extends(folder, read_folder, Problems())[0]
        hidden_headings = _hidden_headings(base)
    except (MatchupsError, OSError):
        return NO_ANSWERS
    answers = answers_in(base.settings, hidden_headings)
    filter_path = _path_under("source_filter", base.folder.path, base.settings)
    if filter_path is None:
        return answers
    # An earlier version may lie in another folder, from which the written path leads nowhere.
    located = Node(base.settings.fields["source_filter"].place, str(filter_path))
    return Node(answers.place, answers.fields | {"source_filter": located})


def _hidden_headings(base: Layer) -> list[str]:
    """The headings of the columns that the source hides, if game.yaml says what to do with such columns."""
    settings = base.settings
    if not (settings.names("source") and settings.names("hidden_columns")):
        return []
    # The sheet's reader is slow to load, and few games need it here.
    from matchups.importers.sheet.finding import hidden_headings

    path = _path_from(base.folder.path, str(settings.fields["source"].value))
    return hidden_headings(request_for(path, settings, Problems(), portraits=False))
