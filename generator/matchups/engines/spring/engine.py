"""Gives Spring the interface of an engine: it prepares a launch, and reads what the referee prints."""

import os
import re
import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path

from matchups.decoding import printable
from matchups.engines.spring.arenas import SPACING, Setting, Unstageable, lay_out
from matchups.engines.spring.flat_map import MAP_WIDTH, map_files
from matchups.engines.spring.mod import PLAIN_RULES, archive_name, link_archives, mod_files, start_script
from matchups.engines.spring.program import Program, environment_in, find_program
from matchups.engines.staging import Ending, Engine, EngineError, Launch, Reported, Staged
from matchups.files import File
from matchups.game import Game, Playable
from matchups.importers.spring.definitions import FRAMES
from matchups.importers.spring.install import list_files
from matchups.roster import Roster

_SETTINGS = {
    "LuaSocketEnabled": 0,
    "AllowSpectatorJoin": 0,
    "WorkerThreadCount": 1,
    "PathingThreadCount": 1,
    "HangTimeout": -1,
    "LogFlush": 1,
    "Sound": 0,
    "Water": 0,
    "GroundDecals": 0,
    "GrassDetail": 0,
    "3DTrees": 0,
    "ROAM": 0,
    "AdvMapShading": 0,
    "AdvUnitShading": 0,
    "MaxParticles": 0,
}
# The engine's Lua has 32-bit floats, which hold every whole number up to this.
_LARGEST_SEED = 2**24
_ENDED = re.compile(
    r"MATCHUPS ended (?P<place>\d+) health (?P<left_health>[\d.]+) (?P<right_health>[\d.]+) "
    r"survivors (?P<left_survivors>\d+) (?P<right_survivors>\d+) "
    r"frames (?P<first_shot>\d+|none) (?P<last_death>\d+|none)"
)
_UNPLAYED = re.compile(r"MATCHUPS unplayed (?P<place>\d+) (?P<reason>.+)")
_LUA_FAILURE = re.compile(
    r"(?i)MATCHUPS failed|callin=LoadCode|(error|failed to load).*(matchups_referee|luarules/main)\.lua"
)


def find(game: Game, path: Path | None) -> Engine:
    """Raises EngineError if the engine is missing, or could not play any unit of the game."""
    playable = game.playable
    assert playable
    program = find_program(path, playable.archives[0])
    files: dict[str, File] = {}
    for archive in reversed(playable.archives):
        files |= list_files(archive)
    if not any(name.startswith("objects3d/") for name in files):
        raise EngineError(
            f"{playable.archives[0]} has no models in objects3d/, and the engine cannot play a unit without "
            "its model. Make 'source' in game.yaml name a whole copy of the game."
        )
    rules = files.get("luarules/main.lua")
    return Spring(program, game.roster, playable, rules.read() if rules else PLAIN_RULES)


class Spring(Engine):
    patience = 180

    def __init__(self, program: Program, roster: Roster, playable: Playable, game_rules: bytes) -> None:
        self.name = f"Spring {program.version}"
        self._program = program
        self._roster = roster
        self._playable = playable
        self._game_rules = game_rules
        self._start_script = start_script(playable.options)

    def why_not(self, fight: Staged) -> str:
        for name in (*fight.left, *fight.right):
            if name not in self._playable.names or name not in self._roster.units:
                return f"{name} is not in the game's own files"
        try:
            lay_out(self._roster, fight)
        except Unstageable as reason:
            return str(reason)
        return ""

    def setting_of(self, fight: Staged) -> Setting:
        return lay_out(self._roster, fight).setting

    def prepare(self, folder: Path, fights: Sequence[Staged]) -> Launch:
        setting = self.setting_of(fights[0])
        archives = self._playable.archives
        link_archives(folder, archives)
        mod = mod_files(archive_name(archives[0]), self._game_rules, self._plan(fights, setting))
        _write(folder / "games/matchups-referee.sdd", mod)
        _write(folder / "maps/matchups-flat.sdd", map_files(is_flooded=setting.is_flooded))
        own_files = {
            "script.txt": self._start_script.encode(),
            "settings.cfg": "".join(f"{key}={value}\n" for key, value in _SETTINGS.items()).encode(),
            # Without this file, the engine tries to download one.
            ".spring/cacert.pem": b"\n",
        }
        _write(folder, own_files)
        command = [
            str(self._program.path),
            "--nocolor",
            "--isolation",
            f"--isolation-dir={folder}{os.pathsep}{self._program.data}",
            f"--write-dir={folder}",
            f"--config={folder / 'settings.cfg'}",
            str(folder / "script.txt"),
        ]
        return Launch(command, environment_in(folder))

    def read(self, line: str) -> Reported | None:
        if ended := _ENDED.search(line):
            ending = Ending(
                left_health=float(ended["left_health"]),
                right_health=float(ended["right_health"]),
                left_survivors=int(ended["left_survivors"]),
                right_survivors=int(ended["right_survivors"]),
                first_shot=_seconds(ended["first_shot"]),
                last_death=_seconds(ended["last_death"]),
            )
            return Reported(int(ended["place"]), ending)
        if unplayed := _UNPLAYED.search(line):
            return Reported(int(unplayed["place"]), printable(unplayed["reason"].strip()))
        if _LUA_FAILURE.search(line):
            raise EngineError(f"The game's Lua failed in {self.name}.\n  {printable(line.strip())}")
        return None

    def _plan(self, fights: Sequence[Staged], setting: Setting) -> dict[str, object]:
        """All that the referee's Lua is told."""
        names = self._playable.names
        units = self._roster.units
        return {
            "seed": secrets.randbelow(_LARGEST_SEED),
            "mapWidth": MAP_WIDTH,
            "arenaWidth": setting.arena_width,
            "spacing": SPACING,
            "startingUnits": [names[name] for name in names if name in units and units[name].starting],
            "fights": list(map(self._fight_for_lua, fights)),
        }

    def _fight_for_lua(self, fight: Staged) -> dict[str, object]:
        layout = lay_out(self._roster, fight)

        def army(counts: Mapping[str, int], side: str) -> dict[str, object]:
            squads = [
                {"id": name, "name": self._playable.names[name], "count": count, "reach": layout.reach[name]}
                for name, count in counts.items()
            ]
            return {"squads": squads, "kites": fight.kites == side}

        return {
            "left": army(fight.left, "left"),
            "right": army(fight.right, "right"),
            "distance": layout.distance,
            "row": layout.row,
            "isKill": fight.is_kill,
        }


def _seconds(frames: str) -> float | None:
    return None if frames == "none" else int(frames) / FRAMES


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
