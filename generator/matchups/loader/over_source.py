"""Works out what still holds of a source when game.yaml, or a patch, is laid over it."""

from matchups.ability_stats import is_of_ability
from matchups.english import listed
from matchups.errors import Problems
from matchups.loader.merge import Merged
from matchups.loader.source import Source
from matchups.loader.tree import Node
from matchups.loader.whole_weapons import take_weapons_out
from matchups.notation import Notations


def check_worth(merged: Merged, source: Source, problems: Problems) -> None:
    """A `worth` in game.yaml must weigh each cost that the importer did, as the user never sees those."""
    worth = merged.game.fields.get("worth")
    assumed = source.game.fields.get("worth")
    if source.has_own_worth or not worth or not assumed or worth is assumed:
        return
    costs = merged.game.words("costs")
    unweighed = [
        cost for cost in costs if cost in assumed.fields and worth.fields.get(cost) is assumed.fields[cost]
    ]
    if unweighed:
        weights = ", ".join(f"{cost}: {float(str(assumed.fields[cost].value)):g}" for cost in unweighed)
        problems.error(
            worth.place,
            f"'worth' does not say whether {listed(unweighed)} should count in the price",
            f"Add '{weights}' to count it, or give it a weight of 0 to leave it out.",
        )


def notations_in_force(merged: Merged, source: Source) -> Notations:
    """How the source writes each stat that still comes from it, and that no patch has changed."""
    records = {"units": merged.units.nodes, "weapons": merged.weapons.nodes}
    as_read = {kind: dict(source.game.fields[kind].fields) for kind in records}
    for name, unit in as_read["units"].items():
        _, whole_weapons = take_weapons_out(name, unit)
        as_read["weapons"].update(whole_weapons)
    in_force = {}
    for (kind, name), notations in source.notations.items():
        read = as_read[kind].get(name)
        used = records[kind].get(name)
        in_force[kind, name] = {
            stat: notation
            for stat, notation in notations.items()
            if _node_of(used, stat) is _node_of(read, stat)
        }
    return in_force


def _node_of(record: Node | None, stat: str) -> Node | None:
    """The node that holds a stat such as `range` or `cost.metal`, if the record has it."""
    for key in stat.split(".", 2 if is_of_ability(stat) else 1):
        # A list, such as that of auras, is replaced whole, so it stands for all that it holds.
        if record and not isinstance(record.value, list):
            record = record.fields.get(key)
    return record
