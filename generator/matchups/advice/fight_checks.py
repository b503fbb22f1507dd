"""Tests what is expected of a fight or a kill. js/model/expectations.js is its twin, for pairs."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import inf, log
from typing import NamedTuple

from matchups.advice.availability import can_get_at
from matchups.advice.edges import edge_of
from matchups.advice.fight_book import FightBook
from matchups.advice.findings import NO_CONTACT, NO_HARM, NO_PRICE, NO_WEAPON, Case, Finding, Slack
from matchups.combat import Arena
from matchups.combat.hit import can_aim
from matchups.forecast.fights import Fight
from matchups.forecast.result import Forecast
from matchups.game import Expectation
from matchups.roster import Roster, Unit


class Lineup(NamedTuple):
    """The units of a check as they fight, with their upgrades and any change that is being tried."""

    ours: Sequence[Unit]
    theirs: Sequence[Unit]


class Check(ABC):
    """How one case is tested. It first asks for its fights, so that those of many are played together."""

    def __init__(self, roster: Roster, case: Case) -> None:
        self.roster = roster
        self.case = case
        self.expectation = case.expectation
        self.ours: Sequence[str] = case.subject.ours
        self.theirs: Sequence[str] = case.subject.theirs
        """`ours` and `theirs` are the ids of all the units whose stats bear on it."""

    def ask(self, book: FightBook, lineup: Lineup) -> None:
        book.pairs(self.expectation.cost).want(lineup.ours, lineup.theirs)

    @abstractmethod
    def finding(self, book: FightBook, lineup: Lineup) -> Finding:
        """What the fights show, once the book has played them."""


class KillCheck(Check):
    def ask(self, book: FightBook, lineup: Lineup) -> None:
        """Hits are counted on paper, so it needs no fight."""

    def finding(self, _: FightBook, lineup: Lineup) -> Finding:
        deciders = self.case.subject.ids
        kill = Arena(self.roster.rules).kill(lineup.ours[0], lineup.theirs[0])
        if not kill:
            return Finding(self.case, None, NO_HARM, deciders=deciders)
        # Hits come whole, so a count that holds says nothing of how near the next one is.
        slack = Slack(
            below=log(self.expectation.high / kill.hits) if kill.hits > self.expectation.high else inf,
            above=log(kill.hits / self.expectation.low) if kill.hits < self.expectation.low else inf,
        )
        return Finding(self.case, kill.hits, slack=slack, deciders=deciders)


class PairCheck(Check):
    def finding(self, book: FightBook, lineup: Lineup) -> Finding:
        fought = book.pairs(self.expectation.cost).fought(lineup.ours[0], lineup.theirs[0])
        return _fight_finding(self.case, lineup, fought.forecast)


class ArmyCheck(Check):
    def ask(self, book: FightBook, lineup: Lineup) -> None:
        book.armies.want(self._fight(lineup))

    def finding(self, book: FightBook, lineup: Lineup) -> Finding:
        return _fight_finding(self.case, lineup, book.armies.forecast(self._fight(lineup)))

    def _fight(self, lineup: Lineup) -> Fight:
        our_counts, their_counts = self.expectation.counts
        ours = list(zip(lineup.ours, our_counts, strict=True))
        theirs = list(zip(lineup.theirs, their_counts, strict=True))
        return ours, theirs


def _fight_finding(case: Case, lineup: Lineup, forecast: Forecast | None) -> Finding:
    """The chance to win, or else the reason why the fight has none."""
    deciders = case.subject.ids
    if not forecast:
        return Finding(case, None, NO_PRICE, deciders=deciders)
    if forecast.chance is None:
        return Finding(case, None, _obstacle(case.expectation, lineup, forecast), deciders=deciders)
    slack = slack_of(case.expectation, forecast)
    return Finding(case, forecast.chance, slack=slack, deciders=deciders, forecast=forecast)


def _obstacle(expectation: Expectation, lineup: Lineup, forecast: Forecast) -> str:
    must_fight = lineup if expectation.verb == "match" else [lineup.ours]
    if not all(any(unit.armed or unit.uncounted for unit in army) for army in must_fight):
        return NO_WEAPON
    if forecast.blind_spot:
        return forecast.blind_spot
    can_meet = any(_can_meet(unit, other) for unit in lineup.ours for other in lineup.theirs)
    return NO_HARM if can_meet else NO_CONTACT


def _can_meet(unit: Unit, other: Unit) -> bool:
    can_shoot = any(can_aim(weapon, other) for weapon in unit.weapons)
    can_be_shot = any(can_aim(weapon, unit) for weapon in other.weapons)
    return can_get_at(unit, other) and (can_shoot or can_be_shot)


def slack_of(expectation: Expectation, forecast: Forecast) -> Slack:
    """How far a fight that has odds is from the two ends of the expected chance."""

    def edge_for(chance: float) -> float:
        if not 0 < chance < 1:
            return inf if chance else -inf
        return float(edge_of(forecast.spread * log(chance / (1 - chance))))

    edge = float(edge_of(forecast.lead))
    return Slack(below=edge - edge_for(expectation.low), above=edge_for(expectation.high) - edge)
