"""What to build against one unit, and what it is good against, by the forecast at equal price."""

from collections import defaultdict
from typing import NamedTuple

from matchups.analysis.forecasts import PairForecast
from matchups.analysis.results import UnitResults
from matchups.combat import Matchup
from matchups.forecast.constants import MODEL
from matchups.forecast.figures import GROUNDS, LAND, SEA
from matchups.roster import Roster, Unit

_MOST_NEAREST = 3
_MOST_TARGETS = 6
_MOST_TIMES_THE_PRICE = 50
"""Nobody builds a superweapon against a raider."""


class Answer(NamedTuple):
    """As the unit that is meant to win sees it."""

    matchup: Matchup
    forecast: PairForecast
    factory: Unit | None = None


class SideAnswers(NamedTuple):
    side: str
    answers: list[Answer]
    """The best from each factory, early ones first."""
    has_winner: bool
    """If not, the answers are those that come nearest."""


def best_answers(roster: Roster, row: UnitResults) -> list[SideAnswers]:
    """For every side, with the unit's own last."""
    scored = []
    for name, unit in roster.fighters.items():
        found, kill = row.forecasts[name], row.matchups[name].other_kill
        is_other = unit is not row.unit and _can_meet(unit, row.unit)
        if found and kill and is_other and found.left_health + found.right_health < 2:
            # Of those that win unhurt, the quickest for its price is best.
            scored.append((found.left_health - found.right_health, kill.tick * roster.prices[name], name))
    by_side: dict[str, list[tuple[float, Unit]]] = {unit.side: [] for unit in roster.fighters.values()}
    for loss, _, name in sorted(scored):
        by_side[roster.units[name].side].append((-loss, roster.units[name]))

    def answer(unit: Unit, factory: Unit | None = None) -> Answer:
        found = row.forecasts[unit.id]
        assert found
        return Answer(row.matchups[unit.id].reversed(), found.reversed(), factory)

    sides = []
    for side, ranked in sorted(by_side.items(), key=lambda entry: entry[0] == row.unit.side):
        winners = [unit for lead, unit in ranked if lead >= MODEL.close]
        most = _MOST_TIMES_THE_PRICE * roster.prices[row.unit.id]
        best = _best_of_each_source(roster, [u for u in winners if roster.prices[u.id] <= most] or winners)
        nearest = [answer(unit, _factories(roster, unit)[0]) for _, unit in ranked[:_MOST_NEAREST]]
        sides.append(SideAnswers(side, [answer(*entry) for entry in best] or nearest, bool(winners)))
    return sides


def _can_meet(unit: Unit, other: Unit) -> bool:
    return {GROUNDS[unit.layer], GROUNDS[other.layer]} != {LAND, SEA}


def _factories(roster: Roster, unit: Unit) -> list[Unit | None]:
    """Where a unit comes from, earliest first. None stands for any builder, as for a tower."""
    builders = [roster.units[name] for name in unit.built_by if name in roster.playable]
    own = [builder for builder in builders if builder.side == unit.side] or builders
    factories = [builder for builder in own if not builder.speed] if unit.speed else []
    return [*sorted(factories, key=lambda builder: (builder.level or 0, roster.prices[builder.id]))] or [None]


def _best_of_each_source(roster: Roster, winners: list[Unit]) -> list[tuple[Unit, Unit | None]]:
    """`winners` come best first. A unit without a factory competes with those of its kind and level."""
    by_source: dict[object, list[tuple[Unit, Unit | None]]] = defaultdict(list)
    for unit in winners:
        for factory in _factories(roster, unit):
            by_source[factory.id if factory else (unit.kind, unit.level)].append((unit, factory))
    # Where one source makes everything, its best alone would be a poor list.
    each = 1 if len(by_source) > 2 else _MOST_NEAREST
    best: dict[str, tuple[Unit, Unit | None]] = {}
    for unit, factory in (entry for entries in by_source.values() for entry in entries[:each]):
        best.setdefault(unit.id, (unit, factory))
    return sorted(best.values(), key=lambda entry: (entry[0].level or 0, not entry[0].speed))


def best_targets(roster: Roster, row: UnitResults) -> list[Answer]:
    """The enemy's fighters that it beats most surely: those that fire back, and early ones, first."""
    has_enemies = len(roster.sides) > 1 and bool(row.unit.side)
    beaten = [
        Answer(row.matchups[name], found)
        for name, unit in roster.fighters.items()
        if (found := row.forecasts[name])
        and found.left_health - found.right_health >= MODEL.close
        and _can_meet(unit, row.unit)
        and not (has_enemies and unit.side == row.unit.side)
    ]
    beaten.sort(
        key=lambda a: (not a.matchup.rates, -round(a.forecast.left_health, 1), a.matchup.other.level or 0)
    )
    return beaten[:_MOST_TARGETS]
