"""What to build against one unit: from each factory, the unit that wins for least. See docs/advice.md."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import zip_longest
from math import ceil, log
from typing import NamedTuple

import numpy as np

from matchups import limits
from matchups.advice.availability import (
    alike_of,
    anti_air_of,
    can_field,
    can_get_at,
    factories_of,
    fielders_of,
    has_movers,
    has_other_work,
    is_rare,
    remoteness,
    rivals_of,
    sides_of,
    usual_count,
)
from matchups.advice.forecasts import Outcomes
from matchups.advice.results import UnitResults
from matchups.forecast.constants import SEARCH
from matchups.forecast.doubts import longest_ticks
from matchups.forecast.steering import fewest_that_win, strength
from matchups.forecast.table import AIR, Floats, ForecastTable, Places
from matchups.roles import fighters_of, roles_of
from matchups.roster import Roster, Unit, per_roster

FIRST_SHOWN = 3
# Beside a side's first answer, none is named that costs over so many times the enemy's price.
_DEAREST = 2
# Of a factory's units, those are fought out whose guessed price is within so many times of the least.
_MOST_TRIED, _WORTH_TRYING = 4, 1.6
_SURE_LEAD = 0.35
_UNFIT, _ITSELF, _ASIDE = 10**6, 10**5, 1000


class Answer(NamedTuple):
    """It holds ids, as it goes from one process to another."""

    side: str
    factory: str
    unit: str
    size: int
    """The fewest that win. 0 if there is no forecast, and it just kills soonest for its price."""
    enemy_size: int
    price: float
    """As a multiple of the enemy's. 0 if that has none."""
    chance: float
    kites: str
    """Who backs away: answer, unit, or nobody."""
    is_unopposed: bool
    remoteness: int


Answers = dict[str, list[Answer]]
"""By side, the best first. A game with no sides has the one side ""."""


@per_roster
def troops_of_advice(roster: Roster) -> list[Unit]:
    fighters = list(fighters_of(roster).values())
    return [unit for unit in fighters if not has_other_work(roster, unit)] or fighters


@per_roster
def _sources(roster: Roster) -> dict[tuple[str, str], list[int]]:
    """Places among the troops, by side and by the id of a factory. What has no factory goes by its kind."""
    found = defaultdict(list)
    for place, unit in enumerate(troops_of_advice(roster)):
        for side in fielders_of(roster)[unit.id] if sides_of(roster) else [""]:
            factories = [f for f in factories_of(roster)[unit.id] if can_field(roster, side, f)]
            for source in [f.id for f in factories] or [f" {unit.kind} {bool(unit.speed)}"]:
                found[side, source].append(place)
    return found


def _remoteness_table(roster: Roster, enemies: Sequence[Unit]) -> Places:
    """By troop and enemy, as one number. _UNFIT for what nobody would send."""
    anti_air = anti_air_of(roster)

    def rank(unit: Unit, enemy: Unit) -> int:
        is_suited = (unit.id in anti_air or not anti_air) if enemy.layer == "air" else not unit.flies_past
        # A tower cannot go to a tower.
        if is_suited and can_get_at(unit, enemy) and (unit.speed or enemy.speed or not has_movers(roster)):
            is_aside, later, is_special = remoteness(roster, unit, enemy)
            return _ASIDE * is_aside + 2 * later + is_special
        return _UNFIT

    kinds = [(enemy.layer, bool(enemy.speed), roster.levels[enemy.id]) for enemy in enemies]
    examples = dict(zip(kinds, enemies, strict=True))
    column = cache(lambda kind: [rank(unit, examples[kind]) for unit in troops_of_advice(roster)])
    return np.array(list(map(column, kinds)), np.intp).T


def find_answers(
    roster: Roster, table: ForecastTable, enemies: Sequence[Unit], outcomes: Outcomes
) -> list[Answers]:
    """`outcomes` are those at equal price, by side, troop and enemy."""
    troops, alike = troops_of_advice(roster), alike_of(roster)
    ours = np.array([table.place(alike[unit.id]) for unit in troops], np.intp)[:, None]
    theirs = np.array([table.place(alike[unit.id]) for unit in enemies], np.intp)[None]
    sizes, prices = np.array([usual_count(roster, enemy) for enemy in enemies]), table.units.price
    remote = np.where(table.harms(ours, theirs), _remoteness_table(roster, enemies), _UNFIT)
    is_unopposed, speed = ~table.harms(theirs, ours), table.units.speed
    # An aircraft does not stay for a fight that it cannot win, unless it is caught.
    remote += (
        2 * _ASIDE * (is_unopposed & (table.units.ground[theirs] == AIR) & (speed[theirs] > speed[ours]))
    )
    lines = [rivals_of(roster, enemy) | {enemy.id} for enemy in enemies]
    remote += _ITSELF * np.array([[u.id in line for line in lines] for u in troops], bool).reshape(
        remote.shape
    )
    guess = _guessed_counts(table, ours, theirs, sizes, outcomes)
    is_doubted = outcomes["doubt"][0] > 0
    is_known = ~is_doubted & (remote < _UNFIT)
    is_known &= guess <= 2 * np.array([unit.most_allowed or limits.ARMY for unit in troops])[:, None]
    tried = {
        source: _worth_trying(places, np.where(is_known, remote, _UNFIT), np.ceil(guess) * prices[ours])
        for source, places in _sources(roster).items()
    }
    pairs = sorted({pair for found in tried.values() for pair in found})
    troop, enemy = np.array(pairs, np.intp).reshape(-1, 2).T
    wins = dict(
        zip(
            pairs,
            _wins(table, ours[troop, 0], theirs[0, enemy], sizes[enemy], guess[troop, enemy]),
            strict=True,
        )
    )
    for (at, of), (fewest, chance, kites) in wins.items():
        # More of them win at least as often.
        wins[at, of] = ceil(fewest / troops[at].squad) * troops[at].squad, chance, kites

    found: list[Answers] = [{side: [] for side in sides_of(roster) or [""]} for _ in enemies]

    def answer(side: str, source: str, at: int, of: int, win: tuple[int, float, str]) -> Answer:
        price = float(
            prices[theirs[0, of]] and win[0] * prices[ours[at, 0]] / (sizes[of] * prices[theirs[0, of]])
        )
        factory = source if source in roster.units else ""
        figures = (
            win[0],
            int(sizes[of]),
            price,
            win[1],
            win[2],
            bool(is_unopposed[at, of]),
            # Another side's factory may be within reach, but seldom at hand.
            int(remote[at, of]) + bool(factory and roster.units[factory].side not in (side, "")),
        )
        return Answer(side, factory, troops[at].id, *figures)

    for (side, source), listed in tried.items():
        winners = [
            (at, of) for at, of in listed if 0 < wins[at, of][0] <= (troops[at].most_allowed or limits.ARMY)
        ]
        winners.sort(key=lambda pair: (-wins[pair][0] * prices[ours[pair[0], 0]], wins[pair][1]))
        for of, at in {of: at for at, of in winners}.items():
            found[of][side].append(answer(side, source, at, of, wins[at, of]))
    worth = table.kill_rate(ours, theirs) / prices[ours]
    for (side, source), places in _sources(roster).items():
        best = np.array(places)[np.lexsort((-worth[places], remote[places]), axis=0)[0]].tolist()
        for of, at in enumerate(best):
            if remote[at, of] < _UNFIT and (is_doubted[at, of] or not found[of][side]):
                found[of][side].append(answer(side, source, at, of, (0, 0, "")))
    return [{side: _worth_naming(roster, answers) for side, answers in by_side.items()} for by_side in found]


def _guessed_counts(
    table: ForecastTable, ours: Places, theirs: Places, sizes: Places, outcomes: Outcomes
) -> Floats:
    """From the fight at equal price, or from the time that there is, if the enemy hardly fights back."""
    lead, prices = (outcomes["millionths"][0] - outcomes["millionths"][1]) / 1e6, table.units.price
    by_lead = sizes * prices[theirs] / prices[ours] * np.exp(strength(np.array(_SURE_LEAD)) - strength(lead))
    with np.errstate(divide="ignore"):
        by_time = 1.3 * sizes / table.kill_rate(ours, theirs) / longest_ticks(table, np.array(1.0))
    return np.asarray(np.maximum(by_lead * (lead < 1), by_time).clip(1, limits.ARMY))


def _worth_trying(places: list[int], remote: Places, prices: Floats) -> list[tuple[int, int]]:
    """Pairs of a troop and an enemy."""
    remote, prices = remote[places], prices[places]
    prices = np.where((remote == remote.min(0)) & (remote < _UNFIT), prices, np.inf)
    order = np.argsort(prices, 0, kind="stable")[:_MOST_TRIED]
    least = np.take_along_axis(prices, order, 0)
    rank, enemy = np.nonzero((least <= _WORTH_TRYING * least[0]) & (least < np.inf))
    return list(zip(np.array(places)[order[rank, enemy]].tolist(), enemy.tolist(), strict=True))


def _wins(
    table: ForecastTable, ours: Places, theirs: Places, sizes: Places, guess: Floats
) -> list[tuple[int, float, str]]:
    """For each pair: the fewest that win, their chance, and who backs away. Like pairs are fought once."""
    pairs, first, each = np.unique([ours, theirs, sizes], axis=1, return_index=True, return_inverse=True)
    fewest, chance, kites = fewest_that_win(table, pairs[:2], np.array([guess[first], pairs[2]]))
    who = np.select(list(kites), ["answer", "unit"], "")
    return list(zip(*(column[each.ravel()].tolist() for column in (fewest, chance, who)), strict=True))


def _worth_naming(roster: Roster, answers: list[Answer]) -> list[Answer]:
    """What has no forecast is named only if it is nearer to hand than any win."""
    nearest = min((a.remoteness for a in answers if a.size), default=_UNFIT)
    answers.sort(key=lambda a: (a.remoteness, a.price or a.size * roster.prices[a.unit]))
    unsure = [answer for answer in answers if not answer.size and answer.remoteness < nearest]
    answers = unsure[:FIRST_SHOWN] + [answer for answer in answers if answer.size]
    return [
        answer
        for answer in _once_each(roster, answers)
        if answer is answers[0]
        or (answer.price <= max(_DEAREST, answers[0].price) and answer.remoteness < _ITSELF)
    ]


def _once_each(roster: Roster, answers: Iterable[Answer]) -> list[Answer]:
    firsts: dict[str, Answer] = {}
    for answer in answers:
        firsts.setdefault(alike_of(roster)[answer.unit].id, answer)
    return list(firsts.values())


def leading_answers(roster: Roster, enemy: Unit, answers: Answers) -> list[Answer]:
    """For a reader who has chosen no side: each side's best in turn, or the best that many sides have."""
    lists = [answers[side] for side in sorted(answers, key=lambda side: side == enemy.side)]
    found = [answer for turn in zip_longest(*lists) for answer in turn if answer]
    if len(answers) >= SEARCH.many_sides:
        found.sort(key=lambda a: (not a.size, is_rare(roster, roster.units[a.unit]), a.remoteness, a.price))
    by_name = {roster.units[answer.unit].name: answer for answer in reversed(_once_each(roster, found))}
    return sorted(by_name.values(), key=found.index)[:FIRST_SHOWN]


def best_targets(roster: Roster, results: UnitResults) -> list[Unit]:
    """Fighters that it is sure to beat at equal price, those that a player meets most first."""
    unit, has_enemies = results.unit, len(sides_of(roster)) > 1
    beaten = [
        other
        for name, other in fighters_of(roster).items()
        if (found := results.forecasts[name])
        and found.verdict == "left"
        and can_get_at(other, unit)
        and not (has_enemies and other.side == unit.side != "")
    ]

    def rank(other: Unit) -> tuple[object, ...]:
        """Least for the plain troops of its own level and price."""
        is_idle = not results.matchups[other.id].other_kill or has_other_work(roster, other)
        is_aside, _, is_special = remoteness(roster, other, unit)
        is_seldom_met = is_special or is_rare(roster, other) or roles_of(roster)[other.id] == "artillery"
        gap = abs(roster.levels[other.id] - roster.levels[unit.id])
        return (
            is_idle,
            is_aside,
            is_seldom_met,
            gap,
            abs(log(roster.prices[other.id] / roster.prices[unit.id])),
        )

    shown: dict[str, Unit] = {}
    for other in sorted(beaten, key=rank):
        if len(shown) < FIRST_SHOWN and all(other.name != named.name for named in shown.values()):
            shown.setdefault(alike_of(roster)[other.id].id, other)
    return list(shown.values())
