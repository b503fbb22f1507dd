"""Finds the fights in which an upgrade changes how many hits a kill takes."""

from functools import cache
from typing import NamedTuple

from matchups.advice.availability import alike_of, can_get_at, has_movers, sides_with
from matchups.combat import Arena, Kill
from matchups.roles import fighters_of, roles_of
from matchups.roster import Roster, Unit
from matchups.upgrading import upgraded_unit

# An upgrade is tried against this many of the usual opponents.
_OPPONENTS = 16
# Nobody counts the hits of a kill that takes more than this.
_MOST_HITS = 100
# Trying an upgrade takes a pass over all upgrades, so without a bound the time would grow with their square.
_MOST_UPGRADES = 60


class Breakpoint(NamedTuple):
    other: Unit
    is_attack: bool
    """Whether it is the upgraded unit that kills."""
    hits_before: int
    hits: int


def breakpoints(roster: Roster, unit: Unit) -> dict[str, list[Breakpoint]]:
    """For each upgrade that the unit can choose, what it changes beyond the upgrades that it requires."""
    choices = [one for one in roster.upgrades.values() if one.touches(unit) and one.id not in unit.upgrades]
    if not choices:
        return {}
    arena = Arena(roster.rules)
    opponents = _opponents(roster, unit)
    having = cache(lambda chosen: upgraded_unit(roster, roster.base_of(unit), chosen))
    by_upgrade: dict[str, list[Breakpoint]] = {upgrade.id: [] for upgrade in choices}
    for upgrade in choices[:_MOST_UPGRADES]:
        changed = _changed_kills(arena, having(upgrade.requires), having((upgrade.id,)), opponents)
        by_upgrade[upgrade.id] = _most_telling(changed)
    return by_upgrade


def _changed_kills(arena: Arena, before: Unit, after: Unit, opponents: list[Unit]) -> list[Breakpoint]:
    """The kills, by the unit or of it, that take another number of hits after an upgrade."""
    changed = []

    def compare(other: Unit, was: Kill | None, now: Kill | None, *, is_attack: bool) -> None:
        if was and now and was.hits != now.hits and min(was.hits, now.hits) <= _MOST_HITS:
            changed.append(Breakpoint(other, is_attack, was.hits, now.hits))

    is_rearmed = before.weapons != after.weapons
    for other in opponents:
        if is_rearmed:
            compare(other, arena.kill(before, other), arena.kill(after, other), is_attack=True)
        compare(other, arena.kill(other, before), arena.kill(other, after), is_attack=False)
    return changed


def _most_telling(changed: list[Breakpoint]) -> list[Breakpoint]:
    """Players count the hits of a short fight, and notice the largest change."""
    shortest = sorted(changed, key=lambda one: one.hits)[:2]
    largest = sorted(changed, key=lambda one: min(one.hits, one.hits_before) / max(one.hits, one.hits_before))
    return list(dict.fromkeys(shortest + largest[:1]))


def _opponents(roster: Roster, unit: Unit) -> list[Unit]:
    """Workers, and the troops of about its level that most sides have."""

    def most_usual_first(other: Unit) -> tuple[bool, bool, int, int]:
        is_tower = has_movers(roster) and not other.speed
        is_common_worker = roles_of(roster)[other.id] == "builder" and not other.side
        levels_apart = abs(roster.levels[other.id] - roster.levels[unit.id])
        return is_tower, not is_common_worker, -sides_with(roster)[other.id], levels_apart

    distinct = [other for other in fighters_of(roster).values() if alike_of(roster)[other.id] is other]
    reachable = [other for other in distinct if can_get_at(unit, other)]
    return sorted(reachable, key=most_usual_first)[:_OPPONENTS]
