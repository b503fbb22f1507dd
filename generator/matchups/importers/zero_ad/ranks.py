"""Finds the ranks that promotion brings, such as Advanced and Elite, and what each adds to the one before."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from matchups.importers.zero_ad.civs import Civ
from matchups.importers.zero_ad.effects import Owned, State, Step
from matchups.importers.zero_ad.templates import Template

_LOWEST_RANK = "Basic"


@dataclass
class Rank:
    title: str
    earlier: list[str]
    """The titles of the ranks that lead to it."""
    steps: dict[str, Step] = field(default_factory=dict)
    """By unit, the promotion to it."""
    technologies: Counter[str] = field(default_factory=Counter)
    """The research that starts to count at this rank, and for how many units."""


def read_ranks(units: Mapping[str, Owned]) -> list[Rank]:
    """Every rank that a unit can be promoted to. Each comes after the ranks that lead to it."""
    ladders = {name: _ladder(unit) for name, unit in units.items()}
    earlier = defaultdict[str, set[str]](set)
    for ladder in ladders.values():
        for lower, higher in pairwise(ladder):
            earlier[higher].add(lower)
    titles = sorted({title for ladder in ladders.values() for title in ladder})
    requirements = without_circles({title: earlier[title] for title in titles})
    ranks = {title: Rank(title, lower) for title, lower in requirements.items()}
    for name, unit in units.items():
        template = unit.entity.template
        for title, rank in ranks.items():
            if promoted := ladders[name].get(title):
                _add_promotion(rank, name, unit, template, promoted)
                template = promoted
    return list(ranks.values())


def without_circles(requirements: Mapping[str, Collection[str]]) -> dict[str, list[str]]:
    """Each name after those that it requires. A circle of requirements loses one of its links."""
    kept = {name: sorted(others) for name, others in requirements.items()}
    while True:
        try:
            return {name: kept[name] for name in TopologicalSorter(kept).static_order()}
        except CycleError as error:
            required, name, *_ = error.args[1]
            kept[name].remove(required)


def _ladder(unit: Owned) -> dict[str, Template]:
    """The templates of the ranks that it can be promoted to, in order, by title."""
    ladder: dict[str, Template] = {}
    last_title = unit.entity.template["Identity/Rank"].text
    for template in unit.entity.ranks:
        title = template["Identity/Rank"].text
        if title == last_title:
            continue
        # An Elite spearman who becomes a Basic legionary is another unit, with ranks of its own.
        if title in ("", _LOWEST_RANK):
            break
        ladder.setdefault(title, template)
        last_title = title
    return ladder


def _add_promotion(rank: Rank, name: str, unit: Owned, old: Template, new: Template) -> None:
    """Records one unit's promotion, in which it also loses the research that counts only for its old rank."""
    before = _automatic_research(unit.civ, old)
    after = _automatic_research(unit.civ, new)
    rank.steps[name] = Step(unit, _state(unit.civ, old, before), _state(unit.civ, new, after))
    rank.technologies.update(technology for technology in after if technology not in before)


def _automatic_research(civ: Civ, template: Template) -> list[str]:
    return [name for name in civ.from_the_start if civ.technologies[name].changes(template.classes)]


def _state(civ: Civ, template: Template, research: list[str]) -> State:
    changes = [change for name in research for change in civ.technologies[name].changes(template.classes)]
    return State(template, changes)
