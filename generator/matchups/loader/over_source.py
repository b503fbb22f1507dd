"""What it means for a source when game.yaml, or a patch, is laid over it."""

from matchups.english import listed
from matchups.errors import Problems
from matchups.loader.layers import Merged
from matchups.loader.source import Source
from matchups.loader.tree import Node
from matchups.loader.whole_weapons import take_weapons_out
from matchups.notation import Notations


def check_worth(merged: Merged, source: Source, problems: Problems) -> None:
    """The user never sees our default weights for a source, so none may linger unsaid."""
    worth = merged.game.fields.get("worth")
    assumed = source.game.fields.get("worth")
    if source.states_worth or not worth or not assumed or worth is assumed:
        return
    costs = [cost for cost, _ in merged.game.names("costs")]
    unsaid = [
        cost for cost in costs if cost in assumed.fields and worth.fields.get(cost) is assumed.fields[cost]
    ]
    if unsaid:
        weights = ", ".join(f"{cost}: {float(str(assumed.fields[cost].value)):g}" for cost in unsaid)
        problems.error(
            worth.place,
            f"'worth' does not say whether {listed(unsaid)} should count in the price",
            f"Add '{weights}' to count it, or give it a weight of 0 to leave it out.",
        )


def notations_in_force(merged: Merged, source: Source) -> Notations:
    """Those of the stats that still come from the source. A correction is written in the data format."""
    records = {"units": merged.units.nodes, "weapons": merged.weapons.nodes}
    as_read = {kind: dict(source.game.fields[kind].fields) for kind in records}
    for name, unit in as_read["units"].items():
        as_read["weapons"].update(take_weapons_out(name, unit)[1])
    in_force = {}
    for (kind, name), notations in source.notations.items():
        read = as_read[kind].get(name)
        used = records[kind].get(name)
        in_force[kind, name] = {
            stat: notation for stat, notation in notations.items() if _at(used, stat) is _at(read, stat)
        }
    return in_force


def _at(record: Node | None, stat: str) -> Node | None:
    for key in stat.split(".", 1):
        record = record and record.fields.get(key)
    return record
