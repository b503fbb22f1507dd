"""Finds what to build against a unit. docs/advice.md gives the rules.

An answer is any unit that a page names against an enemy. A counter is an answer that wins for about the
enemy's price or less, with no catch. They are found in three steps: `shortlist` picks the likely troops,
`fight_out` finds how many of each win, and `choose` picks those that are worth naming.
"""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from matchups.advice.availability import NamedUnits, is_rare, sides_with
from matchups.advice.forcing import can_force
from matchups.advice.forecasts import Outcomes
from matchups.advice.prospects import Prospect, Rank
from matchups.advice.shortlist import Source, shortlist, sources_of
from matchups.advice.suitability import is_meant_for
from matchups.advice.wins import Pair, Win, fight_out, pair_of
from matchups.forecast.constants import SEARCH
from matchups.forecast.table import ForecastTable
from matchups.roles import role_names_of
from matchups.roster import Layer, Roster, Unit

FIRST_SHOWN = 3
"""How many answers a page names before the reader asks for more."""
DEAREST_COUNTER = 1.1
"""A counter costs at most this multiple of the enemy's price, as whole units seldom add up to the same."""
# A win that is no counter is named beside a better answer only up to this multiple of the enemy's price.
_DEAREST_STAND_IN = 2
# So many counters are named that come at a later level than the enemy.
_MOST_OF_LATER_LEVELS = 2


Shortfall = Literal["chase", "price", "size", "time"]
"""The enemy can stay away, or the win costs too much, fails at other sizes of group, or takes too long."""


class Answer(NamedTuple):
    """A unit to build. It holds ids, as it goes from one process to another."""

    side: str
    factory: str
    unit: str
    rank: Rank
    is_meant_for_it: bool
    is_unopposed: bool
    has_forecast: bool
    win: Win | None
    """None if there is no forecast or no army wins. It then just kills the enemy soonest for its price."""
    price: float
    """What the winning group costs, as a multiple of the enemy's price. It is 0 if the enemy has no price."""
    shortfall: Shortfall | None
    """Why a win is no counter."""

    @property
    def is_counter(self) -> bool:
        return bool(self.win) and not self.shortfall


Answers = dict[str, list[Answer]]
"""By side, in the order in which a page names them. A game with no sides has the one side ""."""


def find_answers(
    roster: Roster, table: ForecastTable, enemies: Sequence[Unit], outcomes: Outcomes
) -> list[Answers]:
    """The answers to each enemy. `outcomes` are those at equal price, by army, troop and enemy."""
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
        price = _price_multiple(roster, prospect, win)
        return Answer(
            side=side,
            factory=sources_of(roster)[side][prospect.unit.id].factory,
            unit=prospect.unit.id,
            rank=prospect.rank,
            is_meant_for_it=is_meant_for(roster, prospect.unit, prospect.enemy),
            is_unopposed=prospect.is_unopposed,
            has_forecast=prospect.has_forecast,
            win=win,
            price=price,
            shortfall=_shortfall(roster, prospect, win, price) if win else None,
        )

    return [answer(prospect) for prospect in prospects]


def _shortfall(roster: Roster, prospect: Prospect, win: Win, price: float) -> Shortfall | None:
    if not can_force(roster, prospect.unit, prospect.enemy):
        return "chase"
    if price > DEAREST_COUNTER:
        return "price"
    if not (prospect.wins_comparison and win.holds_at_any_size):
        return "size"
    return None if prospect.kills_soon else "time"


def _price_multiple(roster: Roster, prospect: Prospect, win: Win | None) -> float:
    enemy_price = roster.prices[prospect.enemy.id]
    if not (win and enemy_price):
        return 0
    return win.number * roster.prices[prospect.unit.id] / (win.enemy_number * enemy_price)


def choose(roster: Roster, answers: list[Answer]) -> list[Answer]:
    """Picks those of one side's answers that are worth naming, in the order in which a page names them.

    The usual troops lead. If none of them is a counter, their cheapest win stands in for one.
    """

    def outlay(answer: Answer) -> float:
        return answer.win.number * roster.prices[answer.unit] if answer.win else 0

    by_price = sorted(answers, key=outlay)
    best_first = sorted(by_price, key=lambda answer: (answer.rank, not answer.is_meant_for_it))
    counters = _once_each(roster, [answer for answer in best_first if answer.is_counter])
    usual = _usual_counters(roster, [counter for counter in counters if counter.rank.is_usual])
    unusual = _unusual_counters(roster, [counter for counter in counters if not counter.rank.is_usual])
    other_wins = [answer for answer in by_price if answer.win and not answer.is_counter]
    wins = (usual or _cheapest_other_win(other_wins, has_counters=bool(unusual))) + unusual
    return _once_each(roster, _unproven(wins, best_first) + wins)


def _usual_counters(roster: Roster, counters: list[Answer]) -> list[Answer]:
    """The first few counters, and then the first of each factory that those leave out."""
    chosen = []
    factories: set[Source] = set()
    for place, counter in enumerate(counters):
        factory = sources_of(roster)[counter.side][counter.unit]
        if place < FIRST_SHOWN or factory not in factories:
            chosen.append(counter)
        factories.add(factory)
    return chosen


def _unusual_counters(roster: Roster, counters: list[Answer]) -> list[Answer]:
    """A few troops of the next level that has any, and one each from the air, the sea and so on."""
    later = [counter for counter in counters if not counter.rank.is_aside]
    next_level = [counter for counter in later if counter.rank.levels_later == later[0].rank.levels_later]
    first_of_layer: dict[Layer, Answer] = {}
    for counter in counters:
        if counter.rank.is_aside:
            first_of_layer.setdefault(roster.units[counter.unit].layer, counter)
    return next_level[:_MOST_OF_LATER_LEVELS] + list(first_of_layer.values())


def _cheapest_other_win(wins: list[Answer], *, has_counters: bool) -> list[Answer]:
    """At most one win that is no counter. Beside counters, it must be a fairly cheap usual troop.

    `wins` has the cheapest first.
    """
    steady = [answer for answer in wins if answer.win and answer.win.holds_at_any_size]
    if has_counters:
        return [answer for answer in steady if answer.rank.is_usual and answer.price <= _DEAREST_STAND_IN][:1]
    return (steady or wins)[:1]


def _unproven(wins: list[Answer], answers: list[Answer]) -> list[Answer]:
    """The answers with no known win that are still worth naming.

    They are if nothing wins, or if they have no forecast and are nearer to hand than all that does win.
    """

    def is_worth_naming(answer: Answer) -> bool:
        return not wins or (not answer.has_forecast and all(answer.rank < one.rank for one in wins))

    return [answer for answer in answers if not answer.win and is_worth_naming(answer)][:FIRST_SHOWN]


def _once_each(roster: Roster, answers: Iterable[Answer]) -> list[Answer]:
    """Leaves out each answer that is much the same as an earlier one."""
    named = NamedUnits(roster)
    wins: set[tuple[Win | None, float]] = set()
    kept = []
    for answer in answers:
        unit = roster.units[answer.unit]
        # Two modes of one unit may differ only against other enemies, and so give the very same win.
        is_repeat = answer.win and (answer.win, answer.price) in wins
        if not (is_repeat or named.has_one_like(unit)):
            named.add(unit)
            wins.add((answer.win, answer.price))
            kept.append(answer)
    return kept


def leading_answers(roster: Roster, enemy: Unit, answers: Answers) -> list[Answer]:
    """For a reader who has chosen no side: each side's best in turn, or the best that many sides have."""
    sides = sorted(answers, key=lambda side: side == enemy.side)
    in_turn = [
        answer for turn in zip_longest(*(answers[side] for side in sides)) for answer in turn if answer
    ]
    usual = [answer for answer in in_turn if answer.is_counter and answer.rank.is_usual]
    if len(sides) >= SEARCH.many_sides:
        usual = _one_of_each_role(roster, usual, len(sides))
    if usual:
        return _once_each(roster, usual)[:FIRST_SHOWN]
    # What few sides have is little use to most readers.
    common = [answer for answer in in_turn if not is_rare(roster, roster.units[answer.unit])]
    return choose(roster, common or in_turn)


def _one_of_each_role(roster: Roster, counters: list[Answer], sides: int) -> list[Answer]:
    """For each role, the counter that a reader of any side is most likely to have."""

    def commonest_first(answer: Answer) -> tuple[bool, Rank, bool, bool, float]:
        is_rarity = is_rare(roster, roster.units[answer.unit])
        most_sides_lack_it = sides_with(roster)[answer.unit] < sides / 2
        return is_rarity, answer.rank, most_sides_lack_it, not answer.is_meant_for_it, answer.price

    first_of_role: dict[str, Answer] = {}
    for answer in sorted(counters, key=commonest_first):
        first_of_role.setdefault(role_names_of(roster)[answer.unit], answer)
    return list(first_of_role.values())
