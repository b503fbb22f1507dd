"""Which of a unit's weapons really fire, at what, and how the data format says so."""

from collections import Counter
from collections.abc import Mapping
from math import atan2, degrees, hypot, isclose, radians
from typing import Any

from matchups import limits
from matchups.importers.cleaning import bounded, tidy, usable_key
from matchups.importers.report import Note, Report
from matchups.importers.spring.classify import blows_itself_up, layer_of
from matchups.importers.spring.definitions import FRAMES, EngineUnit, EngineWeapon, Mount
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
_ADDED_BY_CODE = (
    "cluster_def cluster spark_forkdamage area_onhit_damage area_damage_dps carried_unit overpenetrate "
    "speceffect sweepfire spawns_name extra_damage setunitsonfire timeslow_damagefactor is_capture "
    "reammoseconds disarmdamagemult"
)
# The engine raises no damage to a trace of it.
_TRACE = 0.011
_BEAM_FALLOFF = 0.5
# Past every limit, and still a 32-bit float.
_HUGE = 1e30
# Distance a second, each second, on most maps.
_GRAVITY = 130
# A unit that backs away can veer by this many degrees, to bring a gun to bear.
_VEER = 30


def single(value: float) -> float:
    """The shortest decimal that is the same 32-bit float, which is all that the engine keeps."""
    kept = float32(min(max(value, -_HUGE), _HUGE))
    return next(short for digits in range(1, 10) if float32(short := float(f"{kept:.{digits}g}")) == kept)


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
    return sorted(mounts, key=lambda mount: group_of(mount) > 1 and group_of(mount)), has_other_mode


def group_of(mount: Mount) -> float:
    """In Beyond All Reason, group 0 always fires, and of the others one at a time, group 1 first.

    What fires on an order is always at hand.
    """
    return 0 if mount.weapon.is_manual else mount.weapon.custom.number("weapons_group")


def targets_of(mount: Mount, layers: list[str], units: Mapping[str, EngineUnit]) -> set[str]:
    words = mount.only_targets
    return {n for n, u in units.items() if layer_of(u) in layers and (words is None or words & u.categories)}


def fires_ahead_only(unit: EngineUnit, mounts: list[Mount]) -> bool:
    """Whether it moves on land or sea, and loses half its DPS or more when it turns its back."""
    if unit.movement in ("", "air"):
        return False
    guns = [m for m in mounts if not (m.weapon.is_manual or m.weapon.is_interceptor or m.weapon.is_stun)]
    ahead = sum(_best_dps(mount.weapon) for mount in guns if not _covers_rear(mount))
    all_round = sum(_best_dps(mount.weapon) for mount in guns if _covers_rear(mount))
    return ahead > 0 and ahead >= all_round


def _covers_rear(mount: Mount) -> bool:
    direction = mount.direction
    off_rear = degrees(atan2(hypot(direction.sideways, direction.up), -direction.forward))
    return mount.arc <= 0 or off_rear - mount.arc / 2 <= _VEER


def _best_dps(weapon: EngineWeapon) -> float:
    """Against the armor class that it harms most."""
    return max(weapon.damage.values()) * weapon.burst * weapon.projectiles / _reload(weapon)


def uncounted_harm(unit: EngineUnit, units: Mapping[str, EngineUnit]) -> str:
    """What the game's code adds to its weapons, if that does more than they do."""

    def rate(mounts: list[Mount]) -> float:
        guns = (m.weapon for m in mounts if not (_is_dummy(m.weapon) or m.weapon.is_interceptor))
        return sum(w.damage["default"] * w.burst * w.projectiles / _reload(w) for w in guns)

    more = Counter[str]()
    for mount in unit.mounts:
        custom = mount.weapon.custom
        if names := custom.text("carried_unit").lower().split():
            each = rate(units[names[0]].mounts) if names[0] in units else 0
            # One with no gun of its own is a bomb.
            more["drones"] += int(each * max(1, custom.number("maxunits"))) or limits.AMOUNT
        burning = custom.number("area_onhit_time") / _reload(mount.weapon)
        more["fire"] += int(custom.number("area_onhit_damage") * min(1, burning))
        # A shell that splits does no harm itself, nor does one that only carries something.
        more["fragments"] += limits.AMOUNT * (custom.text("speceffect") == "split")
        more["payload"] += custom.has("spawns_name junotype")
    return next((means for means, amount in more.most_common(1) if amount > rate(unit.mounts)), "")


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
    weapon, layer = mount.weapon, layer_of(unit)
    layers = (
        {"land", "air", "surface", "underwater"} if weapon.is_water_weapon else {"land", "air", "surface"}
    )
    if weapon.type == "torpedolauncher" and not (weapon.leaves_water and layer == "underwater"):
        layers -= {"land", "air"}
    if weapon.type in ("aircraftbomb", "dgun"):
        layers -= {"air"}
    has_dry_weapon = any(not other.weapon.is_water_weapon for other in mounts)
    if layer == "land" and unit.movement in ("bot", "tank") and has_dry_weapon and weapon.type != "dgun":
        # An amphibious unit fires these only from the sea bed, where its other weapons are silent.
        layers &= {"underwater"} if weapon.is_water_weapon and weapon.fires_submerged else layers
    if layer == "underwater" and not weapon.fires_submerged and unit.movement:
        layers = set()
    return [name for name in LAYERS if name in layers]


def _climb_time(carrier: EngineUnit, weapon: EngineWeapon) -> float:
    is_high = carrier.fires_high if weapon.is_high_arc is None else weapon.is_high_arc
    if not (is_high and weapon.type == "cannon" and weapon.speed):
        return weapon.launch_time
    speed = weapon.speed * FRAMES
    return max(0, 2 * speed / _GRAVITY - weapon.range / speed)


def weapon_record(
    carrier: EngineUnit,
    mount: Mount,
    layers: list[str],
    units: Mapping[str, EngineUnit],
    report: Report,
    *,
    is_recoil: bool,
) -> dict[str, Any]:
    """With None for a default. `units` are all those in the data."""
    weapon, custom = mount.weapon, mount.weapon.custom

    def figure(value: float, what: str, most: float = limits.AMOUNT) -> float:
        return bounded(single(value), f"{what} of {weapon.id}", report, most=most)

    words = mount.only_targets
    aimed_at = [unit for unit in units.values() if layer_of(unit) in layers]
    targets = [unit for unit in aimed_at if words is None or words & unit.categories]
    layers = [layer for layer in layers if any(layer_of(unit) == layer for unit in targets)]
    aimed_at = [unit for unit in aimed_at if layer_of(unit) in layers]
    usual = weapon.damage["default"] or (0 if is_recoil else 1)
    by_class = {
        u.armor: weapon.damage.get(u.armor, usual) if u.armor != "default" else usual for u in targets
    }
    # The damage that is shown is one that fighters take, and not scenery.
    worn = Counter(unit.armor for unit in targets if unit.mounts) or Counter(unit.armor for unit in targets)
    if 4 * sum(count for armor, count in worn.items() if by_class[armor] == usual) < worn.total():
        usual = by_class[worn.most_common(1)[0][0]]

    is_beam = weapon.type == "beamlaser"
    reload = _reload(weapon)
    scatter = max(weapon.scatter, radians(custom.number("spread_angle")) / 2)
    burst = 1 if is_beam and weapon.beam_time else int(custom.number("script_burst", weapon.burst))
    burst = bounded(burst, f"burst of {weapon.id}", report, least=1, most=limits.BURST)
    projectiles = bounded(
        weapon.projectiles, f"projectiles of {weapon.id}", report, least=1, most=limits.PROJECTILES
    )
    # Several beams at once are one stronger beam.
    times, projectiles = (float(projectiles), 1) if is_beam and weapon.beam_time else (1, projectiles)

    beam_time = weapon.beam_time
    if is_beam and beam_time and custom.has("sweepfire_firetime"):
        # Its script fires one beam after another for that long.
        frames = int(custom.number("sweepfire_firetime") * FRAMES + 0.5)
        times *= frames / max(1, int(float32(float32(beam_time) * FRAMES)))
        beam_time, reload = round(frames / FRAMES + 1e-3, 3), custom.number("sweepfire_reloadtime", reload)
    # A game may note every weapon's damage for its own tooltips. Only another figure tells of a script.
    shown = custom.number("stats_damage", weapon.damage["default"])
    is_misleading = not any(
        isclose(shown, amount, rel_tol=0.02, abs_tol=1) for amount in weapon.damage.values()
    )

    def damage(amount: float) -> float:
        return figure(amount * times if amount >= _TRACE else 0, "damage")

    is_stun = weapon.is_stun or any(map(custom.flag, ("timeslow_onlyslow", "disarmdamageonly", "is_capture")))
    is_fading = is_beam and weapon.least_intensity < 1
    has_power = weapon.falloff_power > 0 and not weapon.has_odd_damage
    return {
        "name": tidy(weapon.name) or usable_key(weapon.id),
        "damage": damage(usual),
        "reload": figure(reload, "reload", limits.SECONDS),
        "burst": burst if burst > 1 else None,
        "burst_gap": figure(weapon.burst_gap, "burst gap", limits.BURST_SECONDS / (burst + 1))
        if burst > 1
        else None,
        "projectiles": projectiles if projectiles > 1 else None,
        "beam_time": figure(beam_time, "beam time", limits.BEAM_SECONDS) or None if is_beam else None,
        "range": figure(round(weapon.range, 3), "range"),
        "falloff": 1 if has_power else _BEAM_FALLOFF if is_fading else None,
        "falloff_power": figure(weapon.falloff_power, "fall-off", 100) if has_power else None,
        "least_share": figure(weapon.least_intensity, "intensity", 1) or None if is_fading else None,
        "shot_speed": None if weapon.type in _INSTANT else figure(round(weapon.speed, 5), "speed") or None,
        "climb_time": figure(round(_climb_time(carrier, weapon), 1), "climb", limits.SECONDS) or None,
        "scatter": figure(round(scatter, 4), "accuracy", 1) or None,
        "spray": figure(round(weapon.spray, 4), "spray", 1) or None,
        "homing": (weapon.is_homing and weapon.type in _GUIDED) or None,
        "splash": figure(weapon.splash, "splash") or None,
        "splash_edge": figure(weapon.edge, "edge", 1) or None if weapon.splash else None,
        "targets": None if layers == list(DEFAULT_TARGETS) else layers,
        "only_targets": sorted(map(usable_key, words))
        if words and 0 < len(targets) < len(aimed_at)
        else None,
        "command": weapon.is_manual or None,
        "stockpile": weapon.stockpile_time is not None or None,
        "dropped": weapon.type == "aircraftbomb" or None,
        "effect": "intercept" if weapon.is_interceptor else "stun" if is_stun else None,
        "scripted": custom.has(_ADDED_BY_CODE) or weapon.has_odd_damage or is_misleading or None,
        "shot_cost": {cost: figure(n, cost) for cost, n in weapon.shot_cost.items() if n > 0} or None,
        "damage_against": {
            usable_key(armor): damage(amount) for armor, amount in sorted(by_class.items()) if amount != usual
        }
        or None,
    }
