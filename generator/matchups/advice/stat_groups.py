"""Finds the stats that tuning may change, and the round values of them that a designer could type.

js/model/stat-groups.js is its twin. This module keeps a value round as the designer's file writes it, and the
twin keeps it round as the page's fields show it.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import ceil, floor, log, log10, sqrt
from statistics import geometric_mean
from typing import NamedTuple

from matchups.ability_stats import ability_numbers, for_every_aura, split_stat
from matchups.combat.hit import can_aim
from matchups.editing import Edits, different_weapons, edited_unit
from matchups.errors import MatchupsError
from matchups.notation import Notation
from matchups.roster import Roster, Rules, Unit, Weapon, per_roster
from matchups.upgrading import STATS

FARTHEST = 10
"""A stat is tried from this many times less to this many times more."""
# A value is rounded to these shares of the place of its first digit, the roundest first.
_ROUNDING_SHARES = 0.5, 0.1, 0.05, 0.01, 0.001
# A designer writes two digits, or three with a last 5.
_DESIGNERS_SHARES = 1, 0.5, 0.1, 0.05
# Rounding may change one stat of a group by this much more than another.
_MOST_DISPROPORTION = 0.12
# A reload that loses more than this share when it is cut to whole ticks does not mean what it says.
_MOST_LOST_TO_TICKS = 0.01
# A stat whose key starts with one of these stays a whole number if it is one.
_COUNTED_IN_POINTS = "cost", "hit_points", "shield", "defense", "damage", "bonus"
_WEAPON_NUMBER = re.compile(r"^weapons\.\d+\.")


class Stat(NamedTuple):
    """One number in the user's file."""

    name: str
    """As --edit takes it, such as weapons.2.reload."""
    value: float
    notation: Notation
    weapon: Weapon | None = None

    @property
    def key(self) -> str:
        """Its name without the number of its weapon."""
        return _WEAPON_NUMBER.sub("", self.name)

    def differs_in(self, edits: Edits) -> bool:
        """Whether these edits give it another value, to as many decimals as an edit holds."""
        return round(edits.get(self.name, self.value), 6) != round(self.value, 6)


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

    def factor_in(self, edits: Edits) -> float:
        """What these edits multiply the group by, in the mean."""
        return geometric_mean(edits.get(stat.name, stat.value) / stat.value for stat in self.stats)

    def size_of(self, edits: Edits) -> float:
        """How large a change is. Halving and doubling are equally large."""
        return max(abs(log(edits[stat.name] / stat.value)) for stat in self.stats)

    def variant(self, edits: Edits) -> Unit:
        """The unit with these edits, or without them if no data file could hold them."""
        try:
            return edited_unit(self.unit, edits)
        except MatchupsError:
            return self.unit


def stat_groups(roster: Roster, unit: Unit, targets: Sequence[Unit]) -> list[StatGroup]:
    """The groups of a unit without upgrades. Only the weapons that can aim at a target are in them."""
    of_weapons = _weapon_stats(roster, unit, targets)
    groups = {
        "price": [cost_stat(roster, unit, cost) for cost in roster.weights],
        "hit_points": [unit_stat(roster, unit, "hit_points", unit.hit_points)],
        "damage": of_weapons["damage"],
        "reload": of_weapons["reload"],
        "range": of_weapons["range"],
        "speed": [unit_stat(roster, unit, "speed", unit.speed)],
    }
    for stat in _ability_stats(roster, unit):
        groups.setdefault(stat.key, []).append(stat)
    # A stat of 0 is left out, as no multiple of it is a change.
    scalable = [
        StatGroup(name, unit, tuple(stat for stat in stats if stat.value)) for name, stats in groups.items()
    ]
    # A unit with abilities may well do without a weapon, so the stats that it lacks are not worth naming.
    return [group for group in scalable if group.stats or not unit.has_abilities]


def _weapon_stats(roster: Roster, unit: Unit, targets: Sequence[Unit]) -> dict[str, list[Stat]]:
    """The stats of a unit's weapons, by the name of their group."""
    stats: dict[str, list[Stat]] = {"damage": [], "reload": [], "range": []}
    weapons = different_weapons(unit)
    for slot, weapon in enumerate(weapons, 1):
        prefix = f"weapons.{slot}." if len(weapons) > 1 else ""
        notations = roster.notations.get(("weapons", weapon.id), {})
        for group, values in _weapon_values(weapon, targets).items():
            for name, value in values.items():
                stats[group].append(Stat(prefix + name, value, notations.get(name, Notation()), weapon))
    return stats


def _ability_stats(roster: Roster, unit: Unit) -> Iterator[Stat]:
    """The numbers of a unit's abilities and its weapons' that can be scaled. Each is a group of its own."""
    for name, value in _scalable(ability_numbers(unit)).items():
        yield unit_stat(roster, unit, name if len(unit.auras) > 1 else for_every_aura(name), value)
    weapons = different_weapons(unit)
    for slot, weapon in enumerate(weapons, 1):
        prefix = f"weapons.{slot}." if len(weapons) > 1 else ""
        notations = roster.notations.get(("weapons", weapon.id), {})
        numbers = ability_numbers(weapon) | {"lifesteal": weapon.lifesteal}
        if weapon.first_hit_factor != 1:
            numbers["first_hit_factor"] = weapon.first_hit_factor
        for name, value in _scalable(numbers).items():
            yield Stat(prefix + name, value, notations.get(name, Notation()), weapon)


def _scalable(numbers: dict[str, float]) -> dict[str, float]:
    """Those above 0, without counts, as most multiples of a count are not whole."""
    return {
        name: value for name, value in numbers.items() if value > 0 and not STATS[split_stat(name)[0]].whole
    }


def unit_stat(roster: Roster, unit: Unit, name: str, value: float) -> Stat:
    return Stat(name, value, roster.notations.get(("units", unit.id), {}).get(name, Notation()))


def cost_stat(roster: Roster, unit: Unit, cost: str) -> Stat:
    """The file gives the cost of a whole squad."""
    stat = unit_stat(roster, unit, f"cost.{cost}", unit.cost[cost])
    return stat._replace(notation=stat.notation._replace(scale=stat.notation.scale / unit.squad))


def _weapon_values(weapon: Weapon, targets: Sequence[Unit]) -> dict[str, dict[str, float]]:
    """The values that bear on these targets, by the name of their group and then of their stat."""
    aimed_at = [target for target in targets if can_aim(weapon, target) and not weapon.effect]
    if not aimed_at:
        return {}
    damage: dict[str, float] = {}
    for target in aimed_at:
        damage |= _plain_damage(weapon, target)
        damage |= {f"bonus.{tag}": weapon.bonus[tag] for tag in target.tags if tag in weapon.bonus}
    return {"damage": damage, "reload": {"reload": weapon.reload}, "range": {"range": weapon.range}}


def _plain_damage(weapon: Weapon, target: Unit) -> dict[str, float]:
    """The stats that give a weapon's damage against this target, before any bonus."""
    for key in (target.id, target.armor):
        if key and key in weapon.damage_against:
            return {f"damage_against.{key}": weapon.damage_against[key]}
    if weapon.damage_parts:
        return {f"damage.{kind}": part for kind, part in weapon.damage_parts.items()}
    return {"damage": weapon.damage}


class _Rounding(NamedTuple):
    share: float
    """The value is rounded to this share of the place of its first digit."""
    direction: Callable[[float], int]
    """Such as floor or ceil."""


def typeable_edits(rules: Rules, group: StatGroup, factors: Sequence[float]) -> Iterator[Edits]:
    """Changes near these multiples of the group that are round numbers in the file, the roundest first."""
    seen = [group.multiplied(1)]
    for share, factor, direction in product(_ROUNDING_SHARES, factors, (floor, ceil)):
        edits = _rounded_edits(rules, group, factor, _Rounding(share, direction))
        if edits not in seen and all(_is_usable(rules, group, value) for value in edits.values()):
            seen.append(edits)
            yield edits


def round_edits_between(rules: Rules, group: StatGroup, low: float, high: float) -> Edits | None:
    """The roundest values that a designer would write between two multiples of the group, if any."""
    middle = sqrt(low * high)
    directions: list[Callable[[float], int]] = [round, floor, ceil]
    for share, direction in product(_DESIGNERS_SHARES, directions):
        edits = _rounded_edits(rules, group, middle, _Rounding(share, direction))
        is_usable = all(_is_usable(rules, group, value) for value in edits.values())
        if is_usable and low <= group.factor_in(edits) < high and _keeps_proportions(group, edits):
            return edits
    return None


def _keeps_proportions(group: StatGroup, edits: Edits) -> bool:
    """Whether rounding has left the stats of a group moving the same way, and about as far."""
    changes = [log(edits[stat.name] / stat.value) for stat in group.stats]
    return min(changes) * max(changes) >= 0 and max(changes) - min(changes) <= _MOST_DISPROPORTION


def sharers_of(roster: Roster, unit: Unit, stats: Sequence[Stat]) -> list[str]:
    """The ids of the other units that carry a weapon with one of these stats."""
    weapons = dict.fromkeys(stat.weapon.id for stat in stats if stat.weapon)
    carriers = dict.fromkeys(name for weapon in weapons for name in _carriers_of(roster)[weapon])
    return [name for name in carriers if name != unit.id]


@per_roster
def _carriers_of(roster: Roster) -> dict[str, list[str]]:
    carriers = defaultdict(list)
    for unit in roster.units.values():
        for weapon in unit.weapons:
            carriers[weapon.id].append(unit.id)
    return carriers


def _rounded_edits(rules: Rules, group: StatGroup, factor: float, rounding: _Rounding) -> Edits:
    edits = {}
    for stat in group.stats:
        wanted = stat.value * factor
        if group.name == "reload":
            wanted = max(1, rules.steps(wanted)) / rules.steps_per_second
        is_whole = stat.key.startswith(_COUNTED_IN_POINTS) and stat.notation.to_file(stat.value) % 1 == 0
        written = _rounded(stat.notation.to_file(wanted), rounding, is_whole=is_whole)
        edits[stat.name] = stat.notation.from_file(written)
    return edits


def _rounded(value: float, rounding: _Rounding, *, is_whole: bool) -> float:
    step: float = rounding.share * 10 ** floor(log10(value))
    if is_whole:
        step = max(1, step)
    # Binary noise must not put 0.3 into the step below it.
    return max(1, rounding.direction(round(value / step, 6))) * step


def _is_usable(rules: Rules, group: StatGroup, value: float) -> bool:
    """A suggested value is never 0, and a suggested reload is close to a whole number of ticks."""
    if not value:
        return False
    if group.name != "reload":
        return True
    return rules.steps(value) / rules.steps_per_second >= value * (1 - _MOST_LOST_TO_TICKS)
