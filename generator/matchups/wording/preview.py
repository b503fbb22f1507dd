"""What a chat program shows for a link to a pair."""

from collections.abc import Iterable

from matchups.analysis.forecasts import PairForecast
from matchups.combat import Matchup
from matchups.wording.matchups import Narrator, Value
from matchups.wording.plurals import counted
from matchups.wording.units import cost_name

TITLE_BYTES = 70
DESCRIPTION_BYTES = 350


def clipped(text: str, most_bytes: int) -> str:
    encoded = text.encode()
    if len(encoded) <= most_bytes:
        return text
    return encoded[: most_bytes - len("…".encode())].decode(errors="ignore").rstrip() + "…"


def title(matchup: Matchup, narrator: Narrator, found: PairForecast | None) -> str:
    names = narrator.name(matchup.unit), narrator.name(matchup.other)
    result = f"{narrator.name(winner)} wins the duel" if (winner := matchup.winner) else "a draw"
    if found and not found.result.is_no_fight:
        result = "too close to call" if found.result.is_close else f"{names[found.result.lead < 0]} wins"
    for text in (f"{names[0]} vs {names[1]}: {result}", f"{names[0]} vs {names[1]}"):
        if len(text.encode()) <= TITLE_BYTES:
            return text
    return " vs ".join(clipped(name, (TITLE_BYTES - len(" vs ")) // 2) for name in names)


def description(
    matchup: Matchup, narrator: Narrator, verdict: str, range_note: str, values: Iterable[tuple[str, Value]]
) -> str:
    """`values` are by cost. Sentences that do not fit go, the least important first."""
    sentences = [f"Value for {cost_name(cost)}: {value.headline}." for cost, value in values if value.working]
    sentences += [*map(str, narrator.caveats(matchup)), range_note]
    for unit, kill in ((matchup.unit, matchup.kill), (matchup.other, matchup.other_kill)):
        if kill:
            sentences.append(
                f"{narrator.name(unit)} kills {narrator.when(kill.tick)} ({counted(kill.hits, 'hit')})."
            )
    text = clipped(verdict, DESCRIPTION_BYTES)
    for sentence in dict.fromkeys(sentences):
        if len((longer := f"{text} {sentence}").encode()) <= DESCRIPTION_BYTES:
            text = longer
    return text
