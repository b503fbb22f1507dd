"""The work that a build shares out. It imports no loader, so that a worker starts quickly."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from matchups.analysis.fair_prices import FairPrice
from matchups.analysis.forecasts import Fares
from matchups.analysis.results import Played
from matchups.output.stage import Stage, Written
from matchups.pages.site import InParts, Site


class UnitJob(NamedTuple):
    stage: Stage
    unit_id: str
    fares: Fares
    partners: Sequence[str]
    shared_paths: list[str]
    """The files to which this unit adds a part."""
    price: FairPrice | None


def play_block(site: Site, block: range) -> Played:
    return site.results.play_block(block)


def write_unit(site: Site, job: UnitJob) -> tuple[list[Written], dict[str, Any]]:
    row = site.results.row(site.game.roster.units[job.unit_id], job.fares)
    written = [
        job.stage.write(path, make()) for path, make in site.unit_routes(row, job.partners, job.price).items()
    ]
    routes = {path: site.routes[path] for path in job.shared_paths}
    return written, {path: route.part(row) for path, route in routes.items() if isinstance(route, InParts)}
