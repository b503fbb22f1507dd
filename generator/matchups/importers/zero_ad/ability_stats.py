"""Works out the numbers of healing and of status effects, most of which come from several of the game's."""

from collections.abc import Callable
from math import ceil

from matchups import limits
from matchups.importers.zero_ad.components import Stat, attacks_of
from matchups.importers.zero_ad.templates import Template
from matchups.roster import without_noise

# The milliseconds between two doses of a status effect that gives no Interval.
_USUAL_INTERVAL = 1000

ValueAt = Callable[[str], float]
"""Gives the number at a path of a template, either as written or after research."""


def heals(template: Template) -> bool:
    return template.number("Heal/Health") > 0 and template.number("Heal/Interval") > 0


def status_path(template: Template, attack: str) -> str:
    """The path of the attack's first status effect, which is the one that we count. Empty if it has none."""
    names = template[f"{attack}/ApplyStatus"].children
    return next((f"{attack}/ApplyStatus/{name}" for name in names), "")


def ability_stats(template: Template, value: ValueAt) -> dict[Stat, float]:
    """The stats of the unit's `heals`, and of each attack's `on_hit`."""
    stats = {}
    if heals(template):
        stats[Stat("heals.rate")] = 1000 * value("Heal/Health") / max(1, value("Heal/Interval"))
        stats[Stat("heals.range")] = value("Heal/Range")
    for attack in attacks_of(template):
        if path := status_path(template, attack):
            stats[Stat("on_hit.seconds", attack=attack)] = _seconds(path, value)
            stats[Stat("on_hit.damage_per_second", attack=attack)] = _dps(template, path, value)
    return {stat: _within_limits(amount) for stat, amount in stats.items()}


def _within_limits(amount: float) -> float:
    return without_noise(min(amount, limits.AMOUNT)) if amount >= limits.SMALLEST else 0


def _seconds(path: str, value: ValueAt) -> float:
    """How long a status effect lasts. One with no duration never ends."""
    seconds = value(f"{path}/Duration") / 1000 or limits.SECONDS
    return min(max(seconds, limits.SHORTEST_ABILITY_SECONDS), limits.SECONDS)


def _dps(template: Template, path: str, value: ValueAt) -> float:
    """The damage a second of a status effect, which comes in doses: one at once, and one each interval."""
    duration = value(f"{path}/Duration")
    interval = value(f"{path}/Interval")
    if duration <= 0 and interval <= 0:
        return 0
    interval = max(1, interval or _USUAL_INTERVAL)
    dose = sum(value(f"{path}/Damage/{kind}") for kind in template[f"{path}/Damage"].children)
    if template[f"{path}/Stackability"].text == "Stack" and duration > 0:
        # Every hit brings all of its doses, so the one that comes at once adds to the rate.
        doses = 1 + ceil(duration / interval)
        return dose * doses / _seconds(path, value)
    return 1000 * dose / interval
