"""Checks that upgraded stats obey the same limits as written ones, whichever upgrades a reader chooses."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import pairwise
from math import inf
from typing import NamedTuple

from matchups.ability_stats import ability_numbers, is_of_ability, split_stat
from matchups.roster import Roster, Unit, Upgrade, UpgradeEffect, Weapon
from matchups.upgrading import (
    STATS,
    UNIT_STATS,
    WEAPON_STATS,
    Bounds,
    changed,
    weapon_fault,
    with_requirements,
)

_SALVO_STATS = ("burst", "burst_gap", "projectiles", "beam_time", "reload")
"""The stats that together decide whether a weapon's shots fit within its reload."""

_WithRequired = Callable[[frozenset[str]], set[str]]
"""Gives the ids of some upgrades together with those of all that they require."""


class Fault(NamedTuple):
    upgrade_id: str
    message: str
    """What the upgrade does wrong, as the rest of a sentence that starts with its id."""
    remedy: str


class _Change(NamedTuple):
    """An effect that changes some stat of some unit, and the upgrade that it belongs to."""

    upgrade: Upgrade
    effect: UpgradeEffect


def impossible_upgrades(roster: Roster) -> Iterator[Fault]:
    with_required = cache(lambda ids: with_requirements(roster, ids))
    for unit_id, changes_by_stat in sorted(_changes_by_unit(roster).items()):
        unit = roster.units[unit_id]
        for stat, changes in changes_by_stat.items():
            yield from _conflicting_sets(unit, stat, changes, with_required)
            yield from _extremes_out_of_bounds(unit, stat, changes, with_required)
        yield from _impossible_salvos(unit, changes_by_stat)


def _changes_by_unit(roster: Roster) -> dict[str, dict[str, list[_Change]]]:
    """For each unit's id and each of its stats, the changes to it in the order in which they apply."""
    changes: dict[str, dict[str, list[_Change]]] = defaultdict(lambda: defaultdict(list))
    for upgrade in roster.upgrades.values():
        for effect in upgrade.effects:
            change = _Change(upgrade, effect)
            for stat in {_stat_of(key) for key in (*effect.set, *effect.multiply, *effect.add)}:
                for unit_id in effect.units:
                    changes[unit_id][stat].append(change)
    return changes


def _stat_of(key: str) -> str:
    """The stat that an effect's key is about, such as `cost` for `cost.metal`."""
    return split_stat(key)[0]


def _lowers(effect: UpgradeEffect, stat: str) -> bool:
    shrinks = any(factor < 1 for key, factor in effect.multiply.items() if _stat_of(key) == stat)
    subtracts = any(amount < 0 for key, amount in effect.add.items() if _stat_of(key) == stat)
    return shrinks or subtracts


def _extremes_out_of_bounds(
    unit: Unit, stat: str, changes: list[_Change], with_required: _WithRequired
) -> Iterator[Fault]:
    """Tries a stat at its least, with all the upgrades that lower it, and at its most, with all the rest."""
    lowering = [change.upgrade.id for change in changes if _lowers(change.effect, stat)]
    raising = [change.upgrade.id for change in changes if not _lowers(change.effect, stat)]
    for upgrade_ids in (lowering, raising):
        if not upgrade_ids:
            continue
        chosen = with_required(frozenset(upgrade_ids))
        effects = [
            effect for upgrade, effect in changes if upgrade.id in chosen or upgrade.is_automatic_for(unit)
        ]
        amount = amount_out_of_bounds(unit, stat, effects)
        if amount is not None:
            message = f"leaves unit '{unit.id}' with '{stat}' of {amount:g}"
            yield Fault(upgrade_ids[-1], message, "Make it, or others that change that, smaller.")


def amount_out_of_bounds(unit: Unit, stat: str, effects: list[UpgradeEffect]) -> float | None:
    """The first value outside the stat's limits that these effects give the unit or one of its weapons."""
    unbounded = {stat: Bounds(-inf, inf)}
    owners: list[Unit | Weapon] = []
    if stat in UNIT_STATS:
        owners.append(changed(unit, unbounded, effects))
    if stat in WEAPON_STATS:
        owners += [changed(weapon, unbounded, effects) for weapon in unit.weapons]
    for owner in owners:
        for amount in _amounts_of(owner, stat):
            if amount is not None and not _is_allowed(stat, amount):
                return amount
    return None


def _amounts_of(owner: Unit | Weapon, stat: str) -> list[float | None]:
    if is_of_ability(stat):
        return [amount for name, amount in ability_numbers(owner).items() if _stat_of(name) == stat]
    value = getattr(owner, stat)
    return list(value.values()) if isinstance(value, Mapping) else [value]


def _is_allowed(stat: str, amount: float) -> bool:
    if stat == "reload" and amount == 0:
        return False
    return STATS[stat].least <= amount <= STATS[stat].most


def _impossible_salvos(unit: Unit, changes_by_stat: Mapping[str, list[_Change]]) -> Iterator[Fault]:
    """Tries each weapon with its shortest reload and its longest salvo at once."""
    stats = [stat for stat in _SALVO_STATS if stat in changes_by_stat]
    if not stats:
        return
    last_change = changes_by_stat[stats[-1]][-1]
    for weapon in unit.weapons:
        for stat in stats:
            should_lower = stat == "reload"
            effects = [effect for _, effect in changes_by_stat[stat] if _lowers(effect, stat) == should_lower]
            weapon = changed(weapon, {stat: STATS[stat]}, effects)
        if fault := weapon_fault(weapon):
            message = f"leaves unit '{unit.id}' with a weapon that {fault}"
            yield Fault(last_change.upgrade.id, message, "Make it smaller.")


def _conflicting_sets(
    unit: Unit, stat: str, changes: list[_Change], with_required: _WithRequired
) -> Iterator[Fault]:
    """Finds two upgrades that set one stat to different values, with nothing to say which of them wins."""
    setters = defaultdict(list)
    for change in changes:
        for key in change.effect.set:
            if _stat_of(key) == stat:
                setters[key, change.effect.weapons].append(change)
    for (key, _), rivals in setters.items():
        for earlier, later in pairwise(rivals):
            is_same_value = earlier.effect.set[key] == later.effect.set[key]
            if not is_same_value and not _is_order_settled(earlier.upgrade, later.upgrade, with_required):
                message = f"and '{earlier.upgrade.id}' both set '{key}' of unit '{unit.id}'"
                yield Fault(later.upgrade.id, message, "Let one require or exclude the other.")


def _is_order_settled(earlier: Upgrade, later: Upgrade, with_required: _WithRequired) -> bool:
    """Whether a player who has both must have got `later` last, or cannot have both at all."""
    if earlier.id in (later.id, *later.requires, *later.excludes):
        return True
    if earlier.automatic and not later.automatic:
        return True
    return earlier.id in with_required(frozenset([later.id]))
