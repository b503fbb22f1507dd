"""Turns research, civilisations' bonuses and ranks into upgrades."""

from collections import Counter
from collections.abc import Mapping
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
from matchups.importers.zero_ad.technologies import Technology
from matchups.names import unique_slugs

_OF_A_FIGHT = "Attack/Melee", "Attack/Ranged", "Resistance/", "Health/", "BuildingAI/"


class Upgrades(NamedTuple):
    records: Records
    places: dict[str, Place]
    """The file that each comes from."""


def read_upgrades(
    civs: list[Civ], units: Mapping[str, Owned], known: KnownEntries, report: Report
) -> Upgrades:
    technologies = {
        name: civ.technologies[name] for civ in civs for name in civ.research if name in civ.technologies
    }
    ids = _upgrade_ids(list(technologies), report)
    ranks = read_ranks(units)
    rank_ids = _rank_ids(ranks, ids)
    upgrades = _rank_upgrades(ranks, rank_ids, known)
    rank_titles = {rank_ids[rank.title]: rank.title for rank in ranks}
    counted_in_ranks = {name for rank in ranks for name in rank.technologies}
    made: dict[str, str] = {}
    for name, technology in technologies.items():
        steps = _research_steps(name, technology, units)
        effects = effects_of(steps, known)
        if not effects:
            is_of_a_fight = any(change.value.startswith(_OF_A_FIGHT) for change in technology.modifications)
            if steps and is_of_a_fight and name not in counted_in_ranks:
                report.note(Note.OTHER_RESEARCH, name)
            continue
        if ids[name] in rank_titles:
            # A mercenary has its rank from the start, so for it the rank's research is no choice.
            made[name] = f"{ids[name][: limits.ID_LENGTH - len('.trained')]}.trained"
            title = f"Trained as {rank_titles[ids[name]]}"
        else:
            made[name] = ids[name]
            title = tidy(technology.genericName) or ids[name].replace("_", " ").capitalize()
        terms = _terms_of_research(name, technology, civs, known["cost"], report)
        upgrades.records[made[name]] = {"name": tidy(title), **terms, "effects": effects}
        upgrades.places[made[name]] = Place(technology.file)
    _link_research(upgrades.records, made, technologies, civs)
    return upgrades


def _upgrade_ids(names: list[str], report: Report) -> dict[str, str]:
    """By technology: its file's name, with its folders if another file has that name too."""
    stems = {name: name.rpartition("/")[2].lower() for name in names}
    counts = Counter(stems.values())
    wanted = {
        name: stem if counts[stem] == 1 else name.lower().replace("/", ".") for name, stem in stems.items()
    }
    legal = assign_ids(list(wanted.values()), report)
    return {name: legal[stem] for name, stem in wanted.items()}


def _rank_ids(ranks: list[Rank], research_ids: Mapping[str, str]) -> dict[str, str]:
    """By title. A rank takes the id of its main technology, such as unit_elite, if it has one of its own."""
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
    """By unit, for those whose civilisation can have it."""
    steps = {}
    for unit_id, unit in units.items():
        if name in unit.civ.research and technology.modifications:
            template = unit.thing.template
            steps[unit_id] = Step(
                unit, State(template, []), State(template, technology.changes(template.classes))
            )
    return steps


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
    records: Records, made: Mapping[str, str], technologies: Mapping[str, Technology], civs: list[Civ]
) -> None:
    """Adds what each requires and excludes. `made` has the upgrade of each technology that became one."""
    pairs = {tuple(technology.choices) for civ in civs for technology in civ.technologies.values()}
    requirements = without_circles({name: technologies[name].earlier & made.keys() for name in made})
    for name, upgrade in made.items():
        rivals = {other for pair in pairs if name in pair for other in pair if other != name}
        records[upgrade]["excludes"] = sorted(made[other] for other in rivals & made.keys()) or None
        records[upgrade]["requires"] = [made[other] for other in requirements[name]] or None
