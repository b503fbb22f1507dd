"""Reads the research files, which say who may research what, in which phase, and what it changes."""

from collections.abc import Mapping
from math import prod
from typing import Any, NamedTuple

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

    def applies_to(self, classes: frozenset[str]) -> bool:
        return _fits(classes, self.affects)


def _fits(classes: frozenset[str], affects: str | list[str]) -> bool:
    return not affects or matches(classes, [affects] if isinstance(affects, str) else affects)


Ways = list[frozenset[str]]
"""The alternative ways of meeting a requirement, each a set of technologies. Empty if nothing is needed."""
BUILDINGS = ""
"""In a way, it stands for the units or buildings that the player must have."""


class _Clause(NamedTuple):
    """One of the requirements in an 'all' or an 'any'."""

    key: str
    requirement: Mapping[str, Any]
    ways: Ways | None


def ways_to_meet(requirement: Mapping[str, Any], civ: str | None) -> Ways | None:
    """The ways in which the civilisation can meet a requirement, or None if it is barred.

    With no `civ`, conditions on civilisations are ignored. As in the game, only the first key counts.
    """
    key = next(iter(requirement), "")
    value: Any = requirement.get(key)
    if key in ("civ", "notciv"):
        is_allowed = civ == value if key == "civ" else civ != value
        return [] if is_allowed or not civ else None
    if key == "tech":
        return [frozenset([str(value)])]
    if key == "entity":
        number = value.get("number") or value.get("numberOfTypes") or 0
        return [frozenset([BUILDINGS])] if number > 0 else []
    if key not in ("all", "any"):
        return []
    clauses = [_Clause(next(iter(part), ""), part, ways_to_meet(part, civ)) for part in value]
    return _all_of(clauses) if key == "all" else _any_of(clauses)


def _all_of(clauses: list[_Clause]) -> Ways | None:
    """The ways to meet every clause. As in the game, several 'civ' clauses are alternatives."""
    ways: Ways = []
    # None until some clause has spoken of civilisations.
    is_allowed: bool | None = None
    for clause in clauses:
        if clause.key == "civ":
            is_allowed = clause.ways is not None or bool(is_allowed)
        elif clause.ways is None:
            if clause.key != "all":
                return None
            # One that asks more than a civilisation is a rule for that civilisation, and no bar to others.
            if not ways_to_meet(clause.requirement, None):
                is_allowed = False
        elif clause.ways:
            ways = [way | more for way in ways or [frozenset()] for more in clause.ways][:_MOST_WAYS]
    return None if is_allowed is False else ways


def _any_of(clauses: list[_Clause]) -> Ways | None:
    """The ways to meet one clause or more. A 'notciv' bars its civilisation, whatever else holds."""
    ways: Ways = []
    is_allowed = False
    for clause in clauses:
        if clause.ways is None:
            if clause.key == "notciv" or (clause.key == "any" and ways_to_meet(clause.requirement, None)):
                return None
        elif clause.key == "civ":
            return []
        else:
            is_allowed = is_allowed or clause.key in ("notciv", "any", "all")
            ways += clause.ways
    return ways if ways or is_allowed else None


class Technology(BaseModel, allow_inf_nan=False):
    """A research file, under the game's own keys."""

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
    """The ways to meet its requirements, for the civilisation that has this copy."""

    def for_civ(self, civ: str) -> "Technology | None":
        """A copy with this civilisation's ways to meet the requirements, or None if it is barred."""
        try:
            ways = ways_to_meet(self.requirements, civ)
        except (AttributeError, TypeError):
            raise MatchupsError(f"{self.file}: the game cannot read its requirements. Fix them.") from None
        if ways is None:
            return None
        superseded = frozenset([self.supersedes] if self.supersedes else [])
        return self.model_copy(update={"ways": [way | superseded for way in ways] or [superseded]})

    @property
    def earlier(self) -> frozenset[str]:
        """The research that it cannot do without."""
        return frozenset.intersection(*self.ways) - {BUILDINGS}

    @property
    def choices(self) -> list[str]:
        """The two technologies of a pair, if this file stands for one in a building's list."""
        return self.pair if isinstance(self.pair, list) else list(filter(None, (self.top, self.bottom)))

    @property
    def is_from_the_start(self) -> bool:
        return self.autoResearch and any(way <= {"phase_village"} for way in self.ways)

    def changes(self, classes: frozenset[str]) -> list[Modification]:
        """The modifications that apply to an entity with these classes."""
        if not _fits(classes, self.affects):
            return []
        return [change for change in self.modifications if change.applies_to(classes)]


def _read(file: File, content: dict[str, Any]) -> Technology:
    # The game takes a key that is null as one that is not there.
    given = {key: value for key, value in content.items() if value is not None}
    try:
        return Technology.model_validate(given | {"file": file.shown})
    except ValidationError as error:
        fault = error.errors()[0]
        key = "/".join(map(str, fault["loc"]))
        raise MatchupsError(f"{file.shown}: {key} is wrong ({fault['msg']}). Fix it.") from None


def read_technologies(files: Files) -> dict[str, Technology]:
    return {name: _read(file, json_of(file)) for name, file in json_files(files, _FOLDER).items()}


def team_bonuses(files: Files, auras: list[str], civ: str) -> dict[str, Technology]:
    """The auras of a civilisation that hold everywhere, and for its own player too."""
    bonuses = {}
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
                bonuses[name] = _read(file, aura | always)
    return bonuses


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


class Combined(NamedTuple):
    """What several modifications do to one value: they replace it, or else multiply it and then add to it."""

    replacement: float | None
    factor: float
    addition: float


def combined(changes: list[Modification]) -> Combined:
    """As in the game, a factor of 0 counts as no factor."""
    replacements = [change.replace for change in changes if isinstance(change.replace, int | float)]
    return Combined(
        replacement=replacements[0] if replacements else None,
        factor=prod(change.multiply or 1 for change in changes),
        addition=sum(change.add or 0 for change in changes if not change.multiply),
    )
