"""The research files: who may research what, in which phase, and what it changes."""

from typing import Any

from pydantic import BaseModel, ValidationError

from matchups.errors import MatchupsError
from matchups.files import File, Files
from matchups.importers.zero_ad.mods import json_files, json_of
from matchups.importers.zero_ad.templates import matches

_FOLDER = "simulation/data/technologies/"
_WITH_ITS_OWN_PLAYER = "Player", "Ally", "MutualAlly"
PHASES = {"phase_village": 1, "phase_town": 2, "phase_city": 3, "phase_empire": 4}


class Modification(BaseModel, allow_inf_nan=False):
    value: str
    add: float | None = None
    multiply: float | None = None
    replace: Any = None
    affects: str | list[str] = ""


class Requirement(BaseModel):
    civ: str | None = None
    notciv: str | None = None
    tech: str | None = None
    entity: Any = None
    all: list["Requirement"] = []
    any: list["Requirement"] = []

    def allows(self, civ: str) -> bool:
        return (
            self.civ in (None, civ)
            and self.notciv != civ
            and all(part.allows(civ) for part in self.all)
            and (not self.any or any(part.allows(civ) for part in self.any))
        )

    def earlier(self) -> list[str]:
        """The research that it cannot do without."""
        return [*filter(None, [self.tech]), *(name for part in self.all for name in part.earlier())]

    def needs_play(self) -> bool:
        """It does not hold when a game begins."""
        is_later = self.tech not in (None, "phase_village") or self.entity is not None
        return is_later or any(part.needs_play() for part in (*self.all, *self.any))


class Technology(BaseModel, allow_inf_nan=False):
    file: str
    genericName: str = ""
    autoResearch: bool = False
    cost: dict[str, float] = {}
    requirements: Requirement = Requirement()
    supersedes: str = ""
    replaces: list[str] = []
    top: str = ""
    bottom: str = ""
    pair: str | list[str] = ""
    affects: str | list[str] = []
    modifications: list[Modification] = []

    @property
    def earlier(self) -> list[str]:
        return [*filter(None, [self.supersedes]), *self.requirements.earlier()]

    @property
    def choices(self) -> list[str]:
        """The two that this stands for in a building's list."""
        return self.pair if isinstance(self.pair, list) else list(filter(None, (self.top, self.bottom)))

    @property
    def is_from_the_start(self) -> bool:
        return self.autoResearch and not (self.supersedes or self.requirements.needs_play())

    def changes(self, classes: frozenset[str]) -> list[Modification]:
        def fits(affects: str | list[str]) -> bool:
            return not affects or matches(classes, [affects] if isinstance(affects, str) else affects)

        return [change for change in self.modifications if fits(change.affects)] if fits(self.affects) else []


def _read(file: File, content: dict[str, Any]) -> Technology:
    try:
        return Technology.model_validate(content | {"file": file.shown})
    except ValidationError as error:
        fault = error.errors()[0]
        key = "/".join(map(str, fault["loc"]))
        raise MatchupsError(f"{file.shown}: {key} is wrong ({fault['msg']}). Mend it.") from None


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
