"""Finds the units that do far better or worse in the engine than was forecast. Those are probably misread."""

from collections import defaultdict
from statistics import fmean, median
from typing import NamedTuple

from matchups.forecast.fights import Forecaster, troops_of
from matchups.measured import tallies_of
from matchups.plays import Kiter, Setup
from matchups.roster import Roster, Unit

# One odd opponent must not make a unit look odd, so it takes this many.
_FEWEST_OPPONENTS = 3
# A unit is listed if, against its middling opponent, its lead in health is this far from the forecast.
_FAR_OFF = 0.35


class Surprise(NamedTuple):
    unit: Unit
    extra_lead: float
    """How much more lead in health it had than was forecast, against its middling opponent."""
    opponents: int


def surprises_in(roster: Roster) -> list[Surprise]:
    """The furthest off come first."""
    tallies = {setup: tally for setup, tally in tallies_of(roster).items() if len(setup.ids) == 2}
    extra_leads: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for setup, forecast_lead in _forecast_leads(roster, list(tallies)).items():
        unit, other = setup.ids
        extra = tallies[setup].lead - forecast_lead
        extra_leads[unit][other].append(extra)
        extra_leads[other][unit].append(-extra)
    found = [
        Surprise(roster.units[name], median(map(fmean, by_opponent.values())), len(by_opponent))
        for name, by_opponent in extra_leads.items()
    ]
    odd = [one for one in found if one.opponents >= _FEWEST_OPPONENTS and abs(one.extra_lead) >= _FAR_OFF]
    return sorted(odd, key=lambda one: (-abs(one.extra_lead), one.unit.id))


def _forecast_leads(roster: Roster, setups: list[Setup]) -> dict[Setup, float]:
    """Each fight is forecast with the steering that it was played with."""
    by_kiter: dict[Kiter, list[Setup]] = defaultdict(list)
    for setup in setups:
        by_kiter[setup.kites].append(setup)
    leads: dict[Setup, float] = {}
    for kiter, alike in by_kiter.items():
        fights = [(troops_of(roster, dict(one.left)), troops_of(roster, dict(one.right))) for one in alike]
        forecasts = Forecaster(roster, kites=kiter or None).play(fights)
        leads |= {setup: forecast.lead for setup, forecast in zip(alike, forecasts, strict=True)}
    return leads
