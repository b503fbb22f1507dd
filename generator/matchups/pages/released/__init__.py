"""What a modder's whole copy of a released template expects, and the bundled one no longer uses.

Only a page whose template is overridden pays for these.
"""

from typing import Any

from markupsafe import Markup

from matchups.analysis.results import UnitResults
from matchups.combat import Matchup
from matchups.pages.context import Context
from matchups.pages.markup import script_data
from matchups.pages.released.counter_tables import counter_tables
from matchups.pages.released.counters import counters
from matchups.pages.rows import MatchupRows
from matchups.wording import figures
from matchups.wording.units import measure_name


def unit_values(
    context: Context, rows: MatchupRows, row: UnitResults, listed: list[Matchup], data: dict[str, Any]
) -> dict[str, Any]:
    if "unit.html" not in context.game.templates:
        return {}
    answers, targets = counters(context.roster, row.unit, row.matchups.values())
    # The first release's page passes its script no data, so that goes among the rows.
    script = Markup('<script type="application/json" id="page-data">{}</script>').format(script_data(data))
    return {
        "answers": counter_tables(context, row.unit, answers, "Answers that it cannot hit back"),
        "targets": counter_tables(context, row.unit, targets, "Targets that cannot hit back"),
        "rows": rows.html(row, listed, with_forecast=False) + script,
        "has_stockpiles": any(weapon.stockpile for weapon in context.roster.weapons.values()),
        "roles": data,
        "packed_rows": "",
        "unlisted": 0,
    }


def pair_values(context: Context, matchup: Matchup) -> dict[str, Any]:
    if "pair.html" not in context.game.templates:
        return {}
    narrator, macros, rules = context.narrator, context.macros("rows.html"), context.roster.rules
    assert matchup.duel
    end = matchup.duel.tick
    rows = [(measure_name("duel"), narrator.verdict(matchup), narrator.range_note(matchup))]
    rows += [(measure_name(f"{cost}_ratio"), *narrator.value(matchup, cost)) for cost in context.roster.costs]
    values: dict[str, Any] = {"end": figures.time(end, rules.ticks_per_second)}
    curves = context.results.arena.health_curves(matchup)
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
