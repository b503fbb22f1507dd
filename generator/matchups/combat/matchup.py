"""The time to kill, duel and cost ratio of a pair of units."""

from math import sqrt
from typing import NamedTuple

from matchups.combat.armament import Armament, armament
from matchups.combat.duel import Duel, duel, health_curves
from matchups.combat.fighter import Fighter, HealthCurve
from matchups.combat.hit import hit_damage
from matchups.combat.kill import Kill, time_to_kill
from matchups.combat.rate import KillRate, kill_rate
from matchups.roster import Rules, Unit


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
    """Works out matchups on demand. It remembers armaments by unit id, so use one arena for one roster."""

    def __init__(self, rules: Rules, *, command: bool = True) -> None:
        self.rules = rules
        self.command = command
        self._armaments: dict[tuple[object, ...], Armament] = {}

    def armament(self, attacker: Unit, target: Unit) -> Armament:
        # The key holds the hits themselves, so it cannot miss anything that a hit depends on.
        key = attacker.id, target.layer, *[hit_damage(weapon, target) for weapon in attacker.weapons]
        found = self._armaments.get(key)
        if found is None:
            found = self._armaments[key] = armament(attacker, target, self.rules, command=self.command)
        return found

    def matchup(self, unit: Unit, other: Unit) -> Matchup:
        ours, theirs = self.armament(unit, other), self.armament(other, unit)
        kill = time_to_kill(ours.guns, other.hit_points) if ours.guns else None
        other_kill = time_to_kill(theirs.guns, unit.hit_points) if theirs.guns else None
        result = rates = None
        if kill or other_kill:
            fighters = Fighter(ours.guns, unit.hit_points), Fighter(theirs.guns, other.hit_points)
            result = duel(*fighters, self.rules.hurt_slowdown_percent)
        if kill and other_kill:
            rates = kill_rate(ours.guns, other.hit_points), kill_rate(theirs.guns, unit.hit_points)
        return Matchup(unit, other, ours, theirs, kill, other_kill, result, rates)

    def health_curves(self, matchup: Matchup) -> tuple[HealthCurve, HealthCurve]:
        """Both units' hit points through their duel."""
        return health_curves(
            Fighter(matchup.armament.guns, matchup.unit.hit_points),
            Fighter(matchup.other_armament.guns, matchup.other.hit_points),
            self.rules.hurt_slowdown_percent,
        )

    courses = health_curves
    """The released name."""
