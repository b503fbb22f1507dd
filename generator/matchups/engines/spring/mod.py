"""Writes the referee's mod, and the start script that has the engine play it."""

import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from matchups.engines.spring.flat_map import MAP_NAME
from matchups.engines.staging import EngineError

_LUA = Path(__file__).parent / "lua"
_MOD_NAME = "Matchups referee"
# For a game that has no rules in Lua, this loads the engine's own handler of gadgets.
PLAIN_RULES = b'VFS.Include("LuaGadgets/gadgets.lua")'
_OUR_OPTIONS = {"minspeed": "1000", "maxspeed": "1000", "disablemapdamage": "1", "maxunits": "10000"}
_START_SCRIPT = """[GAME]
{{
GameType={mod} 1;
MapName={map};
IsHost=1;
OnlyLocal=1;
HostIP=127.0.0.1;
HostPort=0;
MyPlayerName=referee;
StartPosType=0;
GameStartDelay=0;
RecordDemo=0;
[PLAYER0] {{ Name=referee; Spectator=1; }}
[TEAM0] {{ TeamLeader=0; AllyTeam=0; }}
[TEAM1] {{ TeamLeader=0; AllyTeam=1; }}
[ALLYTEAM0] {{ NumAllies=0; }}
[ALLYTEAM1] {{ NumAllies=0; }}
[MODOPTIONS]
{{
{options}
}}
}}
"""


def as_lua(value: object) -> str:
    """A Lua literal. Every byte of a text that could end it, or mean something else, is escaped."""
    if isinstance(value, str):
        raw = value.encode(errors="surrogateescape")
        escaped = re.sub(rb"[^\w .-]", lambda found: b"\\%03d" % found[0][0], raw)
        return f'"{escaped.decode()}"'
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"[{as_lua(key)}] = {as_lua(item)}" for key, item in value.items()) + "}"
    if isinstance(value, Sequence):
        return "{" + ", ".join(map(as_lua, value)) + "}"
    assert isinstance(value, int | float)
    return str(value).lower()


def start_script(options: Mapping[str, str]) -> str:
    """Raises EngineError for an option that the script's format has no way to hold."""
    lines = []
    for key, value in {**options, **_OUR_OPTIONS}.items():
        if not re.fullmatch(r"[\w.-]+", key) or re.search(r'["\r\n\0]', value):
            raise EngineError(
                f"The engine cannot be given the game's option {key!r} as {value!r}. Under 'source_options' "
                "in game.yaml, use a plain name, and a value with no double quote or line break."
            )
        lines.append(f'{key}="{value}";')
    return _START_SCRIPT.format(mod=_MOD_NAME, map=MAP_NAME, options="\n".join(lines))


def mod_files(game_archive: str, game_rules: bytes, plan: Mapping[str, object]) -> dict[str, bytes]:
    """The mod's files, which hide the game's own. `game_rules` is the game's luarules/main.lua."""
    info = {"name": _MOD_NAME, "version": "1", "modtype": 1, "depend": [game_archive, "Spring Cursors"]}
    return {
        "modinfo.lua": f"return {as_lua(info)}".encode(),
        "luarules/main.lua": (_LUA / "main.lua").read_bytes(),
        "luarules/gadgets/matchups_referee.lua": (_LUA / "referee.lua").read_bytes(),
        "matchups/armies.lua": (_LUA / "armies.lua").read_bytes(),
        "matchups/orders.lua": (_LUA / "orders.lua").read_bytes(),
        "matchups/game_rules.lua": game_rules,
        "matchups/plan.lua": f"return {as_lua(plan)}".encode(),
        # Nobody watches, so the game's drawing, interface and loading screen are left out.
        "luarules/draw.lua": b"-- Nothing is drawn.",
        "luaui.lua": b"",
        "luaintro/main.lua": b"",
    }


def archive_name(archive: Path) -> str:
    """The engine takes a folder for an archive only if its name ends in .sdd."""
    if archive.is_dir() and archive.suffix.lower() != ".sdd":
        return f"{archive.name}.sdd"
    return archive.name


def link_archives(folder: Path, archives: Sequence[Path]) -> None:
    """Puts the game where the engine looks for games, with none of the player's other files."""
    for archive in archives:
        if archive.suffix.lower() != ".sdp":
            _link(folder / "games" / archive_name(archive), archive)
            continue
        # A package only lists files that are in the pool, and may name its dependencies by their rapid tags.
        _link(folder / "packages" / archive.name, archive)
        for name in ("pool", "rapid"):
            _link(folder / name, archive.parent.parent / name)


def _link(link: Path, target: Path) -> None:
    if link.exists() or not target.exists():
        return
    link.parent.mkdir(parents=True, exist_ok=True)
    try:
        link.symlink_to(target, target_is_directory=target.is_dir())
    except OSError:
        # Windows lets only some users make links.
        if target.is_dir():
            shutil.copytree(target, link, ignore=shutil.ignore_patterns(".*"))
        else:
            shutil.copyfile(target, link)
