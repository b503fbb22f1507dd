"""Works out what research or a promotion does to a unit, as the effects of an upgrade."""

import json
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from matchups import limits
from matchups.importers.zero_ad.ability_stats import ability_stats
from matchups.importers.zero_ad.civs import Civ, Entity
from matchups.importers.zero_ad.components import Stat, attacks_of, measured, stats_of
from matchups.importers.zero_ad.technologies import Modification, combined
from matchups.importers.zero_ad.templates import Template
from matchups.upgrading import STATS

_NOT_OF_A_FIGHT = {"build_time", "sight"}

Effect = dict[str, dict[str, float]]
"""An upgrade's 'add', 'multiply' and 'set'."""
KnownEntries = Mapping[str, set[str]]
"""For each stat that is a mapping, such as damage, the entries that mean something in this game."""


class Owned(NamedTuple):
    """A unit of the site, which is an entity as one civilisation has it."""

    civ: Civ
    entity: Entity
    weapons: dict[str, str]
    """The id of each of its weapons, by the path of the attack."""


class State(NamedTuple):
    """A unit's template, and what research does to it."""

    template: Template
    changes: list[Modification]


class Step(NamedTuple):
    """What an upgrade does to one unit."""

    unit: Owned
    before: State
    after: State
    earlier: tuple[Modification, ...] = ()
    """What other research has surely done to its healing and status effects by then."""


class _Terms(NamedTuple):
    """A stat is its base times the factor, plus the addition."""

    base: float
    factor: float
    addition: float


class _Operation(NamedTuple):
    stat: Stat
    kind: str
    """'set', 'multiply' or 'add'."""
    amount: float


def effects_of(steps: Mapping[str, Step], known: KnownEntries) -> list[dict[str, Any]]:
    """One effect for each group of units that change alike. Empty if no fight or price changes."""
    units_by_effect = defaultdict[str, list[str]](list)
    weapons_by_effect = defaultdict[str, list[str]](list)
    changed_stats: set[str] = set()
    for name, step in steps.items():
        if step.before == step.after:
            continue
        for weapon, effect in _effects_by_weapon(step, known).items():
            group = json.dumps([effect, bool(weapon)], sort_keys=True)
            units_by_effect[group].append(name)
            if weapon:
                weapons_by_effect[group].append(weapon)
            changed_stats.update(*effect.values())
    if changed_stats <= _NOT_OF_A_FIGHT:
        return []
    return [
        {"units": list(dict.fromkeys(units)), "weapons": weapons_by_effect.get(group)} | json.loads(group)[0]
        for group, units in units_by_effect.items()
    ]


def _effects_by_weapon(step: Step, known: KnownEntries) -> dict[str | None, Effect]:
    """The effect on each weapon by its id. Under None is the effect on the unit, or on its only weapon."""
    weapons = step.unit.weapons
    effects: dict[str | None, Effect] = {}
    for stat, operation, amount in _operations(step):
        key, _, entry = stat.key.partition(".")
        if entry and entry not in known[key]:
            continue
        weapon = weapons.get(stat.attack) if len(weapons) > 1 else None
        amounts = effects.setdefault(weapon, {}).setdefault(operation, {})
        # Two bonuses against the same classes are one stat to us.
        if operation == "add":
            amount += amounts.get(stat.key, 0)
        else:
            amount *= amounts.get(stat.key, 1)
        amounts[stat.key] = allowed(amount, operation, key)
    return effects


def _operations(step: Step) -> list[_Operation]:
    """The 'set', 'multiply' and 'add' that take each stat from the one state to the other."""
    trained = step.unit.entity.template
    # An upgrade can neither give a weapon nor take one away, so only the attacks that stay can change.
    templates = trained, step.before.template, step.after.template
    lasting_attacks = set.intersection(*(set(attacks_of(template)) for template in templates))
    operations = []
    for path, stat in _stats_that_may_change(step).items():
        if stat.attack and stat.attack not in lasting_attacks:
            continue
        old = _terms(step.before, path, stat, trained)
        new = _terms(step.after, path, stat, trained)
        if new.base != old.base:
            operations.append(_Operation(stat, "set", measured(stat, new.base)))
        if new.factor != old.factor:
            operations.append(_Operation(stat, "multiply", new.factor / old.factor))
        if new.addition != old.addition:
            operations.append(_Operation(stat, "add", measured(stat, new.addition - old.addition)))
    return operations + _ability_operations(step, lasting_attacks)


def _ability_operations(step: Step, lasting_attacks: set[str]) -> list[_Operation]:
    """The changes to healing and status effects. A rate is one value over another, so each is a factor."""
    template = step.unit.entity.template
    trained = ability_stats(template, template.number)
    if not trained:
        return []
    old = _ability_stats(step.before, step.earlier)
    new = _ability_stats(step.after, step.earlier)
    operations = []
    for stat in trained:
        is_lasting = not stat.attack or stat.attack in lasting_attacks
        if not is_lasting or not old.get(stat) or new.get(stat, old[stat]) == old[stat]:
            continue
        if stat.key == "heals.range":
            operations.append(_Operation(stat, "add", new[stat] - old[stat]))
        else:
            operations.append(_Operation(stat, "multiply", new[stat] / old[stat]))
    return operations


def _ability_stats(state: State, earlier: tuple[Modification, ...]) -> dict[Stat, float]:
    state = State(state.template, [*earlier, *state.changes])

    def value(path: str) -> float:
        terms = _terms(state, path, Stat(""), state.template)
        return terms.base * terms.factor + terms.addition

    return ability_stats(state.template, value)


def _stats_that_may_change(step: Step) -> dict[str, Stat]:
    """The stats worth comparing, by path: all for a new template, else those that the research names."""
    before = step.before
    after = step.after
    if before.template is not after.template:
        return stats_of(before.template) | stats_of(after.template)
    stats = stats_of(after.template)
    paths = [path_of(change) for change in (*before.changes, *after.changes)]
    return {path: stats[path] for path in paths if path in stats}


def path_of(change: Modification) -> str:
    """Alpha 26's research names the spread by a shorter path than its templates do."""
    return change.value.replace("Ranged/Spread", "Ranged/Projectile/Spread")


def _terms(state: State, path: str, stat: Stat, trained: Template) -> _Terms:
    # A promotion costs nothing, whatever the price in the rank's template.
    template = trained if path.startswith("Cost/") else state.template
    if not template[path]:
        is_bonus = stat.key.startswith("multipliers")
        return _Terms(1 if is_bonus else 0, 1, 0)
    changes = [change for change in state.changes if path_of(change) == path]
    replacement, factor, addition = combined(changes)
    if replacement is not None:
        return _Terms(replacement, 1, 0)
    return _Terms(template.number(path), factor, addition)


def allowed(amount: float, operation: str, key: str) -> float:
    """The nearest amount that the data format takes."""
    if abs(amount) < limits.SMALLEST:
        amount = 0
    if operation == "set":
        least, most, _ = STATS[key]
    else:
        least = -limits.AMOUNT if operation == "add" else 0
        most = limits.AMOUNT
    return float(f"{min(max(amount, least), most):.15g}")
