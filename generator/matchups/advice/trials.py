"""Armies on trial against one enemy, each played once. js/model/trials.js is its twin."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from matchups import limits
from matchups.advice.candidates import Candidate
from matchups.forecast import Forecast
from matchups.forecast.constants import MODEL, SEARCH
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
    def side(self) -> str:
        return max(candidate.side for candidate, _ in self.squads)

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


def rank(found: Suggestion, lead: float | None = None) -> tuple[int, float, str]:
    """Least for the best."""
    merit = (found.result.lead if lead is None else lead) - SEARCH.type_penalty * len(found.squads)
    return -int(merit * 1000 + 2000.5), found.seconds, ",".join(f"{c.id}:{n}" for c, n in found.squads)


def spend(shares: Shares, budget: float) -> Squads:
    """The dearest first, so that cheaper units use up what it leaves. Empty if a type gets no unit."""
    counts, left, room = {}, sum(share for _, share in shares), limits.ARMY
    for candidate, share in sorted(shares, key=lambda entry: -entry[0].cost):
        counts[candidate] = count = int(min(room, budget / candidate.cost) * share / left * SLACK)
        budget, left, room = budget - count * candidate.cost, left - share, room - count
    return tuple((candidate, counts[candidate]) for candidate, _ in shares) if all(counts.values()) else ()


class Trials:
    def __init__(self, forecaster: Forecaster, enemy: Troops) -> None:
        self.forecaster, self.enemy = forecaster, enemy
        self._played: dict[Squads, Suggestion] = {}
        self._spare: dict[Squads, float] = {}

    def _fights(self, armies: Iterable[Squads]) -> list[Fight]:
        units = self.forecaster.roster.units
        return [([(units[c.id], count) for c, count in squads], self.enemy) for squads in armies]

    def play(self, armies: Iterable[Squads]) -> list[Suggestion]:
        """The best first."""
        wanted = [squads for squads in dict.fromkeys(armies) if squads]
        new, second = (
            [s for s in wanted if s not in self._played],
            self.forecaster.roster.rules.ticks_per_second,
        )
        for squads, result in zip(new, self.forecaster.play(self._fights(new)), strict=True):
            self._played[squads] = Suggestion(squads, result, int(result.ticks / second + 0.5))
        return sorted((self._played[squads] for squads in wanted), key=rank)

    def safe(self, found: Iterable[Suggestion]) -> list[Suggestion]:
        """Those that win with room to spare, the one with most first."""
        winners = [s for s in found if self.wins_outright(s)]
        new = [s.squads for s in winners if s.squads not in self._spare]
        self._spare |= zip(new, self.forecaster.spare_leads(self._fights(new)), strict=True)
        safe = [s for s in winners if self._spare[s.squads] >= MODEL.safe]
        return sorted(safe, key=lambda s: rank(s, self._spare[s.squads]))

    def wins_outright(self, found: Suggestion) -> bool:
        is_flying = all(unit.layer == "air" for unit, _ in self.enemy)
        longest = SEARCH.longest_against_aircraft if is_flying else SEARCH.longest_seconds
        return found.result.verdict == "left" and not found.result.right_health and found.seconds <= longest
