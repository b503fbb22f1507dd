"""The way in to the forecast: it takes armies of units, one fight or many, and gives each a `Forecast`."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from itertools import compress

import numpy as np

from matchups import limits
from matchups.errors import MatchupsError
from matchups.forecast.blind_spots import BLIND_SPOTS
from matchups.forecast.constants import MODEL, Constants
from matchups.forecast.result import SIDES, Forecast, Kites, Usual, kites_in_game
from matchups.forecast.steering import Steered, fewest_that_win, steered
from matchups.forecast.table import GROUNDS, LAND, SEA, Floats, ForecastTable, Places
from matchups.grades import WINS
from matchups.roster import Roster, Unit

Army = Mapping[str, int]
"""Counts by unit id, the front squad first."""
Troops = Sequence[tuple[Unit, int]]
"""An army as each squad's unit and count, the front squad first. A unit may differ from the roster's."""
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

    `kites` names the side that may kite, or is "either". It does so only if that helps it.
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
    size = sum(army.values())
    if not 0 < size <= limits.ARMY:
        raise MatchupsError(f"An army holds from 1 to {limits.ARMY} units, and this one has {size:,}.")
    return [(roster.units[name], count) for name, count in army.items()]


class Forecaster:
    """Plays fights under one set of conditions. js/model/forecast.js is its twin."""

    def __init__(
        self,
        roster: Roster,
        *,
        distance: float | None = None,
        command: bool = True,
        shore: bool = False,
        kites: Kites | Usual = "usual",
    ) -> None:
        limits.check_distance(distance)
        self.roster = roster
        self.distance = distance
        self.kites = kites_in_game(roster.rules, kites)
        self.command = command
        self._shore = shore
        self._table: ForecastTable | None = None

    def table(self, units: Iterable[Unit]) -> ForecastTable:
        """A table that holds these units. The last is kept, as a search asks for the same ones many times."""
        wanted = list({id(unit): unit for unit in units}.values())
        if not (self._table and all(map(self._table.holds, wanted))):
            self._table = ForecastTable(self.roster, wanted, command=self.command, shore=self._shore)
        return self._table

    def play(self, fights: Sequence[Fight], model: Constants = MODEL) -> list[Forecast]:
        """The forecast of each fight. One call for many fights is far quicker than a call for each."""
        if not fights:
            return []
        table = self.table(units_in(fights))
        places, counts = squad_arrays(table, fights)
        return forecasts_of(fights, steered(table, places, counts, self.kites, self.distance, model))

    def fewest_that_win(self, fight: Fight, chance: float = WINS) -> int:
        """The fewest of the first army's one type that have this chance against the second, or 0."""
        table = self.table(units_in([fight]))
        places, counts = squad_arrays(table, [fight])
        fewest = fewest_that_win(
            table, places[:, 0], counts[:, 0], chance, self.kites, self.distance, may_be_slow=True
        )
        return int(fewest.number[0])

    def at_the_shore(self) -> "Forecaster":
        """A forecaster for the same fights where land and sea units can get at each other."""
        return Forecaster(
            self.roster, distance=self.distance, command=self.command, shore=True, kites=self.kites
        )

    def reversed(self) -> "Forecaster":
        """A forecaster for the same fights with their sides swapped."""
        swapped: dict[Kites, Kites] = {"left": "right", "right": "left"}
        other = copy(self)
        other.kites = swapped.get(self.kites, self.kites)
        return other


def units_in(fights: Sequence[Fight]) -> Iterable[Unit]:
    return (unit for fight in fights for troops in fight for unit, _ in troops)


def squad_arrays(table: ForecastTable, fights: Sequence[Fight]) -> tuple[Places, Floats]:
    """Each squad's place in the table, and its count, by side, squad and fight. Empty squads pad them."""
    armies = [troops for fight in fights for troops in fight]
    squads = max(map(len, armies))
    rows = [
        [(table.place(unit), count) for unit, count in troops] + [(0, 0)] * (squads - len(troops))
        for troops in armies
    ]
    places, counts = np.array(rows, np.intp).reshape(len(fights), 2, squads, 2).transpose(3, 1, 2, 0)
    return places, counts.astype(float)


def forecasts_of(fights: Sequence[Fight], end: Steered) -> list[Forecast]:
    """Takes the arrays of results apart, into one record for each fight."""
    left_health, right_health = end.ends.health.tolist()
    left_living, right_living = end.ends.survivors.astype(int).transpose(0, 2, 1).tolist()
    return [
        Forecast(
            left_health=left_health[index],
            right_health=right_health[index],
            counts=(sum(count for _, count in left), sum(count for _, count in right)),
            blind_spot=BLIND_SPOTS[end.blind_spot[index]],
            spread=float(end.spread[index]),
            kites=next(compress(SIDES, end.kites[:, index]), None),
            standing_lead=float(end.standing_lead[index]),
            ticks=float(end.ends.ticks[index]),
            survivors=(tuple(left_living[index][: len(left)]), tuple(right_living[index][: len(right)])),
            is_slow=bool(end.is_slow[index]),
            outheals=tuple(compress(SIDES, end.ends.outheals[:, index])),
        )
        for index, (left, right) in enumerate(fights)
    ]


def is_land_against_sea(fight: Fight) -> bool:
    grounds = [{GROUNDS[unit.layer] for unit, _ in troops} for troops in fight]
    return grounds in ([{LAND}, {SEA}], [{SEA}, {LAND}])


def equal_counts(price: float, other_price: float) -> tuple[int, int]:
    """Army sizes of about equal price. Neither price may be 0."""
    ratio = max(price, other_price) / min(price, other_price)
    dear = max(1, int(MODEL.group / ratio + 0.5))
    cheap = int(dear * ratio + 0.5)
    return (dear, cheap) if price > other_price else (cheap, dear)
