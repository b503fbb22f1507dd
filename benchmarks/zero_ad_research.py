"""Runs 0 A.D.'s own Technologies.js in Node.js beside our reading of its research, and counts differences.

python -m benchmarks.zero_ad_research GAME
"""

import json
import subprocess
import sys
from math import isclose
from pathlib import Path

from matchups.files.archive import archive_files
from matchups.importers.records import Request
from matchups.importers.report import Report
from matchups.importers.zero_ad.civs import Civ, read_civs
from matchups.importers.zero_ad.components import attacks_of, stats_of
from matchups.importers.zero_ad.convert import unit_id
from matchups.importers.zero_ad.mods import open_game
from matchups.importers.zero_ad.technologies import BUILDINGS, Technology, read_technologies
from matchups.loader import load_game
from matchups.roster import Roster
from matchups.upgrading import upgraded_unit

_ASK = """
function warn() {}
const uneval = JSON.stringify;
const ways = asked.ways.map(([technology, civ]) => DeriveTechnologyRequirements(technology, civ));
const figures = asked.figures.map((question) => GetTechModifiedProperty(...question));
console.log(JSON.stringify({ ways, figures }));
"""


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
    return {frozenset(w.get("techs", []) + [BUILDINGS] * ("entities" in w)) for w in theirs} or {frozenset()}


def changes_to(path: str, technology: Technology) -> list[dict]:
    """As the game's DeriveModificationsFromTech gives them."""
    lists = [technology.affects] if isinstance(technology.affects, str) else technology.affects
    return [
        change.model_dump(exclude_unset=True)
        | {"affects": [f"{one} {change.affects}".split() for one in lists or [""] if one or change.affects]}
        for change in technology.modifications
        if change.value.replace("Ranged/Spread", "Ranged/Projectile/Spread") == path
    ]


def researched_figures(roster: Roster, civ: Civ):
    """For each figure of each unit, with no research and with all: its name, the question, and our answer."""
    for everything in (False, True):
        done = {name: t for name, t in civ.technologies.items() if name in civ.research}
        done = {name: t for name, t in done.items() if everything or t.is_from_the_start}
        later = {name.rpartition("/")[2].lower() for name, t in done.items() if not t.is_from_the_start}
        chosen = [name for name in roster.upgrades if name.rpartition(".")[2] in later]
        for path, entity in civ.entities.items():
            if stated := roster.units.get(unit_id(civ, path)):
                unit, template = upgraded_unit(roster, roster.base_of(stated), chosen), entity.template
                for place, (stat, scale, attack) in stats_of(template).items():
                    key, _, entry = stat.partition(".")
                    item = unit.weapons[attacks_of(template).index(attack)] if attack else unit
                    value = (
                        item.damage_parts or {entry: item.damage} if key == "damage" else getattr(item, key)
                    )
                    if key not in ("build_time", "sight") and (not entry or entry in value):
                        changes = [c for technology in done.values() for c in changes_to(place, technology)]
                        question = changes, sorted(template.classes), template.number(place)
                        yield f"{unit.id} {place}", question, (value[entry] if entry else value) / scale


def as_ours(name: str, value: float) -> float:
    """The game rounds a count of arrows. A unit that burns away is marked, and does not heal."""
    if "Arrow" in name:
        return int(value + 0.5)
    return value if "Resistance" in name else max(0, value)


def compare(game: Path) -> None:
    report = Report()
    mod, files = open_game(Request(game), report)
    civs, roster = read_civs(files), load_game(game, portraits=False).roster
    pairs = [(technology, civ.code) for technology in read_technologies(files).values() for civ in civs]
    figures = [found for civ in civs for found in researched_figures(roster, civ)]
    asked = {
        "ways": [
            (t.model_dump(include={"requirements", "supersedes"}, exclude_unset=True), c) for t, c in pairs
        ],
        "figures": [question for _, question, _ in figures],
    }
    theirs = ask_the_game([*report.dependencies, mod.path][0], asked)
    ways = [
        f"{technology.file} for {civ}"
        for (technology, civ), other in zip(pairs, theirs["ways"], strict=True)
        if ((own := technology.for_civ(civ)) and set(own.ways)) != as_ways(other)
    ]
    values = [
        f"{name}: {ours:g}, not {other:g}"
        for (name, _, ours), other in zip(figures, theirs["figures"], strict=True)
        if not isclose(ours, as_ours(name, other), rel_tol=1e-6, abs_tol=1e-6)
    ]
    print(f"Requirements: {len(ways)} of {len(pairs):,} differ.", *ways[:20], sep="\n")
    print(f"Figures: {len(values)} of {len(figures):,} differ.", *values[:20], sep="\n")


if __name__ == "__main__":
    compare(Path(sys.argv[1]))
