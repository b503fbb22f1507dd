"""Turns research, civilisations' bonuses and ranks into upgrades."""

from collections import Counter
from collections.abc import Mapping
from itertools import takewhile
from typing import Any, NamedTuple

from matchups import limits
from matchups.errors import Place
from matchups.importers.cleaning import assign_ids, bounded, tidy
from matchups.importers.records import Records
from matchups.importers.report import Note, Report
from matchups.importers.zero_ad.civs import Civ
from matchups.importers.zero_ad.components import cost_id
from matchups.importers.zero_ad.effects import KnownEntries, Owned, State, Step, effects_of
from matchups.importers.zero_ad.ranks import Rank, read_ranks, without_circles
from matchups.importers.zero_ad.technologies import Modification, Technology
from matchups.names import unique_slugs

_OF_A_FIGHT = "Attack/Melee", "Attack/Ranged", "Resistance/", "Health/", "Heal/", "BuildingAI/"
_OF_ABILITIES = "Heal/", "/ApplyStatus/"


class Upgrades(NamedTuple):
    records: Records
    places: dict[str, Place]
    """The file that each comes from."""


def read_upgrades(
    civs: list[Civ], units: Mapping[str, Owned], known: KnownEntries, report: Report
) -> Upgrades:
    """An upgrade for each rank, and for each technology that changes a fight or a price."""
    technologies = _reachable_technologies(civs)
    ids = _upgrade_ids(list(technologies), report)
    ranks = read_ranks(units)
    rank_ids = _rank_ids(ranks, ids)
    upgrades = _rank_upgrades(ranks, rank_ids, known)
    upgrade_ids = {}
    for name, effects in _effects_of_research(technologies, ranks, units, known, report).items():
        label = _label(ids[name], technologies[name], rank_ids)
        upgrade_ids[name] = label.id
        upgrades.records[label.id] = {
            "name": tidy(label.title),
            **_terms_of_research(name, technologies[name], civs, known["cost"], report),
            "effects": effects,
        }
        upgrades.places[label.id] = Place(technologies[name].file)
    _link_research(upgrades.records, upgrade_ids, technologies, civs)
    return upgrades


def _reachable_technologies(civs: list[Civ]) -> dict[str, Technology]:
    return {name: civ.technologies[name] for civ in civs for name in civ.research if name in civ.technologies}


def _effects_of_research(
    technologies: Mapping[str, Technology],
    ranks: list[Rank],
    units: Mapping[str, Owned],
    known: KnownEntries,
    report: Report,
) -> dict[str, list[dict[str, Any]]]:
    """The effects of each technology that has some. One that looks as if it should have is reported."""
    counted_in_ranks = {name for rank in ranks for name in rank.technologies}
    effects_by_name = {}
    for name, technology in technologies.items():
        steps = _research_steps(name, technology, units)
        is_of_a_fight = any(change.value.startswith(_OF_A_FIGHT) for change in technology.modifications)
        is_open = any(name in unit.civ.research for unit in units.values())
        if effects := effects_of(steps, known):
            effects_by_name[name] = effects
        elif is_open and is_of_a_fight and name not in counted_in_ranks:
            report.note(Note.OTHER_RESEARCH, name)
    return effects_by_name


class _Label(NamedTuple):
    id: str
    title: str


def _label(wanted_id: str, technology: Technology, rank_ids: Mapping[str, str]) -> _Label:
    """The id and title of a technology's upgrade."""
    for title, rank_id in rank_ids.items():
        if rank_id == wanted_id:
            # A mercenary has its rank from the start, so for it the rank's research is no choice.
            stem = wanted_id[: limits.ID_LENGTH - len(".trained")]
            return _Label(f"{stem}.trained", f"Trained as {title}")
    return _Label(wanted_id, tidy(technology.genericName) or wanted_id.replace("_", " ").capitalize())


def _upgrade_ids(names: list[str], report: Report) -> dict[str, str]:
    """An id for each technology: its file's name, with its folders if another file has that name too."""
    stems = {name: name.rpartition("/")[2].lower() for name in names}
    counts = Counter(stems.values())
    wanted = {
        name: stem if counts[stem] == 1 else name.lower().replace("/", ".") for name, stem in stems.items()
    }
    legal = assign_ids(list(wanted.values()), report)
    return {name: legal[stem] for name, stem in wanted.items()}


def _rank_ids(ranks: list[Rank], research_ids: Mapping[str, str]) -> dict[str, str]:
    """An id for each rank, by its title: that of its main technology, such as unit_elite, if it has one."""
    spare_ids = unique_slugs((f"rank {rank.title}" for rank in ranks), taken=research_ids.values())
    ids: dict[str, str] = {}
    for rank in ranks:
        candidates = [research_ids[name] for name, _ in rank.technologies.most_common()]
        unused = [candidate for candidate in candidates if candidate not in ids.values()]
        ids[rank.title] = unused[0] if unused else spare_ids[f"rank {rank.title}"]
    return ids


def _rank_upgrades(ranks: list[Rank], ids: Mapping[str, str], known: KnownEntries) -> Upgrades:
    upgrades = Upgrades({}, {})
    # By title, the upgrades that give a unit that rank. One that changes nothing is no upgrade itself.
    given_by: dict[str, set[str]] = {}
    for rank in ranks:
        required = {upgrade for title in rank.earlier for upgrade in given_by[title]}
        effects = effects_of(rank.steps, known)
        if not effects:
            given_by[rank.title] = required
            continue
        name = ids[rank.title]
        given_by[rank.title] = {name}
        upgrades.records[name] = {
            "name": tidy(rank.title),
            "requires": sorted(required) or None,
            "effects": effects,
        }
        first_step = next(iter(rank.steps.values()))
        upgrades.places[name] = Place(first_step.after.template.file)
    return upgrades


def _research_steps(name: str, technology: Technology, units: Mapping[str, Owned]) -> dict[str, Step]:
    """What the technology does to each unit that it changes, and whose civilisation can research it."""
    steps = {}
    is_of_abilities = any(
        word in change.value for change in technology.modifications for word in _OF_ABILITIES
    )
    for unit_id, unit in units.items():
        template = unit.entity.template
        if name in unit.civ.research and (changes := technology.changes(template.classes)):
            earlier = _earlier_changes(name, unit) if is_of_abilities else ()
            steps[unit_id] = Step(unit, State(template, []), State(template, changes), earlier)
    return steps


def _earlier_changes(name: str, unit: Owned) -> tuple[Modification, ...]:
    """What the automatic research and a technology's own requirements have done to the unit before it."""
    civ = unit.civ
    earlier = set(takewhile(lambda other: other != name, civ.from_the_start))
    unvisited = [name]
    while unvisited:
        required = (civ.technologies[unvisited.pop()].earlier & civ.technologies.keys()) - earlier - {name}
        earlier |= required
        unvisited += required
    classes = unit.entity.template.classes
    return tuple(change for other in sorted(earlier) for change in civ.technologies[other].changes(classes))


def _terms_of_research(
    name: str, technology: Technology, civs: list[Civ], costs: set[str], report: Report
) -> dict[str, Any]:
    """Who can have it, when, and for what."""
    sides = [civ for civ in civs if name in civ.research]
    is_automatic = technology.is_from_the_start
    cost = {
        cost_id(resource): bounded(amount, f"{name}: cost", report)
        for resource, amount in technology.cost.items()
        if amount > 0 and cost_id(resource) in costs
    }
    return {
        "cost": cost or None,
        "level": None if is_automatic else min(civ.research[name] for civ in sides),
        "sides": [civ.name for civ in sides] if len(sides) < len(civs) else None,
        "automatic": is_automatic or None,
    }


def _link_research(
    records: Records, upgrade_ids: Mapping[str, str], technologies: Mapping[str, Technology], civs: list[Civ]
) -> None:
    """Adds what each upgrade requires and excludes. `upgrade_ids` are by technology."""
    pairs = {tuple(technology.choices) for civ in civs for technology in civ.technologies.values()}
    requirements = without_circles(
        {name: technologies[name].earlier & upgrade_ids.keys() for name in upgrade_ids}
    )
    for name, upgrade in upgrade_ids.items():
        rivals = {other for pair in pairs if name in pair for other in pair if other != name}
        records[upgrade]["excludes"] = (
            sorted(upgrade_ids[other] for other in rivals & upgrade_ids.keys()) or None
        )
        records[upgrade]["requires"] = [upgrade_ids[other] for other in requirements[name]] or None
