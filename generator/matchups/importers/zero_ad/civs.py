"""What the player of a civilisation can train, build and research, and in which phase."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from matchups import limits
from matchups.files import File, Files
from matchups.importers.cleaning import tidy
from matchups.importers.zero_ad.mods import json_files, json_of
from matchups.importers.zero_ad.technologies import (
    BUILDINGS,
    PHASES,
    Modification,
    Technology,
    read_technologies,
    team_bonuses,
    with_tokens,
)
from matchups.importers.zero_ad.templates import Template, Templates

_FOLDER = "simulation/data/civs/"
_MOST_RANKS = 30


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
        self.name = tidy(player["Identity/GenericName"].text or str(info.get("Name") or "")) or code
        self._limits = player["EntityLimits"]
        self.technologies = {name: own for name, t in known.items() if (own := t.for_civ(code))}
        self.things: dict[str, Thing] = {}
        self.from_the_start = [name for name, t in self.technologies.items() if t.is_from_the_start]
        self.research = dict.fromkeys(self.from_the_start, 1)
        """The phase of each."""
        self._promoting = {
            name: t for name, t in self.technologies.items() if any(map(_is_promotion, t.modifications))
        }
        self._listing = {
            name: t
            for name, t in self.technologies.items()
            if any("/_string" in m.value for m in t.modifications)
        }
        start = info.get("StartEntities")
        names = (
            [str(e.get("Template")) for e in start if isinstance(e, dict)] if isinstance(start, list) else []
        )
        if info.get("SelectableInGameSetup", True):
            self._phases = _phases(self.technologies)
            for level in sorted(set(self._phases.values())):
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
        return max(1, int(min(*found, limits.AMOUNT))) if found else None

    def phase_names(self) -> Iterator[tuple[int, str]]:
        """The level and the name of each technology that opens a phase."""
        for technology, level in self._phases.items():
            if technology in self.technologies and (name := tidy(self.technologies[technology].genericName)):
                yield level, name

    def rivals(self, name: str) -> list[str]:
        """The things that need the other choice of a pair of technologies, and so exclude this one."""
        needs = _required_research(self.things[name].template)
        given_up = {
            choice
            for technology in self.technologies.values()
            if needs.intersection(technology.choices)
            for choice in technology.choices
            if choice not in needs
        }
        if not given_up:
            return []
        return [
            other for other, thing in self.things.items() if given_up & _required_research(thing.template)
        ]

    def _reach(self, start: list[str], level: int) -> None:
        """All that becomes possible in a phase."""
        size = None
        while size != (size := (len(self.things), len(self.research))):
            makers = defaultdict(list, {name: list[str]() for name in start})
            paid: dict[str, Template] = {}
            offered = [name for name, technology in self.technologies.items() if technology.autoResearch]
            for name, thing in self.things.items():
                for product in self._list(thing.template, "Trainer/Entities", "Builder/Entities"):
                    makers[self._named(product, thing.template)].append(name)
                offered += self._offers(thing.template)
            direct = set(makers)
            # What a unit turns into comes from where it does, and for its price.
            for thing in self.things.values():
                for other, extra in self._changes(thing, level):
                    makers[other] += thing.makers
                    paid.setdefault(other, _added(thing.template["Cost/Resources"], extra))
            for name in offered:
                technology = self.technologies[name]
                phase = max(self._phases.get(other, 0) for other in (name, *technology.replaces))
                if phase <= level and any(all(self._has(n, level) for n in way) for way in technology.ways):
                    self.research |= {n: self.research.get(n, level) for n in (name, *technology.replaces)}
            for name, by in makers.items():
                template, known = self._templates.get(name), self.things.get(name)
                if known or (template and self._meets(template["Identity"], level)):
                    first, *later = self._ranks(template)
                    if name not in direct and name in paid:
                        first = known.template if known else first.with_part("Cost/Resources", paid[name])
                    self.things[name] = Thing(
                        first, later, known.level if known else level, [*dict.fromkeys(by)]
                    )

    def _has(self, name: str, level: int) -> bool:
        return name == BUILDINGS or name in self.research or PHASES.get(name, level + 1) <= level

    def _meets(self, part: Template, level: int, *, needs_all: bool = True) -> bool:
        """Whether the requirements in this part of a template can hold.

        Research can always be left undone.
        """
        techs = part.words("RequiredTechnology", "Techs")
        found = [name.startswith("!") or self._has(name, level) for name in techs] + [True] * bool(
            part["Entities"]
        )
        inner = (name for name in ("Requirements", "All", "Any") if part[name])
        found += [self._meets(part[name], level, needs_all=name != "Any") for name in inner]
        return all(found) if needs_all else any(found)

    def _named(self, name: str, maker: Template) -> str:
        return name.replace("{civ}", self.code).replace("{native}", maker["Identity/Civ"].text)

    def _list(self, template: Template, *paths: str) -> list[str]:
        """All that these lists hold at some time, as research changes them."""
        found = []
        for path in (*paths, f"ProductionQueue/{paths[0].partition('/')[2]}"):
            words = template.words(path)
            for name in (
                sorted(self._listing.keys() & self.research.keys()) if template[path.split("/")[0]] else ()
            ):
                changes = [
                    c for c in self._listing[name].changes(template.classes) if c.value == f"{path}/_string"
                ]
                found += [] if self._listing[name].is_from_the_start else words
                words = with_tokens(words, changes)
            found += words
        return list(dict.fromkeys(found))

    def _changes(self, thing: Thing, level: int) -> Iterator[tuple[str, Template]]:
        """What it can turn into, by an upgrade or by research, and what that adds to its cost."""
        template = thing.template
        for way in template["Upgrade"].children.values():
            if self._meets(way, level):
                yield self._named(way["Entity"].text, template), way["Cost"]
        for rank, later in pairwise([template, *thing.ranks]):
            if not any(name in self.research for name in self._promoters(rank)):
                break
            if not (
                rank["Identity/Rank"]
                and later["Identity/GenericName"].text == rank["Identity/GenericName"].text
            ):
                yield self._named(rank["Promotion/Entity"].text, template), Template()
                break

    def _offers(self, template: Template) -> Iterator[str]:
        for written in self._list(template, "Researcher/Technologies"):
            own = self._named(written, template)
            name = own if own in self.technologies else written.replace("{civ}", "generic")
            if name in self.technologies:
                yield from (n for n in self.technologies[name].choices or [name] if n in self.technologies)

    def _ranks(self, template: Template) -> list[Template]:
        ranks = [template]
        while len(ranks) < _MOST_RANKS and (
            later := self._templates.get(self._named(ranks[-1]["Promotion/Entity"].text, template))
        ):
            ranks.append(later)
        while ranks[1:] and any(
            self.technologies[name].is_from_the_start for name in self._promoters(ranks[0])
        ):
            del ranks[0]
        return ranks

    def _promoters(self, template: Template) -> list[str]:
        """The research that promotes it at once."""
        return [n for n, t in self._promoting.items() if any(map(_is_promotion, t.changes(template.classes)))]


def _required_research(template: Template) -> set[str]:
    return set(template.words("Identity/RequiredTechnology", "Identity/Requirements/Techs"))


def _is_promotion(change: Modification) -> bool:
    return change.value == "Promotion/RequiredXp" and change.replace == 0


def _phases(technologies: Mapping[str, Technology]) -> dict[str, int]:
    """Each is one later than the phase that it supersedes."""
    phases, size = dict(PHASES), 0
    while size != (size := len(phases)):
        for name, technology in technologies.items():
            if name.rpartition("/")[2].startswith("phase") and technology.supersedes in phases:
                for same in (name, *technology.replaces):
                    phases.setdefault(same, phases[technology.supersedes] + 1)
    return phases


def _added(cost: Template, more: Template) -> Template:
    sums = {name: cost.number(name) + more.number(name) for name in {**cost.children, **more.children}}
    return replace(
        cost, children={name: Template(f"{n:f}", cost.file or more.file) for name, n in sums.items()}
    )


def read_civs(files: Files) -> list[Civ]:
    templates, technologies, civs = Templates(files), read_technologies(files), []
    for code, file in json_files(files, _FOLDER).items():
        bonuses = team_bonuses(files, templates.get(f"special/players/{code}").words("Auras"), code)
        civs.append(Civ(code, file, templates, technologies | bonuses))
    return [civ for civ in civs if civ.things]
