"""The price at which each fighter would do as well as its peers."""

from collections import defaultdict
from statistics import geometric_mean, median
from typing import NamedTuple

import numpy as np

from matchups.forecast.figures import AIR, GROUNDS, LAND, SEA, Floats, ForecastTable
from matchups.forecast.squads import simulate
from matchups.roster import Roster, Unit

_FEWEST_PEERS = 2
_MOST_OPPONENTS = 16
# Both counts of a trial fight multiply to the square of this, so no price enters it.
_GROUP = 12
_WIDEST_ODDS = 200
_HALVINGS = 6


class FairPrice(NamedTuple):
    unit: Unit
    price: float
    fair_price: float | None
    peers: list[Unit]

    @property
    def overpricing(self) -> float:
        """Its price over its fair price."""
        return self.price / self.fair_price if self.fair_price else 1


def is_valued(roster: Roster, unit: Unit) -> bool:
    """A builder's or a crawling bomb's worth does not lie in its guns."""
    return unit.id in roster.fighters and unit.id not in roster.builds and not unit.self_destructs


def fair_prices(roster: Roster, table: ForecastTable) -> dict[str, FairPrice]:
    """Of every armed unit. Peers share a level, a way of moving and what they can fight."""
    valued = [unit for unit in roster.units.values() if is_valued(roster, unit)]
    opponents = _opponents(valued, table)
    pairs = sorted({(min(name, o.id), max(name, o.id)) for name, found in opponents.items() for o in found})
    odds = dict(zip(pairs, _even_odds(table, pairs).tolist(), strict=True))
    odds |= {(second, first): 1 / value for (first, second), value in odds.items() if first != second}

    # What each is worth in its opponents. A whole class may beat those, as anti-air does, so peers set
    # the scale.
    worth, classes = {}, defaultdict(list)
    for unit in valued:
        # No number of towers stops what outranges them, so such a fight sets no price.
        if found := [other for other in opponents[unit.id] if odds[unit.id, other.id] > 1.2 / _WIDEST_ODDS]:
            worth[unit.id] = geometric_mean(
                odds[unit.id, other.id] * roster.prices[other.id] for other in found
            )
            classes[_role(unit), frozenset(GROUNDS[other.layer] for other in found)].append(unit)

    prices = {u.id: FairPrice(u, roster.prices[u.id], None, []) for u in roster.units.values() if u.armed}
    for members in classes.values():
        for unit in members if len(members) > _FEWEST_PEERS else ():
            peers = [peer for peer in members if peer is not unit]
            scale = median(roster.prices[peer.id] / worth[peer.id] for peer in peers)
            prices[unit.id] = FairPrice(unit, roster.prices[unit.id], worth[unit.id] * scale, peers)
    return prices


def _role(unit: Unit) -> tuple[int | None, bool, int]:
    return unit.level, bool(unit.speed), GROUNDS[unit.layer]


def _opponents(valued: list[Unit], table: ForecastTable) -> dict[str, list[Unit]]:
    """For each, an even sample of the mobile units of its level that it can fight: on its own ground if
    any.
    """
    can_move = any(unit.speed for unit in valued)
    by_ground = defaultdict(list)
    for unit in valued:
        if unit.speed or not can_move:
            by_ground[unit.level, GROUNDS[unit.layer]].append(unit)

    def harms(unit: Unit, other: Unit) -> bool:
        return bool(table.damage[table.mounts[:, table.place(unit)], table.place(other)].any())

    found = {}
    for unit in valued:
        own = GROUNDS[unit.layer]
        choices = []
        for ground in (own, *((LAND, SEA) if own == AIR else (AIR,))):
            pool = by_ground[unit.level, ground]
            sample = pool[:: -(-len(pool) // _MOST_OPPONENTS)] if pool else []
            choices.append(
                [other for other in sample if other is not unit and harms(unit, other) and harms(other, unit)]
            )
        found[unit.id] = next(filter(None, choices), [])
    return found


def _even_odds(table: ForecastTable, pairs: list[tuple[str, str]]) -> Floats:
    """For each pair, how many of the second one of the first is a match for."""
    numbers = {unit.id: place for place, unit in enumerate(table.members)}
    places = np.array([[numbers[name] for name in pair] for pair in pairs], np.intp).reshape(-1, 2).T[:, None]
    low, high = (np.full(len(pairs), sign * np.log(_WIDEST_ODDS)) for sign in (-1, 1))
    low_lead, high_lead = np.ones(len(pairs)), -np.ones(len(pairs))
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        counts = _GROUP * np.exp([-middle / 2, middle / 2])[:, None]
        left, right = simulate(table, places, counts).health
        wins = left > right
        low, low_lead = np.where(wins, middle, low), np.where(wins, left - right, low_lead)
        high, high_lead = np.where(wins, high, middle), np.where(wins, high_lead, left - right)
    return np.asarray(np.exp(low + (high - low) * low_lead / (low_lead - high_lead)))
