"""Chooses how to price units in a source that names its resources but does not weigh them."""

from collections.abc import Sequence
from typing import Any

from matchups.importers.records import METAL_AND_ENERGY

_CAPS = ("supply", "population")
"""These limit the size of an army. A player does not spend them, so they are no part of a price."""


def default_prices(costs: Sequence[str]) -> dict[str, Any]:
    """The keys `costs` and `worth` of game.yaml. `worth` is None where there is only one resource."""
    spent = [cost for cost in costs if cost not in _CAPS]
    caps = [cost for cost in costs if cost in _CAPS]
    if set(spent) == {"metal", "energy"}:
        return {"costs": ["metal", "energy", *caps], "worth": METAL_AND_ENERGY["worth"]}
    # Without weights, a unit that costs much of the second resource would seem a bargain.
    worth = dict.fromkeys(spent or caps[:1], 1) if len(costs) > 1 else None
    # The first cost is the main one.
    return {"costs": [*spent, *caps], "worth": worth}
