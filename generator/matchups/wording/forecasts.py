"""A forecast in words. The browser gets PHRASES, so that both say the same."""

from matchups.analysis.forecasts import PairForecast
from matchups.forecast import Forecast
from matchups.game import Game
from matchups.roster import Roster, Unit
from matchups.wording.caveats import UNMEASURED, is_unmeasured
from matchups.wording.plurals import plural
from matchups.wording.units import price_name

PHRASES = {
    "wins": "{side} wins with about {left}% left.",
    "winsUnhurt": "{side} wins unhurt.",
    "close": "Too close to call.",
    "leans": "{side} has the edge.",
    "better": "{side} comes off better, but neither army can finish the other.",
    "noContact": "No forecast: they cannot get at each other.",
    "pairWin": "For the same {price}, {ours} {beat} {theirs} with about {left}% left.",
    "pairWinUnhurt": "For the same {price}, {ours} {beat} {theirs} unhurt.",
    "pairClose": "For the same {price}, {ours} against {theirs} is too close to call.",
    "noPrice": "No forecast for the same {price}, as {unit} has no {price}.",
    "best": "Best armies",
    "nearest": "Nothing wins for this budget. These come closest",
    "cheapest": "The cheapest safe win",
    "noCandidate": "Nothing that you can build for this budget gets at that army.",
    "turns": "It takes {count} to turn it.",
    "neverTurns": "Not even {count} would turn it.",
    "winsCell": "Wins",
    "losesCell": "Loses",
    "closeCell": "Close",
    "noContactCell": "No contact",
    "unhurt": "unhurt",
    "shareLeft": "{left}% left",
    "foe": "foe {kept}",
}
_USUAL_NOTE = "The forecast was checked in another game's engine, and not in this one's."


def forecast_note(game: Game) -> str:
    return (
        f"A forecast is an estimate for flat ground, with nobody steering. "
        f"{game.forecast_note or _USUAL_NOTE}"
    )


def about(share: float) -> int:
    """A percentage to the nearest 5, as the forecast is no finer. Never 0, nor 100 for a hurt army."""
    return min(95, max(5, 5 * int(share * 20 + 0.5)))


def several(roster: Roster, unit: Unit) -> str:
    """The unit's label in the plural."""
    return plural(unit.name.removeprefix("The ")) + roster.labels[unit.id].removeprefix(unit.name)


def squad(roster: Roster, unit: Unit, count: int) -> str:
    return f"{count:,} {roster.labels[unit.id] if count == 1 else several(roster, unit)}"


def army_verdict(result: Forecast, names: tuple[str, str] = ("Left", "Right")) -> str:
    if result.is_no_fight:
        return PHRASES["noContact"]
    side, left = names[0 if result.lead > 0 else 1] if result.winner else "", max(result)
    if result.is_close:
        return " ".join([PHRASES["close"], *([PHRASES["leans"].format(side=side)] if side else [])])
    key = "better" if min(result) else "winsUnhurt" if left == 1 else "wins"
    return PHRASES[key].format(side=side, left=about(left))


def pair_verdict(roster: Roster, unit: Unit, other: Unit, found: PairForecast | None) -> str:
    """For a pair in which at least one can harm the other."""
    price, labels = price_name(roster), roster.labels
    if not found:
        return PHRASES["noPrice"].format(
            price=price, unit=labels[other.id if roster.prices[unit.id] else unit.id]
        )
    if found.result.is_no_fight:
        return PHRASES["noContact"]
    if found.result.lead < 0:
        unit, other, found = other, unit, found.reversed()
    key = "pairClose" if found.result.is_close else "pairWinUnhurt" if found.left_health == 1 else "pairWin"
    return PHRASES[key].format(
        price=price,
        ours=squad(roster, unit, found.size),
        theirs=squad(roster, other, found.other_size),
        beat="beats" if found.size == 1 else "beat",
        left=about(found.left_health),
    ) + (UNMEASURED.mark if is_unmeasured(unit, other) else "")


def turning_point(roster: Roster, loser: Unit, count: int | None, most: int) -> str:
    return PHRASES["turns" if count else "neverTurns"].format(count=squad(roster, loser, count or most))


def outcome(found: PairForecast | None) -> tuple[str, str]:
    """A word for how the first unit fares, and the health that the winner keeps."""
    if not found:
        return "No forecast", ""
    result = found.result
    if result.is_no_fight:
        return PHRASES["noContactCell"], ""
    if result.is_close:
        return PHRASES["closeCell"], ""
    kept = PHRASES["unhurt" if max(result) == 1 else "shareLeft"].format(left=about(max(result)))
    return win_or_loss(kept, wins=result.lead > 0)


def win_or_loss(kept: str, *, wins: bool) -> tuple[str, str]:
    return (PHRASES["winsCell"], kept) if wins else (PHRASES["losesCell"], PHRASES["foe"].format(kept=kept))


def result_data(result: Forecast) -> dict[str, object]:
    """As JSON has it."""
    return {"winner": result.winner, **result._asdict(), "too_close": result.is_close}


def forecast_data(found: PairForecast | None) -> dict[str, object] | None:
    return found and {"counts": [found.size, found.other_size]} | result_data(found.result)
