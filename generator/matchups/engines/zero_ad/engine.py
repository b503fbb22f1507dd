"""Stages fights in 0 A.D.: says which can be played, writes a launch, and reads what it reports."""

import json
import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from matchups.engines.staging import Ending, Engine, EngineError, Launch, Reported, Staged
from matchups.engines.zero_ad.armies import ARENA, Piece, Squad, draw_up, fits, places_of, read_pieces
from matchups.engines.zero_ad.mounting import MAP, mount
from matchups.engines.zero_ad.program import Program, environment_in, find_program
from matchups.game import Game
from matchups.importers.cleaning import tidy
from matchups.importers.zero_ad.mods import Mod, files_of, find_mod
from matchups.roster import Roster, Unit

# The most players that the game allows. Each civilisation in an army is a player, so four fights run at once.
_PLAYERS = 8
_ARENAS_ABREAST = 2
_METRES_PER_TILE = 4
_USUAL_ROW = 12
# By default, armies start this many metres beyond the longest range.
_APPROACH = 20
_REPORT = "MATCHUPS "


def find(game: Game, path: Path | None) -> Engine:
    """The installed engine, ready to play this game. `path` is the program or its folder, if it is given."""
    assert game.playable
    layers = [find_mod(archive) for archive in reversed(game.playable.archives)]
    program = find_program(layers, path)
    return ZeroAD(program, layers, game.roster, read_pieces(game.playable.names, files_of(layers)))


class ZeroAD(Engine):
    remedy = "Check that a match starts in the game itself. Matchups has been tried only with Alpha 26."

    def __init__(
        self, program: Program, layers: Sequence[Mod], roster: Roster, pieces: Mapping[str, Piece]
    ) -> None:
        self.name = f"0 A.D. {program.version}"
        self._program = program
        self._layers = layers
        self._roster = roster
        self._pieces = pieces

    def why_not(self, fight: Staged) -> str:
        if any(name not in self._pieces for name in (*fight.left, *fight.right)):
            return "a unit that is not in the game's files"
        units = self._units_in(fight)
        if len({unit.layer for unit in units}) > 1:
            return "land against sea"
        if not any(unit.speed for unit in units):
            return "neither side can move"
        armies = fight.left, fight.right
        if sum(len({self._pieces[name].civ for name in army}) for army in armies) > _PLAYERS:
            return f"more than {_PLAYERS} civilisations"
        if not all(fits(self._squads(fight, army)) for army in armies):
            return "too large for an arena"
        return ""

    def setting_of(self, fight: Staged) -> str:
        return "sea" if any(unit.layer == "surface" for unit in self._units_in(fight)) else "land"

    def prepare(self, folder: Path, fights: Sequence[Staged]) -> Launch:
        plan = {
            "arenaWidth": ARENA,
            "arenasAbreast": _ARENAS_ABREAST,
            "fights": [self._planned(fight) for fight in fights],
        }
        is_at_sea = any(self.setting_of(fight) == "sea" for fight in fights)
        mods = mount(folder, self._layers, plan, is_at_sea=is_at_sea)
        # The referee gives each player its civilisation anew for every fight.
        any_civ = next(iter(self._pieces.values())).civ
        command = [
            str(self._program.path),
            *(f"-mod={name}" for name in mods),
            f"-autostart={MAP}",
            "-autostart-nonvisual",
            "-autostart-disable-replay",
            "-autostart-victory=endless",
            f"-autostart-seed={secrets.randbelow(2**31)}",
            f"-autostart-size={_ARENAS_ABREAST * ARENA // _METRES_PER_TILE}",
            f"-autostart-players={_PLAYERS}",
            *(f"-autostart-civ={player}:{any_civ}" for player in range(1, _PLAYERS + 1)),
        ]
        return Launch(command, environment_in(folder))

    def read(self, line: str) -> Reported | None:
        if line.startswith("ERROR") and MAP in line:
            raise EngineError(f"{self.name} could not stage fights in this game: {tidy(line)}")
        if not line.startswith(_REPORT):
            return None
        report = json.loads(line.removeprefix(_REPORT))
        result = tidy(report["fault"]) if "fault" in report else Ending(**report["ending"])
        return Reported(report["place"], result)

    def _units_in(self, fight: Staged) -> list[Unit]:
        return [self._roster.units[name] for name in (*fight.left, *fight.right)]

    def _distance(self, fight: Staged) -> float:
        if fight.distance is not None:
            return fight.distance
        ranges = (weapon.range for unit in self._units_in(fight) for weapon in unit.weapons)
        return max(ranges, default=0) + _APPROACH

    def _squads(self, fight: Staged, army: Mapping[str, int]) -> list[Squad]:
        return draw_up(army, self._pieces, self._distance(fight), fight.row or _USUAL_ROW)

    def _planned(self, fight: Staged) -> dict[str, Any]:
        """The fight as referee.js reads it."""
        return {
            "distance": self._distance(fight),
            "isKill": fight.is_kill,
            "armies": [
                {"kites": fight.kites == "left", "squads": self._planned_squads(fight, fight.left)},
                {"kites": fight.kites == "right", "squads": self._planned_squads(fight, fight.right)},
            ],
        }

    def _planned_squads(self, fight: Staged, army: Mapping[str, int]) -> list[dict[str, Any]]:
        is_free = not any(self._roster.prices[name] for name in army)
        return [
            {
                "template": self._pieces[squad.id].template,
                "civ": self._pieces[squad.id].civ,
                "weight": 1 if is_free else self._roster.prices[squad.id],
                "places": list(places_of(squad, self._pieces[squad.id])),
            }
            for squad in self._squads(fight, army)
        ]
