"""Reads weapon sections, and works out what each weapon can hit."""

from math import pi
from typing import Any

from matchups import limits
from matchups.importers.cleaning import bounded, tidy
from matchups.importers.report import Note, Report
from matchups.importers.ta.install import Install
from matchups.importers.tdf import Section
from matchups.roster import DEFAULT_TARGETS, LAYERS

_WAYS_TO_FIRE = ("turret", "vlaunch", "lineofsight", "selfprop", "dropped")
_ONE_TICK = 0.033
# An angle is in 65,536ths of a turn, and is taken to be the whole width of the error.
_ERROR = pi / 65_536


def read_weapons(install: Install, folder: str | None, report: Report) -> dict[str, Section]:
    """Each weapon's section by its lower-case name, after the game's rules for clashes."""
    # The later of two sections with one ID wins, so loose files go last.
    files = sorted(install.files(folder, ".tdf"), key=lambda file: install.rank(file) == 0)
    sections = [(s, file) for file in files if (root := install.definitions(file)) for s in root.sections]
    if not any("id" in section.values for section, _ in sections):
        # Some patched engines number the weapons themselves.
        for number, (section, _) in enumerate(sections, 1):
            section.values["id"] = str(number)

    by_number: dict[int, Section] = {}
    sources: dict[int, str] = {}
    for section, file in sections:
        number = section.integer("id")
        if number <= 0:
            report.note(Note.NUMBERLESS_WEAPON, section.name)
            continue
        if earlier := by_number.get(number):
            report.note(
                Note.REPLACED_WEAPON,
                f"{earlier.name} in {sources[number]} loses ID {number} to {section.name} in {file.shown}",
            )
            named = {
                unit: amount for unit, amount in earlier.section("damage").values.items() if unit != "default"
            }
            section.sections.insert(0, Section("damage", named | section.section("damage").values))
        by_number[number], sources[number] = section, file.shown

    weapons: dict[str, Section] = {}
    for number, section in sorted(by_number.items()):
        if weapons.setdefault(section.name, section) is not section:
            report.note(Note.REPLACED_WEAPON, f"{section.name} with ID {number} loses its name to a lower ID")
    return weapons


def weapon_record(section: Section, unit_ids: dict[str, str], report: Report) -> dict[str, Any]:
    """The weapon under the keys of the data format, with defaults left out."""
    name = section.name
    table = section.section("damage")
    damage = bounded(table.integer("default"), f"damage of {name}", report)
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
    if (layers := targets(section)) != list(DEFAULT_TARGETS):
        record["targets"] = layers
    against = {}
    for unit in sorted(table.values.keys() - {"default"}):
        if unit not in unit_ids:
            report.note(Note.UNKNOWN_DAMAGE, f"{name} against {tidy(unit)}")
        elif (amount := bounded(table.integer(unit), f"damage of {name} against {unit}", report)) != damage:
            against[unit_ids[unit]] = amount
    for key, flag in (("command", "commandfire"), ("stockpile", "stockpile"), ("dropped", "dropped")):
        if section.flag(flag):
            record[key] = True
    if section.flag("interceptor") or section.flag("paralyzer"):
        record["effect"] = "intercept" if section.flag("interceptor") else "stun"
    elif not layers or not (damage or any(against.values())):
        report.note(Note.HARMLESS_WEAPON, name)
    return record | ({"damage_against": against} if against else {})


def _flight(section: Section, report: Report) -> dict[str, Any]:
    def figure(value: float, what: str, most: float = limits.AMOUNT) -> float | None:
        return bounded(value, f"{what} of {section.name}", report, most=most) or None

    splash = figure(section.integer("areaofeffect") // 2, "splash")
    return {
        "shot_speed": figure(round(section.decimal("weaponvelocity") / 30, 2), "speed"),
        "climb_time": figure(section.decimal("weapontimer"), "climb", limits.SECONDS)
        if section.flag("vlaunch")
        else None,
        "scatter": figure(round(section.integer("accuracy") * _ERROR, 4), "accuracy", 1),
        "spray": figure(round(section.integer("sprayangle") * _ERROR, 4), "spray", 1),
        "homing": _is_homing(section) or None,
        "shot_cost": {
            cost: amount
            for cost in ("metal", "energy")
            if (amount := figure(section.decimal(f"{cost}pershot"), cost))
        }
        or None,
        "splash": splash,
        "splash_edge": splash and figure(section.decimal("edgeeffectiveness"), "edge", 1),
    }


def _burst(section: Section, reload: float, report: Report) -> dict[str, float]:
    burst = bounded(section.integer("burst"), f"burst of {section.name}", report, most=limits.BURST)
    longest = min(limits.longest_burst(reload), limits.SECONDS) / (burst + 1)
    gap = (
        bounded(section.decimal("burstrate"), f"burst rate of {section.name}", report, most=longest)
        if burst
        else 0
    )
    if burst and section.flag("dropped"):
        report.note(Note.BOMB_BURST, section.name)
        return {}
    return {key: value for key, value in (("burst", burst), ("burst_gap", gap)) if burst and value}


def _is_homing(weapon: Section) -> bool:
    return weapon.flag("guidance") and weapon.flag("tracks")


def targets(weapon: Section) -> list[str]:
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
