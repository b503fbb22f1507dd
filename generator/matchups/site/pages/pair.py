"""The page of one pair, which gives a shared link its preview and its verdict.

A script opens the comparison.
"""

from typing import NamedTuple

from markupsafe import Markup

from matchups.advice.results import UnitResults
from matchups.combat import Matchup
from matchups.forecast.grades import grade
from matchups.forecast.result import Forecast
from matchups.site import addresses
from matchups.site.context import Context
from matchups.wording.forecasts import PHRASES, outcome, pair_verdict
from matchups.wording.matchups import Narrator

_ROOT = "../../"
# What a chat program shows of a link.
_TITLE_BYTES, _DESCRIPTION_BYTES = 70, 350


class PairPage(NamedTuple):
    title: str
    description: str
    image: str
    verdict: str
    on_paper: str
    notes: str
    comparison: str
    unit_link: Markup
    other_link: Markup


def pair_page(context: Context, results: UnitResults, other_id: str) -> bytes:
    narrator, matchup, found = context.narrator, results.matchups[other_id], results.forecasts[other_id]
    unit, other = matchup.unit, matchup.other
    verdict, on_paper = (
        pair_verdict(context.roster, unit, other, found),
        f"One on one, {narrator.verdict(matchup)}",
    )
    page = PairPage(
        title=_title(matchup, narrator, found),
        description=clipped(f"{verdict} {on_paper}", _DESCRIPTION_BYTES),
        image=context.preview_image(other if found and found.lead < 0 else unit),
        verdict=verdict,
        on_paper=on_paper,
        notes=" ".join(map(str, narrator.caveats(matchup))),
        comparison=addresses.comparison(unit, other),
        unit_link=context.markup.link(unit, _ROOT),
        other_link=context.markup.link(other, _ROOT),
    )
    return context.render("pair.html", addresses.pair_page(unit.id, other.id), page, section="index.html")


def clipped(text: str, most_bytes: int) -> str:
    encoded = text.encode()
    if len(encoded) <= most_bytes:
        return text
    return encoded[: most_bytes - len("…".encode())].decode(errors="ignore").rstrip() + "…"


def _title(matchup: Matchup, narrator: Narrator, found: Forecast | None) -> str:
    names = narrator.name(matchup.unit), narrator.name(matchup.other)
    result = f"{narrator.name(winner)} wins the duel" if (winner := matchup.winner) else "a draw"
    if found and found.chance is not None:
        step = abs(grade(found.chance))
        result = f"{names[found.lead < 0]} {PHRASES[f'cell{step}'].lower()}" if step else "even"
    elif found:
        result = outcome(found)[0].lower()
    for text in (f"{names[0]} vs {names[1]}: {result}", f"{names[0]} vs {names[1]}"):
        if len(text.encode()) <= _TITLE_BYTES:
            return text
    return " vs ".join(clipped(name, (_TITLE_BYTES - len(" vs ")) // 2) for name in names)
