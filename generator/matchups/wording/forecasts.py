"""Puts a forecast into words. The browser gets PHRASES, so that both say the same."""

from collections.abc import Sequence

from matchups.english import listed, sentence
from matchups.forecast import Forecast
from matchups.forecast.fights import Fight, Forecaster, Troops, is_land_against_sea
from matchups.forecast.result import SIDES
from matchups.game import Game
from matchups.grades import WINS, grade, tenths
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
    "healingStalemate": "No winner: {ours} against {theirs} is a stalemate.",
    "outheals": "Healing outruns all the damage to {army}.",
    "bothOutheal": "Healing outruns all the damage on both sides.",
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
    "onlySummonsHurt": "The winning side loses nothing but summons.",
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
    "noWinnerCell": "No winner",
    "outhealsCell": "healing outruns damage",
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
    """The verdict, which names both armies, the favourite first. It says so if healing stops the fight."""
    if result.blind_spot or not result.outheals:
        return _verdict(result, names, sizes)
    verdict = say("healingStalemate", ours=names[0], theirs=names[1])
    key = "outheals" if len(result.outheals) == 1 else "bothOutheal"
    return f"{verdict} {say(key, army=names[SIDES.index(result.outheals[0])])}"


def _verdict(result: Forecast, names: Sequence[str], sizes: Sequence[int]) -> str:
    if result.chance is None:
        return say(result.blind_spot or "stalemate", ours=names[0], theirs=names[1])
    favourite = 1 if result.lead < 0 else 0
    chance = result.chance_with(abs(result.lead))
    verbs = {"beat": "beats", "have": "has"} if sizes[favourite] == 1 else {"beat": "beat", "have": "have"}
    both_survive = min(result.health) > 0
    key = "better" if both_survive and grade(chance) else f"grade{grade(chance)}"
    text = PHRASES[key].format(ours=names[favourite], theirs=names[1 - favourite], **verbs)
    if key in ("grade1", "grade2"):
        return f"{text} ({odds_text(chance)})."
    # A name such as "A.K." may already have ended the sentence.
    return f"{text.removesuffix('.')}."


def fight_verdict(roster: Roster, fight: Fight, result: Forecast) -> str:
    names = [army_name(roster, troops) for troops in fight]
    is_apart = result.is_no_fight and not result.outheals
    if is_apart and not result.blind_spot and is_land_against_sea(fight):
        return say("landAndSea", ours=names[0], theirs=names[1])
    return headline(result, names, result.counts)


def shore_text(forecaster: Forecaster, fight: Fight, result: Forecast) -> str:
    """For a land army against a fleet: where they fight, or who would win if they could."""
    if result.blind_spot or not is_land_against_sea(fight):
        return ""
    if not result.is_no_fight or result.outheals:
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
        return kiting_text(roster, (fight[1], fight[0]), result.reversed())
    words = _kiting_words(roster, fight, result)
    kiting = grade(result.chance_with(result.lead))
    if kiting < 0:
        return say("kitesInVain", **words)
    standing = grade(result.chance_with(result.standing_lead))
    text = say("kites", **words)
    is_turned = standing < kiting and standing <= 0
    return f"{text} {say(f'standing{-standing}', **words)}" if is_turned else text


def _kiting_words(roster: Roster, fight: Fight, result: Forecast) -> dict[str, str]:
    """The words for a fight in which the left army kites. `s` ends its verbs, and `z` the foe's."""
    ours, theirs = fight
    our_size, their_size = result.counts
    words = {"units": _type_names(roster, ours), "others": _type_names(roster, theirs)}
    words |= {"they": "it", "s": "s"} if our_size == 1 else {"they": "they", "s": ""}
    if their_size == 1:
        return words | {"have": "has", "z": "s", "them": "it"}
    return words | {"have": "have", "z": "", "them": "them"}


def _type_names(roster: Roster, troops: Troops) -> str:
    return listed([label_of(roster, unit) if count == 1 else several(roster, unit) for unit, count in troops])


def placement_note(fight: Fight, distance: float | None) -> str:
    """Empty unless the reader's distance puts armies that cannot move within reach of each other."""
    is_fixed = not any(unit.speed for troops in fight for unit, _ in troops)
    ranges = [
        max((weapon.range for unit, _ in troops for weapon in unit.weapons if weapon.does_harm), default=0)
        for troops in fight
    ]
    return PHRASES["placedInRange"] if is_fixed and distance is not None and distance <= min(ranges) else ""


def pair_verdict(roster: Roster, unit: Unit, other: Unit, result: Forecast | None) -> str:
    """The verdict at equal price, for a pair in which at least one can harm the other."""
    price = price_name(roster)
    if not result:
        return PHRASES["noPrice"].format(
            price=price, unit=label_of(roster, other if roster.price(unit) else unit)
        )
    fight = [(unit, result.counts[0])], [(other, result.counts[1])]
    text = fight_verdict(roster, fight, result)
    if result.chance is None:
        return text
    return f"{say('samePrice', price=price, verdict=text)} {kiting_text(roster, fight, result)}".rstrip()


def needed_to_win(roster: Roster, loser: Unit, count: int, most: int) -> str:
    return PHRASES["neededToWin" if count else "neverWins"].format(count=squad(roster, loser, count or most))


def outcome(result: Forecast | None) -> tuple[str, str]:
    """A word or two for how the first unit does, and its odds."""
    if not result or result.blind_spot:
        return PHRASES["blindSpotCell"], ""
    if result.outheals:
        return PHRASES["noWinnerCell"], PHRASES["outhealsCell"]
    if result.chance is None:
        return PHRASES["noContactCell"], ""
    wins = tenths(result.chance)
    odds = PHRASES[_ODDS_CELLS.get(wins, "oddsCell")].format(tenths=wins)
    detail = PHRASES["unhurt"] if result.left_health == 1 else odds
    return PHRASES[f"cell{grade(result.chance)}"], detail + PHRASES.get(f"{result.kites}KitesCell", "")


def win_or_loss(kept: str, *, wins: bool) -> tuple[str, str]:
    return (PHRASES["winsCell"], kept) if wins else (PHRASES["losesCell"], PHRASES["foe"].format(kept=kept))


def result_data(result: Forecast) -> dict[str, object]:
    """A forecast with the keys that the commands' JSON has."""
    return {
        "winner": result.winner,
        "left_health": result.left_health,
        "right_health": result.right_health,
        "too_close": result.is_close,
        "verdict": result.verdict,
        "chance": result.chance and round(result.chance, 4),
        "kites": result.kites,
    }


def forecast_data(result: Forecast | None) -> dict[str, object] | None:
    return {"counts": list(result.counts)} | result_data(result) if result else None
