"""Reads the auras that bear on a fight in the open, and gives them to the units that carry them."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from matchups import limits
from matchups.files import Files
from matchups.importers.records import Records
from matchups.importers.zero_ad.effects import KnownEntries, Owned
from matchups.importers.zero_ad.modifiers import Term, bears_on_fights, change_to, record_of
from matchups.importers.zero_ad.mods import json_files, json_of
from matchups.importers.zero_ad.technologies import Modification
from matchups.importers.zero_ad.templates import Template, matches

# Auras of the other types act only on a player, or where one entity is inside another.
_IN_THE_OPEN = "range", "global", "formation"
# The range, in metres, that we give to an aura that has none. No two units in a fight are so far apart.
_EVERYWHERE = 1000
_ALLIES = {"Ally", "MutualAlly", "ExclusiveAlly", "ExclusiveMutualAlly"}
_OWN_PLAYER = {"Player", "Ally", "MutualAlly"}


class AuraFile(BaseModel, allow_inf_nan=False):
    """An aura, under the game's own keys."""

    type: str = ""
    radius: float = 0
    affects: str | list[str] = []
    affectedPlayers: list[str] = ["Player"]
    modifications: list[Modification] = []
    requiredTechnology: str = ""
    stackable: bool = False
    file: str = ""
    """Not a key of the game's: the name of the file in messages."""


Auras = Mapping[str, AuraFile | None]
"""The auras that may bear on a fight, by name. None stands for one whose file we cannot follow."""


class _Reading(NamedTuple):
    records: list[dict[str, Any]]
    is_whole: bool
    """False if the aura does something in a fight that the records leave out."""
    file: str = ""


def read_auras(files: Files) -> Auras:
    auras: dict[str, AuraFile | None] = {}
    for name, file in json_files(files, "simulation/data/auras/").items():
        given = {key: value for key, value in json_of(file).items() if value is not None}
        if given.get("type") not in _IN_THE_OPEN:
            continue
        try:
            aura = AuraFile.model_validate(given | {"file": file.shown})
        except ValidationError:
            # The game checks nothing in these files, so it still runs.
            auras[name] = None
            continue
        if any(map(bears_on_fights, aura.modifications)):
            auras[name] = aura
    return auras


def auras_of(template: Template, auras: Auras) -> list[AuraFile | None]:
    return [auras[name] for name in template.words("Auras") if name in auras]


def add_auras(
    auras: Auras, owned: Mapping[str, Owned], units: Records, known: KnownEntries
) -> dict[str, list[str]]:
    """Gives each unit its auras, and marks it if they do more than we can say.

    It returns the file behind each aura, by unit.
    """
    files = {}
    for name, unit in owned.items():
        readings = [_reading(aura, name, owned, known) for aura in auras_of(unit.entity.template, auras)]
        records = [record for reading in readings for record in reading.records]
        files[name] = [reading.file for reading in readings for _ in reading.records]
        units[name]["auras"] = records[: limits.AURAS_PER_UNIT] or None
        if len(records) > limits.AURAS_PER_UNIT or not all(reading.is_whole for reading in readings):
            units[name]["scripted"] = True
    return files


def _reading(aura: AuraFile | None, bearer: str, owned: Mapping[str, Owned], known: KnownEntries) -> _Reading:
    """One record for each group of units that the aura changes alike."""
    if aura is None:
        return _Reading([], is_whole=False)
    groups = defaultdict[tuple[str, frozenset[Term]], list[str]](list)
    is_whole = True
    for affects, targets in _targets(aura, bearer, owned).items():
        for name in targets:
            change = change_to(owned[name].entity.template, aura.modifications, known)
            is_whole = is_whole and change.is_whole
            if change.terms:
                groups[affects, change.terms].append(name)
    if aura.requiredTechnology and aura.requiredTechnology not in owned[bearer].civ.from_the_start:
        # An upgrade cannot give a unit an aura.
        return _Reading([], is_whole=is_whole and not groups)
    records = [
        {"range": _range(aura), **record_of(terms), "affects": affects, "units": names}
        for (affects, terms), names in groups.items()
    ]
    # Like auras never stack for us.
    stacks = aura.stackable and bool(records) and not _is_alone(owned[bearer])
    return _Reading(records, is_whole and not stacks, aura.file)


def _range(aura: AuraFile) -> float:
    return round(min(max(aura.radius, 0), _EVERYWHERE), 3) if aura.type == "range" else _EVERYWHERE


def _is_alone(unit: Owned) -> bool:
    return unit.civ.limit(unit.entity.template) == 1


def _targets(aura: AuraFile, bearer: str, owned: Mapping[str, Owned]) -> dict[str, list[str]]:
    """The ids of the friends and of the enemies whose classes fit. An ally may be of any civilisation."""
    classes = [aura.affects] if isinstance(aura.affects, str) else aura.affects
    fitting = [name for name, unit in owned.items() if matches(unit.entity.template.classes, classes)]
    players = set(aura.affectedPlayers)
    own_civ = owned[bearer].civ
    friends = [name for name in fitting if players & (_OWN_PLAYER if owned[name].civ is own_civ else _ALLIES)]
    if aura.type == "range" and _is_alone(owned[bearer]):
        # Such an aura passes over its own bearer, who gains only from a second one.
        friends = [name for name in friends if name != bearer]
    return {"friends": friends, "enemies": fitting if "Enemy" in players else []}
