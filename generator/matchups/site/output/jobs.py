"""Defines the work that a build shares out. It imports no loader, so that a worker starts quickly."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from matchups.advice.answers import Answers
from matchups.advice.fair_prices import FairPrice
from matchups.advice.forecasts import Outcomes
from matchups.advice.results import Played
from matchups.site.output.stage import Stage, Written
from matchups.site.routes import InParts, Site


class AnswerJob(NamedTuple):
    unit_ids: list[str]
    outcomes: Outcomes
    """The forecasts of all troops against these units."""


class UnitFiles(NamedTuple):
    written: list[Written]
    parts: dict[str, Any]
    """The unit's part of each shared file, by path."""


class UnitJob(NamedTuple):
    stage: Stage
    unit_id: str
    outcomes: Sequence[Outcomes]
    partners: Sequence[str]
    """The ids of the units with which it gets a pair page."""
    shared_paths: list[str]
    """The files to which this unit adds a part."""
    price: FairPrice | None
    answers: Answers


def play_block(site: Site, block: range) -> Played:
    return site.results.play_block(block)


def answer_block(site: Site, job: AnswerJob) -> dict[str, Answers]:
    units = [site.game.roster.units[unit_id] for unit_id in job.unit_ids]
    return dict(zip(job.unit_ids, site.context.answers_to(units, job.outcomes), strict=True))


def write_unit(site: Site, job: UnitJob) -> UnitFiles:
    results = site.results.of_unit(site.game.roster.units[job.unit_id], job.outcomes)
    written = [
        job.stage.write(path, make())
        for path, make in site.unit_routes(results, job.partners, job.price, job.answers).items()
    ]
    routes = {path: site.routes[path] for path in job.shared_paths}
    parts = {path: route.part(results) for path, route in routes.items() if isinstance(route, InParts)}
    return UnitFiles(written, parts)
