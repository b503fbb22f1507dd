"""Levels of resistance, each of which takes a share off what is left of a hit.

A fight reads only a unit's `damage_taken`, so that follows its levels wherever they are set or changed.
js/model/resistance.js is its twin.
"""

from collections.abc import Mapping
from dataclasses import replace
from math import isclose

from matchups import limits
from matchups.frozen import FrozenDict
from matchups.roster import ANY_TYPE, Rules, Unit, without_noise


def base_shares(
    levels: Mapping[str, float], damage_taken: Mapping[str, float], rules: Rules
) -> dict[str, float]:
    """The share of each damage type that gets through. A share in `damage_taken` overrides the levels."""
    if ANY_TYPE in damage_taken:
        return dict(damage_taken)
    from_levels = {kind: _share_after(1, count, rules) for kind, count in levels.items()}
    return from_levels | dict(damage_taken)


def with_levels_counted(changed: Unit, before: Unit, rules: Rules) -> Unit:
    """`changed`, with the levels that it has gained or lost since `before` counted in its damage taken."""
    if changed.resistance_levels == before.resistance_levels:
        return changed
    shares = {}
    for kind in sorted({*changed.damage_taken, *changed.resistance_levels}):
        gained = _of_type(changed.resistance_levels, kind, 0) - _of_type(before.resistance_levels, kind, 0)
        shares[kind] = _share_after(_of_type(changed.damage_taken, kind, 1), gained, rules)
    return replace(changed, damage_taken=FrozenDict(shares))


def follows_from_levels(was: Unit, now: Unit, rules: Rules) -> bool:
    """Whether a change of levels accounts for all the change in its damage taken."""
    if was.resistance_levels == now.resistance_levels:
        return False
    expected = with_levels_counted(replace(was, resistance_levels=now.resistance_levels), was, rules)
    return all(
        isclose(_of_type(expected.damage_taken, kind, 1), _of_type(now.damage_taken, kind, 1))
        for kind in {*expected.damage_taken, *now.damage_taken}
    )


def _of_type(amounts: Mapping[str, float], kind: str, otherwise: float) -> float:
    return amounts.get(kind, amounts.get(ANY_TYPE, otherwise))


def _share_after(share: float, levels: float, rules: Rules) -> float:
    left_by_each = (100 - rules.resistance_percent) / 100
    left = without_noise(share * left_by_each**levels)
    return min(left, limits.FACTOR) if left >= limits.SMALLEST else 0
