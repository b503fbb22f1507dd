"""What the player of a civilisation can train, build and research, and in which phase."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from matchups.files import File, Files
from matchups.importers.cleaning import tidy
from matchups.importers.zero_ad.mods import json_files, json_of
from matchups.importers.zero_ad.technologies import (
    PHASES,
    Modification,
    Technology,
    read_technologies,
    team_bonuses,
)
from matchups.importers.zero_ad.templates import Template, Templates

_FOLDER = "simulation/data/civs/"
_MOST_RANKS = 10


class Thing(NamedTuple):
    template: Template
    """As it comes out, which for a mercenary is a rank up."""
    ranks: list[Template]
    """What promotion makes of it."""
    level: int
    makers: list[str]


class Civ:
    def __init__(self, code: str, file: File, templates: Templates, known: Mapping[str, Technology]) -> None:
        self.code, self._templates = code, templates
        info, player = json_of(file), templates.get(f"special/players/{code}")
        self.name = tidy(player["Identity/GenericName"].text or str(info.get("Name", code)))
        self._limits = player["EntityLimits"]
        self.technologies = {name: t for name, t in known.items() if t.requirements.allows(code)}
        self.things: dict[str, Thing] = {}
        self.research: dict[str, int] = {n: 1 for n, t in self.technologies.items() if t.is_from_the_start}
        """The phase of each."""
        self._promoting = {
            name: t for name, t in self.technologies.items() if any(map(_is_promotion, t.modifications))
        }
        start = info.get("StartEntities")
        names = (
            [str(e.get("Template")) for e in start if isinstance(e, dict)] if isinstance(start, list) else []
        )
        if info.get("SelectableInGameSetup", True):
            for level in sorted(PHASES.values()):
                self._reach(names, level)

    def limit(self, template: Template) -> int | None:
        """The most that a player may have, with one each of what raises that."""
        category = (
            template["TrainingRestrictions/Category"].text or template["BuildRestrictions/Category"].text
        )
        found = [template.number(key) for key in ["TrainingRestrictions/MatchLimit"] if template[key]]
        if self._limits[f"Limits/{category}"] and not self._limits[f"LimitRemovers/{category}"]:
            changers = self._limits[f"LimitChangers/{category}"]
            owned = {name for thing in self.things.values() for name in thing.template.classes}
            more = sum(changers.number(name) for name in changers.children if name in owned)
            found.append(self._limits.number(f"Limits/{category}") + more)
        return max(1, int(min(found))) if found else None

    def _reach(self, start: list[str], level: int) -> None:
        """All that becomes possible in a phase."""
        size = None
        while size != (size := (len(self.things), len(self.research))):
            makers = defaultdict(list, {name: list[str]() for name in start})
            offered = [name for name, technology in self.technologies.items() if technology.autoResearch]
            for name, thing in self.things.items():
                for product, by in self._products(name, thing):
                    makers[product] += by
                offered += self._offers(thing.template)
            for name in offered:
                technology = self.technologies[name]
                phases = [PHASES.get(other, 0) for other in (name, *technology.replaces)]
                if max(phases) <= level and self._has(technology.earlier, level):
                    self.research |= {n: self.research.get(n, level) for n in (name, *technology.replaces)}
            for name, by in makers.items():
                if name in self.things:
                    self.things[name] = self.things[name]._replace(makers=list(dict.fromkeys(by)))
                elif (template := self._templates.get(name)) and self._has(_needs(template), level):
                    first, *later = self._ranks(template)
                    self.things[name] = Thing(first, later, level, list(dict.fromkeys(by)))

    def _has(self, names: list[str], level: int) -> bool:
        return all(name in self.research or PHASES.get(name, level + 1) <= level for name in names)

    def _named(self, name: str, maker: Template) -> str:
        return name.replace("{civ}", self.code).replace("{native}", maker["Identity/Civ"].text)

    def _products(self, name: str, thing: Thing) -> Iterator[tuple[str, list[str]]]:
        template = thing.template
        for product in template.words("Trainer/Entities", "ProductionQueue/Entities", "Builder/Entities"):
            yield self._named(product, template), [name]
        # What it can turn into comes from where it does.
        others = [way["Entity"].text for way in template["Upgrade"].children.values()]
        if not template["Identity/Rank"] and any(n in self.research for n in self._promoters(template)):
            others += template.words("Promotion/Entity")
        yield from ((self._named(other, template), thing.makers) for other in others)

    def _offers(self, template: Template) -> Iterator[str]:
        for written in template.words("Researcher/Technologies", "ProductionQueue/Technologies"):
            own = self._named(written, template)
            name = own if own in self.technologies else written.replace("{civ}", "generic")
            if name in self.technologies:
                yield from (n for n in self.technologies[name].choices or [name] if n in self.technologies)

    def _ranks(self, template: Template) -> list[Template]:
        ranks = [template]
        while len(ranks) < _MOST_RANKS and (later := self._templates.get(ranks[-1]["Promotion/Entity"].text)):
            ranks.append(later)
        while ranks[1:] and any(
            self.technologies[name].is_from_the_start for name in self._promoters(ranks[0])
        ):
            del ranks[0]
        return ranks

    def _promoters(self, template: Template) -> list[str]:
        """The research that promotes it at once."""
        return [n for n, t in self._promoting.items() if any(map(_is_promotion, t.changes(template.classes)))]


def _is_promotion(change: Modification) -> bool:
    return change.value == "Promotion/RequiredXp" and change.replace == 0


def _needs(template: Template) -> list[str]:
    keys = "RequiredTechnology", "Requirements/Techs", "Requirements/All/Techs"
    return [name for name in template["Identity"].words(*keys) if not name.startswith("!")]


def read_civs(files: Files) -> list[Civ]:
    templates, technologies, civs = Templates(files), read_technologies(files), []
    for code, file in json_files(files, _FOLDER).items():
        bonuses = team_bonuses(files, templates.get(f"special/players/{code}").words("Auras"), code)
        civs.append(Civ(code, file, templates, technologies | bonuses))
    return [civ for civ in civs if civ.things]
