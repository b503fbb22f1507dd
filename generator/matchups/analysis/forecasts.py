"""The forecast of a pair at equal price."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from matchups.combat import Matchup
from matchups.forecast.fights import Forecast, equal_counts, forecast_all
from matchups.forecast.figures import AIR, GROUNDS, Table
from matchups.roster import Roster, Unit


class PairForecast(NamedTuple):
    """As the first unit sees it."""

    size: int
    other_size: int
    left_health: float
    right_health: float

    @property
    def result(self) -> Forecast:
        return Forecast(self.left_health, self.right_health)

    def reversed(self) -> "PairForecast":
        return PairForecast(self.other_size, self.size, self.right_health, self.left_health)


class PairForecaster:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self.table = cache(lambda command: Table(roster, list(roster.units.values()), command=command))

    def forecasts(self, matchups: Sequence[Matchup], *, command: bool = True) -> list[PairForecast | None]:
        """None where neither can harm the other, or one has no price."""
        prices = self._roster.prices
        found: list[PairForecast | None] = [None] * len(matchups)
        fights = {}
        for place, (unit, other, ours, theirs, kill, _, duel, rates) in enumerate(matchups):
            if duel and prices[unit.id] and prices[other.id]:
                size, other_size = equal_counts(prices[unit.id], prices[other.id])
                if rates or ours.recovery or theirs.recovery:
                    fights[place] = {unit.id: size}, {other.id: other_size}
                elif kill:
                    found[place] = PairForecast(size, other_size, 1, 0 if _catches(unit, other) else 1)
                else:
                    found[place] = PairForecast(size, other_size, 0 if _catches(other, unit) else 1, 1)
        if fights:
            results = forecast_all(self.table(command), list(fights.values()))
            for (place, (left, right)), result in zip(fights.items(), results, strict=True):
                found[place] = PairForecast(sum(left.values()), sum(right.values()), *result)
        return found


def _catches(attacker: Unit, harmless: Unit) -> bool:
    """What the model comes to where only one can do harm, without playing it out."""
    if not attacker.speed:
        return not harmless.speed
    grounds = {GROUNDS[attacker.layer], GROUNDS[harmless.layer]}
    return len(grounds) == 1 or AIR in grounds
