"""Runs the loader's steps in order: merge the layers, check them, and make the frozen game."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from matchups.as_written import AsWritten
from matchups.errors import DataError, Problems
from matchups.files import File
from matchups.frozen import FrozenDict
from matchups.game import Dice, Game, Picture, TextFile, fingerprint
from matchups.importers.records import Imported
from matchups.loader.ability_checks import check_effects, check_named_units
from matchups.loader.answers import NO_ANSWERS
from matchups.loader.clock import with_known_rate, with_latest_clock
from matchups.loader.dice import read_dice
from matchups.loader.expectations import check_expectations, make_expectations
from matchups.loader.extras import find_pictures, find_portraits, read_pages, read_templates
from matchups.loader.folder import YAML, DataFolder, FolderReader, read_folder
from matchups.loader.measured import read_plays
from matchups.loader.merge import Merged, merge_folders, merge_layers
from matchups.loader.over_source import check_worth, notations_in_force
from matchups.loader.records import check_settings, check_timing, make_roster, read_records
from matchups.loader.references import UnitIds, check_units, check_weapons
from matchups.loader.selection import check_words
from matchups.loader.source import SourceOpener, as_layer, open_source
from matchups.loader.tables import check_tables, make_tables
from matchups.loader.tree import Node
from matchups.loader.upgrades import check_upgrades, with_upgrades
from matchups.loader.validate import validate
from matchups.loader.warnings import warn_of_mistakes
from matchups.roster import Roster, Rules
from matchups.schema.records import FORMAT, GameRecord, UnitRecord, UpgradeRecord, WeaponRecord, site_url


class _Records(NamedTuple):
    """The merged trees as the schema reads them. What is invalid is missing, and has been reported."""

    settings: GameRecord | None
    units: dict[str, UnitRecord]
    weapons: dict[str, WeaponRecord]
    upgrades: dict[str, UpgradeRecord]
    dice: Dice | None


class _Extras(NamedTuple):
    """The files that a site takes from the data folders, besides the data."""

    pages: dict[str, str]
    templates: dict[str, TextFile]
    pictures: dict[str, bytes]
    portraits: dict[str, Picture]


def load_game(
    folder: str | PathLike[str],
    *,
    read: FolderReader = read_folder,
    opener: SourceOpener = open_source,
    portraits: bool = True,
    answers: Node = NO_ANSWERS,
    later_rules: Callable[[], Rules] | None = None,
) -> Game:
    """Raises DataError with every problem found, or MatchupsError if the folder holds no game.

    Without `portraits`, a source's pictures are not read, which is quicker. `answers` are a later
    version's, about the same source. `later_rules` gives that version's rules, if this one needs a tick rate.
    """
    problems = Problems()
    merged = merge_folders(Path(folder), read, opener, problems, portraits=portraits, answers=answers)
    _check_bases(merged, problems)
    game = _make_game(merged, problems)
    return with_known_rate(game, merged, later_rules, problems)


def _check_bases(merged: Merged, problems: Problems) -> None:
    """Refuses a saved what-if whose base has changed, since it would give other stats than its page did."""
    for depth, patch in enumerate(merged.layers[1:], start=1):
        for saved_fingerprint, place in patch.settings.names("made_from"):
            base = _make_game(merge_layers(merged.layers[:depth], merged.source, Problems()), Problems())
            if fingerprint(base.roster) != saved_fingerprint:
                message = f"this patch was saved from other stats than those of its base, {base.title}"
                remedy = (
                    "Make 'extends' name the game that it came from, "
                    "or delete this line to use it on this one."
                )
                problems.error(place, message, remedy)
                problems.raise_errors()


def check_as_source(path: Path, imported: Imported) -> None:
    """Raises DataError with places in the game's own files, before any YAML is written."""
    problems = Problems()
    _make_game(merge_layers([as_layer(imported, path, str, str(path))], None, problems), problems)


def _make_game(merged: Merged, problems: Problems) -> Game:
    """Raises DataError with as many problems as one run can find.

    The first round checks the records. The second checks what needs a finished roster, such as the tables.
    """
    _refuse_newer_format(merged.game)
    records = _read_records(merged, problems)
    settings = records.settings
    ids = UnitIds(merged.units, problems)
    _check_across_records(merged, records, ids, problems)
    extras = _read_extras(merged, settings, ids, problems)
    problems.raise_errors()
    assert settings

    roster = _finished_roster(settings, records, merged, ids, problems)
    tables = tuple(make_tables(settings, merged.game, roster, ids, problems))
    expectations = tuple(make_expectations(settings, merged, roster, ids, problems))
    problems.raise_errors()

    source = merged.source
    return Game(
        title=settings.title,
        roster=roster,
        url=settings.url and site_url(settings.url),
        credit=settings.credit,
        example=tuple(roster.units[name] for name in ids.resolve(settings.example)),
        file_budget=settings.file_budget,
        tables=tables,
        dice=records.dice,
        pages=FrozenDict(extras.pages),
        templates=FrozenDict(extras.templates),
        portraits=FrozenDict(extras.portraits),
        heat_maps=tuple(settings.heat_maps),
        pictures=FrozenDict(extras.pictures),
        folders=tuple(folder.path for folder in reversed(merged.folders)),
        warnings=problems.in_order("warning"),
        dependencies=tuple(source.dependencies) if source else (),
        source=source.path if source else None,
        playable=source.playable if source else None,
        reading=source.reading if source else (),
        reading_in_full=source.reading_in_full if source else (),
        version=settings.version,
        expectations=expectations,
        keep=tuple((old, merged.game.fields["keep"].place) for old in settings.keep),
        exports=settings.exports,
        listed_matchups=settings.listed_matchups,
        forecast_note=settings.forecast_note,
        as_written=_as_written(merged, roster),
    )


def _as_written(merged: Merged, roster: Roster) -> AsWritten:
    # Upgrades' trees can be large, and a patch repeats only one that names a weapon of which it makes a copy.
    carriers = Counter(name for unit in merged.units.nodes.values() for name in set(unit.words("weapons")))
    may_be_copied = {name for name, count in carriers.items() if count > 1 or name.startswith("_")}
    naming_weapons = {
        name: merged.upgrades.nodes[name]
        for name, upgrade in roster.upgrades.items()
        if any(may_be_copied.intersection(effect.weapons) for effect in upgrade.effects)
    }
    data_files = frozenset(file.shown for folder in merged.folders for file in _yaml_files(folder))
    automatic = {
        name: merged.upgrades.nodes[name] for unit in roster.units.values() for name in unit.upgrades
    }
    return AsWritten(
        roster=roster,
        trees={"units": merged.units.nodes, "weapons": merged.weapons.nodes, "upgrades": naming_weapons},
        data_files=data_files,
        own_upgrades=frozenset(name for name, node in automatic.items() if node.has_value_from(data_files)),
        find_in_source=merged.source.find_stat if merged.source else None,
    )


def _yaml_files(folder: DataFolder) -> list[File]:
    return [file for name, file in folder.files.items() if name.lower().endswith(YAML)]


def _read_records(merged: Merged, problems: Problems) -> _Records:
    return _Records(
        settings=validate(GameRecord, merged.game, "the game", problems),
        units=read_records(UnitRecord, merged.units, problems),
        weapons=read_records(WeaponRecord, merged.weapons, problems),
        upgrades=read_records(UpgradeRecord, merged.upgrades, problems),
        dice=read_dice(merged.dice, problems) if merged.dice else None,
    )


def _check_across_records(merged: Merged, records: _Records, ids: UnitIds, problems: Problems) -> None:
    """Reports what the schema cannot see in one record alone, such as an id that names nothing."""
    costs = records.settings.costs if records.settings else None
    check_units(merged, ids, costs, problems)
    for unit in merged.units.nodes.values():
        check_words(unit, "fielded_by", "side", merged.units, problems)
    check_named_units(merged.units, ids, problems)
    check_weapons(merged, problems)
    check_upgrades(merged, ids, costs, problems)
    warn_of_mistakes(merged, ids, problems)
    check_timing(records.weapons, merged.weapons, problems)
    check_tables(merged.game, merged.units, ids, costs, problems)
    check_expectations(merged, ids, problems)
    ids.check(merged.game.names("example"), "'example'")
    if records.settings:
        check_settings(records.settings, merged.game, problems)
    if merged.source:
        check_worth(merged, merged.source, problems)
    if merged.units.complete and not merged.units.nodes:
        problems.error(merged.game.place, "the game has no units", "Define some in units/*.yaml beside it.")


def _read_extras(merged: Merged, settings: GameRecord | None, ids: UnitIds, problems: Problems) -> _Extras:
    pages = read_pages(merged.folders, problems)
    templates = read_templates(merged.folders, problems)
    pictures = find_pictures(merged.folders, problems)
    portraits = {}
    if settings and settings.portraits:
        portraits = find_portraits(merged.folders, ids, problems, is_source_first=bool(merged.source))
    return _Extras(pages, templates, pictures, portraits)


def _finished_roster(
    settings: GameRecord, records: _Records, merged: Merged, ids: UnitIds, problems: Problems
) -> Roster:
    """The roster with its clock, its source's own notation and its upgrades."""
    roster = make_roster(settings, records.units, records.weapons, ids)
    roster = replace(with_latest_clock(roster, merged), plays=read_plays(merged.folders, problems))
    check_effects(roster, merged, problems)
    if merged.source:
        notations = notations_in_force(merged, merged.source)
        roster = replace(roster, definitions=merged.source.definitions, notations=notations)
    if records.upgrades:
        roster = with_upgrades(roster, records.upgrades, merged, ids, problems)
    if merged.units.removed:
        roster = _without_orphans(roster, merged)
    return roster


def _without_orphans(roster: Roster, merged: Merged) -> Roster:
    """A unit that a patch removes takes its own weapons with it, so that no output shows them."""
    carried = {weapon.id for unit in roster.units.values() for weapon in unit.weapons}
    kept = carried | merged.weapons.new_in_patch
    weapons = {name: weapon for name, weapon in roster.weapons.items() if name in kept}
    return replace(roster, weapons=FrozenDict(weapons))


def _refuse_newer_format(game: Node) -> None:
    """Reports a newer format alone, since the keys that we do not know may be right in it."""
    for version, place in game.names("format"):
        if version.isascii() and version.isdigit() and float(version) > FORMAT:
            problems = Problems()
            message = f"the data is in format {version}, and this version reads up to format {FORMAT}"
            problems.error(place, message, "Upgrade Matchups.")
            raise DataError(problems.in_order())
