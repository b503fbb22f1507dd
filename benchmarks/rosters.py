"""Generated games to measure."""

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
    units, weapons = _bundled("units"), _bundled("weapons")

    def varied(value: float, decimals: int | None = None) -> float:
        return round(value * chance.uniform(0.7, 1.4), decimals)

    files: dict[str, Any] = {"game.yaml": {"title": "Multiplied", "extends": "bundled"}}
    for copy in range(1, times):
        files[f"weapons/{copy}.yaml"] = {
            f"{name}-{copy}": weapon
            | {"damage": varied(weapon["damage"]), "reload": varied(weapon["reload"], 2)}
            | {
                "damage_against": {
                    f"{u}-{copy}": varied(n) for u, n in weapon.get("damage_against", {}).items()
                }
            }
            for name, weapon in weapons.items()
        }
        files[f"units/{copy}.yaml"] = {
            f"{name}-{copy}": unit
            | {"name": f"{unit['name']} {copy}", "hit_points": max(1, varied(unit["hit_points"]))}
            | {"cost": {cost: varied(amount) for cost, amount in unit["cost"].items()}}
            | {key: [f"{item}-{copy}" for item in unit.get(key, ())] for key in ("weapons", "built_by")}
            for name, unit in units.items()
        }
    return _write(folder, files)


def patch(folder: Path) -> Path:
    """A typical one: ten units' hit points and costs, and three weapons' damage."""
    chance, units, weapons = random.Random(3), _bundled("units"), _bundled("weapons")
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
