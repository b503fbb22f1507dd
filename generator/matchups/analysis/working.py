"""What the working of a time to kill needs besides the kill itself."""

from functools import cache

from matchups.combat import Arena, Armament, Kill, Matchup
from matchups.combat.gun import flight_ticks, hits_by
from matchups.combat.hit import flight
from matchups.roster import Rules


def last_gun(armament: Armament, kill: Kill) -> int:
    """The place, among the guns that count, of the one whose hit destroys the target."""
    for place, gun in reversed(list(enumerate(armament.guns))):
        landed = hits_by(gun, kill.tick - 1)
        is_landing = hits_by(gun, kill.tick) > landed
        # A beam that began earlier has been counted already.
        if is_landing and (
            kill.hits_by_gun[place] * gun.burst > landed
            if gun.is_beam
            else kill.hits_by_gun[place] > landed * gun.projectiles
        ):
            return place
    return 0


class FullRange:
    """Times to kill from as far away as all of a unit's weapons reach."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._arena = cache(lambda reach, command: Arena(rules, command=command, distance=reach))
        self._flight = cache(self._common_flight)

    def kill(self, matchup: Matchup) -> tuple[int, int] | None:
        """The tick and the hits."""
        armament, kill = matchup.armament, matchup.kill
        assert kill
        if (ticks := self._flight(armament, matchup.other.size)) is not None:
            return kill.tick + ticks, kill.hits
        far = self._arena(full_range(armament), armament.on_command).kill(matchup.unit, matchup.other)
        return far and (far.tick, far.hits)

    def _common_flight(self, armament: Armament, size: float) -> int | None:
        """The ticks by which distance delays every hit alike. None if it does more than that."""
        length = flight(size, full_range(armament))
        flights = {flight_ticks(weapon, self._rules, length) for weapon in armament.weapons}
        return flights.pop() if len(flights) == 1 and not any(w.falloff for w in armament.weapons) else None


def full_range(armament: Armament) -> float:
    return min((weapon.range for weapon in armament.weapons), default=0)
