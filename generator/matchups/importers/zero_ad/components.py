"""A template's figures, and research's changes to them, in the keys of the data format."""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import tau
from typing import Any, NamedTuple

from matchups import limits
from matchups.importers.cleaning import bounded, tidy
from matchups.importers.report import Report
from matchups.importers.zero_ad.technologies import Modification
from matchups.importers.zero_ad.templates import Template, number
from matchups.roster import without_noise
from matchups.upgrading import FIGURES, UNIT_FIGURES

TICKS_PER_SECOND = 1000
_SHARE_FOR_EACH_LEVEL = 0.9
# The seconds that a unit takes to heed an order and find a target again, fitted to fights with kiting.
_ORDER_DELAY = 1.1
_KINDS = "Hero", "Ship", "Siege", "Elephant", "Cavalry", "Infantry", "Support", "Dog"


class Figure(NamedTuple):
    key: str
    scale: float = 1


_OF_UNITS = {
    "Health/Max": Figure("hit_points"),
    "Health/RegenRate": Figure("regeneration"),
    "Cost/BuildTime": Figure("build_time"),
    "UnitMotion/WalkSpeed": Figure("speed", 1 / TICKS_PER_SECOND),
    "Vision/Range": Figure("sight"),
}
_OF_ATTACKS = {
    "RepeatTime": Figure("reload", 0.001),
    "PrepareTime": Figure("wind_up", 0.001),
    "MaxRange": Figure("range"),
    "MinRange": Figure("least_range"),
    "Projectile/Speed": Figure("shot_speed", 1 / TICKS_PER_SECOND),
    "Projectile/Spread": Figure("scatter", 0.01),
}
_SHOWN = {"Population": "Cost/Population", "Housing": "Population/Bonus", "Build power": "Builder/Rate"}
_ARROWS = "BuildingAI/DefaultArrowCount"


def attack_path(template: Template) -> str:
    """A unit uses one attack at a time, and the game prefers the one from afar. Empty if it has none."""
    has_arrows = not template["BuildingAI"] or template.number(_ARROWS) >= 1
    paths = [path for path in ("Attack/Ranged", "Attack/Melee") if template[f"{path}/Damage"].children]
    return paths[0] if paths and has_arrows else ""


@lru_cache(maxsize=2_000)
def figures_of(template: Template) -> dict[str, Figure]:
    """Each that it has, by its path in the template."""
    found, groups = dict(_OF_UNITS), {"Cost/Resources": "cost", "Resistance/Entity/Damage": "damage_taken"}
    if attack := attack_path(template):
        found |= {f"{attack}/{path}": figure for path, figure in _OF_ATTACKS.items()}
        found[_ARROWS], groups[f"{attack}/Damage"] = Figure("projectiles"), "damage"
    for group, key in groups.items():
        found |= {f"{group}/{name}": Figure(f"{key}.{name.lower()}") for name in template[group].children}
    return {path: figure for path, figure in found.items() if template[path]}


def _measured(figure: Figure, amount: float) -> float:
    if figure.key.startswith("damage_taken"):
        return float(_SHARE_FOR_EACH_LEVEL ** min(max(amount, -40), 130))
    return without_noise(amount * figure.scale)


def records_of(name: str, template: Template, report: Report) -> tuple[dict[str, Any], dict[str, Any] | None]:
    """The unit and its weapon."""
    classes, identity, attack = template.classes, template["Identity"], attack_path(template)
    generic, specific = tidy(identity["GenericName"].text), tidy(identity["SpecificName"].text)
    about = " ".join(re.sub(r"\[[^]]*]|\\n", " ", identity["Tooltip"].text).split())
    unit: dict[str, Any] = {
        "name": generic or specific or name,
        "description": " ".join(filter(None, (specific and f"{specific}.", about)))[: limits.PARAGRAPH_LENGTH]
        or None,
        "kind": next((kind.lower() for kind in _KINDS if kind in classes), "unit")
        if template["UnitMotion"]
        else "building",
        "layer": "surface" if "Ship" in classes else None,
        "cost": {},
        "figures": {label: template.number(path) for label, path in _SHOWN.items() if template.number(path)}
        or None,
        "size": bounded(_width(template["Footprint"]), f"{name}: Footprint", report),
        "unique": _cannot_be_massed(template) or None,
        "turn_time": (attack.endswith("Ranged") and _turn_time(template)) or None,
        "scripted": _has_rules_of_its_own(template) or None,
    }
    weapon: dict[str, Any] = {"reload": 1, "range": 0}
    for path, figure in figures_of(template).items():
        key, _, entry = figure.key.partition(".")
        least, most, is_whole = FIGURES[key]
        value = bounded(
            _measured(figure, template.number(path)), f"{name}: {path}", report, least=least, most=most
        )
        record = unit if key in UNIT_FIGURES else weapon
        (record.setdefault(key, {}) if entry else record)[entry or key] = int(value) if is_whole else value
    if not attack:
        return unit, None
    return unit, {
        "name": tidy(template[f"{attack}/AttackName"].text) or attack.partition("/")[2],
        **weapon,
        "melee": attack.endswith("Melee") or None,
        "targets": ["land", "surface"] if attack.endswith("Ranged") else [unit["layer"] or "land"],
        "scripted": bool(template[f"{attack}/ApplyStatus"] or template[f"{attack}/Splash"]) or None,
    }


def unused_values(template: Template) -> dict[str, str]:
    """By path, all that is none of our figures."""
    ours = {*figures_of(template), *_SHOWN.values()}
    return {path: text for path, text in template.values.items() if path not in ours}


def _turn_time(template: Template) -> float:
    """To face about twice, and to get up to speed again. A ship or a tower fires all round."""
    if template["BuildingAI"] or not template["UnitMotion"]:
        return 0
    rate, push = template.number("Position/TurnRate"), template.number("UnitMotion/Acceleration")
    start = push > 0 and template.number("UnitMotion/WalkSpeed") / push
    return min(limits.SECONDS, round(_ORDER_DELAY + (rate > 0 and tau / rate) + start, 2))


def _width(footprint: Template) -> float:
    radius, width = footprint["Circle"].attributes.get("radius"), footprint["Square"].attributes.get("width")
    return number(radius or width or "0", footprint.file, "Footprint") * (2 if radius else 1)


def _cannot_be_massed(template: Template) -> bool:
    is_alone = "Hero" in template.classes or template["TrainingRestrictions/MatchLimit"].text == "1"
    return is_alone or bool(template["BuildRestrictions/Distance/MinDistance"])


def _has_rules_of_its_own(template: Template) -> bool:
    is_burning = template.number("Health/RegenRate") < 0
    return bool(template["Auras"].text or template["Capturable"] or template["DeathDamage"] or is_burning)


def effect_of(template: Template, changes: Iterable[Modification]) -> dict[str, dict[str, float]]:
    """What these do to it, as an upgrade's 'add', 'multiply' and 'set'."""
    figures, effect = figures_of(template), dict[str, dict[str, float]]()

    def put(operation: str, key: str, amount: float) -> None:
        amounts = effect.setdefault(operation, {})
        if operation == "add":
            amount += amounts.get(key, 0)
        elif operation == "multiply":
            amount *= amounts.get(key, 1)
        amounts[key] = float(f"{amount:.15g}")

    for change in changes:
        # Alpha 26's research names the spread by a shorter path than its templates do.
        path = change.value.replace("Ranged/Spread", "Ranged/Projectile/Spread")
        if not (figure := figures.get(path)):
            continue
        if isinstance(change.replace, int | float):
            least, most, _ = FIGURES[figure.key.partition(".")[0]]
            put("set", figure.key, min(max(_measured(figure, change.replace), least), most))
        elif figure.key.startswith("damage_taken"):
            more = (
                template.number(path) * (change.multiply - 1)
                if change.multiply is not None
                else change.add or 0
            )
            put("multiply", figure.key, _measured(figure, more))
        elif change.multiply is not None:
            put("multiply", figure.key, change.multiply)
        elif change.add:
            put("add", figure.key, _measured(figure, change.add))
    return effect
