"""Generates games of other sizes, and a patch, for the benchmarks to build."""

import random
from pathlib import Path
from typing import Any

import yaml

from matchups.resources import BUNDLED_GAME


def _write(folder: Path, files: dict[str, Any]) -> Path:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(yaml.safe_dump(content, default_flow_style=None), encoding="utf-8")
    return folder


def _bundled(subfolder: str) -> dict[str, Any]:
    files = sorted((BUNDLED_GAME / subfolder).iterdir())
    return {key: value for file in files for key, value in yaml.safe_load(file.read_bytes()).items()}


def multiplied(folder: Path, times: int) -> Path:
    """The bundled game and copies of it, each with its own hit points, costs, damage and reloads."""
    chance = random.Random(10)
    units = _bundled("units")
    weapons = _bundled("weapons")
    files: dict[str, Any] = {"game.yaml": {"title": "Multiplied", "extends": "bundled"}}
    for copy in range(1, times):
        files[f"weapons/{copy}.yaml"] = {
            f"{name}-{copy}": _copied_weapon(weapon, copy, chance) for name, weapon in weapons.items()
        }
        files[f"units/{copy}.yaml"] = {
            f"{name}-{copy}": _copied_unit(unit, copy, chance) for name, unit in units.items()
        }
    return _write(folder, files)


def _varied(value: float, chance: random.Random, decimals: int | None = None) -> float:
    return round(value * chance.uniform(0.7, 1.4), decimals)


def _copied_weapon(weapon: dict[str, Any], copy: int, chance: random.Random) -> dict[str, Any]:
    against = weapon.get("damage_against", {})
    return weapon | {
        "damage": _varied(weapon["damage"], chance),
        "reload": _varied(weapon["reload"], chance, 2),
        "damage_against": {f"{target}-{copy}": _varied(damage, chance) for target, damage in against.items()},
    }


def _copied_unit(unit: dict[str, Any], copy: int, chance: random.Random) -> dict[str, Any]:
    return unit | {
        "name": f"{unit['name']} {copy}",
        "hit_points": max(1, _varied(unit["hit_points"], chance)),
        "cost": {cost: _varied(amount, chance) for cost, amount in unit["cost"].items()},
        "weapons": [f"{weapon}-{copy}" for weapon in unit.get("weapons", ())],
        "built_by": [f"{builder}-{copy}" for builder in unit.get("built_by", ())],
    }


def patch(folder: Path) -> Path:
    """A typical patch, which changes ten units' hit points and costs, and three weapons' damage."""
    chance = random.Random(3)
    units = _bundled("units")
    weapons = _bundled("weapons")
    armed = chance.sample([name for name, unit in units.items() if unit.get("weapons")], 13)
    changed = [units[name]["weapons"][0] for name in armed[10:]]
    files = {
        "game.yaml": {"extends": "bundled", "version": "next"},
        "units/p.yaml": {
            n: {"hit_points": units[n]["hit_points"] + 90, "cost": {"metal": units[n]["cost"]["metal"] + 9}}
            for n in armed[:10]
        },
        "weapons/p.yaml": {name: {"damage": weapons[name]["damage"] + 5} for name in changed},
    }
    return _write(folder, files)


def small(folder: Path, *, extreme: bool) -> Path:
    """Four units. Extreme ones have a billion hit points, and ten reloads that share no factor."""
    reloads = (7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
    weapons = {
        f"w{n}": {"name": f"W{n}", "damage": n + 1, "reload": ticks if extreme else 10, "range": 1}
        for n, ticks in enumerate(reloads)
    }
    units = {
        f"u{n}": {
            "name": f"U{n}",
            "hit_points": (10**9 if extreme else 100) + n,
            "cost": {"metal": 1, "energy": 1},
            "weapons": list(weapons) if n % 2 else ["w0"],
        }
        for n in range(4)
    }
    game = {"title": "Small", "rules": {"ticks_per_second": 1, "hurt_slowdown_percent": 20}}
    return _write(folder, {"game.yaml": game, "units/all.yaml": units, "weapons/all.yaml": weapons})
