"""Checks upgrades, and adds them to the roster."""

from collections.abc import Mapping
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from matchups.errors import Problems
from matchups.frozen import FrozenDict
from matchups.loader.layers import Merged
from matchups.loader.references import UnitIds
from matchups.loader.selection import check_selection, check_words, select
from matchups.loader.tree import Node
from matchups.loader.upgraded_limits import impossible_upgrades
from matchups.names import id_fault
from matchups.roster import ANY_TYPE, Roster, Upgrade, UpgradeEffect
from matchups.schema.records import EffectRecord, UpgradeRecord
from matchups.upgrading import STATS, upgraded

_OPERATIONS = "set", "multiply", "add"


def check_upgrades(merged: Merged, ids: UnitIds, costs: list[str] | None, problems: Problems) -> None:
    known = merged.upgrades
    for name, node in known.nodes.items():
        if fault := id_fault(name):
            problems.error(node.place, f"{name[:80]!r} cannot be an upgrade's id: {fault}", "Choose another.")
        for other, place in node.names("requires") + node.names("excludes"):
            if known.complete and other not in known.nodes and other not in known.removed:
                remedy = problems.suggest(other, known.nodes, "Define it in the upgrades folder.")
                problems.error(place, f"upgrade '{name}' names '{other}', which is no upgrade", remedy)
        for cost, amount in node.fields["cost"].fields.items() if "cost" in node.fields else ():
            if costs is not None and cost not in costs:
                remedy = problems.suggest(cost, costs, "Add it to 'costs' in game.yaml.")
                problems.error(amount.place, f"unknown cost '{cost}' in upgrade '{name}'", remedy)
        check_words(node, "sides", "side", merged.units, problems)
        for effect in node.entries("effects"):
            check_selection(effect, "units", f"upgrade '{name}'", merged.units, ids, problems)
    try:
        _depths({name: [other for other, _ in node.names("requires")] for name, node in known.nodes.items()})
    except CycleError as error:
        circle = error.args[1][::-1]
        message = f"upgrades require each other in a circle: {' -> '.join(circle)}"
        problems.error(known.nodes[circle[0]].fields["requires"].place, message, "Delete one of those.")


def with_upgrades(
    roster: Roster, records: Mapping[str, UpgradeRecord], merged: Merged, ids: UnitIds, problems: Problems
) -> Roster:
    """The automatic ones become part of their units' figures."""
    depths, upgrades = _depths({name: record.requires for name, record in records.items()}), {}
    entries, rivals = _entries(roster), {name: set(record.excludes) for name, record in records.items()}
    for name, record in records.items():
        for other in record.excludes:
            rivals.get(other, set()).add(name)
    for name in sorted(records, key=lambda name: (depths[name], not records[name].automatic, name)):
        record, effects = records[name], []
        sides = tuple(side for side in roster.sides if side.lower() in record.sides)
        for effect, node in zip(record.effects, merged.upgrades.nodes[name].entries("effects"), strict=True):
            _check_figures(effect, node, name, entries, problems)
            chosen = select(effect.units, roster, ids)
            units = frozenset(u.id for u in chosen if not record.sides or u.side in ("", *sides))
            if not (units or merged.units.removed):
                message = f"this effect of upgrade '{name}' matches no unit"
                problems.warn(node.place, message, "Widen its 'units' or the upgrade's 'sides'.")
            for weapon in set(effect.weapons).difference(roster.weapons, merged.weapons.removed):
                remedy = problems.suggest(weapon, roster.weapons, "Name a weapon's id.")
                problems.error(node.place, f"upgrade '{name}' names '{weapon}', which is no weapon", remedy)
            sets, factors, sums = (FrozenDict(getattr(effect, op)) for op in _OPERATIONS)
            effects.append(UpgradeEffect(units, sets, factors, sums, tuple(effect.weapons)))
        upgrades[name] = Upgrade(
            id=name,
            name=record.name,
            cost=FrozenDict({cost: record.cost[cost] for cost in roster.costs if cost in record.cost}),
            level=record.level,
            requires=tuple(other for other in record.requires if other in records),
            sides=sides,
            automatic=record.automatic,
            effects=tuple(effects),
            excludes=tuple(sorted(rivals[name] & records.keys() - {name})),
        )
    problems.raise_errors()
    roster = replace(roster, upgrades=FrozenDict(upgrades))
    if not roster.rules.clamp_upgrades:
        for name, fault, remedy in impossible_upgrades(roster):
            problems.error(merged.upgrades.nodes[name].place, f"upgrade '{name}' {fault}", remedy)
        problems.raise_errors()
    return upgraded(roster)


def _depths(requirements: Mapping[str, list[str]]) -> dict[str, int]:
    depths: dict[str, int] = {}
    for name in TopologicalSorter(requirements).static_order():
        depths[name] = 1 + max((depths[other] for other in requirements.get(name, ())), default=0)
    return depths


def _entries(roster: Roster) -> dict[str, set[str]]:
    """The words that mean something in each mapping."""
    units = roster.units.values()
    tags = {tag for unit in units for tag in unit.tags}
    types = {ANY_TYPE, *(kind for w in roster.weapons.values() for kind in (w.damage_type, *w.damage_parts))}
    return {
        "cost": set(roster.costs),
        "defense": tags | types,
        **dict.fromkeys(("damage", "damage_taken", "resistance_levels"), types),
        **dict.fromkeys(("bonus", "multipliers"), tags),
        "damage_against": {word for unit in units for word in (unit.id, unit.armor) if word},
    }


def _check_figures(
    effect: EffectRecord, node: Node, name: str, entries: dict[str, set[str]], problems: Problems
) -> None:
    figures = [(op, stat) for op in _OPERATIONS for stat in getattr(effect, op)]
    if not figures:
        message = f"this effect of upgrade '{name}' changes nothing"
        problems.error(node.place, message, "Give it 'add', 'multiply' or 'set', like add: {damage: 1}.")
    for op, stat in figures:
        place, (key, dot, entry) = node.fields[op].fields[stat].place, stat.partition(".")
        if key not in STATS or (dot and key not in entries):
            remedy = problems.suggest(stat, STATS, f"Use one of: {', '.join(STATS)}.")
            problems.error(place, f"upgrade '{name}' changes '{stat}', which is no stat", remedy)
        elif dot and entry not in entries[key]:
            remedy = problems.suggest(entry, entries[key], "Delete it.")
            problems.error(place, f"upgrade '{name}' changes '{stat}', but the game has no '{entry}'", remedy)
        elif op == "set" and not STATS[key].least <= effect.set[stat] <= STATS[key].most:
            remedy = f"Write a number from {STATS[key].least:,} to {STATS[key].most:,}."
            problems.error(place, f"upgrade '{name}' sets '{stat}' out of its range", remedy)
