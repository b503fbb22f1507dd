"""The page of one pair, which gives a shared link its preview."""

from matchups.analysis.results import Row
from matchups.pages import addresses
from matchups.pages.context import Context
from matchups.pages.shard import pair
from matchups.roster import Unit
from matchups.wording import figures, preview
from matchups.wording.units import measure_name

_ROOT = "../../"


def pair_page(context: Context, row: Row, other_id: str) -> bytes:
    narrator, markup, matchup = context.narrator, context.markup, row.matchups[other_id]
    unit, other, words = matchup.unit, matchup.other, pair(context, row, matchup, row.forecasts[other_id])
    values = list(zip(context.roster.costs, words.values, strict=True))
    rows: list[tuple[str, str, str, list[str]]] = [
        (measure_name("forecast"), words.forecast, "", []),
        (measure_name("duel"), words.verdict, words.range_note, []),
    ]
    for cost, (headline, sentence, working) in values:
        rows.append((measure_name(f"{cost}_ratio"), headline, sentence, [working] if working else []))
    for attack in [matchup] if unit is other else [matchup, matchup.reversed()]:
        time, hits, working = narrator.attack(attack)
        label = f"{narrator.name(attack.unit)} kills {narrator.name(attack.other)}"
        rows.append((label, time, hits, [*narrator.armament(attack.armament).lines, working]))

    (line, other_line), end, (left, other_left) = words.chart
    macros, has_sides = context.macros("rows.html"), unit.side != other.side
    return context.render(
        "pair.html",
        addresses.pair_page(unit.id, other.id),
        section="index.html",
        title=preview.title(matchup, narrator, row.forecasts[other_id]),
        description=preview.description(
            matchup, narrator, f"{words.forecast} One on one, {words.verdict}", words.range_note, values
        ),
        comparison=addresses.comparison(unit, other),
        unit_link=markup.link(unit, _ROOT),
        other_link=markup.link(other, _ROOT),
        rows=macros.pair(rows),
        caveats=macros.items(words.caveats),
        line=line,
        other_line=other_line,
        end=end,
        key=_chart_key(context, unit, left),
        other_key=_chart_key(context, other, other_left),
        colour=markup.side_class[unit.side] if has_sides else "",
        other_colour=markup.side_class[other.side] if has_sides else "",
    )


def _chart_key(context: Context, unit: Unit, left: float) -> str:
    return f"{context.narrator.name(unit)}: {figures.points(unit.hit_points)} → {figures.points(left)}"
