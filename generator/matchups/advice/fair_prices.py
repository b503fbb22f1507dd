"""The price at which each fighter would do as well as its peers. docs/advice.md gives the method."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import log
from statistics import median
from typing import NamedTuple, TypeVar

import numpy as np

from matchups.advice.availability import alike_of, has_other_work
from matchups.forecast.steering import steered
from matchups.forecast.table import AIR, GROUNDS, LAND, SEA, Floats, ForecastTable
from matchups.roles import fighters_of, roles_of
from matchups.roster import Roster, Unit

# A unit needs at least this many peers, and as many opponents, to get a fair price.
_FEWEST = 2
_MOST_PEERS = 8
_MOST_OPPONENTS = 12
# Both counts of a trial fight multiply to the square of this, so no price enters it.
_GROUP = 12
# The even fight is looked for up to this many to one, by halving the span so many times.
_WIDEST_ODDS = 200
_HALVINGS = 6
# Peers that disagree by more than this factor give no price, unless the unit is as far outside their range.
_WIDEST_RANGE = 3
# A price is fair up to this factor outside the peers' range.
_FAIR_WITHIN = 1.1
# A unit that is a match for so many of another is no peer of it.
_FARTHEST_PEER = 4
_Item = TypeVar("_Item")


class FairPrice(NamedTuple):
    unit: Unit
    price: float
    fair_price: float | None = None
    peers: Sequence[Unit] = ()
    low: float = 0
    high: float = 0
    """The range that the middle half of its peers would put on it."""
    opponents: Sequence[str] = ()

    @property
    def overpricing(self) -> float:
        """Its price over its fair price."""
        return self.price / self.fair_price if self.fair_price else 1

    @property
    def is_mispriced(self) -> bool:
        return bool(self.fair_price) and not self.low / _FAIR_WITHIN <= self.price <= self.high * _FAIR_WITHIN


def is_valued(roster: Roster, unit: Unit) -> bool:
    """The worth of a builder, a scout, a ram or a crawling bomb does not lie in open battle."""
    is_special = (
        has_other_work(roster, unit)
        or unit.uncounted
        or roles_of(roster)[unit.id] in ("siege", "strike aircraft")
    )
    return unit.id in fighters_of(roster) and not is_special


def sample(items: Sequence[_Item], most: int) -> list[_Item]:
    """Evenly spaced."""
    count = min(most, len(items))
    return [items[(2 * at + 1) * len(items) // (2 * count)] for at in range(count)]


def fair_prices(
    roster: Roster, table: ForecastTable, of: Iterable[str] | None = None
) -> dict[str, FairPrice]:
    """The price of every armed unit. With `of`, only these and those of their roles get a fair price."""
    alike = alike_of(roster)
    valued = [unit for unit in roster.units.values() if is_valued(roster, unit) and alike[unit.id] is unit]
    opponents = _opponents(roster, valued, table)
    groups = _peer_groups(roster, valued, opponents)
    wanted = {groups.get(alike[name].id) for name in (groups if of is None else of)}
    pairs = [(unit, other) for unit in valued for other in opponents[unit.id] if groups[unit.id] in wanted]
    found = {unit.id: FairPrice(unit, roster.prices[unit.id]) for unit in roster.units.values() if unit.armed}
    for price in _priced_by_peers(roster, _price_for_worth(roster, table, pairs), groups):
        found[price.unit.id] = price._replace(opponents=[other.id for other in opponents[price.unit.id]])
    return {name: found[alike[name].id]._replace(unit=price.unit) for name, price in found.items()}


def _peer_groups(roster: Roster, valued: list[Unit], opponents: dict[str, list[Unit]]) -> dict[str, object]:
    """For each unit that has opponents, a key that it shares with those that it may be compared with."""

    def group_of(unit: Unit) -> object:
        if len(valued) <= _MOST_PEERS:
            # Only a game too small for roles compares all its units.
            return "all"
        their_ground = GROUNDS[opponents[unit.id][0].layer]
        return roles_of(roster)[unit.id], bool(unit.speed), GROUNDS[unit.layer], their_ground

    return {unit.id: group_of(unit) for unit in valued if opponents[unit.id]}


def _price_for_worth(
    roster: Roster, table: ForecastTable, pairs: list[tuple[Unit, Unit]]
) -> dict[str, float]:
    """Each unit's price, divided by the price of the opponents that it is a match for."""
    prices = _whole_prices(roster)
    log_worths: dict[str, list[float]] = defaultdict(list)
    for (unit, other), odds in zip(pairs, _even_odds(table, pairs).tolist(), strict=True):
        if abs(log(odds)) < log(_WIDEST_ODDS / 2):
            log_worths[unit.id].append(log(odds * prices[other.id]))
    fights = Counter(unit.id for unit, _ in pairs)
    # No number of towers stops what outranges them. A unit with mostly such fights has no price.
    return {
        name: prices[name] / np.exp(_middle_mean(known))
        for name, known in log_worths.items()
        if 2 * len(known) > fights[name]
    }


def _priced_by_peers(
    roster: Roster, rates: dict[str, float], groups: Mapping[str, object]
) -> Iterable[FairPrice]:
    """A whole role may beat its opponents, as anti-air does, so a unit's peers set the scale of its price."""
    prices = _whole_prices(roster)
    for unit, peers in _peers(roster, {name: prices[name] / rates[name] for name in rates}, groups):
        price = roster.prices[unit.id]
        scales = np.quantile([log(rates[peer.id]) for peer in peers], [0.25, 0.5, 0.75])
        low, fair, high = (price * np.exp(scales) / rates[unit.id]).tolist()
        is_far_outside = not low / _WIDEST_RANGE < price < high * _WIDEST_RANGE
        if high / low <= _WIDEST_RANGE or is_far_outside:
            yield FairPrice(unit, price, fair, peers, low, high)


def _middle_mean(values: list[float]) -> float:
    """Without the extremes, so that one mispriced opponent changes little."""
    cut = (len(values) + 1) // 4
    return float(np.mean(sorted(values)[cut : len(values) - cut]))


def _whole_prices(roster: Roster) -> dict[str, float]:
    """Where the price is just the main cost, the others count too, each by what fighters usually pay."""
    if roster.worth or len(roster.weights) > 1:
        return dict(roster.prices)
    fighters = fighters_of(roster).values()
    usual = {cost: median([u.cost[cost] for u in fighters if u.cost[cost]] or [1]) for cost in roster.costs}
    return {unit.id: sum(unit.cost[cost] / usual[cost] for cost in roster.costs) for unit in fighters}


def _peers(
    roster: Roster, worths: dict[str, float], groups: Mapping[str, object]
) -> Iterable[tuple[Unit, list[Unit]]]:
    """Those of its group, nearest in level and worth."""
    members = defaultdict(list)
    for name in worths:
        members[groups[name]].append(roster.units[name])
    for group in members.values():
        levels = np.array([roster.levels[unit.id] for unit in group])
        sizes = np.log([worths[unit.id] for unit in group])
        for place, unit in enumerate(group if len(group) > _FEWEST else ()):
            gaps = np.abs(levels - levels[place])
            apart = np.abs(sizes - sizes[place])
            nearest = [
                at for at in np.lexsort((apart, gaps)) if at != place and apart[at] <= log(_FARTHEST_PEER)
            ]
            same_level = [at for at in nearest if not gaps[at]]
            peers = (same_level if len(same_level) > _FEWEST else nearest)[:_MOST_PEERS]
            if len(peers) >= _FEWEST:
                yield unit, [group[at] for at in peers]


def _opponents(roster: Roster, valued: list[Unit], table: ForecastTable) -> dict[str, list[Unit]]:
    """For each, a sample of the mobile units that it can fight: on its ground, and of its level, if any."""
    samples = _opponent_samples(roster, valued)
    opponents = {}
    for unit in valued:
        own = GROUNDS[unit.layer]
        other_grounds = (LAND, SEA) if own == AIR else (AIR,)
        # Anti-air meets aircraft of every level, and its peers must meet the same.
        keys = [(roster.levels[unit.id], own), (None, own), *((None, ground) for ground in other_grounds)]
        choices = (_fought_by(table, unit, samples.get(key, [])) for key in keys)
        opponents[unit.id] = next((others for others in choices if len(others) >= _FEWEST), [])
    return opponents


def _opponent_samples(roster: Roster, valued: list[Unit]) -> dict[tuple[int | None, int], list[Unit]]:
    """By level and ground. The level None stands for all levels."""
    can_move = any(unit.speed for unit in valued)
    pools: dict[tuple[int | None, int], list[Unit]] = defaultdict(list)
    for unit in valued:
        if unit.speed or not can_move:
            pools[roster.levels[unit.id], GROUNDS[unit.layer]].append(unit)
            if not unit.flies_past:
                pools[None, GROUNDS[unit.layer]].append(unit)
    return {key: sample(pool, _MOST_OPPONENTS) for key, pool in pools.items()}


def _fought_by(table: ForecastTable, unit: Unit, others: list[Unit]) -> list[Unit]:
    """Those of the others that it harms, and that harm it."""
    ours = np.full(len(others), table.place(unit))
    theirs = np.array(list(map(table.place, others)), int)
    is_fight = table.harms(ours, theirs) & table.harms(theirs, ours)
    return [other for other, fights in zip(others, is_fight, strict=True) if fights and other is not unit]


def _even_odds(table: ForecastTable, pairs: list[tuple[Unit, Unit]]) -> Floats:
    """For each pair, how many of the second one of the first is a match for."""
    places = np.array([list(map(table.place, pair)) for pair in pairs], np.intp).reshape(-1, 2).T
    high = np.full(len(pairs), np.log(_WIDEST_ODDS))
    low = -high
    low_lead = np.ones(len(pairs))
    high_lead = -low_lead
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        counts = _GROUP * np.exp([-middle / 2, middle / 2])[:, None]
        left, right = steered(table, places[:, None], counts).ends.health
        wins = left > right
        low = np.where(wins, middle, low)
        low_lead = np.where(wins, left - right, low_lead)
        high = np.where(wins, high, middle)
        high_lead = np.where(wins, high_lead, left - right)
    return np.asarray(np.exp(low + (high - low) * low_lead / (low_lead - high_lead)))
