"""Gives healers their healing, and weapons their status effects, such as burning and poison."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from matchups.importers.records import Records
from matchups.importers.zero_ad.ability_stats import ability_stats, heals, status_path
from matchups.importers.zero_ad.components import Stat
from matchups.importers.zero_ad.effects import KnownEntries, Owned
from matchups.importers.zero_ad.modifiers import Change, change_to, record_of, terms_that_reach
from matchups.importers.zero_ad.technologies import Modification
from matchups.importers.zero_ad.templates import Template, matches

# What a status effect may hold that is either counted or only shown.
_PLAIN_STATUS = {"Duration", "Interval", "Damage", "Modifiers", "Stackability", "StatusName"}


def add_healing(owned: Mapping[str, Owned], units: Records) -> None:
    for name, unit in owned.items():
        healer = unit.entity.template
        if not heals(healer):
            continue
        patients = [other for other in owned if _can_heal(healer, owned[other].entity.template)]
        stats = ability_stats(healer, healer.number)
        if patients:
            units[name]["heals"] = {
                "rate": stats[Stat("heals.rate")],
                "range": stats[Stat("heals.range")],
                "units": patients,
            }


def _can_heal(healer: Template, patient: Template) -> bool:
    is_barred = matches(patient.classes, healer.words("Heal/UnhealableClasses"))
    is_healable = matches(patient.classes, healer.words("Heal/HealableClasses"))
    return is_healable and not is_barred and patient["Health/Unhealable"].text != "true"


def add_status_effects(owned: Mapping[str, Owned], weapons: Records, known: KnownEntries) -> None:
    """Gives each weapon its `on_hit`, and marks it if some target suffers otherwise than that says."""
    templates = [unit.entity.template for unit in owned.values()]
    for unit in owned.values():
        attacker = unit.entity.template
        for attack, weapon in unit.weapons.items():
            path = status_path(attacker, attack)
            targets = [target for target in templates if not _is_immune(target, path)] if path else []
            if not targets:
                continue
            change = _usual_change(attacker[path], targets, known)
            weapons[weapon]["on_hit"] = _on_hit(attacker, attack, change)
            if not (change.is_whole and _is_plain(attacker, attack, targets)):
                weapons[weapon]["scripted"] = True


def _is_plain(attacker: Template, attack: str, targets: list[Template]) -> bool:
    """Whether the attack has one status effect, with no key that we leave out, and no target resists it."""
    path = status_path(attacker, attack)
    status = attacker[path]
    is_only_one = len(attacker[f"{attack}/ApplyStatus"].children) == 1
    is_resisted = any(_partly_resists(target, path, status) for target in targets)
    return is_only_one and status.children.keys() <= _PLAIN_STATUS and not is_resisted


def _on_hit(attacker: Template, attack: str, change: Change) -> dict[str, Any] | None:
    stats = ability_stats(attacker, attacker.number)
    harm = record_of(change.terms)
    if dps := stats[Stat("on_hit.damage_per_second", attack=attack)]:
        harm["damage_per_second"] = dps
    if not harm:
        return None
    # Under steady fire, an effect that a new hit extends or leaves alone lasts as one that it renews.
    stacks = attacker[f"{status_path(attacker, attack)}/Stackability"].text == "Stack"
    return {"seconds": stats[Stat("on_hit.seconds", attack=attack)], **harm, "stacks": stacks}


def _resistance(target: Template, path: str) -> Template:
    """The target's resistance to the status effect at this path of an attacker."""
    return target[f"Resistance/Entity/ApplyStatus/{path.rpartition('/')[2]}"]


def _is_immune(target: Template, path: str) -> bool:
    return not target["StatusEffectsReceiver"] or _resistance(target, path).number("BlockChance") >= 1


def _partly_resists(target: Template, path: str, status: Template) -> bool:
    resistance = _resistance(target, path)
    is_shortened = bool(resistance["Duration"]) and resistance.number("Duration") != 1
    has_armor = any(target.number(f"Resistance/Entity/Damage/{kind}") for kind in status["Damage"].children)
    return is_shortened or has_armor or resistance.number("BlockChance") > 0


def _usual_change(status: Template, targets: list[Template], known: KnownEntries) -> Change:
    """What the status effect does to the stats of most targets. An `on_hit` is the same for all of them."""
    modifications = _modifications(status)
    changes = [change_to(target, modifications, known) for target in targets]
    counts = Counter(change.terms for change in changes if change.terms)
    usual = max(counts, key=counts.__getitem__, default=frozenset())
    fits_all = all(
        change.is_whole and change.terms == terms_that_reach(target, usual)
        for target, change in zip(targets, changes, strict=True)
    )
    return Change(usual, fits_all)


def _modifications(status: Template) -> list[Modification]:
    """A template's modifiers, in the form that research gives them."""
    return [
        Modification(
            value=path,
            add=modifier.number("Add"),
            multiply=modifier.number("Multiply"),
            # We cannot say any replacement, so its amount does not matter.
            replace=0 if modifier["Replace"] else None,
            affects=modifier.words("Affects"),
        )
        for modifier in status["Modifiers"].children.values()
        for path in modifier.words("Paths")
    ]


def spare_the_immune(owned: Mapping[str, Owned], units: Records, weapons: Records, upgrades: Records) -> None:
    """Splits each weapon whose status effect some targets block: a copy without it is used on those."""
    for name, unit in owned.items():
        for attack, weapon in unit.weapons.items():
            if not weapons[weapon].get("on_hit"):
                continue
            path = status_path(unit.entity.template, attack)
            targets = _aimed_at(weapons[weapon], units)
            immune = {target for target in targets if _is_immune(owned[target].entity.template, path)}
            if not immune:
                continue
            copy = f"{weapon}.plain"
            weapons[copy] = weapons[weapon] | {"on_hit": None}
            units[name]["weapons"].append(copy)
            _aim_only_at(weapons[copy], immune, f"{copy}-target", units)
            _aim_only_at(weapons[weapon], targets - immune, f"{weapon}-victim", units)
            _share_research(weapon, copy, upgrades)


def _aimed_at(weapon: dict[str, Any], units: Records) -> set[str]:
    categories = set(weapon.get("only_targets") or ())
    return {
        name for name, unit in units.items() if not categories or categories & set(unit["categories"] or ())
    }


def _aim_only_at(weapon: dict[str, Any], targets: set[str], category: str, units: Records) -> None:
    weapon["only_targets"] = [category]
    for name in targets:
        units[name]["categories"] = [*(units[name]["categories"] or ()), category]


def _share_research(weapon: str, copy: str, upgrades: Records) -> None:
    for upgrade in upgrades.values():
        for effect in upgrade["effects"]:
            if weapon in (effect["weapons"] or ()):
                effect["weapons"].append(copy)
