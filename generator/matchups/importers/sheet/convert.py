"""Turns a table's rows into units and weapons, and reports every fault by row and column."""

from statistics import median
from typing import Any

from pydantic import ValidationError

from matchups.english import listed, plural
from matchups.importers.records import METAL_AND_ENERGY, Imported, Records, Request
from matchups.importers.report import Report
from matchups.importers.sheet.columns import Column
from matchups.importers.sheet.finding import find_tables
from matchups.importers.sheet.naming import grouped, ids_by_name, resolved
from matchups.importers.sheet.questions import raise_any
from matchups.importers.sheet.table import SheetRow, SheetTable
from matchups.importers.sheet.upgrades import read_upgrades
from matchups.notation import Notation
from matchups.roster import ANY_TYPE
from matchups.schema.records import Record, UnitRecord, WeaponRecord
from matchups.schema.values import BadValueError

_BLINK = 0.6


def read(request: Request, report: Report) -> Imported:
    table, research = find_tables(request, report)
    groups = grouped(table, _is_further_weapon)
    known = ids_by_name(groups)
    units, weapons, upgrades = Records(), Records(), Records()
    notations = {}
    for name, rows in groups.items():
        first, carried = rows[0], list[str]()
        values: dict[str, Any] = {"cost": {}} | {key: v for key, v in first.unit.items() if key != "id"}
        values |= {key: resolved(values[key], known) for key in ("built_by", "replaces") if key in values}
        for row in (row for row in rows if _is_armed(row.weapon)):
            figures = {"name": row.weapon.pop("weapon", "Attack")} | row.weapon
            carried.append(f"{name}.{len(carried) + 1}" if carried else name)
            weapons[carried[-1]] = _checked(table, row.number, WeaponRecord, figures)
            notations["weapons", carried[-1]] = _notations(row, of_weapon=True)
        notations["units", name] = _notations(first, of_weapon=False)
        units[name] = _checked(table, first.number, UnitRecord, values) | {"weapons": carried or None}
    places = {("units", name): table.place(rows[0].number) for name, rows in groups.items()}
    places |= {
        ("weapons", w): places["units", name] for name, unit in units.items() for w in unit["weapons"] or ()
    }
    _check_armor(table, weapons, units)
    speed_scale = _check_speed(table, request.ticks_per_second, units, weapons)
    if research:
        upgrades, rows_of_upgrades = read_upgrades(research, known, speed_scale, request.ticks_per_second)
        places |= rows_of_upgrades
    tables = [table, research] if research else [table]
    raise_any([one.questions for one in tables], [f"Read {one.reading}" for one in tables])
    report.read += [one.reading for one in tables]
    report.warnings += [remark for one in tables for remark in one.remarks] + _tag_kinds(units, weapons)
    headings = {column.heading.lower() for one in tables for column in one.columns}
    if unused := [
        heading for heading, rule in request.columns.items() if heading not in headings and not rule.value
    ]:
        report.warnings.append(f"'columns' names headings that no table has: {', '.join(unused)}.")
    if not weapons:
        report.warnings.append(
            "Nothing can fight, as the sheet lacks weapons: 'damage', 'reload' and 'range'."
        )
    if free := [u["name"] for u in units.values() if u["weapons"] and not any(u["cost"].values())]:
        report.warnings.append(f"Armed but free, so left out of all advice: {_some(free)}.")
    title = request.path.stem.replace("_", " ").replace("-", " ").strip().title()
    stated = [
        m.column.entry for column in table.columns for m in column.meanings if m and m.column.key == "cost"
    ]
    paid = [cost for record in (*units.values(), *upgrades.values()) for cost in record.get("cost", ())]
    costs = list(
        dict.fromkeys([*(cost for cost in stated if cost != "cost" or cost in paid or not paid), *paid])
    )
    # Without weights, a unit that costs much of the second resource would seem a bargain.
    worth = dict.fromkeys(costs, 1) if costs[1:] else None
    priced = METAL_AND_ENERGY if set(costs) == {"metal", "energy"} else {"costs": costs, "worth": worth}
    settings = {"title": title or "My game", **priced}
    return Imported(
        settings,
        units,
        weapons,
        upgrades=upgrades,
        places=places,
        notations=notations,
    )


def _notations(row: SheetRow, *, of_weapon: bool) -> dict[str, Notation]:
    return {
        column.key if column.entry in ("", ANY_TYPE) else f"{column.key}.{column.entry}": notation
        for column, notation in row.notations.items()
        if column.is_weapons == of_weapon
    }


def _is_further_weapon(first: SheetRow, row: SheetRow) -> bool:
    is_same = all(first.unit.get(key) == value for key, value in row.unit.items() if key != "name")
    return bool(row.weapon) and "hit_points" not in row.unit and is_same


def _check_armor(table: SheetTable, weapons: Records, units: Records) -> None:
    """Asks of armor that would do nothing, or next to nothing."""
    known = {ANY_TYPE, *(tag for unit in units.values() for tag in unit.get("tags", ()))}
    for weapon in weapons.values():
        known |= {
            weapon.get("damage_type"),
            *(weapon["damage"] if isinstance(weapon.get("damage"), dict) else ()),
        }
    for column in (column for column in table.columns if column.rule.keys is None):
        if not (armor := next((m.column for m in column.meanings if m and m.column.key == "defense"), None)):
            continue
        amounts = [unit.get("defense", 0) for unit in units.values()]
        if armor.entry not in known and "." not in column.heading:
            fault = "is armor against a damage type that no weapon has"
            table.decide(column, fault, other="or defense, for every hit")
        elif 0 < max(a.get(armor.entry, 0) if isinstance(a, dict) else a for a in amounts) < 1:
            share = armor._replace(key="resistance").written
            table.decide(column, "is always under 1, like a share", share, f"or {armor.written}, in points")


def _check_speed(table: SheetTable, second: int, units: Records, weapons: Records) -> float:
    """Asks of a speed that would cross a weapon's range in a blink. Gives the scale of its column."""
    column, speeds = (
        table.column_for(Column("speed")),
        [unit["speed"] for unit in units.values() if unit.get("speed")],
    )
    if not (column and (meaning := column.meanings[0])):
        return 1
    ranges = [weapon["range"] for weapon in weapons.values() if weapon.get("range")]
    shots = [reach for reach in ranges if reach > 3 * min(ranges)]
    is_plain = (
        meaning.column.key == "speed"
        and speeds
        and ranges
        and column.rule.keys is None
        and column.rule.scale == 1
    )
    if is_plain and median(shots or ranges) < median(speeds) * second * (_BLINK if shots else _BLINK / 2):
        table.decide(
            column, "is too fast to be distance a tick", "speed_per_second", "or speed, if it is a tick's"
        )
    return column.rule.scale / (second if meaning.column.key == "speed_per_second" else 1)


def _tag_kinds(units: Records, weapons: Records) -> list[str]:
    """A bonus against a word that is nobody's tag means the units of that kind. Says what it did."""
    tags = {tag for unit in units.values() for tag in unit.get("tags", ())}
    said = []
    for tag in dict.fromkeys(
        tag for weapon in weapons.values() for tag in weapon.get("bonus", ()) if tag not in tags
    ):
        word = tag.replace("_", " ")
        kinds = [u for u in units.values() if (k := u.get("kind", "").lower()) and word in (k, plural(k))]
        for unit in kinds:
            unit["tags"] = [*unit.get("tags", ()), tag]
        said += [f"The bonus against '{tag}' is taken to be against units of that kind."] * bool(kinds)
    return said


def _some(words: list[str]) -> str:
    return listed([*words[:8], f"{len(words) - 8:,} more"] if words[9:] else words)


def _is_armed(weapon: dict[str, Any]) -> bool:
    """A sheet often gives an unarmed unit a row of zeros, or a range and nothing else."""
    weapon = {key: value for key, value in weapon.items() if key not in ("range", "damage_type")}
    amounts = [
        v for value in weapon.values() for v in (value.values() if isinstance(value, dict) else [value])
    ]
    return any(amount != "0" for amount in amounts)


def _checked(table: SheetTable, number: int, model: type[Record], values: dict[str, Any]) -> dict[str, Any]:
    try:
        record = model.model_validate(values).model_dump(exclude_unset=True)
    except ValidationError as failure:
        for error in failure.errors():
            column = Column(
                *(step for step in error["loc"][:2] if isinstance(step, str) and step != ANY_TYPE)
            )
            cause = error.get("ctx", {}).get("error")
            if not isinstance(cause, BadValueError):
                cause = BadValueError("is empty", "Fill it in.")
            if column.key == "range" and cause.fault == "is empty":
                cause = BadValueError(cause.fault, f"{cause.remedy} For melee, write its reach, such as 0.5.")
            table.fault(number, column, cause.fault, cause.remedy)
        return {}
    for key in ("defense", "damage", "damage_taken"):
        if list(record.get(key, ())) == [ANY_TYPE]:
            record[key] = record[key][ANY_TYPE]
    return {key: _whole(value) for key, value in record.items()}


def _whole(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _whole(entry) for key, entry in value.items()}
    return int(value) if isinstance(value, float) and value.is_integer() else value
