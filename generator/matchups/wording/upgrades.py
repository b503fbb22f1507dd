"""Upgrades, and the figures that they change, in words. The browser gets STAT_NAMES."""

from matchups.roster import ANY_TYPE, Roster, Unit, Upgrade, UpgradeEffect
from matchups.wording.labels import labels_of
from matchups.wording.numbers import as_listed

STAT_NAMES = {
    "cost": "{} cost",
    "defense": "{} armor",
    "bonus": "bonus against {}",
    "multipliers": "damage multiplier against {}",
    "resistance_levels": "{} resistance",
    "damage_taken": "{} damage taken",
    "wind_up": "time to the first hit",
    "damage": "{} damage",
    "damage_against": "damage against {}",
    "regeneration": "healing a second",
    "shield_defense": "shield armor",
    "shield_regeneration": "shield a second",
    "closed_damage": "damage taken while closed",
    "flanking_minimum": "damage taken from the front",
    "reload": "reload time",
    "figures": "{}",
}
"""Any other goes by its key. The braces stand for an entry of a mapping."""
UPGRADES_NOTE = (
    "Tables, exports and the counters on a unit's page are without the upgrades that a player chooses."
)
PER_TICK = ("speed", "shot_speed")
"""The data has these a tick, and readers see them a second."""


def stat_name(roster: Roster, stat: str) -> str:
    key, _, entry = stat.partition(".")
    if key == "damage_against":
        entry = labels_of(roster).get(entry, entry)
    name = STAT_NAMES.get(key, f"{key} {{}}").format("" if entry == ANY_TYPE else entry)
    return name.replace("_", " ").strip().removesuffix(" against")


def effect_text(roster: Roster, effect: UpgradeEffect) -> str:
    """Such as "+1 damage, +20% hit points"."""

    def signed(amount: float) -> str:
        return ("−" if amount < 0 else "+") + as_listed(abs(amount))

    def shown(stat: str, amount: float) -> float:
        return amount * roster.rules.ticks_per_second if stat in PER_TICK else amount

    weapons = " or ".join(
        dict.fromkeys(roster.weapons[w].name for w in effect.weapons if w in roster.weapons)
    )
    return (weapons and f"{weapons}: ") + ", ".join(
        [
            *(f"{stat_name(roster, f)} {as_listed(shown(f, n))}" for f, n in effect.set.items()),
            *(f"{signed(shown(f, n))} {stat_name(roster, f)}" for f, n in effect.add.items()),
            *(
                f"{signed(round(100 * n - 100, 1))}% {stat_name(roster, f)}"
                for f, n in effect.multiply.items()
            ),
        ]
    )


def effects_on(roster: Roster, upgrade: Upgrade, unit: Unit) -> str:
    return ", ".join(effect_text(roster, effect) for effect in upgrade.effects if unit.id in effect.units)


def upgrades_text(roster: Roster, unit: Unit) -> str:
    """Those that its figures include."""
    upgrades = [roster.upgrades[name] for name in unit.upgrades]
    return "; ".join(f"{upgrade.name} ({effects_on(roster, upgrade, unit)})" for upgrade in upgrades)
