"""Checks the abilities of units and weapons, and turns their records into the roster's values."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from matchups.frozen import FrozenDict
from matchups.loader.references import UnitIds
from matchups.loader.selection import select
from matchups.roster import Aura, Healing, OnHit, Roster, Summoning, Unit
from matchups.schema.records import UnitRecord


def on_hit_of(record: Any) -> OnHit | None:
    return OnHit(**_values(record)) if record else None


def with_abilities(roster: Roster, records: Mapping[str, UnitRecord], ids: UnitIds) -> Roster:
    """The roster with its units' own abilities. They come last, as their filters choose among the units."""
    able = {
        name: record for name, record in records.items() if record.heals or record.auras or record.summons
    }
    if not able:
        return roster
    units = {name: _with_abilities(roster.units[name], record, roster, ids) for name, record in able.items()}
    return replace(roster, units=FrozenDict({**roster.units, **units}))


def _with_abilities(unit: Unit, record: UnitRecord, roster: Roster, ids: UnitIds) -> Unit:
    def resolved(ability: Any) -> dict[str, Any]:
        values = _values(ability)
        if ability.units is not None:
            values["units"] = frozenset(chosen.id for chosen in select(ability.units, roster, ids))
        return values

    return replace(
        unit,
        heals=Healing(**resolved(record.heals)) if record.heals else None,
        auras=tuple(Aura(**resolved(aura)) for aura in record.auras),
        summons=_summoning(record.summons, ids),
    )


def _summoning(record: Any, ids: UnitIds) -> Summoning | None:
    """A summoner summons nothing once a patch has removed the unit."""
    if not record or record.unit not in ids.present:
        return None
    return replace(Summoning(**_values(record)), unit=ids.present[record.unit])


def _values(record: Any) -> dict[str, Any]:
    """The record's values, with its mappings sorted, so that their order in a file changes nothing."""
    return {
        key: FrozenDict(sorted(value.items())) if isinstance(value, dict) else value for key, value in record
    }
