"""A game's own files as the base of a data folder: what the importer reads, as if it were YAML."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from matchups.errors import DataError, MatchupsError, Place, Problems
from matchups.files import in_memory
from matchups.importers.formats import read_game
from matchups.importers.records import ColumnRule, Imported, Request
from matchups.importers.report import Report
from matchups.loader.folder import DataFolder
from matchups.loader.todos import refuse_todos
from matchups.loader.tree import Node
from matchups.loader.validate import validate
from matchups.notation import Notations
from matchups.schema.records import DEFINITIONS, RulesRecord, SourceRecord


class Opened(NamedTuple):
    path: Path
    shown: str
    """Its name in messages."""
    as_it_was: Callable[[Path], Path] = Path


SourceOpener = Callable[[Path], AbstractContextManager[Opened]]


@contextmanager
def open_source(path: Path) -> Iterator[Opened]:
    yield Opened(path, str(path))


class Source(NamedTuple):
    path: Path
    folder: DataFolder
    game: Node
    reading: tuple[str, ...]
    """How it was read, for the terminal."""
    reading_in_full: tuple[str, ...]
    definitions: Mapping[str, Mapping[str, object]]
    dependencies: list[Path]
    notations: Notations
    states_worth: bool


def request_for(path: Path, game: Node, problems: Problems, *, portraits: bool) -> Request:
    """With the settings of this game.yaml. Raises DataError."""
    refuse_todos(game, problems)
    fields = {key: node for key, node in game.fields.items() if key in SourceRecord.model_fields}
    if "columns" in fields:
        # To the schema, a key with no value is not there.
        left_out = {h: Node(n.place, []) for h, n in fields["columns"].fields.items() if n.value is None}
        fields["columns"] = Node(
            fields["columns"].place, fields["columns"].fields | left_out or fields["columns"].value
        )
    settings = validate(SourceRecord, Node(game.place, fields), "the game", problems)
    clock = {key: n for key, n in game.fields.get("rules", game).fields.items() if key == "ticks_per_second"}
    rules = validate(RulesRecord, Node(game.place, clock), "the rules", problems)
    if not (settings and rules):
        raise DataError(problems.in_order())
    return Request(
        path,
        settings.source_set,
        portraits and settings.portraits,
        settings.source_options,
        settings.encoding,
        {heading: ColumnRule(c.key, c.scale, c.words, c.value) for heading, c in settings.columns.items()},
        settings.decimal_mark,
        rules.ticks_per_second,
        settings.hidden_rows,
        settings.hidden_columns,
        settings.skip,
        settings.skip_rows,
        states_tick_rate=any(node.value is not None for node in clock.values()),
    )


def read_source(request: Request, place: Place, opener: SourceOpener, problems: Problems) -> Source:
    report = Report(request.encoding)
    with opener(request.path) as (path, shown, as_it_was):
        if not path.exists():
            problems.error(
                place, f"'source' names {shown}, which does not exist", "Give its path from this file."
            )
            problems.raise_errors()

        def named(text: str) -> str:
            return text.replace(str(path), shown) if path != request.path else text

        try:
            imported = read_game(replace(request, path=path, home=request.path, as_it_was=as_it_was), report)
        except MatchupsError as error:
            if path == request.path:
                raise
            raise MatchupsError(named(str(error))) from None
    folder, game = as_layer(imported, request.path, named, shown)
    return Source(
        request.path,
        folder,
        game,
        tuple(map(named, report.lines(details=False))),
        tuple(map(named, report.lines(details=True))),
        imported.definitions,
        report.dependencies,
        imported.notations,
        imported.states_worth,
    )


def as_layer(
    imported: Imported, path: Path, named: Callable[[str], str], shown: str
) -> tuple[DataFolder, Node]:
    top = Place(shown)
    fields = _node(imported.settings, top, imported.key_places).fields
    for kind in DEFINITIONS:
        records = {}
        for name, record in getattr(imported, kind).items():
            file, line = imported.places.get((kind, name), top)
            records[name] = _node(record, Place(named(file), line), imported.key_places)
        fields[kind] = Node(top, records)
    files = {name: in_memory(f"{shown}: {name}", content) for name, content in imported.files.items()}
    return DataFolder(path, files), Node(top, fields)


def _node(value: Any, place: Place, key_places: Mapping[str, Place]) -> Node:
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
