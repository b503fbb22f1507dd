"""Turns a table's rows into units and weapons, and reports every fault by row and column."""

from collections import defaultdict
from dataclasses import replace
from typing import Any
from zlib import crc32

from pydantic import ValidationError

from matchups.english import listed, plural
from matchups.errors import Place
from matchups.importers.records import METAL_AND_ENERGY, Imported, Records, Request
from matchups.importers.report import Report
from matchups.importers.sheet.columns import Column
from matchups.importers.sheet.finding import read_tabs, units_table, upgrades_tab
from matchups.importers.sheet.table import SheetRow, SheetTable
from matchups.importers.sheet.upgrades import read_upgrades, upgrade_meaning
from matchups.names import id_fault, slug
from matchups.roster import ANY_TYPE
from matchups.schema.records import Record, UnitRecord, WeaponRecord
from matchups.schema.values import BadValueError

_SUMMARIES = ("total", "totals", "grand total", "subtotal", "sum", "average", "avg", "mean", "median")


def read(request: Request, report: Report) -> Imported:
    tabs = read_tabs(request.path, report)
    table = units_table(tabs, request, report)
    groups = _group(table, report)
    ids = _ids(table, [rows[0] for rows in groups])
    known = {rows[0].unit["name"].lower(): name for name, rows in zip(ids, groups, strict=True)} | {
        n: n for n in ids
    }
    units: Records = {}
    weapons: Records = {}
    for name, rows in zip(ids, groups, strict=True):
        first, carried = rows[0], list[str]()
        values: dict[str, Any] = {"cost": {}} | {
            key: value for key, value in first.unit.items() if key != "id"
        }
        for key in values.keys() & {"built_by", "replaces"}:
            values[key] = _builders(table, first.number, values[key], known)
        for row in (row for row in rows if _is_armed(row.weapon)):
            figures = {"name": row.weapon.get("weapon", "Attack")} | {
                k: v for k, v in row.weapon.items() if k != "weapon"
            }
            carried.append(f"{name}.{len(carried) + 1}" if carried else name)
            weapons[carried[-1]] = _checked(table, row.number, WeaponRecord, figures)
        units[name] = _checked(table, first.number, UnitRecord, values) | {"weapons": carried or None}
    _check_guesses(table, units, weapons)
    table.questions.raise_any(f"Read {table.reading}")
    report.read.append(table.reading)
    report.warnings += table.remarks + _tag_kinds(units, weapons)
    places = {
        ("units", name): Place(str(request.path), rows[0].number)
        for name, rows in zip(ids, groups, strict=True)
    }
    upgrades: Records = {}
    if found := upgrades_tab(tabs, request.path, report):
        research = SheetTable(
            str(found[0]), found[1], min(found[1].rows), replace(request, columns={}), upgrade_meaning
        )
        upgrades, rows_of_upgrades = read_upgrades(research, _id_from, known)
        research.questions.raise_any(f"Read {research.reading}")
        report.read.append(research.reading)
        report.warnings += research.remarks
        places |= rows_of_upgrades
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
    # Without weights only the first cost would count, and a unit that costs much of the second seem a
    # bargain.
    worth = dict.fromkeys(costs, 1) if costs[1:] else None
    priced = METAL_AND_ENERGY if set(costs) == {"metal", "energy"} else {"costs": costs, "worth": worth}
    settings = {"title": title or "My game", **priced}
    return Imported(settings, units, weapons, upgrades=upgrades, places=places)


def _check_guesses(table: SheetTable, units: Records, weapons: Records) -> None:
    """Armor against a damage type that no weapon has would do nothing."""
    known = {tag for unit in units.values() for tag in unit.get("tags", ())}
    for weapon in weapons.values():
        known |= {
            weapon.get("damage_type"),
            *(weapon["damage"] if isinstance(weapon.get("damage"), dict) else ()),
        }
    for column in table.columns:
        if any(m and m.is_guess and m.column.entry not in known for m in column.meanings):
            fault = "is armor against a damage type that no weapon has"
            table.questions.ask(
                1, column.named, fault, "Add a column 'damage_type', or say what this one is."
            )
            table.questions.suggest(column.heading, "null  # to leave it out, or defense for every hit")


def _tag_kinds(units: Records, weapons: Records) -> list[str]:
    """A bonus against a word that is nobody's tag means the units of that kind. Says what it did."""
    tags = {tag for unit in units.values() for tag in unit.get("tags", ())}
    said, idle = [], []
    for tag in dict.fromkeys(
        tag for weapon in weapons.values() for tag in weapon.get("bonus", ()) if tag not in tags
    ):
        word = tag.replace("_", " ")
        kinds = [u for u in units.values() if (k := u.get("kind", "").lower()) and word in (k, plural(k))]
        for unit in kinds:
            unit["tags"] = [*unit.get("tags", ()), tag]
        if kinds:
            said.append(f"The bonus against '{tag}' is taken to be against units of that kind.")
        else:
            idle.append(tag)
    if idle:
        said.append(f"A bonus against {_some(idle)} does nothing until a unit has that word under 'tags'.")
    return said


def _some(words: list[str]) -> str:
    return listed([*words[:8], f"{len(words) - 8:,} more"] if words[9:] else words)


def _is_armed(weapon: dict[str, Any]) -> bool:
    """A sheet often gives an unarmed unit a row of zeros."""
    amounts = [
        v for value in weapon.values() for v in (value.values() if isinstance(value, dict) else [value])
    ]
    return any(amount != "0" for amount in amounts)


def _group(table: SheetTable, report: Report) -> list[list[SheetRow]]:
    """Each unit's rows. A row with a name and only weapon columns adds a weapon to the last unit so named."""
    groups: list[list[SheetRow]] = []
    by_name: dict[str, list[SheetRow]] = {}
    for row in table.rows():
        if "id" in row.unit and not table.column_for(Column("name")):
            row.unit["name"] = row.unit["id"].replace("_", " ").title()
        name = row.unit.get("name", "").lower()
        owner = by_name.get(name)
        if not name:
            table.fault(
                row.number, Column("name"), "is empty", "Name the unit, on a row for a further weapon too."
            )
        elif name.rstrip(":") in _SUMMARIES:
            report.warnings.append(f"Row {row.number} ({row.unit['name']}) is taken for a sum, and left out.")
        elif (
            owner
            and row.weapon
            and "hit_points" not in row.unit
            and all(owner[0].unit.get(k) == v for k, v in row.unit.items() if k != "name")
        ):
            owner.append(row)
        else:
            groups.append([row])
            by_name[name] = groups[-1]
    return groups


def _ids(table: SheetTable, firsts: list[SheetRow]) -> list[str]:
    """From the name, with the side added where two sides share a name."""
    sides: dict[str, set[str]] = {}
    for row in firsts:
        sides.setdefault(row.unit["name"].lower(), set()).add(row.unit.get("side", "").lower())
    names = defaultdict(set)
    for name in sides:
        names[_id_from(name)].add(name)
    taken: dict[str, SheetRow] = {}
    ids = []
    for row in firsts:
        name = row.unit["name"]
        full = f"{name} {row.unit.get('side', '')}" if len(sides[name.lower()]) > 1 else name
        made = row.unit.get("id", "").lower() or _id_from(full)
        if "id" not in row.unit and len(names[_id_from(name)]) > 1 and not name.replace(" ", "").isalnum():
            # What the slug drops, such as a plus or a vowel mark, tells it from another name.
            made += f"-{crc32(name.lower().encode()):08x}"
        column = Column("id" if "id" in row.unit else "name")
        if fault := id_fault(made):
            table.fault(row.number, column, f"cannot be {made[:40]!r}, as {fault}", "Change it.")
        elif (first := taken.setdefault(made, row)) is not row:
            remedy = (
                "Give each its own id in a column 'id'. For a further weapon, fill only the weapon's columns."
            )
            table.fault(row.number, column, f"gives the same id as row {first.number}", remedy)
        ids.append(made)
    return ids


def _id_from(name: str) -> str:
    """Letters that a slug would lose go in as a checksum, so that an id does not depend on the row."""
    lost = "".join(c for c in name.lower() if c.isalnum() and slug(c) == "other")
    return slug(name) if not lost else f"{slug(name).replace('other', 'unit')}-{crc32(lost.encode()):08x}"


def _builders(table: SheetTable, number: int, words: list[str], known: dict[str, str]) -> list[str]:
    names = [" ".join(words)] if " ".join(words).lower() in known else words
    for name in names:
        if name.lower() not in known:
            table.fault(
                number,
                Column("built_by"),
                f"names {name[:40]!r}, which has no row",
                "Add it, or delete this.",
            )
    return [known[name.lower()] for name in names if name.lower() in known]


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
