"""Which rows are one unit or upgrade, and its id."""

from collections import defaultdict
from collections.abc import Callable
from zlib import crc32

from matchups.importers.sheet.columns import Column
from matchups.importers.sheet.table import SheetRow, SheetTable
from matchups.names import id_fault, slug


def grouped(table: SheetTable, continues: Callable[[SheetRow, SheetRow], bool]) -> dict[str, list[SheetRow]]:
    """By id. `continues` says whether a row goes on from the last first row of its name."""
    groups: list[list[SheetRow]] = []
    by_name: dict[str, list[SheetRow]] = {}
    for row in table.rows():
        if "id" in row.unit and not table.column_for(Column("name")):
            row.unit["name"] = row.unit["id"].replace("_", " ").title()
        if not (name := row.unit.get("name", "").lower()):
            table.fault(row.number, Column("name"), "is empty", "Name it, on a further row of it too.")
        elif name in by_name and continues(by_name[name][0], row):
            by_name[name].append(row)
        else:
            groups.append([row])
            by_name[name] = groups[-1]
    return dict(zip(_ids(table, [rows[0] for rows in groups]), groups, strict=True))


def resolved(words: list[str], known: dict[str, str]) -> list[str]:
    """The ids of these names or ids. The loader reports those that are unknown."""
    names = [" ".join(words)] if " ".join(words).lower() in known else words
    return [known.get(name.lower(), name) for name in names]


def ids_by_name(groups: dict[str, list[SheetRow]]) -> dict[str, str]:
    return {rows[0].unit["name"].lower(): name for name, rows in groups.items()} | {
        name: name for name in groups
    }


def _ids(table: SheetTable, firsts: list[SheetRow]) -> list[str]:
    """From the name, with the side added where two sides share a name."""
    sides: dict[str, set[str]] = {}
    for row in firsts:
        sides.setdefault(row.unit["name"].lower(), set()).add(_side(row).lower())
    names = defaultdict(set)
    for name in sides:
        names[_id_from(name)].add(name)
    taken: dict[str, SheetRow] = {}
    ids = []
    for row in firsts:
        name = row.unit["name"]
        full = f"{name} {_side(row)}" if len(sides[name.lower()]) > 1 else name
        made = row.unit.get("id", "").lower() or _id_from(full)
        if "id" not in row.unit and len(names[_id_from(name)]) > 1 and not name.replace(" ", "").isalnum():
            # What the slug drops, such as a plus or a vowel mark, tells it from another name.
            made += f"-{crc32(name.lower().encode()):08x}"
        column = Column("id" if "id" in row.unit else "name")
        if fault := id_fault(made):
            table.fault(row.number, column, f"cannot be {made[:40]!r}, as {fault}", "Change it.")
        elif (first := taken.setdefault(made, row)) is not row:
            remedy = "Give each its own id in a column 'id'. For a further weapon, fill only its columns."
            table.fault(row.number, column, f"gives the same id as row {first.number}", remedy)
        ids.append(made if taken.get(made) is row else f"{made} {row.number}")
    return ids


def _side(row: SheetRow) -> str:
    return str(row.unit.get("side") or " ".join(row.weapon.get("sides", ())))


def _id_from(name: str) -> str:
    """Letters that a slug would lose go in as a checksum, so that an id does not depend on the row."""
    lost = "".join(c for c in name.lower() if c.isalnum() and slug(c) == "other")
    return slug(name) if not lost else f"{slug(name).replace('other', 'unit')}-{crc32(lost.encode()):08x}"
