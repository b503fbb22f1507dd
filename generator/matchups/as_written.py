"""What a loaded game remembers of its files, to say where a stat is written and to write a patch over it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from matchups.notation import StatFinder
from matchups.roster import Roster


@dataclass(frozen=True)
class AsWritten:
    roster: Roster
    """As the files give it, before any what-if."""
    trees: Mapping[str, Mapping[str, Any]]
    """The loader's merged `Node` of each record, by its kind, such as "units", and its id."""
    data_files: frozenset[str]
    """The YAML files, as places name them. A value from any other place comes from the source."""
    own_upgrades: frozenset[str]
    """The ids of the upgrades that units always have, and that those files define or change."""
    find_in_source: StatFinder | None

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker has no use for it, so it is pickled as None."""
        return _nothing, ()


def _nothing() -> None:
    return None
