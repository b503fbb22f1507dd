"""What a maintainer would want to know of a whole roster. Each unit meets a sample, so the time is linear."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import combinations, permutations, product
from typing import NamedTuple

from matchups.advice.availability import alike_of, can_field, sides_of
from matchups.advice.fair_prices import FairPrice, is_valued, sample
from matchups.advice.results import Results
from matchups.forecast.constants import SEARCH
from matchups.roles import fighters_of
from matchups.roster import Roster, Unit
from matchups.support_roles import helps_others

# Leads that differ by less than this are as good as each other.
_SAME = 0.03
_MOST_OPPONENTS = 24


class Standing(NamedTuple):
    level: int | None
    sides: tuple[str, str]
    """Where sides are many, the second is empty, and stands for all the others."""
    wins: tuple[int, int]
    """Of the fights between their units of this level, at equal price."""


class Balance(NamedTuple):
    prices: list[FairPrice]
    """Of every armed unit, the most underpriced first."""
    outclassed: list[tuple[Unit, Unit]]
    """Each unit that another from its factory betters in every respect, and that other."""
    unanswered: list[tuple[Unit, str]]
    """Each unit that some side has nothing to beat, and that side."""
    standings: list[Standing]
    once_each: list[FairPrice]
    """The fair prices, without the units that another side has under another name."""


def find_balance(roster: Roster, results: Results, fair_prices: Mapping[str, FairPrice]) -> Balance:
    prices = sorted(fair_prices.values(), key=lambda price: price.overpricing)
    firsts = {alike_of(roster)[price.unit.id].id for price in prices}
    once_each = [price for price in prices if price.fair_price and price.unit.id in firsts]
    return Balance(
        prices=prices,
        outclassed=_outclassed(roster, results),
        unanswered=_unanswered(roster, results),
        standings=_standings(roster, results),
        once_each=once_each,
    )


def _is_no_worse(unit: Unit, other: Unit) -> bool:
    """In all that a fight alone at equal price does not show. Splash pays most behind a screen of others."""

    def merits(of: Unit) -> list[float]:
        weapons = [weapon for weapon in of.weapons if weapon.does_harm]
        reach = max(weapon.range for weapon in weapons)
        splash = max(weapon.splash for weapon in weapons)
        costs = [-amount for amount in (*of.cost.values(), of.build_time or 0)]
        return [*costs, of.hit_points, of.speed, of.sight or 0, reach, splash]

    has_odd_weapons = any(weapon.effect or weapon.scripted for weapon in other.weapons)
    has_extras = has_odd_weapons or other.scripted or helps_others(other)
    return not has_extras and all(
        ours >= theirs for ours, theirs in zip(merits(unit), merits(other), strict=True)
    )


def _worse_on_paper(roster: Roster) -> list[tuple[Unit, Unit]]:
    """Each unit with another from its factory whose stats are all at least as good."""
    groups = defaultdict(list)
    for unit in fighters_of(roster).values():
        if is_valued(roster, unit):
            groups[unit.side, unit.level, unit.built_by, unit.layer, bool(unit.speed)].append(unit)
    pairs = [pair for group in groups.values() for pair in permutations(group, 2)]
    return [(unit, better) for unit, better in pairs if _is_no_worse(better, unit)]


def _outclassed(roster: Roster, results: Results) -> list[tuple[Unit, Unit]]:
    suspects = _worse_on_paper(roster)
    opponents = sample(list(fighters_of(roster).values()), 2 * _MOST_OPPONENTS)
    units = list({unit.id: unit for pair in suspects for unit in pair}.values())
    rows = results.leads([(unit, other) for unit in units for other in opponents])
    against = dict(zip((unit.id for unit in units), rows.reshape(-1, len(opponents) or 1), strict=True))
    found: dict[str, tuple[Unit, Unit]] = {}
    for unit, better in suspects:
        gain = against[better.id] - against[unit.id]
        if gain.min() >= -_SAME and gain.mean() > _SAME:
            found.setdefault(unit.id, (unit, better))
    return list(found.values())


def _unanswered(roster: Roster, results: Results) -> list[tuple[Unit, str]]:
    """Most units lose to one of the first few that they meet, and only the rest meet more."""
    fighters = list(fighters_of(roster).values())
    has_few_sides = 0 < len(sides_of(roster)) < SEARCH.many_sides
    found = []
    for side in sides_of(roster) if has_few_sides else [""]:
        members = [unit for unit in fighters if can_field(roster, side, unit)]
        unbeaten = [unit for unit in fighters if unit.side != side or len(sides_of(roster)) < 2 or not side]
        for others in sample(members, 6), sample(members, _MOST_OPPONENTS), members:
            leads = results.leads([(unit, other) for unit in unbeaten for other in others])
            worst = leads.reshape(len(unbeaten), len(others)).min(1, initial=0)
            unbeaten = [unit for unit, lead in zip(unbeaten, worst, strict=True) if lead >= 0]
        found += [(unit, side) for unit in unbeaten]
    return found


class _Meeting(NamedTuple):
    """The fights between two sides' units of one level."""

    level: int | None
    sides: tuple[str, str]
    pairs: list[tuple[Unit, Unit]]


def _meetings(roster: Roster) -> list[_Meeting]:
    sides = sides_of(roster)
    rivals = (
        [(side, "") for side in sides] if len(sides) >= SEARCH.many_sides else list(combinations(sides, 2))
    )
    fighters = fighters_of(roster).values()
    meetings = []
    for level in sorted(dict.fromkeys(unit.level for unit in fighters), key=lambda level: level or 0):
        units = [unit for unit in fighters if unit.level == level]
        for one, other in rivals:
            ours = [unit for unit in units if unit.side == one]
            theirs = [unit for unit in units if unit.side != one and other in (unit.side, "")]
            pairs = product(sample(ours, _MOST_OPPONENTS), sample(theirs, _MOST_OPPONENTS))
            meetings.append(_Meeting(level, (one, other), list(pairs)))
    return meetings


def _standings(roster: Roster, results: Results) -> list[Standing]:
    meetings = _meetings(roster)
    all_leads = iter(results.leads([pair for meeting in meetings for pair in meeting.pairs]).tolist())
    standings = []
    for meeting in meetings:
        leads = [next(all_leads) for _ in meeting.pairs]
        wins = sum(lead > 0 for lead in leads)
        losses = sum(lead < 0 for lead in leads)
        _, other_side = meeting.sides
        has_enough_fights = other_side or len(leads) >= 4 * _MOST_OPPONENTS
        if (wins or losses) and has_enough_fights:
            standings.append(Standing(meeting.level, meeting.sides, (wins, losses)))
    return standings
