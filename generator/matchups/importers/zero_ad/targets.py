"""Whom an attack is used on, and whom its bonuses count against, as words that units carry."""

from collections.abc import Mapping
from functools import cache

from matchups.importers.records import Records
from matchups.importers.zero_ad.components import bonus_tag, class_word
from matchups.importers.zero_ad.effects import Owned
from matchups.importers.zero_ad.templates import Template, matches

_Attack = tuple[tuple[str, ...], tuple[str, ...]]
"""The classes that it is barred from, and those that it prefers."""


def name_classes(owned: Mapping[str, Owned], units: Records, weapons: Records) -> None:
    templates = {name: unit.thing.template for name, unit in owned.items()}
    bonuses, categories = dict[str, Template](), dict[frozenset[str], str]()

    @cache
    def chosen_against(attacks: tuple[_Attack, ...]) -> dict[str, int]:
        """By target, the place of the attack that the game uses: one that prefers it, or else the first."""
        found = {}
        for name, target in templates.items():
            allowed = [at for at, (barred, _) in enumerate(attacks) if not matches(target.classes, barred)]
            preferred = [at for at in allowed if matches(target.classes, attacks[at][1])]
            found[name] = next(iter(preferred + allowed), -1)
        return found

    for name, unit in owned.items():
        parts = [templates[name][path] for path in unit.weapons]
        attacks = tuple(
            (tuple(p.words("RestrictedClasses")), tuple(p.words("PreferredClasses"))) for p in parts
        )
        for at, (part, weapon) in enumerate(zip(parts, unit.weapons.values(), strict=True)):
            bonuses |= {bonus_tag(bonus): bonus for bonus in part["Bonuses"].children.values()}
            targets = frozenset(target for target, place in chosen_against(attacks).items() if place == at)
            if len(targets) < len(templates):
                word = f"not_{class_word([*attacks[at][0]])}".removeprefix("not_not_")
                word = f"{weapon}-target" if parts[1:] else word
                weapons[weapon]["only_targets"] = [categories.setdefault(targets, word)] if targets else None
                weapons[weapon]["targets"] = weapons[weapon]["targets"] if targets else []
    for name, template in templates.items():
        tags = [word.lower() for word in template.words("Identity/VisibleClasses")]
        for tag, bonus in bonuses.items():
            fits = not bonus.words("Classes") or matches(template.classes, bonus.words("Classes"))
            tags += [tag] * (fits and bonus["Civ"].text in ("", template["Identity/Civ"].text))
        units[name]["tags"] = [*dict.fromkeys(tags)] or None
        units[name]["categories"] = [word for names, word in categories.items() if name in names] or None
