"""The kinds of fight in which the engine does not bear the model out, so that they get no odds."""

import numpy as np
from numpy.typing import NDArray

from matchups.forecast.constants import MODEL
from matchups.forecast.table import AIR, Flags, Floats, ForecastTable, Places

BLIND_SPOTS = "", "selfDestructs", "stockpile", "submarines", "strafing"
"""The keys of their phrases."""


def blind_spots(
    table: ForecastTable, places: Places, counts: Floats, health: Floats, is_opposed: Flags
) -> NDArray[np.int8]:
    """For each fight, its place in BLIND_SPOTS. The first two arrays are by side, squad and fight."""
    units, is_there = table.units, counts > 0

    def has(stat: Floats | Flags) -> Flags:
        return np.asarray(((stat[places] > 0) & is_there).any(1))

    wins_by_strafing = has(units.strafes) & has(units.ground != AIR)[::-1] & (health > health[::-1])
    found = [
        has(units.is_uncounted).any(0),
        has(units.stockpiles).any(0),
        is_opposed & has(units.is_submarine).any(0),
        is_opposed & wins_by_strafing.any(0),
    ]
    is_fight = (health < 1).any(0) | found[0]
    return np.where(is_fight, np.select(found, list(range(1, len(BLIND_SPOTS)))), 0).astype(np.int8)


def longest_ticks(table: ForecastTable, size: Floats) -> Floats:
    """The most fighting that is not called slow, where the smaller army has this size."""
    return np.asarray(
        MODEL.longest * table.rules.ticks_per_second * (size / MODEL.group).clip(1) ** MODEL.crowding
    )
