"""What research or a promotion does to a unit, as the effects of an upgrade."""

import json
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from matchups import limits
from matchups.importers.zero_ad.civs import Civ, Thing
from matchups.importers.zero_ad.components import Figure, attacks_of, measured, stats_of
from matchups.importers.zero_ad.technologies import Modification, combined
from matchups.importers.zero_ad.templates import Template
from matchups.upgrading import STATS

_NOT_OF_A_FIGHT = {"build_time", "sight"}

Effect = dict[str, dict[str, float]]
"""An upgrade's 'add', 'multiply' and 'set'."""
KnownEntries = Mapping[str, set[str]]
"""For each stat that is a mapping, such as damage, the entries that mean something in this game."""


class Owned(NamedTuple):
    civ: Civ
    thing: Thing
    weapons: dict[str, str]
    """Their ids, by path."""


class State(NamedTuple):
    """A unit's template, and what research does to it."""

    template: Template
    changes: list[Modification]


class Step(NamedTuple):
    """What an upgrade does to one unit."""

    unit: Owned
    before: State
    after: State


class _Terms(NamedTuple):
    """A stat is its base times the factor, plus the addition."""

    base: float
    factor: float
    addition: float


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
    """Under None is what changes in the unit itself, and in its weapon if it has only one."""
    weapons = step.unit.weapons
    effects: dict[str | None, Effect] = {}
    for figure, operation, amount in _operations(step):
        key, _, entry = figure.key.partition(".")
        if entry and entry not in known[key]:
            continue
        weapon = weapons.get(figure.attack) if len(weapons) > 1 else None
        amounts = effects.setdefault(weapon, {}).setdefault(operation, {})
        # Two bonuses against the same classes are one stat to us.
        if operation == "add":
            amount += amounts.get(figure.key, 0)
        else:
            amount *= amounts.get(figure.key, 1)
        amounts[figure.key] = _allowed(amount, operation, key)
    return effects


def _operations(step: Step) -> list[tuple[Figure, str, float]]:
    """The 'set', 'multiply' and 'add' that take each stat from the one state to the other."""
    trained = step.unit.thing.template
    # An upgrade can neither give a weapon nor take one away, so only the attacks that stay can change.
    templates = trained, step.before.template, step.after.template
    lasting_attacks = set.intersection(*(set(attacks_of(template)) for template in templates))
    found = []
    for path, figure in _figures_that_may_change(step).items():
        if figure.attack and figure.attack not in lasting_attacks:
            continue
        old = _terms(step.before, path, figure, trained)
        new = _terms(step.after, path, figure, trained)
        if new.base != old.base:
            found.append((figure, "set", measured(figure, new.base)))
        if new.factor != old.factor:
            found.append((figure, "multiply", new.factor / old.factor))
        if new.addition != old.addition:
            found.append((figure, "add", measured(figure, new.addition - old.addition)))
    return found


def _figures_that_may_change(step: Step) -> dict[str, Figure]:
    """By path."""
    before, after = step.before, step.after
    if before.template is not after.template:
        return stats_of(before.template) | stats_of(after.template)
    figures = stats_of(after.template)
    paths = [_path_of(change) for change in (*before.changes, *after.changes)]
    return {path: figures[path] for path in paths if path in figures}


def _path_of(change: Modification) -> str:
    """Alpha 26's research names the spread by a shorter path than its templates do."""
    return change.value.replace("Ranged/Spread", "Ranged/Projectile/Spread")


def _terms(state: State, path: str, figure: Figure, trained: Template) -> _Terms:
    # A promotion costs nothing, whatever the price in the rank's template.
    template = trained if path.startswith("Cost/") else state.template
    if not template[path]:
        is_bonus = figure.key.startswith("multipliers")
        return _Terms(1 if is_bonus else 0, 1, 0)
    changes = [change for change in state.changes if _path_of(change) == path]
    replacement, factor, addition = combined(changes)
    if replacement is not None:
        return _Terms(replacement, 1, 0)
    return _Terms(template.number(path), factor, addition)


def _allowed(amount: float, operation: str, key: str) -> float:
    """The nearest amount that the data format takes."""
    if abs(amount) < limits.SMALLEST:
        amount = 0
    if operation == "set":
        least, most, _ = STATS[key]
    else:
        least = -limits.AMOUNT if operation == "add" else 0
        most = limits.AMOUNT
    return float(f"{min(max(amount, least), most):.15g}")
