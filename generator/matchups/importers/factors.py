"""Writes an importer's shares and factors so that the loader doubts only those that nobody has judged."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from matchups.importers.records import Imported, Records
from matchups.percentages import PROPORTIONS, is_doubted, with_final_zero

_FACTOR_KEYS = PROPORTIONS | {"multiply", "damage_factors"}
_Rewrite = Callable[[str, float], float | str]
"""Gives what to write for a factor's key and number."""


def with_certain_factors(game: Imported) -> Imported:
    """A game's own files say what their numbers mean, and a sheet's cells have been judged by now."""
    return _rewritten(game, _certain)


def with_bare_factors(game: Imported) -> Imported:
    """In JSON, 75.0 says no more than 75 does."""
    return _rewritten(game, lambda _, number: int(number) if number % 1 == 0 else number)


def _certain(key: str, number: float) -> float | str:
    if not is_doubted(key, number, among_percentages=True):
        return number
    return with_final_zero(repr(number)) if number % 1 else float(number)


def _rewritten(game: Imported, rewrite: _Rewrite) -> Imported:
    def each(records: Records) -> Records:
        return {name: _rewrite_within(record, "", rewrite) for name, record in records.items()}

    return replace(
        game,
        settings=_rewrite_within(game.settings, "", rewrite),
        units=each(game.units),
        weapons=each(game.weapons),
        upgrades=each(game.upgrades),
    )


def _rewrite_within(value: Any, factor_key: str, rewrite: _Rewrite) -> Any:
    """`factor_key` names the factor that this value is, or is a part of. It is empty for any other."""
    if isinstance(value, dict):
        return {
            key: _rewrite_within(entry, factor_key or _factor_key_in(key), rewrite)
            for key, entry in value.items()
        }
    if isinstance(value, list):
        return [_rewrite_within(entry, factor_key, rewrite) for entry in value]
    return rewrite(factor_key, value) if factor_key and type(value) in (int, float) else value


def _factor_key_in(name: str) -> str:
    """An upgrade names one entry of a table in a single key, such as multipliers.cavalry."""
    key, _, _ = name.partition(".")
    return key if key in _FACTOR_KEYS else ""
