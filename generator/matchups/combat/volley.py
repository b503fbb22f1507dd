"""How many attackers kill a target with one firing of all their weapons."""

from dataclasses import replace

from matchups.combat.matchup import Arena
from matchups.roster import Unit

# Longer than any burst or flight, so that each firing is over before the next.
_APART = 10**8


def one_volley(arena: Arena, unit: Unit, target: Unit) -> int | None:
    """They fire together, so the target has no time to heal. None if they cannot harm it."""
    attacker = replace(unit, weapons=tuple(replace(weapon, reload=_APART) for weapon in unit.weapons))
    kill = arena.kill(attacker, replace(target, regeneration=0, shield_regeneration=0))
    return kill.tick // arena.rules.ticks(_APART) + 1 if kill else None
