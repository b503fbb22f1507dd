"""The loader's steps, in order."""

from collections.abc import Callable
from dataclasses import replace
from os import PathLike
from pathlib import Path

from matchups.errors import DataError, Problems
from matchups.frozen import FrozenDict
from matchups.game import Game, fingerprint
from matchups.importers.records import Imported
from matchups.loader.answers import NO_ANSWERS
from matchups.loader.clock import with_known_rate, with_latest_clock
from matchups.loader.dice import read_dice
from matchups.loader.expectations import check_expectations, make_expectations
from matchups.loader.extras import find_pictures, find_portraits, read_pages, read_templates
from matchups.loader.folder import FolderReader, read_folder
from matchups.loader.layers import Merged, merge_folders, merge_layers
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
    game = _game(merged, problems)
    return with_known_rate(game, merged, later_rules, problems)


def _check_bases(merged: Merged, problems: Problems) -> None:
    """A saved what-if would give other stats than its page did, over another base."""
    for depth, (_, settings) in enumerate(merged.layers):
        for mark, place in settings.names("made_from") if depth else ():
            base = _game(merge_layers(merged.layers[:depth], merged.source, Problems()), Problems())
            if fingerprint(base.roster) != mark:
                message = f"this patch was saved from other stats than those of its base, {base.title}"
                problems.error(
                    place,
                    message,
                    "Make 'extends' name the game that it came from, "
                    "or delete this line to use it on this one.",
                )
                problems.raise_errors()


def check_as_source(path: Path, imported: Imported) -> None:
    """Raises DataError with places in the game's own files, before any YAML is written."""
    problems = Problems()
    _game(merge_layers([as_layer(imported, path, str, str(path))], None, problems), problems)


def _game(merged: Merged, problems: Problems) -> Game:
    _refuse_newer_format(merged.game)

    game = validate(GameRecord, merged.game, "the game", problems)
    units = read_records(UnitRecord, merged.units, problems)
    weapons = read_records(WeaponRecord, merged.weapons, problems)
    upgrades = read_records(UpgradeRecord, merged.upgrades, problems)
    dice = merged.dice and read_dice(merged.dice, problems)

    ids = UnitIds(merged.units, problems)
    costs = game.costs if game else None
    check_units(merged, ids, costs, problems)
    for node in merged.units.nodes.values():
        check_words(node, "fielded_by", "side", merged.units, problems)
    check_weapons(merged, problems)
    check_upgrades(merged, ids, costs, problems)
    warn_of_mistakes(merged, ids, problems)
    check_timing(weapons, merged.weapons, problems)
    check_tables(merged.game, merged.units, ids, costs, problems)
    check_expectations(merged, ids, problems)
    ids.check(merged.game.names("example"), "'example'")
    if game:
        check_settings(game, merged.game, problems)
    if merged.source:
        check_worth(merged, merged.source, problems)
    if merged.units.complete and not merged.units.nodes:
        problems.error(merged.game.place, "the game has no units", "Define some in units/*.yaml beside it.")

    pages = read_pages(merged.folders, problems)
    templates = read_templates(merged.folders, problems)
    pictures = find_pictures(merged.folders, problems)
    faces = (
        find_portraits(merged.folders, ids, problems, is_source_first=bool(merged.source))
        if game and game.portraits
        else {}
    )
    problems.raise_errors()
    assert game

    roster = with_latest_clock(make_roster(game, units, weapons, ids), merged)
    if merged.source:
        notations = notations_in_force(merged, merged.source)
        roster = replace(roster, definitions=merged.source.definitions, notations=notations)
    if upgrades:
        roster = with_upgrades(roster, upgrades, merged, ids, problems)
    if merged.units.removed:
        roster = _without_orphans(roster, merged)
    tables = tuple(make_tables(game, merged.game, roster, ids, problems))
    expectations = tuple(make_expectations(game, merged, roster, ids, problems))
    problems.raise_errors()
    return Game(
        title=game.title,
        roster=roster,
        url=game.url and site_url(game.url),
        credit=game.credit,
        example=tuple(roster.units[name] for name in ids.resolve(game.example)),
        file_budget=game.file_budget,
        tables=tables,
        dice=dice,
        pages=FrozenDict(pages),
        templates=FrozenDict(templates),
        portraits=FrozenDict(faces),
        heat_maps=tuple(game.heat_maps),
        pictures=FrozenDict(pictures),
        folders=tuple(data.path for data in reversed(merged.folders)),
        warnings=problems.in_order("warning"),
        dependencies=tuple(merged.source.dependencies) if merged.source else (),
        source=merged.source and merged.source.path,
        reading=merged.source.reading if merged.source else (),
        reading_in_full=merged.source.reading_in_full if merged.source else (),
        version=game.version,
        expectations=expectations,
        keep=tuple((old, merged.game.fields["keep"].place) for old in game.keep),
        exports=game.exports,
        listed_matchups=game.listed_matchups,
        forecast_note=game.forecast_note,
    )


def _without_orphans(roster: Roster, merged: Merged) -> Roster:
    """A unit that a patch removes takes its own weapons with it, so that no output shows them."""
    kept = {
        weapon.id for unit in roster.units.values() for weapon in unit.weapons
    } | merged.weapons.new_in_patch
    return replace(
        roster, weapons=FrozenDict({name: w for name, w in roster.weapons.items() if name in kept})
    )


def _refuse_newer_format(game: Node) -> None:
    """Reports a newer format alone, since the keys that we do not know may be right in it."""
    for version, place in game.names("format"):
        if version.isascii() and version.isdigit() and float(version) > FORMAT:
            problems = Problems()
            message = f"the data is in format {version}, and this version reads up to format {FORMAT}"
            problems.error(place, message, "Upgrade Matchups.")
            raise DataError(problems.in_order())
