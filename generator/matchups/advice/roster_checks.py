"""Tests that a unit has a counter, that it has a use, and that two sides are even."""

from itertools import zip_longest
from math import ceil, exp, log

from matchups.advice.fight_book import FightBook, PairBook
from matchups.advice.fight_checks import Check, Lineup, slack_of
from matchups.advice.findings import (
    NO_CONTACT,
    NO_COUNTER,
    NO_ENEMY,
    NO_PRICE,
    NO_TROOPS,
    NOT_A_FIGHTER,
    Case,
    Finding,
    Slack,
)
from matchups.advice.forcing import can_force
from matchups.advice.fronts import why_no_forecast
from matchups.advice.mixes import can_fight, contest_between, is_game_of_ships, is_valued, troops_at
from matchups.advice.prospects import troops_of_advice
from matchups.advice.support import MOST_EXTRA, Contribution, armies_with, most_even
from matchups.advice.uses import alternatives_to, could_counter, enemies_of, hunts_submarines, use_of
from matchups.forecast.fights import Fight
from matchups.forecast.result import Forecast
from matchups.roles import supporters_of
from matchups.roster import Roster, Unit

# Beside the units that decide a case now, so many of the next best are worth changing.
_RUNNERS_UP = 3
# An army with support is worth at least this share of a companion, so that its worth has a logarithm.
_LEAST_ADDED = 0.05


def check_of_unit(roster: Roster, case: Case) -> Check:
    """The check that a unit has a counter or a use, or one that says why that cannot be tested."""
    unit = roster.units[case.subject.ours[0]]
    is_asked_for_use = case.expectation.verb == "use"
    if unit.armed and _is_bought(roster, unit) and not _cost(roster, case, unit):
        return _Obstacle(roster, case, NO_PRICE)
    if is_asked_for_use and unit.id in supporters_of(roster):
        return _SupportCheck(roster, case)
    if why_no_forecast(unit):
        return _Obstacle(roster, case, why_no_forecast(unit))
    if is_asked_for_use and is_valued(roster, unit):
        return _UseCheck(roster, case)
    if not is_asked_for_use and (unit.armed or unit.summons) and _cost(roster, case, unit):
        return _CounterCheck(roster, case)
    return _Obstacle(roster, case, NOT_A_FIGHTER)


def _is_bought(roster: Roster, unit: Unit) -> bool:
    is_summoned = any(other.summons and other.summons.unit == unit.id for other in roster.units.values())
    return unit.id in roster.buildable and not is_summoned


def _cost(roster: Roster, case: Case, unit: Unit) -> float:
    return unit.cost[case.expectation.cost] if case.expectation.cost else roster.price(unit)


def _paid_for(roster: Roster, case: Case, units: list[Unit]) -> list[str]:
    """The ids of those that have the cost that counts."""
    return [unit.id for unit in units if _cost(roster, case, unit)]


class _Obstacle(Check):
    """A case that no fight can decide."""

    def __init__(self, roster: Roster, case: Case, obstacle: str) -> None:
        super().__init__(roster, case)
        self._obstacle = obstacle

    def finding(self, _book: FightBook, _lineup: Lineup) -> Finding:
        return Finding(self.case, None, self._obstacle, deciders=self.case.subject.ours)


class _CounterCheck(Check):
    def __init__(self, roster: Roster, case: Case) -> None:
        super().__init__(roster, case)
        side = next(iter(case.subject.sides), "")
        unit = roster.units[self.ours[0]]
        troops = [troop for troop in troops_of_advice(roster) if could_counter(roster, troop, unit, side)]
        self.theirs = _paid_for(roster, case, troops)

    def finding(self, book: FightBook, lineup: Lineup) -> Finding:
        (unit,) = lineup.ours
        fights = _fights_with_odds(book.pairs(self.expectation.cost), lineup)
        likeliest = sorted(fights, key=lambda fight: (fight[1].chance, fight[1].lead), reverse=True)
        deciders = unit.id, *(other.id for other, _ in likeliest[: 1 + _RUNNERS_UP])
        for other, forecast in likeliest:
            if can_force(self.roster, other, unit):
                slack = slack_of(self.expectation, forecast)
                return Finding(self.case, forecast.chance, slack=slack, deciders=deciders, rival=other.id)
        return Finding(self.case, None, NO_COUNTER, deciders=deciders)


def _fights_with_odds(book: PairBook, lineup: Lineup) -> list[tuple[Unit, Forecast]]:
    """Each of theirs, with the forecast of its fight against our one unit."""
    forecasts = [(other, book.fought(other, lineup.ours[0]).forecast) for other in lineup.theirs]
    return [(other, forecast) for other, forecast in forecasts if forecast and forecast.chance is not None]


class _UseCheck(Check):
    def __init__(self, roster: Roster, case: Case) -> None:
        super().__init__(roster, case)
        unit = roster.units[self.ours[0]]
        self.ours = [unit.id, *_paid_for(roster, case, alternatives_to(roster, unit))]
        self.theirs = _paid_for(roster, case, enemies_of(roster, unit))

    def finding(self, book: FightBook, lineup: Lineup) -> Finding:
        use = use_of(lineup.ours, lineup.theirs, book.pairs(self.expectation.cost).edges(*lineup))
        if not use:
            return Finding(self.case, None, NO_ENEMY)
        if exp(use.edge) < self.expectation.low and hunts_submarines(self.roster, lineup.ours[0]):
            return Finding(self.case, None, "submarines")
        return Finding(
            self.case,
            exp(use.edge),
            slack=Slack(below=use.edge - log(self.expectation.low)),
            deciders=tuple(filter(None, (self.ours[0], use.rival, *use.enemies[:_RUNNERS_UP]))),
            rival=use.rival,
        )


class _SupportCheck(Check):
    """A support unit has a use if it adds about as much to an army as its price in other troops would."""

    def __init__(self, roster: Roster, case: Case) -> None:
        super().__init__(roster, case)
        armies = armies_with(roster, roster.units[self.ours[0]])
        self._armies = [army for army in armies if _cost(roster, case, army.companion)]
        self.theirs = [army.companion.id for army in self._armies]
        self.ours = [*self.ours, *self.theirs]

    def ask(self, book: FightBook, lineup: Lineup) -> None:
        for army in self._armies_in(lineup):
            for fight in self._fights_of(army):
                book.standing_armies.want(fight)

    def finding(self, book: FightBook, lineup: Lineup) -> Finding:
        worths = []
        for army in self._armies_in(lineup):
            results = list(map(book.standing_armies.forecast, self._fights_of(army)))
            if not any(result.blind_spot for result in results):
                added = max(_LEAST_ADDED, most_even(army, results).extra)
                worths.append(added / self._companions_for_its_price(army))
        if not worths:
            return Finding(self.case, None, NO_ENEMY)
        slack = Slack(below=log(max(worths) / self.expectation.low))
        return Finding(self.case, max(worths), slack=slack, deciders=(self.ours[0],))

    def _armies_in(self, lineup: Lineup) -> list[Contribution]:
        unit, *companions = lineup.ours
        both = zip(self._armies, companions, strict=True)
        return [army._replace(unit=unit, companion=companion) for army, companion in both]

    def _fights_of(self, army: Contribution) -> list[Fight]:
        """The army against ever more companions, until those are clearly more than it costs."""
        most = min(MOST_EXTRA, ceil(self._companions_for_its_price(army)) + 1)
        return [army._replace(extra=extra).fight for extra in range(most + 1)]

    def _companions_for_its_price(self, army: Contribution) -> float:
        price, companion_price = (_cost(self.roster, self.case, one) for one in (army.unit, army.companion))
        return army.number * price / companion_price


class SidesCheck(Check):
    def __init__(self, roster: Roster, case: Case) -> None:
        super().__init__(roster, case)
        at_sea = is_game_of_ships(roster)
        self.ours, self.theirs = (
            _paid_for(roster, case, troops_at(roster, side, case.subject.level, at_sea=at_sea))
            for side in case.subject.sides
        )
        # Every side can have a unit that has no side, but that does not make up for one that is gone.
        self._has_both_sides = set(case.subject.sides) <= set(roster.sides)

    def finding(self, book: FightBook, lineup: Lineup) -> Finding:
        if not (lineup.ours and lineup.theirs and self._has_both_sides):
            return Finding(self.case, None, NO_TROOPS)
        if not can_fight(*lineup):
            return Finding(self.case, None, NO_CONTACT)
        edges = book.pairs(self.expectation.cost).edges(*lineup)
        contest = contest_between(self.roster, lineup.ours, lineup.theirs, edges)
        slack = Slack(contest.edge - log(self.expectation.low), log(self.expectation.high) - contest.edge)
        ours, theirs = ([*mix.shares, *mix.others[:_RUNNERS_UP]] for mix in contest.mixes)
        deciders = [name for in_turn in zip_longest(ours, theirs) for name in in_turn if name]
        return Finding(self.case, exp(contest.edge), slack=slack, deciders=tuple(deciders), contest=contest)
