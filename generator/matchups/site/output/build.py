"""Runs a whole build: it forecasts every pair, finds the answers, writes the files and publishes them."""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Iterable, Iterator
from math import ceil
from pathlib import Path
from typing import Any

from matchups.advice.answers import Answers
from matchups.advice.availability import alike_of
from matchups.advice.prospects import troops_of_advice
from matchups.site.output.jobs import AnswerJob, UnitFiles, UnitJob, answer_block, play_block, write_unit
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
    workers = workers or usual_workers(len(site.game.roster.units))
    with folder.staging(on_wait) as stage:
        with site_map(site, workers) as run:
            blocks = site.results.blocks(fewest=workers)
            site.results.keep(progress(run(play_block, blocks), len(blocks), "Working out pairs"))
            site.context.answers = _answers(site, run, progress)
            written = _write_files(site, stage, run, progress)
        folder.publish(stage, written)
    return written


def _answers(site: Site, run: SiteMap, progress: Progress) -> dict[str, Answers]:
    roster = site.game.roster
    # Units that fight alike go together, as their fights are played once.
    units = sorted(roster.in_order, key=lambda unit: alike_of(roster)[unit.id].id)
    block_count = max(1, round(len(units) / _ANSWERS_A_BLOCK))
    size = ceil(len(units) / block_count)
    blocks = [units[start : start + size] for start in range(0, len(units), size)]
    jobs = [
        AnswerJob([unit.id for unit in block], site.results.grid(troops_of_advice(roster), block))
        for block in blocks
    ]
    answered = run(answer_block, jobs)
    # This process has the time for it while its workers are busy.
    _ = site.context.balance
    answers = ChainMap(*progress(answered, len(jobs), "Finding answers"))
    return {unit.id: answers[unit.id] for unit in roster.in_order}


def _write_files(site: Site, stage: Stage, run: SiteMap, progress: Progress) -> list[Written]:
    in_parts = {path: route for path, route in site.routes.items() if isinstance(route, InParts)}
    jobs = _unit_jobs(site, stage, in_parts)
    # The workers start on the units now, while this process writes the pages that belong to none.
    unit_files = progress(run(write_unit, jobs), len(jobs), "Writing pages")
    written = _write_shared_pages(site, stage)
    return written + _gather_unit_files(site, stage, in_parts, unit_files)


def _unit_jobs(site: Site, stage: Stage, in_parts: dict[str, InParts]) -> list[UnitJob]:
    shared_paths = defaultdict(list)
    for path, route in in_parts.items():
        for unit in route.units:
            shared_paths[unit.id].append(path)
    units = site.game.roster.in_order
    return [
        UnitJob(
            stage=stage,
            unit_id=unit.id,
            outcomes=outcomes,
            partners=site.chosen_pairs.partners.get(unit.id, ()),
            shared_paths=shared_paths[unit.id],
            price=site.context.balance.prices.get(unit.id),
            answers=site.context.answers[unit.id],
        )
        for unit, outcomes in zip(units, site.results.outcomes(units), strict=True)
    ]


def _write_shared_pages(site: Site, stage: Stage) -> list[Written]:
    """Writes the files that wait for no unit's part."""
    written = []
    for path, route in site.routes.items():
        if not isinstance(route, InParts):
            written.append(stage.write(path, route()))
        elif route.join and not route.units:
            written.append(stage.write(path, route.join([])))
    return written


def _gather_unit_files(
    site: Site, stage: Stage, in_parts: dict[str, InParts], unit_files: Iterable[UnitFiles]
) -> list[Written]:
    """Takes each unit's files as they come, and finishes a file in parts as soon as it has its last one."""
    written = []
    waiting_parts = defaultdict(list)
    for unit, files in zip(site.game.roster.in_order, unit_files, strict=True):
        written += files.written
        for path, part in files.parts.items():
            route = in_parts[path]
            is_last = unit is route.units[-1]
            if route.join:
                waiting_parts[path].append(part)
                if is_last:
                    written.append(stage.write(path, route.join(waiting_parts.pop(path))))
            else:
                stage.append(path, part)
                if is_last:
                    written.append(stage.finish(path))
    return written
