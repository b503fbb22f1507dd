"""Runs 0 A.D.'s own Technologies.js in Node.js beside our reading of its research, and counts differences.

python -m benchmarks.zero_ad_research GAME
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from math import isclose
from pathlib import Path
from typing import NamedTuple

from matchups.files.archive import archive_files
from matchups.importers.records import Request
from matchups.importers.report import Report
from matchups.importers.zero_ad.civs import Civ, read_civs
from matchups.importers.zero_ad.components import Stat, attacks_of, stats_of
from matchups.importers.zero_ad.convert import unit_id
from matchups.importers.zero_ad.mods import open_game
from matchups.importers.zero_ad.technologies import BUILDINGS, Technology, read_technologies
from matchups.loader import load_game
from matchups.roster import Roster, Unit, Weapon
from matchups.upgrading import upgraded_unit

_ASK = """
function warn() {}
const uneval = JSON.stringify;
const ways = asked.ways.map(([technology, civ]) => DeriveTechnologyRequirements(technology, civ));
const stats = asked.stats.map((question) => GetTechModifiedProperty(...question));
console.log(JSON.stringify({ ways, stats }));
"""


class Researched(NamedTuple):
    """One stat of one unit after some research."""

    name: str
    question: tuple[list[dict], list[str], float]
    """The arguments of the game's GetTechModifiedProperty: the changes, the classes and the base value."""
    ours: float


def ask_the_game(public: Path, asked: dict) -> dict:
    wanted = "globalscripts/Technologies.js", "globalscripts/Templates.js"
    scripts = [file.read().decode() for name, file in archive_files(public / "public.zip") if name in wanted]
    program = "\n".join([*scripts, f"const asked = {json.dumps(asked)};", _ASK])
    return json.loads(
        subprocess.run(["node"], input=program, capture_output=True, text=True, check=True).stdout
    )


def as_ways(theirs: list[dict] | bool) -> set[frozenset[str]] | None:
    if theirs is False:
        return None
    ways = set()
    for way in theirs:
        buildings = [BUILDINGS] if "entities" in way else []
        ways.add(frozenset(way.get("techs", []) + buildings))
    return ways or {frozenset()}


def changes_to(path: str, technology: Technology) -> list[dict]:
    """As the game's DeriveModificationsFromTech gives them."""
    lists = [technology.affects] if isinstance(technology.affects, str) else technology.affects
    return [
        change.model_dump(exclude_unset=True)
        | {"affects": [f"{one} {change.affects}".split() for one in lists or [""] if one or change.affects]}
        for change in technology.modifications
        if change.value.replace("Ranged/Spread", "Ranged/Projectile/Spread") == path
    ]


def _finished_research(civ: Civ, *, everything: bool) -> dict[str, Technology]:
    """All that the civilisation can research, or only what it has from the start."""
    return {
        name: technology
        for name, technology in civ.technologies.items()
        if name in civ.research and (everything or technology.is_from_the_start)
    }


def _upgrades_for(roster: Roster, research: dict[str, Technology]) -> list[str]:
    later = {
        name.rpartition("/")[2].lower()
        for name, technology in research.items()
        if not technology.is_from_the_start
    }
    return [name for name in roster.upgrades if name.rpartition(".")[2] in later]


def _our_value(owner: Unit | Weapon, stat: Stat) -> float | None:
    """A stat in the game's own measure, or None for one that is not compared."""
    key, _, entry = stat.key.partition(".")
    if key in ("build_time", "sight"):
        return None
    value = (owner.damage_parts or {entry: owner.damage}) if key == "damage" else getattr(owner, key)
    if not entry:
        return value / stat.scale
    return value[entry] / stat.scale if entry in value else None


def researched_stats(roster: Roster, civ: Civ, research: dict[str, Technology]) -> Iterator[Researched]:
    upgrades = _upgrades_for(roster, research)
    for path, entity in civ.entities.items():
        if unit_id(civ, path) not in roster.units:
            continue
        unit = upgraded_unit(roster, roster.base_of(roster.units[unit_id(civ, path)]), upgrades)
        template = entity.template
        for place, stat in stats_of(template).items():
            owner = unit.weapons[attacks_of(template).index(stat.attack)] if stat.attack else unit
            ours = _our_value(owner, stat)
            if ours is not None:
                changes = [
                    change for technology in research.values() for change in changes_to(place, technology)
                ]
                yield Researched(
                    f"{unit.id} {place}", (changes, sorted(template.classes), template.number(place)), ours
                )


def as_ours(name: str, value: float) -> float:
    """The game rounds a count of arrows. A unit that burns away is marked, and does not heal."""
    if "Arrow" in name:
        return int(value + 0.5)
    return value if "Resistance" in name else max(0, value)


def _print_requirements(pairs: list[tuple[Technology, str]], answers: list[list[dict] | bool]) -> None:
    different = []
    for (technology, civ), answer in zip(pairs, answers, strict=True):
        own = technology.for_civ(civ)
        ours = set(own.ways) if own else None
        if ours != as_ways(answer):
            different.append(f"{technology.file} for {civ}")
    print(f"Requirements: {len(different)} of {len(pairs):,} differ.", *different[:20], sep="\n")


def _print_stats(stats: list[Researched], answers: list[float]) -> None:
    different = [
        f"{stat.name}: {stat.ours:g}, not {answer:g}"
        for stat, answer in zip(stats, answers, strict=True)
        if not isclose(stat.ours, as_ours(stat.name, answer), rel_tol=1e-6, abs_tol=1e-6)
    ]
    print(f"Stats: {len(different)} of {len(stats):,} differ.", *different[:20], sep="\n")


def compare(game: Path) -> None:
    """Checks each technology's requirements, and each unit's stats with no research and with all."""
    report = Report()
    mod, files = open_game(Request(game), report)
    civs = read_civs(files)
    roster = load_game(game, portraits=False).roster
    pairs = [(technology, civ.code) for technology in read_technologies(files).values() for civ in civs]
    stats = [
        stat
        for civ in civs
        for everything in (False, True)
        for stat in researched_stats(roster, civ, _finished_research(civ, everything=everything))
    ]
    asked = {
        "ways": [
            (technology.model_dump(include={"requirements", "supersedes"}, exclude_unset=True), civ)
            for technology, civ in pairs
        ],
        "stats": [stat.question for stat in stats],
    }
    answers = ask_the_game([*report.dependencies, mod.path][0], asked)
    _print_requirements(pairs, answers["ways"])
    _print_stats(stats, answers["stats"])


if __name__ == "__main__":
    compare(Path(sys.argv[1]))
