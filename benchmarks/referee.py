"""Plays the fights of a plan in the game's real engine, and writes how each ended.

    python -m benchmarks.referee GAME PLAN.csv RESULTS.csv

A plan needs the columns kind, left, right and distance, and may have row and kites. So any file of fights
under benchmarks/fights will do. Its other columns are copied.
"""

import argparse
import csv
import json
import os
import signal
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.fights import Row, army
from matchups.engines.finding import find_engine
from matchups.engines.running import play
from matchups.engines.spring.arenas import USUAL_ROW
from matchups.engines.staging import Ending, Staged
from matchups.errors import MatchupsError
from matchups.game import Game
from matchups.importers.spring.definitions import FRAMES
from matchups.loader import load_game


def open_game(path: Path) -> Game:
    """Reads a data folder, or a game's own folder or archive."""
    if (path / "game.yaml").is_file():
        return load_game(path, portraits=False)
    with TemporaryDirectory() as folder:
        Path(folder, "game.yaml").write_text(f"source: {json.dumps(str(path.resolve()))}\n")
        return load_game(folder, portraits=False)


def read_plan(path: Path) -> list[Row]:
    with path.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    if not rows or not {"kind", "left", "right", "distance"} <= rows[0].keys():
        raise MatchupsError(
            f"{path} is no plan. It needs fights under the columns kind, left, right, distance."
        )
    return rows


def staged(row: Row, *, is_spring: bool) -> Staged:
    usual_row = USUAL_ROW if is_spring else None
    return Staged(
        left=army(row["left"]),
        right=army(row["right"]),
        kites=row.get("kites") or "",
        distance=float(row["distance"]) if row["distance"] else None,
        row=int(row["row"]) if row.get("row") else usual_row,
        is_kill=row["kind"] == "kill",
    )


def result_columns(ending: Ending, *, is_spring: bool) -> Row:
    """Spring's times are in frames, and those of 0 A.D. are in seconds."""

    def time(seconds: float | None) -> str:
        if seconds is None:
            return ""
        return str(round(seconds * FRAMES)) if is_spring else f"{seconds:g}"

    return {
        "first_shot" if is_spring else "first_hit": time(ending.first_shot),
        "last_death": time(ending.last_death),
        "left_survivors": str(ending.left_survivors),
        "right_survivors": str(ending.right_survivors),
        "left_health": f"{ending.left_health:.3f}",
        "right_health": f"{ending.right_health:.3f}",
    }


def write_results(path: Path, results: list[Row]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.DictWriter(file, list(results[0]), lineterminator="\n")
        table.writeheader()
        table.writerows(results)


def referee(options: argparse.Namespace) -> bool:
    """Writes the results in the plan's order, even if the run is cut short. Gives whether all were played."""
    rows = read_plan(options.plan)
    game = open_game(options.game)
    engine = find_engine(game, options.engine)
    is_spring = game.playable.engine == "spring"
    fights = [staged(row, is_spring=is_spring) for row in rows]
    results = {}
    try:
        with closing(play(engine, fights, options.processes)) as reports:
            for place, result in reports:
                if isinstance(result, str):
                    print(f"{options.plan}:{place + 2}: not played: {result}", file=sys.stderr)
                else:
                    results[place] = rows[place] | result_columns(result, is_spring=is_spring)
    finally:
        if results:
            write_results(options.results, [results[place] for place in sorted(results)])
    print(f"{engine.name} played {len(results)} of {len(rows)} fights.")
    return len(results) == len(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "game", type=Path, help="the game's folder or archive, or a data folder with a source"
    )
    parser.add_argument("plan", type=Path)
    parser.add_argument("results", type=Path)
    parser.add_argument("--engine", type=Path, help="the engine's program or folder")
    parser.add_argument("--processes", type=int, default=os.cpu_count() or 1, help="engines to run at once")
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        sys.exit(not referee(parser.parse_args()))
    except (MatchupsError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
