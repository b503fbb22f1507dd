"""Finds the abilities in which one army is better than the other, for reasons.py to put to the test.

js/words/ability-reasons.js is its twin.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from matchups.combat.hit import can_aim
from matchups.forecast.fights import Fight, Troops
from matchups.roster import Aura, OnHit, Unit, Weapon

# An army must have this many times as much of an ability, for its size, to be the better in it.
_MORE = 1.05


class AbilityAdvantage(NamedTuple):
    key: str
    """The key of its phrase in wording/reasons.py."""
    bearer: Unit
    """The type of unit that brings most of the ability."""
    bearers: int
    amount: float
    """How much of the ability one bearer has, such as the hit points that it heals a second."""
    fight: Fight
    """The fight without the ability."""
    effect: Aura | OnHit | None = None
    """For an ability that changes stats, the changes."""


class _Ability(NamedTuple):
    key: str
    amount: Callable[[Unit, Fight], float]
    """How much of it a unit of the first army has, as far as it can use it in this fight."""
    without: Callable[[Unit], Unit]
    effect: Aura | OnHit | None = None


def ability_advantages(fight: Fight) -> Iterator[AbilityAdvantage]:
    """The first army's. Each is taken from both armies, so that only the difference counts."""
    ours, theirs = fight
    if not any(unit.has_abilities for unit, _ in ours):
        return
    size_ratio = sum(count for _, count in ours) / sum(count for _, count in theirs)
    for ability in (*_ABILITIES, *_changes_to_stats(ours)):
        our_totals = _totals(ability, fight)
        their_totals = _totals(ability, (theirs, ours))
        if sum(our_totals) <= _MORE * max(1, size_ratio) * sum(their_totals):
            continue
        bearer, count = ours[our_totals.index(max(our_totals))]
        without = _changed(ours, ability.without), _changed(theirs, ability.without)
        amount = ability.amount(bearer, fight)
        yield AbilityAdvantage(ability.key, bearer, count, amount, without, ability.effect)


def _totals(ability: _Ability, fight: Fight) -> list[float]:
    """How much of the ability each squad of the first army has."""
    return [count * ability.amount(unit, fight) for unit, count in fight[0]]


def _changed(troops: Troops, change: Callable[[Unit], Unit]) -> Troops:
    return [(change(unit), count) for unit, count in troops]


def _healing(unit: Unit, fight: Fight) -> float:
    if not unit.heals:
        return 0
    ids = unit.heals.units
    patients = (friend for friend, count in fight[0] if friend is not unit or count > 1)
    return unit.heals.rate if any(ids is None or friend.id in ids for friend in patients) else 0


def _of_weapons(
    key: str,
    amount_of: Callable[[Weapon], float],
    without: Callable[[Weapon], Weapon],
    effect: OnHit | None = None,
) -> _Ability:
    """An ability of weapons. A unit has as much of it as the best of those that can aim at an enemy."""

    def amount(unit: Unit, fight: Fight) -> float:
        aiming = (weapon for weapon in unit.weapons if any(can_aim(weapon, enemy) for enemy, _ in fight[1]))
        return max(map(amount_of, aiming), default=0)

    def disarmed(unit: Unit) -> Unit:
        weapons = (without(weapon) if amount_of(weapon) else weapon for weapon in unit.weapons)
        return replace(unit, weapons=tuple(weapons))

    return _Ability(key, amount, disarmed, effect)


def _poison_dps(weapon: Weapon) -> float:
    return weapon.on_hit.damage_per_second if weapon.on_hit else 0


def _stun_seconds(weapon: Weapon) -> float:
    return weapon.on_hit.seconds if weapon.on_hit and weapon.on_hit.stun else 0


def _without_poison(weapon: Weapon) -> Weapon:
    return replace(weapon, on_hit=weapon.on_hit and replace(weapon.on_hit, damage_per_second=0))


def _without_stun(weapon: Weapon) -> Weapon:
    return replace(weapon, on_hit=weapon.on_hit and replace(weapon.on_hit, stun=False))


def _without_changes(weapon: Weapon) -> Weapon:
    return replace(weapon, on_hit=weapon.on_hit and replace(weapon.on_hit, add={}, multiply={}))


_ABILITIES = (
    _Ability("heals", _healing, lambda unit: replace(unit, heals=None)),
    _Ability(
        "summons",
        lambda unit, _: unit.summons.count / unit.summons.every if unit.summons else 0,
        lambda unit: replace(unit, summons=None),
    ),
    _of_weapons("poison", _poison_dps, _without_poison),
    _of_weapons(
        "stun",
        _stun_seconds,
        _without_stun,
    ),
    _of_weapons("lifesteal", lambda weapon: weapon.lifesteal, lambda weapon: replace(weapon, lifesteal=0)),
    _of_weapons(
        "charge",
        lambda weapon: weapon.first_hit_factor if weapon.first_hit_factor > 1 else 0,
        lambda weapon: replace(weapon, first_hit_factor=1),
    ),
)


def _changes_to_stats(troops: Troops) -> Iterator[_Ability]:
    """Each different aura and each different effect of a hit is an ability of its own."""
    auras = dict.fromkeys(aura for unit, _ in troops for aura in unit.auras)
    yield from (_aura(aura) for aura in auras)
    effects = dict.fromkeys(weapon.on_hit for unit, _ in troops for weapon in unit.weapons)
    yield from (_weakening(effect) for effect in effects if effect and (effect.add or effect.multiply))


def _aura(aura: Aura) -> _Ability:
    def amount(unit: Unit, fight: Fight) -> float:
        # Like auras do not stack, so further bearers are no advantage over an enemy that has the aura too.
        is_shared = any(aura in enemy.auras for enemy, _ in fight[1])
        return 1 if aura in unit.auras and not is_shared else 0

    def without(unit: Unit) -> Unit:
        return replace(unit, auras=tuple(other for other in unit.auras if other != aura))

    return _Ability(f"{aura.affects}Aura", amount, without, aura)


def _weakening(effect: OnHit) -> _Ability:
    def amount(weapon: Weapon) -> float:
        return 1 if weapon.on_hit == effect else 0

    return _of_weapons("weakening", amount, _without_changes, effect)


def stats_at_stake(fight: Fight) -> set[str]:
    """The keys of the stats that abilities change in this fight, and of the abilities that it has."""
    keys: set[str] = set()
    for seen in (fight, (fight[1], fight[0])):
        if not any(unit.has_abilities for unit, _ in seen[0]):
            continue
        for ability in (*_ABILITIES, *_changes_to_stats(seen[0])):
            if ability.effect:
                changed = (*ability.effect.add, *ability.effect.multiply)
                keys.update(stat.partition(".")[0] for stat in changed)
            elif any(_totals(ability, seen)):
                keys.add(ability.key)
    return keys
