"""Turns checked definitions into the frozen roster."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from matchups import limits
from matchups.errors import Problems
from matchups.frozen import FrozenDict
from matchups.loader.abilities import on_hit_of, with_abilities
from matchups.loader.definitions import Definitions
from matchups.loader.references import UnitIds
from matchups.loader.tree import Node
from matchups.loader.validate import validate
from matchups.resistance import base_shares
from matchups.roster import ANY_TYPE, LAYERS, Roster, Rules, Unit, Veterancy, Weapon, without_noise
from matchups.schema.records import GameRecord, Record, RulesRecord, UnitRecord, WeaponRecord

_R = TypeVar("_R", bound=Record)
# A unit gets these once all units are made, as their filters choose among those.
_ADDED_LATER = ("heals", "auras", "summons")


def read_records(model: type[_R], definitions: Definitions, problems: Problems) -> dict[str, _R]:
    """The valid records, in order of id. Faults in the others are reported."""
    records = {}
    for name, node in sorted(definitions.nodes.items()):
        hint = ""
        if name in definitions.new_in_patch and "name" not in node.fields:
            base = definitions.nodes.keys() - definitions.new_in_patch
            hint = f" The base has no such {definitions.noun}. {problems.suggest(name, base, '')}".rstrip()
        record = validate(model, node, f"{definitions.noun} '{name}'", problems, hint=hint)
        if record:
            records[name] = record
    return records


def check_timing(weapons: Mapping[str, WeaponRecord], definitions: Definitions, problems: Problems) -> None:
    """Reports the weapons whose times are each valid, but do not make sense together."""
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
    """Reports the settings of game.yaml that are each valid, but do not make sense together."""
    _check_costs(game, node, problems)
    if len(set(game.example)) == 1:
        problems.error(node.fields["example"].place, "'example' has one unit", "List two to four.")
    veterancy = game.rules.veterancy
    if veterancy and veterancy.levels * max(veterancy.armor_percent, veterancy.reload_percent) > 100:
        place = node.fields["rules"].fields["veterancy"].place
        message = "the highest level of veterancy takes off more than 100 percent"
        problems.error(place, message, "Lower 'levels', 'armor_percent' or 'reload_percent'.")


def _check_costs(game: GameRecord, node: Node, problems: Problems) -> None:
    for cost, count in Counter(game.costs).items():
        if count > 1:
            problems.error(node.fields["costs"].place, f"cost '{cost}' is listed twice", "Delete one.")
    if node.fields.get("worth", node).place.file != node.fields.get("costs", node).place.file:
        # A patch that changes the costs need not take back its base's weights.
        return
    for cost in game.worth.keys() - set(game.costs):
        remedy = problems.suggest(cost, game.costs, "Add it to 'costs', or delete it.")
        problems.error(node.fields["worth"].fields[cost].place, f"unknown cost '{cost}' in 'worth'", remedy)


def make_roster(
    game: GameRecord, units: Mapping[str, UnitRecord], weapons: Mapping[str, WeaponRecord], ids: UnitIds
) -> Roster:
    without_units = Roster(
        units=FrozenDict(),
        weapons=FrozenDict({name: _weapon(name, record, ids) for name, record in weapons.items()}),
        costs=tuple(game.costs),
        rules=_rules(game.rules),
        worth=FrozenDict({cost: weight for cost, weight in game.worth.items() if cost in game.costs}),
        level_names=FrozenDict(sorted(game.level_names.items())),
    )
    sides = _side_spellings(units)
    made = {name: _unit(name, record, without_units, sides, ids) for name, record in units.items()}
    return with_abilities(replace(without_units, units=FrozenDict(made)), units, ids)


def _side_spellings(units: Mapping[str, UnitRecord]) -> dict[str, str]:
    """How most units spell each side, by its name in lower case. So "Core" and "CORE" are one side."""
    spellings = Counter(unit.side for unit in units.values()).most_common()
    return {side.lower(): side for side, _ in reversed(spellings)}


def _unit(name: str, record: UnitRecord, roster: Roster, sides: Mapping[str, str], ids: UnitIds) -> Unit:
    costs = {cost: _cost_of_one(record.cost.get(cost, 0), record.squad) for cost in roster.costs}
    resolved: dict[str, Any] = {
        "side": sides[record.side.lower()],
        "cost": FrozenDict(costs),
        "figures": FrozenDict(record.figures),
        "weapons": tuple(roster.weapons[weapon] for weapon in record.weapons),
        "built_by": tuple(sorted(ids.resolve(record.built_by))),
        "replaces": tuple(sorted(ids.resolve(record.replaces))),
        "fielded_by": tuple(sorted({sides.get(side, side) for side in record.fielded_by})),
        "damage_taken": _sorted(base_shares(record.resistance_levels, record.damage_taken, roster.rules)),
        "aliases": tuple(sorted(set(record.aliases) - {name})),
    }
    return Unit(id=name, **(_frozen_values(record) | resolved))


def _weapon(name: str, record: WeaponRecord, ids: UnitIds) -> Weapon:
    parts = {} if list(record.damage) == [ANY_TYPE] else record.damage
    resolved: dict[str, Any] = {
        "targets": tuple(layer for layer in LAYERS if layer in record.targets),
        "damage_against": _by_present_id(record.damage_against, ids),
        "damage": without_noise(sum(parts.values())) if parts else record.damage[ANY_TYPE],
        "damage_parts": _sorted(parts),
        "on_hit": on_hit_of(record.on_hit),
    }
    return Weapon(id=name, **(_frozen_values(record) | resolved))


def _by_present_id(amounts: Mapping[str, float], ids: UnitIds) -> Mapping[str, float]:
    """The amounts with each former id replaced. If both ids of a unit are given, its present one counts."""
    renamed = {ids.present.get(target, target): amount for target, amount in amounts.items()}
    given_by_present_id = {target: amount for target, amount in amounts.items() if target in renamed}
    return _sorted(renamed | given_by_present_id)


def _rules(record: RulesRecord) -> Rules:
    factors = {kind: _sorted(by_tag) for kind, by_tag in record.damage_factors.items()}
    resolved: dict[str, Any] = {"damage_factors": _sorted(factors)}
    if record.veterancy:
        resolved["veterancy"] = Veterancy(**dict(record.veterancy))
    return Rules(**(dict(record) | resolved))


def _frozen_values(record: Record) -> dict[str, Any]:
    """The record's values, with lists and mappings sorted, so that their order in a file changes nothing."""
    values = {key: value for key, value in record if key not in _ADDED_LATER}
    for key, value in values.items():
        if isinstance(value, dict):
            values[key] = _sorted(value)
        elif isinstance(value, list):
            values[key] = tuple(sorted(set(value)))
    return values


def _cost_of_one(cost: float, squad: int) -> float:
    return cost if squad == 1 else float(without_noise(cost / squad))


def _sorted(mapping: Mapping[str, Any]) -> Mapping[str, Any]:
    return FrozenDict(sorted(mapping.items()))
