"""Says what the modifications of an aura or a status effect do to one unit, in the keys of an upgrade."""

from collections import defaultdict
from typing import Any, NamedTuple

from matchups import limits
from matchups.importers.zero_ad.components import Stat, attacks_of, measured, stats_of
from matchups.importers.zero_ad.effects import KnownEntries, allowed, path_of
from matchups.importers.zero_ad.technologies import Modification, combined
from matchups.importers.zero_ad.templates import Template

# A price, a unit's sight and the work of its builders are among what these leave out.
_OF_A_FIGHT = (
    "Attack/Melee/",
    "Attack/Ranged/",
    "BuildingAI/",
    "Heal/",
    "Health/Max",
    "Health/RegenRate",
    "Resistance/Entity/ApplyStatus/",
    "Resistance/Entity/Damage/",
    "UnitMotion/",
)


class Term(NamedTuple):
    """One stat is multiplied by the factor, and then gets the addition."""

    key: str
    factor: float = 1
    addition: float = 0


class Change(NamedTuple):
    """What happens to one unit."""

    terms: frozenset[Term]
    is_whole: bool
    """False if something else that bears on a fight happens too, which our keys cannot say."""


def bears_on_fights(modification: Modification) -> bool:
    return modification.value.startswith(_OF_A_FIGHT)


def change_to(target: Template, modifications: list[Modification], known: KnownEntries) -> Change:
    """What the modifications do to the target's stats in a fight."""
    by_path = _by_path(target, modifications)
    if not by_path:
        return Change(frozenset(), is_whole=True)
    stats = stats_of(target)
    is_replaced = any(combined(changes).replacement is not None for changes in by_path.values())
    terms_by_key = defaultdict(set)
    for path, stat in stats.items():
        term = _term(stat, by_path.get(path, []))
        if _counts(stat, known) and (target.number(path) or term.addition):
            terms_by_key[stat.key].add(term)
    # Our effect reaches all of a unit's weapons, so it cannot treat the same stat of two differently.
    agreed = {term for terms in terms_by_key.values() if len(terms) == 1 for term in terms}
    is_whole = by_path.keys() <= stats.keys() and len(agreed) == len(terms_by_key) and not is_replaced
    changing = frozenset(term for term in _with_damage_joined(agreed, terms_by_key) if term != Term(term.key))
    return Change(changing, is_whole)


def _by_path(target: Template, modifications: list[Modification]) -> dict[str, list[Modification]]:
    """Those that reach the target. As in the game, one of a value that the target lacks does nothing."""
    # The attack of an empty siege tower is none of our weapons, and the tower has its own mark.
    is_armed = bool(attacks_of(target))
    by_path = defaultdict(list)
    for modification in filter(bears_on_fights, modifications):
        path = path_of(modification)
        is_in_use = is_armed or not path.startswith("Attack/")
        if target[path] and is_in_use and modification.applies_to(target.classes):
            by_path[path].append(modification)
    return by_path


def _term(stat: Stat, modifications: list[Modification]) -> Term:
    if not modifications:
        return Term(stat.key)
    total = combined(modifications)
    factor = min(allowed(total.factor, "multiply", stat.key), limits.FACTOR)
    return Term(stat.key, factor, allowed(measured(stat, total.addition), "add", stat.key))


def _counts(stat: Stat, known: KnownEntries) -> bool:
    key, _, entry = stat.key.partition(".")
    return not entry or entry in known[key]


def _with_damage_joined(terms: set[Term], all_keys: dict[str, set[Term]]) -> set[Term]:
    """One factor on each type of damage that a unit deals is a factor on its damage."""
    parts = {term for term in terms if term.key.startswith("damage.")}
    joined = {term._replace(key="damage") for term in parts}
    is_every_type = len(parts) == sum(key.startswith("damage.") for key in all_keys)
    if is_every_type and len(joined) == 1 and not any(term.addition for term in parts):
        return (terms - parts) | joined
    return terms


def record_of(terms: frozenset[Term]) -> dict[str, Any]:
    """The keys `add` and `multiply`, where they have something to say."""
    record = {
        "add": {term.key: term.addition for term in sorted(terms) if term.addition},
        "multiply": {term.key: term.factor for term in sorted(terms) if term.factor != 1},
    }
    return {operation: amounts for operation, amounts in record.items() if amounts}


def terms_that_reach(target: Template, terms: frozenset[Term]) -> frozenset[Term]:
    """The terms whose stat the target has: a wall has no speed to lose."""
    keys = {stat.key for path, stat in stats_of(target).items() if target.number(path)}
    keys |= {key.partition(".")[0] for key in keys}
    return frozenset(term for term in terms if term.key in keys or term.addition)
