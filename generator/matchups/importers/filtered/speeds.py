"""Lets JSON give speeds as a distance a second, where the data format has a distance a tick."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from matchups.decoding import printable
from matchups.errors import MatchupsError
from matchups.importers.records import weapon_id
from matchups.notation import Notation, Notations

_PER_SECOND = {"speed_per_second": "speed", "shot_speed_per_second": "shot_speed"}


class _Stats(NamedTuple):
    """A mapping that may hold speeds, and the unit, weapon or upgrade that it belongs to."""

    values: dict[str, Any]
    kind: str
    """One of "units", "weapons" and "upgrades"."""
    owner_id: str
    operation: str = ""
    """What an effect does with these, such as "add". It is empty for the owner's own stats."""


def convert_speeds(game: dict[str, Any], ticks_per_second: int, shown: str) -> Notations:
    """Changes the game's records in place, and returns how each speed was written."""
    notations: dict[tuple[str, str], dict[str, Notation]] = {}
    for stats in _all_stats(game):
        for written, stat in _PER_SECOND.items():
            if written not in stats.values:
                continue
            _check_speed(stats, written, shown)
            # A factor is the same in any measure.
            divisor = 1 if stats.operation == "multiply" else ticks_per_second
            stats.values[stat] = stats.values.pop(written) / divisor
            if not stats.operation:
                notation = Notation(written, 1 / ticks_per_second)
                notations.setdefault((stats.kind, stats.owner_id), {})[stat] = notation
    return notations


def _all_stats(game: dict[str, Any]) -> Iterator[_Stats]:
    for name, unit in game["units"].items():
        yield _Stats(unit, "units", name)
        for _, aura in _objects_in(unit.get("auras")):
            yield from _changes_in(aura, "units", name)
        for position, weapon in _objects_in(unit.get("weapons")):
            own_id = weapon.get("id", weapon_id(name, position))
            yield from _weapon_stats(weapon, str(own_id).strip().lower())
    for name, weapon in game["weapons"].items():
        yield from _weapon_stats(weapon, name)
    for name, upgrade in game["upgrades"].items():
        for _, effect in _objects_in(upgrade.get("effects")):
            yield from _changes_in(effect, "upgrades", name)


def _weapon_stats(weapon: dict[str, Any], name: str) -> Iterator[_Stats]:
    yield _Stats(weapon, "weapons", name)
    if isinstance(weapon.get("on_hit"), dict):
        yield from _changes_in(weapon["on_hit"], "weapons", name)


def _changes_in(effect: dict[str, Any], kind: str, name: str) -> Iterator[_Stats]:
    """What an upgrade, an aura or a hit does to stats."""
    for operation in ("add", "set", "multiply"):
        if isinstance(effect.get(operation), dict):
            yield _Stats(effect[operation], kind, name, operation)


def _check_speed(stats: _Stats, written: str, shown: str) -> None:
    stat = _PER_SECOND[written]
    speed = stats.values[written]
    subject = printable(f"{shown}: '{written}' of {stats.kind.removesuffix('s')} '{stats.owner_id}'")
    if stat in stats.values:
        raise MatchupsError(f"{subject} says what '{stat}' says too. Give only one of them.")
    # A whole number in JSON may be too large to divide as a float.
    if type(speed) not in (int, float) or not abs(speed) < 1e300:
        raise MatchupsError(f"{subject} is not a number. If it is text, pass it through tonumber.")


def _objects_in(entries: Any) -> list[tuple[int, dict[str, Any]]]:
    """The objects in a list, each with its position from 1. The schema reports whatever else is there."""
    numbered = enumerate(entries if isinstance(entries, list) else [], 1)
    return [(position, entry) for position, entry in numbered if isinstance(entry, dict)]
