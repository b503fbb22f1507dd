"""Earlier versions, as the differences that turn the browser's present figures into theirs.

templates/js/versions.js applies them.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from matchups.analysis.changes import former_units
from matchups.analysis.results import Row
from matchups.game import Game
from matchups.pages import addresses
from matchups.pages.context import Context
from matchups.pages.counter import counter_data
from matchups.pages.home import home_data
from matchups.pages.markup import script_data
from matchups.roster import Unit

_MOST_PAIRS_HELD = 60_000
_BY_OTHER_UNIT = "attacks", "pairs", "attacksOff", "pairsOff"


def difference(now: Mapping[str, Any], then: Mapping[str, Any]) -> dict[str, Any]:
    """For each key that differs: [its value then], [] if it had none, or the difference within it."""
    found: dict[str, Any] = {key: [] for key in now if key not in then}
    for key, value in then.items():
        if isinstance(value, dict) and isinstance(now.get(key), dict):
            if within := difference(now[key], value):
                found[key] = within
        elif key not in now or now[key] != value:
            found[key] = [value]
    return found


def page_figures(context: Context) -> dict[str, Any]:
    """What the comparison and the calculators start from, with units by id and without addresses."""
    figures: dict[str, Any] = {"home": home_data(context), "fight": counter_data(context)}
    for data in figures.values():
        data["units"] = {
            u["id"]: {k: v for k, v in u.items() if k not in ("shard", "portrait")} for u in data["units"]
        }
        del data["example"]
    return figures


class Versions:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.kept = [Kept(context, game) for game in context.game.kept]

    def listing(self) -> dict[str, object]:
        """For a page's script."""
        scripts = [{"label": kept.label, "script": path} for path, kept in self.scripts.items()]
        return {
            "version": self._context.game.version,
            "kept": scripts,
            "keptShards": self._context.shard_version,
        }

    @cached_property
    def scripts(self) -> dict[str, "Kept"]:
        return {
            addresses.kept_version(n, self._context.shard_version): kept for n, kept in enumerate(self.kept)
        }

    @cached_property
    def former_ids(self) -> list[str]:
        """Those of units that have since gone, or been renamed."""
        return sorted(
            {name for kept in self.kept for name in kept.roster.units} - self._context.roster.units.keys()
        )

    def shard(self, name: str, row: Row | None = None) -> bytes:
        """How one unit's shard differs in each version."""
        now = self._context.shards.data(row) if row else {}
        by_label = {kept.label: kept.shard(name, now) for kept in self.kept if name in kept.roster.units}
        return f'receiveKeptShard("{name}",{script_data(by_label)});\n'.encode()


class Kept:
    def __init__(self, present: Context, game: Game) -> None:
        self.label, self.roster = game.version or "", game.roster
        self._present, self._game = present, game
        then, now = game.roster, present.roster
        are_rules_same = (then.rules, then.costs, then.weights) == (now.rules, now.costs, now.weights)
        self._changed = {
            n: unit for n, unit in then.units.items() if not are_rules_same or now.units.get(n) != unit
        }

    @cached_property
    def context(self) -> Context:
        return Context(self._game, has_changes=False)

    def script(self) -> bytes:
        then, now = page_figures(self.context), page_figures(self._present)
        successors = {was.id: name for name, was in former_units(self.roster, self._present.roster).items()}
        for data in then.values():
            for name in data["units"].keys() - self._present.roster.units.keys():
                data["units"][name]["laterId"] = successors.get(name)
        return f"receiveKept({script_data(difference(now, then))});\n".encode()

    def shard(self, name: str, now: dict[str, Any]) -> dict[str, Any]:
        """Only the pairs with a changed unit in them are worked out again."""
        unit, shards = self.roster.units[name], self.context.shards
        if name in self._changed:
            then = shards.data(self._held.get(name) or self.context.results.row(unit))
        else:
            then = shards.data(self._against_changed(unit), now["armaments"])
            for key in _BY_OTHER_UNIT:
                then[key] |= {other: entry for other, entry in now[key].items() if other not in self._changed}
        listed = [
            data | {"armaments": dict(enumerate(data["armaments"]))} if data else {} for data in (now, then)
        ]
        return difference(*listed)

    @cached_property
    def _held(self) -> dict[str, Row]:
        """A few long rows are far quicker to work out than many short ones."""
        is_few = len(self._changed) * len(self.roster.units) <= _MOST_PAIRS_HELD
        return {name: self.context.results.row(unit) for name, unit in self._changed.items() if is_few}

    def _against_changed(self, unit: Unit) -> Row:
        if not self._held:
            return self.context.results.rows([unit], list(self._changed.values()))[0]
        row = Row(unit, {}, {}, {})
        for theirs in self._held.values():
            found = theirs.forecasts[unit.id]
            row.add(True, theirs.matchups[unit.id].reversed(), found and found.reversed())
            if unit.id in theirs.without_command:
                matchup, found = theirs.without_command[unit.id]
                row.add(False, matchup.reversed(), found and found.reversed())
        return row
