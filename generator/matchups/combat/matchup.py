"""The time to kill, duel and cost ratio of a pair of units."""

from dataclasses import replace
from math import sqrt
from typing import Any, NamedTuple

from matchups import limits
from matchups.combat.armament import Armament, armament
from matchups.combat.duel import Duel, duel, health_curves
from matchups.combat.fighter import Fighter, HealthCurve
from matchups.combat.hit import flight, hit_damage, hit_of
from matchups.combat.kill import Kill, time_to_kill
from matchups.combat.rate import KillRate, kill_rate
from matchups.combat.recovery import Recovery
from matchups.combat.recovery_duel import recovery_duel, recovery_rate
from matchups.roster import Rules, Unit

_NO_MATTER: dict[str, Any] = dict.fromkeys(
    (
        "id",
        "name",
        "cost",
        "side",
        "kind",
        "level",
        "build_time",
        "speed",
        "sight",
        "weapons",
        "built_by",
        "aliases",
    )
)


class Matchup(NamedTuple):
    """A pair as `unit` sees it. A figure that does not exist is None."""

    unit: Unit
    other: Unit
    armament: Armament
    other_armament: Armament
    kill: Kill | None
    other_kill: Kill | None
    duel: Duel | None
    rates: tuple[KillRate, KillRate] | None
    """Of `unit` and of `other`, where each can harm the other."""

    @property
    def winner(self) -> Unit | None:
        """None for a draw, and where there is no fight."""
        if not self.duel:
            return None
        return self.unit if self.duel.left else self.other if self.duel.other_left else None

    @property
    def winner_id(self) -> str | None:
        """As the exports name it: "draw" for a draw, and None where there is no fight."""
        if not self.duel:
            return None
        return winner.id if (winner := self.winner) else "draw"

    @property
    def exact(self) -> bool:
        """False if the ratios are estimates. Times and duels are always exact."""
        return not self.rates or (self.rates[0].exact and self.rates[1].exact)

    def reversed(self) -> "Matchup":
        """The same pair as `other` sees it."""
        unit, other, ours, theirs, kill, other_kill, result, rates = self
        result = result and Duel(result.tick, result.other_left, result.left)
        return Matchup(other, unit, theirs, ours, other_kill, kill, result, rates and (rates[1], rates[0]))

    def ratio(self, cost: str) -> float | None:
        """Above 1, a group of `unit` beats up to that many times its own cost of `other`."""
        if not self.rates:
            return None
        price, other_price = self.unit.cost[cost], self.other.cost[cost]
        if not (price and other_price):
            return None
        return sqrt(self.rates[0].per_tick / self.rates[1].per_tick) * other_price / price


class Arena:
    """Works out matchups on demand. It remembers armaments by unit id, so use one arena for one roster.

    With a `distance`, shots take time to arrive and may weaken, and weapons of shorter range do not count.
    """

    def __init__(self, rules: Rules, *, command: bool = True, distance: float | None = None) -> None:
        limits.check_distance(distance)
        self.rules = rules
        self.command = command
        self.distance = distance
        self._armaments: dict[tuple[object, ...], Armament] = {}
        self._by_sort: dict[tuple[str, int], Armament] = {}
        self._sorts: dict[str, int] = {}
        self._sort_numbers: dict[Unit, int] = {}
        self._named: dict[str, set[str]] = {}

    def armament(self, attacker: Unit, target: Unit) -> Armament:
        try:
            if target.id in self._named[attacker.id]:
                return self._find(attacker, target)
            return self._by_sort[attacker.id, self._sorts[target.id]]
        except KeyError:
            return self._meet(attacker, target)

    def _meet(self, attacker: Unit, target: Unit) -> Armament:
        if attacker.id not in self._named:
            self._named[attacker.id] = {name for weapon in attacker.weapons for name in weapon.damage_against}
        if target.id not in self._sorts:
            numbers = self._sort_numbers
            self._sorts[target.id] = numbers.setdefault(self._as_target(target), len(numbers))
        found = self._find(attacker, target)
        if target.id not in self._named[attacker.id]:
            self._by_sort[attacker.id, self._sorts[target.id]] = found
        return found

    def _as_target(self, unit: Unit) -> Unit:
        """Without what no hit depends on, so that most units come out alike.

        A new field counts unless it is named.
        """
        if unit.recovers or unit.always_closed:
            return unit
        return replace(
            unit, **_NO_MATTER, hit_points=unit.hit_points % 1, size=unit.size if self.distance else 0
        )

    def _find(self, attacker: Unit, target: Unit) -> Armament:
        rules, length = self.rules, flight(target.size, self.distance) if self.distance else 0
        # The key holds the hits themselves, so it cannot miss anything that a hit depends on.
        hits: list[object] = [hit_damage(weapon, target, rules, length) for weapon in attacker.weapons]
        # The rest is what the working tells of the target.
        told = target.flanking_minimum, target.always_closed and target.id, target.scripted
        if target.recovers:
            hits.append(target.id)
        elif target.tags or target.defense or rules.least_damage:
            hits += [hit_of(weapon, target, rules, length) for weapon in attacker.weapons]
        key = attacker.id, target.layer, length, target.hit_points % 1, told, *hits
        found = self._armaments.get(key)
        if found is None:
            found = armament(attacker, target, rules, command=self.command, distance=self.distance)
            self._armaments[key] = found
        return found

    def kill(self, attacker: Unit, target: Unit) -> Kill | None:
        ours = self.armament(attacker, target)
        return _kill(ours, target)

    def one_way(self, unit: Unit, other: Unit) -> Matchup:
        """With the first unit's kill alone, which is far less work than the duel."""
        ours, theirs = self.armament(unit, other), self.armament(other, unit)
        return Matchup(unit, other, ours, theirs, _kill(ours, other), None, None, None)

    def matchup(self, unit: Unit, other: Unit) -> Matchup:
        ours, theirs = self.armament(unit, other), self.armament(other, unit)
        if not (ours.guns or theirs.guns):
            return Matchup(unit, other, ours, theirs, None, None, None, None)
        if ours.recovery or theirs.recovery:
            return self._with_recovery(unit, other, ours, theirs)
        first, second = _fighters(unit, other, ours, theirs)
        kill = time_to_kill(ours.guns, second.hit_points) if ours.guns else None
        other_kill = time_to_kill(theirs.guns, first.hit_points) if theirs.guns else None
        tick, left, other_left = duel(first, second, self.rules.hurt_slowdown_percent)
        result = Duel(tick, theirs.points(left), ours.points(other_left))
        rates = None
        if kill and other_kill:
            rates = kill_rate(ours.guns, second.hit_points), kill_rate(theirs.guns, first.hit_points)
        return Matchup(unit, other, ours, theirs, kill, other_kill, result, rates)

    def _with_recovery(self, unit: Unit, other: Unit, ours: Armament, theirs: Armament) -> Matchup:
        first, second = (
            against.recovery or Recovery(target, self.rules, against.guns, (), against.scale)
            for against, target in ((theirs, unit), (ours, other))
        )
        kill, other_kill = _kill(ours, other), _kill(theirs, unit)
        ending = recovery_duel(first, second, self.rules.hurt_slowdown_percent)
        result = ending and Duel(ending[0], theirs.points(ending[1]), ours.points(ending[2]))
        rates = (_rate(ours, other), _rate(theirs, unit)) if kill and other_kill and result else None
        return Matchup(unit, other, ours, theirs, kill, other_kill, result, rates)

    def health_curves(self, matchup: Matchup) -> tuple[HealthCurve, HealthCurve]:
        """Both units' hit points through their duel."""
        unit, other, ours, theirs = matchup[:4]
        if ours.recovery or theirs.recovery:
            tick, *left = matchup.duel or Duel(0, unit.hit_points, other.hit_points)
            return HealthCurve(((tick, left[0]),), False), HealthCurve(((tick, left[1]),), False)
        curve, other_curve = health_curves(
            *_fighters(unit, other, ours, theirs), self.rules.hurt_slowdown_percent
        )
        return _in_points(curve, theirs), _in_points(other_curve, ours)

    courses = health_curves
    """The released name."""


def _kill(against: Armament, target: Unit) -> Kill | None:
    if against.recovery:
        return against.recovery.kill
    return time_to_kill(against.guns, against.parts(target.hit_points)) if against.guns else None


def _rate(against: Armament, target: Unit) -> KillRate:
    if against.recovery:
        return recovery_rate(against.recovery)
    return kill_rate(against.guns, against.parts(target.hit_points))


def _fighters(unit: Unit, other: Unit, ours: Armament, theirs: Armament) -> tuple[Fighter, Fighter]:
    return Fighter(ours.guns, theirs.parts(unit.hit_points)), Fighter(
        theirs.guns, ours.parts(other.hit_points)
    )


def _in_points(curve: HealthCurve, against_it: Armament) -> HealthCurve:
    if against_it.scale == 1:
        return curve
    return curve._replace(points=tuple((tick, left / against_it.scale) for tick, left in curve.points))
