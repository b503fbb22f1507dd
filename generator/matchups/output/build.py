"""A whole build, in order: work out every pair, write every file, then publish."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from matchups.output.jobs import UnitJob, work_out, write_unit
from matchups.output.site_folder import SiteFolder
from matchups.output.stage import Stage, Written
from matchups.output.workers import SiteMap, site_map, usual_workers
from matchups.pages.site import InParts, Site


def build_site(
    site: Site,
    output: Path,
    *,
    workers: int | None = None,
    on_unit: Callable[[], None] = lambda: None,
    on_wait: Callable[[], None] = lambda: None,
) -> list[Written]:
    """`on_unit` is called for each unit done, and `on_wait` if another build holds the folder."""
    folder = SiteFolder(output, site.game.folders)
    with folder.staging(on_wait) as stage:
        with site_map(site, workers or usual_workers(len(site.game.roster.units))) as run:
            site.results.fill(run(work_out, site.results.blocks()))
            written = _write_files(site, stage, run, on_unit)
        folder.publish(stage, written)
    return written


def _write_files(site: Site, stage: Stage, run: SiteMap, on_unit: Callable[[], None]) -> list[Written]:
    in_parts = {path: route for path, route in site.routes.items() if isinstance(route, InParts)}
    shared_paths = defaultdict(list)
    for path, route in in_parts.items():
        for unit in route.units:
            shared_paths[unit.id].append(path)
    partners, units = site.chosen_pairs.partners, site.game.roster.in_order
    jobs = [
        UnitJob(stage, u.id, site.results.packed[u.id], partners.get(u.id, ()), shared_paths[u.id])
        for u in units
    ]
    done = run(write_unit, jobs)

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
        on_unit()
    return written
