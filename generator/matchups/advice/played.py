"""Says what the engine has shown of counters and of expectations. docs/measuring.md gives the rules."""

from collections import defaultdict
from typing import NamedTuple

from matchups.advice.availability import usual_count
from matchups.measured import tallies_of
from matchups.plays import Kiter, Setup, Tally
from matchups.roster import Roster, per_roster


class Attempt(NamedTuple):
    """So many of one unit were played against the usual group of an enemy."""

    number: int
    kites: Kiter
    tally: Tally


@per_roster
def attempts_of(roster: Roster) -> dict[str, dict[str, list[Attempt]]]:
    """By the id of the enemy and then of the unit, the smallest group first."""
    attempts: dict[str, dict[str, list[Attempt]]] = defaultdict(lambda: defaultdict(list))
    for setup, tally in sorted(tallies_of(roster).items()):
        if len(setup.ids) == 2:
            ((unit, number),) = setup.left
            ((enemy, enemy_number),) = setup.right
            if enemy_number == usual_count(roster, roster.units[enemy]):
                attempts[enemy][unit].append(Attempt(number, setup.kites, tally))
    return {enemy: dict(by_unit) for enemy, by_unit in attempts.items()}


def attempts_against(roster: Roster, unit_id: str, enemy_id: str) -> list[Attempt]:
    return attempts_of(roster).get(enemy_id, {}).get(unit_id, [])


def has_lost(roster: Roster, unit_id: str, enemy_id: str) -> bool:
    """Whether even the largest group of this unit that was played against this enemy lost a fight."""
    attempts = attempts_against(roster, unit_id, enemy_id)
    return bool(attempts) and not attempts[-1].tally.is_unbeaten


def proven_attempt(attempts: list[Attempt], number: int, kites: Kiter) -> Attempt | None:
    """The attempt that a page gives in place of so many units, or None if they have not been played.

    That is their own, or if they or a larger group lost, the first that is larger than all that lost.
    """
    lost = [one.number for one in attempts if one.number >= number and not one.tally.is_unbeaten]
    if lost:
        return next((one for one in attempts if one.number > max(lost)), None)
    return next((one for one in attempts if (one.number, one.kites) == (number, kites)), None)


def setup_of_pair(unit_id: str, number: int, enemy_id: str, enemy_number: int, kites: Kiter) -> Setup:
    return Setup(((unit_id, number),), ((enemy_id, enemy_number),), kites)
