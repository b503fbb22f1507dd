"""Lists the changes that the search may make to a unit, and says how large each is."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise, product
from math import log
from typing import NamedTuple

from matchups.advice.expectations import Judge
from matchups.advice.stat_groups import (
    FARTHEST,
    Stat,
    StatGroup,
    cost_stat,
    round_edits_between,
    sharers_of,
    stat_groups,
    unit_stat,
)
from matchups.editing import Edits, edited_unit
from matchups.errors import MatchupsError
from matchups.roster import Roster, Unit

# A stat is tried at a round value between each two of these multiples, upwards and downwards.
_RUNGS = 1.005, 1.04, 1.08, 1.13, 1.2, 1.3, 1.45, 1.65, 1.95, 2.4, 3.2, 5, 10.01
_PROBE_RUNGS = 1.04, 1.2, 2.01
# A stat that has been changed is tried again in finer steps, around its new value.
_FINE_RUNGS = 1.005, 1.025, 1.05, 1.08, 1.13, 1.2

# The size of a change has these parts. Another unit counts about as much as a third more of one stat.
_FOR_A_UNIT = 0.2
_FOR_A_STAT = 0.05
_FOR_THE_DISTANCE = 0.5
_FOR_A_DIGIT = 0.01
_FOR_A_SHARED_WEAPON = 0.2
# Designers turn first to price and hit points, and last to what gives a unit its character.
_RELUCTANCE = {"price": 1, "hit_points": 1, "damage": 1.1, "reload": 1.3, "range": 2.5, "speed": 2.5}
_USUAL_RELUCTANCE = 1.3
# A unit with less than half its range or speed, or over twice as much, would be another unit.
_FARTHEST = {"range": 2, "speed": 2}


class Limits(NamedTuple):
    """What the designer lets the search change."""

    only: Collection[str] = ()
    """Stats such as cost, cost.gold or hit_points. Without any, all may change."""
    fixed: Collection[str] = ()
    """The ids of the units that must stay as they are."""

    def allows(self, stat: Stat) -> bool:
        return not self.only or any(f"{stat.key}.".startswith(f"{name}.") for name in self.only)


class Move(NamedTuple):
    """A unit with all the changes that have been made to it."""

    variant: Unit
    edits: Edits
    size: float


class Lead(NamedTuple):
    """A group of stats, and a direction in which to try it."""

    group: StatGroup
    is_up: bool

    @property
    def unit_id(self) -> str:
        return self.group.unit.id


class Moves:
    """The moves that are open to each unit of the roster that a judge started with."""

    def __init__(self, judge: Judge, limits: Limits) -> None:
        self._judge = judge
        self._limits = limits
        self._groups: dict[str, list[StatGroup]] = {}
        self._known: dict[object, Move | None] = {}
        self._ladders: dict[object, list[Edits]] = {}

    def unchanged(self, unit_id: str) -> Move:
        roster = self._judge.roster
        return Move(roster.base_of(roster.units[unit_id]), {}, 0)

    def least_size(self, present: Move) -> float:
        """The least that changing one more of a unit's stats adds to the size of a plan."""
        return _FOR_A_STAT if present.edits else _FOR_A_UNIT + _FOR_A_STAT

    def groups_of(self, unit_id: str) -> list[StatGroup]:
        if unit_id not in self._groups:
            groups = [] if unit_id in self._limits.fixed else adjustable_groups(self._judge, unit_id)
            allowed = [one._replace(stats=tuple(filter(self._limits.allows, one.stats))) for one in groups]
            self._groups[unit_id] = [group for group in allowed if group.stats]
        return self._groups[unit_id]

    def changed_groups(self, move: Move) -> list[StatGroup]:
        return [group for group in self.groups_of(move.variant.id) if group.values.keys() & move.edits.keys()]

    def leads_for(self, unit_id: str) -> list[Lead]:
        return [Lead(group, is_up) for group in self.groups_of(unit_id) for is_up in (True, False)]

    def probes(self, present: Move, lead: Lead) -> list[Move]:
        """A small and a large move, which show whether a lead is worth following."""
        return self._after(present, self._ladder(lead, 1, _PROBE_RUNGS))

    def along(self, present: Move, lead: Lead) -> list[Move]:
        """Moves from the smallest to one of ten times the stat's value."""
        return self._after(present, self._ladder(lead, 1, _RUNGS))

    def near_to(self, present: Move, groups: Sequence[StatGroup]) -> list[Move]:
        """Each of these changed stats put back, or at a value close to its new one."""
        changes = [group.values for group in groups]
        for group, is_up in product(groups, (True, False)):
            changes += self._ladder(Lead(group, is_up), group.factor_in(present.edits), _FINE_RUNGS)
        return self._after(present, changes)

    def adjustments(self, present: Move) -> list[Move]:
        """Small adjustments of a unit's changes, alone and with one of its other changes put back."""
        groups = self.changed_groups(present)
        moves = self.near_to(present, groups)
        for fewer in self._after(present, (group.values for group in groups)):
            moves += self.near_to(fewer, self.changed_groups(fewer))
        return moves

    def nudged(self, present: Move, group: StatGroup, factors: Iterable[float]) -> list[Move]:
        """The unit with a changed stat multiplied by each factor, whether or not that is a round value."""
        return self._after(present, (group.multiplied(group.factor_in(present.edits) * by) for by in factors))

    def _ladder(self, lead: Lead, start: float, rungs: Sequence[float]) -> list[Edits]:
        key = lead.group.unit.id, lead.group.name, lead.is_up, start, rungs
        if key not in self._ladders:
            self._ladders[key] = list(_round_values(self._judge.roster, lead, start, rungs))
        return self._ladders[key]

    def _after(self, present: Move, changes: Iterable[Edits]) -> list[Move]:
        moves = [self._move(present.variant.id, {**present.edits, **change}) for change in changes]
        return [move for move in moves if move and move.edits != present.edits]

    def _move(self, unit_id: str, values: Edits) -> Move | None:
        """The same record for the same values, so that its fights are played only once."""
        stats = [stat for group in self.groups_of(unit_id) for stat in group.stats]
        edits = {stat.name: values[stat.name] for stat in stats if stat.differs_in(values)}
        key = unit_id, tuple(edits.items())
        if key not in self._known:
            self._known[key] = self._new_move(self.unchanged(unit_id), edits)
        return self._known[key]

    def _new_move(self, unchanged: Move, edits: Edits) -> Move | None:
        """None if no data file could hold these values."""
        if not edits:
            return unchanged
        try:
            variant = edited_unit(unchanged.variant, edits)
        except MatchupsError:
            return None
        sizes = [_size_of(self._judge.roster, group, edits) for group in self.groups_of(variant.id)]
        return Move(variant, edits, _FOR_A_UNIT + sum(sizes))


def adjustable_groups(judge: Judge, unit_id: str) -> list[StatGroup]:
    """The usual groups of a unit's stats, and those with which one fight can change without the others."""
    roster = judge.roster
    unit = roster.base_of(roster.units[unit_id])
    places = judge.places_about(unit_id)
    groups = []
    for group in stat_groups(roster, unit, judge.opponents_of(unit_id, places)):
        bonuses = [stat for stat in group.stats if stat.key.startswith("bonus.")]
        groups.append(group._replace(stats=tuple(stat for stat in group.stats if stat not in bonuses)))
        groups += [StatGroup(stat.name, unit, (stat,)) for stat in bonuses]
    equal_costs = {judge.cases[place].expectation.cost for place in places}
    outside_the_price = [cost for cost in roster.costs if cost in equal_costs and cost not in roster.weights]
    others = [cost_stat(roster, unit, cost) for cost in outside_the_price]
    others += [unit_stat(roster, unit, f"defense.{kind}", amount) for kind, amount in unit.defense.items()]
    others.append(unit_stat(roster, unit, "shield", unit.shield))
    return groups + [StatGroup(stat.name, unit, (stat,)) for stat in others if stat.value > 0]


def _round_values(roster: Roster, lead: Lead, start: float, rungs: Sequence[float]) -> Iterator[Edits]:
    """The roundest values between each two rungs, counted from `start` times the group's own."""
    multiples = [start * rung if lead.is_up else start / rung for rung in rungs]
    for ends in pairwise(multiples):
        edits = round_edits_between(roster.rules, lead.group, min(ends), max(ends))
        if edits and lead.group.size_of(edits) <= log(_FARTHEST.get(lead.group.name, FARTHEST)) + 1e-9:
            yield edits


def _size_of(roster: Roster, group: StatGroup, edits: Edits) -> float:
    changed = [stat for stat in group.stats if stat.name in edits]
    if not changed:
        return 0
    distance = group.size_of({**group.values, **edits})
    # Two small changes are better than one large one, so the distance also counts in its square.
    size = _FOR_THE_DISTANCE * (distance + distance**2) * _RELUCTANCE.get(group.name, _USUAL_RELUCTANCE)
    size += _FOR_A_DIGIT * max(_digits(stat.notation.to_file(edits[stat.name])) for stat in changed)
    if sharers_of(roster, group.unit, changed):
        size += _FOR_A_SHARED_WEAPON
    return _FOR_A_STAT + size


def _digits(value: float) -> float:
    """How many digits it takes to say a number. A last 5 counts as half of one."""
    digits = f"{value:.3e}".partition("e")[0].replace(".", "").rstrip("0")
    return len(digits) - (0.5 if digits.endswith("5") else 0)
