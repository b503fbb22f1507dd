"""Lays the user's mods and our referee out in a temporary home, where the engine looks for mods."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from matchups.importers.zero_ad.mods import Mod

MAP = "random/matchups"
_MODS = ".local/share/0ad/mods"
_SCRIPT = Path(__file__).with_name("referee.js")
# The water is at height 0.
_LAND_HEIGHT = 10
_SEA_BED_HEIGHT = -15


def mount(home: Path, layers: Sequence[Mod], plan: Mapping[str, object], *, is_at_sea: bool) -> list[str]:
    """Returns the names of the mods' folders, in the order in which the engine must load them."""
    # The engine prefers its own mod to ours of the same name, so no folder has the name of its mod.
    names = [f"matchups-{index}" for index in range(len(layers))]
    for name, layer in zip(names, layers, strict=True):
        folder = home / _MODS / name
        _write(folder, {"mod.json": _description(layer.name, layer.version)})
        _link(layer.path.resolve(), folder)
    _write(home / _MODS / "matchups", _referee(plan, _SEA_BED_HEIGHT if is_at_sea else _LAND_HEIGHT))
    return [*names, "matchups"]


def _description(name: str, version: str) -> str:
    """It lists no dependency, as the engine would refuse a mod that names another release of the game."""
    return json.dumps(
        {"name": name, "version": version, "label": name, "description": "", "dependencies": []}
    )


def _link(mod: Path, folder: Path) -> None:
    """Links what is in the mod and not its folder, as the engine unpacks mod.json into a mod's folder."""
    if mod.is_file():
        (folder / "packed.zip").symlink_to(mod)
        return
    for entry in mod.iterdir():
        if entry.name != "mod.json" and not entry.name.startswith("."):
            (folder / entry.name).symlink_to(entry)


def _referee(plan: Mapping[str, object], height: int) -> dict[str, str]:
    """The files of a mod that holds a flat map, the script that stages fights on it, and their plan."""
    settings = {
        "Name": "Matchups",
        "Description": "Flat arenas",
        "Script": "matchups.js",
        "CircularMap": False,
        "TriggerScripts": [f"{MAP}_referee.js"],
    }
    flat_map = (
        f'Engine.LoadLibrary("rmgen"); var g_Map = new RandomMap({height}, "grass1"); g_Map.ExportMap();'
    )
    return {
        "mod.json": _description("matchups", "1"),
        f"maps/{MAP}.json": json.dumps({"settings": settings}),
        f"maps/{MAP}.js": flat_map,
        f"maps/{MAP}_referee.js": _SCRIPT.read_text(encoding="utf-8"),
        "simulation/data/matchups.json": json.dumps(plan),
    }


def _write(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
