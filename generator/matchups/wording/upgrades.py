"""Puts upgrades, and the stats that they change, into words."""

from matchups.ability_stats import is_of_ability, split_stat
from matchups.roster import ANY_TYPE, DECLARED_STATS, Roster, Unit, Upgrade, UpgradeEffect, keys_measured_in
from matchups.stats import Measure
from matchups.wording.labels import labels_of
from matchups.wording.numbers import as_listed

STAT_NAMES = {key: stat.label for key, stat in DECLARED_STATS.items() if stat.label}
"""The labels of the stats that do not go by their keys. Braces stand for an entry of a mapping."""
UPGRADES_NOTE = (
    "Tables, exports and the counters on a unit's page are without the upgrades that a player chooses."
)
PER_TICK = keys_measured_in(Measure.PER_TICK)
"""The stats that the data gives for one tick, and that readers see for one second."""


def stat_name(roster: Roster, stat: str) -> str:
    """Such as "melee armor" for defense.melee."""
    key, entry = split_stat(stat)
    if is_of_ability(key) and entry:
        entry = stat_name(roster, entry)
    if key == "damage_against":
        entry = labels_of(roster).get(entry, entry)
    name = STAT_NAMES.get(key, f"{key} {{}}").format("" if entry == ANY_TYPE else entry)
    return name.replace("_", " ").strip().removesuffix(" against")


def effect_text(roster: Roster, effect: UpgradeEffect) -> str:
    """Such as "+1 damage, +20% hit points". An effect on only some weapons starts with their names."""
    changes = []
    for stat, value in effect.set.items():
        changes.append(f"{stat_name(roster, stat)} {as_listed(_for_readers(roster, stat, value))}")
    for stat, amount in effect.add.items():
        changes.append(f"{_signed(_for_readers(roster, stat, amount))} {stat_name(roster, stat)}")
    for stat, factor in effect.multiply.items():
        changes.append(f"{_signed(round(100 * factor - 100, 1))}% {stat_name(roster, stat)}")
    text = ", ".join(changes)
    weapons = dict.fromkeys(roster.weapons[name].name for name in effect.weapons if name in roster.weapons)
    return f"{' or '.join(weapons)}: {text}" if weapons else text


def _signed(amount: float) -> str:
    return ("−" if amount < 0 else "+") + as_listed(abs(amount))


def is_per_tick(stat: str) -> bool:
    """Whether the data gives this number for one tick, as it does a speed and what an aura adds to one."""
    key, entry = split_stat(stat)
    return (entry if key.endswith(".add") else key) in PER_TICK


def _for_readers(roster: Roster, stat: str, amount: float) -> float:
    return amount * roster.rules.ticks_per_second if is_per_tick(stat) else amount


def effects_on(roster: Roster, upgrade: Upgrade, unit: Unit) -> str:
    return ", ".join(effect_text(roster, effect) for effect in upgrade.effects if unit.id in effect.units)


def upgrades_text(roster: Roster, unit: Unit) -> str:
    """The upgrades that the unit's stats include, each with what it does."""
    upgrades = [roster.upgrades[name] for name in unit.upgrades]
    return "; ".join(f"{upgrade.name} ({effects_on(roster, upgrade, unit)})" for upgrade in upgrades)
