"""Turns the game's classes into the words that our units carry.

Tags say whom a bonus counts against, and categories say whom an attack is used on.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from matchups.importers.records import Records
from matchups.importers.zero_ad.components import bonus_tag, class_word
from matchups.importers.zero_ad.effects import Owned
from matchups.importers.zero_ad.templates import Template, matches


class _Attack(NamedTuple):
    """The classes by which the game chooses between a unit's attacks."""

    barred: tuple[str, ...]
    preferred: tuple[str, ...]


def add_tags(owned: Mapping[str, Owned], units: Records) -> None:
    """Tags each unit with its visible classes, and with a word for each bonus that counts against it."""
    bonuses = {}
    for unit in owned.values():
        for path in unit.weapons:
            for bonus in unit.entity.template[f"{path}/Bonuses"].children.values():
                bonuses[bonus_tag(bonus)] = bonus
    for name, unit in owned.items():
        template = unit.entity.template
        tags = [word.lower() for word in template.words("Identity/VisibleClasses")]
        tags += [tag for tag, bonus in bonuses.items() if _counts_against(bonus, template)]
        units[name]["tags"] = list(dict.fromkeys(tags)) or None


def _counts_against(bonus: Template, target: Template) -> bool:
    classes = bonus.words("Classes")
    fits_classes = not classes or matches(target.classes, classes)
    return fits_classes and bonus["Civ"].text in ("", target["Identity/Civ"].text)


def limit_targets(owned: Mapping[str, Owned], units: Records, weapons: Records) -> None:
    """Limits each weapon to the units that the game would use it on, by giving those a category."""
    categories: dict[frozenset[str], str] = {}
    for weapon in _aimed_weapons(owned):
        if not weapon.targets:
            weapons[weapon.id] |= {"only_targets": None, "targets": []}
        elif len(weapon.targets) < len(owned):
            # Weapons with the same targets share the category of the first of them.
            weapons[weapon.id]["only_targets"] = [categories.setdefault(weapon.targets, weapon.category)]
    for name in owned:
        units[name]["categories"] = [word for targets, word in categories.items() if name in targets] or None


class _AimedWeapon(NamedTuple):
    id: str
    targets: frozenset[str]
    category: str
    """A name for its targets, should they need one."""


def _aimed_weapons(owned: Mapping[str, Owned]) -> Iterator[_AimedWeapon]:
    # Many units choose between their attacks by the same classes.
    @cache
    def targets_of(attacks: tuple[_Attack, ...], position: int) -> frozenset[str]:
        return frozenset(
            name for name, target in owned.items() if _chosen(attacks, target.entity.template) == position
        )

    for unit in owned.values():
        attacks = tuple(_attack(unit.entity.template[path]) for path in unit.weapons)
        for position, weapon in enumerate(unit.weapons.values()):
            category = f"{weapon}-target" if len(attacks) > 1 else _all_but(attacks[position].barred)
            yield _AimedWeapon(weapon, targets_of(attacks, position), category)


def _attack(part: Template) -> _Attack:
    return _Attack(tuple(part.words("RestrictedClasses")), tuple(part.words("PreferredClasses")))


def _chosen(attacks: tuple[_Attack, ...], target: Template) -> int | None:
    """The position of the attack that the game uses: one that prefers the target, else the first allowed."""
    allowed = [
        position for position, attack in enumerate(attacks) if not matches(target.classes, attack.barred)
    ]
    preferred = [position for position in allowed if matches(target.classes, attacks[position].preferred)]
    return next(iter(preferred + allowed), None)


def _all_but(barred: tuple[str, ...]) -> str:
    """A word for every unit outside these classes, such as not_ship."""
    return f"not_{class_word(list(barred))}".removeprefix("not_not_")
