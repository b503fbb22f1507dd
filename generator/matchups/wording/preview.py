"""What a chat program shows for a link to a pair."""

from matchups.analysis.forecasts import PairForecast
from matchups.combat import Matchup
from matchups.wording.matchups import Narrator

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
    if found and not (found.result.is_no_fight or found.doubt):
        result = (
            "too close to call"
            if found.result.is_close
            else f"{names[0 if found.result.lead > 0 else 1]} wins{' unless kited' if found.kiting else ''}"
        )
    for text in (f"{names[0]} vs {names[1]}: {result}", f"{names[0]} vs {names[1]}"):
        if len(text.encode()) <= TITLE_BYTES:
            return text
    return " vs ".join(clipped(name, (TITLE_BYTES - len(" vs ")) // 2) for name in names)


def notes(matchup: Matchup, narrator: Narrator) -> str:
    """What each mark in the verdict means."""
    return " ".join(map(str, narrator.caveats(matchup)))
