"""A whole build, in order: forecast every pair, write every file, then publish."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from matchups.site.output.jobs import UnitJob, play_block, write_unit
from matchups.site.output.site_folder import SiteFolder
from matchups.site.output.stage import Stage, Written
from matchups.site.output.workers import SiteMap, site_map, usual_workers
from matchups.site.routes import InParts, Site

Progress = Callable[[Iterator[Any], int, str], Iterator[Any]]
"""Passes on the results of a step, given how many they are and its name."""


def build_site(
    site: Site, output: Path, *, workers: int | None, progress: Progress, on_wait: Callable[[], None]
) -> list[Written]:
    """`on_wait` is called if another build holds the folder."""
    folder = SiteFolder(output, site.game.folders)
    with folder.staging(on_wait) as stage:
        with site_map(site, workers or usual_workers(len(site.game.roster.units))) as run:
            blocks = site.results.blocks()
            played = run(play_block, blocks)
            # This process has the time for it while its workers start.
            _ = site.fair_prices
            site.results.keep(progress(played, len(blocks), "Working out pairs"))
            written = _write_files(site, stage, run, progress)
        folder.publish(stage, written)
    return written


def _write_files(site: Site, stage: Stage, run: SiteMap, progress: Progress) -> list[Written]:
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
            outcomes,
            partners.get(unit.id, ()),
            shared_paths[unit.id],
            site.fair_prices.get(unit.id),
        )
        for unit, outcomes in zip(units, site.results.outcomes(units), strict=True)
    ]
    done = progress(run(write_unit, jobs), len(jobs), "Writing pages")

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
