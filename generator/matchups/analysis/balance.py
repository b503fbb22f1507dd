"""What a maintainer would want to know of a whole roster."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from matchups.analysis.fair_prices import FairPrice, is_valued
from matchups.analysis.results import UnitResults
from matchups.forecast.figures import GROUNDS
from matchups.roster import Roster, Unit

Leads = NDArray[np.float32]
# Leads that differ by less than this are as good as each other.
_SAME = 0.03


class Standing(NamedTuple):
    level: int | None
    sides: tuple[str, str]
    wins: tuple[int, int]
    """Of the fights between their units of this level, at equal price."""


class Balance(NamedTuple):
    prices: list[FairPrice]
    """Of every armed unit, the most underpriced first."""
    outclassed: list[tuple[Unit, Unit]]
    """Each unit that is never worth building, and the one that is as good against everything."""
    unanswered: list[tuple[Unit, str]]
    """Each unit that some side has nothing to beat, and that side."""
    standings: list[Standing]


def leads(roster: Roster, row: UnitResults) -> Leads:
    """A unit's lead at equal price against each fighter: 0 where there is no fight."""
    found = (row.forecasts[name] for name in roster.fighters)
    return np.array([f.left_health - f.right_health if f else 0 for f in found], np.float32)


def find_balance(roster: Roster, fair_prices: Mapping[str, FairPrice], rows: Sequence[Leads]) -> Balance:
    """`rows` are the leads of the roster's fighters, in their order."""
    against = dict(zip(roster.fighters, rows, strict=True))
    prices = sorted(fair_prices.values(), key=lambda p: p.overpricing)
    return Balance(
        prices, _outclassed(roster, against), _unanswered(roster, against), _standings(roster, against)
    )


def _outclassed(roster: Roster, against: dict[str, Leads]) -> list[tuple[Unit, Unit]]:
    groups = defaultdict(list)
    for unit in roster.fighters.values():
        if is_valued(roster, unit):
            groups[unit.side, unit.level, bool(unit.speed), GROUNDS[unit.layer]].append(unit)
    found = []
    for group in groups.values():
        for unit in group:
            gains = [(against[other.id] - against[unit.id], other) for other in group]
            better = [
                (float(gain.mean()), other)
                for gain, other in gains
                if gain.min() >= -_SAME and gain.mean() > _SAME
            ]
            if better:
                found.append((unit, max(better, key=lambda entry: entry[0])[1]))
    return found


def _unanswered(roster: Roster, against: dict[str, Leads]) -> list[tuple[Unit, str]]:
    sides = np.array([unit.side for unit in roster.fighters.values()])
    playing = [side for side in roster.sides if side in sides and (side or len(roster.sides) == 1)]
    members = {side: sides == side for side in playing}
    return [
        (unit, side)
        for unit in roster.fighters.values()
        for side in playing
        if (side != unit.side or len(playing) == 1) and against[unit.id][members[side]].min() >= 0
    ]


def _standings(roster: Roster, against: dict[str, Leads]) -> list[Standing]:
    places: dict[tuple[int | None, str], list[int]] = defaultdict(list)
    fighters = list(roster.fighters.values())
    for place, unit in enumerate(fighters):
        places[unit.level, unit.side].append(place)
    found = []
    for level in sorted({level for level, _ in places}, key=lambda level: level or 0):
        for one, other in combinations(
            [side for side in roster.sides if side and (level, side) in places], 2
        ):
            block = np.array(
                [against[fighters[place].id][places[level, other]] for place in places[level, one]]
            )
            if block.any():
                found.append(Standing(level, (one, other), (int((block > 0).sum()), int((block < 0).sum()))))
    return found
