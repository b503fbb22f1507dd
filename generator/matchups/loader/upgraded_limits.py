"""Upgraded figures obey the same limits as written ones, whichever upgrades a reader chooses."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import pairwise
from math import inf

from matchups.roster import Roster, Unit, Upgrade, UpgradeEffect
from matchups.upgrading import (
    STATS,
    UNIT_STATS,
    WEAPON_STATS,
    Bounds,
    changed,
    weapon_fault,
    with_requirements,
)

Touches = list[tuple[Upgrade, UpgradeEffect]]
Fault = tuple[str, str, str]
"""An upgrade's id, what it does wrong, and the remedy."""


def impossible_upgrades(roster: Roster) -> Iterator[Fault]:
    touches: dict[str, dict[str, Touches]] = defaultdict(lambda: defaultdict(list))
    for upgrade in roster.upgrades.values():
        for effect in upgrade.effects:
            for key in {name.partition(".")[0] for name in (*effect.set, *effect.multiply, *effect.add)}:
                for name in effect.units:
                    touches[name][key].append((upgrade, effect))
    closed = cache(lambda ids: with_requirements(roster, ids))
    for name, by_stat in sorted(touches.items()):
        unit = roster.units[name]
        for key, listed in by_stat.items():
            yield from _rival_sets(unit, key, listed, closed)
            # The least is with all that lower it, and the most with all that raise it.
            for lowers in (True, False):
                if ids := frozenset(
                    upgrade.id for upgrade, effect in listed if _lowers(effect, key) == lowers
                ):
                    chosen = closed(ids)
                    effects = [
                        e for upgrade, e in listed if upgrade.id in chosen or upgrade.is_automatic_for(unit)
                    ]
                    if fault := _out_of_bounds(unit, key, effects):
                        last = next(upgrade.id for upgrade, _ in reversed(listed) if upgrade.id in ids)
                        yield (
                            last,
                            f"leaves unit '{name}' with {fault}",
                            "Make it, or others that change that, smaller.",
                        )
        bursts = {
            key: by_stat[key]
            for key in ("burst", "burst_gap", "projectiles", "beam_time", "reload")
            if key in by_stat
        }
        for weapon in unit.weapons if bursts else ():
            for key, listed in bursts.items():
                weapon = changed(
                    weapon,
                    {key: STATS[key]},
                    [e for _, e in listed if _lowers(e, key) == (key == "reload")],
                )
            if fault := weapon_fault(weapon):
                yield listed[-1][0].id, f"leaves unit '{name}' with a weapon that {fault}", "Make it smaller."


def _lowers(effect: UpgradeEffect, key: str) -> bool:
    def amounts(of: Mapping[str, float]) -> list[float]:
        return [amount for name, amount in of.items() if name.partition(".")[0] == key]

    return min(amounts(effect.multiply), default=1) < 1 or min(amounts(effect.add), default=0) < 0


def _out_of_bounds(unit: Unit, key: str, effects: list[UpgradeEffect]) -> str:
    free, (least, most, _) = {key: Bounds(-inf, inf)}, STATS[key]
    items = [changed(unit, free, effects)] if key in UNIT_STATS else []
    for item in (
        *items,
        *(changed(weapon, free, effects) for weapon in unit.weapons if key in WEAPON_STATS),
    ):
        value = getattr(item, key)
        for amount in value.values() if isinstance(value, Mapping) else [value]:
            if amount is not None and (not least <= amount <= most or (key == "reload" and not amount)):
                return f"'{key}' of {amount:g}"
    return ""


def _rival_sets(
    unit: Unit, key: str, listed: Touches, closed: Callable[[frozenset[str]], set[str]]
) -> Iterator[Fault]:
    """Of two that set one figure, only one that requires the other can be said to come later."""
    setters = defaultdict(list)
    for upgrade, effect in listed:
        for stat in (stat for stat in effect.set if stat.partition(".")[0] == key):
            setters[stat, effect.weapons].append((upgrade, effect.set[stat]))
    for (stat, _), found in setters.items():
        for (one, value), (later, other) in pairwise(found):
            is_settled = one.id in (later.id, *later.requires, *later.excludes) or (
                one.automatic and not later.automatic
            )
            if value != other and not is_settled and one.id not in closed(frozenset([later.id])):
                yield (
                    later.id,
                    f"and '{one.id}' both set '{stat}' of unit '{unit.id}'",
                    "Let one require or exclude the other.",
                )
