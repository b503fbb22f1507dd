"""The judge: the rules of docs/model.md, played tick by tick with exact fractions and no short cut.

The combat model leaps over ticks and caches what it can. Tests hold it to this slow version, which shares
no code with it. Read it in order: one hit, a `Body` that takes hits, a `Shooter` that lands them, a
`Fighter` that adds abilities to both, and the three results: `time_to_kill`, `duel` and `kill_rate`.
For what an effect does to a unit's stats, it uses the code of upgrades, which has tests of its own.

Throughout, `length` is how far a shot flies: from the attacker's middle to the target's edge.
"""

from collections import defaultdict
from fractions import Fraction
from itertools import count
from math import ceil, inf, lcm, prod
from typing import NamedTuple

import numpy

from matchups.roster import Roster, Weapon
from matchups.upgrading import under_effects


def written(number):
    """The number as the data wrote it, so that 0.1 is exactly one tenth."""
    return number if isinstance(number, int) else Fraction(str(number))


def for_type(amounts, damage_type, otherwise):
    return written(amounts.get(damage_type, amounts.get("default", otherwise)))


def arriving(weapon, target, rules, length):
    """The listed damage after flanking and falloff, and before any shield or armor."""
    table = weapon.damage_against
    damage = written(table[target.id] if target.id in table else table.get(target.armor, weapon.damage))
    damage *= written(rules.flanking_minimum if target.flanking_minimum is None else target.flanking_minimum)
    if weapon.falloff:
        share = 1 - weapon.falloff * (length / weapon.range) ** weapon.falloff_power
        damage *= written(round(max(share, weapon.least_share), 3))
    return damage


def on_shield(weapon, target, rules, length):
    """What one hit takes from a shield that is large enough."""
    damage = arriving(weapon, target, rules, length)
    least = max(written(rules.least_damage), written(rules.least_damage_share) * damage)
    if damage <= least:
        return damage
    return max(damage - written(target.shield_defense), least)


def type_shares(weapon):
    """Each damage type's share of a hit."""
    parts = {damage_type: written(part) for damage_type, part in weapon.damage_parts.items() if part}
    if not parts:
        return {weapon.damage_type: 1}
    return {damage_type: Fraction(part, sum(parts.values())) for damage_type, part in parts.items()}


def past_defense(weapon, target, amount):
    """For each damage type, what the target's defense leaves of its share of this amount."""
    return {
        damage_type: max(0, amount * share - for_type(target.defense, damage_type, 0))
        for damage_type, share in type_shares(weapon).items()
    }


def share_through(weapon, target, rules, amount):
    """The share that the damage types get through. Each weighs as much as the defense leaves of it."""
    weights = past_defense(weapon, target, amount)
    if not any(weights.values()):
        weights = type_shares(weapon)
    through = 0
    for damage_type, weight in weights.items():
        factors = rules.damage_factors.get(damage_type, {})
        by_tags = prod(written(factors.get(tag, 1)) for tag in target.tags)
        through += weight * for_type(target.damage_taken, damage_type, 1) * by_tags
    return Fraction(through, sum(weights.values()))


def when_closed(damage, target, rules):
    if not target.always_closed or damage >= (rules.pierces_closed_from or inf):
        return damage
    if rules.fractional_damage:
        return damage * written(target.closed_damage)
    # A game with whole damage holds the share in 65,536ths, and rounds the damage down.
    return damage * int(target.closed_damage * 65536) // 65536


def one_hit(weapon, target, rules, length, shield=0):
    """The hit points that one hit takes from a target with this much shield left."""
    amount = arriving(weapon, target, rules, length)
    if not weapon.does_harm:
        # A paralyser meets no armor.
        return when_closed(amount, target, rules)
    past_shield = amount
    if shield:
        past_shield = on_shield(weapon, target, rules, length) - shield
        if past_shield <= 0:
            return 0
    lost_to_shield = amount - past_shield

    damage = max(0, sum(past_defense(weapon, target, amount).values()) - lost_to_shield)
    for tag in set(target.tags) & set(weapon.bonus):
        damage += max(0, written(weapon.bonus[tag]) - written(target.defense.get(tag, 0)))
    damage *= share_through(weapon, target, rules, amount)
    damage *= prod(written(weapon.multipliers.get(tag, 1)) for tag in target.tags)
    damage = max(damage, written(rules.least_damage), written(rules.least_damage_share) * past_shield)
    return when_closed(damage, target, rules)


class Landing(NamedTuple):
    """One projectile, or one tick of a beam, as it reaches the target."""

    slot: int
    """The weapon's place among the shooter's. The landings of one tick come in this order."""
    weapon: Weapon
    pieces: int
    """A beam's hit is spread over this many ticks. It is 1 for any other weapon."""
    repeats: int
    """How many projectiles or pieces land here as one. It is above 1 only for whole shots."""
    is_new_hit: bool
    """False for the later ticks of a beam, which counts as one hit."""


class Body:
    """A unit's hit points and shield."""

    def __init__(self, unit, rules, length=0):
        self.unit = unit
        self.rules = rules
        self.length = length
        self.full = written(unit.hit_points)
        self.left = self.full
        self.shield = written(unit.shield)

    def heal(self):
        """Regains one tick's worth of hit points and shield."""
        unit = self.unit
        if unit.regeneration or unit.shield:
            healing = Fraction(written(unit.regeneration), self.rules.ticks_per_second)
            shield_healing = Fraction(written(unit.shield_regeneration), self.rules.ticks_per_second)
            self.left = min(self.full, self.left + healing)
            self.shield = min(written(unit.shield), self.shield + shield_healing)

    def take(self, landing, factor=1):
        """A piece of a beam does its share of what a whole hit would do to that many times the shield."""
        shot = (landing.weapon, self.unit, self.rules, self.length)
        pieces = Fraction(landing.pieces, factor)
        for _ in range(landing.repeats):
            self.left -= Fraction(one_hit(*shot, self.shield * pieces), pieces)
            if self.shield:
                self.shield = max(0, self.shield - Fraction(on_shield(*shot), pieces))


def can_aim(weapon, target):
    if weapon.only_targets and set(weapon.only_targets).isdisjoint(target.categories):
        return False
    return target.layer in weapon.targets


class Shooter:
    """A unit's weapons, all of which fire at one target from tick 0."""

    def __init__(self, unit, target, rules, command=True, distance=0, *, whole_shots=False):
        """With `whole_shots`, a beam or a shot's projectiles land as one, as they do for a kill rate."""
        self.rules = rules
        self.whole_shots = whole_shots
        self.length = max(0, distance - target.size / 2)
        self.weapons = [
            weapon
            for weapon in unit.weapons
            if distance <= weapon.range and (command or not weapon.command) and self.harms(weapon, target)
        ]
        self.next_firing = [0] * len(self.weapons)
        self.landings_by_tick = defaultdict(list)

    def harms(self, weapon, target):
        if weapon.effect or not can_aim(weapon, target):
            return False
        shot = (weapon, target, self.rules, self.length)
        return bool(one_hit(*shot) or (target.shield and on_shield(*shot)))

    def ticks(self, seconds):
        if self.rules.float32_ticks:
            return int(numpy.float32(seconds) * numpy.float32(self.rules.ticks_per_second))
        return int(seconds * self.rules.ticks_per_second)

    def shots(self, weapon):
        """The ticks after a firing on which its shots, or the ticks of its beam, leave."""
        if weapon.beam_time:
            return list(range(max(1, self.ticks(weapon.beam_time))))
        if not weapon.burst:
            return [0]
        gap = self.ticks(weapon.burst_gap)
        if self.rules.instant_bursts or not gap:
            return [shot * max(gap, 1) for shot in range(weapon.burst)]
        return [(shot + 1) * gap for shot in range(weapon.burst)]

    def reload(self, weapon):
        """The ticks between two firings of an unhurt unit."""
        reload = max(1, self.ticks(weapon.reload))
        shots = self.shots(weapon)
        waits_for_last_shot = len(shots) > 1 and (weapon.beam_time or self.rules.instant_bursts)
        if not waits_for_last_shot:
            return reload
        gap = shots[1] - shots[0]
        return max(reload, shots[-1] + gap)

    def slowed_reload(self, weapon, hit_points, full):
        slowdown = 0 if weapon.stockpile else self.rules.hurt_slowdown_percent
        percent_slower = slowdown - slowdown * hit_points // full
        return self.reload(weapon) * (100 + percent_slower) // 100

    def delay(self, weapon):
        """The ticks that a shot takes to wind up, climb and fly."""
        delay = self.ticks(weapon.wind_up)
        if self.length:
            delay += self.ticks(weapon.climb_time)
        if weapon.shot_speed:
            delay += ceil(written(self.length) / written(weapon.shot_speed))
        return delay

    def fire(self, slot, tick):
        """Notes the tick on which each part of one firing will land."""
        weapon = self.weapons[slot]
        shots = self.shots(weapon)
        pieces = len(shots) if weapon.beam_time else 1
        for shot in shots:
            is_new_hit = not weapon.beam_time or shot == 0
            landings = self.landings_by_tick[tick + self.delay(weapon) + shot]
            if not self.whole_shots:
                landings += [Landing(slot, weapon, pieces, 1, is_new_hit)] * weapon.projectiles
            elif is_new_hit:
                landings.append(Landing(slot, weapon, pieces, pieces * weapon.projectiles, is_new_hit))

    def play(self, tick, hit_points=1, full=1, *, can_fire=True):
        """Fires the weapons that are loaded, and returns what lands on this tick. Call it for every tick."""
        for slot, weapon in enumerate(self.weapons):
            if can_fire and self.next_firing[slot] <= tick:
                self.next_firing[slot] = tick + self.slowed_reload(weapon, hit_points, full)
                self.fire(slot, tick)
        return sorted(self.landings_by_tick.pop(tick, []), key=lambda landing: landing.slot)


def auras_on(unit, enemy, distance):
    auras = [aura for aura in unit.auras if aura.affects == "friends"]
    auras += [aura for aura in enemy.auras if aura.affects == "enemies" and aura.range >= distance]
    fitting = [aura for aura in auras if aura.units is None or unit.id in aura.units]
    return [aura for place, aura in enumerate(fitting) if aura not in fitting[:place]]


class Fighter:
    """A body and a shooter, with the auras and the effects on them. Its weapons are loaded at `tick`."""

    def __init__(self, unit, enemy, rules, command, distance, tick=0):
        self.unit = unit
        self.roster = Roster({}, {}, (), rules)
        self.auras = auras_on(unit, enemy, distance)
        form = under_effects(self.roster, unit, self.auras)
        target = under_effects(self.roster, enemy, auras_on(enemy, unit, distance))
        self.body = Body(form, rules, max(0, distance - form.size / 2))
        self.shooter = Shooter(form, target, rules, command, distance)
        usable = {
            place: weapon
            for place, weapon in enumerate(form.weapons)
            if distance <= weapon.range and (command or not weapon.command) and can_aim(weapon, target)
        }
        effects = [weapon.on_hit for weapon in usable.values() if weapon.on_hit and not weapon.effect]
        softens = any("defense" in effect.add for effect in effects)
        self.counted = [place for place, weapon in usable.items() if self.counts(weapon, target, softens)]
        self.places = [place for place, weapon in usable.items() if place in self.counted or weapon.on_hit]
        self.shooter.next_firing = [tick] * len(self.places)
        self.fires = True
        self.is_mortal = True
        self.hits = 0
        self.start_afresh()

    def counts(self, weapon, target, softens):
        if weapon.effect:
            return False
        poisons = weapon.on_hit and weapon.on_hit.damage_per_second
        will_harm = softens and arriving(weapon, target, self.roster.rules, 0)
        return poisons or will_harm or self.shooter.harms(weapon, target)

    def start_afresh(self):
        # Each effect is a list of its record and the ticks that it has left.
        self.effects = []
        self.new_effects = []
        self.acting = None
        self.paralysis = 0
        # For each weapon, the projectiles that it has landed on this target.
        self.landed = [0] * len(self.places)
        self.take_effects()

    def take_effects(self):
        acting = [effect for effect, _ in self.effects]
        if acting == self.acting:
            return
        self.acting = acting
        body = self.body
        body.unit = under_effects(self.roster, self.unit, self.auras + acting)
        body.left *= Fraction(written(body.unit.hit_points), body.full)
        body.full = written(body.unit.hit_points)
        self.shooter.weapons = [body.unit.weapons[place] for place in self.places]

    def begin_tick(self, tick, *, slows=True):
        """Heals, suffers its effects and fires. It returns what lands on this tick."""
        body = self.body
        second = self.roster.rules.ticks_per_second
        poison = Fraction(sum(written(effect.damage_per_second) for effect in self.acting), second)
        if self.is_mortal:
            body.left -= poison
            body.heal()
        self.paralysis = max(0, self.paralysis - Fraction(written(self.unit.hit_points), 40 * second))
        is_stunned = self.paralysis >= written(self.unit.hit_points) or any(
            effect.stun for effect in self.acting
        )
        can_fire = self.fires and body.left > 0 and not is_stunned
        return self.shooter.play(tick, body.left if slows else body.full, body.full, can_fire=can_fire)

    def land(self, landing, target):
        """Lands one projectile, and returns the hit points that it steals."""
        weapon = self.shooter.weapons[landing.slot]
        if landing.is_new_hit:
            self.landed[landing.slot] += 1
            self.hits += self.places[landing.slot] in self.counted
        if not self.landed[landing.slot]:
            return 0
        factor = written(weapon.first_hit_factor) if self.landed[landing.slot] <= weapon.projectiles else 1
        body = target.body
        damage = Fraction(one_hit(weapon, body.unit, body.rules, body.length) * factor, landing.pieces)
        if weapon.effect:
            target.paralyse(damage, self.shooter.ticks(weapon.on_hit.seconds))
            return 0
        if weapon.on_hit and landing.is_new_hit:
            target.new_effects.append([weapon.on_hit, self.shooter.ticks(weapon.on_hit.seconds)])
        if not target.is_mortal:
            return min(damage, body.full) * written(weapon.lifesteal)
        before = body.left
        if weapon.does_harm:
            body.take(landing._replace(weapon=weapon), factor)
        return (before - max(0, body.left)) * written(weapon.lifesteal)

    def paralyse(self, damage, longest_ticks):
        cap = written(self.unit.hit_points) * (
            1 + Fraction(longest_ticks, 40 * self.roster.rules.ticks_per_second)
        )
        self.paralysis = max(self.paralysis, min(cap, self.paralysis + damage))

    def end_tick(self, stolen):
        if self.body.left > 0:
            self.body.left = min(self.body.full, self.body.left + stolen)
        for lasting in self.effects:
            lasting[1] -= 1
        for effect, ticks in self.new_effects:
            self.effects = [lasting for lasting in self.effects if effect.stacks or lasting[0] != effect]
            self.effects.append([effect, ticks])
        self.new_effects = []
        self.effects = [lasting for lasting in self.effects if lasting[1] > 0]
        self.take_effects()

    @property
    def left(self):
        """On the scale of its unit's own hit points."""
        return float(max(0, self.body.left) / Fraction(self.body.full) * written(self.unit.hit_points))


def exchange_hits(us, them, ours, theirs):
    """Ends a tick. A landing that finds its target dead stays in its list."""
    stolen = {us: 0, them: 0}
    for attacker, target, landings in ((us, them, ours), (them, us, theirs)):
        while landings and target.body.left > 0:
            stolen[attacker] += attacker.land(landings.pop(0), target)
    for fighter in (us, them):
        fighter.end_tick(stolen[fighter])


def first_death(us, them, most_ticks):
    """The tick on which one of two fighters dies, or None."""
    for tick in ticks_up_to(most_ticks):
        exchange_hits(us, them, us.begin_tick(tick), them.begin_tick(tick))
        if not (us.left and them.left):
            return tick
    return None


def kill_ticks_in_a_line(unit, target, rules, most_ticks, most_kills=40):
    """The ticks on which a unit that cannot be hurt kills one fresh target after another. Each fires back."""
    us = Fighter(unit, target, rules, True, 0)
    us.is_mortal = False
    them = Fighter(target, unit, rules, True, 0)
    kills = []
    for tick in ticks_up_to(most_ticks):
        ours = us.begin_tick(tick, slows=False)
        exchange_hits(us, them, ours, them.begin_tick(tick, slows=False))
        while not them.left:
            kills.append(tick)
            drop_rest_of_shot(us, ours)
            us.start_afresh()
            them = Fighter(target, unit, rules, True, 0, tick + 1)
            exchange_hits(us, them, ours, [])
        if len(kills) >= most_kills:
            break
    return kills


def drop_rest_of_shot(fighter, landings):
    """The projectiles of one shot all go to one target."""
    if landings:
        slot = landings[0].slot
        left = sum(landing.slot == slot for landing in landings)
        del landings[: left % fighter.shooter.weapons[slot].projectiles]


def ticks_up_to(last):
    return count() if last == inf else range(last + 1)


def time_to_kill(unit, target, rules, command=True, distance=0, most_ticks=inf):
    """The tick of the kill and the hits that it took, or None if there is none by `most_ticks`."""
    if unit.has_abilities or target.has_abilities:
        us = Fighter(unit, target, rules, command, distance)
        them = Fighter(target, unit, rules, command, distance)
        them.fires = False
        tick = first_death(us, them, most_ticks) if us.counted else None
        return None if tick is None else (tick, us.hits)
    shooter = Shooter(unit, target, rules, command, distance)
    if not shooter.weapons:
        return None
    body = Body(target, rules, shooter.length)
    hits = 0
    for tick in ticks_up_to(most_ticks):
        body.heal()
        for landing in shooter.play(tick):
            body.take(landing)
            if landing.is_new_hit:
                hits += 1
            if body.left <= 0:
                return tick, hits
    return None


def duel(unit, other, rules, command=True, distance=0, most_ticks=inf):
    """The last tick and the hit points that each has left, or None if both live past `most_ticks`."""
    if unit.has_abilities or other.has_abilities:
        us = Fighter(unit, other, rules, command, distance)
        them = Fighter(other, unit, rules, command, distance)
        tick = first_death(us, them, most_ticks) if us.counted or them.counted else None
        return None if tick is None else (tick, us.left, them.left)
    our_guns = Shooter(unit, other, rules, command, distance)
    their_guns = Shooter(other, unit, rules, command, distance)
    if not (our_guns.weapons or their_guns.weapons):
        return None
    us = Body(unit, rules, their_guns.length)
    them = Body(other, rules, our_guns.length)
    for tick in ticks_up_to(most_ticks):
        us.heal()
        them.heal()
        # Both fire before any hit lands, so a reload goes by the hit points at the start of the tick.
        on_them = our_guns.play(tick, us.left, us.full)
        on_us = their_guns.play(tick, them.left, them.full)
        for landing in on_them:
            them.take(landing)
        for landing in on_us:
            us.take(landing)
        if us.left <= 0 or them.left <= 0:
            return tick, float(max(us.left, 0)), float(max(them.left, 0))
    return None


def kill_rate(unit, target, rules, command=True, distance=0):
    """Kills a tick against an endless line of targets.

    Once two starts of the firing cycle find the target equally hurt, all between them repeats for ever.
    """
    shooter = Shooter(unit, target, rules, command, distance, whole_shots=True)
    cycle = lcm(*map(shooter.reload, shooter.weapons))
    # By this tick the whole of the first firing has landed, so the fire is steady.
    settled = max(shooter.delay(weapon) + shooter.shots(weapon)[-1] for weapon in shooter.weapons)
    body = Body(target, rules, shooter.length)
    kills = 0
    seen = {}
    for tick in count():
        if tick > settled and tick % cycle == 0:
            state = (body.left, body.shield)
            if state in seen:
                tick_then, kills_then = seen[state]
                return Fraction(kills - kills_then, tick - tick_then)
            seen[state] = (tick, kills)
        body.heal()
        for landing in shooter.play(tick):
            body.take(landing)
            if body.left <= 0:
                body = Body(target, rules, shooter.length)
                kills += 1
    return None
