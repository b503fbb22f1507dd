"""The price at which each fighter would do as well as its peers. docs/advice.md gives the method."""

from collections import defaultdict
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

_FEWEST, _MOST_PEERS, _MOST_OPPONENTS = 2, 8, 12
# Both counts of a trial fight multiply to the square of this, so no price enters it.
_GROUP = 12
_WIDEST_ODDS, _HALVINGS = 200, 6
_WIDEST_RANGE, _FAIR_WITHIN = 3, 1.1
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
    """Of every armed unit. With `of`, only these and those of their roles get a fair price."""
    valued = [u for u in roster.units.values() if is_valued(roster, u) and alike_of(roster)[u.id] is u]
    prices, opponents = _whole_prices(roster), _opponents(roster, valued, table)
    # Only a game too small for roles compares all its units.
    groups = {
        u.id: len(valued) > _MOST_PEERS
        and (roles_of(roster)[u.id], bool(u.speed), GROUNDS[u.layer], GROUNDS[others[0].layer])
        for u in valued
        if (others := opponents[u.id])
    }
    wanted = {groups.get(alike_of(roster)[name].id) for name in (groups if of is None else of)}
    pairs = [(unit, other) for unit in valued for other in opponents[unit.id] if groups[unit.id] in wanted]
    matches = defaultdict(list)
    for (unit, other), odds in zip(pairs, _even_odds(table, pairs).tolist(), strict=True):
        matches[unit.id].append(
            log(odds * prices[other.id]) if abs(log(odds)) < log(_WIDEST_ODDS / 2) else None
        )

    # No number of towers stops what outranges them. A unit with mostly such fights has no price.
    rate = {
        name: prices[name] / np.exp(_middle_mean(known))
        for name, values in matches.items()
        if 2 * len(known := [value for value in values if value is not None]) > len(values)
    }
    found = {u.id: FairPrice(u, roster.prices[u.id]) for u in roster.units.values() if u.armed}
    for unit, peers in _peers(roster, {name: prices[name] / rate[name] for name in rate}, groups):
        # A whole role may beat its opponents, as anti-air does, so peers set the scale.
        scales = np.quantile([log(rate[peer.id]) for peer in peers], [0.25, 0.5, 0.75])
        low, fair, high = (roster.prices[unit.id] * np.exp(scales) / rate[unit.id]).tolist()
        is_known = (
            high / low <= _WIDEST_RANGE
            or not low / _WIDEST_RANGE < roster.prices[unit.id] < high * _WIDEST_RANGE
        )
        if is_known:
            met = [other.id for other in opponents[unit.id]]
            found[unit.id] = FairPrice(unit, roster.prices[unit.id], fair, peers, low, high, met)
    return {name: found[alike_of(roster)[name].id]._replace(unit=price.unit) for name, price in found.items()}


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
    can_move, pools = (
        any(unit.speed for unit in valued),
        defaultdict[tuple[int | None, int], list[Unit]](list),
    )
    for unit in valued:
        if unit.speed or not can_move:
            pools[roster.levels[unit.id], GROUNDS[unit.layer]].append(unit)
            if not unit.flies_past:
                pools[None, GROUNDS[unit.layer]].append(unit)
    samples = {key: sample(pool, _MOST_OPPONENTS) for key, pool in pools.items()}

    def fought(unit: Unit, others: list[Unit]) -> list[Unit]:
        ours, theirs = np.full(len(others), table.place(unit)), np.array(list(map(table.place, others)), int)
        is_fight = table.harms(ours, theirs) & table.harms(theirs, ours)
        return [other for other, fights in zip(others, is_fight, strict=True) if fights and other is not unit]

    found = {}
    for unit in valued:
        own = GROUNDS[unit.layer]
        choices = (
            fought(unit, samples.get((level, ground), []))
            for ground in (own, *((LAND, SEA) if own == AIR else (AIR,)))
            # Anti-air meets aircraft of every level, and its peers must meet the same.
            for level in ((roster.levels[unit.id], None) if ground == own else (None,))
        )
        found[unit.id] = next((others for others in choices if len(others) >= _FEWEST), [])
    return found


def _even_odds(table: ForecastTable, pairs: list[tuple[Unit, Unit]]) -> Floats:
    """For each pair, how many of the second one of the first is a match for."""
    places = np.array([list(map(table.place, pair)) for pair in pairs], np.intp).reshape(-1, 2).T
    low, high = (np.full(places.shape[1], sign * np.log(_WIDEST_ODDS)) for sign in (-1, 1))
    low_lead, high_lead = np.ones(len(low)), -np.ones(len(low))
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        counts = _GROUP * np.exp([-middle / 2, middle / 2])[:, None]
        left, right = steered(table, places[:, None], counts).ends.health
        wins = left > right
        low, low_lead = np.where(wins, middle, low), np.where(wins, left - right, low_lead)
        high, high_lead = np.where(wins, high, middle), np.where(wins, high_lead, left - right)
    return np.asarray(np.exp(low + (high - low) * low_lead / (low_lead - high_lead)))
