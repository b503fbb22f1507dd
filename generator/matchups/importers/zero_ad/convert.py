"""Turns 0 A.D.'s civilisations into sides, with their units, buildings and research."""

import re
from collections import defaultdict
from pathlib import Path
from statistics import mode

from matchups import limits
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
from matchups.importers.zero_ad.effects import KnownEntries, Owned
from matchups.importers.zero_ad.mods import PORTRAITS, content_of, extra_rules, open_game
from matchups.importers.zero_ad.prices import worth_of
from matchups.importers.zero_ad.research import read_upgrades
from matchups.importers.zero_ad.roles import role_of
from matchups.importers.zero_ad.targets import name_classes
from matchups.notation import Notation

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
    costs = _costs(units)
    name_classes(owned, units, weapons)
    known = _known_entries(units, weapons, costs)
    _drop_unknown(units, "resistance_levels", known)
    _drop_unknown(weapons, "multipliers", known)
    # A civilisation that has nothing to fight with is no side.
    sides = list(dict.fromkeys(unit.civ for unit in owned.values()))
    upgrades = read_upgrades(sides, owned, known, report)
    settings = {
        "title": mod.title,
        "version": mod.version or None,
        "credit": CREDIT.format(game=mod.title),
        "forecast_note": "The forecast was checked against land fights in Alpha 26 of 0 A.D.",
        "costs": costs,
        "worth": worth_of(civs, costs),
        "level_names": _phase_names(sides) or None,
        "rules": {
            "ticks_per_second": TICKS_PER_SECOND,
            "fractional_damage": True,
            "shots_pass_friends": True,
            "decisiveness": _DECISIVENESS,
            # The game lets research take a stat anywhere, and lets two technologies replace the same one.
            "clamp_upgrades": True,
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
    places |= {("upgrades", name): place for name, place in upgrades.places.items()}
    definitions = {name: unused_values(unit.thing.template) for name, unit in owned.items()}
    speed = {"speed": Notation("WalkSpeed", 1 / TICKS_PER_SECOND)}
    reload = {"reload": Notation("RepeatTime", 0.001)}
    notations = {("units", name): speed for name in units} | {("weapons", name): reload for name in weapons}
    return Imported(
        settings,
        units,
        weapons,
        pages | portrait_files(pictures, report),
        upgrades.records,
        places,
        definitions,
        notations,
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
                "role": role_of(thing.template.classes),
                "limit": civ.limit(thing.template),
                "replaces": [ids[rival] for rival in civ.rivals(path) if rival in ids] or None,
                "built_by": [ids[maker] for maker in peaceful or makers[:1]] or None,
                "weapons": [*carried.values()] or None,
            }
            weapons |= {carried[path]: weapon for path, weapon in attacks.items()}
    return owned, units, weapons


def _costs(units: Records) -> list[str]:
    """The game's own resources first, and then those that a mod adds."""
    paid = {cost for unit in units.values() for cost in unit["cost"]}
    usual = [cost for cost in _RESOURCES if cost in paid]
    return [*usual, *sorted(paid.difference(_RESOURCES))] or [_RESOURCES[0]]


def _phase_names(civs: list[Civ]) -> dict[str, str]:
    """By level, the name that most civilisations' technologies give to its phase."""
    names = defaultdict(list)
    for civ in civs:
        for level, name in civ.phase_names():
            names[level].append(name)
    return {str(level): mode(names[level]) for level in sorted(names) if level <= limits.LEVEL}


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


def _known_entries(units: Records, weapons: Records, costs: list[str]) -> KnownEntries:
    dealt = {kind for weapon in weapons.values() for kind in weapon["damage"]}
    tags = {tag for unit in units.values() for tag in unit["tags"] or ()}
    return {"cost": set(costs), "damage": dealt, "resistance_levels": dealt, "multipliers": tags}


def _drop_unknown(records: Records, key: str, known: KnownEntries) -> None:
    """Deletes the stats against a type that no weapon deals, or a tag that no unit has."""
    for record in records.values():
        if key in record:
            record[key] = {entry: n for entry, n in record[key].items() if entry in known[key]} or None


def _picture(files: Files, unit: Owned) -> bytes:
    path = PORTRAITS + unit.thing.template["Identity/Icon"].text
    file = files.get(path) or files.get(f"{path}.cached.dds")
    return content_of(file) if file else b""
