"""Works out what the player of a civilisation can train, build and research, and in which phase."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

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


class Entity(NamedTuple):
    """A unit or a building that a civilisation can have."""

    template: Template
    """Its template when it is trained, which for a mercenary is a rank up."""
    ranks: list[Template]
    """The templates that promotion leads to, in order."""
    level: int
    """The first phase in which it can be had."""
    makers: list[str]
    """The templates' names of the entities that train or build it."""


class _Offers(NamedTuple):
    """What a civilisation's entities can make, whether or not its requirements are met yet."""

    makers: dict[str, list[str]]
    """The makers of each template."""
    conversion_costs: dict[str, Template]
    """The whole cost of each template that can only be had by converting another entity."""


class Civ:
    """One civilisation. Making one plays through its phases, to find all that it can reach."""

    def __init__(self, code: str, file: File, templates: Templates, known: Mapping[str, Technology]) -> None:
        info = json_of(file)
        player = templates.get(f"special/players/{code}")
        self.code = code
        self.name = tidy(player["Identity/GenericName"].text or str(info.get("Name") or "")) or code
        self.technologies = _open_to(code, known)
        self.from_the_start = self._technologies_where(lambda technology: technology.is_from_the_start)
        self.entities: dict[str, Entity] = {}
        """All that it can have, by template name."""
        self.research = dict.fromkeys(self.from_the_start, 1)
        """The first phase of each technology that it can research."""
        self._templates = templates
        self._limits = player["EntityLimits"]
        self._promoting = self._technologies_where(_promotes)
        self._changing_lists = set(self._technologies_where(_changes_a_list))
        if info.get("SelectableInGameSetup", True):
            self._phases = _phases(self.technologies)
            for level in sorted(set(self._phases.values())):
                self._reach(_starting_templates(info), level)

    def _technologies_where(self, holds: Callable[[Technology], bool]) -> list[str]:
        return [name for name, technology in self.technologies.items() if holds(technology)]

    def limit(self, template: Template) -> int | None:
        """The most of this entity that a player may have, given one of each entity that raises the limit."""
        category = (
            template["TrainingRestrictions/Category"].text or template["BuildRestrictions/Category"].text
        )
        caps = []
        if template["TrainingRestrictions/MatchLimit"]:
            caps.append(template.number("TrainingRestrictions/MatchLimit"))
        if self._limits[f"Limits/{category}"] and not self._limits[f"LimitRemovers/{category}"]:
            changers = self._limits[f"LimitChangers/{category}"]
            owned = {name for entity in self.entities.values() for name in entity.template.classes}
            more = sum(changers.number(name) for name in changers.children if name in owned)
            caps.append(self._limits.number(f"Limits/{category}") + more)
        return max(1, int(min(*caps, limits.AMOUNT))) if caps else None

    def phase_names(self) -> Iterator[tuple[int, str]]:
        """The level and the name of each technology that opens a phase."""
        for technology, level in self._phases.items():
            if technology in self.technologies and (name := tidy(self.technologies[technology].genericName)):
                yield level, name

    def rivals(self, name: str) -> list[str]:
        """The entities that need the other choice of a pair of technologies, and so exclude this one."""
        needs = _required_research(self.entities[name].template)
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
            other for other, entity in self.entities.items() if given_up & _required_research(entity.template)
        ]

    def _reach(self, start: list[str], level: int) -> None:
        """Adds all that becomes possible in a phase. One find leads to another, so this repeats."""
        while True:
            count_before = len(self.entities) + len(self.research)
            offers = self._offers(start, level)
            self._add_research(level)
            self._add_entities(offers, level)
            if len(self.entities) + len(self.research) == count_before:
                return

    def _offers(self, start: list[str], level: int) -> _Offers:
        makers = defaultdict(list, {name: list[str]() for name in start})
        for name, entity in self.entities.items():
            for product in self._list(entity.template, "Trainer/Entities", "Builder/Entities"):
                makers[self._named(product, entity.template)].append(name)
        made_directly = set(makers)
        # What an entity turns into comes from the same makers, for its price plus that of the change.
        costs: dict[str, Template] = {}
        for entity in self.entities.values():
            for name, extra_cost in self._conversions(entity, level):
                makers[name] += entity.makers
                if name not in made_directly:
                    costs.setdefault(name, _added(entity.template["Cost/Resources"], extra_cost))
        return _Offers(makers, costs)

    def _add_research(self, level: int) -> None:
        """Adds each technology that is on offer and whose requirements are met."""
        offered = self._technologies_where(lambda technology: technology.autoResearch)
        for entity in self.entities.values():
            offered += self._research_at(entity.template)
        for name in offered:
            technology = self.technologies[name]
            names = [name, *technology.replaces]
            phase = max(self._phases.get(other, 0) for other in names)
            is_met = any(all(self._has(need, level) for need in way) for way in technology.ways)
            if phase <= level and is_met:
                for gained in names:
                    self.research.setdefault(gained, level)

    def _add_entities(self, offers: _Offers, level: int) -> None:
        """Adds each entity whose requirements are met, and updates the makers of those already known."""
        for name, makers in offers.makers.items():
            template = self._templates.get(name)
            known = self.entities.get(name)
            if not known and not (template and self._meets(template["Identity"], level)):
                continue
            trained, *ranks = self._ranks(template)
            if name in offers.conversion_costs:
                cost = offers.conversion_costs[name]
                trained = known.template if known else trained.with_part("Cost/Resources", cost)
            first_level = known.level if known else level
            self.entities[name] = Entity(trained, ranks, first_level, list(dict.fromkeys(makers)))

    def _has(self, name: str, level: int) -> bool:
        """Whether this requirement is met in this phase. Buildings are taken to be there when needed."""
        return name == BUILDINGS or name in self.research or PHASES.get(name, level + 1) <= level

    def _meets(self, part: Template, level: int, *, needs_all: bool = True) -> bool:
        """Whether the requirements in this part of a template can hold in this phase."""
        # A '!' forbids a technology, and a player can always leave research undone.
        technologies = part.words("RequiredTechnology", "Techs")
        checks = [name.startswith("!") or self._has(name, level) for name in technologies]
        if part["Entities"]:
            checks.append(True)
        for name in ("Requirements", "All", "Any"):
            if part[name]:
                checks.append(self._meets(part[name], level, needs_all=name != "Any"))
        return all(checks) if needs_all else any(checks)

    def _named(self, name: str, maker: Template) -> str:
        """A template's or a technology's name, with its placeholders for civilisations filled in."""
        return name.replace("{civ}", self.code).replace("{native}", maker["Identity/Civ"].text)

    def _list(self, template: Template, *paths: str) -> list[str]:
        """Every word that these lists of the template hold at some time, as research changes them."""
        # Older releases keep what a building trains and researches in one component.
        older_path = f"ProductionQueue/{paths[0].partition('/')[2]}"
        words = [word for path in (*paths, older_path) for word in self._ever_listed(template, path)]
        return list(dict.fromkeys(words))

    def _ever_listed(self, template: Template, path: str) -> list[str]:
        component = path.partition("/")[0]
        if not template[component]:
            return []
        current = template.words(path)
        earlier = []
        for name in sorted(self._changing_lists & self.research.keys()):
            technology = self.technologies[name]
            if not technology.is_from_the_start:
                earlier += current
            changes = technology.changes(template.classes)
            current = with_tokens(
                current, [change for change in changes if change.value == f"{path}/_string"]
            )
        return earlier + current

    def _conversions(self, entity: Entity, level: int) -> Iterator[tuple[str, Template]]:
        """What it can turn into, by an upgrade or by research, and what that adds to its cost."""
        template = entity.template
        for way in template["Upgrade"].children.values():
            if self._meets(way, level):
                yield self._named(way["Entity"].text, template), way["Cost"]
        for rank, later in pairwise([template, *entity.ranks]):
            if not any(name in self.research for name in self._promoters(rank)):
                break
            keeps_name = later["Identity/GenericName"].text == rank["Identity/GenericName"].text
            if not (rank["Identity/Rank"] and keeps_name):
                yield self._named(rank["Promotion/Entity"].text, template), Template()
                break

    def _research_at(self, template: Template) -> Iterator[str]:
        """The technologies that this entity offers, with each pair given as its two choices."""
        for written in self._list(template, "Researcher/Technologies"):
            own = self._named(written, template)
            name = own if own in self.technologies else written.replace("{civ}", "generic")
            if name in self.technologies:
                choices = self.technologies[name].choices or [name]
                yield from (choice for choice in choices if choice in self.technologies)

    def _ranks(self, template: Template) -> list[Template]:
        """The template that a unit is trained with, and then each one that promotion leads to."""
        ranks = [template]
        while len(ranks) < _MOST_RANKS:
            promoted = self._templates.get(self._named(ranks[-1]["Promotion/Entity"].text, template))
            if not promoted:
                break
            ranks.append(promoted)
        # A unit that is promoted from the start, as a mercenary is, never has its first rank.
        while len(ranks) > 1 and any(name in self.from_the_start for name in self._promoters(ranks[0])):
            del ranks[0]
        return ranks

    def _promoters(self, template: Template) -> list[str]:
        """The technologies that promote this unit at once."""
        return [
            name
            for name in self._promoting
            if any(map(_is_promotion, self.technologies[name].changes(template.classes)))
        ]


def _open_to(code: str, technologies: Mapping[str, Technology]) -> dict[str, Technology]:
    """The technologies that this civilisation is not barred from, each with its own requirements."""
    copies = {name: technology.for_civ(code) for name, technology in technologies.items()}
    return {name: copy for name, copy in copies.items() if copy}


def _starting_templates(info: Mapping[str, Any]) -> list[str]:
    listed = info.get("StartEntities")
    if not isinstance(listed, list):
        return []
    return [str(entry.get("Template")) for entry in listed if isinstance(entry, dict)]


def _promotes(technology: Technology) -> bool:
    return any(map(_is_promotion, technology.modifications))


def _changes_a_list(technology: Technology) -> bool:
    """Whether it changes a list of words, such as what a building trains."""
    return any("/_string" in change.value for change in technology.modifications)


def _required_research(template: Template) -> set[str]:
    return set(template.words("Identity/RequiredTechnology", "Identity/Requirements/Techs"))


def _is_promotion(change: Modification) -> bool:
    return change.value == "Promotion/RequiredXp" and change.replace == 0


def _phases(technologies: Mapping[str, Technology]) -> dict[str, int]:
    """The level that each phase technology opens, which is one above that of the phase it supersedes."""
    phases = dict(PHASES)
    count_before = 0
    while len(phases) > count_before:
        count_before = len(phases)
        for name, technology in technologies.items():
            if name.rpartition("/")[2].startswith("phase") and technology.supersedes in phases:
                for same in (name, *technology.replaces):
                    phases.setdefault(same, phases[technology.supersedes] + 1)
    return phases


def _added(cost: Template, more: Template) -> Template:
    """The sum of two costs, resource by resource."""
    sums = {name: cost.number(name) + more.number(name) for name in {**cost.children, **more.children}}
    return replace(
        cost,
        children={name: Template(f"{amount:f}", cost.file or more.file) for name, amount in sums.items()},
    )


def read_civs(files: Files) -> list[Civ]:
    """The civilisations that a player can choose."""
    templates = Templates(files)
    technologies = read_technologies(files)
    civs = []
    for code, file in json_files(files, _FOLDER).items():
        bonuses = team_bonuses(files, templates.get(f"special/players/{code}").words("Auras"), code)
        civs.append(Civ(code, file, templates, technologies | bonuses))
    return [civ for civ in civs if civ.entities]
