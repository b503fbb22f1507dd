"""A forecast in words. The browser gets PHRASES, so that both say the same."""

from collections.abc import Sequence

from matchups.english import plural, sentence
from matchups.forecast import Forecast
from matchups.forecast.fights import Fight
from matchups.forecast.result import EVENS
from matchups.game import Game
from matchups.roster import Roster, Unit
from matchups.wording.labels import label_of, labels_of
from matchups.wording.units import price_name

PHRASES = {
    "wins": "{side} wins with about {left}% of its health.",
    "winsUnhurt": "{side} wins unhurt.",
    "close": "Too close to call.",
    "better": "{side} comes off better, but neither army can finish the other.",
    "noContact": "No forecast: they cannot get at each other.",
    "selfDestructs": "No forecast: it turns on a unit blowing itself up, which we do not model.",
    "stockpile": "No forecast: it turns on how many missiles are ready.",
    "submarines": "No forecast: a fight with submarines turns on how it is steered.",
    "strafing": "No forecast: fighters do too unevenly against the ground.",
    "armyWin": "{ours} {beat} {theirs}.",
    "armyWinUnhurt": "{ours} {beat} {theirs} unhurt.",
    "armyClose": "{ours} against {theirs} is too close to call.",
    "samePrice": "For the same {price}, {verdict}",
    "kitingWins": "But if {units} kite, backing away as they fire, they should win.",
    "kitingEvens": "But if {units} kite, backing away as they fire, it is too close to call.",
    "kitingIsUseless": "Kiting does not help here.",
    "placedInRange": "Nothing here can move, and they are placed in range of each other.",
    "survivors": "About {units} left.",
    "noneLost": "None is lost.",
    "losses": "The losses cost {cost}.",
    "volley": "{ours} {kill} one {other} in a single volley.",
    "pass": "{ours} {kill} one {other} in a single pass.",
    "noPrice": "No forecast for the same {price}, as {unit} has no {price}.",
    "best": "Best armies",
    "nearest": "No safe win for this budget. These come closest",
    "cheapest": "The cheapest safe win",
    "sameFor": "The same, under another name: {sides}.",
    "overBudget": "That is {over} over the budget. It takes a budget of {cost}.",
    "neverSafe": "No army of these units wins safely, at any budget.",
    "outOfReach_air": "It cannot shoot at aircraft",
    "outOfReach_underwater": "It cannot shoot under water",
    "none_all": "No unit of the game can harm that army.",
    "none_side": "No unit of that side can harm that army. Choose another side.",
    "none_built_by": "Nothing that those build can harm that army. Choose other builders.",
    "none_level": "No unit up to that level can harm that army. Allow a higher level.",
    "none_ships": "None of those units can get at that army, unless land and sea meet at the shore.",
    "none_towers": "Only defences can harm that army. Include them.",
    "none_without": "Only the units that are left out can harm that army.",
    "turns": "It takes {count} to turn it.",
    "neverTurns": "Not even {count} would turn it.",
    "winsCell": "Wins",
    "losesCell": "Loses",
    "closeCell": "Close",
    "noContactCell": "No contact",
    "doubtCell": "No forecast",
    "kitingCell": "wins if it kites",
    "kitedCell": "unless kited",
    "unhurt": "unhurt",
    "shareLeft": "{left}% left",
    "foe": "foe {kept}",
}
SHORT_NOTE = "A forecast is an estimate for flat ground, with nobody steering."
_USUAL_NOTE = "The forecast was checked in another game's engine, and not in this one's."


def say(key: str, **values: object) -> str:
    return sentence(PHRASES[key], values)


def forecast_note(game: Game) -> str:
    return f"{SHORT_NOTE} {game.forecast_note or _USUAL_NOTE}"


def about(share: float) -> int:
    """A percentage to the nearest 5, as the forecast is no finer. Never 0, nor 100 for a hurt army."""
    return min(95, max(5, 5 * int(share * 20 + 0.5)))


def several(roster: Roster, unit: Unit) -> str:
    """The unit's label in the plural."""
    name = plural(unit.name.removeprefix("The ")) + labels_of(roster)[unit.id].removeprefix(unit.name)
    return f"{unit.variant} {name}".lstrip()


def squad(roster: Roster, unit: Unit, count: int) -> str:
    return f"{count:,} {label_of(roster, unit) if count == 1 else several(roster, unit)}"


def army_verdict(result: Forecast, names: tuple[str, str] = ("Left", "Right")) -> str:
    if not result.verdict:
        return PHRASES["noContact" if result.is_no_fight else result.doubt or "close"]
    key = "better" if min(result.health) else "winsUnhurt" if max(result.health) == 1 else "wins"
    return say(key, side=names[0 if result.lead > 0 else 1], left=about(max(result.health)))


def named_verdict(result: Forecast, names: Sequence[str], sizes: Sequence[int]) -> str:
    """With both armies named, the winner first."""
    if result.is_no_fight or result.doubt:
        return army_verdict(result)
    won = int(result.lead < 0)
    key = "armyClose" if not result.verdict else "armyWinUnhurt" if result.health[won] == 1 else "armyWin"
    return say(key, ours=names[won], theirs=names[1 - won], beat="beats" if sizes[won] == 1 else "beat")


def kiting_text(units: str, *, wins: bool) -> str:
    return say("kitingWins" if wins else "kitingEvens", units=units)


def placement_note(fight: Fight, distance: float | None) -> str:
    """Empty unless the reader's distance puts armies that cannot move within reach of each other."""
    is_fixed = not any(unit.speed for troops in fight for unit, _ in troops)
    ranges = [
        max((w.range for unit, _ in troops for w in unit.weapons if w.does_harm), default=0)
        for troops in fight
    ]
    return PHRASES["placedInRange"] if is_fixed and distance is not None and distance <= min(ranges) else ""


def pair_verdict(roster: Roster, unit: Unit, other: Unit, found: Forecast | None) -> str:
    """For a pair in which at least one can harm the other."""
    price = price_name(roster)
    if not found:
        return PHRASES["noPrice"].format(
            price=price, unit=label_of(roster, other if roster.price(unit) else unit)
        )
    if found.is_no_fight or found.doubt:
        return army_verdict(found)
    if found.lead < 0:
        unit, other, found = other, unit, found.reversed()
    names = squad(roster, unit, found.counts[0]), squad(roster, other, found.counts[1])
    text = say("samePrice", price=price, verdict=named_verdict(found, names, found.counts))
    kiters = several(roster, unit if found.kiting > 0 else other)
    return f"{text} {kiting_text(kiters, wins=abs(found.kiting) > EVENS)}" if found.kiting else text


def turning_point(roster: Roster, loser: Unit, count: int | None, most: int) -> str:
    return PHRASES["turns" if count else "neverTurns"].format(count=squad(roster, loser, count or most))


def outcome(found: Forecast | None) -> tuple[str, str]:
    """A word for how the first unit fares, and the health that the winner keeps."""
    if not found or found.doubt:
        return PHRASES["doubtCell"], ""
    result = found
    if result.is_no_fight:
        return PHRASES["noContactCell"], ""
    kept = PHRASES["unhurt" if max(result.health) == 1 else "shareLeft"].format(
        left=about(max(result.health))
    )
    word, detail = (PHRASES["closeCell"], "") if result.is_close else win_or_loss(kept, wins=result.lead > 0)
    if found.kiting > EVENS or found.kiting < 0:
        detail = PHRASES["kitingCell" if found.kiting > 0 else "kitedCell"]
    return word, detail


def win_or_loss(kept: str, *, wins: bool) -> tuple[str, str]:
    return (PHRASES["winsCell"], kept) if wins else (PHRASES["losesCell"], PHRASES["foe"].format(kept=kept))


def result_data(result: Forecast) -> dict[str, object]:
    """As JSON has it."""
    return {
        "winner": result.winner,
        "left_health": result.left_health,
        "right_health": result.right_health,
        "too_close": result.is_close,
        "verdict": result.verdict,
    }


def forecast_data(found: Forecast | None) -> dict[str, object] | None:
    return {"counts": list(found.counts)} | result_data(found) if found else None
