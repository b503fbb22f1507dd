"""Reads a game's own files, or a sheet, as the lowest layer of a data folder, as if they were YAML."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from matchups.errors import DataError, MatchupsError, Place, Problems
from matchups.files import in_memory
from matchups.game import Playable
from matchups.importers.formats import read_game
from matchups.importers.records import ColumnRule, Imported, Request
from matchups.importers.report import Report
from matchups.loader.folder import DataFolder, Layer
from matchups.loader.todos import refuse_todos
from matchups.loader.tree import Node
from matchups.loader.validate import validate
from matchups.notation import Notations, StatFinder
from matchups.schema.records import DEFINITIONS, RulesRecord, SourceRecord


class Opened(NamedTuple):
    """A source that is ready to be read: the files themselves, or a copy of them from a git revision."""

    path: Path
    shown: str
    """Its name in messages."""
    as_it_was: Callable[[Path], Path] = Path
    """Where to read another file that the source needs, in the same version."""


SourceOpener = Callable[[Path], AbstractContextManager[Opened]]


@contextmanager
def open_source(path: Path) -> Iterator[Opened]:
    yield Opened(path, str(path))


class Source(NamedTuple):
    """What an importer read, as a layer, together with what else the site and the terminal need of it."""

    path: Path
    folder: DataFolder
    game: Node
    reading: tuple[str, ...]
    """How it was read, for the terminal."""
    reading_in_full: tuple[str, ...]
    definitions: Mapping[str, Mapping[str, object]]
    dependencies: list[Path]
    notations: Notations
    has_own_worth: bool
    find_stat: StatFinder | None
    playable: Playable | None


def request_for(path: Path, game: Node, problems: Problems, *, portraits: bool) -> Request:
    """What to ask of an importer, by the settings of this game.yaml. Raises DataError."""
    refuse_todos(game, problems)
    settings = validate(SourceRecord, _source_settings(game), "the game", problems)
    rule_nodes = game.fields.get("rules", game).fields
    clock = {key: node for key, node in rule_nodes.items() if key == "ticks_per_second"}
    rules = validate(RulesRecord, Node(game.place, clock), "the rules", problems)
    if not (settings and rules):
        raise DataError(problems.in_order())
    columns = {}
    for heading, column in settings.columns.items():
        value_place = game.child("columns").child(heading).child("value").place
        columns[heading] = ColumnRule(column.key, column.scale, column.words, column.value, value_place)
    return Request(
        path,
        settings.source_set,
        portraits and settings.portraits,
        settings.source_options,
        settings.encoding,
        columns,
        settings.decimal_mark,
        rules.ticks_per_second,
        settings.hidden_rows,
        settings.hidden_columns,
        settings.skip,
        settings.skip_rows,
        has_own_tick_rate=any(node.value is not None for node in clock.values()),
    )


def _source_settings(game: Node) -> Node:
    """The keys of game.yaml that say how to read the source."""
    fields = {key: node for key, node in game.fields.items() if key in SourceRecord.model_fields}
    columns = game.child("columns")
    # A column that is null is left out. The schema would not see a null, so it gets an empty list of keys.
    left_out = {
        heading: Node(rule.place, []) for heading, rule in columns.fields.items() if rule.value is None
    }
    if left_out:
        fields["columns"] = Node(columns.place, columns.fields | left_out)
    return Node(game.place, fields)


def read_source(request: Request, place: Place, opener: SourceOpener, problems: Problems) -> Source:
    """Runs the importer. Its messages name the source as the user knows it, even if a copy was read."""
    report = Report(request.encoding)
    with opener(request.path) as (path, shown, as_it_was):
        if not path.exists():
            problems.error(
                place, f"'source' names {shown}, which does not exist", "Give its path from this file."
            )
            problems.raise_errors()

        def with_shown_path(text: str) -> str:
            return text.replace(str(path), shown) if path != request.path else text

        try:
            imported = read_game(replace(request, path=path, home=request.path, as_it_was=as_it_was), report)
        except MatchupsError as error:
            if path == request.path:
                raise
            raise MatchupsError(with_shown_path(str(error))) from None
    folder, game = as_layer(imported, request.path, with_shown_path, shown)
    return Source(
        request.path,
        folder,
        game,
        tuple(map(with_shown_path, report.lines(details=False))),
        tuple(map(with_shown_path, report.lines(details=True))),
        imported.definitions,
        report.dependencies,
        imported.notations,
        imported.has_own_worth,
        imported.find_stat,
        imported.playable,
    )


def as_layer(imported: Imported, path: Path, with_shown_path: Callable[[str], str], shown: str) -> Layer:
    """An importer's records as a folder in memory, with a game.yaml that holds them all."""
    top = Place(shown)
    fields = _node(imported.settings, top, imported.key_places).fields
    for kind in DEFINITIONS:
        records = {}
        for name, record in getattr(imported, kind).items():
            file, line = imported.places.get((kind, name), top)
            records[name] = _node(record, Place(with_shown_path(file), line), imported.key_places)
        fields[kind] = Node(top, records)
    files = {name: in_memory(f"{shown}: {name}", content) for name, content in imported.files.items()}
    return Layer(DataFolder(path, files), Node(top, fields))


def _node(value: Any, place: Place, key_places: Mapping[str, Place]) -> Node:
    """An importer's plain value as the tree that the same value in YAML would give."""
    if isinstance(value, dict):
        fields = {
            key.lower(): _node(item, key_places.get(key, place), key_places)
            for key, item in value.items()
            if item is not None
        }
        return Node(place, fields)
    if isinstance(value, list | tuple):
        return Node(place, [_node(item, place, key_places) for item in value])
    text = str(value)
    if isinstance(value, float) and re.fullmatch(r"[0-9]+\.[0-9]{3}", text):
        # Three decimals could be taken for thousands.
        text += "0"
    return Node(place, text)
