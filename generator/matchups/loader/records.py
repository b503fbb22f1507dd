"""Turns checked definitions into the frozen roster."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeVar

from matchups import limits
from matchups.errors import Problems
from matchups.frozen import FrozenDict
from matchups.loader.layers import Definitions
from matchups.loader.references import UnitIds
from matchups.loader.tree import Node
from matchups.loader.validate import validate
from matchups.resistance import stated_shares
from matchups.roster import ANY_TYPE, LAYERS, Roster, Rules, Unit, Veterancy, Weapon, without_noise
from matchups.schema.records import GameRecord, Record, RulesRecord, UnitRecord, WeaponRecord

_R = TypeVar("_R", bound=Record)


def read_records(model: type[_R], definitions: Definitions, problems: Problems) -> dict[str, _R]:
    """The valid records, in order of id. Faults in the others are reported."""
    records = {}
    for name, node in sorted(definitions.nodes.items()):
        hint = ""
        if name in definitions.new_in_patch and "name" not in node.fields:
            base = definitions.nodes.keys() - definitions.new_in_patch
            hint = f" The base has no such {definitions.noun}. {problems.suggest(name, base, '')}".rstrip()
        if record := validate(model, node, f"{definitions.noun} '{name}'", problems, hint=hint):
            records[name] = record
    return records


def check_timing(weapons: Mapping[str, WeaponRecord], definitions: Definitions, problems: Problems) -> None:
    for name, weapon in weapons.items():
        if weapon.reload == 0:
            place = definitions.nodes[name].fields["reload"].place
            message = f"'reload' of weapon '{name}' is 0, so it fires on every tick"
            problems.warn(place, message, "Write the seconds between firings.")
        if weapon.beam_time and (weapon.burst or 1) * weapon.projectiles > 1:
            place = definitions.nodes[name].fields["beam_time"].place
            problems.error(
                place,
                f"weapon '{name}' is a beam, which is one hit",
                "Delete 'burst' and 'projectiles', or 'beam_time'.",
            )
        if (weapon.burst or 0) * weapon.burst_gap > limits.longest_burst(weapon.reload):
            message = (
                f"the burst of weapon '{name}' lasts over {limits.BURST_SECONDS} s and over "
                f"{limits.BURST_RELOADS} reloads, which makes its duels too slow to work out"
            )
            problems.error(
                definitions.nodes[name].fields["burst_gap"].place, message, "Shorten 'burst_gap' or 'burst'."
            )


def check_settings(game: GameRecord, node: Node, problems: Problems) -> None:
    for cost, count in Counter(game.costs).items():
        if count > 1:
            problems.error(node.fields["costs"].place, f"cost '{cost}' is listed twice", "Delete one.")
    # A patch that changes the costs need not take back its base's weights.
    is_patch = node.fields.get("worth", node).place.file != node.fields.get("costs", node).place.file
    for cost in () if is_patch else game.worth.keys() - set(game.costs):
        remedy = problems.suggest(cost, game.costs, "Add it to 'costs', or delete it.")
        problems.error(node.fields["worth"].fields[cost].place, f"unknown cost '{cost}' in 'worth'", remedy)
    if len(set(game.example)) == 1:
        problems.error(node.fields["example"].place, "'example' has one unit", "List two to four.")
    veterancy = game.rules.veterancy
    if veterancy and veterancy.levels * max(veterancy.armor_percent, veterancy.reload_percent) > 100:
        place = node.fields["rules"].fields["veterancy"].place
        message = "the highest level of veterancy takes off more than 100 percent"
        problems.error(place, message, "Lower 'levels', 'armor_percent' or 'reload_percent'.")


def make_roster(
    game: GameRecord, units: Mapping[str, UnitRecord], weapons: Mapping[str, WeaponRecord], ids: UnitIds
) -> Roster:
    rules = _rules(game.rules)
    made = {name: _weapon(name, record, ids) for name, record in weapons.items()}
    # "Core" and "CORE" are one side, spelt as most of its units spell it.
    spellings = Counter(unit.side for unit in units.values()).most_common()
    sides = {side.lower(): side for side, _ in reversed(spellings)}

    def unit(name: str, record: UnitRecord) -> Unit:
        resolved: dict[str, Any] = {
            "side": sides[record.side.lower()],
            "cost": FrozenDict({cost: _each(record.cost.get(cost, 0), record.squad) for cost in game.costs}),
            "figures": FrozenDict(record.figures),
            "weapons": tuple(made[weapon] for weapon in record.weapons),
            "built_by": tuple(sorted(ids.resolve(record.built_by))),
            "replaces": tuple(sorted(ids.resolve(record.replaces))),
            "fielded_by": tuple(sorted({sides.get(side, side) for side in record.fielded_by})),
            "categories": tuple(sorted(set(record.categories))),
            "tags": tuple(sorted(set(record.tags))),
            "defense": _sorted(record.defense),
            "damage_taken": _sorted(stated_shares(record.resistance_levels, record.damage_taken, rules)),
            "resistance_levels": _sorted(record.resistance_levels),
            "aliases": tuple(sorted(set(record.aliases) - {name})),
        }
        return Unit(id=name, **(dict(record) | resolved))

    return Roster(
        units=FrozenDict({name: unit(name, record) for name, record in units.items()}),
        weapons=FrozenDict(made),
        costs=tuple(game.costs),
        rules=rules,
        worth=FrozenDict({cost: weight for cost, weight in game.worth.items() if cost in game.costs}),
        level_names=FrozenDict(sorted(game.level_names.items())),
    )


def _rules(record: RulesRecord) -> Rules:
    factors = {kind: _sorted(by_tag) for kind, by_tag in record.damage_factors.items()}
    resolved: dict[str, Any] = {"damage_factors": _sorted(factors)}
    if record.veterancy:
        resolved["veterancy"] = Veterancy(**dict(record.veterancy))
    return Rules(**(dict(record) | resolved))


def _weapon(name: str, record: WeaponRecord, ids: UnitIds) -> Weapon:
    parts = {} if list(record.damage) == [ANY_TYPE] else record.damage
    by_former_id = {
        ids.present.get(target, target): amount for target, amount in record.damage_against.items()
    }
    by_id = {target: amount for target, amount in record.damage_against.items() if target in by_former_id}
    resolved: dict[str, Any] = {
        "targets": tuple(layer for layer in LAYERS if layer in record.targets),
        "only_targets": tuple(sorted(set(record.only_targets))),
        "damage_against": _sorted(by_former_id | by_id),
        "bonus": _sorted(record.bonus),
        "shot_cost": _sorted(record.shot_cost),
        "multipliers": _sorted(record.multipliers),
        "damage": without_noise(sum(parts.values())) if parts else record.damage[ANY_TYPE],
        "damage_parts": _sorted(parts),
    }
    return Weapon(id=name, **(dict(record) | resolved))


def _each(cost: float, squad: int) -> float:
    return cost if squad == 1 else float(without_noise(cost / squad))


def _sorted(mapping: Mapping[str, Any]) -> Mapping[str, Any]:
    return FrozenDict(sorted(mapping.items()))
