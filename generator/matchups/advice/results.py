"""Each unit's results against the others, for all that is made from them.

Exact figures are quicker to work out again than to keep. Forecasts are quick only in large batches, so a
build makes them all first. The preview makes those that it is asked for.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from matchups.advice.forecasts import OUTCOME, Outcome, Outcomes, PairForecaster
from matchups.combat import Arena, Matchup
from matchups.forecast.result import Forecast
from matchups.forecast.table import Floats, Places
from matchups.roster import Roster, Unit

_BLOCK_PAIRS = 40_000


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
    """Of the export, once they are written, as both exports have most of them."""


class Played(NamedTuple):
    firsts: Places
    seconds: Places
    outcomes: Outcomes
    """By command weapons on and off, side, and pair."""


class Results:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.arena, self._arena_without_command = Arena(roster.rules), Arena(roster.rules, command=False)
        self.forecaster = PairForecaster(roster)
        self._place = {name: place for place, name in enumerate(roster.units)}
        self._has_command = np.array([any(w.command for w in u.weapons) for u in roster.units.values()])
        self.table = self.forecaster.table
        self.kept_outcomes: Outcomes | None = None
        """By command weapons on and off, unit, and enemy."""

    def blocks(self) -> list[range]:
        """Places of units, with about as many pairs in each block."""
        units = len(self._place)
        count = -(-(units**2) // (2 * _BLOCK_PAIRS))
        return [range(start, units, count) for start in range(count)]

    def play_block(self, block: range) -> Played:
        """These units against all that do not come earlier."""
        rows, seconds = np.nonzero(np.array(block)[:, None] <= np.arange(len(self._place)))
        firsts = np.array(block)[rows]
        return Played(firsts, seconds, self._outcomes(firsts, seconds))

    def keep(self, blocks: Iterable[Played]) -> None:
        kept = np.zeros((2, len(self._place), len(self._place)), OUTCOME)
        for firsts, seconds, outcomes in blocks:
            kept[:, firsts, seconds], kept[:, seconds, firsts] = outcomes[:, 0], outcomes[:, 1]
        self.kept_outcomes = kept

    def _outcomes(self, firsts: Places, seconds: Places) -> Outcomes:
        if (kept := self.kept_outcomes) is not None:
            return np.stack([kept[:, firsts, seconds], kept[:, seconds, firsts]], 1)
        outcomes = np.array([self.forecaster.outcomes(firsts, seconds)] * 2)
        if (differs := self._has_command[firsts] | self._has_command[seconds]).any():
            outcomes[1][:, differs] = self.forecaster.outcomes(
                firsts[differs], seconds[differs], command=False
            )
        return outcomes

    def _places(self, units: Iterable[Unit]) -> Places:
        return np.array([self._place[unit.id] for unit in units], np.intp)

    def pairs(self, pairs: Sequence[tuple[Unit, Unit]]) -> list[PairResult]:
        """With command weapons on."""
        outcomes = self.forecaster.outcomes(*(self._places(pair[side] for pair in pairs) for side in (0, 1)))
        return [
            self._pair(self.arena, *pair, *left)
            for pair, left in zip(pairs, outcomes.T.tolist(), strict=True)
        ]

    def leads(self, pairs: Sequence[tuple[Unit, Unit]]) -> Floats:
        """Of each pair's first unit at equal price. 0 where there is no fight."""
        firsts, seconds = (self._places(pair[side] for pair in pairs) for side in (0, 1))
        health = self._outcomes(firsts, seconds)["millionths"][0]
        return np.asarray((health[0] - health[1]) / 1e6)

    def grid(self, units: Sequence[Unit], others: Sequence[Unit]) -> Outcomes:
        """By side, unit and other, with command weapons on."""
        firsts, seconds = self._places(units), self._places(others)
        found = self._outcomes(firsts.repeat(len(seconds)), np.tile(seconds, len(firsts)))
        return np.array(found[0].reshape(2, len(firsts), len(seconds)))

    def _pair(self, arena: Arena, unit: Unit, other: Unit, ours: Outcome, theirs: Outcome) -> PairResult:
        matchup = arena.matchup(unit, other)
        return PairResult(matchup, self.forecaster.forecast(matchup, ours, theirs))

    def outcomes(self, units: Sequence[Unit], others: Sequence[Unit] = ()) -> Iterator[Sequence[Outcomes]]:
        """For each unit, its own and its enemies' in the fights with these others, or with all."""
        if (kept := self.kept_outcomes) is not None and not others:
            # Views, as a copy for every unit would be as large as all else in a build.
            yield from ((kept[:, at], kept[:, :, at]) for at in self._places(units))
            return
        seconds = self._places(others or self.roster.units.values())
        step = max(1, _BLOCK_PAIRS // len(seconds))
        for start in range(0, len(units), step):
            firsts = self._places(units[start : start + step])
            found = self._outcomes(firsts.repeat(len(seconds)), np.tile(seconds, len(firsts)))
            yield from (list(part.swapaxes(0, 1)) for part in np.split(found, len(firsts), axis=2))

    def of_unit(self, unit: Unit, outcomes: Sequence[Outcomes], others: Sequence[Unit] = ()) -> UnitResults:
        results, forecast = UnitResults(unit, {}, {}, {}, {}), self.forecaster.forecast
        by_command = np.stack(outcomes, -1).tolist()
        for other, on, off in zip(others or self.roster.units.values(), *by_command, strict=True):
            results.matchups[other.id] = matchup = self.arena.matchup(unit, other)
            results.forecasts[other.id] = forecast(matchup, *on)
            if matchup.armament.on_command or matchup.other_armament.on_command:
                results.without_command[other.id] = self._pair(self._arena_without_command, unit, other, *off)
        return results

    def of_units(self, units: Sequence[Unit], others: Sequence[Unit] = ()) -> Iterator[UnitResults]:
        for unit, outcomes in zip(units, self.outcomes(units, others), strict=True):
            yield self.of_unit(unit, outcomes, others)
