"""The roster as a script, from which the browser works out any fight. js/types.d.ts has its shape.

It is a classic script, because a page opened from disk may not use `fetch`. A kept version is a second
script, with the difference of its roster from this one.
"""

from collections.abc import Mapping
from dataclasses import MISSING, asdict, fields
from typing import Any

from matchups.advice.availability import (
    alike_of,
    fielders_of,
    has_other_work,
    is_rare,
    needs_rare_building,
    rivals_of,
)
from matchups.advice.changes import former_units
from matchups.editing import known_entries
from matchups.forecast.constants import MODEL, SEARCH
from matchups.forecast.grades import THRESHOLDS
from matchups.game import Game, fingerprint
from matchups.resources import BUNDLED_GAME
from matchups.roles import fighters_of, role_names_of
from matchups.roster import Roster, Unit, Upgrade, Weapon
from matchups.site.assets import version
from matchups.site.cells import STEPS
from matchups.site.markup import UnitMarkup, script_data
from matchups.upgrading import UNIT_STATS, WEAPON_STATS, Bounds
from matchups.wording import armies, forecasts, matchups, reasons, weapons
from matchups.wording.caveats import NAMES
from matchups.wording.expectations import expectation_text
from matchups.wording.labels import has_plural, labels_of, several
from matchups.wording.search import job_words
from matchups.wording.units import cost_name, measure_name, price_name, price_note, summary_line
from matchups.wording.upgrades import PER_TICK, STAT_NAMES, effect_text


def _defaults(kind: type[Unit | Weapon]) -> dict[str, Any]:
    plain = {spec.name: spec.default for spec in fields(kind) if spec.default is not MISSING}
    return plain | {spec.name: {} for spec in fields(kind) if spec.default_factory is not MISSING}


# The page finds it on the element that loaded it.
_LOADED = "document.currentScript.figures"
_DEFAULTS = {"unit": _defaults(Unit), "weapon": _defaults(Weapon)}


class BrowserRoster:
    def __init__(self, game: Game, portraits: Mapping[str, str]) -> None:
        self.files: dict[str, bytes] = {}
        now = _roster_data(game, portraits, game.roster)
        self.page_data: dict[str, object] = {
            "roster": self._add("roster", f"{_LOADED} = {script_data(now)};\n"),
            "version": game.version,
            "removed": {
                unit.id: [unit.name, kept.version]
                for kept in game.kept
                for stays in [{was.id for was in former_units(kept.roster, game.roster).values()}]
                for unit in kept.roster.units.values()
                if unit.id not in stays
            },
            "kept": [
                {
                    "label": kept.version,
                    "script": self._add("kept", f"{_LOADED} = {script_data(changes)};\n"),
                }
                for kept in game.kept
                for changes in [difference(now, _roster_data(kept, portraits, game.roster))]
            ],
        }

    def _add(self, name: str, script: str) -> str:
        """The name holds a hash, so that an old page never meets new figures."""
        path = f"data/{name}.{version(script.encode())}.js"
        self.files[path] = script.encode()
        return path


def difference(now: Mapping[str, Any], then: Mapping[str, Any]) -> dict[str, Any]:
    """For each key that differs: [its value then], [] if it had none, or the difference within it."""
    found: dict[str, Any] = {key: [] for key in now if key not in then}
    for key, value in then.items():
        if isinstance(value, dict) and isinstance(now.get(key), dict):
            if within := difference(now[key], value):
                found[key] = within
        elif key not in now or now[key] != value:
            found[key] = [value]
    return found


def _stated(item: Unit | Weapon, defaults: Mapping[str, Any]) -> dict[str, Any]:
    values = {spec.name: getattr(item, spec.name) for spec in fields(item) if spec.name != "id"}
    return {key: value for key, value in values.items() if value != defaults.get(key, MISSING)}


def _upgrade_data(roster: Roster, upgrade: Upgrade, place: int) -> dict[str, Any]:
    effects = [vars(e) | {"units": sorted(e.units), "text": effect_text(roster, e)} for e in upgrade.effects]
    return vars(upgrade) | {"effects": effects, "place": place}


def _stat_data(figures: Mapping[str, Bounds]) -> dict[str, Any]:
    return {
        key: bounds._asdict() | {"name": STAT_NAMES.get(key, key), "is_per_tick": key in PER_TICK}
        for key, bounds in figures.items()
    }


def _roster_data(game: Game, portraits: Mapping[str, str], latest: Roster) -> dict[str, Any]:
    roster, badges = game.roster, UnitMarkup(game.roster, portraits).badge
    successors = {was.id: name for name, was in former_units(roster, latest).items()}

    def listed(unit: Unit) -> dict[str, Any]:
        optional = {
            "words": job_words(roster, unit),
            "portrait": portraits.get(unit.id),
            "has_no_plural": not has_plural(unit),
            "is_unbuildable": unit.id not in roster.playable,
            "is_fighter": unit.id in fighters_of(roster),
            "needs_rare_building": needs_rare_building(roster, unit),
            "is_rare": is_rare(roster, unit),
            "like": (like := alike_of(roster)[unit.id]) is not unit and like.id,
            "fielded_by": (sides := fielders_of(roster)[unit.id]) != (unit.side,) and sides,
            "replaces": sorted(rivals_of(roster, unit)),
            "has_other_work": has_other_work(roster, unit),
            "later_level": roster.levels[unit.id] > (unit.level or 0) and roster.levels[unit.id],
        }
        return {
            **_stated(roster.base_of(unit), _DEFAULTS["unit"]),
            "weapons": [weapon.id for weapon in unit.weapons],
            "label": labels_of(roster)[unit.id],
            "plural": several(roster, unit),
            "role": role_names_of(roster)[unit.id],
            "summary": summary_line(roster, unit),
            "badge": badges[unit.id],
            **{key: value for key, value in optional.items() if value},
            **({} if unit.id in latest.units else {"later_id": successors.get(unit.id)}),
        }

    return {
        "defaults": _DEFAULTS,
        "rules": {
            **asdict(roster.rules),
            "steps_per_second": roster.rules.steps_per_second,
            "steps_per_tick": roster.rules.steps_per_tick,
        },
        "costs": [
            {"id": cost, "name": cost_name(cost), "ratio": measure_name(f"{cost}_ratio")}
            for cost in roster.costs
        ],
        "weights": roster.weights,
        "level_names": {str(level): name for level, name in roster.level_names.items()},
        "units": {unit.id: listed(unit) for unit in roster.units.values()},
        "weapons": {
            w.id: _stated(w, _DEFAULTS["weapon"])
            for u in roster.units.values()
            for w in roster.base_of(u).weapons
        },
        "upgrades": {
            name: _upgrade_data(roster, upgrade, place)
            for place, (name, upgrade) in enumerate(roster.upgrades.items())
        },
        "figures": {"unit": _stat_data(UNIT_STATS), "weapon": _stat_data(WEAPON_STATS)},
        "known_entries": known_entries(roster),
        "order": [unit.id for unit in roster.in_order],
        "base": {
            "extends": "bundled" if game.folders[0].resolve() == BUNDLED_GAME else "../data",
            "made_from": fingerprint(roster),
            "title": f"{game.title} {game.version or ''}".strip(),
        },
        "expectations": [
            {key: getattr(one, key) for key in ("verb", "pairs", "low", "high", "upgrades")}
            | {"text": expectation_text(roster, one)}
            for one in game.expectations
        ],
        "has_armor": weapons.has_armor(roster),
        "has_speeds": "speed" in roster.keys_used,
        "steps": STEPS,
        "grades": THRESHOLDS,
        "model": MODEL._asdict(),
        "search": SEARCH._asdict(),
        "caveats": {name: str(caveat) for caveat, name in NAMES.items()},
        "phrases": {
            **armies.PHRASES,
            **forecasts.PHRASES,
            **matchups.PHRASES,
            **weapons.PHRASES,
            **{f"why_{key}": text for key, text in reasons.PHRASES.items()},
            "note": forecasts.SHORT_NOTE + ("" if game.forecast_note else f" {forecasts.UNCHECKED}"),
            "ratioNote": matchups.RATIO_NOTE,
            "priceName": price_name(roster),
            "priceNote": price_note(roster),
        },
    }
