"""The work that a build shares out. It imports no loader, so that a worker starts quickly."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from matchups.advice.answers import Answers
from matchups.advice.fair_prices import FairPrice
from matchups.advice.forecasts import Outcomes
from matchups.advice.results import Played
from matchups.site.output.stage import Stage, Written
from matchups.site.routes import InParts, Site


class UnitJob(NamedTuple):
    stage: Stage
    unit_id: str
    outcomes: Sequence[Outcomes]
    partners: Sequence[str]
    shared_paths: list[str]
    """The files to which this unit adds a part."""
    price: FairPrice | None
    answers: Answers


def play_block(site: Site, block: range) -> Played:
    return site.results.play_block(block)


def answer_block(site: Site, job: tuple[list[str], Outcomes]) -> dict[str, Answers]:
    names, outcomes = job
    found = site.context.answers_to([site.game.roster.units[name] for name in names], outcomes)
    return dict(zip(names, found, strict=True))


def write_unit(site: Site, job: UnitJob) -> tuple[list[Written], dict[str, Any]]:
    results = site.results.of_unit(site.game.roster.units[job.unit_id], job.outcomes)
    written = [
        job.stage.write(path, make())
        for path, make in site.unit_routes(results, job.partners, job.price, job.answers).items()
    ]
    routes = {path: site.routes[path] for path in job.shared_paths}
    return written, {
        path: route.part(results) for path, route in routes.items() if isinstance(route, InParts)
    }
