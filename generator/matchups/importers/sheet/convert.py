"""Reads a sheet or a table in JSON as a game. It stops with every question that the table leaves open."""

from functools import partial
from typing import Any

from matchups.english import counted, listed, plural
from matchups.errors import MatchupsError
from matchups.importers.prices import default_prices
from matchups.importers.records import Imported, Records, Request
from matchups.importers.report import Report
from matchups.importers.sheet.checks import check_armor, check_speed
from matchups.importers.sheet.finding import Tables, find_tables
from matchups.importers.sheet.places import find_stat
from matchups.importers.sheet.questions import OpenQuestions
from matchups.importers.sheet.table import SheetTable
from matchups.importers.sheet.units import read_units
from matchups.importers.sheet.upgrades import ReadUpgrades, read_upgrades

_MOST_NAMED = 8


def read(request: Request, report: Report) -> Imported:
    open_questions = OpenQuestions()
    tables = find_tables(request, report, open_questions)
    army = read_units(tables.units)
    check_armor(tables.units, army.units, army.weapons)
    research = read_upgrades(tables.upgrades, tables.units, army) if tables.upgrades else ReadUpgrades({}, {})
    check_speed(tables.units, army.units, army.weapons)
    open_questions.raise_any()
    if not army.units:
        raise MatchupsError(f"{request.path} has headings, but no unit. Add a row for each below them.")

    _describe(tables, army.units, _disarmed(army.units, army.weapons), research.upgrades, report)
    report.warnings += _tag_kinds(army.units, army.weapons)
    report.warnings += _warnings(request, tables, army.units, army.weapons)
    title = request.path.stem.replace("_", " ").replace("-", " ").strip().title()
    settings: dict[str, Any] = {"title": title or "My game"}
    settings |= default_prices(_costs(tables.units, army.units, research.upgrades))
    if not request.has_own_tick_rate:
        settings["rules"] = {"exact_times": True}
    return Imported(
        settings,
        army.units,
        army.weapons,
        upgrades=research.upgrades,
        places=army.places | research.places,
        notations=army.notations,
        find_stat=partial(find_stat, tables.units.layout, army.rows),
    )


def _costs(table: SheetTable, units: Records, upgrades: Records) -> list[str]:
    """The resources, in the order of their columns. A "Cost" whose cells all name resources is not one."""
    headed = [key.entry for column in table.columns for key in column.keys if key.key == "cost"]
    paid = [cost for record in (*units.values(), *upgrades.values()) for cost in record.get("cost", ())]
    if paid and "cost" not in paid:
        headed = [cost for cost in headed if cost != "cost"]
    return list(dict.fromkeys([*headed, *paid]))


def _some(names: list[str]) -> str:
    """The first few names as a phrase, with a count of the rest."""
    more = [f"{len(names) - _MOST_NAMED:,} more"] if len(names) > _MOST_NAMED else []
    return listed(names[:_MOST_NAMED] + more)


def _disarmed(units: Records, weapons: Records) -> list[str]:
    """The names of the units that have a weapon's reload and range, but no damage."""
    harmful = {
        name
        for name, weapon in weapons.items()
        if any(weapon.get(key) for key in ("damage", "bonus", "damage_against", "on_hit"))
    }
    return [
        unit["name"] for unit in units.values() if unit["weapons"] and harmful.isdisjoint(unit["weapons"])
    ]


def _describe(tables: Tables, units: Records, disarmed: list[str], upgrades: Records, report: Report) -> None:
    counts = [counted(len(units), "unit"), *([counted(len(upgrades), "upgrade")] if upgrades else [])]
    harmless = f" No damage is given for {_some(disarmed)}." if disarmed else ""
    report.read.append(f"{tables.units.layout.file}: {listed(counts)}.{harmless}")
    for table in filter(None, tables):
        tab = table.layout.tab.name
        report.details.append(f"In {table.layout.file}{f', under {tab!r}' if tab else ''}:")
        report.details += [f"  {line}" for line in table.reading]


def _warnings(request: Request, tables: Tables, units: Records, weapons: Records) -> list[str]:
    warnings = []
    if unused := _unused_headings(request, tables):
        warnings.append(f"'columns' names headings that no table has: {', '.join(unused)}.")
    if not weapons:
        warning = "Nothing can fight, as the sheet lacks weapons: 'damage', 'reload' and 'range'."
        if tables.units.layout.is_json:
            warning += " If they are in another table, use a 'source_filter'."
        warnings.append(warning)
    summoned = {unit["summons"]["unit"] for unit in units.values() if "summons" in unit}
    bought = [unit for name, unit in units.items() if name not in summoned]
    free = [unit["name"] for unit in bought if unit["weapons"] and not any(unit["cost"].values())]
    if free:
        warnings.append(f"Armed but free, so left out of all advice: {_some(free)}.")
    return warnings


def _unused_headings(request: Request, tables: Tables) -> list[str]:
    """The headings under `columns` in game.yaml that match no column."""
    columns = [column for table in filter(None, tables) for column in table.columns]
    present = {name.lower() for column in columns for name in (column.name, column.heading)}
    # A column that is set to null may be one that only an earlier version has.
    answered = [heading for heading, rule in request.columns.items() if rule.keys != [] and not rule.value]
    return [heading for heading in answered if heading not in present]


def _tag_kinds(units: Records, weapons: Records) -> list[str]:
    """Takes a bonus against a word that is nobody's tag to mean the units of that kind, and tags them.

    It returns a warning for each word that it took so.
    """
    tags = {tag for unit in units.values() for tag in unit.get("tags", ())}
    bonuses = dict.fromkeys(
        tag for weapon in weapons.values() for key in ("bonus", "multipliers") for tag in weapon.get(key, ())
    )
    warnings = []
    for tag in (tag for tag in bonuses if tag not in tags):
        word = tag.replace("_", " ")
        of_kind = [
            unit for unit in units.values() if "kind" in unit and word in (unit["kind"], plural(unit["kind"]))
        ]
        for unit in of_kind:
            unit["tags"] = [*unit.get("tags", ()), tag]
        if of_kind:
            warnings.append(f"The bonus against '{tag}' is taken to be against units of that kind.")
    return warnings
