"""A pair in words and lines, for its own page and for the comparison."""

from typing import NamedTuple

from matchups.combat import Matchup
from matchups.pages import addresses
from matchups.pages.chart import duel_paths
from matchups.pages.context import Context
from matchups.wording import figures, preview
from matchups.wording.matchups import Value
from matchups.wording.units import measure_name


class Pair(NamedTuple):
    """The browser reads this as an array: keep templates/js/types.d.ts in step."""

    verdict: str
    range_note: str
    values: list[Value]
    caveats: list[str]
    chart: tuple[str, str, str, int, int]
    """Both paths, the time at the right edge, and both units' hit points there."""
    rate_ratio: float | None


def pair(context: Context, matchup: Matchup) -> Pair:
    narrator, duel = context.narrator, matchup.duel
    assert duel
    end = figures.time(duel.tick, context.roster.rules.ticks_per_second)
    return Pair(
        narrator.verdict(matchup),
        narrator.range_note(matchup),
        [narrator.value(matchup, cost) for cost in context.roster.costs] if matchup.rates else [],
        [str(caveat) for caveat in narrator.caveats(matchup)],
        (*duel_paths(context, matchup), end, duel.left, duel.other_left),
        float(f"{matchup.rates[0].per_tick / matchup.rates[1].per_tick:.7g}") if matchup.rates else None,
    )


def pair_page(context: Context, matchup: Matchup, words: Pair) -> bytes:
    narrator = context.narrator
    values = dict(zip(context.roster.costs, words.values, strict=True))
    headlines = {cost: value.headline for cost, value in values.items() if value.working}
    attacks = [matchup] if matchup.unit is matchup.other else [matchup, matchup.reversed()]
    return context.render(
        "pair.html",
        addresses.pair_page(matchup.unit.id, matchup.other.id),
        unit=matchup.unit,
        other=matchup.other,
        names=(narrator.name(matchup.unit), narrator.name(matchup.other)),
        title=preview.title(matchup, narrator),
        description=preview.description(matchup, narrator, headlines),
        comparison=addresses.comparison(matchup.unit, matchup.other),
        pair=words,
        ratios=[(measure_name(f"{cost}_ratio"), value) for cost, value in values.items()],
        attacks=[
            (
                narrator.name(m.unit),
                narrator.name(m.other),
                *narrator.attack(m),
                narrator.armament(m.armament).lines,
            )
            for m in attacks
        ],
    )
