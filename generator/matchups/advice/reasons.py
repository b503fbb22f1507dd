"""Why a forecast ends as it does: each advantage is taken away in turn, to see how far the result moves.

js/words/reasons.js is its twin.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from heapq import nlargest
from math import ceil
from typing import Any, NamedTuple

from matchups.combat.damage_rate import hits_a_firing
from matchups.combat.gun import gun_of
from matchups.combat.hit import hit_of, mean_damage
from matchups.forecast import Forecast
from matchups.forecast.constants import MODEL
from matchups.forecast.fights import Fight, Forecaster, Troops
from matchups.roster import Roster, Rules, Unit, Weapon

# Less would be worded as "1 times".
_MORE = 1.05


class Reason(NamedTuple):
    key: str
    """That of its phrase."""
    unit: Unit
    other: Unit
    """The main unit of the winner, and of the loser."""
    values: dict[str, float | str]


class _Trial(NamedTuple):
    key: str
    values: dict[str, float | str]
    fight: Fight
    """Without the advantage."""


def reasons(forecaster: Forecaster, fight: Fight, result: Forecast) -> list[Reason]:
    """The weightiest first, for the side that leads."""
    if result.chance is None or not result.winner:
        return []
    if result.winner == "right":
        return reasons(forecaster.reversed(), (fight[1], fight[0]), result.reversed())
    roster, (ours, theirs) = forecaster.roster, fight
    unit, other = (
        max(side, key=lambda troop: roster.price(troop[0]) * troop[1])[0] for side in (ours, theirs)
    )
    if not any(_damage(roster.rules, enemy, own) for enemy, _ in theirs for own, _ in ours):
        return [Reason("helpless", unit, other, {})]
    trials = list(_trials(roster, ours, theirs, unit, other))
    without = forecaster.play([trial.fight for trial in trials])
    found = [(end.lead, Reason(t.key, unit, other, t.values)) for t, end in zip(trials, without, strict=True)]
    for key, model in ("crowding", MODEL._replace(crowding=0)), ("overkill", MODEL._replace(overkill=0)):
        found.append((forecaster.play([fight], model)[0].lead, Reason(key, unit, other, {})))
    found.sort(key=lambda entry: round(entry[0], 3))
    least = min(MODEL.matters, result.lead / 2)
    return [reason for lead, reason in found[: MODEL.most_reasons] if result.lead - lead >= least]


def _rearmed(unit: Unit, change: Callable[[Weapon], dict[str, Any]]) -> Unit:
    return replace(unit, weapons=tuple(replace(weapon, **change(weapon)) for weapon in unit.weapons))


def _harming(rules: Rules, unit: Unit, target: Unit) -> list[Weapon]:
    return [weapon for weapon in unit.weapons if weapon.does_harm and mean_damage(weapon, target, rules)]


def _damage(rules: Rules, unit: Unit, target: Unit) -> float:
    """Of its hardest hit."""
    return max((mean_damage(weapon, target, rules) for weapon in _harming(rules, unit, target)), default=0)


def _without_bonus(unit: Unit) -> Unit:
    return _rearmed(unit, lambda _: {"bonus": {}, "multipliers": {}})


def _firepower(rules: Rules, troops: Troops, enemy: Troops) -> float:
    """Damage a tick, with bonus, armor and chance, shared among the enemy by their numbers."""
    return sum(
        count * targets * _mean_hit(rules, w, target) * hits_a_firing(w) / gun_of(w, rules).reload
        for unit, count in troops
        for target, targets in enemy
        for w in _harming(rules, unit, target)
    ) / sum(targets for _, targets in enemy)


def _mean_hit(rules: Rules, weapon: Weapon, target: Unit) -> float:
    luck = (
        weapon.hit_chance * (1 + weapon.critical_chance * (weapon.critical_factor - 1)) * (1 - target.dodge)
    )
    return mean_damage(weapon, target, rules) * luck


def _trials(roster: Roster, ours: Troops, theirs: Troops, unit: Unit, other: Unit) -> Iterator[_Trial]:
    rules = roster.rules

    def with_ours(changed: Unit) -> Fight:
        return [(changed if own is unit else own, count) for own, count in ours], theirs

    for weapon in nlargest(1, _harming(rules, unit, other), lambda w: mean_damage(w, other, rules)):
        hit, hits = hit_of(weapon, other, rules), ceil(other.hit_points / _damage(rules, unit, other) - 1e-9)
        if hit.bonus:
            tag = max(hit.bonuses, key=lambda bonus: bonus[1])[0].replace("_", " ")
            values: dict[str, float | str] = {"amount": float(hit.bonus), "tag": tag, "hits": hits}
            yield _Trial("bonus", values, with_ours(_without_bonus(unit)))
        elif raised := {tag: factor for tag, factor in hit.factors if tag and factor > 1}:
            tag = max(raised, key=raised.__getitem__)
            values = {"times": float(raised[tag]), "tag": tag.replace("_", " "), "hits": hits}
            yield _Trial("multiplier", values, with_ours(_without_bonus(unit)))
    slighted = {
        tag for factors in rules.damage_factors.values() for tag, factor in factors.items() if factor < 1
    }
    bare = replace(
        unit, defense={}, always_closed=False, tags=tuple(t for t in unit.tags if t not in slighted)
    )
    if (full := _damage(rules, other, bare)) > (taken := _damage(rules, other, unit)):
        yield _Trial("armor", {"taken": taken, "full": full}, with_ours(bare))
    like_theirs = replace(unit, damage_taken=other.damage_taken)
    if (full := _damage(rules, other, like_theirs)) > taken:
        yield _Trial("betterArmor", {"taken": taken, "full": full}, with_ours(like_theirs))
    yield _Trial("splash", {}, with_ours(_rearmed(unit, lambda _: {"splash": 0})))
    yield _Trial("dodge", {"percent": 100 * unit.dodge}, with_ours(replace(unit, dodge=0)))
    yield _Trial("healing", {}, with_ours(replace(unit, regeneration=0, shield_regeneration=0)))

    far, near = (
        max((w.range for w in _harming(rules, *pair)), default=0) for pair in [(unit, other), (other, unit)]
    )
    if far > near and _damage(rules, other, unit) and not unit.flies_past:
        shorter = _rearmed(unit, lambda weapon: {"range": min(weapon.range, near)})
        yield _Trial("range", {"far": far, "near": near}, with_ours(shorter))
    elif unit.speed > other.speed > 0:
        yield _Trial("speed", {}, with_ours(replace(unit, speed=other.speed)))
    true = dict.fromkeys(("scatter", "spray", "shot_speed", "climb_time"), 0) | {"hit_chance": 1}
    sure = _rearmed(other, lambda _: true)
    yield _Trial(
        "misses", {}, (ours, [(sure if enemy is other else enemy, count) for enemy, count in theirs])
    )

    if (answer := _firepower(rules, theirs, ours)) and (
        times := _firepower(rules, ours, theirs) / answer
    ) > _MORE:
        slower = [(_rearmed(own, lambda w: {"reload": w.reload * times}), count) for own, count in ours]
        yield _Trial("firepower", {"times": times}, (slower, theirs))
    health, other_health = (
        sum((u.hit_points + u.shield) * n for u, n in troops) for troops in (ours, theirs)
    )
    if (times := health / other_health) > _MORE:
        frailer = [(replace(u, hit_points=u.hit_points / times, shield=u.shield / times), n) for u, n in ours]
        yield _Trial("toughness", {"times": times}, (frailer, theirs))
