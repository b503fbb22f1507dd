"""Makes the page of one pair, which gives a shared link its preview and its verdict.

In a browser, a script on it opens the comparison.
"""

from typing import NamedTuple

from markupsafe import Markup

from matchups.advice.results import UnitResults
from matchups.combat import Matchup
from matchups.forecast.result import Forecast
from matchups.grades import grade
from matchups.site import addresses
from matchups.site.context import Context
from matchups.wording.forecasts import PHRASES, outcome, pair_verdict
from matchups.wording.matchups import Narrator

_ROOT = "../../"
# What a chat program shows of a link.
_TITLE_BYTES = 70
_DESCRIPTION_BYTES = 350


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
    narrator = context.narrator
    matchup = results.matchups[other_id]
    forecast = results.forecasts[other_id]
    unit = matchup.unit
    other = matchup.other
    verdict = pair_verdict(context.roster, unit, other, forecast)
    on_paper = f"One on one, {narrator.verdict(matchup)}"
    page = PairPage(
        title=_title(matchup, narrator, forecast),
        description=clipped(f"{verdict} {on_paper}", _DESCRIPTION_BYTES),
        image=context.preview_image(other if forecast and forecast.lead < 0 else unit),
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


def _title(matchup: Matchup, narrator: Narrator, forecast: Forecast | None) -> str:
    """Both names and the result, or as much of that as a chat program shows."""
    names = [narrator.name(matchup.unit), narrator.name(matchup.other)]
    pairing = " vs ".join(names)
    for title in (f"{pairing}: {_result_words(matchup, narrator, forecast)}", pairing):
        if len(title.encode()) <= _TITLE_BYTES:
            return title
    return " vs ".join(clipped(name, (_TITLE_BYTES - len(" vs ")) // 2) for name in names)


def _result_words(matchup: Matchup, narrator: Narrator, forecast: Forecast | None) -> str:
    """The forecast in a few words, or the duel where there is no forecast."""
    if not forecast:
        return f"{narrator.name(matchup.winner)} wins the duel" if matchup.winner else "a draw"
    if forecast.chance is None:
        word, _ = outcome(forecast)
        return word.lower()
    margin = abs(grade(forecast.chance))
    if not margin:
        return "even"
    winner = matchup.other if forecast.lead < 0 else matchup.unit
    return f"{narrator.name(winner)} {PHRASES[f'cell{margin}'].lower()}"
