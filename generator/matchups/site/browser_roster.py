"""The roster as a script, from which the browser works out any fight. js/types.d.ts has its shape.

It is a classic script, because a page opened from disk may not use `fetch`. A kept version is a second
script, with the difference of its roster from this one.
"""

from collections.abc import Mapping
from dataclasses import MISSING, asdict, fields, is_dataclass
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
from matchups.advice.reasons import RESTS_ON
from matchups.editing import known_entries
from matchups.forecast.constants import MODEL, SEARCH
from matchups.game import Expectation, Game, fingerprint
from matchups.grades import THRESHOLDS
from matchups.resources import BUNDLED_GAME
from matchups.roles import fighters_of, is_support, role_names_of, supporters_of
from matchups.roster import Roster, Unit, Upgrade, Weapon
from matchups.site.assets import version
from matchups.site.cells import STEPS
from matchups.site.markup import UnitMarkup, script_data
from matchups.upgrading import UNIT_STATS, WEAPON_STATS, Bounds
from matchups.wording import abilities, armies, forecasts, matchups, reasons, weapons
from matchups.wording.caveats import NAMES
from matchups.wording.expectations import expectation_text
from matchups.wording.labels import has_plural, labels_of, several
from matchups.wording.search import job_words
from matchups.wording.units import cost_name, measure_name, price_name, price_note, summary_line
from matchups.wording.upgrades import PER_TICK, STAT_NAMES, effect_text


def _defaults(kind: type[Unit | Weapon]) -> dict[str, Any]:
    plain = {field.name: field.default for field in fields(kind) if field.default is not MISSING}
    mappings: dict[str, Any] = {
        field.name: {} for field in fields(kind) if field.default_factory is not MISSING
    }
    return plain | mappings


# A script leaves its data on the element that loaded it, where js/ui/page-data.js finds it.
_LOADED = "document.currentScript.figures"
_DEFAULTS = {"unit": _defaults(Unit), "weapon": _defaults(Weapon)}


class BrowserRoster:
    """The scripts of a game's roster and of its kept versions, and what a page needs to load them."""

    def __init__(self, game: Game, portraits: Mapping[str, str]) -> None:
        self.files: dict[str, bytes] = {}
        latest = _roster_data(game, portraits, game.roster)
        latest_script = self._add_script("roster", latest)
        kept_scripts = []
        for kept in game.kept:
            changes = difference(latest, _roster_data(kept, portraits, game.roster))
            kept_scripts.append({"label": kept.version, "script": self._add_script("kept", changes)})
        self.page_data: dict[str, object] = {
            "roster": latest_script,
            "version": game.version,
            "removed": _removed_units(game),
            "kept": kept_scripts,
        }

    def _add_script(self, name: str, data: Mapping[str, Any]) -> str:
        """Returns the script's path. That holds a hash, so that an old page never meets new stats."""
        script = f"{_LOADED} = {script_data(data)};\n".encode()
        path = f"data/{name}.{version(script)}.js"
        self.files[path] = script
        return path


def _removed_units(game: Game) -> dict[str, list[str | None]]:
    """By id, the name of each unit that only kept versions have, and the last of those versions."""
    removed = {}
    for kept in game.kept:
        remaining = {former.id for former in former_units(kept.roster, game.roster).values()}
        for unit in kept.roster.units.values():
            if unit.id not in remaining:
                removed[unit.id] = [unit.name, kept.version]
    return removed


def difference(now: Mapping[str, Any], then: Mapping[str, Any]) -> dict[str, Any]:
    """For each key that differs: [its value then], [] if it had none, or the difference within it."""
    changes: dict[str, Any] = {key: [] for key in now if key not in then}
    for key, value in then.items():
        if isinstance(value, dict) and isinstance(now.get(key), dict):
            within = difference(now[key], value)
            if within:
                changes[key] = within
        elif key not in now or now[key] != value:
            changes[key] = [value]
    return changes


def _roster_data(game: Game, portraits: Mapping[str, str], latest: Roster) -> dict[str, Any]:
    """All that the browser knows of one version of the game. `latest` is the roster of the site's own."""
    roster = game.roster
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
        "units": _units_data(roster, portraits, latest),
        "weapons": _weapons_data(roster),
        "upgrades": {
            upgrade.id: _upgrade_data(roster, upgrade, place)
            for place, upgrade in enumerate(roster.upgrades.values())
        },
        "stats": {"unit": _stat_rules(UNIT_STATS), "weapon": _stat_rules(WEAPON_STATS)},
        "known_entries": known_entries(roster),
        "order": [unit.id for unit in roster.in_order],
        "base": {
            "extends": "bundled" if game.folders[0].resolve() == BUNDLED_GAME else "../data",
            "made_from": fingerprint(roster),
            "title": f"{game.title} {game.version or ''}".strip(),
        },
        "expectations": [_expectation_data(roster, one) for one in game.expectations if one.pairs],
        "has_armor": weapons.has_armor(roster),
        "has_speeds": "speed" in roster.keys_used,
        "steps": STEPS,
        "grades": THRESHOLDS,
        "reasons_rest_on": {key: sorted(stats) for key, stats in RESTS_ON.items()},
        "model": MODEL._asdict(),
        "search": SEARCH._asdict(),
        "caveats": {name: str(caveat) for caveat, name in NAMES.items()},
        "phrases": _phrases(game),
    }


def _units_data(roster: Roster, portraits: Mapping[str, str], latest: Roster) -> dict[str, Any]:
    badges = UnitMarkup(roster, portraits).badge
    later_ids = {former.id: later_id for later_id, former in former_units(roster, latest).items()}
    units = {}
    for unit in roster.units.values():
        data = _without_defaults(roster.base_of(unit), _DEFAULTS["unit"]) | {
            "weapons": [weapon.id for weapon in unit.weapons],
            "label": labels_of(roster)[unit.id],
            "plural": several(roster, unit),
            "role": role_names_of(roster)[unit.id],
            "summary": summary_line(roster, unit),
            "badge": badges[unit.id],
        }
        data |= _optional_facts(roster, unit, portraits)
        if unit.id not in latest.units:
            data["later_id"] = later_ids.get(unit.id)
        units[unit.id] = data
    return units


def _optional_facts(roster: Roster, unit: Unit, portraits: Mapping[str, str]) -> dict[str, Any]:
    """What searches and advice need to know of a unit. Empty and false values are left out, to save bytes."""
    first_alike = alike_of(roster)[unit.id]
    fielders = fielders_of(roster)[unit.id]
    level = roster.levels[unit.id]
    facts = {
        "words": job_words(roster, unit),
        "portrait": portraits.get(unit.id),
        "has_no_plural": not has_plural(unit),
        "is_unbuildable": unit.id not in roster.playable,
        "is_fighter": unit.id in fighters_of(roster),
        "is_support": is_support(roster, unit),
        "joins_armies": unit.id in supporters_of(roster),
        "needs_rare_building": needs_rare_building(roster, unit),
        "is_rare": is_rare(roster, unit),
        "like": None if first_alike is unit else first_alike.id,
        "fielded_by": None if fielders == (unit.side,) else fielders,
        "replaces": sorted(rivals_of(roster, unit)),
        "has_other_work": has_other_work(roster, unit),
        "later_level": level if level > (unit.level or 0) else None,
    }
    return {key: value for key, value in facts.items() if value}


def _weapons_data(roster: Roster) -> dict[str, Any]:
    return {
        weapon.id: _without_defaults(weapon, _DEFAULTS["weapon"])
        for unit in roster.units.values()
        for weapon in roster.base_of(unit).weapons
    }


def _without_defaults(owner: Unit | Weapon, defaults: Mapping[str, Any]) -> dict[str, Any]:
    values = {field.name: getattr(owner, field.name) for field in fields(owner) if field.name != "id"}
    return {key: _plain(value) for key, value in values.items() if value != defaults.get(key, MISSING)}


def _plain(value: Any) -> Any:
    """A value as JSON can hold it. An ability has all its keys, and a set of ids is a sorted list."""
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if is_dataclass(value) and not isinstance(value, Weapon):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    return value


def _upgrade_data(roster: Roster, upgrade: Upgrade, place: int) -> dict[str, Any]:
    effects = [
        vars(effect) | {"units": sorted(effect.units), "text": effect_text(roster, effect)}
        for effect in upgrade.effects
    ]
    return vars(upgrade) | {"effects": effects, "place": place}


def _stat_rules(stats: Mapping[str, Bounds]) -> dict[str, Any]:
    """The limits and the label of each stat that upgrades and what-ifs can change."""
    return {
        key: bounds._asdict() | {"name": STAT_NAMES.get(key, key), "is_per_tick": key in PER_TICK}
        for key, bounds in stats.items()
    }


def _expectation_data(roster: Roster, expectation: Expectation) -> dict[str, Any]:
    values = {key: getattr(expectation, key) for key in ("verb", "pairs", "low", "high", "cost", "upgrades")}
    return values | {"text": expectation_text(roster, expectation)}


def _phrases(game: Game) -> dict[str, str]:
    """The wording that Python and the scripts share."""
    return {
        **armies.PHRASES,
        **forecasts.PHRASES,
        **matchups.PHRASES,
        **weapons.PHRASES,
        **{f"ability_{key}": text for key, text in abilities.PHRASES.items()},
        **{f"why_{key}": text for key, text in reasons.PHRASES.items()},
        "note": forecasts.SHORT_NOTE + ("" if game.forecast_note else f" {forecasts.UNCHECKED}"),
        "ratioNote": matchups.RATIO_NOTE,
        "priceName": price_name(game.roster),
        "priceNote": price_note(game.roster),
    }
