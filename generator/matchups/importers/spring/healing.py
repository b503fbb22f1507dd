"""Leaves out the healing of a unit, such as a boss, whose fights would be too long to work out with it."""

from math import lcm
from typing import Any, NamedTuple

from matchups import limits
from matchups.combat.gun import Gun, gun_of
from matchups.importers.records import Records
from matchups.importers.report import Report
from matchups.roster import DEFAULT_TARGETS, Rules, Weapon

# The model follows up to this many rounds of steady fire, hit by hit, before it leaps over the rest.
_ROUNDS_FOLLOWED = 4


class _Carried(NamedTuple):
    record: dict[str, Any]
    gun: Gun


def without_endless_healing(units: Records, weapons: Records, rules: Rules, report: Report) -> Records:
    """The units again. One whose healing would make a fight too long loses it, and is marked as scripted."""
    armaments = {name: _guns(unit, weapons, rules) for name, unit in units.items()}
    irregular = {name: guns for name, guns in armaments.items() if _is_slow_to_repeat(guns)}
    fitted = dict(units)
    for name, unit in units.items():
        if not unit["regeneration"]:
            continue
        attacker = next((other for other, guns in irregular.items() if _is_endless(guns, unit, rules)), None)
        if attacker:
            report.warnings.append(
                f"The healing of {name} is left out, and its results are marked: "
                f"with it, a fight against {attacker} is too long to work out."
            )
            fitted[name] = unit | {"regeneration": None, "scripted": True}
    return fitted


def _guns(unit: dict[str, Any], weapons: Records, rules: Rules) -> list[_Carried]:
    guns = []
    for name in unit["weapons"] or ():
        record = weapons[name]
        timing = {key: record[key] for key in ("burst", "burst_gap", "beam_time") if record[key]}
        weapon = Weapon(name, name, damage=0, reload=record["reload"], range=0, **timing)
        if not record["effect"]:
            guns.append(_Carried(record, gun_of(weapon, rules)))
    return guns


def _hits_a_tick(guns: list[_Carried]) -> float:
    return sum(gun.burst / gun.reload for _, gun in guns)


def _is_slow_to_repeat(guns: list[_Carried]) -> bool:
    """Whether the guns' reloads line up so seldom that the model cannot find a round to leap by."""
    round_ticks = lcm(*(gun.reload for _, gun in guns))
    return bool(guns) and round_ticks > limits.FOLLOWED_HITS / _ROUNDS_FOLLOWED / _hits_a_tick(guns)


def _is_endless(guns: list[_Carried], target: dict[str, Any], rules: Rules) -> bool:
    """Whether these guns outdo the target's healing, but by too little to kill it in the hits followed."""
    harming = [carried for carried in guns if _firing_damage(carried, target)]
    own_flanking = target["flanking_minimum"]
    flanking = rules.flanking_minimum if own_flanking is None else own_flanking
    damage_a_tick = flanking * sum(
        _firing_damage(carried, target) / carried.gun.reload for carried in harming
    )
    loss_a_tick = damage_a_tick - target["regeneration"] / rules.ticks_per_second
    if loss_a_tick <= 0 or not _is_slow_to_repeat(harming):
        return False
    hits: float = target["hit_points"] / loss_a_tick * _hits_a_tick(harming)
    return hits > limits.FOLLOWED_HITS / 2


def _firing_damage(carried: _Carried, target: dict[str, Any]) -> float:
    """The damage of one whole burst to the target, or 0 if the weapon cannot aim at it."""
    weapon = carried.record
    layers = DEFAULT_TARGETS if weapon["targets"] is None else weapon["targets"]
    if (target["layer"] or "land") not in layers:
        return 0
    if weapon["only_targets"] and not set(weapon["only_targets"]).intersection(target["categories"] or ()):
        return 0
    damage: float = (weapon["damage_against"] or {}).get(target["armor"], weapon["damage"])
    hits: int = (weapon["burst"] or 1) * (weapon["projectiles"] or 1)
    return damage * hits
