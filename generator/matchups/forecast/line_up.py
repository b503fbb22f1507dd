"""Sets out many fights at once for the squad model. js/model/line-up.js is its twin, for one fight.

All that stays the same during a fight is worked out here. state.py explains the records and their axes.
"""

from typing import NamedTuple

import numpy as np

from matchups.forecast.constants import Constants
from matchups.forecast.state import (
    ENEMY,
    GONE,
    SIDE,
    SQUAD,
    WEAPON,
    WHOLE_ARMY,
    WHOLE_FIGHT,
    Aims,
    Fights,
    Guns,
    Sides,
    Squads,
    facing,
)
from matchups.forecast.table import (
    AIR,
    SEA,
    Flags,
    Floats,
    ForecastTable,
    Places,
    UnitStats,
    WeaponStats,
    leading_guns,
)
from matchups.roster import Rules

# A weapon with no range is given this share of the longest, as a squad never closes the last gap.
_ARMS_LENGTH = 0.005


class Armies(NamedTuple):
    """The fights that are to be played."""

    places: Places
    """Each squad's unit as its place in the table, by side, squad and fight."""
    counts: Floats
    """The units in each squad, by side, squad and fight. A squad with a count of 0 is not there."""
    summoners: Places
    """The squad that summons each squad, or -1 for one that was bought."""
    distance: Floats
    """How far apart the armies start in each fight. It is NaN where they start just out of range."""
    kites: Flags
    """For each fight, whether the army with the longer range kites."""


class _Stats(NamedTuple):
    """The stats of all that take part, each along its own axes."""

    rules: Rules
    counts: Floats
    summoners: Places
    bought: Floats
    """The counts without the summons."""
    is_support: Flags
    unit: UnitStats[Floats]
    weapon: WeaponStats[Floats]
    enemy: UnitStats[Floats]
    damage: Floats
    """The damage of one hit on each enemy squad. It is 0 where either squad is not there."""
    acts: Flags
    """Whether a hit does anything to each enemy squad."""
    leads: Flags
    """Whether the squad brings this weapon into range of each enemy squad."""
    shoots: Flags
    """Whether a weapon is used from a distance, and not in melee."""
    is_airborne: Flags
    """Whether the squad or its enemy flies."""


class _Ranges(NamedTuple):
    of_gun: Floats
    of_squad: Floats
    """The range of its longest gun that harms each enemy squad, or 0 if none does."""
    release: Floats
    """The gap that an aircraft closes to on a pass. It is infinity for a unit that makes no passes."""


def line_up(table: ForecastTable, model: Constants, armies: Armies, number: Places, slots: int) -> Fights:
    """Sets out the fights with these numbers, whose units have at most `slots` weapons."""
    stats = _gather_stats(table, model, armies, number, slots)
    ranges = _find_ranges(model, stats)
    stop_at = _stopping_gaps(model, stats, ranges)
    starts_apart = _starts_apart(stats, stop_at)
    usual_gap = _usual_gap(model, ranges, starts_apart, has_speeds=table.has_speeds)
    given_gap = armies.distance[number]
    gap = np.where(np.isnan(given_gap), usual_gap, given_gap)
    position = gap / 2 + _behind_the_front(model, stats, ranges, starts_apart)
    guns = _make_guns(model, stats, ranges, stop_at)
    return Fights(
        number=number,
        ticks=np.zeros(len(number)),
        fought=np.zeros(len(number)),
        sides=_make_sides(
            model, stats, ranges, _kiting_pace(model, stats, ranges, guns) * armies.kites[number]
        ),
        squads=_make_squads(model, stats, position, stop_at),
        guns=guns,
        aims=_make_aims(model, stats, guns),
    )


def _gather_stats(
    table: ForecastTable, model: Constants, armies: Armies, number: Places, slots: int
) -> _Stats:
    places = armies.places.take(number, -1)
    squad_places = places[:, :, None, None]
    weapon_places = np.moveaxis(table.mounts[:slots].take(places, 1), 0, WEAPON)[:, :, :, None]
    count = armies.counts.take(number, -1)[:, :, None, None]
    unit = UnitStats[Floats](*(stat[squad_places] for stat in table.units))
    weapon = WeaponStats[Floats](*(stat[weapon_places] for stat in table.weapons))
    enemy = UnitStats[Floats](*map(facing, unit))
    summoners = armies.summoners.take(number, -1)[:, :, None, None]
    aims = weapon_places, facing(squad_places)
    are_there = (count > 0) & facing(count > 0)
    acts = table.acts[aims] & are_there
    melee_range = model.melee * table.rules.ticks_per_second * unit.speed
    return _Stats(
        rules=table.rules,
        counts=count,
        summoners=summoners,
        bought=count * (summoners < 0),
        is_support=table.is_support[squad_places],
        unit=unit,
        weapon=weapon,
        enemy=enemy,
        damage=table.damage[aims] * are_there,
        acts=acts,
        leads=leading_guns(table.hurts[aims] & are_there, acts, WEAPON),
        shoots=(weapon.is_melee == 0) & (weapon.range > melee_range),
        is_airborne=(unit.ground == AIR) | (enemy.ground == AIR),
    )


def _find_ranges(model: Constants, stats: _Stats) -> _Ranges:
    unit = stats.unit
    release = np.where(unit.passes > 0, model.release * stats.rules.ticks_per_second * unit.speed, np.inf)
    # The range that a game gives a bomb is only how early the run begins.
    of_gun = np.where(stats.weapon.is_dropped * unit.passes > 0, release, stats.weapon.range)
    longest = (of_gun * stats.acts).max(WHOLE_FIGHT)
    of_gun = np.where(of_gun > 0, of_gun, _ARMS_LENGTH * np.where(longest > 0, longest, 1))
    return _Ranges(of_gun, (of_gun * stats.leads).max(WEAPON, keepdims=True), release)


def _stopping_gaps(model: Constants, stats: _Stats, ranges: _Ranges) -> Floats:
    """The gap that each squad closes to with each enemy squad, or infinity if it does not go for it."""
    unit = stats.unit
    can_harm = ranges.of_squad > 0
    gap = np.where(can_harm, ranges.of_squad * (1 - model.range_edge), np.inf)
    # An aircraft that makes passes cannot stand off, so it comes within its enemy's range.
    closest = np.minimum(np.minimum(gap, facing(gap)), ranges.release * (1 - model.range_edge))
    gap = np.where((unit.passes > 0) & can_harm, closest, gap)
    # A building is taken to stand at the shore, where land and sea units can both get at it.
    can_get_at = stats.is_airborne | (unit.ground == stats.enemy.ground) | (stats.enemy.speed == 0)
    return np.where((unit.speed > 0) & can_get_at, gap, np.inf)


def _starts_apart(stats: _Stats, stop_at: Floats) -> Flags:
    """Nothing walks up to a tower that it cannot harm, so that fight starts in range, like one of towers."""
    moves = np.asarray(((stats.unit.speed > 0) & (stats.counts > 0)).any(WHOLE_ARMY))
    return np.asarray(moves.all(SIDE) | (stop_at < np.inf).any(WHOLE_FIGHT))


def _usual_gap(model: Constants, ranges: _Ranges, starts_apart: Flags, *, has_speeds: bool) -> Floats:
    """How far apart the armies start if no distance is given."""
    longest = ranges.of_squad.max(WHOLE_FIGHT)
    shortest = np.where(ranges.of_squad > 0, ranges.of_squad, longest).min(WHOLE_FIGHT)
    # Between towers, the longer range chooses where to stand. In a game without speeds, all are in range.
    standing = (longest if has_speeds else shortest) * (1 - model.range_edge)
    return np.asarray(np.where(starts_apart, longest * model.start, standing))


def _behind_the_front(model: Constants, stats: _Stats, ranges: _Ranges, starts_apart: Flags) -> Floats:
    """How far each squad starts behind the first squad of its army."""
    unit = stats.unit
    depth = stats.bought / stats.bought.sum(SQUAD, keepdims=True) * unit.size * model.depth * starts_apart
    depth_ahead = np.cumsum(depth, SQUAD) - depth
    # Squads that move and reach alike stand together, so that splitting one changes nothing.
    reach = ranges.of_squad.max(ENEMY, keepdims=True)
    is_like_last = (unit.speed == np.roll(unit.speed, 1, SQUAD)) & (reach == np.roll(reach, 1, SQUAD))
    behind = np.maximum.accumulate(np.where(is_like_last, 0, depth_ahead), SQUAD)
    # Summons start where their summoner does, and it comes before them.
    for squad in np.flatnonzero((stats.summoners >= 0).any((SIDE, WEAPON, ENEMY, -1))):
        behind[:, [squad]] = np.take_along_axis(behind, stats.summoners[:, [squad]].clip(0), SQUAD)
    return np.asarray(behind)


def _make_squads(model: Constants, stats: _Stats, position: Floats, stop_at: Floats) -> Squads:
    unit = stats.unit
    price = np.maximum(unit.price, GONE) * (stats.summoners < 0)
    return Squads(
        count=stats.counts,
        health=stats.counts.astype(float),
        hurt=model.hurt * unit.health / (unit.health * stats.counts).sum(SQUAD, keepdims=True),
        weight=price / (price * stats.counts).sum(SQUAD, keepdims=True),
        speed=unit.speed,
        is_flying=unit.ground == AIR,
        healing=unit.healing,
        shield=unit.shield,
        shield_healing=unit.shield_healing,
        position=position,
        stop_at=stop_at,
    )


def _make_guns(model: Constants, stats: _Stats, ranges: _Ranges, stop_at: Floats) -> Guns:
    weapon = stats.weapon
    second = stats.rules.ticks_per_second
    reload = np.maximum(weapon.reload, stats.unit.passes * model.pass_seconds * second)
    opening = _opening_ticks(model, stats, ranges, stop_at)
    fired_together = np.minimum(1, model.overkill_reload * second / reload)
    return Guns(
        range=ranges.of_gun,
        least_range=weapon.least_range,
        reload=reload,
        chasing=np.where(stats.shoots, model.chasing, 1),
        slowness=weapon.slowness,
        climb=weapon.climb * (weapon.is_homing == 0),
        opening=opening,
        opening_rate=model.first_volleys / opening,
        in_step=fired_together * np.where(weapon.slowness > 0, 1, model.instant_overkill),
        falloff=weapon.falloff,
        falloff_power=weapon.falloff_power,
        least_share=weapon.least_share,
    )


def _opening_ticks(model: Constants, stats: _Stats, ranges: _Ranges, stop_at: Floats) -> Floats:
    """The time from coming into range until a gun's first shot lands."""
    weapon = stats.weapon
    # Most shots are fired from where the armies end up, however far the weapon could reach.
    nearest = np.minimum(stop_at, facing(stop_at)).min(ENEMY, keepdims=True)
    gap = np.minimum(ranges.of_gun * (1 - model.range_edge), nearest)
    flight = gap * weapon.slowness + weapon.climb
    return np.asarray(flight + model.aim * stats.rules.ticks_per_second + weapon.wind_up)


def _make_aims(model: Constants, stats: _Stats, guns: Guns) -> Aims:
    weapon = stats.weapon
    enemy = stats.enemy
    share = stats.damage * weapon.critical / enemy.health
    width = np.where(enemy.size > 0, enemy.size + model.miss_splash * weapon.blast, np.inf)
    guidance = np.where(weapon.is_homing > 0, model.homing, 1)
    return Aims(
        acts=stats.acts,
        share=share,
        kills=1 / np.ceil(1 / share - GONE).clip(1),
        landing=weapon.hits ** (1 - model.stray) * weapon.hit_chance * (1 - enemy.dodge),
        front=_front(model, stats, guns),
        neighbours=_neighbours(model, stats),
        miss=model.miss * guidance * enemy.speed / stats.rules.ticks_per_second / width,
        scatter=model.scatter * weapon.scatter / width,
    )


def _front(model: Constants, stats: _Stats, guns: Guns) -> Floats:
    """How many units can fire before they get in each other's way."""
    is_open = stats.is_airborne | (stats.unit.ground == SEA) | (stats.weapon.climb > 0)
    passes_friends = stats.shoots & stats.rules.shots_pass_friends
    breadth = np.select(
        [is_open, passes_friends, stats.unit.speed == 0, stats.weapon.is_melee > 0],
        [model.open_front, model.passing_front, model.fixed_front, model.melee_front],
        1,
    )
    reload_seconds = guns.reload / stats.rules.ticks_per_second
    return np.asarray(model.front * (reload_seconds / model.usual_reload) ** model.wait * breadth)


def _neighbours(model: Constants, stats: _Stats) -> Floats:
    """How many other units a blast catches in a large army."""
    blast = stats.weapon.blast
    spacing = np.where(stats.enemy.size > 0, stats.enemy.size, blast)
    on_the_ground = np.where(blast > 0, model.splash * (blast / spacing) ** 2, 0)
    return np.asarray(on_the_ground * np.where(stats.enemy.ground == AIR, model.air_splash, 1))


def _kiting_pace(model: Constants, stats: _Stats, ranges: _Ranges, guns: Guns) -> Floats:
    """The speed that an army can keep up while its longest guns fire, which is that of its slowest squad."""
    unit = stats.unit
    is_longest = stats.shoots & stats.acts & (ranges.of_gun == ranges.of_squad)
    # A turret fires as it goes. Another unit runs only for what is left of its reload.
    running = (1 - (stats.weapon.wind_up + unit.turn) / guns.reload).clip(0) * is_longest
    only_supports = stats.is_support & ~stats.acts.any((WEAPON, ENEMY), keepdims=True)
    running = np.where(only_supports, 1, running.max((WEAPON, ENEMY), keepdims=True))
    pace = model.kite * unit.speed * unit.can_kite * running
    return np.asarray(np.where(stats.counts > 0, pace, np.inf).min(SQUAD, keepdims=True))


def _make_sides(model: Constants, stats: _Stats, ranges: _Ranges, pace: Floats) -> Sides:
    """An army kites at `pace` if it outranges its enemy and is chased."""
    unit = stats.unit
    reach = ranges.of_squad.max((SQUAD, ENEMY), keepdims=True)
    chase = facing((unit.speed * (stats.counts > 0) * (unit.passes == 0)).max(SQUAD, keepdims=True))
    speed = np.where((reach > facing(reach)) & (chase > 0), pace, 0)
    seconds = model.room * np.fmax(1, speed / chase) ** 2
    is_shot_at = facing(np.asarray((stats.shoots & stats.acts).any(WHOLE_ARMY, keepdims=True)))
    fights_back = stats.acts.any(WHOLE_ARMY, keepdims=True)
    return Sides(
        kiting_speed=speed,
        kiting_ticks=seconds * stats.rules.ticks_per_second * np.where(is_shot_at, 1, model.circling),
        most_loss=np.where(fights_back, model.most_loss, model.most_free_loss),
    )
