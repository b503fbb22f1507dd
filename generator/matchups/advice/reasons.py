"""Why a forecast ends as it does: each advantage is taken away in turn, to see how far the result moves.

An advantage is something in which one side is better than the other. js/words/reasons.js is the twin.
"""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from typing import Any, NamedTuple

from matchups.advice.ability_reasons import AbilityAdvantage, ability_advantages, stats_at_stake
from matchups.combat.damage_rate import hits_a_firing
from matchups.combat.gun import gun_of
from matchups.combat.hit import can_aim, hit_of, mean_damage
from matchups.forecast import Forecast
from matchups.forecast.constants import MODEL, Constants
from matchups.forecast.fights import Fight, Forecaster, Troops
from matchups.grades import standing
from matchups.roster import Roster, Rules, Unit, Weapon

# An advantage must be at least this many times as large, as less would be worded as "1 times".
_MORE = 1.05
_PERFECT_AIM = {"scatter": 0, "spray": 0, "shot_speed": 0, "climb_time": 0, "hit_chance": 1}
_OF_ARMOR = {"defense", "damage_taken", "resistance_levels"}
_OF_A_HIT = _OF_ARMOR | {"damage", "damage_against", "bonus", "multipliers"}
_OF_CHANCE = {"hit_chance", "critical_chance", "critical_factor", "dodge"}
_OF_DPS = _OF_A_HIT | _OF_CHANCE | {"reload", "burst", "projectiles"}
_OF_HEALTH = {"hit_points", "shield"}
_OF_A_KILL = _OF_A_HIT | _OF_HEALTH | {"heals", "poison", "lifesteal", "charge"}
# The stats and abilities that bear on what each reason claims. It goes by the units' own stats, and must
# say so where abilities put one of these at stake. js/words/reasons.js gets this with the roster.
RESTS_ON = {
    "bonus": _OF_A_KILL,
    "multiplier": _OF_A_KILL,
    "armor": _OF_A_HIT,
    "betterArmor": _OF_A_HIT,
    "dodge": {"dodge"},
    "range": {"range"},
    "speed": {"speed"},
    "numbers": {"summons"},
    "fighters": {"summons"},
    "firepower": _OF_DPS | {"poison", "summons"},
    "loneFirepower": _OF_DPS | {"poison", "summons"},
    "toughness": _OF_HEALTH | {"summons"},
    "loneToughness": _OF_HEALTH | {"summons"},
}


class Reason(NamedTuple):
    key: str
    """The key of its phrase in wording/reasons.py."""
    unit: Unit
    """The main unit of the side that has this advantage."""
    other: Unit
    values: dict[str, float | str]
    favours_loser: bool = False
    armies: Fight | None = None
    """This side's army and the other's, where their main units do not tell them apart."""
    ability: AbilityAdvantage | None = None
    leaves_out_abilities: bool = False
    """Whether abilities change the numbers that it gives."""
    has_lone_winner: bool = False
    """Whether it favours the loser against a single unit."""


class _View(NamedTuple):
    """A fight as one side sees it. `unit` and `other` are the types on which each side spent most."""

    rules: Rules
    ours: Troops
    theirs: Troops
    unit: Unit
    other: Unit

    def reversed(self) -> "_View":
        return _View(self.rules, self.theirs, self.ours, self.other, self.unit)

    def having(self, unit: Unit, other: Unit | None = None) -> Fight:
        """The fight with these in place of the main units."""
        ours = [(unit if own is self.unit else own, count) for own, count in self.ours]
        theirs = [(other if other and enemy is self.other else enemy, count) for enemy, count in self.theirs]
        return ours, theirs

    @property
    def size(self) -> int:
        return sum(count for _, count in self.ours)

    @property
    def enemy_size(self) -> int:
        return self.reversed().size

    @property
    def weapons(self) -> list[Weapon]:
        """Those of our main unit that harm or hinder theirs."""
        return _harming(self.rules, self.unit, self.other)


class _Trial(NamedTuple):
    key: str
    values: dict[str, float | str]
    fight: Fight
    """The fight without the advantage."""
    model: Constants = MODEL
    ability: AbilityAdvantage | None = None


def reasons(forecaster: Forecaster, fight: Fight, result: Forecast) -> list[Reason]:
    """The favourite's weightiest advantages, and then the loser's best one. An even fight has none."""
    if not standing(result.chance):
        return []
    if result.winner == "right":
        return reasons(forecaster.reversed(), (fight[1], fight[0]), result.reversed())
    roster = forecaster.roster
    ours, theirs = fight
    view = _View(roster.rules, ours, theirs, _main_unit(roster, ours), _main_unit(roster, theirs))
    if not any(_hits_back(roster.rules, enemy, ours) for enemy, _ in theirs):
        return [Reason("helpless", view.unit, view.other, {})]
    because = _advantages(forecaster, view, result.lead)[: MODEL.most_reasons]
    # If the loser kites, the sentence on kiting says so with its own "even though".
    if result.kites != "right":
        despite = _advantages(forecaster.reversed(), view.reversed(), -result.lead)
        is_lone = view.size == 1
        because += [reason._replace(favours_loser=True, has_lone_winner=is_lone) for reason in despite[:1]]
    return because


def _main_unit(roster: Roster, troops: Troops) -> Unit:
    return max(_fighters(troops), key=lambda troop: roster.price(troop[0]) * troop[1])[0]


def _fighters(troops: Troops) -> Troops:
    """An army without the units that only support it, unless it has no others."""
    return [(unit, count) for unit, count in troops if unit.armed or not unit.has_abilities] or troops


def _fighter_count(troops: Troops) -> int:
    return sum(count for _, count in _fighters(troops))


def _hits_back(rules: Rules, unit: Unit, enemies: Troops) -> bool:
    return bool(unit.summons) or any(_harming(rules, unit, enemy) for enemy, _ in enemies)


def _advantages(forecaster: Forecaster, view: _View, lead: float) -> list[Reason]:
    """The advantages that matter to this side's lead, the weightiest first."""
    candidates = (trial_without(view) for trial_without in _ADVANTAGES)
    fight = view.ours, view.theirs
    abilities = ability_advantages(fight)
    trials = [_Trial(ability.key, {}, ability.fight, ability=ability) for ability in abilities]
    trials += [trial for trial in candidates if trial]
    leads = _leads(forecaster, trials)
    least = min(MODEL.matters, abs(lead) / 2)
    weighty = [place for place in range(len(trials)) if lead - leads[place] >= least]
    weighty.sort(key=lambda place: round(leads[place], 3))
    at_stake = stats_at_stake(fight)
    return [_reason(view, trials[place], at_stake) for place in weighty]


def _leads(forecaster: Forecaster, trials: list[_Trial]) -> dict[int, float]:
    """The lead in each trial, by its place. Those with the same model are played together."""
    leads: dict[int, float] = {}
    for model in dict.fromkeys(trial.model for trial in trials):
        places = [place for place, trial in enumerate(trials) if trial.model == model]
        results = forecaster.play([trials[place].fight for place in places], model)
        leads |= {place: result.lead for place, result in zip(places, results, strict=True)}
    return leads


def _needs_whole_names(view: _View) -> bool:
    """Whether the main units are alike, and a squad with abilities tells the armies apart."""
    is_alike = (view.unit.id, view.unit.variant) == (view.other.id, view.other.variant)
    squads = (*view.ours, *view.theirs)
    return is_alike and any(unit.has_abilities and unit.id != view.unit.id for unit, _ in squads)


def _reason(view: _View, trial: _Trial, at_stake: set[str]) -> Reason:
    return Reason(
        trial.key,
        view.unit,
        view.other,
        trial.values,
        armies=(view.ours, view.theirs) if _needs_whole_names(view) else None,
        ability=trial.ability,
        leaves_out_abilities=not at_stake.isdisjoint(RESTS_ON.get(trial.key, ())),
    )


def _rearmed(unit: Unit, change: Callable[[Weapon], dict[str, Any]]) -> Unit:
    return replace(unit, weapons=tuple(replace(weapon, **change(weapon)) for weapon in unit.weapons))


def _harming(rules: Rules, unit: Unit, target: Unit) -> list[Weapon]:
    """The weapons whose hits do damage to the target, or have another effect on it."""
    return [
        weapon
        for weapon in unit.weapons
        if _hit(rules, weapon, target) or (weapon.on_hit and can_aim(weapon, target))
    ]


def _hit(rules: Rules, weapon: Weapon, target: Unit) -> float:
    return mean_damage(weapon, target, rules) if weapon.does_harm else 0


def _damage(rules: Rules, unit: Unit, target: Unit) -> float:
    """The damage of its hardest hit."""
    return max((_hit(rules, weapon, target) for weapon in unit.weapons), default=0)


def _without_bonus(unit: Unit) -> Unit:
    return _rearmed(unit, lambda _: {"bonus": {}, "multipliers": {}})


def _share_without_bonus(view: _View) -> float:
    full = _damage(view.rules, view.unit, view.other)
    return _damage(view.rules, _without_bonus(view.unit), view.other) / full if full else 1


def _bonus(view: _View) -> _Trial | None:
    damage = _damage(view.rules, view.unit, view.other)
    if not damage or _share_without_bonus(view) * _MORE >= _share_without_bonus(view.reversed()):
        return None
    weapon = max(view.weapons, key=lambda one: _hit(view.rules, one, view.other))
    hit = hit_of(weapon, view.other, view.rules)
    hits = ceil(view.other.hit_points / damage - 1e-9)
    plain = view.having(_without_bonus(view.unit))
    if hit.bonus:
        tag = max(hit.bonuses, key=lambda bonus: bonus[1])[0]
        return _Trial(
            "bonus", {"amount": float(hit.bonus), "tag": tag.replace("_", " "), "hits": hits}, plain
        )
    raised = {tag: float(factor) for tag, factor in hit.factors if tag and factor > 1}
    if not raised:
        return None
    tag = max(raised, key=raised.__getitem__)
    return _Trial("multiplier", {"times": raised[tag], "tag": tag.replace("_", " "), "hits": hits}, plain)


def _without_armor(rules: Rules, unit: Unit) -> Unit:
    resisting = {tag for by_tag in rules.damage_factors.values() for tag in by_tag if by_tag[tag] < 1}
    tags = tuple(tag for tag in unit.tags if tag not in resisting)
    return replace(unit, defense={}, always_closed=False, tags=tags)


def _share_through_armor(view: _View) -> float:
    full = _damage(view.rules, view.other, _without_armor(view.rules, view.unit))
    return _damage(view.rules, view.other, view.unit) / full if full else 1


def _armor(view: _View) -> _Trial | None:
    if _share_through_armor(view) * _MORE >= _share_through_armor(view.reversed()):
        return None
    return _armor_trial("armor", view, _without_armor(view.rules, view.unit))


def _better_armor(view: _View) -> _Trial | None:
    return _armor_trial("betterArmor", view, replace(view.unit, damage_taken=view.other.damage_taken))


def _armor_trial(key: str, view: _View, weaker: Unit) -> _Trial | None:
    taken = _damage(view.rules, view.other, view.unit)
    full = _damage(view.rules, view.other, weaker)
    return _Trial(key, {"taken": taken, "full": full}, view.having(weaker)) if full > taken else None


def _useful_splash(view: _View) -> float:
    return max((weapon.splash for weapon in view.weapons), default=0) if view.enemy_size > 1 else 0


def _splash(view: _View) -> _Trial | None:
    if _useful_splash(view) <= _useful_splash(view.reversed()):
        return None
    return _Trial("splash", {}, view.having(_rearmed(view.unit, lambda _: {"splash": 0})))


def _dodge(view: _View) -> _Trial | None:
    if view.unit.dodge <= view.other.dodge:
        return None
    fight = view.having(replace(view.unit, dodge=view.other.dodge))
    return _Trial("dodge", {"percent": 100 * view.unit.dodge}, fight)


def _regained(unit: Unit) -> float:
    return unit.regeneration + (unit.shield_regeneration if unit.shield else 0)


def _healing(view: _View) -> _Trial | None:
    if _regained(view.unit) <= _regained(view.other):
        return None
    return _Trial("healing", {}, view.having(replace(view.unit, regeneration=0, shield_regeneration=0)))


def _range(view: _View) -> _Trial | None:
    enemy_weapons = view.reversed().weapons
    if not view.weapons or not enemy_weapons or view.unit.flies_past:
        return None
    far = max(weapon.range for weapon in view.weapons)
    near = max(weapon.range for weapon in enemy_weapons)
    if far <= near:
        return None
    shorter = _rearmed(view.unit, lambda weapon: {"range": min(weapon.range, near)})
    return _Trial("range", {"far": far, "near": near}, view.having(shorter))


def _widest_least_range(view: _View) -> float:
    return max((weapon.least_range for weapon in view.weapons), default=0)


def _least_range(view: _View) -> _Trial | None:
    if _widest_least_range(view.reversed()) <= _widest_least_range(view):
        return None
    return _Trial(
        "leastRange", {}, view.having(view.unit, _rearmed(view.other, lambda _: {"least_range": 0}))
    )


def _speed(view: _View) -> _Trial | None:
    if not view.unit.speed > view.other.speed > 0:
        return None
    return _Trial("speed", {}, view.having(replace(view.unit, speed=view.other.speed)))


def _can_miss(weapon: Weapon, target: Unit) -> bool:
    can_be_outrun = target.speed and (weapon.shot_speed or weapon.climb_time)
    return weapon.hit_chance < 1 or bool(target.size and (weapon.scatter or weapon.spray or can_be_outrun))


def _misses(view: _View) -> _Trial | None:
    """Both sides get perfect aim, so that only the difference counts."""
    if view.unit.id == view.other.id or not any(
        _can_miss(weapon, view.unit) for weapon in view.reversed().weapons
    ):
        return None
    unit = _rearmed(view.unit, lambda _: _PERFECT_AIM)
    other = _rearmed(view.other, lambda _: _PERFECT_AIM)
    return _Trial("misses", {}, view.having(unit, other))


def _numbers(view: _View) -> _Trial | None:
    more = _fighter_count(view.ours)
    fewer = _fighter_count(view.theirs)
    if more <= fewer:
        return None
    smaller = [(unit, max(1, count * fewer // more)) for unit, count in view.ours]
    key = "numbers" if more + fewer == view.size + view.enemy_size else "fighters"
    return _Trial(key, {"more": more, "fewer": fewer}, (smaller, view.theirs))


def _is_more_than_numbers(times: float, size: int, enemy_size: int) -> bool:
    """Whether an army's total is higher, and not just because it has more units."""
    return times > _MORE * max(1, size / enemy_size)


def _total_dps(view: _View) -> float:
    """With bonus, armor and chance, shared among the enemy by their numbers. Only its ratio is used."""
    total = 0.0
    for unit, count in view.ours:
        for target, targets in view.theirs:
            rates = (_rate(view.rules, weapon, target) for weapon in _harming(view.rules, unit, target))
            total += count * targets * sum(rates)
    return total / view.enemy_size


def _rate(rules: Rules, weapon: Weapon, target: Unit) -> float:
    critical = 1 + weapon.critical_chance * (weapon.critical_factor - 1)
    hit = _hit(rules, weapon, target) * weapon.hit_chance * critical * (1 - target.dodge)
    return hit * hits_a_firing(weapon) / gun_of(weapon, rules).reload


def _firepower(view: _View) -> _Trial | None:
    enemy_dps = _total_dps(view.reversed())
    times = _total_dps(view) / enemy_dps if enemy_dps else 0
    if not _is_more_than_numbers(times, _fighter_count(view.ours), _fighter_count(view.theirs)):
        return None
    slower = [
        (_rearmed(unit, lambda weapon: {"reload": weapon.reload * times}), count) for unit, count in view.ours
    ]
    key = "loneFirepower" if view.size == 1 else "firepower"
    return _Trial(key, {"times": times}, (slower, view.theirs))


def _total_health(troops: Troops) -> float:
    return sum((unit.hit_points + unit.shield) * count for unit, count in troops)


def _toughness(view: _View) -> _Trial | None:
    times = _total_health(view.ours) / _total_health(view.theirs)
    if not _is_more_than_numbers(times, view.size, view.enemy_size):
        return None
    frailer = [
        (replace(unit, hit_points=unit.hit_points / times, shield=unit.shield / times), count)
        for unit, count in view.ours
    ]
    key = "loneToughness" if view.size == 1 else "toughness"
    return _Trial(key, {"times": times}, (frailer, view.theirs))


def _crowding(view: _View) -> _Trial | None:
    """Crowding is switched off for both sides, so that only the difference counts."""
    if view.enemy_size == 1:
        return None
    return _Trial("crowding", {}, (view.ours, view.theirs), MODEL._replace(crowding=0))


def _overkill(view: _View) -> _Trial | None:
    """Overkill is switched off for both sides, so that only the difference counts."""
    if view.enemy_size == 1 or view.unit.id == view.other.id:
        return None
    return _Trial("overkill", {}, (view.ours, view.theirs), MODEL._replace(overkill=0))


# Of two that weigh the same, the earlier is given. Abilities come before all of these.
_ADVANTAGES = (
    _bonus,
    _armor,
    _better_armor,
    _splash,
    _dodge,
    _healing,
    _range,
    _least_range,
    _speed,
    _misses,
    _numbers,
    _firepower,
    _toughness,
    _crowding,
    _overkill,
)
