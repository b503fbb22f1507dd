"""Forecasts of armies, one at a time or in batches."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from itertools import compress

import numpy as np

from matchups import limits
from matchups.errors import MatchupsError
from matchups.forecast.blind_spots import BLIND_SPOTS
from matchups.forecast.constants import MODEL, Constants
from matchups.forecast.grades import WINS
from matchups.forecast.result import SIDES, Forecast, Kites
from matchups.forecast.steering import fewest_that_win, steered
from matchups.forecast.table import GROUNDS, LAND, SEA, Floats, ForecastTable, Places
from matchups.roster import Roster, Unit

Army = Mapping[str, int]
"""Counts by unit id, the front squad first."""
Troops = Sequence[tuple[Unit, int]]
"""The same with the units themselves, which may differ from the roster's."""
Fight = tuple[Troops, Troops]


def forecast(
    roster: Roster,
    left: Army,
    right: Army,
    *,
    distance: float | None = None,
    command: bool = True,
    shore: bool = False,
    kites: Kites = None,
) -> Forecast:
    """Without `distance`, the armies start just out of range. Raises MatchupsError for bad input.

    The side that `kites`, or "either", backs away while it fires, if that helps it.
    """
    if kites not in (None, *SIDES, "either"):
        raise MatchupsError(f"'{kites}' is no side. Let 'left', 'right' or 'either' kite.")
    fight = troops_of(roster, left), troops_of(roster, right)
    return Forecaster(roster, distance=distance, command=command, shore=shore, kites=kites).play([fight])[0]


def troops_of(roster: Roster, army: Army) -> Troops:
    for name, count in army.items():
        if name not in roster.units:
            raise MatchupsError(f"No unit has the id '{name}'.")
        if not (isinstance(count, int) and count > 0):
            raise MatchupsError(f"The count of {name} is {count}. It must be a whole number, 1 or more.")
    if not 0 < (size := sum(army.values())) <= limits.ARMY:
        raise MatchupsError(f"An army holds from 1 to {limits.ARMY} units, and this one has {size:,}.")
    return [(roster.units[name], count) for name, count in army.items()]


class Forecaster:
    """The conditions of a fight. js/model/forecast.js is its twin."""

    def __init__(
        self,
        roster: Roster,
        *,
        distance: float | None = None,
        command: bool = True,
        shore: bool = False,
        kites: Kites = "either",
    ) -> None:
        limits.check_distance(distance)
        self.roster, self.distance, self.kites = roster, distance, kites
        self.command, self._shore = command, shore
        self._table: ForecastTable | None = None

    def table(self, units: Iterable[Unit]) -> ForecastTable:
        """One that holds these units. The last is kept, as a search asks for the same ones many times."""
        wanted = list({id(unit): unit for unit in units}.values())
        if not (self._table and all(map(self._table.holds, wanted))):
            self._table = ForecastTable(self.roster, wanted, command=self.command, shore=self._shore)
        return self._table

    def _arrays(self, fights: Sequence[Fight]) -> tuple[ForecastTable, Places, Floats]:
        armies = [troops for fight in fights for troops in fight]
        table, squads = self.table(unit for troops in armies for unit, _ in troops), max(map(len, armies))
        rows = [
            [(table.place(u), n) for u, n in troops] + [(0, 0)] * (squads - len(troops)) for troops in armies
        ]
        places, counts = np.array(rows, np.intp).reshape(len(fights), 2, squads, 2).transpose(3, 1, 2, 0)
        return table, places, counts.astype(float)

    def play(self, fights: Sequence[Fight], model: Constants = MODEL) -> list[Forecast]:
        """Far quicker than one at a time."""
        if not fights:
            return []
        end = steered(*self._arrays(fights), self.kites, self.distance, model)
        health, living = (
            end.ends.health.T.tolist(),
            end.ends.survivors.astype(int).transpose(2, 0, 1).tolist(),
        )
        return [
            Forecast(
                health[at][0],
                health[at][1],
                (sum(n for _, n in left), sum(n for _, n in right)),
                BLIND_SPOTS[end.blind_spot[at]],
                float(end.spread[at]),
                next(compress(SIDES, end.kites[:, at]), None),
                float(end.standing_lead[at]),
                float(end.ends.ticks[at]),
                (tuple(living[at][0][: len(left)]), tuple(living[at][1][: len(right)])),
                bool(end.is_slow[at]),
            )
            for at, (left, right) in enumerate(fights)
        ]

    def fewest_that_win(self, fight: Fight, chance: float = WINS) -> int:
        """Of the first army's one type against the second's. 0 if no army has this chance."""
        table, places, counts = self._arrays([fight])
        fewest, _, _ = fewest_that_win(
            table, places[:, 0], counts[:, 0], chance, self.kites, self.distance, may_be_slow=True
        )
        return int(fewest[0])

    def at_the_shore(self) -> "Forecaster":
        """For the same fights where land and sea units can get at each other."""
        return Forecaster(
            self.roster, distance=self.distance, command=self.command, shore=True, kites=self.kites
        )

    def reversed(self) -> "Forecaster":
        """For the same fights with their sides swapped."""
        swapped: dict[Kites, Kites] = {"left": "right", "right": "left"}
        other = copy(self)
        other.kites = swapped.get(self.kites, self.kites)
        return other


def is_land_against_sea(fight: Fight) -> bool:
    grounds = [{GROUNDS[unit.layer] for unit, _ in troops} for troops in fight]
    return grounds in ([{LAND}, {SEA}], [{SEA}, {LAND}])


def equal_counts(price: float, other_price: float) -> tuple[int, int]:
    """Army sizes of about equal price. Neither price may be 0."""
    ratio = max(price, other_price) / min(price, other_price)
    dear = max(1, int(MODEL.group / ratio + 0.5))
    cheap = int(dear * ratio + 0.5)
    return (dear, cheap) if price > other_price else (cheap, dear)
