"""The page of one pair, which gives a shared link its preview and its verdict.

A script opens the comparison.
"""

from matchups.analysis.results import UnitResults
from matchups.pages import addresses
from matchups.pages.context import Context
from matchups.wording import preview
from matchups.wording.forecasts import pair_verdict

_ROOT = "../../"


def pair_page(context: Context, row: UnitResults, other_id: str) -> bytes:
    narrator, matchup, found = context.narrator, row.matchups[other_id], row.forecasts[other_id]
    unit, other = matchup.unit, matchup.other
    verdict, on_paper = (
        pair_verdict(context.roster, unit, other, found),
        f"One on one, {narrator.verdict(matchup)}",
    )
    return context.render(
        "pair.html",
        addresses.pair_page(unit.id, other.id),
        section="index.html",
        title=preview.title(matchup, narrator, found),
        description=preview.clipped(f"{verdict} {on_paper}", preview.DESCRIPTION_BYTES),
        image=context.preview_image(other if found and found.result.lead < 0 else unit),
        verdict=verdict,
        on_paper=on_paper,
        notes=preview.notes(matchup, narrator),
        comparison=addresses.comparison(unit, other),
        unit_link=context.markup.link(unit, _ROOT),
        other_link=context.markup.link(other, _ROOT),
    )
