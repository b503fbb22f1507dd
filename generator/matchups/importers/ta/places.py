"""Says under which key, and on which line, the game's files give a stat."""

from collections.abc import Mapping
from typing import NamedTuple

from matchups.importers.tdf import Section
from matchups.notation import Notation, Notations, StatPlace

# The game's key for each stat, as its files usually spell it.
_KEYS = {
    "hit_points": "MaxDamage",
    "cost.metal": "BuildCostMetal",
    "cost.energy": "BuildCostEnergy",
    "speed": "MaxVelocity",
    "build_time": "BuildTime",
    "sight": "SightDistance",
    "closed_damage": "DamageModifier",
    "reload": "reloadtime",
    "range": "range",
    "burst": "burst",
    "burst_gap": "burstrate",
    "shot_speed": "weaponvelocity",
    "splash": "areaofeffect",
    "splash_edge": "edgeeffectiveness",
    "scatter": "accuracy",
    "spray": "sprayangle",
}
# These are in our own measure, under a key that a modder would not guess from our name.
_NOTATIONS = {
    "units": {stat: Notation(_KEYS[stat]) for stat in ("hit_points", "cost.metal", "cost.energy", "speed")},
    "weapons": {"reload": Notation(_KEYS["reload"])},
}


class Sections(NamedTuple):
    """The sections that the units and weapons were read from."""

    by_record: Mapping[tuple[str, str], Section]
    """By the kind of record and our id."""
    unit_names: Mapping[str, str]
    """The game's name for each unit, by our id."""

    @property
    def notations(self) -> Notations:
        return {(kind, name): _NOTATIONS[kind] for kind, name in self.by_record}

    def find_stat(self, kind: str, record_id: str, stat: str) -> StatPlace:
        """The line of the stat's key, or else that on which its section starts."""
        section = self.by_record[kind, record_id]
        key, _, target = stat.partition(".")
        if key in ("damage", "damage_against"):
            place = section.section("damage").place_of(self.unit_names.get(target, target) or "default")
        else:
            place = section.place_of(_KEYS.get(stat, "").lower())
        return place or StatPlace(section.file, section.line)
