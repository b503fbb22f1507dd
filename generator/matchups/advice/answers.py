"""What to build against a unit: its counters, or the cheapest win if it has none. See docs/advice.md."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from matchups.advice.availability import is_much_the_same, is_rare, sides_with
from matchups.advice.forecasts import Outcomes
from matchups.advice.prospects import Prospect, Rank
from matchups.advice.shortlist import shortlist, sources_of
from matchups.advice.wins import Pair, Win, fight_out, pair_of
from matchups.forecast.constants import SEARCH
from matchups.forecast.table import ForecastTable
from matchups.roles import role_names_of
from matchups.roster import Roster, Unit

FIRST_SHOWN = 3
DEAREST_COUNTER = 1.1
"""As a multiple of the enemy's price. Whole units seldom add up to exactly the same."""
# A win that is no counter is named beside a better answer only up to this multiple of the enemy's price.
_DEAREST_STAND_IN = 1.5


class Answer(NamedTuple):
    """A unit to build. It holds ids, as it goes from one process to another."""

    side: str
    factory: str
    unit: str
    rank: Rank
    is_unopposed: bool
    has_forecast: bool
    win: Win | None
    """None if there is no forecast or no army wins. It then just kills the enemy soonest for its price."""
    price: float
    """Of the win, as a multiple of the enemy's. 0 if that has no price."""
    is_counter: bool


Answers = dict[str, list[Answer]]
"""By side, in the order in which a page names them. A game with no sides has the one side ""."""


def find_answers(
    roster: Roster, table: ForecastTable, enemies: Sequence[Unit], outcomes: Outcomes
) -> list[Answers]:
    """For each enemy. `outcomes` are those at equal price, by side, troop and enemy."""
    shortlists = shortlist(roster, table, enemies, outcomes)
    prospects = [prospect for by_side in shortlists for of_side in by_side.values() for prospect in of_side]
    wins = fight_out(roster, table, prospects)
    return [
        {side: choose(roster, _as_answers(roster, side, of_side, wins)) for side, of_side in by_side.items()}
        for by_side in shortlists
    ]


def _as_answers(roster: Roster, side: str, prospects: list[Prospect], wins: dict[Pair, Win]) -> list[Answer]:
    def answer(prospect: Prospect) -> Answer:
        win = wins.get(pair_of(prospect))
        price = _price_of(roster, prospect, win)
        return Answer(
            side=side,
            factory=sources_of(roster)[side][prospect.unit.id].factory,
            unit=prospect.unit.id,
            rank=prospect.rank,
            is_unopposed=prospect.is_unopposed,
            has_forecast=prospect.has_forecast,
            win=win,
            price=price,
            is_counter=win is not None
            and price <= DEAREST_COUNTER
            and prospect.is_likely_counter
            and win.holds_at_any_size,
        )

    return [answer(prospect) for prospect in prospects]


def _price_of(roster: Roster, prospect: Prospect, win: Win | None) -> float:
    enemy_price = roster.prices[prospect.enemy.id]
    if not (win and enemy_price):
        return 0
    return win.number * roster.prices[prospect.unit.id] / (win.enemy_number * enemy_price)


def choose(roster: Roster, answers: list[Answer]) -> list[Answer]:
    """Those of one side that are worth naming: its counters first, and then what must stand in for them."""

    def outlay(answer: Answer) -> float:
        return answer.win.number * roster.prices[answer.unit] if answer.win else 0

    by_price = sorted(answers, key=outlay)
    by_rank = sorted(by_price, key=lambda answer: answer.rank)
    counters = _best_counters(roster, [answer for answer in by_rank if answer.is_counter])
    other_wins = [answer for answer in by_price if answer.win and not answer.is_counter]
    wins = counters + _stand_ins(counters, other_wins)
    return _once_each(roster, wins + _unproven(wins, by_rank))


def _best_counters(roster: Roster, counters: list[Answer]) -> list[Answer]:
    """The first few, and the first of each other factory. Nobody goes up two levels to find one."""
    roles = role_names_of(roster)
    counters = _once_each(roster, counters)
    chosen: list[Answer] = []
    for counter in counters:
        is_first_of_factory = all(_source(roster, counter) != _source(roster, other) for other in chosen)
        is_among_first = len(chosen) < FIRST_SHOWN and not counter.rank.cannot_move
        is_far_off = counter.rank.levels_later > max(1, counters[0].rank.levels_later)
        # One gunship stands for all, or they would crowd out the troops that most players have.
        is_repeat = counter.rank.is_aside and any(roles[one.unit] == roles[counter.unit] for one in chosen)
        if (is_first_of_factory or is_among_first) and not (is_far_off or is_repeat):
            chosen.append(counter)
    return chosen


def _source(roster: Roster, answer: Answer) -> Hashable:
    return sources_of(roster)[answer.side][answer.unit]


def _stand_ins(counters: list[Answer], wins: list[Answer]) -> list[Answer]:
    """The cheapest win if there is no counter, and one that is nearer to hand than all that is named so far.

    `wins` are in order of price. One that holds only at this size of group is the last resort.
    """
    steady = [answer for answer in wins if answer.win and answer.win.holds_at_any_size]
    cheapest = [] if counters else (steady or wins)[:1]
    nearer = [
        answer
        for answer in steady
        if answer.price <= _DEAREST_STAND_IN and all(answer.rank < one.rank for one in counters + cheapest)
    ]
    return cheapest + sorted(nearer, key=lambda answer: answer.rank)[:1]


def _unproven(wins: list[Answer], answers: list[Answer]) -> list[Answer]:
    """What is not known to win is named if nothing is, or if it has no forecast and is nearer to hand."""

    def is_worth_naming(answer: Answer) -> bool:
        return not wins or (not answer.has_forecast and all(answer.rank < one.rank for one in wins))

    return [answer for answer in answers if not answer.win and is_worth_naming(answer)][:FIRST_SHOWN]


def _once_each(roster: Roster, answers: Iterable[Answer]) -> list[Answer]:
    kept: list[Answer] = []
    for answer in answers:
        unit = roster.units[answer.unit]
        # Two modes of one unit may differ only against other enemies, and so give the very same win.
        is_repeat = answer.win and any((one.win, one.price) == (answer.win, answer.price) for one in kept)
        if not (is_repeat or any(is_much_the_same(roster, unit, roster.units[one.unit]) for one in kept)):
            kept.append(answer)
    return kept


def leading_answers(roster: Roster, enemy: Unit, answers: Answers) -> list[Answer]:
    """For a reader who has chosen no side: each side's best in turn, or the best that many sides have."""
    sides = sorted(answers, key=lambda side: side == enemy.side)
    in_turn = [
        answer for turn in zip_longest(*(answers[side] for side in sides)) for answer in turn if answer
    ]
    found = [answer for answer in in_turn if answer.is_counter] or in_turn
    if len(sides) < SEARCH.many_sides:
        return _once_each(roster, found)[:FIRST_SHOWN]

    def commonest_first(answer: Answer) -> tuple[bool, bool, Rank, bool, float]:
        most_sides_lack_it = sides_with(roster)[answer.unit] < len(sides) / 2
        is_rarity = is_rare(roster, roster.units[answer.unit])
        return not answer.win, is_rarity, answer.rank, most_sides_lack_it, answer.price

    first_of_role: dict[str, Answer] = {}
    for answer in _once_each(roster, sorted(found, key=commonest_first)):
        first_of_role.setdefault(role_names_of(roster)[answer.unit], answer)
    return list(first_of_role.values())[:FIRST_SHOWN]
