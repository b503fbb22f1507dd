"""Draws a unit's main stats as bars, each against the stats of the units that do its job."""

from collections import defaultdict
from functools import cache
from statistics import median
from typing import NamedTuple

from matchups.combat.damage_rate import best_rate, main_range
from matchups.english import class_plural
from matchups.roles import is_support, role_names_of
from matchups.roster import Roster, Unit
from matchups.wording.levels import level_name
from matchups.wording.numbers import number, significant
from matchups.wording.units import costs_text
from matchups.wording.weapons import against

_FEWEST_PEERS = 4


class Bar(NamedTuple):
    label: str
    text: str
    length: int
    """The unit's own value, in percent of the whole bar."""
    usual: int
    """The median of its peers, in percent of the whole bar."""


class _PeerGroup(NamedTuple):
    key: tuple[object, ...]
    name: str


class _Stat(NamedTuple):
    value: float
    text: str


def _widest_group(unit: Unit, *, is_armed: bool) -> _PeerGroup:
    if is_armed:
        name = "armed units"
    elif unit.has_abilities:
        name = "support units"
    else:
        name = "unarmed units"
    return _PeerGroup((name, bool(unit.speed), "widest"), name)


class UnitBars:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._groups = defaultdict[tuple[object, ...], list[str]](list)
        self._stats = cache(self._work_out)
        for unit in roster.units.values():
            if unit.id in roster.playable:
                for group in self._peer_groups(unit):
                    self._groups[group.key].append(unit.id)

    def _peer_groups(self, unit: Unit) -> list[_PeerGroup]:
        """The groups that the unit belongs to, the narrowest first."""
        role = role_names_of(self._roster)[unit.id]
        level = "" if unit.level is None else f"{level_name(self._roster, unit.level)} "
        is_armed = unit.armed or bool(unit.uncounted)
        groups = [
            _PeerGroup((role, unit.level), level + class_plural(role)),
            _PeerGroup((role,), class_plural(role)),
        ]
        if is_support(self._roster, unit):
            return [*groups, _PeerGroup(("any support",), "support units")]
        if unit.kind and unit.speed:
            groups.append(_PeerGroup(("kind", unit.kind, is_armed), class_plural(unit.kind)))
        groups.append(_widest_group(unit, is_armed=is_armed))
        return groups

    def _work_out(self, name: str) -> dict[str, _Stat]:
        roster = self._roster
        unit = roster.units[name]
        weapons = [weapon for weapon in unit.weapons if weapon.does_harm]
        weapons = [weapon for weapon in weapons if not weapon.command] or weapons
        dps, layer = best_rate(weapons, roster)
        reach = main_range(weapons, roster)
        speed = unit.speed * roster.rules.ticks_per_second
        return {
            "Cost": _Stat(roster.prices[name], costs_text(unit)),
            "Hit points": _Stat(unit.hit_points, number(unit.hit_points)),
            "Shield": _Stat(unit.shield, number(unit.shield)),
            "DPS": _Stat(dps, significant(dps, 3) + against(layer, roster)),
            "Range": _Stat(reach, number(reach)),
            "Speed": _Stat(speed, significant(speed, 3)),
        }

    def of(self, unit: Unit) -> tuple[list[Bar], str]:
        """Its bars, and who its peers are."""
        groups = self._peer_groups(unit)
        large_enough = (group for group in groups if len(self._groups[group.key]) >= _FEWEST_PEERS)
        chosen = next(large_enough, groups[-1])
        peers = [self._stats(peer_id) for peer_id in self._groups[chosen.key] or [unit.id]]
        bars = []
        for label, (value, text) in self._stats(unit.id).items():
            values = [peer[label].value for peer in peers]
            if value:
                # One giant among them must not flatten every other bar.
                most = max(value, min(max(values), 3 * median(values)))
                bars.append(Bar(label, text, round(100 * value / most), round(100 * median(values) / most)))
        return bars, chosen.name
