"""Measures a modder's loop on real games: diff, check and tune.

python -m benchmarks.loop GAME    how many of the values that `tune` gives for 50 random pairs are even
"""

import json
import os
import random
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from zipfile import ZipFile

from click.testing import CliRunner

from benchmarks.measure import MATCHUPS, seconds
from matchups.advice.tuning import at_equal_price
from matchups.cli import main
from matchups.grades import standing
from matchups.loader import load_game
from matchups.roles import fighters_of
from matchups.roster import Roster

_SPEARMAN = "simulation/templates/template_unit_infantry_melee_spearman.xml"


def _commit(folder: Path) -> None:
    for command in (["init"], ["add", "."], ["commit", "-m", "Before"]):
        seconds(
            ["git", "-C", folder, "-c", "user.name=Bench", "-c", "user.email=bench@example.org", *command]
        )


def changed_spring_game(game: Path, copy: Path) -> Path:
    """Balanced Annihilation, with a tougher Peewee than was committed."""
    _commit(shutil.copytree(game, copy, ignore=shutil.ignore_patterns(".git")))
    unit = copy / "units/armpw.lua"
    unit.write_bytes(re.sub(rb"(maxdamage = )\d+", rb"\g<1>400", unit.read_bytes()))
    return copy


def changed_mod(install: Path, mod: Path) -> Path:
    """A mod of 0 A.D. whose one template has since had its spears blunted."""
    (mod / _SPEARMAN).parent.mkdir(parents=True)
    (mod / "mod.json").write_text('{"name": "m", "version": "1", "dependencies": ["0ad"]}', encoding="utf-8")
    with ZipFile(install / "mods/public/public.zip") as public:
        template = public.read(_SPEARMAN)
    (mod / _SPEARMAN).write_bytes(template)
    _commit(mod)
    (mod / _SPEARMAN).write_bytes(re.sub(rb"<Pierce>[\d.]+", b"<Pierce>1", template, count=1))
    return mod


def changed_data(data: Path, copy: Path) -> Path:
    """The bundled game, with a tougher Peewee than was committed."""
    _commit(shutil.copytree(data, copy))
    for file in (copy / "units").iterdir():
        file.write_bytes(re.sub(rb"(?ms)(^armpw:.*?hit_points: )\d+", rb"\g<1>400", file.read_bytes()))
    return copy


def in_turn(
    runs: int, commands: Sequence[Sequence[str | Path]], sources: Sequence[Path | None] = ()
) -> list[float]:
    """The median seconds of each. They take turns, so that a slow spell of the machine falls on all."""
    places = sources or [None] * len(commands)
    rounds = [
        [seconds([*MATCHUPS, *command], place) for command, place in zip(commands, places, strict=True)]
        for _ in range(runs)
    ]
    return list(map(median, zip(*rounds, strict=True)))


def _troops(roster: Roster) -> list[str]:
    return [name for name, unit in fighters_of(roster).items() if unit.layer == "land" and unit.speed]


def expecting(game: Path, folder: Path, count: int) -> Path:
    """A data folder with so many expectations, all of which hold."""
    roster = load_game(game).roster
    chance = random.Random(1)
    pairs = [chance.sample(_troops(roster), 2) for _ in range(3 * count)]
    results = at_equal_price(roster, [(roster.units[one], roster.units[other]) for one, other in pairs])
    known = [
        pair for pair, result in zip(pairs, results, strict=True) if result and result.chance is not None
    ]
    expect = [{"units": [one], "match": [other], "chance": [0, 1]} for one, other in known[:count]]
    folder.mkdir()
    settings = {"source": os.path.relpath(game, folder), "expect": expect}
    (folder / "game.yaml").write_text(json.dumps(settings), encoding="utf-8")
    return folder


def expecting_counters(game: Path, folder: Path, count: int) -> Path:
    """A data folder that expects so many close fights to be wins. One in three goes the other way now."""
    roster = load_game(game).roster
    chance = random.Random(1)
    pairs = [chance.sample(_troops(roster), 2) for _ in range(30 * count)]
    results = at_equal_price(roster, [(roster.units[one], roster.units[other]) for one, other in pairs])
    wins = [
        pair
        for pair, result in zip(pairs, results, strict=True)
        if result and 0.7 < (result.chance or 0) < 0.95
    ]
    wanted = [pair[::-1] if place % 3 == 0 else pair for place, pair in enumerate(wins[:count])]
    folder.mkdir()
    expect = [{"units": [one], "beat": [other]} for one, other in wanted]
    settings = {"source": os.path.relpath(game, folder), "expect": expect}
    (folder / "game.yaml").write_text(json.dumps(settings), encoding="utf-8")
    return folder


def with_upgrades(folder: Path, count: int) -> Path:
    effect = "effects: [{add: {hit_points: 1}}]"
    folder.mkdir()
    lines = ["extends: bundled", "upgrades:", *(f"  u{n}: {{name: U{n}, {effect}}}" for n in range(count))]
    (folder / "game.yaml").write_text("\n".join(lines), encoding="utf-8")
    return folder


def print_tuning(game: Path) -> None:
    def printed(*arguments: str) -> dict:
        return json.loads(CliRunner().invoke(main, [*arguments, "--data", str(game), "--json"]).stdout)

    troops = _troops(load_game(game).roster)
    chance = random.Random(1)
    even = []
    tuned = 0
    for pair in (chance.sample(troops, 2) for _ in range(50)):
        changes = printed("tune", *pair)["changes"]
        if changes:
            tuned += 1
            (after,) = printed("compare", *pair, "--edit", changes[0]["edit"])["head_to_head"]
            even.append(standing(after["forecast"]["chance"]) == 0)
    print(f"{tuned} of 50 pairs get a value. The first of each is even in {sum(even)}.")


if __name__ == "__main__":
    print_tuning(Path(sys.argv[1]))
