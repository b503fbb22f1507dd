"""Reports abilities that name nothing, do nothing, help the enemy, never end, or break a stat's limits."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from matchups.ability_stats import split_stat
from matchups.errors import Problems
from matchups.loader.definitions import Definitions
from matchups.loader.merge import Merged
from matchups.loader.references import UnitIds
from matchups.loader.selection import check_selection
from matchups.loader.tree import Node
from matchups.loader.upgraded_limits import amount_out_of_bounds
from matchups.loader.upgrades import StatNames
from matchups.roster import Aura, OnHit, Roster, Unit
from matchups.upgrading import WEAPON_STATS, as_upgrade_effect

_OPERATIONS = "multiply", "add"
# The stats of which more, or less, is plainly good for the unit that has them.
_BETTER_IF_MORE = frozenset(
    {"hit_points", "shield", "regeneration", "defense", "dodge", "speed", "damage", "bonus", "range"}
)
_BETTER_IF_LESS = frozenset({"reload", "damage_taken"})


class _WrittenEffect(NamedTuple):
    """An aura or an effect on a hit, and where the data gives it."""

    effect: Aura | OnHit
    node: Node
    subject: str
    """What a message calls it."""
    reached: frozenset[str]
    """The ids of the units that it can act on."""


def check_named_units(units: Definitions, ids: UnitIds, problems: Problems) -> None:
    """Checks the units that each ability names. It reads the trees, so invalid records are checked too."""
    for name, unit in units.nodes.items():
        ids.check(unit.child("summons").names("unit"), f"'summons' of unit '{name}'")
        check_selection(unit.child("heals"), "units", f"'heals' of unit '{name}'", units, ids, problems)
        for aura in unit.entries("auras"):
            check_selection(aura, "units", f"an aura of unit '{name}'", units, ids, problems)
    _check_for_endless_summons(units, ids, problems)


def _check_for_endless_summons(units: Definitions, ids: UnitIds, problems: Problems) -> None:
    """Each summoner has its own `most`, so one whose summons lead back to it has no bound."""
    summoned = {name: ids.resolve(unit.child("summons").words("unit")) for name, unit in units.nodes.items()}
    try:
        TopologicalSorter(summoned).prepare()
    except CycleError as error:
        circle = list(reversed(error.args[1]))
        place = units.nodes[circle[0]].child("summons").child("unit").place
        message = f"unit '{circle[0]}' summons itself without end: {' -> '.join(circle)}"
        problems.error(place, message, "Summon a unit that does not lead back to its summoner.")


def check_effects(roster: Roster, merged: Merged, problems: Problems) -> None:
    """Checks each aura and effect on a hit against the game's stats, and against the units it can reach."""
    written_effects = list(_written_effects(roster, merged))
    if not written_effects:
        return
    names = StatNames(roster, problems)
    for written in written_effects:
        if _does_nothing(written.effect):
            keys = "'damage_per_second', 'stun', " if isinstance(written.effect, OnHit) else ""
            remedy = f"Give it {keys}'add' or 'multiply', like multiply: {{speed: 0.5}}."
            problems.error(written.node.place, f"{written.subject} changes nothing", remedy)
        _check_for_help_to_enemies(written, problems)
        for operation in _OPERATIONS:
            for stat in getattr(written.effect, operation):
                node = written.node.child(operation).child(stat)
                if names.check(stat, node.place, written.subject) and not roster.rules.clamp_upgrades:
                    _check_limits(roster, written._replace(node=node), split_stat(stat)[0], problems)


def _written_effects(roster: Roster, merged: Merged) -> Iterator[_WrittenEffect]:
    everyone = frozenset(roster.units)
    for name, unit in roster.units.items():
        for aura, node in zip(unit.auras, merged.units.nodes[name].entries("auras"), strict=True):
            reached = everyone if aura.units is None else aura.units
            yield _WrittenEffect(aura, node, f"an aura of unit '{name}'", reached)
    for name, weapon in roster.weapons.items():
        if weapon.on_hit:
            node = merged.weapons.nodes[name].child("on_hit")
            reached = frozenset(unit.id for unit in roster.units.values() if unit.layer in weapon.targets)
            yield _WrittenEffect(weapon.on_hit, node, f"'on_hit' of weapon '{name}'", reached)


def _does_nothing(effect: Aura | OnHit) -> bool:
    harms = isinstance(effect, OnHit) and (effect.damage_per_second or effect.stun)
    return not (harms or effect.add or effect.multiply)


def _check_for_help_to_enemies(written: _WrittenEffect, problems: Problems) -> None:
    effect = written.effect
    if isinstance(effect, Aura) and effect.affects == "friends":
        return
    for operation, neutral in (("multiply", 1), ("add", 0)):
        for stat, amount in getattr(effect, operation).items():
            is_raised = amount > neutral
            helpful = _BETTER_IF_MORE if is_raised else _BETTER_IF_LESS
            if amount != neutral and split_stat(stat)[0] in helpful:
                place = written.node.child(operation).child(stat).place
                change = "raises" if is_raised else "lowers"
                message = f"{written.subject} {change} the enemy's '{stat}', which helps the enemy"
                remedy = f"To hinder it, write a number {'below' if is_raised else 'above'} {neutral}."
                problems.warn(place, message, remedy)


def _check_limits(roster: Roster, written: _WrittenEffect, key: str, problems: Problems) -> None:
    """Reports the first unit that the effect leaves with this stat outside its limits."""
    effects = [as_upgrade_effect(written.effect)]
    for unit_id in sorted(written.reached):
        unit = roster.units[unit_id]
        amount = amount_out_of_bounds(unit, key, effects)
        if amount is not None and (amount > 0 or not _is_zero_already(unit, key)):
            remedy = "Make it smaller, or write 'clamp_upgrades: true' under 'rules' to stop at the limit."
            message = f"{written.subject} leaves unit '{unit_id}' with '{key}' of {amount:g}"
            problems.error(written.node.place, message, remedy)
            return


def _is_zero_already(unit: Unit, key: str) -> bool:
    """Lowering a stat that is 0, as a building's speed is, is no mistake."""
    owners = unit.weapons if key in WEAPON_STATS else (unit,)
    return all(getattr(owner, key, None) == 0 for owner in owners)
