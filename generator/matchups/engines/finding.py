"""Picks the engine that plays a game, by the kind of its source."""

from importlib import import_module
from pathlib import Path

from matchups.engines.staging import Engine, EngineError
from matchups.game import Game


def find_engine(game: Game, path: Path | None) -> Engine:
    """The installed engine, or the one at `path`, which is a program or its folder. Raises EngineError."""
    if not game.playable:
        raise EngineError(_why_no_engine(game))
    if path and not path.exists():
        raise EngineError(
            f"--engine names {path}, which does not exist. Name the engine's program or folder."
        )
    engine: Engine = import_module(f"matchups.engines.{game.playable.engine}.engine").find(game, path)
    return engine


def _why_no_engine(game: Game) -> str:
    if not game.source:
        return (
            f"{game.title} has no engine to play it, because its game.yaml names no 'source'. If it is a "
            "copy of a Spring or 0 A.D. game, make 'source' name that game's own folder or archive."
        )
    return (
        f"{game.title} has no engine to play it. Matchups can play only the files of a Spring or 0 A.D. "
        f"game, and {game.source} is neither. "
        "If you have such files, make 'source' in game.yaml name them."
    )
