"""A forecast in words. The browser gets PHRASES, so that both say the same."""

from collections.abc import Sequence

from matchups.english import listed, sentence
from matchups.forecast import Forecast
from matchups.forecast.fights import Fight, Forecaster, Troops, is_land_against_sea
from matchups.forecast.grades import WINS, grade, tenths
from matchups.game import Game
from matchups.roster import Roster, Unit
from matchups.wording.labels import label_of, several, squad
from matchups.wording.units import price_name

WINNING_ODDS = f"{tenths(WINS)} times in 10"
"""What every search for a win says that it aims at."""
PHRASES = {
    "grade0": "{ours} against {theirs} is even",
    "grade1": "{ours} {have} the edge over {theirs}",
    "grade2": "{ours} {beat} {theirs}",
    "grade3": "{ours} easily {beat} {theirs}",
    "better": "{ours} should do better than {theirs}, but neither can finish the other",
    "odds": "{tenths} in 10",
    "bestOdds": "over 9 in 10",
    "worstOdds": "under 1 in 10",
    "stalemate": "No winner: {ours} and {theirs} cannot finish each other.",
    "landAndSea": "No fight: {ours} and {theirs} cannot get at each other between land and sea.",
    "ifAtTheShore": "If they meet at the shore, {verdict}",
    "atTheShore": "They fight at the shore.",
    "slow": "It takes about {minutes} minutes.",
    "unfinished": "That leaves about {ours} against {theirs}.",
    "oddsBar": "Odds of a win for {army}: {odds}",
    "selfDestructs": (
        "No forecast: it turns on harm that we do not model, such as a blast, drones, fire or a garrison."
    ),
    "stockpile": "No forecast: it turns on how many missiles are ready.",
    "submarines": "No forecast: a fight with submarines turns on how it is steered.",
    "strafing": "No forecast: strafing aircraft do too unevenly against the ground.",
    "samePrice": "For the same {price}, {verdict}",
    "kites": "The {units} kite{s} the {others}.",
    "kitesInVain": "The {others} come{z} out ahead even though the {units} kite{s} {them}.",
    "standing0": "If {they} stand{s}, it is even.",
    "standing1": "If {they} stand{s}, the {others} {have} the edge.",
    "standing2": "If {they} stand{s}, the {others} win{z}.",
    "standing3": "If {they} stand{s}, the {others} win{z} easily.",
    "kitingIsUseless": "Kiting does not help here.",
    "placedInRange": "Nothing here can move, and they are placed in range of each other.",
    "survivors": "About {units} left.",
    "noneLost": "None is lost.",
    "survives": "It survives.",
    "unscathed": "The winners are unhurt.",
    "oneUnscathed": "It is unhurt.",
    "losses": "The losses cost {cost}.",
    "volley": "{ours} {kill} one {other} in a single volley.",
    "pass": "If none is shot down, {ours} {kill} one {other} in a single pass.",
    "noPrice": "No forecast for the same {price}, as {unit} has no {price}.",
    "neededToWin": f"It takes {{count}} to win {WINNING_ODDS}.",
    "neverWins": f"Not even {{count}} win {WINNING_ODDS}.",
    "fewest": f"The fewest that win {WINNING_ODDS}: {{count}}.",
    "winsCell": "Wins",
    "losesCell": "Loses",
    "cell-3": "Loses badly",
    "cell-2": "Loses",
    "cell-1": "Behind",
    "cell0": "Even",
    "cell1": "Has the edge",
    "cell2": "Wins",
    "cell3": "Wins easily",
    "noContactCell": "No contact",
    "oddsCell": "odds {tenths} in 10",
    "bestOddsCell": "odds over 9 in 10",
    "worstOddsCell": "odds under 1 in 10",
    "blindSpotCell": "No forecast",
    "leftKitesCell": ", if it kites",
    "rightKitesCell": ", when the foe kites",
    "ratioCell": "the value",
    "unhurt": "unhurt",
    "foe": "foe {kept}",
}
_ODDS_CELLS = {0: "worstOddsCell", 10: "bestOddsCell"}
SHORT_NOTE = "A forecast is an estimate for flat ground."
UNCHECKED = "The odds come from another game's engine, as this one's was not checked."


def say(key: str, **values: object) -> str:
    return sentence(PHRASES[key], values)


def forecast_note(game: Game) -> str:
    return f"{SHORT_NOTE} {game.forecast_note or UNCHECKED}"


def odds_text(chance: float) -> str:
    wins = tenths(chance)
    return say({0: "worstOdds", 10: "bestOdds"}.get(wins, "odds"), tenths=wins)


def army_name(roster: Roster, troops: Troops) -> str:
    return listed([squad(roster, unit, count) for unit, count in troops if count])


def headline(result: Forecast, names: Sequence[str], sizes: Sequence[int]) -> str:
    """With both armies named, the favourite first."""
    if result.chance is None:
        return say(result.blind_spot or "stalemate", ours=names[0], theirs=names[1])
    won = int(result.lead < 0)
    chance, is_one = result.chance_with(abs(result.lead)), sizes[won] == 1
    verbs = {"beat": "beats", "have": "has"} if is_one else {"beat": "beat", "have": "have"}
    key = "better" if min(result.health) and grade(chance) else f"grade{grade(chance)}"
    text = PHRASES[key].format(ours=names[won], theirs=names[1 - won], **verbs)
    return f"{text} ({odds_text(chance)})." if key in ("grade1", "grade2") else f"{text.removesuffix('.')}."


def fight_verdict(roster: Roster, fight: Fight, result: Forecast) -> str:
    names = [army_name(roster, troops) for troops in fight]
    if result.is_no_fight and not result.blind_spot and is_land_against_sea(fight):
        return say("landAndSea", ours=names[0], theirs=names[1])
    return headline(result, names, result.counts)


def shore_text(forecaster: Forecaster, fight: Fight, result: Forecast) -> str:
    """For a land army against a fleet: where they fight, or who would win if they could."""
    if result.blind_spot or not is_land_against_sea(fight):
        return ""
    if not result.is_no_fight:
        return PHRASES["atTheShore"]
    (met,) = forecaster.at_the_shore().play([fight])
    if met.chance is None:
        return ""
    return say("ifAtTheShore", verdict=fight_verdict(forecaster.roster, fight, met))


def kiting_text(roster: Roster, fight: Fight, result: Forecast) -> str:
    """Who kites whom, and how it ends if they stand, if that is otherwise."""
    if not result.kites or result.chance is None:
        return ""
    if result.kites == "right":
        fight, result = (fight[1], fight[0]), result.reversed()
    ours, theirs = (
        listed([label_of(roster, u) if n == 1 else several(roster, u) for u, n in troops]) for troops in fight
    )
    is_one, is_other_one = (size == 1 for size in result.counts)
    words = {"units": ours, "others": theirs}
    words |= {"they": "it", "s": "s"} if is_one else {"they": "they", "s": ""}
    words |= (
        {"have": "has", "z": "s", "them": "it"} if is_other_one else {"have": "have", "z": "", "them": "them"}
    )
    kiting = grade(result.chance_with(result.lead))
    if kiting < 0:
        return say("kitesInVain", **words)
    standing = grade(result.chance_with(result.standing_lead))
    text = say("kites", **words)
    is_turned = standing < kiting and standing <= 0
    return f"{text} {say(f'standing{-standing}', **words)}" if is_turned else text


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
    fight = [(unit, found.counts[0])], [(other, found.counts[1])]
    text = fight_verdict(roster, fight, found)
    if found.chance is None:
        return text
    return f"{say('samePrice', price=price, verdict=text)} {kiting_text(roster, fight, found)}".rstrip()


def needed_to_win(roster: Roster, loser: Unit, count: int, most: int) -> str:
    return PHRASES["neededToWin" if count else "neverWins"].format(count=squad(roster, loser, count or most))


def outcome(found: Forecast | None) -> tuple[str, str]:
    """A word or two for how the first unit does, and its odds."""
    if not found or found.blind_spot:
        return PHRASES["blindSpotCell"], ""
    if found.chance is None:
        return PHRASES["noContactCell"], ""
    wins = tenths(found.chance)
    odds = PHRASES[_ODDS_CELLS.get(wins, "oddsCell")].format(tenths=wins)
    detail = PHRASES["unhurt"] if found.left_health == 1 else odds
    return PHRASES[f"cell{grade(found.chance)}"], detail + PHRASES.get(f"{found.kites}KitesCell", "")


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
        "chance": result.chance and round(result.chance, 4),
        "kites": result.kites,
    }


def forecast_data(found: Forecast | None) -> dict[str, object] | None:
    return {"counts": list(found.counts)} | result_data(found) if found else None
