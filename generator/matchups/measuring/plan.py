"""Chooses the fights that the engine should play next, the most important first."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, floor
from typing import NamedTuple

from matchups import limits
from matchups.advice.answers import DEAREST_COUNTER, Answer, Answers, find_answers, leading_answers
from matchups.advice.availability import usual_count
from matchups.advice.expectations import Judge, cases_of
from matchups.advice.opponents import is_asked_about
from matchups.advice.played import Attempt, attempts_of, has_lost, setup_of_pair
from matchups.advice.prospects import troops_of_advice
from matchups.advice.results import Results
from matchups.game import Expectation
from matchups.measured import tallies_of, tally_of
from matchups.plays import Setup, Tally
from matchups.roles import fighters_of
from matchups.roster import Roster, Unit

# A unit that lost is tried in this many sizes of group, each larger by the first factor, or after a rout by
# the second.
_MOST_SIZES = 3
_GROWTH = 1.25
_GROWTH_AFTER_A_ROUT = 1.5
_ROUT = 0.5
# An enemy that has beaten this many units is probably misread, so no more are tried against it.
_MOST_LOSERS = 6
# The answers to this many enemies are worked out together, as a short run needs only the first few.
_ENEMIES_AT_ONCE = 48


class _Known(NamedTuple):
    """An enemy's answers, and what had been played against it when they were worked out."""

    attempts: dict[str, list[Attempt]]
    answers: Answers


class Planner:
    """It remembers each enemy's answers for as long as nothing new is played against that enemy."""

    def __init__(self, roster: Roster, expectations: Sequence[Expectation]) -> None:
        findings = Judge(roster, cases_of(expectations)).findings()
        self._expected = dict.fromkeys(filter(None, (finding.setup for finding in findings)))
        self._results = Results(roster)
        enemies = [unit for unit in fighters_of(roster).values() if is_asked_about(roster, unit)]
        self._enemies = sorted(enemies, key=lambda unit: _early_first(roster, unit))
        self._answers: dict[str, _Known] = {}

    def wanted(self, roster: Roster, can_play: Callable[[Setup], bool]) -> Iterator[Setup]:
        """Each fight, as many times as it should be played. `roster` has all that was played so far."""
        seen: set[Setup] = set()
        for setup in self._setups(roster, can_play):
            if setup not in seen:
                seen.add(setup)
                yield from [setup] * self._tally_of(roster, setup).plays_wanted

    def _tally_of(self, roster: Roster, setup: Setup) -> Tally:
        """A page looks for a counter on the left. An expectation may have been played from either side."""
        return tally_of(roster, setup) if setup in self._expected else tallies_of(roster).get(setup, Tally())

    def _setups(self, roster: Roster, can_play: Callable[[Setup], bool]) -> Iterator[Setup]:
        yield from filter(can_play, self._expected)
        for choose in (leading_answers, _first_for_each_side):
            for enemy, answers in self._each_enemys_answers(roster):
                # The next best unit waits until more of those that lost have had their chance.
                retries = list(filter(can_play, _larger_groups(roster, enemy)))
                named = _wins_to_play(roster, enemy, choose(roster, enemy, answers))
                yield from retries or filter(can_play, named)

    def _each_enemys_answers(self, roster: Roster) -> Iterator[tuple[Unit, Answers]]:
        for start in range(0, len(self._enemies), _ENEMIES_AT_ONCE):
            enemies = self._enemies[start : start + _ENEMIES_AT_ONCE]
            self._update_answers(roster, enemies)
            yield from ((enemy, self._answers[enemy.id].answers) for enemy in enemies)

    def _update_answers(self, roster: Roster, enemies: list[Unit]) -> None:
        attempts = {enemy.id: attempts_of(roster).get(enemy.id, {}) for enemy in enemies}
        known = self._answers
        stale = [one for one in enemies if one.id not in known or known[one.id].attempts != attempts[one.id]]
        if stale:
            outcomes = self._results.grid(troops_of_advice(roster), stale)
            found = find_answers(roster, self._results.table(True), stale, outcomes)
            for enemy, answers in zip(stale, found, strict=True):
                known[enemy.id] = _Known(attempts[enemy.id], answers)


def _early_first(roster: Roster, unit: Unit) -> tuple[int, bool, bool, float]:
    return roster.levels[unit.id], not unit.speed, unit.layer != "land", roster.prices[unit.id]


def _first_for_each_side(_roster: Roster, _enemy: Unit, answers: Answers) -> list[Answer]:
    return [answer for of_side in answers.values() for answer in of_side[:1]]


def _wins_to_play(roster: Roster, enemy: Unit, named: list[Answer]) -> list[Setup]:
    losers = [name for name in attempts_of(roster).get(enemy.id, {}) if has_lost(roster, name, enemy.id)]
    if len(losers) >= _MOST_LOSERS:
        named = [answer for answer in named if answer.win and answer.win.tally.played]
    return list(filter(None, (_setup_of(answer, enemy) for answer in named)))


def _setup_of(answer: Answer, enemy: Unit) -> Setup | None:
    win = answer.win
    return win and setup_of_pair(answer.unit, win.number, enemy.id, win.enemy_number, win.kiter)


def _larger_groups(roster: Roster, enemy: Unit) -> Iterator[Setup]:
    """For each unit that has lost to this enemy, a larger group, if one is worth trying."""
    for name, attempts in attempts_of(roster).get(enemy.id, {}).items():
        if has_lost(roster, name, enemy.id) and len(attempts) < _MOST_SIZES:
            number = _larger_number(roster, roster.units[name], enemy, attempts)
            if number > attempts[-1].number:
                yield setup_of_pair(name, number, enemy.id, usual_count(roster, enemy), attempts[-1].kites)


def _larger_number(roster: Roster, unit: Unit, enemy: Unit, attempts: list[Attempt]) -> int:
    """It is in whole squads. What began as a counter grows only as far as it would still be one."""
    last = attempts[-1]
    growth = _GROWTH_AFTER_A_ROUT if last.tally.lead <= -_ROUT else _GROWTH
    number = unit.squad * ceil(last.number * growth / unit.squad)
    enemy_price = usual_count(roster, enemy) * roster.prices[enemy.id]
    most_for_a_counter = floor(DEAREST_COUNTER * enemy_price / roster.prices[unit.id])
    most = min(limits.ARMY, unit.most_allowed or limits.ARMY)
    if attempts[0].number <= most_for_a_counter:
        most = min(most, most_for_a_counter)
    return min(number, most - most % unit.squad)
