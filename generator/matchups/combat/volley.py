"""How many attackers kill a target with one firing of all their weapons, or with one pass."""

from dataclasses import replace

from matchups.combat.effects import changes_the_kill
from matchups.combat.matchup import Arena
from matchups.roster import Unit

# A reload, in seconds, longer than any burst or flight. Each firing then stands for one more attacker.
_APART = 10**8


def one_volley(arena: Arena, unit: Unit, target: Unit) -> int | None:
    """They fire together, so the target has no time to heal.

    None if they cannot harm it, or if their hits do not simply add up, as with poison or a charge.
    """
    first, second = arena.pairing(unit, target).sides
    if changes_the_kill(first.armament.firing_weapons):
        return None
    weapons = tuple(
        replace(weapon, reload=_APART, projectiles=weapon.projectiles * weapon.bombs_per_pass)
        for weapon in first.form.weapons
    )
    attacker = replace(first.form, weapons=weapons, auras=())
    kill = arena.kill(attacker, replace(second.form, auras=(), regeneration=0, shield_regeneration=0))
    return kill.tick // arena.rules.steps(_APART) + 1 if kill else None
