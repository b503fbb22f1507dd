"""The battle page, with the figures that its simulator needs."""

from dataclasses import asdict

from matchups.combat.gun import gun_of
from matchups.pages.context import Context
from matchups.pages.home import example, listed_unit
from matchups.roster import Rules, Unit, Weapon
from matchups.wording import figures
from matchups.wording.caveats import SELF_DESTRUCTS, caveats
from matchups.wording.units import cost_name
from matchups.wording.weapons import best_rate

# The game holds the share of damage that a closed unit takes in this many parts.
_FIXED_POINT = 65_536


def battle_page(context: Context) -> bytes:
    roster, rules = context.roster, context.roster.rules
    weapons = {
        weapon.id: weapon for unit in roster.units.values() for weapon in unit.weapons if weapon.does_harm
    }
    numbers = {name: number for number, name in enumerate(weapons)}
    data = {
        "rules": {
            "ticksPerSecond": rules.ticks_per_second,
            "slowdown": rules.hurt_slowdown_percent,
            "veterancy": rules.veterancy and asdict(rules.veterancy),
            "piercesClosedFrom": rules.pierces_closed_from,
        },
        "costs": [{"id": cost, "name": cost_name(cost)} for cost in roster.costs],
        "weapons": [_weapon(weapon, rules) for weapon in weapons.values()],
        "units": [listed_unit(context, unit) | _unit(unit, rules, numbers) for unit in roster.units.values()],
        "example": [unit.id for unit in example(context)[:2]],
    }
    return context.render(
        "battle.html",
        "battle.html",
        data=data,
        can_close=any(unit.closed_damage is not None for unit in roster.units.values()),
        has_command_weapons=any(weapon.command for weapon in weapons.values()),
    )


def _weapon(weapon: Weapon, rules: Rules) -> dict[str, object]:
    return gun_of(weapon, rules, weapon.damage)._asdict() | {
        "range": weapon.range,
        "targets": weapon.targets,
        "against": list(weapon.damage_against.items()),
        "command": weapon.command,
        "caveats": [caveat.text for caveat in caveats([weapon])],
    }


def _unit(unit: Unit, rules: Rules, weapon_numbers: dict[str, int]) -> dict[str, object]:
    return {
        "hitPoints": unit.hit_points,
        "cost": list(unit.cost.values()),
        "layer": unit.layer,
        "armor": unit.armor,
        "speed": unit.speed,
        "closed": None if unit.closed_damage is None else int(unit.closed_damage * _FIXED_POINT),
        "weapons": [weapon_numbers[weapon.id] for weapon in unit.weapons if weapon.does_harm],
        "caveats": [SELF_DESTRUCTS.text] if unit.self_destructs else [],
        "rate": float(figures.number(best_rate(unit, rules)).replace(",", "")),
    }
