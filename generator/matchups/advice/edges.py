"""Turns the forecast of a fight into an edge, which says how much stronger one army is than the other.

An edge is a logarithm, so that edges can be added and averaged. At 0.1, the winner is a match for about 10%
more of its enemy, and the loser's edge is -0.1.
"""

import numpy as np

from matchups.forecast.table import Floats, ForecastTable, Places

# Fights that were played again until they were even gave about this edge for each point of a narrow lead.
_EDGE_FOR_LEAD = 0.75
# An unhurt winner would have an endless edge, so a lead counts up to this.
_GREATEST_LEAD = 0.9999
# An army that is in no danger is worth what it kills in this many seconds, and at least twice its enemy.
_SECONDS_TO_KILL = 30
_LEAST_WORTH_UNHURT = 2
# An army that cannot be hurt has still won nothing if it needs longer than this to kill its enemy.
_LONGEST_SECONDS = 300


def edge_of(lead: Floats | float) -> Floats:
    """The edge of an army that ends a fight with this lead in health."""
    return np.asarray(_EDGE_FOR_LEAD * np.arctanh(np.clip(lead, -_GREATEST_LEAD, _GREATEST_LEAD)))


def pair_edges(table: ForecastTable, places: Places, counts: Floats, leads: Floats) -> Floats:
    """The first side's edge in fights of one type against one. `places` and `counts` are by side and fight.

    Of two units that both win unhurt, the one that kills sooner has the greater edge.
    """
    winners, losers = np.where(leads > 0, places, places[::-1])
    winning_count, losing_count = np.where(leads > 0, counts, counts[::-1])
    ticks = _SECONDS_TO_KILL * table.rules.ticks_per_second
    armies_killed = table.kill_rate(winners, losers) * ticks * winning_count / losing_count
    greatest = np.log(_LEAST_WORTH_UNHURT + armies_killed)
    is_hopeless = (np.abs(leads) >= _GREATEST_LEAD) & (armies_killed < _SECONDS_TO_KILL / _LONGEST_SECONDS)
    greatest = np.where(is_hopeless, 0, greatest)
    return np.asarray(np.clip(edge_of(leads), -greatest, greatest))
