"""Forecasts of armies given by unit id, and of pairs at equal price."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np

from matchups import limits
from matchups.errors import MatchupsError
from matchups.forecast.constants import MODEL
from matchups.forecast.figures import ForecastTable
from matchups.forecast.squads import simulate
from matchups.roster import Roster

Army = Mapping[str, int]
"""Counts by unit id, the front squad first."""
DECIMALS = 6


class Forecast(NamedTuple):
    """The share of each army's health that is left, each unit weighted by its price."""

    left_health: float
    right_health: float

    @property
    def lead(self) -> float:
        return self.left_health - self.right_health

    @property
    def winner(self) -> Literal["left", "right"] | None:
        """The side with more left. None for a draw, and where the armies cannot get at each other."""
        return "left" if self.lead > 0 else "right" if self.lead < 0 else None

    @property
    def is_no_fight(self) -> bool:
        return self.left_health == self.right_health == 1

    @property
    def is_close(self) -> bool:
        return abs(self.lead) < MODEL.close and not self.is_no_fight


def forecast(
    roster: Roster,
    left: Army,
    right: Army,
    *,
    distance: float | None = None,
    command: bool = True,
    shore: bool = False,
) -> Forecast:
    """Without `distance`, the armies start just out of range. Raises MatchupsError for a bad army."""
    for army in (left, right):
        check_army(roster, army)
    limits.check_distance(distance)
    table = ForecastTable(
        roster, [roster.units[name] for name in sorted({*left, *right})], command=command, shore=shore
    )
    return forecast_all(table, [(left, right)], distance)[0]


def check_army(roster: Roster, army: Army) -> None:
    for name, count in army.items():
        if name not in roster.units:
            raise MatchupsError(f"No unit has the id '{name}'.")
        if not (isinstance(count, int) and count > 0):
            raise MatchupsError(f"The count of {name} is {count}. It must be a whole number, 1 or more.")
    if not 0 < (size := sum(army.values())) <= limits.ARMY:
        raise MatchupsError(f"An army holds from 1 to {limits.ARMY} units, and this one has {size:,}.")


def forecast_all(
    table: ForecastTable, fights: Sequence[tuple[Army, Army]], distance: float | None = None
) -> list[Forecast]:
    """Far quicker than one at a time."""
    return [result for result, _ in play_all(table, fights, distance)]


def play_all(
    table: ForecastTable, fights: Sequence[tuple[Army, Army]], distance: float | None = None
) -> list[tuple[Forecast, float]]:
    """Each forecast, with the ticks that the fight takes."""
    if not fights:
        return []
    squads = max(len(army) for fight in fights for army in fight)
    rows = [
        [
            *(n for name, count in army.items() for n in (table.place[name], count)),
            *(0, 0) * (squads - len(army)),
        ]
        for fight in fights
        for army in fight
    ]
    places, counts = np.array(rows, float).reshape(len(fights), 2, squads, 2).transpose(3, 1, 2, 0)
    health, ticks = simulate(table, places.astype(np.intp), counts, distance)
    # Rounding sheds the noise in which Python and the browser differ.
    return list(zip(map(Forecast, *health.round(DECIMALS).tolist()), ticks.tolist(), strict=True))


def equal_counts(price: float, other_price: float) -> tuple[int, int]:
    """Army sizes of about equal price. Neither price may be 0."""
    ratio = max(price, other_price) / min(price, other_price)
    dear = max(1, int(MODEL.group / ratio + 0.5))
    cheap = int(dear * ratio + 0.5)
    return (dear, cheap) if price > other_price else (cheap, dear)


def fewest_that_win(
    table: ForecastTable, unit_id: str, enemy: Army, distance: float | None = None
) -> int | None:
    """None if not even the largest army does."""
    results = forecast_all(
        table, [({unit_id: count}, enemy) for count in range(1, limits.ARMY + 1)], distance
    )
    return next((count for count, result in enumerate(results, 1) if result.winner == "left"), None)
