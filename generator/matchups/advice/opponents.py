"""Judges which opponents a unit really meets in a game, and which of them most often."""

from typing import NamedTuple

from matchups.advice.availability import can_get_at, fielders_of, has_movers, has_other_work, is_rare
from matchups.roles import fighters_of, roles_of
from matchups.roster import Roster, Unit, per_roster


class Unlikeliness(NamedTuple):
    """Sorts a unit's opponents with the most usual first."""

    is_rare: bool
    cannot_move: bool
    is_of_its_own_side: bool
    levels_apart: int


def meets(roster: Roster, unit: Unit, other: Unit) -> bool:
    """Whether `other` is a fighter of its own or a neighbouring level, and either can get at the other."""
    can_close_in = bool(unit.speed or other.speed) or not has_movers(roster)
    return (
        unit.id in roster.playable
        and other.id in fighters_of(roster)
        and can_get_at(unit, other)
        and can_close_in
        and _levels_apart(roster, unit, other) <= 1
    )


def is_asked_about(roster: Roster, unit: Unit) -> bool:
    """Whether a player would ask how to beat it. Nobody asks that of workers, scouts or anti-air."""
    return not has_other_work(roster, unit) and roles_of(roster)[unit.id] not in ("anti-air", "mine")


def unlikeliness(roster: Roster, unit: Unit, other: Unit) -> Unlikeliness:
    fielders = fielders_of(roster)
    return Unlikeliness(
        is_rare=is_rare(roster, other),
        cannot_move=not other.speed,
        is_of_its_own_side=set(fielders[other.id]) <= set(fielders[unit.id]),
        levels_apart=_levels_apart(roster, unit, other),
    )


def _levels_apart(roster: Roster, unit: Unit, other: Unit) -> int:
    """The steps between the levels of two units. A level that has no fighters is no step."""
    low, high = sorted((roster.levels[unit.id], roster.levels[other.id]))
    steps_between = sum(low < level < high for level in _fighting_levels(roster))
    return 0 if low == high else 1 + steps_between


@per_roster
def _fighting_levels(roster: Roster) -> set[int]:
    return {roster.levels[name] for name in fighters_of(roster)}
