"""The research files: who may research what, in which phase, and what it changes."""

from collections.abc import Mapping
from math import prod
from typing import Any

from pydantic import BaseModel, ValidationError

from matchups.errors import MatchupsError
from matchups.files import File, Files
from matchups.importers.zero_ad.mods import json_files, json_of
from matchups.importers.zero_ad.templates import matches

_FOLDER = "simulation/data/technologies/"
_WITH_ITS_OWN_PLAYER = "Player", "Ally", "MutualAlly"
_MOST_WAYS = 100
PHASES = {"phase_village": 1, "phase_town": 2, "phase_city": 3}


class Modification(BaseModel, allow_inf_nan=False):
    value: str
    add: float | None = None
    multiply: float | None = None
    replace: Any = None
    tokens: str = ""
    affects: str | list[str] = ""


Ways = list[frozenset[str]]
"""Each holds all that one way of meeting a requirement takes. Empty if it takes nothing."""
BUILDINGS = ""
"""In a way, it stands for the units or buildings that the player must have."""


def ways_to_meet(requirement: Mapping[str, Any], civ: str | None) -> Ways | None:
    """None if it is not for this civilisation. As in the game, only its first key counts."""
    key = next(iter(requirement), "")
    value: Any = requirement.get(key)
    if key in ("civ", "notciv"):
        return [] if not civ or (civ == value) == (key == "civ") else None
    if key == "tech":
        return [frozenset([str(value)])]
    if key == "entity":
        return (
            [frozenset([BUILDINGS])] if (value.get("number") or value.get("numberOfTypes") or 0) > 0 else []
        )
    parts = [
        (next(iter(part), ""), part, ways_to_meet(part, civ))
        for part in (value if key in ("all", "any") else ())
    ]
    return _all_of(parts) if key == "all" else _any_of(parts) if key == "any" else []


def _all_of(parts: list[tuple[str, Mapping[str, Any], Ways | None]]) -> Ways | None:
    """Several civilisations in one list are alternatives."""
    ways, is_allowed = Ways(), None
    for key, part, found in parts:
        if key == "civ":
            is_allowed = found is not None or bool(is_allowed)
        elif found is None and key != "all":
            return None
        elif found is None:
            # One that asks more than a civilisation is a rule for that civilisation, and no bar to others.
            is_allowed = is_allowed if ways_to_meet(part, None) else False
        elif found:
            ways = [mine | more for mine in ways or [frozenset()] for more in found][:_MOST_WAYS]
    return None if is_allowed is False else ways


def _any_of(parts: list[tuple[str, Mapping[str, Any], Ways | None]]) -> Ways | None:
    """A 'notciv' bars its civilisation, whatever else holds."""
    ways, is_allowed = Ways(), False
    for key, part, found in parts:
        if found is None and (key == "notciv" or (key == "any" and ways_to_meet(part, None))):
            return None
        if found is not None and key == "civ":
            return []
        is_allowed |= found is not None and key in ("notciv", "any", "all")
        ways += found or []
    return ways if ways or is_allowed else None


class Technology(BaseModel, allow_inf_nan=False):
    file: str
    genericName: str = ""
    autoResearch: bool = False
    cost: dict[str, float] = {}
    requirements: dict[str, Any] = {}
    supersedes: str = ""
    replaces: list[str] = []
    top: str = ""
    bottom: str = ""
    pair: str | list[str] = ""
    affects: str | list[str] = []
    modifications: list[Modification] = []

    ways: Ways = []
    """For the civilisation that has this copy."""

    def for_civ(self, civ: str) -> "Technology | None":
        try:
            ways = ways_to_meet(self.requirements, civ)
        except (AttributeError, TypeError):
            raise MatchupsError(f"{self.file}: the game cannot read its requirements. Fix them.") from None
        first = frozenset(filter(None, [self.supersedes]))
        return (
            None if ways is None else self.model_copy(update={"ways": [w | first for w in ways] or [first]})
        )

    @property
    def earlier(self) -> frozenset[str]:
        """The research that it cannot do without."""
        return frozenset.intersection(*self.ways) - {BUILDINGS}

    @property
    def choices(self) -> list[str]:
        """The two that this stands for in a building's list."""
        return self.pair if isinstance(self.pair, list) else list(filter(None, (self.top, self.bottom)))

    @property
    def is_from_the_start(self) -> bool:
        return self.autoResearch and any(way <= {"phase_village"} for way in self.ways)

    def changes(self, classes: frozenset[str]) -> list[Modification]:
        def fits(affects: str | list[str]) -> bool:
            return not affects or matches(classes, [affects] if isinstance(affects, str) else affects)

        return [change for change in self.modifications if fits(change.affects)] if fits(self.affects) else []


def _read(file: File, content: dict[str, Any]) -> Technology:
    # The game takes a key that is null as one that is not there.
    stated = {key: value for key, value in content.items() if value is not None}
    try:
        return Technology.model_validate(stated | {"file": file.shown})
    except ValidationError as error:
        fault = error.errors()[0]
        key = "/".join(map(str, fault["loc"]))
        raise MatchupsError(f"{file.shown}: {key} is wrong ({fault['msg']}). Fix it.") from None


def read_technologies(files: Files) -> dict[str, Technology]:
    return {name: _read(file, json_of(file)) for name, file in json_files(files, _FOLDER).items()}


def team_bonuses(files: Files, auras: list[str], civ: str) -> dict[str, Technology]:
    """The auras of a civilisation that hold everywhere, and for its own player too."""
    found = {}
    for name in auras:
        if file := files.get(f"simulation/data/auras/{name}.json"):
            aura = json_of(file)
            is_own = any(who in aura.get("affectedPlayers", ["Player"]) for who in _WITH_ITS_OWN_PLAYER)
            if aura.get("type") == "global" and is_own:
                always = {
                    "genericName": aura.get("auraName", ""),
                    "autoResearch": True,
                    "requirements": {"civ": civ},
                }
                found[name] = _read(file, aura | always)
    return found


def with_tokens(words: list[str], changes: list[Modification]) -> list[str]:
    """A list after research: old>new exchanges a word, -old removes one, and any other is added."""
    for change in changes:
        if change.replace is not None:
            return str(change.replace).split()
        for token in change.tokens.split():
            old, is_exchange, new = token.removeprefix("-").partition(">")
            if is_exchange or token.startswith("-"):
                words = [new if word == old else word for word in words if word != old or new]
            else:
                words = [*words, token]
    return words


def combined(changes: list[Modification]) -> tuple[float | None, float, float]:
    """The replacement, which overrides the rest, or else a factor and then a sum. A factor of 0 is none."""
    replacement = next((c.replace for c in changes if isinstance(c.replace, int | float)), None)
    return (
        replacement,
        prod(c.multiply or 1 for c in changes),
        sum(c.add or 0 for c in changes if not c.multiply),
    )
