"""Lets JSON give speeds a second, where the data format has them a tick."""

from typing import Any

from matchups.decoding import printable
from matchups.errors import MatchupsError
from matchups.importers.records import weapon_id
from matchups.notation import Notation, Notations

_PER_SECOND = {"speed_per_second": "speed", "shot_speed_per_second": "shot_speed"}


def convert_speeds(game: dict[str, Any], ticks_per_second: int, shown: str) -> Notations:
    """Changes the game's records in place. Gives how each speed was written."""
    notations: dict[tuple[str, str], dict[str, Notation]] = {}

    def convert(record: dict[str, Any], kind: str, name: str, *, divisor: int = ticks_per_second) -> None:
        for written, stat in _PER_SECOND.items():
            if written not in record:
                continue
            speed = record.pop(written)
            subject = printable(f"{shown}: '{written}' of {kind.removesuffix('s')} '{name}'")
            if stat in record:
                raise MatchupsError(f"{subject} says what '{stat}' says too. Give only one of them.")
            if type(speed) not in (int, float) or not abs(speed) < 1e300:
                raise MatchupsError(f"{subject} is not a number. If it is text, pass it through tonumber.")
            record[stat] = speed / divisor
            if kind != "upgrades":
                notations.setdefault((kind, name), {})[stat] = Notation(written, 1 / ticks_per_second)

    for name, unit in game["units"].items():
        convert(unit, "units", name)
        for position, weapon in _objects_in(unit.get("weapons")):
            convert(weapon, "weapons", str(weapon.get("id", weapon_id(name, position))).strip().lower())
    for name, weapon in game["weapons"].items():
        convert(weapon, "weapons", name)
    for name, upgrade in game["upgrades"].items():
        for _, effect in _objects_in(upgrade.get("effects")):
            for operation in ("add", "set", "multiply"):
                if isinstance(stats := effect.get(operation), dict):
                    convert(
                        stats, "upgrades", name, divisor=1 if operation == "multiply" else ticks_per_second
                    )
    return notations


def _objects_in(entries: Any) -> list[tuple[int, dict[str, Any]]]:
    """Each with its position, from 1. The schema reports whatever else is there."""
    numbered = enumerate(entries if isinstance(entries, list) else [], 1)
    return [(position, entry) for position, entry in numbered if isinstance(entry, dict)]
