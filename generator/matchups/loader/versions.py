"""Loads the earlier versions that a site keeps."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from matchups import limits
from matchups.errors import MatchupsError
from matchups.frozen import FrozenDict
from matchups.game import Game
from matchups.loader.revision import Earlier, find_earlier, load_version
from matchups.resources import BUNDLED_GAME


class _Mention(NamedTuple):
    """A version as the user named it, in game.yaml or on the command line."""

    written: str
    start: Path
    """The folder that a path starts from."""
    place: str = ""
    """What a message about it starts with."""

    def refusal(self, error: MatchupsError) -> MatchupsError:
        return MatchupsError(f"{self.place}'{self.written}' cannot be kept.\n{error}")


def with_kept(
    game: Game, asked: Sequence[str] = (), load: Callable[[Earlier, Path], Game] = load_version
) -> Game:
    """The game with the versions that its game.yaml lists, and then those `asked` for."""
    kept = []
    owners = {game.version: "the present data"}
    for version, mention in _wanted(game, asked).items():
        try:
            earlier = load(version, game.folders[0])
        except MatchupsError as error:
            raise mention.refusal(error) from None
        label = earlier.version or _name_of(version)
        if label in owners and earlier.source and isinstance(version, str):
            # A game's own version may stand still over many commits.
            label = _name_of(version)
        if label in owners:
            raise MatchupsError(
                f"{mention.place}'{mention.written}' and {owners[label]} are both version {label}. "
                "Give each its own 'version' in game.yaml, or keep only one."
            )
        owners[label] = f"'{mention.written}'"
        kept.append(
            replace(
                earlier, version=label, templates=FrozenDict(), portraits=FrozenDict(), pictures=FrozenDict()
            )
        )
    return replace(game, kept=tuple(kept))


def _wanted(game: Game, asked: Sequence[str]) -> dict[Earlier, _Mention]:
    """Each version once, however it was spelt."""
    present = game.folders[0]
    mentions = [_Mention(old, present, f"{place}: ") for old, place in game.keep]
    mentions += [_Mention(old, Path()) for old in asked]
    wanted: dict[Earlier, _Mention] = {}
    for mention in mentions:
        try:
            version = find_earlier(mention.written, mention.start, present)
        except MatchupsError as error:
            raise mention.refusal(error) from None
        version = version.resolve() if isinstance(version, Path) else version.removesuffix(":")
        wanted.setdefault(version, mention)
    if len(wanted) > limits.VERSIONS:
        raise MatchupsError(f"A site keeps at most {limits.VERSIONS} versions. Leave some out.")
    return wanted


def _name_of(version: Earlier) -> str:
    if isinstance(version, str):
        return version
    return "bundled" if version == BUNDLED_GAME.resolve() else version.name
