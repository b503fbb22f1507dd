"""Finds which part of a patch moved a result, by playing the pair again with only that part.

Three parts can bear on a pair: the changes to each of its units, and those to the rules.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from matchups.advice.changes import Changes
from matchups.advice.consequences import Moved, measured, reversed_result
from matchups.advice.results import PairResult, Results
from matchups.frozen import FrozenDict
from matchups.roster import Roster, Unit, Weapon

RULES = ""
"""The name of the part that is the rules. Any other part goes by its unit's id."""


class Cause(NamedTuple):
    parts: frozenset[str]
    """Together these move the result as far as the whole patch does, and no fewer of them would."""
    despite: frozenset[str] = frozenset()
    """The other parts that hold the result back, if these alone would move it even further."""


class Consequence(NamedTuple):
    moved: Moved
    causes: list[Cause]
    """Each is enough by itself. The simplest comes first."""


class _Version(NamedTuple):
    """A unit as it was, or as it is."""

    name: str
    is_new: bool

    @property
    def id(self) -> str:
        return f"{'new' if self.is_new else 'old'} {self.name}"


class _Trial(NamedTuple):
    """A fight with only some parts of the patch. Its units are in order of name."""

    first: _Version
    second: _Version
    has_new_rules: bool


def with_causes(changes: Changes, moves: Sequence[Moved]) -> list[Consequence]:
    """Finds the causes of each result that moved. All the trial fights are played first, in batches."""
    trials = {_trial(moved, parts) for moved in moves for parts in _lesser_sets(_parts(changes, moved))}
    played = _play(changes, trials)
    return [Consequence(moved, _causes(moved, _parts(changes, moved), played)) for moved in moves]


def _parts(changes: Changes, moved: Moved) -> list[str]:
    """The parts of the patch that can bear on a pair."""
    units = [name for name in dict.fromkeys(moved.ids) if name in changes.edited]
    return [*units, RULES] if changes.are_rules_new else units


def _lesser_sets(parts: list[str]) -> list[frozenset[str]]:
    """Every way to take some but not all of the parts, the smallest first."""
    return [frozenset(chosen) for size in range(1, len(parts)) for chosen in combinations(parts, size)]


def _trial(moved: Moved, parts: frozenset[str]) -> _Trial:
    first, second = (_Version(name, name in parts) for name in sorted(moved.ids))
    return _Trial(first, second, RULES in parts)


def _causes(moved: Moved, parts: list[str], played: dict[_Trial, PairResult]) -> list[Cause]:
    """The smallest sets of parts that move a result as far as the whole patch does, or further."""
    before = moved.before
    after = moved.after
    whole = frozenset(parts)

    def result_with(chosen: frozenset[str]) -> float | None:
        if chosen == whole:
            return after
        trial = _trial(moved, chosen)
        result = played[trial] if trial.first.name == moved.ids[0] else reversed_result(played[trial])
        return measured(result, moved.measure, moved.cost)

    causes: list[Cause] = []
    for chosen in _lesser_sets(parts):
        if any(cause.parts < chosen for cause in causes):
            continue
        reached = result_with(chosen)
        if reached == after:
            causes.append(Cause(chosen))
        elif _goes_beyond(before, after, reached):
            opposing = {part for part in whole - chosen if result_with(chosen | {part}) != reached}
            causes.append(Cause(chosen, despite=frozenset(opposing) or whole - chosen))
    return causes or [Cause(whole)]


def _goes_beyond(before: float | None, after: float | None, reached: float | None) -> bool:
    if before is None or after is None or reached is None:
        return False
    return before < after < reached or before > after > reached


def _play(changes: Changes, trials: Iterable[_Trial]) -> dict[_Trial, PairResult]:
    """Plays the trials, in one batch under the old rules and one under the new."""
    batches = defaultdict(list)
    for trial in sorted(trials):
        batches[trial.has_new_rules].append(trial)
    played: dict[_Trial, PairResult] = {}
    for has_new_rules, batch in batches.items():
        versions = {version for trial in batch for version in (trial.first, trial.second)}
        roster = _mixed_roster(changes, versions, changes.new if has_new_rules else changes.old)
        pairs = [(roster.units[trial.first.id], roster.units[trial.second.id]) for trial in batch]
        played.update(zip(batch, Results(roster).pairs(pairs), strict=True))
    return played


def _mixed_roster(changes: Changes, versions: Collection[_Version], ruling: Roster) -> Roster:
    """A roster in which old and new units can meet, under the rules and prices of `ruling`."""
    costs = tuple(dict.fromkeys(changes.old.costs + changes.new.costs))
    by_old_id = defaultdict(list)
    by_new_id = defaultdict(list)
    for version in sorted(versions):
        by_old_id[changes.former[version.name].id].append(version.id)
        by_new_id[version.name].append(version.id)

    def unit_of(version: _Version) -> Unit:
        unit = changes.new.units[version.name] if version.is_new else changes.former[version.name]
        version_ids = by_new_id if version.is_new else by_old_id
        weapons = tuple(_against_every_version(weapon, version_ids) for weapon in unit.weapons)
        cost = FrozenDict({name: unit.cost.get(name, 0) for name in costs})
        return replace(unit, id=version.id, weapons=weapons, cost=cost)

    units = {version.id: unit_of(version) for version in sorted(versions)}
    return Roster(units, weapons={}, costs=costs, rules=ruling.rules, worth=ruling.weights)


def _against_every_version(weapon: Weapon, version_ids: dict[str, list[str]]) -> Weapon:
    """Damage against a named unit must reach both the old and the new version of it."""
    against = dict(weapon.damage_against)
    for name, amount in weapon.damage_against.items():
        against |= dict.fromkeys(version_ids.get(name, ()), amount)
    return replace(weapon, damage_against=FrozenDict(against))
