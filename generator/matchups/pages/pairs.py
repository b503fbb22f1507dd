"""A pair in words and lines, for its own page and for the comparison."""

from typing import NamedTuple

from matchups.combat import Matchup
from matchups.pages.chart import duel_paths
from matchups.pages.context import Context
from matchups.wording import figures
from matchups.wording.matchups import Value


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
