"""Reads weapon sections, and works out what each weapon can hit."""

from math import pi
from typing import Any, NamedTuple

from matchups import limits
from matchups.importers.cleaning import bounded, tidy
from matchups.importers.report import Note, Report
from matchups.importers.ta.install import Install
from matchups.importers.tdf import Section
from matchups.roster import DEFAULT_TARGETS, LAYERS

_WAYS_TO_FIRE = ("turret", "vlaunch", "lineofsight", "selfprop", "dropped")
# The seconds of one tick, which is the shortest reload.
_ONE_TICK = 0.033
# An angle is in 65,536ths of a turn, and is taken to be the whole width of the error.
_ERROR_PER_ANGLE = pi / 65_536


class _Defined(NamedTuple):
    section: Section
    file: str


def read_weapons(install: Install, folder: str | None, report: Report) -> dict[str, Section]:
    """Each weapon's section by its lower-case name, after the game's rules for clashes."""
    by_number = _by_number(_all_definitions(install, folder), report)
    weapons: dict[str, Section] = {}
    for number in sorted(by_number):
        section = by_number[number].section
        if weapons.setdefault(section.name, section) is not section:
            report.note(Note.REPLACED_WEAPON, f"{section.name} with ID {number} loses its name to a lower ID")
    return weapons


def _all_definitions(install: Install, folder: str | None) -> list[_Defined]:
    """Every weapon section, in the order in which the game reads them."""
    # The later of two sections with one ID wins, so loose files go last.
    files = sorted(install.files(folder, ".tdf"), key=lambda file: install.rank(file) == 0)
    definitions = []
    for file in files:
        if root := install.definitions(file):
            definitions += [_Defined(section, file.shown) for section in root.sections]
    if not any("id" in defined.section.values for defined in definitions):
        # Some patched engines number the weapons themselves.
        for number, defined in enumerate(definitions, 1):
            defined.section.values["id"] = str(number)
    return definitions


def _by_number(definitions: list[_Defined], report: Report) -> dict[int, _Defined]:
    """The last definition with each ID."""
    by_number: dict[int, _Defined] = {}
    for section, file in definitions:
        number = section.integer("id")
        if number <= 0:
            report.note(Note.NUMBERLESS_WEAPON, section.name)
            continue
        if earlier := by_number.get(number):
            report.note(
                Note.REPLACED_WEAPON,
                f"{earlier.section.name} in {earlier.file} loses ID {number} to {section.name} in {file}",
            )
            _inherit_damage(section, earlier.section)
        by_number[number] = _Defined(section, file)
    return by_number


def _inherit_damage(weapon: Section, replaced: Section) -> None:
    """As in the game, a weapon that takes another's ID keeps that one's damage against named units."""
    own = weapon.section("damage")
    earlier = replaced.section("damage")
    inherited = {unit: amount for unit, amount in earlier.values.items() if unit != "default"}
    weapon.sections.insert(0, Section("damage", inherited | own.values, made_from=[own, earlier]))


def weapon_record(section: Section, unit_ids: dict[str, str], report: Report) -> dict[str, Any]:
    """The weapon under the keys of the data format, with defaults left out."""
    name = section.name
    damage = bounded(section.section("damage").integer("default"), f"damage of {name}", report)
    reload = bounded(section.decimal("reloadtime"), f"reload of {name}", report, most=limits.SECONDS)
    if not reload:
        report.note(Note.ZERO_RELOAD, name)
    record: dict[str, Any] = {
        "name": tidy(section.text("name")) or tidy(name) or "Weapon",
        "damage": damage,
        "reload": reload or _ONE_TICK,
        **_burst(section, reload, report),
        "range": bounded(section.integer("range", 32767), f"range of {name}", report),
        **_flight(section, report),
    }
    layers = targets(section)
    if layers != list(DEFAULT_TARGETS):
        record["targets"] = layers
    against = _damage_against(section, damage, unit_ids, report)
    for key, flag in (("command", "commandfire"), ("stockpile", "stockpile"), ("dropped", "dropped")):
        if section.flag(flag):
            record[key] = True
    if section.flag("interceptor") or section.flag("paralyzer"):
        record["effect"] = "intercept" if section.flag("interceptor") else "stun"
    elif not layers or not (damage or any(against.values())):
        report.note(Note.HARMLESS_WEAPON, name)
    return record | ({"damage_against": against} if against else {})


def _damage_against(weapon: Section, usual: int, unit_ids: dict[str, str], report: Report) -> dict[str, int]:
    """The damage to each unit that takes another amount than the usual, by our id."""
    table = weapon.section("damage")
    against = {}
    for unit in sorted(table.values.keys() - {"default"}):
        if unit not in unit_ids:
            report.note(Note.UNKNOWN_DAMAGE, f"{weapon.name} against {tidy(unit)}")
            continue
        amount = bounded(table.integer(unit), f"damage of {weapon.name} against {unit}", report)
        if amount != usual:
            against[unit_ids[unit]] = amount
    return against


def _flight(section: Section, report: Report) -> dict[str, Any]:
    """What a shot costs, how it flies and what it does where it lands, with None for a default."""

    def stat(value: float, what: str, most: float = limits.AMOUNT) -> float | None:
        return bounded(value, f"{what} of {section.name}", report, most=most) or None

    splash = stat(section.integer("areaofeffect") // 2, "splash")
    climb_time = section.decimal("weapontimer") if section.flag("vlaunch") else 0
    costs = {cost: stat(section.decimal(f"{cost}pershot"), cost) for cost in ("metal", "energy")}
    return {
        "shot_speed": stat(round(section.decimal("weaponvelocity") / 30, 2), "speed"),
        "climb_time": stat(climb_time, "climb", limits.SECONDS),
        "scatter": stat(round(section.integer("accuracy") * _ERROR_PER_ANGLE, 4), "accuracy", 1),
        "spray": stat(round(section.integer("sprayangle") * _ERROR_PER_ANGLE, 4), "spray", 1),
        "homing": _is_homing(section) or None,
        "shot_cost": {cost: amount for cost, amount in costs.items() if amount} or None,
        "splash": splash,
        "splash_edge": stat(section.decimal("edgeeffectiveness"), "edge", 1) if splash else None,
    }


def _burst(section: Section, reload: float, report: Report) -> dict[str, float]:
    """The keys of a burst, or none for a single shot. The game ignores the burst of a bomb."""
    burst = bounded(section.integer("burst"), f"burst of {section.name}", report, most=limits.BURST)
    if not burst:
        return {}
    longest_gap = min(limits.longest_burst(reload), limits.SECONDS) / (burst + 1)
    gap = bounded(section.decimal("burstrate"), f"burst rate of {section.name}", report, most=longest_gap)
    if section.flag("dropped"):
        report.note(Note.BOMB_BURST, section.name)
        return {}
    return {"burst": burst, "burst_gap": gap} if gap else {"burst": burst}


def _is_homing(weapon: Section) -> bool:
    return weapon.flag("guidance") and weapon.flag("tracks")


def targets(weapon: Section) -> list[str]:
    """The layers that the weapon can hit."""
    if not any(map(weapon.flag, _WAYS_TO_FIRE)):
        return []
    # The game lets most weapons fire at aircraft, but only a homing shot can be counted on to hit one.
    above_water = {"land", "surface", "air"} if _is_homing(weapon) else {"land", "surface"}
    if weapon.flag("waterweapon"):
        layers = {"surface"} if weapon.flag("nottounderwater") else {"surface", "underwater"}
        if weapon.flag("surfacefire"):
            layers |= above_water
    else:
        layers = {"air"} if weapon.flag("toairweapon") else above_water
    if weapon.flag("notairweapon") or weapon.flag("nottoair"):
        layers -= {"air"}
    return [layer for layer in LAYERS if layer in layers]
