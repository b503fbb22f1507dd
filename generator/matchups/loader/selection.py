"""Checks and applies the filters by which a table, an upgrade or an expectation chooses its units."""

from matchups.errors import Problems
from matchups.loader.definitions import Definitions
from matchups.loader.references import UnitIds
from matchups.loader.tree import Node
from matchups.roles import with_role
from matchups.roster import Roster, Unit
from matchups.schema.records import Selection


def check_selection(
    owner: Node, key: str, where: str, units: Definitions, ids: UnitIds, problems: Problems
) -> None:
    filters = owner.child(key)
    ids.check(owner.names(key) + filters.names("ids") + filters.names("built_by"), where)
    for trait in ("side", "kind", "tags"):
        check_words(filters, trait, trait, units, problems)


def check_words(owner: Node, key: str, trait: str, units: Definitions, problems: Problems) -> None:
    """Each word under the key must be some unit's side, kind or tag, unless a patch has removed units."""
    if units.complete and not units.removed and (words := owner.names(key)):
        known = {value for unit in units.nodes.values() for value in unit.words(trait)}
        for word, place in words:
            if word not in known:
                remedy = problems.suggest(word, known, "Delete it.")
                problems.error(place, f"no unit has {trait.removesuffix('s')} '{word}'", remedy)


def select(selection: Selection, roster: Roster, ids: UnitIds) -> tuple[Unit, ...]:
    """The units that pass every filter of a selection."""
    if "ids" in selection.model_fields_set:
        units = [roster.units[name] for name in ids.resolve(selection.ids)]
    else:
        units = list(roster.in_order)
    builders = set(ids.resolve(selection.built_by))
    of_roles = {name for role in selection.role for name in with_role(roster, role)}
    return tuple(
        unit
        for unit in units
        if (not selection.side or unit.side.lower() in selection.side)
        and (not selection.kind or unit.kind in selection.kind)
        and (not selection.level or unit.level in selection.level)
        and (not selection.tags or any(tag in unit.tags for tag in selection.tags))
        and (not selection.built_by or builders.intersection(unit.built_by))
        and (not selection.role or unit.id in of_roles)
        and selection.armed in (None, unit.armed)
    )
