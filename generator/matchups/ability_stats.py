"""Names the numbers within abilities, so that upgrades, what-ifs and tuning reach them like any other stat.

A number's name is its path, such as heals.rate, on_hit.multiply.speed or auras.2.range. Auras count from 1,
and a name without that count means every aura. js/model/ability-stats.js is its twin.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from matchups.frozen import FrozenDict
from matchups.roster import ABILITIES, DECLARED_ABILITY_STATS, Unit, Weapon

_AURA_NUMBER = re.compile(r"^auras\.\d+\.")


def is_of_ability(name: str) -> bool:
    return name.partition(".")[0] in ABILITIES


def for_every_aura(name: str) -> str:
    """The name without the number of an aura."""
    return _AURA_NUMBER.sub("auras.", name)


def split_stat(name: str) -> tuple[str, str]:
    """The key under which any stat is declared, and the entry of a mapping that its name goes on to.

    So cost.gold gives cost and gold, and auras.2.add.defense.melee gives auras.add and defense.melee.
    """
    key, _, entry = for_every_aura(name).partition(".")
    if key not in ABILITIES or not entry:
        return key, entry
    inner_key, _, entry = entry.partition(".")
    return f"{key}.{inner_key}", entry


def keys_to(name: str) -> list[str]:
    """The keys that lead to a stat in a data file. So auras.2.add.range gives auras, 2, add and range."""
    aura = _AURA_NUMBER.match(name)
    declared, entry = split_stat(name)
    keys = declared.split(".")
    if aura:
        keys.insert(1, aura[0].split(".")[1])
    return [*keys, entry] if entry else keys


def ability_numbers(owner: Unit | Weapon) -> dict[str, float]:
    """Every number within the abilities of a unit itself or of a weapon, by name."""
    numbers = {}
    for path, ability in _abilities_by_path(owner).items():
        for key in _keys_of_numbers(path):
            value = getattr(ability, key)
            if isinstance(value, Mapping):
                numbers.update({f"{path}.{key}.{entry}": amount for entry, amount in value.items()})
            else:
                numbers[f"{path}.{key}"] = value
    return numbers


def names_for(name: str) -> list[str]:
    """The names by which an effect or an edit reaches the number of this name."""
    return list(dict.fromkeys([name, for_every_aura(name)]))


def has_number(owner: Unit | Weapon, name: str) -> bool:
    return any(name in names_for(own_name) for own_name in ability_numbers(owner))


def fields_with(owner: Unit | Weapon, numbers: Mapping[str, float]) -> dict[str, Any]:
    """The owner's abilities, by field, with new values for all that `ability_numbers` gives."""
    fields: dict[str, Any] = {}
    for path, ability in _abilities_by_path(owner).items():
        values: dict[str, Any] = {}
        for key in _keys_of_numbers(path):
            before = getattr(ability, key)
            if isinstance(before, Mapping):
                values[key] = FrozenDict({entry: numbers[f"{path}.{key}.{entry}"] for entry in before})
            else:
                values[key] = numbers[f"{path}.{key}"]
        if path in ABILITIES:
            fields[path] = replace(ability, **values)
        else:
            fields["auras"] = (*fields.get("auras", ()), replace(ability, **values))
    return fields


def _abilities_by_path(owner: Unit | Weapon) -> dict[str, Any]:
    abilities: dict[str, Any]
    if isinstance(owner, Weapon):
        abilities = {"on_hit": owner.on_hit}
    else:
        auras = {f"auras.{number}": aura for number, aura in enumerate(owner.auras, 1)}
        abilities = {"heals": owner.heals, **auras, "summons": owner.summons}
    return {path: ability for path, ability in abilities.items() if ability}


def _keys_of_numbers(path: str) -> list[str]:
    """The fields of the ability at this path that hold a number, or a mapping of numbers."""
    prefix = path.partition(".")[0] + "."
    return [
        key.removeprefix(prefix)
        for key, stat in DECLARED_ABILITY_STATS.items()
        if key.startswith(prefix) and stat.measure
    ]
