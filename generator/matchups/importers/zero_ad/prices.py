"""Works out what each resource is worth, from the time that it takes to gather."""

from collections import defaultdict
from statistics import median

from matchups.importers.zero_ad.civs import Civ
from matchups.importers.zero_ad.components import cost_id

_SOON_USED_UP = "ruins"


def worth_of(civs: list[Civ], costs: list[str]) -> dict[str, float]:
    """The time to gather each resource, as a multiple of the first's. One that nobody gathers counts as 1."""
    rates = _usual_rates(civs)
    endless = _endless_sources(civs)
    lasting_rates = {}
    for cost in costs:
        sources = [source for source in rates if cost_id(source.partition(".")[0]) == cost]
        # Berries and animals are quicker than fields, but they run out.
        lasting = [source for source in sources if source in endless] or sources
        if lasting:
            lasting_rates[cost] = min(rates[source] for source in lasting)
    standard = next(iter(lasting_rates.values()), 1)
    return {cost: max(0.01, round(standard / lasting_rates.get(cost, standard), 2)) for cost in costs}


def _usual_rates(civs: list[Civ]) -> dict[str, float]:
    """The median of the civilisations' best rates, by source, such as food.grain.

    The median leaves out a specialist that few civilisations have.
    """
    best_rates = defaultdict(list)
    for civ in civs:
        for source, rate in _best_rates(civ).items():
            best_rates[source].append(rate)
    return {source: median(rates) for source, rates in best_rates.items()}


def _best_rates(civ: Civ) -> dict[str, float]:
    """How quickly the best of its workers gathers from each source on land."""
    best: dict[str, float] = {}
    for entity in civ.entities.values():
        if entity.template.classes & {"Ship", "Hero"}:
            continue
        gatherer = entity.template["ResourceGatherer"]
        speed = gatherer.number("BaseSpeed") if gatherer["BaseSpeed"] else 1
        for source in gatherer["Rates"].children:
            rate = speed * gatherer["Rates"].number(source)
            if rate > best.get(source, 0) and not source.endswith(_SOON_USED_UP):
                best[source] = rate
    return best


def _endless_sources(civs: list[Civ]) -> set[str]:
    """The sources that a player can build and never use up, such as a field's grain."""
    supplies = [entity.template["ResourceSupply"] for civ in civs for entity in civ.entities.values()]
    return {supply["Type"].text for supply in supplies if supply["Max"].text == "Infinity"}
