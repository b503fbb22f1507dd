"""Whether a win has room to spare. `spareLead` in js/model/forecast.js is its twin."""

import numpy as np

from matchups.forecast.constants import MODEL
from matchups.forecast.squads import simulate
from matchups.forecast.table import Floats, ForecastTable, Places

_FORMATIONS = (
    MODEL._replace(front=MODEL.rows_front, splash=MODEL.rows_splash),
    MODEL._replace(front=MODEL.line_front, splash=MODEL.line_splash),
)


def spare_leads(table: ForecastTable, places: Places, counts: Floats) -> Floats:
    """The left army's lead with fewer units, in the formation that suits it less."""
    fewer = counts * np.array([MODEL.spare, 1])[:, None, None]
    # A pop-up defence hides until its enemy has walked into range.
    ambush = (
        table.reach(places[1], np.broadcast_to(places[0, :1], places[1].shape))
        * table.units.pops_up[places[1]]
        * (counts[1] > 0)
    ).max(0)
    distance = np.where(ambush > 0, ambush * (1 - 2 * MODEL.range_edge), np.nan)
    ends = [simulate(table, places, fewer, distance=distance, model=model).health for model in _FORMATIONS]
    return np.asarray(np.min([left - right for left, right in ends], 0).round(4))
