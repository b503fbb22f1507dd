"""Plays trial armies against one enemy, each only once, and ranks them. js/model/trials.js is its twin."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from matchups import limits
from matchups.advice.candidates import Candidate
from matchups.forecast import Forecast
from matchups.forecast.constants import SEARCH
from matchups.forecast.fights import Fight, Forecaster, Troops
from matchups.grades import WINS

Squads = tuple[tuple[Candidate, int], ...]
"""An army: each type with its count, the front rank first."""
Shares = Sequence[tuple[Candidate, float]]
"""How a budget is to be divided. The shares need not add up to 1."""
SLACK = 1 + 1e-9
"""A budget is multiplied by this, so that a rounding error never makes an army of just that cost too dear."""
NO_SCORE = -3
"""Less than that of any army whose fight has a forecast and is not slow."""
# What an army's score gains for being favoured, and the lead in health of one that wins unhurt.
_FAVOURED_BONUS = 1
_GREATEST_LEAD = 1


class Effort(IntEnum):
    """How much trouble a player has to go to for an army."""

    ONE_FACTORY = 0
    SEVERAL_FACTORIES = 1
    UNLIKELY_UNITS = 2


class Suggestion(NamedTuple):
    """An army, and how its fight against the enemy goes."""

    squads: Squads
    result: Forecast
    seconds: float

    @property
    def army(self) -> dict[str, int]:
        return {candidate.id: count for candidate, count in self.squads}

    @property
    def types(self) -> list[Candidate]:
        return [candidate for candidate, _ in self.squads]

    @property
    def shares(self) -> Shares:
        return [(candidate, candidate.cost * count) for candidate, count in self.squads]

    @property
    def cost(self) -> float:
        return cost_of(self.squads)

    @property
    def shown_cost(self) -> float:
        return sum(candidate.shown_cost * count for candidate, count in self.squads)

    @property
    def chance(self) -> float:
        """0 for a fight that takes many minutes, as the enemy would not wait for its end."""
        return 0 if self.result.is_slow else self.result.chance or 0

    @property
    def is_favoured(self) -> bool:
        return self.chance > 0.5 and not self.result.right_health

    @property
    def wins(self) -> bool:
        return self.is_favoured and self.chance >= WINS

    @property
    def score(self) -> float:
        """Its lead, less a penalty for each type. An army that is favoured outscores any that is not."""
        if self.result.chance is None or self.result.is_slow:
            return NO_SCORE
        bonus = _FAVOURED_BONUS if self.is_favoured else 0
        return bonus + self.result.lead - SEARCH.type_penalty * len(self.squads)

    @property
    def effort(self) -> Effort:
        types = self.types
        if not all(candidate.is_likely for candidate in types):
            return Effort.UNLIKELY_UNITS
        factories = types[0].factories
        one_makes_all = any(all(name in other.factories for other in types) for name in factories)
        return Effort.ONE_FACTORY if one_makes_all or not factories else Effort.SEVERAL_FACTORIES


class Rank(NamedTuple):
    """Sorts the best army first. Whole thousandths shed the noise in which Python and the browser differ."""

    is_not_favoured: bool
    chance_to_lose: int
    minus_score: int
    seconds: float
    key: str


def rank(suggestion: Suggestion) -> Rank:
    return Rank(
        is_not_favoured=not suggestion.is_favoured,
        chance_to_lose=thousandths(1 - suggestion.chance),
        minus_score=-thousandths(suggestion.score),
        seconds=suggestion.seconds,
        key=",".join(f"{candidate.id}:{count}" for candidate, count in suggestion.squads),
    )


def top_score(types: int) -> float:
    """The score of an army of so many types that wins unhurt."""
    return _FAVOURED_BONUS + _GREATEST_LEAD - SEARCH.type_penalty * types


def thousandths(value: float) -> int:
    """Rounds to whole thousandths. A hair under a half goes up too, so both languages round a half alike."""
    return int((value * 1000 + 0.5001) // 1)


def cost_of(squads: Squads) -> float:
    return sum(candidate.cost * count for candidate, count in squads)


def sides_with_all(squads: Squads) -> list[str]:
    """The sides that may field the army. There is none if one type excludes another, or is over its limit."""
    types = [candidate for candidate, _ in squads]
    for candidate, count in squads:
        if count > candidate.limit or any(other.id in candidate.rivals for other in types):
            return []
    return [side for side in types[0].sides if all(side in other.sides for other in types)]


def forces_the_fight(squads: Squads) -> bool:
    """Whether its units that can be kited take no more of its fighters' cost than `most_share` allows."""
    fighters = tuple((candidate, count) for candidate, count in squads if not candidate.is_support)
    kited = tuple((candidate, count) for candidate, count in squads if candidate.most_share < 1)
    return all(cost_of(kited) <= candidate.most_share * cost_of(fighters) * SLACK for candidate, _ in kited)


def spend(shares: Shares, budget: float) -> Squads:
    """Buys an army for a budget. It is empty if the budget does not buy a squad of every type.

    Support, limited types and the dearest are bought first, so that the others use up what those leave.
    """
    counts = {}
    shares_left = sum(share for _, share in shares)
    room = limits.ARMY
    for candidate, share in sorted(shares, key=lambda entry: _buying_order(entry[0])):
        affordable = min(room, budget / candidate.cost) * SLACK
        if affordable < candidate.squad:
            return ()
        count = min(int(affordable * share / shares_left), candidate.limit)
        count = max(candidate.squad, candidate.in_whole_squads(count))
        counts[candidate.id] = count
        budget -= count * candidate.cost
        shares_left -= share
        room -= count
    return tuple((candidate, counts[candidate.id]) for candidate, _ in shares)


def _buying_order(candidate: Candidate) -> tuple[bool, int, float]:
    return not candidate.is_support, candidate.limit, -candidate.cost


class Trials:
    """The armies that have been tried against one enemy."""

    def __init__(self, forecaster: Forecaster, enemy: Troops) -> None:
        self.forecaster = forecaster
        self.enemy = enemy
        self._played: dict[Squads, Suggestion] = {}

    def _fight(self, squads: Squads) -> Fight:
        units = self.forecaster.roster.units
        return [(units[candidate.id], count) for candidate, count in squads], self.enemy

    def play(self, armies: Iterable[Squads]) -> list[Suggestion]:
        """Forecasts those of the armies that the game allows, and returns them with the best first."""
        wanted = [squads for squads in dict.fromkeys(armies) if squads and sides_with_all(squads)]
        new = [squads for squads in wanted if squads not in self._played]
        results = self.forecaster.play([self._fight(squads) for squads in new])
        ticks_per_second = self.forecaster.roster.rules.ticks_per_second
        for squads, result in zip(new, results, strict=True):
            self._played[squads] = Suggestion(squads, result, int(result.ticks / ticks_per_second + 0.5))
        return sorted((self._played[squads] for squads in wanted), key=rank)
