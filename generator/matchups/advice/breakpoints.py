"""The fights in which an upgrade changes how many hits a kill takes."""

from functools import cache
from typing import NamedTuple

from matchups.advice.availability import alike_of, can_get_at, has_movers, sides_with
from matchups.combat import Arena
from matchups.roles import fighters_of, roles_of
from matchups.roster import Roster, Unit, Upgrade
from matchups.upgrading import upgraded_unit

_OPPONENTS = 16
_MOST_HITS = 100
# Each takes a pass over all upgrades, so without a bound the time would grow with their square.
_MOST_UPGRADES = 60


class Breakpoint(NamedTuple):
    other: Unit
    is_attack: bool
    """Whether it is the upgraded unit that kills."""
    hits_before: int
    hits: int


def breakpoints(roster: Roster, unit: Unit) -> dict[str, list[Breakpoint]]:
    """For each upgrade that the unit can choose, what it adds to those that it requires."""
    arena = Arena(roster.rules)
    upgrades = [upgrade for upgrade in roster.upgrades.values() if upgrade.touches(unit)]
    opponents = _opponents(roster, unit) if upgrades else []
    having = cache(lambda chosen: upgraded_unit(roster, roster.base_of(unit), chosen))

    def of(upgrade: Upgrade) -> list[Breakpoint]:
        before, after, found = having(upgrade.requires), having((upgrade.id,)), []
        is_rearmed = before.weapons != after.weapons
        for other in opponents:
            for is_attack in (True, False) if is_rearmed else (False,):
                was, now = (
                    arena.kill(u, other) if is_attack else arena.kill(other, u) for u in (before, after)
                )
                if was and now and was.hits != now.hits and min(was.hits, now.hits) <= _MOST_HITS:
                    found.append(Breakpoint(other, is_attack, was.hits, now.hits))
        # Players count the hits of a short fight, and notice the largest change.
        shortest = sorted(found, key=lambda b: b.hits)[:2]
        largest = sorted(found, key=lambda b: min(b.hits, b.hits_before) / max(b.hits, b.hits_before))[:1]
        return list(dict.fromkeys(shortest + largest))

    choices = [upgrade for upgrade in upgrades if upgrade.id not in unit.upgrades]
    return {upgrade.id: of(upgrade) if at < _MOST_UPGRADES else [] for at, upgrade in enumerate(choices)}


def _opponents(roster: Roster, unit: Unit) -> list[Unit]:
    """Workers, and the troops of about its level that most sides have."""

    def detour(other: Unit) -> tuple[bool, bool, int, int]:
        gap = abs(roster.levels[other.id] - roster.levels[unit.id])
        is_fixed = has_movers(roster) and not other.speed
        return (
            is_fixed,
            roles_of(roster)[other.id] != "builder" or bool(other.side),
            -sides_with(roster)[other.id],
            gap,
        )

    others = [u for u in fighters_of(roster).values() if alike_of(roster)[u.id] is u and can_get_at(unit, u)]
    return sorted(others, key=detour)[:_OPPONENTS]
