"""Runs one `matchups measure`: it plans some fights, plays them, records them, and plans again."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from itertools import islice
from math import ceil

from matchups.engines.running import play
from matchups.engines.staging import Ending, Engine, Staged
from matchups.game import Game
from matchups.measured import changed_units, fingerprints_of
from matchups.measuring.plan import Planner
from matchups.measuring.record import Record
from matchups.measuring.unplayable import changed_in_yaml
from matchups.plays import Play, Setup
from matchups.roster import Roster

# An engine takes some seconds to start, so each round has up to this many fights.
_LARGEST_ROUND = 320
# A bounded run spends half of what is left on each round, so that close and lost fights are followed up.
_SMALLEST_ROUND = 24
_CHANGED_IN_YAML = "your YAML changes a unit's stats, and the engine reads only the game's own files"


class Session:
    """Whatever has been played is in `plays` and in the file, so it can be stopped at any time."""

    def __init__(self, game: Game, engine: Engine, record: Record, processes: int) -> None:
        self.plays: list[Play] = []
        self.unplayable: dict[Setup, str] = {}
        """The fights that were wanted and cannot be played, each with the reason."""
        self.round_size = 0
        self.done_in_round = 0
        self._roster = game.roster
        self._engine = engine
        self._record = record
        self._processes = processes
        self._planner = Planner(game.roster, game.expectations)
        self._changed_in_yaml = changed_in_yaml(game)
        self.only_with = changed_units(game.roster)
        """The ids of the units that have changed. If they have fights to play, this run plays no others."""
        if self.only_with and not self._next_fights(1):
            self.only_with = []

    @property
    def roster(self) -> Roster:
        """The roster with all that has been played."""
        return replace(self._roster, plays=(*self._roster.plays, *self.plays))

    def run(self, most: int | None, on_progress: Callable[["Session"], None]) -> None:
        """Plays until nothing is wanted, or `most` fights have been played."""
        while fights := self._next_fights(self._size_of_round(most)):
            self.round_size = len(fights)
            self.done_in_round = 0
            on_progress(self)
            with closing(play(self._engine, list(map(_staged, fights)), self._processes)) as reports:
                for place, result in reports:
                    self._take(fights[place], result)
                    self.done_in_round += 1
                    on_progress(self)

    def count_wanted(self) -> int:
        """How many fights are wanted now, for any unit. Their results may call for more."""
        return sum(1 for _ in self._planner.wanted(self.roster, self._can_play))

    def _size_of_round(self, most: int | None) -> int:
        if most is None:
            return _LARGEST_ROUND
        left = most - len(self.plays)
        return min(left, _LARGEST_ROUND, max(_SMALLEST_ROUND, ceil(left / 2)))

    def _next_fights(self, count: int) -> list[Setup]:
        wanted = self._planner.wanted(self.roster, self._can_play)
        only_with = set(self.only_with)
        return list(islice((one for one in wanted if not only_with or only_with & set(one.ids)), count))

    def _can_play(self, setup: Setup) -> bool:
        if setup not in self.unplayable:
            is_changed = self._changed_in_yaml.intersection(setup.ids)
            reason = _CHANGED_IN_YAML if is_changed else self._engine.why_not(_staged(setup))
            if reason:
                self.unplayable[setup] = reason
        return setup not in self.unplayable

    def _take(self, setup: Setup, result: Ending | str) -> None:
        if isinstance(result, str):
            self.unplayable[setup] = result
            return
        played = Play(
            setup=setup,
            # Any health that is left counts, so it is rounded up.
            left_health=min(100, ceil(round(100 * result.left_health, 1))),
            right_health=min(100, ceil(round(100 * result.right_health, 1))),
            engine=self._engine.name,
            fingerprints=fingerprints_of(self._roster, setup),
        )
        self._record.add(played)
        self.plays.append(played)


def _staged(setup: Setup) -> Staged:
    return Staged(dict(setup.left), dict(setup.right), setup.kites)
