"""The dice page: exact odds of every roll and of every fight."""

from fractions import Fraction
from typing import Any, NamedTuple

from markupsafe import Markup

from matchups.dice.odds import Fight, fight_odds, set_odds
from matchups.forecast.grades import grade
from matchups.game import Dice, DiceSet
from matchups.site.context import Context
from matchups.wording.numbers import number, percent

_EVEN_SHADE = 3


class DicePage(NamedTuple):
    data: dict[str, object]
    dice: Dice
    limits: tuple[int, int]
    rolls: list[dict[str, Any]]
    heat_maps: list[tuple[DiceSet, Markup]]


def dice_page(context: Context, dice: Dice) -> bytes:
    odds = [set_odds(dice_set) for dice_set in dice.sets]
    fights = [fight_odds(chances, dice.troops) for chances in odds]
    armies = range(1, dice.troops + 1)
    largest = max(odds[0])
    trials = list(dict.fromkeys([largest, (largest[0], 1)]))
    data = {
        "troops": dice.troops,
        "sets": [
            {
                "id": dice_set.id,
                "name": dice_set.name,
                "attackerWinsTies": dice_set.ties == "attacker",
                "fights": [_fight_words(table[attack, defend]) for attack in armies for defend in armies],
                "trials": [
                    {
                        **dice_set.rolls[size]._asdict(),
                        "outcomes": _outcomes(size),
                        "theory": _percents(chances[size]),
                    }
                    for size in trials
                ],
            }
            for dice_set, chances, table in zip(dice.sets, odds, fights, strict=True)
        ],
    }
    rows = context.macros("rows.html").chances
    page = DicePage(
        data=data,
        dice=dice,
        limits=largest,
        rolls=[
            _roll(size, dice, [chances[size] for chances in odds]) for size in sorted(odds[0], reverse=True)
        ],
        heat_maps=[
            (dice_set, rows([[_chance_cell(table[a, d]) for d in armies] for a in armies]))
            for dice_set, table in zip(dice.sets, fights, strict=True)
        ],
    )
    return context.render("dice.html", "dice.html", page)


def _fight_words(fight: Fight) -> list[str]:
    wins, attackers, defenders, scale = fight
    return [
        percent(wins, scale, 2),
        percent(scale - wins, scale, 2),
        _mean(attackers, scale),
        _mean(defenders, scale),
    ]


def _mean(total: int, scale: int) -> str:
    hundredths = (200 * total + scale) // (2 * scale)
    return number(hundredths / 100) if hundredths or not total else "<0.01"


def _outcomes(size: tuple[int, int]) -> list[str]:
    """The name of each outcome, in order of the troops that the attacker loses."""
    pairs = min(size)
    middle = [f"Attacker loses {lost}, defender {pairs - lost}" for lost in range(1, pairs)]
    return [f"Defender loses {pairs}", *middle, f"Attacker loses {pairs}"]


def _percents(chances: list[Fraction]) -> list[str]:
    return [percent(chance.numerator, chance.denominator, 2) for chance in chances]


def _roll(size: tuple[int, int], dice: Dice, by_set: list[list[Fraction]]) -> dict[str, Any]:
    columns = [zip(_percents(chances), chances, strict=True) for chances in by_set]
    return {
        "title": f"{size[0]} against {size[1]}",
        "dice": [_dice_words(dice_set, size) for dice_set in dice.sets],
        "outcomes": list(zip(_outcomes(size), zip(*columns, strict=True), strict=True)),
    }


def _dice_words(dice: DiceSet, size: tuple[int, int]) -> str:
    return " against ".join(", ".join(f"d{sides}" for sides in hand) for hand in dice.rolls[size])


def _chance_cell(fight: Fight) -> tuple[int, str]:
    """The shade and the text."""
    shade = _EVEN_SHADE + grade(fight.attacker_wins / fight.scale)
    return shade, percent(fight.attacker_wins, fight.scale, sign="")
