"""The time to kill, duel and cost ratio of a pair of units."""

from collections.abc import Hashable
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from matchups import limits
from matchups.combat.armament import Armament, armament
from matchups.combat.bout import bout_duel, bout_kill, bout_rate
from matchups.combat.duel import Duel, duel
from matchups.combat.effects import acts_one_on_one, auras_on, changes_the_kill, resists_a_kill
from matchups.combat.fighter import Fighter
from matchups.combat.hit import flight, has_armor, hit_damage, hit_of
from matchups.combat.kill import Kill, time_to_kill
from matchups.combat.likeness import named_by, target_class
from matchups.combat.pairing import Contender, Forms, Pairing
from matchups.combat.rate import KillRate, kill_rate, recovery_rate
from matchups.roster import Rules, Unit


class Matchup(NamedTuple):
    """A pair as `unit` sees it. A result that does not exist is None."""

    unit: Unit
    other: Unit
    armament: Armament
    other_armament: Armament
    kill: Kill | None
    other_kill: Kill | None
    duel: Duel | None
    rates: tuple[KillRate, KillRate] | None
    """Of `unit` and of `other`, where each can kill the other."""

    @property
    def winner(self) -> Unit | None:
        """None for a draw, and where there is no fight."""
        if not self.duel:
            return None
        if self.duel.left:
            return self.unit
        return self.other if self.duel.other_left else None

    @property
    def winner_id(self) -> str | None:
        """As the exports name it: "draw" for a draw, and None where there is no fight."""
        if not self.duel:
            return None
        winner = self.winner
        return winner.id if winner else "draw"

    @property
    def exact(self) -> bool:
        """False if the ratios are estimates. Times and duels are always exact."""
        return not self.rates or (self.rates[0].exact and self.rates[1].exact)

    def reversed(self) -> "Matchup":
        """The same pair as `other` sees it."""
        return Matchup(
            self.other,
            self.unit,
            self.other_armament,
            self.armament,
            self.other_kill,
            self.kill,
            self.duel and Duel(self.duel.tick, self.duel.other_left, self.duel.left),
            self.rates and (self.rates[1], self.rates[0]),
        )

    def ratio(self, cost: str) -> float | None:
        """Above 1, a group of `unit` beats up to that many times its own cost of `other`."""
        return self.ratio_at(self.unit.cost[cost], self.other.cost[cost])

    def ratio_at(self, price: float, other_price: float) -> float | None:
        """The cost ratio at these prices, by Lanchester's square law."""
        if not (self.rates and price and other_price):
            return None
        return sqrt(self.rates[0].per_tick / self.rates[1].per_tick) * other_price / price


class _Entrant(NamedTuple):
    """What an arena remembers of one unit."""

    unit: Unit
    """Held so that no other object can take its identity."""
    target_class: int
    """Shared by the units that take every hit alike, unless a weapon names them."""
    named: frozenset[str]
    """The ids and tags that its own weapons treat specially."""
    by_class: dict[tuple[int, frozenset[str]], Armament]
    """Its armament against each target that it has met, by class and by the tags that it names."""
    by_hits: dict[tuple[object, ...], Armament]
    """Its armaments by what its weapons do, so that classes that its weapons hit alike share one."""
    acts: bool
    """Whether it has an ability that acts one on one."""
    settled: dict[int, Armament]
    """By the identity of each target, its armament where either of the two has such an ability."""


class Arena:
    """Works out matchups on demand. Two units may share an id and differ in their stats.

    With a `distance`, shots take time to arrive and may weaken, and weapons of shorter range do not count.
    """

    def __init__(self, rules: Rules, *, command: bool = True, distance: float | None = None) -> None:
        limits.check_distance(distance)
        self.rules = rules
        self.command = command
        self.distance = distance
        self._entrants: dict[int, _Entrant] = {}
        self._classes: dict[Hashable, int] = {}
        self._forms = Forms(rules)

    def armament(self, attacker: Unit, target: Unit) -> Armament:
        ours = self._entrants.get(id(attacker)) or self._enter(attacker)
        theirs = self._entrants.get(id(target)) or self._enter(target)
        if not (ours.acts or theirs.acts):
            return self._plain_armament(ours, theirs)
        if id(target) not in ours.settled:
            ours.settled[id(target)] = self._settle(self.pairing(attacker, target))
        return ours.settled[id(target)]

    def _plain_armament(self, ours: _Entrant, theirs: _Entrant) -> Armament:
        if theirs.unit.id in ours.named:
            return self._find(ours, theirs.unit)
        key = (theirs.target_class, ours.named.intersection(theirs.unit.tags))
        if key not in ours.by_class:
            ours.by_class[key] = self._find(ours, theirs.unit)
        return ours.by_class[key]

    def pairing(self, unit: Unit, other: Unit) -> Pairing:
        """The two under their auras."""
        distance = self.distance or 0
        auras = auras_on(unit, other, distance)
        other_auras = auras_on(other, unit, distance)
        ours = self._entrant(self._forms.under(unit, auras))
        theirs = self._entrant(self._forms.under(other, other_auras))
        first = Contender(unit, auras, ours.unit, self._plain_armament(ours, theirs))
        second = Contender(other, other_auras, theirs.unit, self._plain_armament(theirs, ours))
        return Pairing(self._forms, (first, second), distance)

    def _settle(self, pairing: Pairing) -> Armament:
        """The first side's armament, with its kill."""
        attacker, target = pairing.sides
        plain = attacker.armament
        if plain.guns and changes_the_kill(plain.firing_weapons):
            return replace(plain, is_settled=True, kill=bout_kill(pairing, 0))
        if target.form.hit_points != target.unit.hit_points:
            return replace(plain, is_settled=True, kill=_kill(plain, target.form))
        return plain

    def _entrant(self, unit: Unit) -> _Entrant:
        return self._entrants.get(id(unit)) or self._enter(unit)

    def _enter(self, unit: Unit) -> _Entrant:
        # One arena serves any weapon, so the ids and tags that a weapon names are told apart when it fires.
        takes_hits = (target_class(unit, named=()), unit.size if self.distance else 0)
        # An armament also records these, and is tied to the very target if that recovers.
        recorded = (unit.hit_points % 1, unit.scripted, unit.dodge, id(unit) if unit.recovers else None)
        class_number = self._classes.setdefault((takes_hits, recorded), len(self._classes))
        named = frozenset(named_by(unit.weapons, self.rules))
        entrant = _Entrant(
            unit, class_number, named, by_class={}, by_hits={}, acts=acts_one_on_one(unit), settled={}
        )
        self._entrants[id(unit)] = entrant
        return entrant

    def _find(self, attacker: _Entrant, target: Unit) -> Armament:
        unit = attacker.unit
        rules = self.rules
        length = flight(target.size, self.distance or 0)
        # The key holds the hits themselves, so it cannot miss anything that a hit depends on.
        hits: list[object] = [hit_damage(weapon, target, rules, length) for weapon in unit.weapons]
        if target.recovers:
            hits.append(target)
        elif has_armor(target, rules):
            hits += [hit_of(weapon, target, rules, length) for weapon in unit.weapons]
        traits = (
            target.layer,
            target.hit_points % 1,
            target.flanking_minimum,
            target.always_closed,
            target.scripted,
            target.dodge,
        )
        key = length, *traits, *hits
        found = attacker.by_hits.get(key)
        if found is None:
            found = armament(unit, target, rules, command=self.command, distance=self.distance)
            attacker.by_hits[key] = found
        return found

    def kill(self, attacker: Unit, target: Unit) -> Kill | None:
        return _kill(self.armament(attacker, target), target)

    def one_way(self, unit: Unit, other: Unit) -> Matchup:
        """With the first unit's kill alone, which is far less work than the duel."""
        ours = self.armament(unit, other)
        theirs = self.armament(other, unit)
        return Matchup(unit, other, ours, theirs, _kill(ours, other), None, None, None)

    def matchup(self, unit: Unit, other: Unit) -> Matchup:
        ours = self.armament(unit, other)
        theirs = self.armament(other, unit)
        if not (ours.guns or theirs.guns):
            return Matchup(unit, other, ours, theirs, None, None, None, None)
        kill = _kill(ours, other)
        other_kill = _kill(theirs, unit)
        kill_ticks = [either.tick for either in (kill, other_kill) if either]
        if kill_ticks and (self._entrants[id(unit)].acts or self._entrants[id(other)].acts):
            return self._with_abilities(Matchup(unit, other, ours, theirs, kill, other_kill, None, None))
        result = self._duel(unit, other, ours, theirs, min(kill_ticks)) if kill_ticks else None
        rates = (_rate(ours, other), _rate(theirs, unit)) if kill and other_kill and result else None
        return Matchup(unit, other, ours, theirs, kill, other_kill, result, rates)

    def _with_abilities(self, kills: Matchup) -> Matchup:
        """Adds the duel and the rates to a matchup that has a kill."""
        pairing = self.pairing(kills.unit, kills.other)
        result = self._duel_with_abilities(pairing, kills)
        if not (result and kills.kill and kills.other_kill):
            return kills._replace(duel=result)
        rate = _rate_with_abilities(pairing, 0)
        other_rate = rate and _rate_with_abilities(pairing, 1)
        return kills._replace(duel=result, rates=(rate, other_rate) if rate and other_rate else None)

    def _duel_with_abilities(self, pairing: Pairing, kills: Matchup) -> Duel | None:
        first, second = pairing.sides
        weapons = first.armament.firing_weapons + second.armament.firing_weapons
        is_resized = any(side.form.hit_points != side.unit.hit_points for side in pairing.sides)
        if is_resized or any(weapon.has_abilities for weapon in weapons):
            return bout_duel(pairing)
        first_kill = min(kill.tick for kill in (kills.kill, kills.other_kill) if kill)
        return self._duel(first.form, second.form, first.armament, second.armament, first_kill)

    def _duel(
        self, unit: Unit, other: Unit, ours: Armament, theirs: Armament, first_kill: int
    ) -> Duel | None:
        first = Fighter(ours.guns, theirs.parts(unit.hit_points), theirs.recovery)
        second = Fighter(theirs.guns, ours.parts(other.hit_points), ours.recovery)
        end = duel(first, second, self.rules.hurt_slowdown_percent, first_kill)
        if not end:
            return None
        return Duel(end.tick, theirs.points(end.left), ours.points(end.other_left))


def _kill(against: Armament, target: Unit) -> Kill | None:
    if against.is_settled:
        return against.kill
    if against.recovery:
        return against.recovery.kill
    return time_to_kill(against.guns, against.parts(target.hit_points)) if against.guns else None


def _rate_with_abilities(pairing: Pairing, side: int) -> KillRate | None:
    attacker = pairing.sides[side]
    target = pairing.sides[1 - side]
    if changes_the_kill(attacker.armament.firing_weapons) or resists_a_kill(target.armament.firing_weapons):
        return bout_rate(pairing, side)
    return _rate(attacker.armament, target.form)


def _rate(against: Armament, target: Unit) -> KillRate:
    if against.recovery:
        return recovery_rate(against.recovery)
    return kill_rate(against.guns, against.parts(target.hit_points))
