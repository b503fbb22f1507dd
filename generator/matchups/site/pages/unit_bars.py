"""A unit's main stats, each against those of the units that do its job."""

from collections import defaultdict
from functools import cache
from statistics import median
from typing import NamedTuple

from matchups.combat.damage_rate import best_rate, main_range
from matchups.english import class_plural
from matchups.roles import role_names_of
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
    usual: int
    """Both are in percent of the most that a peer has."""


class UnitBars:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._groups = defaultdict[tuple[object, ...], list[str]](list)
        self._stats = cache(self._work_out)
        for unit in roster.units.values():
            for key, _ in self._kinds_of_peer(unit) if unit.id in roster.playable else ():
                self._groups[key].append(unit.id)

    def _kinds_of_peer(self, unit: Unit) -> list[tuple[tuple[object, ...], str]]:
        """The nearest first, each with its name."""
        role = role_names_of(self._roster)[unit.id]
        level = "" if unit.level is None else f"{level_name(self._roster, unit.level)} "
        is_armed = unit.armed or bool(unit.uncounted)
        return [
            ((role, unit.level), level + class_plural(role)),
            ((role,), class_plural(role)),
            *([(("kind", unit.kind, is_armed), class_plural(unit.kind))] if unit.kind and unit.speed else []),
            ((is_armed, bool(unit.speed)), "armed units" if is_armed else "unarmed units"),
        ]

    def _work_out(self, name: str) -> dict[str, tuple[float, str]]:
        roster = self._roster
        unit = roster.units[name]
        weapons = [weapon for weapon in unit.weapons if weapon.does_harm]
        weapons = [weapon for weapon in weapons if not weapon.command] or weapons
        rate, layer = best_rate(weapons, roster)
        reach = main_range(weapons, roster)
        speed = unit.speed * roster.rules.ticks_per_second
        return {
            "Cost": (roster.prices[name], costs_text(unit)),
            "Hit points": (unit.hit_points, number(unit.hit_points)),
            "Shield": (unit.shield, number(unit.shield)),
            "DPS": (rate, significant(rate, 3) + against(layer, roster)),
            "Range": (reach, number(reach)),
            "Speed": (speed, significant(speed, 3)),
        }

    def of(self, unit: Unit) -> tuple[list[Bar], str]:
        """Its bars, and who its peers are."""
        kinds = self._kinds_of_peer(unit)
        key, name = next((kind for kind in kinds if len(self._groups[kind[0]]) >= _FEWEST_PEERS), kinds[-1])
        peers = list(map(self._stats, self._groups[key] or [unit.id]))
        bars = []
        for label, (value, text) in self._stats(unit.id).items():
            values = [peer[label][0] for peer in peers]
            if value:
                # One giant among them must not flatten every other bar.
                most = max(value, min(max(values), 3 * median(values)))
                bars.append(Bar(label, text, round(100 * value / most), round(100 * median(values) / most)))
        return bars, name
