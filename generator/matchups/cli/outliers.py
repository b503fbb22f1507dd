"""Finds the stats that are far out of line, which usually means that a script overrules them."""

from statistics import median

from matchups.combat.damage_rate import best_rate
from matchups.roster import Roster, Unit
from matchups.wording.labels import label_of
from matchups.wording.numbers import number

# A unit is listed if its DPS for its price is over this many times the median.
_FAR = 8
_MOST_LISTED = 8


def worth_a_look(roster: Roster, folder: str) -> list[str]:
    """Lines for the end of an import."""
    all_rates = {unit.id: _dps_for_price(unit, roster) for unit in roster.units.values()}
    rates = {unit_id: rate for unit_id, rate in all_rates.items() if rate}
    usual = median(rates.values()) if rates else 0
    odd = sorted((name for name, rate in rates.items() if rate > _FAR * usual), key=lambda name: -rates[name])
    if not odd:
        return ["No unit's damage is far out of line with its cost."]
    lines = ["Worth a look, as a script may hold these weapons back:"]
    for unit in (roster.units[name] for name in odd[:_MOST_LISTED]):
        weapons = ", ".join(dict.fromkeys(weapon.id for weapon in unit.weapons if weapon.does_harm))
        times = number(rates[unit.id] / usual, 0)
        name = label_of(roster, unit)
        lines.append(f"  {name}: {times} times the usual DPS for its cost ({weapons})")
    if len(odd) > _MOST_LISTED:
        lines.append(f"  and {len(odd) - _MOST_LISTED} more")
    example = next(weapon.id for weapon in roster.units[odd[0]].weapons if weapon.does_harm)
    return [
        *lines,
        f"To correct one, time it. Then build a folder whose game.yaml says 'extends: ../{folder}'",
        f"and 'weapons: {{{example}: {{reload: SECONDS}}}}', with the seconds that you found.",
    ]


def _dps_for_price(unit: Unit, roster: Roster) -> float:
    """It is 0 for a unit whose DPS says little, such as a bomber or a builder."""
    # A mine layer's weapon only clears mines.
    is_ordinary = (
        unit.id in roster.buildable
        and unit.id not in roster.builds
        and not any(weapon.command or weapon.dropped or weapon.stockpile for weapon in unit.weapons)
    )
    price = roster.prices[unit.id]
    if not (is_ordinary and price):
        return 0
    dps, _ = best_rate(unit.weapons, roster)
    return dps / price
