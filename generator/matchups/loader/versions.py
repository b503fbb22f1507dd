"""Loads the earlier versions that a site keeps."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from matchups import limits
from matchups.errors import MatchupsError
from matchups.frozen import FrozenDict
from matchups.game import Game
from matchups.loader.revision import load_earlier


def with_kept(
    game: Game, asked: Sequence[str] = (), load: Callable[[str, Path], Game] = load_earlier
) -> Game:
    """The game with the versions that its game.yaml lists, and then those `asked` for."""
    folder = game.folders[0]
    wanted = {_from(folder, old): f"{place}: " for old, place in game.keep}
    wanted |= {old: "" for old in map(partial(_from, Path()), asked) if old not in wanted}
    if len(wanted) > limits.VERSIONS:
        raise MatchupsError(f"A site keeps at most {limits.VERSIONS} versions. Leave some out.")
    kept, sources = [], {game.version: "the present data"}
    for old, place in wanted.items():
        try:
            earlier = load(old, folder)
        except MatchupsError as error:
            raise MatchupsError(f"{place}'{old}' cannot be kept.\n{error}") from None
        label = earlier.version or (Path(old).name if Path(old).exists() else old)
        if label in sources and earlier.source and not Path(old).exists():
            # A game's own version may stand still over many commits.
            label = old
        if label in sources:
            raise MatchupsError(
                f"{place}'{old}' and {sources[label]} are both version {label}. "
                "Give each its own 'version' in game.yaml, or keep only one."
            )
        sources[label] = f"'{old}'"
        kept.append(
            replace(
                earlier, version=label, templates=FrozenDict(), portraits=FrozenDict(), pictures=FrozenDict()
            )
        )
    return replace(game, kept=tuple(kept))


def _from(folder: Path, old: str) -> str:
    """One spelling for a folder. A revision stays as it is."""
    path = folder / old.replace("\\", "/")
    return str(path.resolve()) if os.path.exists(path) else old  # noqa: PTH110 - too long a name is no folder
