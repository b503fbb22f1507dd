"""A whole build, in order."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path

from matchups.output.site_folder import SiteFolder
from matchups.output.stage import Stage, Written
from matchups.output.workers import Result, results, usual_workers
from matchups.pages.site import EXPORTS, SHARD_READERS, Site


def build_site(
    site: Site,
    output: Path,
    *,
    workers: int | None = None,
    on_unit: Callable[[], None] = lambda: None,
    on_wait: Callable[[], None] = lambda: None,
) -> list[Written]:
    """`on_unit` hears of each unit done, and `on_wait` that another build holds the folder."""
    roster = site.game.roster
    folder = SiteFolder(output, site.game.folders)
    with folder.staging(on_wait) as stage:
        jobs = [(unit.id, site.chosen_pairs.partners.get(unit.id, frozenset())) for unit in roster.in_order]
        with results(site, stage, jobs, workers or usual_workers(len(jobs))) as by_unit:
            written = [stage.write(path, make()) for path, make in site.standalone.items()]
            written += _gather(site, stage, by_unit, on_unit)
        folder.publish(stage, {file.path for file in written})
    return written


def _gather(
    site: Site, stage: Stage, by_unit: Iterable[Result], on_unit: Callable[[], None]
) -> list[Written]:
    """Writes what the units share as their parts arrive, so that the whole matrix is never in memory."""
    written = []
    versions = {}
    heat_rows: dict[str, list[str]] = {}
    with ExitStack() as stack:
        exports = [stack.enter_context(Path(stage.target(path)).open("wb")) for path in EXPORTS]
        for export in exports:
            export.write(site.export_header())
        for unit, (files, share) in zip(site.game.roster.in_order, by_unit, strict=True):
            written += files
            versions[unit.id] = share.shard_version
            for export, rows in zip(exports, share.export_rows, strict=True):
                export.write(rows.encode())
            for path, row in share.heat_rows.items():
                heat_rows.setdefault(path, []).append(row)
                if unit is site.heat_maps.maps[path].rows[-1]:
                    written.append(stage.write(path, site.heat_maps.page(path, heat_rows.pop(path))))
            on_unit()
    written += [stage.write(path, site.shard_reader(path, versions)) for path in SHARD_READERS]
    return [*written, *map(stage.adopt, EXPORTS)]
