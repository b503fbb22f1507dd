"""Converts the amounts that an upgrade, an aura or a hit adds to a stat into the data format's measure."""

from matchups.importers.sheet.columns import Column
from matchups.importers.sheet.table import SheetTable
from matchups.roster import without_noise


def put_speed_in_ticks(operation: str, amounts: dict[str, float], unit_table: SheetTable) -> None:
    """A plain speed is in the same measure as the units' own."""
    per_second = 1 / unit_table.request.ticks_per_second
    as_the_units = 1.0
    if (column := unit_table.column_for(Column("speed"))) and (meaning := column.meanings[0]):
        as_the_units = column.rule.scale * meaning.scale
        as_the_units *= per_second if meaning.column.key == "speed_per_second" else 1
    for key, scale in {"speed": as_the_units, "speed_per_second": per_second}.items():
        if key in amounts:
            amounts["speed"] = without_noise(amounts.pop(key) * (1 if operation == "multiply" else scale))
