"""A unit's answers and targets by cost ratio, which a copy of the released unit.html shows."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from matchups.combat import Matchup
from matchups.roster import Roster, Unit

_PER_GROUP = 3
# Nearer to 1 than this, a ratio shows as 1.
_CLEAR_RATIO = 1.005


class Group(NamedTuple):
    kind: str
    level: int | None
    matchups: list[Matchup]
    """As the winner sees them, the best first."""
    falls_short: bool = False
    """None is good enough for a list, and these of any kind and level come nearest."""


class Counters(NamedTuple):
    by_measure: dict[str, list[Group]]
    one_sided: list[Group]
    """The fights in which the loser cannot hit back."""


def counters(roster: Roster, unit: Unit, matchups: Iterable[Matchup]) -> tuple[Counters, Counters]:
    """The units that do best against this one, and the units that it does best against."""
    is_anyone_an_enemy = len(roster.sides) == 1 or not unit.side
    fights = [
        m
        for m in matchups
        if m.duel
        and m.other.id in roster.buildable
        and (m.other.side != unit.side or (is_anyone_an_enemy and m.other is not unit))
        and not any(weapon.stockpile for weapon in m.other_armament.weapons)
    ]
    answers = [m.reversed() for m in fights if m.other_kill]
    targets = [m for m in fights if m.kill]
    return _counters(roster, unit, answers, lambda m: m.unit), _counters(
        roster, unit, targets, lambda m: m.other
    )


def _counters(
    roster: Roster, unit: Unit, matchups: list[Matchup], listed: Callable[[Matchup], Unit]
) -> Counters:
    def best(scored: Iterable[tuple[float, Matchup]]) -> list[Group]:
        groups: dict[tuple[str, int | None], list[Matchup]] = defaultdict(list)
        for _, matchup in sorted(scored, key=itemgetter(0), reverse=True):
            shown = listed(matchup)
            groups[shown.kind, shown.level].append(matchup)
        by_level = sorted(groups.items(), key=lambda group: (group[0][1] or 0, group[0][0] != unit.kind))
        return [Group(kind, level, members[:_PER_GROUP]) for (kind, level), members in by_level]

    mutual = [m for m in matchups if m.rates]
    by_measure = {}
    for cost in roster.costs:
        ratios = [(ratio, m) for m in mutual if (ratio := m.ratio(cost))]
        groups = best(entry for entry in ratios if entry[0] >= _CLEAR_RATIO)
        if ratios and not groups:
            groups = [
                Group("", None, [m for _, m in nlargest(_PER_GROUP, ratios, itemgetter(0))], falls_short=True)
            ]
        by_measure[f"{cost}_ratio"] = groups
    by_measure["duel"] = best((m.duel.left / m.unit.hit_points, m) for m in mutual if m.duel and m.duel.left)
    return Counters(by_measure, best((-m.kill.tick, m) for m in matchups if m.kill and not m.rates))
