"""Armies on trial against one enemy, each played once. js/model/trials.js is its twin."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from matchups import limits
from matchups.advice.candidates import Candidate
from matchups.forecast import Forecast
from matchups.forecast.constants import SEARCH
from matchups.forecast.fights import Fight, Forecaster, Troops

Squads = tuple[tuple[Candidate, int], ...]
Shares = Sequence[tuple[Candidate, float]]
SLACK = 1 + 1e-9


class Suggestion(NamedTuple):
    squads: Squads
    result: Forecast
    seconds: float

    @property
    def army(self) -> dict[str, int]:
        return {candidate.id: count for candidate, count in self.squads}

    @property
    def cost(self) -> float:
        return cost_of(self.squads)

    @property
    def stated_cost(self) -> float:
        return sum(candidate.stated_cost * count for candidate, count in self.squads)

    @property
    def is_sure(self) -> bool:
        return self.result.verdict == "left" and not self.result.right_health and not self.result.is_slow

    @property
    def is_favoured(self) -> bool:
        return (self.result.chance or 0) > 0.5 and not self.result.right_health

    @property
    def remoteness(self) -> int:
        """0 if it is all likely to be at hand and from one factory, 1 if from several, else 2."""
        types = [candidate for candidate, _ in self.squads]
        if not all(candidate.is_likely for candidate in types):
            return 2
        shared = [name for name in types[0].factories if all(name in other.factories for other in types)]
        return 0 if shared or not types[0].factories else 1


def cost_of(squads: Squads) -> float:
    return sum(candidate.cost * count for candidate, count in squads)


def sides_with_all(squads: Squads) -> list[str]:
    """Those that may field the army. None, if one type replaces another, or is over its limit."""
    types = [candidate for candidate, _ in squads]
    if any(count > c.limit or any(other.id in c.rivals for other in types) for c, count in squads):
        return []
    return [side for side in types[0].sides if all(side in other.sides for other in types)]


def rank(found: Suggestion) -> tuple[int, float, str]:
    """Least for the best."""
    merit = found.result.lead - SEARCH.type_penalty * len(found.squads)
    key = ",".join(f"{c.id}:{n}" for c, n in found.squads)
    is_no_advice = found.result.chance is None or found.result.is_slow
    return 1 if is_no_advice else -int(merit * 1000 + 2000.5), found.seconds, key


def spend(shares: Shares, budget: float) -> Squads:
    """The limited and the dearest first, so that others use up what they leave. Empty if one gets none."""
    counts, left, room = {}, sum(share for _, share in shares), limits.ARMY
    for candidate, share in sorted(shares, key=lambda entry: (entry[0].limit, -entry[0].cost)):
        count = int(min(room, budget / candidate.cost) * share / left * SLACK)
        counts[candidate] = count = candidate.in_whole_squads(min(count, candidate.limit))
        budget, left, room = budget - count * candidate.cost, left - share, room - count
    return tuple((candidate, counts[candidate]) for candidate, _ in shares) if all(counts.values()) else ()


class Trials:
    def __init__(self, forecaster: Forecaster, enemy: Troops) -> None:
        self.forecaster, self.enemy = forecaster, enemy
        self._played: dict[Squads, Suggestion] = {}

    def _fights(self, armies: Iterable[Squads]) -> list[Fight]:
        units = self.forecaster.roster.units
        return [([(units[c.id], count) for c, count in squads], self.enemy) for squads in armies]

    def play(self, armies: Iterable[Squads]) -> list[Suggestion]:
        """Those that the game allows, the best first."""
        wanted = [squads for squads in dict.fromkeys(armies) if squads and sides_with_all(squads)]
        new, second = (
            [s for s in wanted if s not in self._played],
            self.forecaster.roster.rules.ticks_per_second,
        )
        for squads, result in zip(new, self.forecaster.play(self._fights(new)), strict=True):
            self._played[squads] = Suggestion(squads, result, int(result.ticks / second + 0.5))
        return sorted((self._played[squads] for squads in wanted), key=rank)
