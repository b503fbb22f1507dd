"""Turns 0 A.D.'s civilisations into sides, with their units, buildings and research."""

import re
from pathlib import Path
from statistics import mean

from matchups.errors import MatchupsError, Place
from matchups.files import Files
from matchups.importers.cleaning import assign_ids
from matchups.importers.portraits import CREDIT, portrait_files
from matchups.importers.records import Imported, Records, Request
from matchups.importers.report import Note, Report
from matchups.importers.zero_ad.civs import Civ, read_civs
from matchups.importers.zero_ad.components import (
    TICKS_PER_SECOND,
    attacks_of,
    blows_itself_up,
    records_of,
    uncounted_harm,
    unused_values,
)
from matchups.importers.zero_ad.mods import PORTRAITS, content_of, extra_rules, open_game
from matchups.importers.zero_ad.research import Owned, read_upgrades
from matchups.importers.zero_ad.targets import name_classes

_RESOURCES = "food", "wood", "stone", "metal"
# Fitted to the fights in benchmarks/fights/0ad/tuning.
_DECISIVENESS = 2.3


def read(request: Request, report: Report) -> Imported:
    mod, files = open_game(request, report)
    try:
        civs = read_civs(files)
    except MatchupsError as error:
        # The wrong release of the game is the likeliest cause.
        raise MatchupsError("\n".join([*report.warnings, str(error)])) from None
    report.read.append(f"{mod.path}: {len(civs)} civilisations")
    owned, units, weapons = _records(civs, extra_rules(files), report)
    pictures = {name: _picture(files, unit) for name, unit in owned.items() if request.portraits}
    paid = [cost for unit in units.values() for cost in unit["cost"]]
    costs = [*(cost for cost in _RESOURCES if cost in paid), *sorted(set(paid).difference(_RESOURCES))]
    name_classes(owned, units, weapons)
    upgrades, sources = read_upgrades(civs, owned, costs, _drop_unused(units, weapons), report)
    settings = {
        "title": mod.title,
        "version": mod.version or None,
        "credit": CREDIT.format(game=mod.title),
        "forecast_note": "The forecast was checked against land fights in Alpha 26 of 0 A.D.",
        "costs": costs,
        "worth": _worth(civs, costs),
        "rules": {
            "ticks_per_second": TICKS_PER_SECOND,
            "fractional_damage": True,
            "shots_pass_friends": True,
            "decisiveness": _DECISIVENESS,
        },
        "file_budget": 12_000,
        "exports": "gzip",
        "heat_maps": ["forecast", "time"],
    }
    pages = {"pages/method.md": (Path(__file__).parent / "method.md").read_bytes()}
    places = {("units", name): Place(unit.thing.template.file) for name, unit in owned.items()}
    places |= {
        ("weapons", name): places["units", unit] for unit in owned for name in owned[unit].weapons.values()
    }
    places |= {("upgrades", name): Place(source.file) for name, source in sources.items()}
    definitions = {name: unused_values(unit.thing.template) for name, unit in owned.items()}
    return Imported(
        settings, units, weapons, pages | portrait_files(pictures, report), upgrades, places, definitions
    )


def _records(civs: list[Civ], extras: set[str], report: Report) -> tuple[dict[str, Owned], Records, Records]:
    owned: dict[str, Owned] = {}
    units: Records = {}
    weapons: Records = {}
    for civ in civs:
        wanted = {path: unit_id(civ, path) for path in _worth_showing(civ, report)}
        legal = assign_ids(list(wanted.values()), report)
        ids = {path: legal[name] for path, name in wanted.items()}
        for path, name in ids.items():
            thing = civ.things[path]
            unit, attacks = records_of(name, thing.template, extras, report)
            carried = {path: f"{name}.melee" if at else name for at, path in enumerate(attacks)}
            makers = [maker for maker in thing.makers if maker in ids]
            # Most soldiers can build, but a unit that is listed as a builder is not taken for a fighter.
            peaceful = [maker for maker in makers if "Soldier" not in civ.things[maker].template.classes]
            owned[name] = Owned(civ, thing, carried)
            units[name] = unit | {
                "side": civ.name,
                "level": thing.level,
                "limit": civ.limit(thing.template),
                "built_by": [ids[maker] for maker in peaceful or makers[:1]] or None,
                "weapons": [*carried.values()] or None,
            }
            weapons |= {carried[path]: weapon for path, weapon in attacks.items()}
    return owned, units, weapons


def _worth(civs: list[Civ], costs: list[str]) -> dict[str, float]:
    """By the time that the cheapest worker takes to gather each. Ruins and treasure soon run out."""
    workers = [thing.template for civ in civs for thing in civ.things.values()]
    workers.sort(key=lambda t: sum(map(t["Cost/Resources"].number, t["Cost/Resources"].children)))
    rates: dict[str, float] = {}
    for gathers in (worker["ResourceGatherer/Rates"] for worker in workers if "Ship" not in worker.classes):
        lasting = [name for name in gathers.children if "ruins" not in name and gathers.number(name) > 0]
        for cost in costs:
            if sources := [gathers.number(name) for name in lasting if name.partition(".")[0] == cost]:
                rates.setdefault(cost, mean(sources))
    quickest = max(rates.values(), default=1)
    return {cost: round(quickest / rates.get(cost, quickest), 1) for cost in costs}


def unit_id(civ: Civ, path: str) -> str:
    name = re.sub(rf"^(units|structures)/({re.escape(civ.code)}/)?", "", path)
    return f"{civ.code}.{name}".replace("/", ".").lower()


def _worth_showing(civ: Civ, report: Report) -> list[str]:
    """What can fight, and the buildings where that is trained."""
    alive = {path: thing for path, thing in civ.things.items() if thing.template["Health/Max"]}
    armed = {
        p
        for p, t in alive.items()
        if any(f(t.template) for f in (attacks_of, uncounted_harm, blows_itself_up))
    }
    makers = {maker for path in armed for maker in alive[path].makers if maker in alive}
    shown = armed | {maker for maker in makers if not alive[maker].template["UnitMotion"]}
    for path in sorted(alive.keys() - shown):
        report.note(Note.PEACEFUL, unit_id(civ, path))
    return sorted(shown)


def _drop_unused(units: Records, weapons: Records) -> set[str]:
    """Deletes the figures against a type that no weapon deals or a tag that no unit has, and gives them."""
    dealt = {kind for weapon in weapons.values() for kind in weapon["damage"]}
    tags = {tag for unit in units.values() for tag in unit["tags"] or ()}
    unused = set()
    for records, key, used in ((units, "damage_taken", dealt), (weapons, "multipliers", tags)):
        for record in (record for record in records.values() if key in record):
            unused |= {f"{key}.{entry}" for entry in record[key].keys() - used}
            record[key] = {entry: n for entry, n in record[key].items() if entry in used} or None
    return unused


def _picture(files: Files, unit: Owned) -> bytes:
    path = PORTRAITS + unit.thing.template["Identity/Icon"].text
    file = files.get(path) or files.get(f"{path}.cached.dds")
    return content_of(file) if file else b""
