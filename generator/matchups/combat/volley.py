"""How many attackers kill a target with one firing of all their weapons, or with one pass."""

from dataclasses import replace

from matchups.combat.matchup import Arena
from matchups.roster import Unit

# A reload, in seconds, longer than any burst or flight. Each firing then stands for one more attacker.
_APART = 10**8


def one_volley(arena: Arena, unit: Unit, target: Unit) -> int | None:
    """They fire together, so the target has no time to heal. None if they cannot harm it."""
    weapons = tuple(
        replace(weapon, reload=_APART, projectiles=weapon.projectiles * weapon.bombs_per_pass)
        for weapon in unit.weapons
    )
    attacker = replace(unit, weapons=weapons)
    kill = arena.kill(attacker, replace(target, regeneration=0, shield_regeneration=0))
    return kill.tick // arena.rules.steps(_APART) + 1 if kill else None
