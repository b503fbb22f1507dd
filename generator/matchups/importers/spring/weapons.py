"""Decides which of a unit's weapons really fire and at what, and writes them in the data format."""

from collections import Counter
from collections.abc import Mapping
from math import atan2, degrees, hypot, isclose, radians
from typing import Any, NamedTuple

from matchups import limits
from matchups.importers.cleaning import bounded, tidy, usable_key
from matchups.importers.report import Note, Report
from matchups.importers.spring.classify import blows_itself_up, layer_of
from matchups.importers.spring.definitions import FRAMES, EngineUnit, EngineWeapon, Mount
from matchups.importers.spring.tags import HUGE
from matchups.roster import DEFAULT_TARGETS, LAYERS, float32

_INSTANT = frozenset({"beamlaser", "lightningcannon", "melee", "rifle"})
_FIRING = _INSTANT | {
    "cannon",
    "lasercannon",
    "missilelauncher",
    "starburstlauncher",
    "torpedolauncher",
    "aircraftbomb",
    "flame",
    "emgcannon",
    "dgun",
}
_GUIDED = frozenset({"missilelauncher", "starburstlauncher", "torpedolauncher"})
# The custom parameters by which a game's own code gives a weapon an effect that we do not model.
_ADDED_BY_CODE = (
    "cluster_def cluster spark_forkdamage area_onhit_damage area_damage_dps carried_unit overpenetrate "
    "speceffect sweepfire spawns_name extra_damage setunitsonfire timeslow_damagefactor is_capture "
    "reammoseconds disarmdamagemult"
)
# The engine raises no damage to a trace of it.
_TRACE = 0.011
# The share of its damage that a fading beam has lost at full range.
_BEAM_FALLOFF = 0.5
# The gravity of most maps, as a distance a second, each second.
_GRAVITY = 130
# A unit that kites can veer by this many degrees, to bring a gun to bear.
_VEER = 30


def single(value: float) -> float:
    """The shortest decimal that is the same 32-bit float, which is all that the engine keeps."""
    kept = float32(min(max(value, -HUGE), HUGE))
    decimals = (float(f"{kept:.{digits}g}") for digits in range(1, 10))
    return next(decimal for decimal in decimals if float32(decimal) == kept)


def real_mounts(unit: EngineUnit, report: Report) -> tuple[list[Mount], bool]:
    """The mounts that count, and whether the unit can switch to another that was left out."""
    mounts: list[Mount] = []
    has_other_mode = False
    for mount in unit.mounts:
        weapon = mount.weapon
        if weapon.id == "noweapon" or weapon.type == "shield":
            continue
        if _is_dummy(weapon) or (blows_itself_up(unit) and not weapon.is_interceptor and weapon.range < 100):
            report.note(Note.DUMMY_WEAPON, f"{unit.id}: {weapon.id}")
        elif weapon.custom.has("smart_backup") or any(_is_other_mode(unit, kept, mount) for kept in mounts):
            report.note(Note.OTHER_MODE, f"{unit.id}: {weapon.id}")
            has_other_mode = True
        else:
            mounts.append(mount)
    # Groups 0 and 1 keep the game's order, and the later groups follow them.
    mounts.sort(key=lambda mount: max(1, group_of(mount)))
    return mounts, has_other_mode


def group_of(mount: Mount) -> float:
    """In Beyond All Reason, group 0 always fires, and of the others one at a time, group 1 first.

    What fires on an order is always at hand.
    """
    return 0 if mount.weapon.is_manual else mount.weapon.custom.number("weapons_group")


def targets_of(mount: Mount, layers: list[str], units: Mapping[str, EngineUnit]) -> set[str]:
    """The ids of the units on these layers that the mount's categories allow it to aim at."""
    words = mount.only_targets
    return {
        name
        for name, unit in units.items()
        if layer_of(unit) in layers and (words is None or words & unit.categories)
    }


def fires_ahead_only(unit: EngineUnit, mounts: list[Mount]) -> bool:
    """Whether it moves on land or sea, and loses half its DPS or more when it turns its back."""
    if unit.movement in ("", "air"):
        return False
    guns = [
        mount
        for mount in mounts
        if not (mount.weapon.is_manual or mount.weapon.is_interceptor or mount.weapon.is_stun)
    ]
    ahead = sum(_best_dps(mount.weapon) for mount in guns if not _covers_rear(mount))
    all_round = sum(_best_dps(mount.weapon) for mount in guns if _covers_rear(mount))
    return ahead > 0 and ahead >= all_round


def _covers_rear(mount: Mount) -> bool:
    direction = mount.direction
    off_rear = degrees(atan2(hypot(direction.sideways, direction.up), -direction.forward))
    return mount.arc <= 0 or off_rear - mount.arc / 2 <= _VEER


def _best_dps(weapon: EngineWeapon) -> float:
    """The weapon's DPS against the armor class that it harms most."""
    return max(weapon.damage.values()) * weapon.burst * weapon.projectiles / _reload(weapon)


def uncounted_harm(unit: EngineUnit, units: Mapping[str, EngineUnit]) -> str:
    """The kind of harm that the game's code adds to the unit's weapons, if its DPS is above theirs."""
    added_dps = Counter[str]()
    for mount in unit.mounts:
        custom = mount.weapon.custom
        if drones := custom.text("carried_unit").lower().split():
            drone_dps = _default_dps(units[drones[0]]) if drones[0] in units else 0
            # A drone with no gun of its own is a bomb.
            added_dps["drones"] += int(drone_dps * max(1, custom.number("maxunits"))) or limits.AMOUNT
        share_burning = min(1, custom.number("area_onhit_time") / _reload(mount.weapon))
        added_dps["fire"] += int(custom.number("area_onhit_damage") * share_burning)
        # A shell that splits does no harm itself, nor does one that only carries something.
        added_dps["fragments"] += limits.AMOUNT if custom.text("speceffect") == "split" else 0
        added_dps["payload"] += 1 if custom.has("spawns_name junotype") else 0
    return next((kind for kind, dps in added_dps.most_common(1) if dps > _default_dps(unit)), "")


def _default_dps(unit: EngineUnit) -> float:
    """The DPS of the unit's real weapons against the default armor class."""
    weapons = [mount.weapon for mount in unit.mounts]
    guns = [weapon for weapon in weapons if not (_is_dummy(weapon) or weapon.is_interceptor)]
    return sum(gun.damage["default"] * gun.burst * gun.projectiles / _reload(gun) for gun in guns)


def _reload(weapon: EngineWeapon) -> float:
    return max(weapon.custom.number("script_reload", weapon.reload), weapon.stockpile_time or 0, 1 / FRAMES)


def _is_dummy(weapon: EngineWeapon) -> bool:
    if weapon.is_interceptor:
        return False
    custom = weapon.custom
    is_marked = custom.flag("bogus") or custom.flag("nofire") or custom.number("weapons_group") < 0
    is_named = any(word in f"{weapon.id} {weapon.name}".lower() for word in ("bogus", "fake", "dummy"))
    return is_marked or is_named or weapon.type not in _FIRING or max(weapon.damage.values()) < _TRACE


def _is_other_mode(unit: EngineUnit, first: Mount, second: Mount) -> bool:
    """Whether a unit fires only one of the two guns at a time, as with a low and a high arc."""
    one = first.weapon
    other = second.weapon
    if group_of(first) or group_of(second) or one.id == other.id or first.only_targets != second.only_targets:
        return False
    # Beyond All Reason gives a switch a name of its own where it chooses between two weapons.
    if unit.can_switch and unit.custom.has("onoffname"):
        return True
    is_one_barrel = (one.type, one.range) == (other.type, other.range)
    has_two_shells = one.type == "cannon" and one.damage != other.damage
    return is_one_barrel and (unit.can_switch or has_two_shells)


def layers_hit(unit: EngineUnit, mount: Mount, mounts: list[Mount]) -> list[str]:
    """The layers that the weapon can reach from this unit. `mounts` are all of the unit's real weapons."""
    weapon = mount.weapon
    layer = layer_of(unit)
    layers = {"land", "air", "surface"}
    if weapon.is_water_weapon:
        layers.add("underwater")
    if weapon.type == "torpedolauncher" and not (weapon.leaves_water and layer == "underwater"):
        layers -= {"land", "air"}
    if weapon.type in ("aircraftbomb", "dgun"):
        layers -= {"air"}
    has_dry_weapon = any(not other.weapon.is_water_weapon for other in mounts)
    is_amphibious = layer == "land" and unit.movement in ("bot", "tank") and has_dry_weapon
    if is_amphibious and weapon.is_water_weapon and weapon.fires_submerged and weapon.type != "dgun":
        # An amphibious unit fires these only from the sea bed, where its other weapons are silent.
        layers &= {"underwater"}
    if layer == "underwater" and not weapon.fires_submerged and unit.movement:
        layers = set()
    return [name for name in LAYERS if name in layers]


def _climb_time(carrier: EngineUnit, weapon: EngineWeapon) -> float:
    """The seconds that a vertical launch or a high arc adds to a shot's flight."""
    is_high = carrier.fires_high if weapon.is_high_arc is None else weapon.is_high_arc
    if not (is_high and weapon.type == "cannon" and weapon.speed):
        return weapon.launch_time
    speed = weapon.speed * FRAMES
    return max(0, 2 * speed / _GRAVITY - weapon.range / speed)


class _Aim(NamedTuple):
    """What a mounted weapon can aim at, among the units of this game."""

    targets: list[EngineUnit]
    layers: list[str]
    """The layers that hold a target."""
    categories: list[str] | None
    """The categories that it is limited to. None if the layers alone say what it can aim at."""


class _Cadence(NamedTuple):
    """How a weapon fires. Times are in seconds."""

    reload: float
    burst: int
    projectiles: int
    beam_time: float
    damage_factor: float = 1
    """How many of the engine's beams one of our hits stands for."""


class _Fitter(NamedTuple):
    """Brings one weapon's stats within the data format's limits, and reports any that it has to change."""

    weapon: EngineWeapon
    report: Report

    def stat(self, value: float, what: str, most: float = limits.AMOUNT) -> float:
        return bounded(single(value), f"{what} of {self.weapon.id}", self.report, most=most)

    def quantity(self, value: int, what: str, most: int) -> int:
        return bounded(value, f"{what} of {self.weapon.id}", self.report, least=1, most=most)


def weapon_record(
    carrier: EngineUnit,
    mount: Mount,
    layers: list[str],
    units: Mapping[str, EngineUnit],
    report: Report,
    *,
    is_recoil: bool,
) -> dict[str, Any]:
    """The weapon under the keys of the data format, with None for a default. `units` are the whole game's."""
    weapon = mount.weapon
    fit = _Fitter(weapon, report)
    aim = _aim(mount, layers, units)
    usual, exceptions = _damage_table(weapon, aim.targets, is_recoil=is_recoil)
    cadence = _cadence(weapon, fit)

    def damage(amount: float) -> float:
        return fit.stat(amount * cadence.damage_factor if amount >= _TRACE else 0, "damage")

    return {
        "name": tidy(weapon.name) or usable_key(weapon.id),
        "damage": damage(usual),
        **_cadence_stats(weapon, cadence, fit),
        "range": fit.stat(round(weapon.range, 3), "range"),
        **_falloff_stats(weapon, fit),
        **_flight_stats(carrier, weapon, fit),
        "targets": None if aim.layers == list(DEFAULT_TARGETS) else aim.layers,
        "only_targets": aim.categories,
        "command": weapon.is_manual or None,
        "stockpile": weapon.stockpile_time is not None or None,
        "dropped": weapon.type == "aircraftbomb" or None,
        "effect": _effect(weapon),
        "on_hit": _stun(weapon, fit),
        "scripted": _is_scripted(weapon) or None,
        "shot_cost": _shot_cost(weapon, fit) or None,
        "damage_against": {usable_key(armor): damage(exceptions[armor]) for armor in exceptions} or None,
    }


def _aim(mount: Mount, layers: list[str], units: Mapping[str, EngineUnit]) -> _Aim:
    categories = mount.only_targets
    in_reach = {name: layer for name, unit in units.items() if (layer := layer_of(unit)) in layers}
    aimed_at = [name for name in in_reach if categories is None or categories & units[name].categories]
    targets = [units[name] for name in aimed_at]
    layers_aimed_at = {in_reach[name] for name in aimed_at}
    target_layers: list[str] = [layer for layer in layers if layer in layers_aimed_at]
    if categories and len(targets) < sum(layer in target_layers for layer in in_reach.values()):
        return _Aim(targets, target_layers, sorted(map(usable_key, categories)))
    return _Aim(targets, target_layers, None)


def _damage_table(
    weapon: EngineWeapon, targets: list[EngineUnit], *, is_recoil: bool
) -> tuple[float, dict[str, float]]:
    """The weapon's usual damage, and its damage to each armor class that takes another amount."""
    # Spring raises a default damage of 0 to 1, and Recoil does not.
    usual = weapon.damage["default"] or (0 if is_recoil else 1)
    amounts = weapon.damage | {"default": usual}
    by_class = {unit.armor: amounts.get(unit.armor, usual) for unit in targets}
    # The damage that pages show should be one that fighters take, and not only scenery.
    fighters = [unit for unit in targets if unit.mounts] or targets
    wearers = Counter(unit.armor for unit in fighters)
    taking_usual = sum(count for armor, count in wearers.items() if by_class[armor] == usual)
    if taking_usual < len(fighters) / 4:
        commonest_class, _ = wearers.most_common(1)[0]
        usual = by_class[commonest_class]
    return usual, {armor: amount for armor, amount in sorted(by_class.items()) if amount != usual}


def _cadence(weapon: EngineWeapon, fit: _Fitter) -> _Cadence:
    custom = weapon.custom
    reload = _reload(weapon)
    projectiles = fit.quantity(weapon.projectiles, "projectiles", limits.PROJECTILES)
    if weapon.type != "beamlaser" or not weapon.beam_time:
        burst = fit.quantity(int(custom.number("script_burst", weapon.burst)), "burst", limits.BURST)
        return _Cadence(reload, burst, projectiles, beam_time=0)
    # Several beams at once are one stronger beam.
    beam = _Cadence(reload, burst=1, projectiles=1, beam_time=weapon.beam_time, damage_factor=projectiles)
    if not custom.has("sweepfire_firetime"):
        return beam
    # The unit's script fires one beam after another for the whole sweep.
    sweep_frames = int(custom.number("sweepfire_firetime") * FRAMES + 0.5)
    beam_frames = max(1, int(float32(float32(weapon.beam_time) * FRAMES)))
    return beam._replace(
        reload=custom.number("sweepfire_reloadtime", reload),
        beam_time=round(sweep_frames / FRAMES + 1e-3, 3),
        damage_factor=projectiles * (sweep_frames / beam_frames),
    )


def _cadence_stats(weapon: EngineWeapon, cadence: _Cadence, fit: _Fitter) -> dict[str, Any]:
    has_burst = cadence.burst > 1
    longest_gap = limits.BURST_SECONDS / (cadence.burst + 1)
    return {
        "reload": fit.stat(cadence.reload, "reload", limits.SECONDS),
        "burst": cadence.burst if has_burst else None,
        "burst_gap": fit.stat(weapon.burst_gap, "burst gap", longest_gap) if has_burst else None,
        "projectiles": cadence.projectiles if cadence.projectiles > 1 else None,
        "beam_time": fit.stat(cadence.beam_time, "beam time", limits.BEAM_SECONDS) or None,
    }


def _falloff_stats(weapon: EngineWeapon, fit: _Fitter) -> dict[str, float | None]:
    """How the damage drops with distance: a beam fades, and any weapon may have a curve of its own."""
    stats: dict[str, float | None] = dict.fromkeys(("falloff", "falloff_power", "least_share"))
    if weapon.type == "beamlaser" and weapon.least_intensity < 1:
        stats["falloff"] = _BEAM_FALLOFF
        stats["least_share"] = fit.stat(weapon.least_intensity, "intensity", 1) or None
    if weapon.falloff_power > 0 and not weapon.has_odd_damage:
        stats["falloff"] = 1
        stats["falloff_power"] = fit.stat(weapon.falloff_power, "fall-off", 100)
    return stats


def _flight_stats(carrier: EngineUnit, weapon: EngineWeapon, fit: _Fitter) -> dict[str, Any]:
    """How a shot flies, and what it does where it lands."""
    scatter = max(weapon.scatter, radians(weapon.custom.number("spread_angle")) / 2)
    speed = 0 if weapon.type in _INSTANT else weapon.speed
    edge = weapon.edge if weapon.splash else 0
    return {
        "shot_speed": fit.stat(round(speed, 5), "speed") or None,
        "climb_time": fit.stat(round(_climb_time(carrier, weapon), 1), "climb", limits.SECONDS) or None,
        "scatter": fit.stat(round(scatter, 4), "accuracy", 1) or None,
        "spray": fit.stat(round(weapon.spray, 4), "spray", 1) or None,
        "homing": (weapon.is_homing and weapon.type in _GUIDED) or None,
        "splash": fit.stat(weapon.splash, "splash") or None,
        "splash_edge": fit.stat(edge, "edge", 1) or None,
    }


def _shot_cost(weapon: EngineWeapon, fit: _Fitter) -> dict[str, float]:
    return {cost: fit.stat(amount, cost) for cost, amount in weapon.shot_cost.items() if amount > 0}


def _effect(weapon: EngineWeapon) -> str | None:
    """What the weapon does in place of damage, if anything."""
    if weapon.is_interceptor:
        return "intercept"
    only_disables = any(map(weapon.custom.flag, ("timeslow_onlyslow", "disarmdamageonly", "is_capture")))
    return "stun" if weapon.is_stun or only_disables else None


def _stun(weapon: EngineWeapon, fit: _Fitter) -> dict[str, Any] | None:
    """What a paralyser's target suffers, once the weapon's damage has built up to the target's health."""
    if not weapon.is_stun or weapon.is_interceptor or weapon.stun_time <= 0:
        return None
    return {"stun": True, "seconds": fit.stat(weapon.stun_time, "stun", limits.SECONDS)}


def _is_scripted(weapon: EngineWeapon) -> bool:
    """Whether the game's own code makes the weapon do something that its stats do not say."""
    # A game may note every weapon's damage for its own tooltips. Only a different amount tells of a script.
    shown = weapon.custom.number("stats_damage", weapon.damage["default"])
    is_as_shown = any(isclose(shown, amount, rel_tol=0.02, abs_tol=1) for amount in weapon.damage.values())
    return weapon.custom.has(_ADDED_BY_CODE) or weapon.has_odd_damage or not is_as_shown
