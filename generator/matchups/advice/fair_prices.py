"""Works out each fighter's fair price, from the same fights as the best mixes. See docs/balancing.md."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from math import exp, inf
from typing import NamedTuple

import numpy as np

from matchups.advice.availability import alike_of, has_movers
from matchups.advice.fight_book import PairBook
from matchups.advice.mixes import troops_of_mixes, valued_units
from matchups.advice.roster_grid import RosterGrid
from matchups.advice.standings import Standing, ids_in_mixes
from matchups.advice.uses import Use, alternatives_to, enemies_of, hunts_submarines, use_of
from matchups.forecast.table import AIR, GROUNDS, LAND, Floats
from matchups.game import NEARLY_AS_GOOD
from matchups.roles import is_support, roles_of
from matchups.roster import Roster, Unit

# A unit needs at least this many peers to be called too cheap, and as many opponents.
_FEWEST = 2
# The enemy spends this share on its best mix, and the rest evenly on all its troops.
_ON_THE_BEST_MIX = 1 / 3


class FairPrice(NamedTuple):
    unit: Unit
    price: float
    low: float | None = None
    """Below this price it does better than its peers. None if it is not valued."""
    high: float = inf
    """Above this price it is the best choice against nothing."""
    peers: Sequence[str] = ()
    opponents: Sequence[str] = ()
    """The ids of the units that it and its peers are measured against, the commonest first."""
    use: Use | None = None
    is_in_a_mix: bool = False
    """Whether some side's best mix has it, if only for want of anything better."""

    @property
    def fair_price(self) -> float | None:
        """The fair price that is nearest to its own."""
        return None if self.low is None else min(self.high, max(self.low, self.price))

    @property
    def overpricing(self) -> float:
        """Its price over its fair price."""
        return self.price / self.fair_price if self.fair_price else 1

    @property
    def is_too_cheap(self) -> bool:
        return self.overpricing < NEARLY_AS_GOOD

    @property
    def is_too_expensive(self) -> bool:
        """Whether it has no use at its price."""
        return self.use is not None and exp(self.use.edge) < NEARLY_AS_GOOD

    @property
    def is_useless(self) -> bool:
        """Whether it is never worth building."""
        return self.is_too_expensive and not self.is_in_a_mix

    @property
    def is_mispriced(self) -> bool:
        return self.is_too_cheap or self.is_too_expensive


class _Job(NamedTuple):
    """Units with the same job are each other's peers."""

    ground: int
    moves: bool
    enemy_ground: int


class _Yardstick(NamedTuple):
    """What one unit is measured by."""

    unit: Unit
    alternatives: list[Unit]
    enemies: list[Unit]
    """Those against which it might have a use."""
    peers: list[Unit]
    opponents: list[Unit]
    weights: Floats
    """The share of the enemy's money that goes to each opponent."""


def dominates(roster: Roster, price: FairPrice) -> bool:
    """A tower that is too cheap still has to wait for the enemy, so it cannot take a game over."""
    return price.is_too_cheap and bool(price.unit.speed or not has_movers(roster))


def fair_prices(roster: Roster, grid: RosterGrid, standings: Sequence[Standing]) -> dict[str, FairPrice]:
    """The price of every armed unit, by id, with a fair price for those whose worth lies in open battle."""
    armed = [unit for unit in roster.units.values() if unit.armed]
    prices = {unit.id: FairPrice(unit, roster.prices[unit.id]) for unit in armed}
    yardsticks = _yardsticks(roster, standings)
    for yardstick in yardsticks:
        prices[yardstick.unit.id] = _measured(roster, grid, yardstick, yardstick.unit, grid)
    mispriced = [yardstick for yardstick in yardsticks if prices[yardstick.unit.id].is_mispriced]
    prices |= _measured_again(roster, grid, mispriced, prices)
    in_a_mix = ids_in_mixes(standings)
    return {name: price._replace(is_in_a_mix=name in in_a_mix) for name, price in prices.items()}


def _measured(
    roster: Roster, grid: RosterGrid, yardstick: _Yardstick, fighter: Unit, its_fights: RosterGrid | PairBook
) -> FairPrice:
    """`fighter` is the yardstick's unit at some price, and `its_fights` has its results."""
    unit, alternatives, enemies, peers, opponents, weights = yardstick
    edges = np.vstack([its_fights.edges([fighter], enemies), grid.edges(alternatives, enemies)])
    use = use_of([unit, *alternatives], enemies, edges)
    found = FairPrice(unit, roster.prices[unit.id], use=use)
    if found.is_too_expensive and hunts_submarines(roster, unit):
        return found._replace(use=None)
    high = roster.price(fighter) * exp(use.edge) if use else inf
    if len(peers) < _FEWEST or len(opponents) < _FEWEST:
        return found._replace(low=high, high=high) if found.is_too_expensive else found
    (own_edge,) = its_fights.edges([fighter], opponents) @ weights
    usual_edge = np.median(grid.edges(peers, opponents) @ weights)
    low = min(high, roster.price(fighter) * exp(own_edge - usual_edge))
    return found._replace(
        low=low,
        high=high if use else max(low, found.price),
        peers=[peer.id for peer in peers],
        opponents=[opponents[place].id for place in np.argsort(-weights, kind="stable")],
    )


def _measured_again(
    roster: Roster, grid: RosterGrid, yardsticks: list[_Yardstick], prices: dict[str, FairPrice]
) -> dict[str, FairPrice]:
    """A one-sided fight gives only a rough edge, so these units fight again at their fair price."""
    book = PairBook()
    fighters = [_repriced(one.unit, 1 / prices[one.unit.id].overpricing) for one in yardsticks]
    for yardstick, fighter in zip(yardsticks, fighters, strict=True):
        book.want([fighter], yardstick.enemies)
        book.want([fighter], yardstick.opponents)
    book.play(roster)
    found = {}
    for yardstick, fighter in zip(yardsticks, fighters, strict=True):
        first = prices[yardstick.unit.id]
        second = _measured(roster, grid, yardstick, fighter, book)
        found[yardstick.unit.id] = _corrected(first, second)
    return found


def _repriced(unit: Unit, factor: float) -> Unit:
    return replace(unit, cost={cost: amount * factor for cost, amount in unit.cost.items()})


def _corrected(first: FairPrice, second: FairPrice) -> FairPrice:
    """Takes the numbers of the second measurement. Only fights at its real price say whether it has a use."""
    highest_useless = first.price * NEARLY_AS_GOOD
    best = exp(second.use.edge) * (first.fair_price or 0) if second.use else first.high
    high = min(best, highest_useless) if first.is_too_expensive else max(best, highest_useless)
    return first._replace(low=min(high, second.low or high), high=high)


def _yardsticks(roster: Roster, standings: Sequence[Standing]) -> list[_Yardstick]:
    alike = alike_of(roster)
    by_job = defaultdict(list)
    by_ground = defaultdict(list)
    for unit in valued_units(roster):
        if alike[unit.id] is unit:
            by_job[_job_of(roster, unit)].append(unit)
    for unit in troops_of_mixes(roster):
        if alike[unit.id] is unit:
            by_ground[GROUNDS[unit.layer]].append(unit)
    best_mixes = _best_mixes(roster, standings)
    yardsticks = []
    for unit in valued_units(roster):
        job = _job_of(roster, unit)
        best_mix = best_mixes[roster.levels[unit.id]]
        with_its_job = [peer for peer in by_job[job] if peer is not alike[unit.id]]
        everyone = [other for other in by_ground[job.enemy_ground] if other is not alike[unit.id]]
        fighters = [other for other in everyone if not is_support(roster, other)]
        usual = {other.id for other in _of_its_level(roster, unit, fighters)}
        opponents = [other for other in everyone if other.id in usual or other.id in best_mix]
        yardsticks.append(
            _Yardstick(
                unit=unit,
                alternatives=alternatives_to(roster, unit),
                enemies=enemies_of(roster, unit),
                peers=_of_its_level(roster, unit, with_its_job),
                opponents=opponents,
                weights=_weights(opponents, usual, best_mix),
            )
        )
    return yardsticks


def _job_of(roster: Roster, unit: Unit) -> _Job:
    ground = GROUNDS[unit.layer]
    enemy_ground = LAND if ground == AIR else ground
    if roles_of(roster)[unit.id] in ("anti-air", "fighter"):
        enemy_ground = AIR
    return _Job(ground, bool(unit.speed), enemy_ground)


def _of_its_level(roster: Roster, unit: Unit, others: list[Unit]) -> list[Unit]:
    """Those of the unit's level, or all of them if that leaves too few."""
    of_level = [other for other in others if roster.levels[other.id] == roster.levels[unit.id]]
    return of_level if len(of_level) >= _FEWEST else others


def _best_mixes(roster: Roster, standings: Sequence[Standing]) -> dict[int, dict[str, float]]:
    """For each level, the shares in all sides' best mixes added up, by the id of the first alike unit."""
    alike = alike_of(roster)
    mixes: dict[int, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for standing in standings:
        for mix in standing.contest.mixes:
            for name, share in mix.shares.items():
                mixes[standing.level][alike[name].id] += share
    return mixes


def _weights(opponents: list[Unit], usual: set[str], best_mix: dict[str, float]) -> Floats:
    """A best mix alone has so few units that it would flatter whatever happens to suit them."""
    evenly = np.array([other.id in usual for other in opponents]) / max(1, len(usual))
    best = np.array([best_mix.get(other.id, 0) for other in opponents])
    if not best.any():
        return np.asarray(evenly)
    return np.asarray(_ON_THE_BEST_MIX * best / best.sum() + (1 - _ON_THE_BEST_MIX) * evenly)
