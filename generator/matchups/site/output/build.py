"""A whole build, in order: forecast every pair, write every file, then publish."""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from matchups.advice.answers import Answers
from matchups.advice.availability import alike_of
from matchups.advice.prospects import troops_of_advice
from matchups.site.output.jobs import UnitJob, answer_block, play_block, write_unit
from matchups.site.output.site_folder import SiteFolder
from matchups.site.output.stage import Stage, Written
from matchups.site.output.workers import SiteMap, site_map, usual_workers
from matchups.site.routes import InParts, Site

_ANSWERS_A_BLOCK = 130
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
            _ = site.context.fair_prices
            site.results.keep(progress(played, len(blocks), "Working out pairs"))
            site.context.answers = _answers(site, run, progress)
            written = _write_files(site, stage, run, progress)
        folder.publish(stage, written)
    return written


def _answers(site: Site, run: SiteMap, progress: Progress) -> dict[str, Answers]:
    roster = site.game.roster
    # Units that fight alike go together, as their fights are played once.
    units = sorted(roster.in_order, key=lambda unit: alike_of(roster)[unit.id].id)
    size = -(-len(units) // max(2, len(units) // _ANSWERS_A_BLOCK))
    blocks = [units[start : start + size] for start in range(0, len(units), size)]
    jobs = [
        ([unit.id for unit in block], site.results.grid(troops_of_advice(roster), block)) for block in blocks
    ]
    found = ChainMap(*progress(run(answer_block, jobs), len(jobs), "Finding answers"))
    return {unit.id: found[unit.id] for unit in roster.in_order}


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
            site.context.fair_prices.get(unit.id),
            site.context.answers[unit.id],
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
