"""The stats that tuning may change, and the values of them that a designer could type into the file.

js/words/stat-groups.js is its twin.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import ceil, floor, log, log10
from typing import NamedTuple

from matchups.combat.hit import can_aim
from matchups.editing import Edits, different_weapons, edited_unit
from matchups.errors import MatchupsError
from matchups.notation import Notation
from matchups.roster import Roster, Rules, Unit, Weapon

# A value is rounded to these shares of its first digit, the roundest first.
_ROUNDINGS = 0.5, 0.1, 0.05, 0.01, 0.001
# A reload that loses more than this share when it is cut to whole ticks does not mean what it says.
_MOST_LOST_TO_TICKS = 0.01
_COUNTED_IN_POINTS = "price", "hit_points", "damage"


class Stat(NamedTuple):
    """One number in the user's file."""

    name: str
    """As --edit takes it, such as weapons.2.reload."""
    value: float
    notation: Notation
    weapon: Weapon | None = None


class StatGroup(NamedTuple):
    """The stats of a unit that rise and fall together, such as all the costs that make its price."""

    name: str
    unit: Unit
    stats: tuple[Stat, ...]

    @property
    def values(self) -> Edits:
        return {stat.name: stat.value for stat in self.stats}

    def multiplied(self, factor: float) -> Edits:
        return {stat.name: round(stat.value * factor, 6) for stat in self.stats}

    def size_of(self, edits: Edits) -> float:
        """How large a change is. Halving and doubling are equally large."""
        return max(abs(log(edits[stat.name] / stat.value)) for stat in self.stats)

    def variant(self, edits: Edits) -> Unit:
        """The unit with these edits, or without them if no data file could state that."""
        try:
            return edited_unit(self.unit, edits)
        except MatchupsError:
            return self.unit


def stat_groups(roster: Roster, unit: Unit, targets: Sequence[Unit]) -> list[StatGroup]:
    """Of a unit as the data states it, and of its weapons that aim at these targets."""
    stats = {
        "price": [_cost_stat(roster, unit, cost) for cost in roster.weights],
        "hit_points": [_unit_stat(roster, unit, "hit_points", unit.hit_points)],
        "damage": [],
        "reload": [],
        "range": [],
        "speed": [_unit_stat(roster, unit, "speed", unit.speed)],
    }
    weapons = different_weapons(unit)
    for slot, weapon in enumerate(weapons, 1):
        prefix = f"weapons.{slot}." if len(weapons) > 1 else ""
        notations = roster.notations.get(("weapons", weapon.id), {})
        for group, values in _weapon_values(weapon, targets).items():
            for name, value in values.items():
                stats[group].append(Stat(prefix + name, value, notations.get(name, Notation()), weapon))
    # No multiple of 0 is a change.
    return [StatGroup(name, unit, tuple(s for s in found if s.value)) for name, found in stats.items()]


def _unit_stat(roster: Roster, unit: Unit, name: str, value: float) -> Stat:
    return Stat(name, value, roster.notations.get(("units", unit.id), {}).get(name, Notation()))


def _cost_stat(roster: Roster, unit: Unit, cost: str) -> Stat:
    """The file gives the cost of a whole squad."""
    stat = _unit_stat(roster, unit, f"cost.{cost}", unit.cost[cost])
    return stat._replace(notation=stat.notation._replace(scale=stat.notation.scale / unit.squad))


def _weapon_values(weapon: Weapon, targets: Sequence[Unit]) -> dict[str, dict[str, float]]:
    """By group and stat."""
    aimed_at = [target for target in targets if can_aim(weapon, target) and not weapon.effect]
    if not aimed_at:
        return {}
    damage: dict[str, float] = {}
    for target in aimed_at:
        damage |= _plain_damage(weapon, target)
        damage |= {f"bonus.{tag}": weapon.bonus[tag] for tag in target.tags if tag in weapon.bonus}
    return {"damage": damage, "reload": {"reload": weapon.reload}, "range": {"range": weapon.range}}


def _plain_damage(weapon: Weapon, target: Unit) -> dict[str, float]:
    for key in (target.id, target.armor):
        if key and key in weapon.damage_against:
            return {f"damage_against.{key}": weapon.damage_against[key]}
    if weapon.damage_parts:
        return {f"damage.{kind}": part for kind, part in weapon.damage_parts.items()}
    return {"damage": weapon.damage}


def typeable_edits(rules: Rules, group: StatGroup, factors: Sequence[float]) -> Iterator[Edits]:
    """Changes near these multiples of the group that are round numbers in the file, the roundest first."""
    seen = [group.multiplied(1)]
    for rounding, factor, direction in product(_ROUNDINGS, factors, (floor, ceil)):
        edits = {}
        for stat in group.stats:
            value = stat.value * factor
            if group.name == "reload":
                value = max(1, rules.steps(value)) / rules.steps_per_second
            is_whole = group.name in _COUNTED_IN_POINTS and stat.notation.to_file(stat.value) % 1 == 0
            written = _rounded(stat.notation.to_file(value), rounding, direction, is_whole=is_whole)
            edits[stat.name] = stat.notation.from_file(written)
        is_honest = group.name != "reload" or all(_keeps_to_ticks(rules, one) for one in edits.values())
        if is_honest and all(edits.values()) and edits not in seen:
            seen.append(edits)
            yield edits


def _rounded(value: float, rounding: float, direction: Callable[[float], int], *, is_whole: bool) -> float:
    step: float = rounding * 10 ** floor(log10(value))
    if is_whole:
        step = max(1, step)
    # Binary noise must not put 0.3 into the step below it.
    return max(1, direction(round(value / step, 6))) * step


def _keeps_to_ticks(rules: Rules, reload: float) -> bool:
    return rules.steps(reload) / rules.steps_per_second >= reload * (1 - _MOST_LOST_TO_TICKS)
