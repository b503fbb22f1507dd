"""Works out which rows make one unit or upgrade, and gives it an id."""

import re
from collections import defaultdict
from collections.abc import Callable
from zlib import crc32

from matchups.importers.sheet.cells import SheetRow
from matchups.importers.sheet.columns import Column
from matchups.importers.sheet.grid import text_of
from matchups.importers.sheet.table import SheetTable
from matchups.names import id_fault, slug

_SUM = re.compile("(grand |sub)?totals?:?|(sum|average|avg|mean|median):?", re.IGNORECASE)


def ask_about_sums(table: SheetTable) -> None:
    """Asks about a row with a name such as Total, unless an id shows that it is a unit or an upgrade."""
    layout = table.layout
    names = table.column_for(Column("name"))
    ids = table.column_for(Column("id"))
    if not names or layout.is_json:
        return
    for number, cells in list(layout.rows.items()):
        has_id = ids and ids.place in cells
        if not has_id and _SUM.fullmatch(text_of(cells.get(names.place, ""))):
            layout.ask_about_row(number, "looks like a sum, and has no id to show that it is none")


def grouped(
    table: SheetTable, rows: list[SheetRow], continues: Callable[[SheetRow, SheetRow], bool]
) -> dict[str, list[SheetRow]]:
    """The rows of each unit or upgrade, by its id.

    `continues(first, row)` says whether a row joins the latest group of its name, which starts at `first`.
    """
    groups: list[list[SheetRow]] = []
    by_name: dict[str, list[SheetRow]] = {}
    for row in rows:
        if "id" in row.unit and not table.column_for(Column("name")):
            row.unit["name"] = row.unit["id"].replace("_", " ").title()
        name = row.unit.get("name", "").lower()
        if not name:
            how_to_keep = ""
            if groups and continues(above := groups[-1][0], row):
                how_to_keep = f"To add it to {above.unit['name'][:40]!r}, repeat that name in this row."
            table.layout.ask_about_row(row.number, "has no name", how_to_keep=how_to_keep)
        elif name in by_name and continues(by_name[name][0], row):
            by_name[name].append(row)
        else:
            by_name[name] = [row]
            groups.append(by_name[name])
    return dict(zip(_ids(table, [group[0] for group in groups]), groups, strict=True))


def resolved(words: list[str], known: dict[str, str]) -> list[str]:
    """What these words stand for. Together they may be one name. The loader reports unknown ones."""
    names = [" ".join(words)] if " ".join(words).lower() in known else words
    return [known.get(name.lower(), name) for name in names]


def ids_by_name(groups: dict[str, list[SheetRow]]) -> dict[str, str]:
    by_name = {rows[0].unit["name"].lower(): name for name, rows in groups.items()}
    return by_name | {name: name for name in groups}


def _ids(table: SheetTable, first_rows: list[SheetRow]) -> list[str]:
    """The id of each group, from its first row. A bad or repeated one is reported, and made unique."""
    taken: dict[str, SheetRow] = {}
    ids = []
    for row, wanted in zip(first_rows, _wanted_ids(first_rows), strict=True):
        column = table.column_for(Column("id" if "id" in row.unit else "name"))
        if column and (fault := id_fault(wanted)):
            table.fault(row.number, column, f"cannot be {wanted[:40]!r}, as {fault}", "Change it.")
        elif column and (first := taken.setdefault(wanted, row)) is not row:
            remedy = "Give each its own id in a column 'id'. For a further weapon, fill only its columns."
            table.fault(
                row.number, column, f"gives the same id as {table.layout.row_name(first.number)}", remedy
            )
        ids.append(wanted if taken.get(wanted) is row else f"{wanted} {row.number}")
    return ids


def _wanted_ids(first_rows: list[SheetRow]) -> list[str]:
    """Each row's own id, or else one made from its name, with the side added where two share a name."""
    sides_by_name = defaultdict(set)
    names_by_id = defaultdict(set)
    for row in first_rows:
        name = row.unit["name"].lower()
        sides_by_name[name].add(_side(row).lower())
        names_by_id[_id_from(name)].add(name)
    ids = []
    for row in first_rows:
        name = row.unit["name"]
        is_shared = len(sides_by_name[name.lower()]) > 1
        made = _id_from(f"{name} {_side(row)}" if is_shared else name)
        if len(names_by_id[_id_from(name)]) > 1 and not name.replace(" ", "").isalnum():
            # What the slug drops, such as a plus or a vowel mark, tells it from another name.
            made += f"-{crc32(name.lower().encode()):08x}"
        ids.append(row.unit.get("id", "").lower() or made)
    return ids


def _side(row: SheetRow) -> str:
    return str(row.unit.get("side") or " ".join(row.weapon.get("sides", ())))


def _id_from(name: str) -> str:
    """Letters that a slug would lose go in as a checksum, so that an id does not depend on the row."""
    lost = "".join(letter for letter in name.lower() if letter.isalnum() and slug(letter) == "other")
    return slug(name) if not lost else f"{slug(name).replace('other', 'unit')}-{crc32(lost.encode()):08x}"
