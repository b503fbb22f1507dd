"""Works out each unit's results against the others, for all that is made from them.

Exact results, such as a time to kill, are quicker to work out again than to keep. Forecasts are quick only in
large batches, so a build makes them all first. The preview makes those that it is asked for.

A unit's place is its index in the roster, and so in every array here.
"""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from math import ceil
from typing import NamedTuple

import numpy as np

from matchups.advice.forecasts import OUTCOME, Outcome, Outcomes, PairForecaster
from matchups.combat import Arena, Matchup
from matchups.forecast.result import Forecast
from matchups.forecast.table import Places
from matchups.frozen import FrozenDict
from matchups.roster import Roster, Unit

# About this many pairs are forecast in one batch.
_BLOCK_PAIRS = 40_000
# With fewer pairs, handing their forecasts to another process takes longer than making them.
_FEWEST_PAIRS_TO_SHARE = 2_000


class PairResult(NamedTuple):
    matchup: Matchup
    forecast: Forecast | None


class UnitResults(NamedTuple):
    """One unit against others, by their ids."""

    unit: Unit
    matchups: dict[str, Matchup]
    forecasts: dict[str, Forecast | None]
    without_command: dict[str, PairResult]
    """The pairs that differ with command weapons off."""
    lines: dict[str, str]
    """The lines of the export, once they are written. They are kept as both exports have most of them."""


class Played(NamedTuple):
    """The forecasts of one block of pairs, each pair given by the places of its two units."""

    firsts: Places
    seconds: Places
    outcomes: Outcomes
    """By command weapons on and off, side, and pair."""


def _forecast_pairs(roster: Roster, firsts: Places, seconds: Places) -> Outcomes:
    return PairForecaster(roster).outcomes(firsts, seconds)


class Results:
    """The source of every result between two units of a roster."""

    def __init__(self, roster: Roster, worker: Executor | None = None) -> None:
        """If there is a `worker`, it shares the work of a long list of `pairs`."""
        self.roster = roster
        self._worker = worker
        self.arena = Arena(roster.rules)
        self._arena_without_command = Arena(roster.rules, command=False)
        self.forecaster = PairForecaster(roster)
        self._place = {name: place for place, name in enumerate(roster.units)}
        self._has_command = np.array(
            [any(weapon.command for weapon in unit.weapons) for unit in roster.units.values()]
        )
        self.table = self.forecaster.table
        self.kept_outcomes: Outcomes | None = None
        """By command weapons on and off, unit, and enemy."""

    def blocks(self, fewest: int = 1) -> list[range]:
        """Divides the places of the units into blocks that have about as many pairs to play."""
        units = len(self._place)
        count = max(ceil(units**2 / (2 * _BLOCK_PAIRS)), min(fewest, units))
        return [range(start, units, count) for start in range(count)]

    def play_block(self, block: range) -> Played:
        """Forecasts each of these units against itself and all that come after it."""
        rows, seconds = np.nonzero(np.array(block)[:, None] <= np.arange(len(self._place)))
        firsts = np.array(block)[rows]
        return Played(firsts, seconds, self._outcomes(firsts, seconds))

    def keep(self, blocks: Iterable[Played]) -> None:
        """Stores the forecasts of all blocks, so that no pair is played again."""
        kept = np.zeros((2, len(self._place), len(self._place)), OUTCOME)
        for firsts, seconds, outcomes in blocks:
            kept[:, firsts, seconds] = outcomes[:, 0]
            kept[:, seconds, firsts] = outcomes[:, 1]
        self.kept_outcomes = kept

    def _outcomes(self, firsts: Places, seconds: Places) -> Outcomes:
        """The outcomes of these pairs, by command weapons on and off, side, and pair."""
        kept = self.kept_outcomes
        if kept is not None:
            return np.stack([kept[:, firsts, seconds], kept[:, seconds, firsts]], 1)
        with_command = self.forecaster.outcomes(firsts, seconds)
        without_command = with_command.copy()
        differs = self._has_command[firsts] | self._has_command[seconds]
        if differs.any():
            without_command[:, differs] = self.forecaster.outcomes(
                firsts[differs], seconds[differs], command=False
            )
        return np.array([with_command, without_command])

    def _each_against_each(self, firsts: Places, seconds: Places) -> Outcomes:
        """The outcomes by command weapons on and off, side, first unit and second unit."""
        outcomes = self._outcomes(firsts.repeat(len(seconds)), np.tile(seconds, len(firsts)))
        return outcomes.reshape(2, 2, len(firsts), len(seconds))

    def _places(self, units: Iterable[Unit]) -> Places:
        return np.array([self._place[unit.id] for unit in units], np.intp)

    def pairs(self, pairs: Sequence[tuple[Unit, Unit]]) -> list[PairResult]:
        """The result of each pair, with command weapons on."""
        firsts = self._places(unit for unit, _ in pairs)
        seconds = self._places(other for _, other in pairs)
        in_worker = None
        if self._worker and len(pairs) >= _FEWEST_PAIRS_TO_SHARE:
            stats_only = replace(self.roster, definitions=FrozenDict())
            in_worker = self._worker.submit(_forecast_pairs, stats_only, firsts, seconds)
        matchups = [self.arena.matchup(unit, other) for unit, other in pairs]
        outcomes = in_worker.result() if in_worker else self.of_pairs(firsts, seconds)
        return [
            PairResult(matchup, self.forecaster.forecast(matchup, ours, theirs))
            for matchup, ours, theirs in zip(matchups, *outcomes.tolist(), strict=True)
        ]

    def of_pairs(self, firsts: Places, seconds: Places) -> Outcomes:
        """The outcomes by side and pair, with command weapons on."""
        if self.kept_outcomes is None:
            return self.forecaster.outcomes(firsts, seconds)
        return np.array(self._outcomes(firsts, seconds)[0])

    def grid(self, units: Sequence[Unit], others: Sequence[Unit]) -> Outcomes:
        """The outcomes by side, unit and other, with command weapons on."""
        with_command, _ = self._each_against_each(self._places(units), self._places(others))
        return np.array(with_command)

    def _pair(self, arena: Arena, unit: Unit, other: Unit, ours: Outcome, theirs: Outcome) -> PairResult:
        matchup = arena.matchup(unit, other)
        return PairResult(matchup, self.forecaster.forecast(matchup, ours, theirs))

    def outcomes(self, units: Sequence[Unit], others: Sequence[Unit] = ()) -> Iterator[Sequence[Outcomes]]:
        """For each unit, its own outcomes and its enemies', against these others or else against all.

        Both arrays are by command weapons on and off, and then by enemy.
        """
        kept = self.kept_outcomes
        if kept is not None and not others:
            # These are views, as a copy for every unit would be as large as all else in a build.
            for place in self._places(units):
                yield kept[:, place], kept[:, :, place]
            return
        seconds = self._places(others or self.roster.units.values())
        batch_size = max(1, _BLOCK_PAIRS // len(seconds))
        for start in range(0, len(units), batch_size):
            firsts = self._places(units[start : start + batch_size])
            batch = self._each_against_each(firsts, seconds)
            for row in range(len(firsts)):
                yield batch[:, 0, row], batch[:, 1, row]

    def of_unit(self, unit: Unit, outcomes: Sequence[Outcomes], others: Sequence[Unit] = ()) -> UnitResults:
        """A unit's results against these others or else against all, given what `outcomes` yields for it."""
        results = UnitResults(unit, matchups={}, forecasts={}, without_command={}, lines={})
        command_on, command_off = np.stack(outcomes, -1).tolist()
        for other, on, off in zip(others or self.roster.units.values(), command_on, command_off, strict=True):
            matchup = self.arena.matchup(unit, other)
            results.matchups[other.id] = matchup
            results.forecasts[other.id] = self.forecaster.forecast(matchup, *on)
            if matchup.armament.on_command or matchup.other_armament.on_command:
                results.without_command[other.id] = self._pair(self._arena_without_command, unit, other, *off)
        return results

    def of_units(self, units: Sequence[Unit], others: Sequence[Unit] = ()) -> Iterator[UnitResults]:
        for unit, outcomes in zip(units, self.outcomes(units, others), strict=True):
            yield self.of_unit(unit, outcomes, others)
