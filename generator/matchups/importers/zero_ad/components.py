"""Turns the components of a template into a unit and its weapons, under the keys of the data format."""

import re
from functools import lru_cache
from math import tau
from typing import Any, NamedTuple
from zlib import crc32

from matchups import limits
from matchups.errors import MatchupsError
from matchups.importers.cleaning import bounded, tidy
from matchups.importers.records import Records
from matchups.importers.report import Report
from matchups.importers.zero_ad.templates import Template, number
from matchups.roster import without_noise
from matchups.upgrading import STATS

TICKS_PER_SECOND = 1000
# The seconds that a unit takes to heed an order and find a target again, fitted to fights with kiting.
_ORDER_DELAY = 1.1
_KINDS = "Hero", "Ship", "Siege", "Elephant", "Cavalry", "Infantry", "Support", "Dog"


class Stat(NamedTuple):
    """Where a value of a template goes in the data format."""

    key: str
    """Our key, with the entry after a dot if it has entries, as in damage.hack."""
    scale: float = 1
    """What the game's amount is multiplied by."""
    attack: str = ""
    """The path of the attack that it belongs to. Empty for a stat of the unit itself."""


_OF_UNITS = {
    "Health/Max": Stat("hit_points"),
    "Health/RegenRate": Stat("regeneration"),
    "Cost/BuildTime": Stat("build_time"),
    "UnitMotion/WalkSpeed": Stat("speed", 1 / TICKS_PER_SECOND),
    "Vision/Range": Stat("sight"),
}
_OF_ATTACKS = {
    "RepeatTime": Stat("reload", 0.001),
    "PrepareTime": Stat("wind_up", 0.001),
    "MaxRange": Stat("range"),
    "MinRange": Stat("least_range"),
    "Projectile/Speed": Stat("shot_speed", 1 / TICKS_PER_SECOND),
    "Projectile/Spread": Stat("scatter", 0.01),
}
_SHOWN = {"Population": "Cost/Population", "Housing": "Population/Bonus", "Build power": "Builder/Rate"}
# What an attack may hold that is either counted or bears on no fight between two units.
_PLAIN_ATTACK = {
    *(path.partition("/")[0] for path in _OF_ATTACKS),
    "AttackName",
    "Damage",
    "Bonuses",
    "ApplyStatus",
    "Origin",
    "PreferredClasses",
    "RestrictedClasses",
    "RangeOverlay",
    "ElevationBonus",
    "EffectDelay",
    "Delay",
}
# This leaves room for the checksum, and for the name of a civilisation.
_LONGEST_WORD = limits.TEXT_LENGTH - 40
_LONGEST_COST_ID = 30
_ARROWS = "BuildingAI/DefaultArrowCount"


@lru_cache(maxsize=2_000)
def attacks_of(template: Template) -> list[str]:
    """The paths of the attacks that do damage. Of two that suit a target alike, the game uses the first."""
    paths = ["Attack/Ranged"] if template["BuildingAI"] else ["Attack/Ranged", "Attack/Melee"]
    has_arrows = not template["BuildingAI"] or template.number(_ARROWS) >= 1
    return [path for path in paths if template[f"{path}/Damage"].children and has_arrows]


def uncounted_harm(template: Template) -> str:
    """How a unit with no attack of its own does harm, if it does: a siege tower shoots with its garrison."""
    is_manned = template["UnitMotion"] and template.number("BuildingAI/GarrisonArrowMultiplier")
    return "garrison" if is_manned and template["Attack/Ranged"] and not attacks_of(template) else ""


def blows_itself_up(template: Template) -> bool:
    return bool(template["UnitMotion"] and template["DeathDamage"]) and not attacks_of(template)


def bonus_tag(bonus: Template) -> str:
    """The word that the units carry against which this bonus counts."""
    return "_of_".join(filter(None, [class_word(bonus.words("Classes")) or "any", bonus["Civ"].text.lower()]))


def cost_id(resource: str) -> str:
    """A resource's name, as the data format allows it: letters, digits and '_', with a letter first."""
    word = re.sub(r"\W", "_", resource.lower())
    return (word if word[:1].isalpha() else f"resource{word}")[:_LONGEST_COST_ID]


def class_word(entries: list[str]) -> str:
    """One word for a list of classes. A very long one is cut short, and a checksum keeps it apart."""
    word = "_or_".join(entries).replace("!", "not_").replace("+", "_and_").lower()
    if len(word) > _LONGEST_WORD:
        return f"{word[:_LONGEST_WORD]}_{crc32(word.encode()):08x}"
    return word


@lru_cache(maxsize=2_000)
def stats_of(template: Template) -> dict[str, Stat]:
    """Each stat that the template has, by its path there."""
    stats = dict(_OF_UNITS)
    groups = {"Cost/Resources": Stat("cost"), "Resistance/Entity/Damage": Stat("resistance_levels")}
    for attack in attacks_of(template):
        stats |= {f"{attack}/{path}": stat._replace(attack=attack) for path, stat in _OF_ATTACKS.items()}
        stats[_ARROWS] = Stat("projectiles", attack=attack)
        groups[f"{attack}/Damage"] = Stat("damage", attack=attack)
        for name, bonus in template[f"{attack}/Bonuses"].children.items():
            stats[f"{attack}/Bonuses/{name}/Multiplier"] = Stat(f"multipliers.{bonus_tag(bonus)}", 1, attack)
    for group, stat in groups.items():
        for name in template[group].children:
            entry = cost_id(name) if stat.key == "cost" else name.lower()
            stats[f"{group}/{name}"] = stat._replace(key=f"{stat.key}.{entry}")
    return {path: stat for path, stat in stats.items() if template[path]}


def measured(stat: Stat, amount: float) -> float:
    """An amount of the game's, in the measure of the data format."""
    return without_noise(amount * stat.scale)


def records_of(
    name: str, template: Template, scripts: set[str], report: Report
) -> tuple[dict[str, Any], Records]:
    """The unit, and its weapons by path. `scripts` are the components that a mod's code may change."""
    attacks = attacks_of(template)
    is_modded = not scripts.isdisjoint(template.children)
    title, other_name = _names(template)
    unit: dict[str, Any] = {
        "name": title or name,
        "description": _description(other_name, template["Identity/Tooltip"].text) or None,
        "kind": _kind(template),
        "layer": "surface" if "Ship" in template.classes else None,
        "cost": {},
        "figures": _shown_stats(name, template, report) or None,
        "size": bounded(_width(template["Footprint"]), f"{name}: Footprint", report),
        "unique": _cannot_be_massed(template) or None,
        "turn_time": ("Attack/Ranged" in attacks and _turn_time(template)) or None,
        "scripted": is_modded or _has_rules_of_its_own(template) or None,
        "harms_by": uncounted_harm(template) or None,
        "self_destructs": blows_itself_up(template) or None,
    }
    weapons = {path: _weapon(template[path], path, unit["layer"], is_modded=is_modded) for path in attacks}
    _fill_in_stats(name, template, unit, weapons, report)
    for weapon in weapons.values():
        _add_time_to_unpack(name, template, weapon, report)
    return unit, weapons


def _add_time_to_unpack(name: str, template: Template, weapon: dict[str, Any], report: Report) -> None:
    """A siege engine comes to a fight packed, and must unpack before its first shot."""
    if template["Pack/State"].text == "packed":
        seconds = without_noise(weapon.get("wind_up", 0) + template.number("Pack/Time") / 1000)
        weapon["wind_up"] = bounded(seconds, f"{name}: Pack/Time", report, most=STATS["wind_up"].most)


def _kind(template: Template) -> str:
    if not template["UnitMotion"]:
        return "building"
    return next((kind.lower() for kind in _KINDS if kind in template.classes), "unit")


def _fill_in_stats(
    name: str, template: Template, unit: dict[str, Any], weapons: Records, report: Report
) -> None:
    """Writes each stat of the template into the unit's record, or into that of its weapon."""
    for path, stat in stats_of(template).items():
        key, _, entry = stat.key.partition(".")
        least, most, is_whole = STATS[key]
        record = weapons.get(stat.attack, unit)
        record = record.setdefault(key, {}) if entry else record
        # Two bonuses against the same classes both count.
        value = measured(stat, template.number(path)) * record.get(entry, 1)
        value = bounded(value, f"{name}: {path}", report, least=least, most=most)
        record[entry or key] = int(value) if is_whole else value


def _names(template: Template) -> tuple[str, str]:
    """What players call it, and its other name. Either may be empty."""
    generic = template["Identity/GenericName"]
    specific = template["Identity/SpecificName"]
    # Some heroes inherit a generic name, such as Hero Swordsman, and write only their specific one.
    has_only_specific = "Hero" in template.classes and generic.file != specific.file
    if specific.text and (has_only_specific or not generic.text):
        return tidy(specific.text), tidy(generic.text)
    return tidy(generic.text), tidy(specific.text)


def _description(other_name: str, tooltip: str) -> str:
    without_markup = re.sub(r"\[[^]]*]|\\n|[\x7f-\x9f]", " ", tooltip)
    text = f"{other_name}. {without_markup}" if other_name else without_markup
    return " ".join(text.split())[: limits.PARAGRAPH_LENGTH]


def _shown_stats(name: str, template: Template, report: Report) -> dict[str, float]:
    return {
        label: bounded(template.number(path), f"{name}: {path}", report, least=-limits.AMOUNT)
        for label, path in _SHOWN.items()
        if template.number(path)
    }


def _weapon(attack: Template, path: str, layer: str | None, *, is_modded: bool) -> dict[str, Any]:
    for key in ("RepeatTime", "MaxRange"):
        if not attack[key]:
            raise MatchupsError(
                f"{attack.file}: {path} has no {key}, which the game needs. Check its spelling."
            )
    return {
        "name": tidy(attack["AttackName"].text) or path.partition("/")[2],
        "melee": path.endswith("Melee") or None,
        "targets": ["land", "surface"] if path.endswith("Ranged") else [layer or "land"],
        "scripted": is_modded or bool(attack.children.keys() - _PLAIN_ATTACK) or None,
    }


def unused_values(template: Template) -> dict[str, str]:
    """Every value of the template that is none of our stats, by its path."""
    ours = {*stats_of(template), *_SHOWN.values(), "Heal/Health", "Heal/Interval", "Heal/Range"}
    return {path: text for path, text in template.values.items() if path not in ours}


def _turn_time(template: Template) -> float:
    """The seconds that a kiting unit loses at each shot: it faces about twice and gets up to speed again."""
    if template["BuildingAI"] or not template["UnitMotion"]:
        # A ship or a tower fires all round.
        return 0
    turn_rate = template.number("Position/TurnRate")
    acceleration = template.number("UnitMotion/Acceleration")
    turning = tau / turn_rate if turn_rate > 0 else 0
    speeding_up = template.number("UnitMotion/WalkSpeed") / acceleration if acceleration > 0 else 0
    return min(limits.SECONDS, max(0, round(_ORDER_DELAY + turning + speeding_up, 2)))


def _width(footprint: Template) -> float:
    if radius := footprint["Circle"].attributes.get("radius"):
        return 2 * number(radius, footprint.file, "Footprint")
    return number(footprint["Square"].attributes.get("width") or "0", footprint.file, "Footprint")


def _cannot_be_massed(template: Template) -> bool:
    is_alone = "Hero" in template.classes or template["TrainingRestrictions/MatchLimit"].text == "1"
    return is_alone or bool(template["BuildRestrictions/Distance/MinDistance"])


def _has_rules_of_its_own(template: Template) -> bool:
    is_burning = template.number("Health/RegenRate") < 0
    return bool(template["Capturable"] or template["DeathDamage"] or is_burning)
