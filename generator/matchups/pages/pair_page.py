"""The page of one pair, which gives a shared link its preview and its verdict.

A script opens the comparison.
"""

from matchups.analysis.results import UnitResults
from matchups.pages import addresses, released
from matchups.pages.context import Context
from matchups.wording import preview
from matchups.wording.forecasts import pair_verdict

_ROOT = "../../"


def pair_page(context: Context, row: UnitResults, other_id: str) -> bytes:
    narrator, matchup, found = context.narrator, row.matchups[other_id], row.forecasts[other_id]
    unit, other = matchup.unit, matchup.other
    verdict = f"{pair_verdict(context.roster, unit, other, found)} One on one, {narrator.verdict(matchup)}"
    return context.render(
        "pair.html",
        addresses.pair_page(unit.id, other.id),
        section="index.html",
        title=preview.title(matchup, narrator, found),
        description=preview.clipped(verdict, preview.DESCRIPTION_BYTES),
        verdict=verdict,
        notes=preview.notes(matchup, narrator),
        comparison=addresses.comparison(unit, other),
        unit_link=context.markup.link(unit, _ROOT),
        other_link=context.markup.link(other, _ROOT),
        **(released.pair_values(context, matchup)),
    )
