"""What a modder's whole copy of a template of release 0.1.0 expects, and the bundled ones no longer use."""

from typing import Any

from matchups.analysis.counters import counters
from matchups.analysis.results import Row
from matchups.combat import Arena, Matchup
from matchups.pages.context import Context
from matchups.pages.counter_tables import counter_tables
from matchups.pages.rows import MatchupRows
from matchups.wording import figures
from matchups.wording.units import measure_name


def unit_values(context: Context, rows: MatchupRows, row: Row, fights: list[Matchup]) -> dict[str, Any]:
    answers, targets = counters(context.roster, row.unit, fights)
    return {
        "answers": counter_tables(context, row.unit, answers, "Answers that it cannot hit back"),
        "targets": counter_tables(context, row.unit, targets, "Targets that cannot hit back"),
        "rows": rows.html(row, fights, with_forecast=False),
        "has_stockpiles": any(weapon.stockpile for weapon in context.roster.weapons.values()),
    }


def pair_values(context: Context, matchup: Matchup) -> dict[str, Any]:
    narrator, macros, rules = context.narrator, context.macros("rows.html"), context.roster.rules
    assert matchup.duel
    end = matchup.duel.tick
    rows = [(measure_name("duel"), narrator.verdict(matchup), narrator.range_note(matchup))]
    rows += [(measure_name(f"{cost}_ratio"), *narrator.value(matchup, cost)) for cost in context.roster.costs]
    values: dict[str, Any] = {"end": figures.time(end, rules.ticks_per_second)}
    curves = Arena(rules).health_curves(matchup)
    for prefix, seen, curve in zip(("", "other_"), (matchup, matchup.reversed()), curves, strict=True):
        unit, name = seen.unit, narrator.name(seen.unit)
        rows.append((f"{name} kills {narrator.name(seen.other)}", *narrator.attack(seen)))
        points = [(0, unit.hit_points), *curve.points]
        steps = [
            f"{100 * tick / (end or 1):.0f} {100 - 100 * left / unit.hit_points:.0f}" for tick, left in points
        ]
        values[f"{prefix}line"] = f"M{'L'.join(steps)}H100"
        values[f"{prefix}key"] = (
            f"{name}: {figures.points(unit.hit_points)} → {figures.points(points[-1][1])}"
        )
        values[f"{prefix}colour"] = (
            context.markup.side_class[unit.side] if unit.side != seen.other.side else ""
        )
    return values | {"rows": macros.pair(rows), "caveats": macros.items(narrator.caveats(matchup))}
