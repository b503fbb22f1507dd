"""A whole build, in order: forecast every pair, write every file, then publish."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from matchups.output.jobs import UnitJob, play_block, write_unit
from matchups.output.site_folder import SiteFolder
from matchups.output.stage import Stage, Written
from matchups.output.workers import SiteMap, site_map, usual_workers
from matchups.pages.site import InParts, Site


def build_site(
    site: Site,
    output: Path,
    *,
    workers: int | None = None,
    on_progress: Callable[[str, float], None] = lambda doing, share: None,
    on_wait: Callable[[], None] = lambda: None,
) -> list[Written]:
    """`on_progress` is told the step and its share done, and `on_wait` is called if another build holds
    the folder.
    """
    folder = SiteFolder(output, site.game.folders)
    with folder.staging(on_wait) as stage:
        with site_map(site, workers or usual_workers(len(site.game.roster.units))) as run:
            blocks = site.results.blocks()
            played = run(play_block, blocks)
            # This process has the time for it while its workers start.
            _ = site.fair_prices
            site.results.keep(_reported(played, len(blocks), partial(on_progress, "Working out pairs")))
            written = _write_files(site, stage, run, partial(on_progress, "Writing pages"))
        folder.publish(stage, written)
    return written


def _reported(results: Iterator[Any], total: int, tell: Callable[[float], None]) -> Iterator[Any]:
    for number, result in enumerate(results, 1):
        tell(number / total)
        yield result


def _write_files(site: Site, stage: Stage, run: SiteMap, tell: Callable[[float], None]) -> list[Written]:
    in_parts = {path: route for path, route in site.routes.items() if isinstance(route, InParts)}
    shared_paths = defaultdict(list)
    for path, route in in_parts.items():
        for unit in route.units:
            shared_paths[unit.id].append(path)
    partners, units = site.chosen_pairs.partners, site.game.roster.in_order
    jobs = [
        UnitJob(
            stage,
            unit.id,
            fares,
            partners.get(unit.id, ()),
            shared_paths[unit.id],
            site.fair_prices.get(unit.id),
        )
        for unit, fares in zip(units, site.results.fares(units), strict=True)
    ]
    done = _reported(run(write_unit, jobs), len(jobs), tell)

    written = [
        stage.write(path, route()) for path, route in site.routes.items() if not isinstance(route, InParts)
    ]
    written += [stage.write(path, r.join([])) for path, r in in_parts.items() if r.join and not r.units]
    parts = defaultdict(list)
    for unit, (files, unit_parts) in zip(units, done, strict=True):
        written += files
        for path, part in unit_parts.items():
            route = in_parts[path]
            if route.join:
                parts[path].append(part)
            else:
                stage.append(path, part)
            if unit is route.units[-1]:
                written.append(
                    stage.write(path, route.join(parts.pop(path))) if route.join else stage.finish(path)
                )
    return written
