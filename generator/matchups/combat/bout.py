"""A fight of one against one with abilities, played from event to event. js/model/bout.js is its twin.

Once all its timers come round to where they were, a fight repeats, so it leaps over the rounds that only
wear health down. If such a round changes nothing, the fight never ends.
"""

from matchups import limits
from matchups.combat.body import Body, Landing
from matchups.combat.duel import Duel
from matchups.combat.effects import effect_of, resists_a_kill
from matchups.combat.hit import exact
from matchups.combat.kill import Kill
from matchups.combat.pairing import Pairing, Strike
from matchups.combat.rate import KillRate
from matchups.errors import MatchupsError

# Timers can take very long to come round. So a fight is also endless once nobody has fallen to a new low for
# this many events, and for this many times the longest wait of a weapon.
_QUIET_EVENTS = 1_000
_QUIET_WAITS = 5
# After every so many events, a line of targets looks whether it has its attacker stunned for good.
_EVENTS_A_LOOK = 50
# A line of targets whose kills have not repeated after this many gets an estimate.
_MOST_KILLS = 40
# So does one that has taken this many events, once it has three kills to measure between.
_MOST_EVENTS = 4_000
_FEWEST_KILLS = 3


class Bout:
    """`bodies[0]` is the attacker. With `is_line`, it cannot be hurt, and nobody slows down."""

    def __init__(self, pairing: Pairing, side: int, *, fires_back: bool, is_line: bool = False) -> None:
        self._pairing = pairing
        self._fires_back = fires_back
        self._slowdown = 0 if is_line else pairing.rules.hurt_slowdown_percent
        self._strikes: dict[tuple[int, int, int, bool], Strike] = {}
        # Timers know nothing of leaps. They, and `now`, are `_leapt` ticks behind the true time.
        self.now = -1
        self._leapt = 0
        self.events = 0
        self.bodies = [
            Body(pairing, side, -1, fires=True, can_be_hurt=not is_line),
            Body(pairing, 1 - side, -1, fires=fires_back),
        ]
        self._is_line = is_line
        if not fires_back:
            self.bodies[0].hold_paralysers()

    @property
    def tick(self) -> int:
        return self.now + self._leapt

    def fight(self) -> bool:
        """Plays until a unit dies. False if none ever does."""
        first, second = self.bodies
        watch = _Watch(self.bodies, max(1, self._slowdown))
        for event in range(1, limits.FOLLOWED_HITS):
            self._play(min(first.busy_ticks(self.now) + second.busy_ticks(self.now)))
            if not (first.health.points and second.health.points):
                return True
            leapt = watch.leap(self.now)
            if leapt is None or (event % _QUIET_EVENTS == 0 and watch.is_quiet(self.now)):
                return False
            if self._is_line and event % _EVENTS_A_LOOK == 0 and second.paralyses_for_good(first, self.now):
                return False
            self._leapt += leapt
        raise MatchupsError(
            f"The fight of unit '{first.form.id}' against '{second.form.id}' is not settled after "
            f"{limits.FOLLOWED_HITS:,} hits. Lower their hit points, healing or lifesteal."
        )

    def next_target(self) -> None:
        attacker, dead = self.bodies
        attacker.start_afresh(self.now)
        self.bodies[1] = Body(self._pairing, dead.side, self.now, fires=self._fires_back)

    def _play(self, now: int) -> None:
        first, second = self.bodies
        for body in self.bodies:
            body.wait(now - self.now)
            body.fire(now, self._slowdown)
        self.now = now
        self.events += 1
        first_steals = self._land_all(first, second)
        second_steals = self._land_all(second, first)
        for body, stolen in ((first, first_steals), (second, second_steals)):
            if stolen and body.health.points:
                body.health.add(stolen)
            body.end_tick(now)

    def _land_all(self, attacker: Body, target: Body) -> int:
        """Lands this tick's hits while the target lives, and returns the health that they steal."""
        stolen = 0
        landings = attacker.landings
        while landings and landings[0].tick == self.now and target.health.points:
            stolen += self._land(landings.pop(0), attacker, target)
        return stolen

    def _land(self, landing: Landing, attacker: Body, target: Body) -> int:
        place = landing.place
        is_new_hit = landing.piece == 0
        if is_new_hit:
            attacker.shots_on_target[place] = min(2, attacker.shots_on_target[place] + 1)
        elif not attacker.shots_on_target[place]:
            # The rest of a beam that killed the last target is lost.
            return 0
        strike = self._strike(landing, attacker, target)
        weapon = strike.weapon
        taken = 0
        for _ in range(weapon.projectiles):
            if not target.health.points:
                break
            if is_new_hit:
                attacker.hits[place] += 1
            taken += self._hit(strike, target, is_new_hit=is_new_hit)
        share = exact(weapon.lifesteal)
        return taken * share.numerator // share.denominator

    def _strike(self, landing: Landing, attacker: Body, target: Body) -> Strike:
        weapon = attacker.form.weapons[landing.place]
        is_first = weapon.first_hit_factor != 1 and attacker.shots_on_target[landing.place] == 1
        key = (id(weapon), id(target.form), landing.pieces, is_first)
        if key not in self._strikes:
            self._strikes[key] = self._pairing.strike(weapon, target.form, landing.pieces, is_first=is_first)
        return self._strikes[key]

    def _hit(self, strike: Strike, target: Body, *, is_new_hit: bool) -> int:
        """Lands one projectile, and returns the health that it takes."""
        weapon = strike.weapon
        if weapon.effect and weapon.on_hit:
            target.paralyse(strike.damage, weapon.on_hit.seconds, self.now)
            return 0
        effect = effect_of(weapon)
        if effect and is_new_hit:
            target.suffer(effect, self.now)
        if not target.can_be_hurt:
            return min(strike.damage, target.health.full)
        damage = strike.damage
        shield = target.shield.points
        if shield:
            damage = self._pairing.past_shield(strike, shield) if shield < strike.on_shield else 0
            target.shield.add(-strike.on_shield)
        taken = min(damage, target.health.points)
        target.health.add(-taken)
        return taken


class _Watch:
    """Looks for a fight to repeat. Rounds of doubling length find a loop of any length (Brent's method)."""

    def __init__(self, bodies: list[Body], bands: int) -> None:
        self._bodies = bodies
        self._bands = bands
        self._pools = [pool for body in bodies for pool in (body.health, body.shield)]
        self._timers: object = None
        self._events = 0
        self._most_events = 1
        self._round_began = 0
        self._hits_then: list[list[int]] = []
        self._lows: list[int] = []
        self._quiet_since = 0

    def leap(self, now: int) -> int | None:
        """Leaps over the rounds that must repeat, and returns their ticks. None if they repeat for ever."""
        first, second = self._bodies
        timers = (first.timers(now), second.timers(now))
        self._events += 1
        ticks = 0
        if timers == self._timers:
            rounds = self._rounds_that_repeat()
            if rounds is None:
                return None
            self._repeat(rounds)
            ticks = rounds * (now - self._round_began)
        elif self._events < self._most_events:
            return 0
        else:
            self._most_events *= 2
        self._begin_round(timers, now)
        return ticks

    def _rounds_that_repeat(self) -> int | None:
        counts = [body.health.repeats(self._bands) for body in self._bodies]
        counts += [body.shield.repeats(1) for body in self._bodies]
        return min((count for count in counts if count is not None), default=None)

    def _repeat(self, rounds: int) -> None:
        for pool in self._pools:
            pool.leap(rounds)
        for body, hits_then in zip(self._bodies, self._hits_then, strict=True):
            body.hits = [
                hits + rounds * (hits - then) for hits, then in zip(body.hits, hits_then, strict=True)
            ]

    def _begin_round(self, timers: object, now: int) -> None:
        self._timers = timers
        self._events = 0
        self._round_began = now
        self._hits_then = [list(body.hits) for body in self._bodies]
        for pool in self._pools:
            pool.begin_round()

    def is_quiet(self, now: int) -> bool:
        """Whether no pool has fallen to a new low for a long time."""
        lows = [pool.lowest_ever for pool in self._pools]
        if lows != self._lows:
            self._lows = lows
            self._quiet_since = now
        return now - self._quiet_since > _QUIET_WAITS * max(body.longest_wait() for body in self._bodies)


def bout_kill(pairing: Pairing, side: int) -> Kill | None:
    """This side's time to kill. It must have a weapon that counts."""
    bout = Bout(pairing, side, fires_back=False)
    if not bout.fight():
        return None
    uses = pairing.sides[side].armament.uses
    landed = zip(bout.bodies[0].hits, uses, strict=True)
    hits = tuple(count for count, use in landed if use.exclusion is None)
    return Kill(bout.tick, sum(hits), hits)


def bout_duel(pairing: Pairing) -> Duel | None:
    """What is left is counted on the scale of a unit's own hit points, whatever an aura adds to them."""
    bout = Bout(pairing, 0, fires_back=True)
    if not bout.fight():
        return None
    left = [body.share_left * exact(pairing.sides[body.side].unit.hit_points) for body in bout.bodies]
    return Duel(bout.tick, *(int(points) if points.denominator == 1 else float(points) for points in left))


def bout_rate(pairing: Pairing, side: int) -> KillRate | None:
    """This side's kills a tick, against fresh targets that fire back in turn. None if one holds out."""
    fires_back = resists_a_kill(pairing.sides[1 - side].armament.firing_weapons)
    bout = Bout(pairing, side, fires_back=fires_back, is_line=True)
    kill_ticks: list[int] = []
    seen: dict[object, int] = {}
    while not _is_enough_to_estimate(bout, kill_ticks):
        if not bout.fight():
            return None
        bout.next_target()
        kills = len(kill_ticks)
        kill_ticks.append(bout.tick)
        kills_then = seen.setdefault(bout.bodies[0].timers(bout.now), kills)
        if kills_then < kills:
            return KillRate((kills - kills_then) / (bout.tick - kill_ticks[kills_then]))
    return KillRate((len(kill_ticks) - 1) / (kill_ticks[-1] - kill_ticks[0]), exact=False)


def _is_enough_to_estimate(bout: Bout, kill_ticks: list[int]) -> bool:
    kills_needed = _FEWEST_KILLS if bout.events >= _MOST_EVENTS else _MOST_KILLS
    return len(kill_ticks) >= kills_needed and kill_ticks[0] < kill_ticks[-1]
