"""Gives a point to each whole share and factor that an importer read, so the loader does not doubt it.

A game's own files say what their numbers mean, and a sheet's cells have been judged by then.
"""

from dataclasses import replace
from typing import Any

from matchups.importers.records import Imported, Records
from matchups.percentages import PROPORTIONS

_FACTOR_KEYS = PROPORTIONS | {"multiply", "damage_factors"}


def with_certain_factors(game: Imported) -> Imported:
    return replace(
        game,
        settings=_with_points(game.settings, is_factor=False),
        units=_each_with_points(game.units),
        weapons=_each_with_points(game.weapons),
        upgrades=_each_with_points(game.upgrades),
    )


def _each_with_points(records: Records) -> Records:
    return {name: _with_points(record, is_factor=False) for name, record in records.items()}


def _with_points(value: Any, *, is_factor: bool) -> Any:
    if isinstance(value, dict):
        # An upgrade names one entry of a table in a single key, such as multipliers.cavalry.
        return {
            key: _with_points(entry, is_factor=is_factor or key.partition(".")[0] in _FACTOR_KEYS)
            for key, entry in value.items()
        }
    if isinstance(value, list):
        return [_with_points(entry, is_factor=is_factor) for entry in value]
    return float(value) if is_factor and isinstance(value, int) else value
