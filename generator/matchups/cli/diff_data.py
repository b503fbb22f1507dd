"""Makes what `diff --json` prints. docs/commands.md gives the keys."""

from concurrent.futures import Executor
from functools import partial
from typing import Any

from matchups.advice.causes import RULES, Consequence, with_causes
from matchups.advice.changes import Changes
from matchups.advice.consequences import (
    Measure,
    Moved,
    changed_hits,
    compared_pairs,
    crossed_ratios,
    swung_forecasts,
    turned_duels,
    turned_fights,
)
from matchups.advice.results import PairResult, Results
from matchups.roster import Rules
from matchups.wording.forecasts import forecast_data


def as_data(changes: Changes, worker: Executor | None) -> dict[str, Any]:
    pairs = compared_pairs(changes, Results(changes.old, worker), Results(changes.new, worker))
    lists = {
        "turns": turned_fights(pairs),
        "forecasts": swung_forecasts(pairs),
        "duels": turned_duels(pairs),
        "hits": changed_hits(pairs),
        "ratios": crossed_ratios(changes, pairs),
    }
    data: dict[str, Any] = {
        "figures": [stat._asdict() for stat in changes.figures],
        "added": [unit.id for unit in changes.added],
        "removed": [unit.id for unit in changes.removed],
    }
    # The lists share most of their pairs, so their causes are found in one go.
    consequences = iter(with_causes(changes, [moved for moves in lists.values() for moved in moves]))
    for name, moves in lists.items():
        values = _turn_values if name == "turns" else partial(_result_values, changes)
        data[name] = [_row(next(consequences), values(moved)) for moved in moves]
    return data


def _row(consequence: Consequence, values: dict[str, object]) -> dict[str, object]:
    attacker, target = consequence.moved.ids
    causes = [
        {"units": sorted(cause.parts - {RULES}), "rules": RULES in cause.parts}
        for cause in consequence.causes
    ]
    return {"attacker": attacker, "target": target, **values, "causes": causes}


def _turn_values(moved: Moved) -> dict[str, object]:
    return {"fight": moved.measure.value, "old": moved.before, "new": moved.after}


def _result_values(changes: Changes, moved: Moved) -> dict[str, object]:
    values = {
        "old": _result(moved, moved.old, changes.old.rules),
        "new": _result(moved, moved.new, changes.new.rules),
    }
    return {"cost": moved.cost, **values} if moved.cost else values


def _result(moved: Moved, result: PairResult, rules: Rules) -> object:
    matchup = result.matchup
    if moved.measure is Measure.LEAD:
        return forecast_data(result.forecast)
    if moved.measure is Measure.HITS:
        return matchup.kill.hits if matchup.kill else None
    if moved.measure is Measure.RATIO:
        return matchup.ratio(moved.cost)
    duel = matchup.duel
    if not duel:
        return None
    return {
        "winner": matchup.winner_id,
        "ticks": rules.tick_of(duel.tick),
        "hit_points": duel.left or duel.other_left,
    }
