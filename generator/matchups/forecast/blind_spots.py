"""The kinds of fight in which the engine does not bear the model out, so that they get no odds."""

import numpy as np
from numpy.typing import NDArray

from matchups.forecast.constants import MODEL
from matchups.forecast.state import SIDE, SQUAD
from matchups.forecast.table import AIR, Flags, Floats, ForecastTable, Places

BLIND_SPOTS = "", "selfDestructs", "stockpile", "submarines", "strafing"
"""The keys of the phrases that say why there are no odds. The empty one is for a fight that has odds."""


def blind_spots(
    table: ForecastTable, places: Places, counts: Floats, health: Floats, is_opposed: Flags
) -> NDArray[np.int8]:
    """For each fight, its place in BLIND_SPOTS.

    `places` and `counts` are by side, squad and fight. A fight `is_opposed` if both armies do harm.
    """
    units = table.units
    is_there = counts > 0

    def army_has(stat: Floats | Flags) -> Flags:
        return np.asarray(((stat[places] > 0) & is_there).any(SQUAD))

    faces_ground_units = army_has(units.ground != AIR)[::-1]
    wins_by_strafing = army_has(units.strafes) & faces_ground_units & (health > health[::-1])
    has_uncounted_harm = army_has(units.is_uncounted).any(SIDE)
    # These are in the order of BLIND_SPOTS, and the first that applies is given.
    conditions = [
        has_uncounted_harm,
        army_has(units.stockpiles).any(SIDE),
        is_opposed & army_has(units.is_submarine).any(SIDE),
        is_opposed & wins_by_strafing.any(SIDE),
    ]
    may_fight = (health < 1).any(SIDE) | has_uncounted_harm
    return np.where(may_fight, np.select(conditions, list(range(1, len(BLIND_SPOTS)))), 0).astype(np.int8)


def longest_ticks(table: ForecastTable, size: Floats) -> Floats:
    """The most fighting that is not called slow, where the smaller army has this size."""
    return np.asarray(
        MODEL.longest * table.rules.ticks_per_second * (size / MODEL.group).clip(1) ** MODEL.crowding
    )
