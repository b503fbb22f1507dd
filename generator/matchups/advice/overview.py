"""The game in a few lines: which roles beat which."""

from collections import defaultdict
from itertools import permutations
from statistics import mean
from typing import NamedTuple

from matchups.advice.answers import troops_of_advice
from matchups.advice.availability import alike_of, has_movers, is_rare
from matchups.advice.fair_prices import sample
from matchups.advice.results import Results
from matchups.roles import roles_of
from matchups.roster import Unit

_MOST_OF_A_ROLE, _FEWEST_FIGHTS = 12, 2
# The share of their fights that one role must be favoured in, to be said to beat another.
_MOSTLY = 0.7


class RoleLine(NamedTuple):
    role: str
    example: Unit
    beats: list[str]


def overview(results: Results) -> list[RoleLine]:
    """Of ground troops of one level, at equal price. The commonest role is first."""
    roster, by_role = results.roster, defaultdict(list)
    for unit in troops_of_advice(roster):
        if (
            unit.layer == "land"
            and (unit.speed or not has_movers(roster))
            and alike_of(roster)[unit.id] is unit
        ):
            by_role[roles_of(roster)[unit.id]].append(unit)
    roles = sorted(by_role.keys() - {"anti-air", "siege"}, key=lambda role: (-len(by_role[role]), role))
    fights = [
        (unit, other)
        for pair in permutations(roles, 2)
        for unit in sample(by_role[pair[0]], _MOST_OF_A_ROLE)
        for other in sample(by_role[pair[1]], _MOST_OF_A_ROLE)
        if roster.levels[unit.id] == roster.levels[other.id]
    ]
    wins = defaultdict(list)
    for (unit, other), lead in zip(fights, results.leads(fights).tolist(), strict=True):
        wins[roles_of(roster)[unit.id], roles_of(roster)[other.id]].append(lead > 0)
    fewest = _FEWEST_FIGHTS if any(units[1:] for units in by_role.values()) else 1
    lines = [
        RoleLine(
            role,
            min(by_role[role], key=lambda unit: (is_rare(roster, unit), roster.levels[unit.id])),
            [
                other
                for other in roles
                if len(wins[role, other]) >= fewest and mean(wins[role, other]) >= _MOSTLY
            ],
        )
        for role in roles
    ]
    return [line for line in lines if line.beats or any(line.role in other.beats for other in lines)]
